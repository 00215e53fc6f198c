package mutate

import (
	"maps"
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that change how an archer searches for its target.

// A visited is how a language keeps the cells that a search has been to.
type visited struct{ declare, isNew, mark string }

// visitedMarks keeps a search from going to a cell twice, unless it has marks that smaller edits can use.
func (p *program) visitedMarks(offer offer) {
	for _, loop := range p.statements {
		if !loop.IsLoop() || p.visited.declare == "" || p.hasMarks(loop.Span) {
			continue
		}
		declare := p.insert(loop.In, loop.Index(), p.write(p.visited.declare, nil))
		for _, m := range p.matches("$sum, $sum2") {
			s := p.owner[m.From]
			if loop.Blocks[0].Span.Holds(m.span) && p.Is(s.From+2, adders) && p.says(p.HeadOf(loop), p.Text(s.From)) {
				offer("", p.merge(declare, p.mark(loop.Blocks[0], m)))
			}
		}
	}
}

// mark returns the edit that marks a cell which a search's round queues. Where the steps to the next cells
// are spelled out one by one, it marks the cell that they start from, which takes one test for all.
func (p *program) mark(round *syntax.Block, queued match) source.Edit {
	s := p.owner[queued.From]
	row, column := queued.holes["$sum"], queued.holes["$sum2"]
	first := round.Statements[slices.IndexFunc(round.Statements, func(other *syntax.Statement) bool { return other.Span.Holds(s.Span) })]
	if !p.fits(queued.span, p.visible(first)) {
		cell := map[string]string{"$a": p.CodeOf(row), "$b": p.CodeOf(column)}
		return p.rewrite(s.Span, p.when(p.write(p.visited.isNew, cell), p.write(p.visited.mark, cell), p.lines(s.Span)))
	}
	cell := map[string]string{"$a": p.withoutStep(row), "$b": p.withoutStep(column)}
	skip := p.when(p.negated(p.write(p.visited.isNew, cell)), "continue"+p.end)
	return p.insert(round, first.Index(), skip+"\n"+p.write(p.visited.mark, cell))
}

// withoutStep returns the "r" of "r - 1".
func (p *program) withoutStep(sum span) string {
	if sum.From < sum.To-2 && p.Is(sum.To-2, "+ -") {
		sum.To -= 2
	}
	return p.CodeOf(sum)
}

func (p *program) hasMarks(s span) bool {
	return slices.ContainsFunc(p.mentioned(s), (*variable).isMarks) || p.says(s, "not in")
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
		s, test := p.owner[m.From], m.span
		tests := func(b *syntax.Block) bool { return b.Role == syntax.Branch && b.Header().Holds(m.span) }
		at := slices.IndexFunc(s.Blocks, tests)
		if at < 0 || p.reads(s) {
			continue
		}
		if p.Is(test.From-1, "! not") {
			test.From--
		}
		for _, e := range p.expressions[m.From] {
			if p.Loosest(e) == syntax.Comparison {
				test = e
			}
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
	return p.Is(test.From, "! not") || p.says(test, "== 0") || p.says(test, "!= 1")
}

// scans puts a scan of the cells, by distance and then from the left, in place of a search.
// That mends any order of targets, and any range. What the search does with its target stays.
func (p *program) scans(offer offer) {
	for _, h := range p.hits() {
		s := p.owner[h.From]
		// A search is some of the loops around the hit, or a look straight ahead and a loop after it.
		loops := loopsAround(s)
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
	search, scope := between(first.From, last.To), p.visible(first)
	if first.In.Of == nil || p.reads(first) || !p.fits(h.holes["$x"], scope) || p.feedsItsLoop(search, first) {
		return
	}
	tools := p.toolsOf(search, first)
	scope = slices.DeleteFunc(slices.Clone(scope), func(v *variable) bool { return tools[v] != nil && !v.isScalar() })
	cell := map[string]string{p.words(p.CodeOf(h.holes["$a"])): p.fresh("row"), p.words(p.CodeOf(h.holes["$b"])): p.fresh("column")}
	test := p.substituted(h.test, cell)
	if p.isEmptyTest(h.test) {
		test = p.negated(test)
	}
	for _, archers := range append([]*syntax.Statement{nil}, loopsAround(p.owner[h.From])...) {
		scope := scope
		if archers != nil && p.Has(p.HeadOf(archers), "; range") && !p.says(p.HeadOf(archers), "3") {
			continue
		} else if archers != nil { // their loop is within the search, and has to go around it
			own := p.mentioned(p.HeadOf(archers))
			scope = slices.Concat(own[:min(len(own), 1)], scope)
			if archers.From <= first.From || !p.hasRole(p.HeadOf(archers), p.Roles.Archer) || !p.fits(p.HeadOf(archers), scope) {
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
					code = p.block(p.CodeOf(p.header(archers)), code)
				}
				edits := []source.Edit{p.rewrite(search, code)}
				for _, v := range p.variables {
					for _, setUp := range tools[v] {
						if !strings.Contains(p.words(code), p.words(v.name)) {
							edits = append(edits, p.remove(setUp))
						}
					}
				}
				offer("", p.merge(edits...))
			}
		}
	}
}

// feedsItsLoop reports whether some code adds to what the loop around it tests, and so is only half a search.
func (p *program) feedsItsLoop(code span, first *syntax.Statement) bool {
	loop := first.In.Around(syntax.Loop)
	return loop != nil && slices.ContainsFunc(p.mentioned(p.HeadOf(loop.Of)), func(v *variable) bool {
		return slices.ContainsFunc(v.uses, func(i int) bool { return code.Holds(token(i)) && p.Is(i+2, adders) })
	})
}

// toolsOf returns the variables that only a search uses, such as its queue, each with
// the statements before the search that set it up.
func (p *program) toolsOf(search span, first *syntax.Statement) map[*variable][]*syntax.Statement {
	tools := map[*variable][]*syntax.Statement{}
	for _, s := range first.In.Statements[:first.Index()] {
		if names := p.mentioned(s.Span); len(s.Blocks) == 0 && len(names) > 0 && len(s.Variables) <= 1 {
			tools[names[0]] = append(tools[names[0]], s)
		}
	}
	maps.DeleteFunc(tools, func(v *variable, setUp []*syntax.Statement) bool {
		return slices.ContainsFunc(v.uses, func(i int) bool { return !search.Holds(token(i)) && !slices.Contains(setUp, p.owner[i]) })
	})
	return tools
}

// kept returns what is left of some statements without their jumps out of loops, and
// without what needs a variable that is not in a scope. A cell's place is replaced.
func (p *program) kept(statements []*syntax.Statement, cell map[string]string, scope []*variable) (lines []string) {
	for _, s := range statements {
		code := p.words(p.substituted(p.HeadOf(s), cell))
		if len(s.Blocks) == 0 && p.Declares(s) {
			scope = append(slices.DeleteFunc(p.mentioned(s.Span), func(v *variable) bool { return v.uses[0] < s.From }), scope...)
		}
		needsMore := slices.ContainsFunc(p.mentioned(p.HeadOf(s)), func(v *variable) bool {
			return !slices.Contains(scope, v) && strings.Contains(code, p.words(v.name))
		})
		switch {
		case p.Is(s.From, "break continue") || p.IsGuard(s) && !p.Has(s.Span, "return"):
		case len(s.Blocks) == 0 && !needsMore:
			lines = append(lines, p.substituted(s.Span, cell))
		case len(s.Blocks) == 0 || s.Blocks[0].Role != syntax.Branch:
		case needsMore:
			lines = append(lines, p.kept(s.Blocks[0].Statements, cell, scope)...)
		default:
			if body := p.kept(s.Blocks[0].Statements, cell, scope); len(body) > 0 {
				lines = append(lines, p.block(p.substituted(p.header(s), cell), body...))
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
		e, text, names := m.span, p.CodeOf(m.span), p.mentioned(m.span)
		varies := slices.ContainsFunc(names, func(v *variable) bool { return !p.isSize(v) })
		isCell := slices.ContainsFunc(names, func(v *variable) bool { return v.depth > 1 })
		isShort := e.To-e.From <= longest && p.Loosest(e) >= syntax.Sum
		if !code.Holds(e) || !isShort || !varies || isCell || !p.isNumeric(e) || !p.fits(e, scope) {
			continue
		}
		if !p.isElement(e) && !slices.Contains(rows, text) {
			rows = append(rows, text, plus(text, 1))
		}
		switch _, right := p.Beside(e); {
		case strings.ContainsAny(text, "+-") || slices.Contains(seen, text) || slices.Contains(others, text):
		case p.hasRole(e, p.Roles.Archer) || p.isElement(e) && right == syntax.Separator:
			seen = append(seen, text)
		default:
			others = append(others, text)
		}
	}
	for _, column := range append(seen, others...) {
		for _, row := range rows {
			if !strings.Contains(p.words(row), p.words(column)) {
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
		return p.block(byDistance, p.block(across, cell, p.when(holds, body...)))
	}
	body = append(slices.Clip(body), p.write("@shots = 1", nil)+p.end, "break"+p.end)
	ring, leave := p.block(across, cell, p.when(holds, body...)), p.when(p.write("@shots == 1", nil), "break"+p.end)
	return p.writeFor(p.declare, "@shots", "0", "") + "\n" + p.block(byDistance, ring, leave)
}

// writeFor spells a dialect's declaration of a new variable, or its loop over one.
func (p *program) writeFor(form, name, from, to string) string {
	return p.write(form, map[string]string{"$x": p.write(name, nil), "$a": from, "$b": to})
}
