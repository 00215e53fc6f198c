package mutate

import (
	"maps"
	"slices"
	"strings"

	"castledefense/internal/names"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that change how an archer searches for its target.

// A visited is how a language keeps the cells that a search has been to.
type visited struct{ declare, isNew, mark string }

// visitedMarks keeps a search from going to a cell twice, unless it has marks where it queues
// cells, which smaller edits can use.
func (p *program) visitedMarks(offer offer) {
	for _, m := range p.matches("$sum, $sum2") {
		s := p.Owner[m.From]
		loops := s.Loops()
		if p.visited.declare == "" || len(loops) == 0 || !p.Is(s.From+2, names.Adders) || p.hasMarks(loops[0].Span) {
			continue
		}
		for _, loop := range loops {
			if p.Says(p.HeadOf(loop), p.Text(s.From)) {
				declare := p.Insert(loop.In, loop.Index(), p.write(p.visited.declare, nil))
				offer("", p.Merge(declare, p.mark(loop.Blocks[0], m)))
			}
		}
	}
}

// mark returns the edit that marks a cell which a search's round queues. Where the steps to the next cells
// are spelled out one by one, it marks the cell that they start from, which takes one test for all.
func (p *program) mark(round *syntax.Block, queued match) source.Edit {
	s := p.Owner[queued.From]
	row, column := queued.holes["$sum"], queued.holes["$sum2"]
	first := round.Statements[slices.IndexFunc(round.Statements, func(other *syntax.Statement) bool { return other.Span.Holds(s.Span) })]
	if !p.Fits(queued.span, p.Visible(first)) {
		cell := map[string]string{"$a": p.CodeOf(row), "$b": p.CodeOf(column)}
		return p.Rewrite(s.Span, p.When(p.write(p.visited.isNew, cell), p.write(p.visited.mark, cell), p.Lines(s.Span)))
	}
	cell := map[string]string{"$a": p.withoutStep(row), "$b": p.withoutStep(column)}
	skip := p.When(p.Negated(p.write(p.visited.isNew, cell)), "continue"+p.end)
	return p.Insert(round, first.Index(), skip+"\n"+p.write(p.visited.mark, cell))
}

// withoutStep returns the "r" of "r - 1".
func (p *program) withoutStep(sum span) string {
	if e := p.ExpressionOf(sum); e.Binding == syntax.Sum {
		sum = e.Operands[0].Span
	}
	return p.CodeOf(sum)
}

func (p *program) hasMarks(s span) bool {
	return slices.ContainsFunc(p.Mentioned(s), isMarks) || p.Says(s, "not in")
}

// A hit is where a search finds an enemy in a cell of a board, and what it then does.
type hit struct {
	match
	test span // of that cell
	body []*syntax.Statement
}

// hits returns those of the program.
func (p *program) hits() (all []hit) {
	for _, m := range p.matches("$x[$a][$b]") {
		s, test := p.Owner[m.From], m.span
		tests := func(b *syntax.Block) bool { return b.Role == syntax.Branch && b.Header().Holds(m.span) }
		at := slices.IndexFunc(s.Blocks, tests)
		if at < 0 || p.Reads(s) {
			continue
		}
		if around := p.ExpressionOf(test).In; around != nil && (around.Binding == syntax.Comparison || p.Is(around.From, "! not")) {
			test = around.Span
		}
		h := hit{m, test, s.Blocks[at].Statements}
		switch {
		case !p.isEmptyTest(test):
		case at+1 < len(s.Blocks):
			h.body = s.Blocks[at+1].Statements
		case p.IsGuard(s):
			h.body = s.In.Statements[s.Index()+1:]
		default:
			continue
		}
		all = append(all, h)
	}
	return all
}

func (p *program) isEmptyTest(test span) bool {
	return p.Is(test.From, "! not") || p.Says(test, "== 0") || p.Says(test, "!= 1")
}

// scans puts a scan of the cells, by distance and then from the left, in place of a search.
// That mends any order of targets, and any range. What the search does with its target stays.
func (p *program) scans(offer offer) {
	for _, h := range p.hits() {
		s := p.Owner[h.From]
		// A search is some of the loops around the hit, or a look straight ahead and a loop after it.
		loops := s.Loops()
		for _, loop := range loops[:min(len(loops), 4)] {
			p.scan(offer, h, loop, loop)
		}
		if i := slices.IndexFunc(s.In.Statements[s.Index():], (*syntax.Statement).IsLoop); i >= 0 {
			p.scan(offer, h, s, s.In.Statements[s.Index()+i])
		}
	}
}

// scan offers one in place of the statements from a first to a last, for each guess at
// where the archer stands.
func (p *program) scan(offer offer, h hit, first, last *syntax.Statement) {
	search, scope := between(first.From, last.To), p.Visible(first)
	if first.In.Of == nil || p.Reads(first) || !p.Fits(h.holes["$x"], scope) || p.feedsItsLoop(search, first) {
		return
	}
	tools := p.toolsOf(search, first)
	scope = slices.DeleteFunc(slices.Clone(scope), func(v *variable) bool { return tools[v] != nil && !v.IsScalar() })
	cell := map[string]string{p.Words(p.CodeOf(h.holes["$a"])): p.Fresh("row"), p.Words(p.CodeOf(h.holes["$b"])): p.Fresh("column")}
	test := p.Substituted(h.test, cell)
	if p.isEmptyTest(h.test) {
		test = p.Negated(test)
	}
	for _, archers := range append([]*syntax.Statement{nil}, p.Owner[h.From].Loops()...) {
		scope := scope
		if archers != nil && p.Has(p.HeadOf(archers), "; range") && !p.Says(p.HeadOf(archers), "3") {
			continue
		} else if archers != nil { // their loop is within the search, and has to go around it
			own := p.Mentioned(p.HeadOf(archers))
			scope = slices.Concat(own[:min(len(own), 1)], scope)
			if archers.From <= first.From || !p.hasRole(p.HeadOf(archers), p.Roles.Archer) || !p.Fits(p.HeadOf(archers), scope) {
				continue
			}
		}
		body := p.kept(h.body, cell, scope)
		if len(body) == 0 {
			continue
		}
		for _, at := range p.standpoints(between(first.In.Head, last.To), scope) {
			if code := p.rings(at, test, body, scope); code != "" {
				if archers != nil {
					code = p.Block(p.CodeOf(p.Header(archers)), code)
				}
				edits := []source.Edit{p.Rewrite(search, code)}
				for _, v := range p.Variables {
					for _, setUp := range tools[v] {
						if !strings.Contains(p.Words(code), p.Words(v.Name)) {
							edits = append(edits, p.Remove(setUp.Span))
						}
					}
				}
				offer("", p.Merge(edits...))
			}
		}
	}
}

// feedsItsLoop reports whether some code adds to what the loop around it tests, and so is only half a search.
func (p *program) feedsItsLoop(code span, first *syntax.Statement) bool {
	loop := first.In.Around(syntax.Loop)
	return loop != nil && slices.ContainsFunc(p.Mentioned(p.HeadOf(loop.Of)), func(v *variable) bool {
		return slices.ContainsFunc(v.Uses, func(i int) bool { return code.Holds(token(i)) && p.Is(i+2, names.Adders) })
	})
}

// toolsOf returns the variables that only a search uses, such as its queue, each with
// the statements before the search that set it up.
func (p *program) toolsOf(search span, first *syntax.Statement) map[*variable][]*syntax.Statement {
	tools := map[*variable][]*syntax.Statement{}
	for _, s := range first.In.Statements[:first.Index()] {
		if used := p.Mentioned(s.Span); len(s.Blocks) == 0 && len(used) > 0 && len(s.Variables) <= 1 {
			tools[used[0]] = append(tools[used[0]], s)
		}
	}
	maps.DeleteFunc(tools, func(v *variable, setUp []*syntax.Statement) bool {
		return slices.ContainsFunc(v.Uses, func(i int) bool { return !search.Holds(token(i)) && !slices.Contains(setUp, p.Owner[i]) })
	})
	return tools
}

// kept returns what is left of some statements without their jumps out of loops, and
// without what needs a variable that is not in a scope. A cell's place is replaced.
func (p *program) kept(statements []*syntax.Statement, cell map[string]string, scope []*variable) (lines []string) {
	for _, s := range statements {
		code := p.Words(p.Substituted(p.HeadOf(s), cell))
		if len(s.Blocks) == 0 && p.Declares(s) {
			scope = append(slices.DeleteFunc(p.Mentioned(s.Span), func(v *variable) bool { return v.Uses[0] < s.From }), scope...)
		}
		needsMore := slices.ContainsFunc(p.Mentioned(p.HeadOf(s)), func(v *variable) bool {
			return !slices.Contains(scope, v) && strings.Contains(code, p.Words(v.Name))
		})
		switch {
		case p.Is(s.From, "break continue") || p.IsGuard(s) && !p.Has(s.Span, "return"):
		case len(s.Blocks) == 0 && !needsMore:
			lines = append(lines, p.Substituted(s.Span, cell))
		case len(s.Blocks) == 0 || s.Blocks[0].Role != syntax.Branch:
		case needsMore:
			lines = append(lines, p.kept(s.Blocks[0].Statements, cell, scope)...)
		default:
			if body := p.kept(s.Blocks[0].Statements, cell, scope); len(body) > 0 {
				lines = append(lines, p.Block(p.Substituted(p.Header(s), cell), body...))
			}
		}
	}
	return lines
}

// A standpoint is a guess at where the archer stands, in the program's own terms.
type standpoint struct{ row, column string }

// standpoints returns the likeliest, made of the numbers in some code.
func (p *program) standpoints(code span, scope []*variable) (all []standpoint) {
	const longest, most = 6, 12
	var rows, seen, others []string // the archer's column is among the last two
	for _, n := range p.namesFor("N", scope) {
		rows = append(rows, n, plus(n, 1))
	}
	for _, m := range p.matches("$a") {
		e, text := p.ExpressionOf(m.span), p.CodeOf(m.span)
		isCell := slices.ContainsFunc(p.Mentioned(e.Span), func(v *variable) bool { return v.Depth > 1 })
		if !code.Holds(e.Span) || e.To-e.From > longest || !p.varies(e.Span) || isCell || !p.isQuantity(e) || !p.Fits(e.Span, scope) {
			continue
		}
		if !p.IsElement(e.Span) && !slices.Contains(rows, text) {
			rows = append(rows, text, plus(text, 1))
		}
		switch {
		case strings.ContainsAny(text, "+-") || slices.Contains(seen, text) || slices.Contains(others, text):
		case p.hasRole(e.Span, p.Roles.Archer) || p.IsElement(e.Span) && p.BindingOf(e.To) == syntax.Unbound:
			seen = append(seen, text)
		default:
			others = append(others, text)
		}
	}
	for _, column := range append(seen, others...) {
		for _, row := range rows {
			if !strings.Contains(p.Words(row), p.Words(column)) {
				all = append(all, standpoint{row, column})
			}
		}
	}
	return all[:min(len(all), most)]
}

// rings returns the scan for an archer, which runs a body for the first cell that passes a
// test, or "" if M or D is out of reach.
func (p *program) rings(archer standpoint, test string, body []string, scope []*variable) string {
	widths, ranges := p.namesFor("M", scope), p.namesFor("D", scope)
	if len(widths) == 0 || len(ranges) == 0 {
		return ""
	}
	across := p.writeFor(p.upTo, "@column", "0", widths[0])
	if len(p.matches("<= $M"))+len(p.matches("1, $M + 1")) > 0 { // it counts from 1
		across = p.writeFor(p.through, "@column", "1", widths[0])
	}
	holds := p.write("0 <= @row && @row < $a && $b", map[string]string{"$a": archer.row, "$b": test})
	row := p.write("$a - @far + abs(@column - $b)", map[string]string{"$a": archer.row, "$b": archer.column})
	cell, byDistance := p.writeFor(p.declare, "@row", row, ""), p.writeFor(p.through, "@far", "1", ranges[0])
	if strings.HasPrefix(body[len(body)-1], "return") {
		return p.Block(byDistance, p.Block(across, cell, p.When(holds, body...)))
	}
	body = append(slices.Clip(body), p.write("@shots = 1", nil)+p.end, "break"+p.end)
	ring, leave := p.Block(across, cell, p.When(holds, body...)), p.When(p.write("@shots == 1", nil), "break"+p.end)
	return p.writeFor(p.declare, "@shots", "0", "") + "\n" + p.Block(byDistance, ring, leave)
}

// writeFor spells a dialect's declaration of a new variable, or its loop over one.
func (p *program) writeFor(form, name, from, to string) string {
	return p.write(form, map[string]string{"$x": p.write(name, nil), "$a": from, "$b": to})
}
