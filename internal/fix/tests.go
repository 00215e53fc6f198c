package fix

import (
	"slices"
	"strings"

	"castledefense/internal/source"
)

// This file has the kinds of edit that change when something happens.

// otherTests negates a test, drops one from a chain, or drops a whole if.
func (p *program) otherTests(offer offer) {
	for _, test := range p.tests {
		if len(p.splitAt(test, "< <= > >= == != === !==")) == 1 {
			offer(4.5, p.replace(test, p.negated(test)))
		}
	}
	for _, chain := range p.chains {
		for i, test := range chain[1:] {
			both := span{chain[i].from, test.to}
			offer(6.5, p.replace(both, p.text(chain[i])))
			offer(6.5, p.replace(both, p.text(test)))
			if p.has(chain[i], "[") && !p.has(test, "[") { // a bound that is tested too late
				offer(6, p.exchange(chain[i], test))
			}
		}
	}
	for _, s := range p.statements {
		if b := s.Blocks; len(b) == 1 && b[0].Role == source.Branch && b[0].From < b[0].To && !p.isJump(b[0].Statements[0]) {
			offer(7, p.rewrite(whole(s), p.lines(inside(b[0]))))
		}
	}
}

// A requirement is a test that some code might lack, and its opposite.
type requirement struct {
	holds, fails string
	cost         float64
}

// requirements returns those for the code of a span within a statement. They
// come from what that code touches, and from the program's other tests.
func (p *program) requirements(s *source.Statement, code span) (list []requirement) {
	add := func(cost float64, holds, fails string) {
		if !slices.ContainsFunc(list, func(r requirement) bool { return r.holds == holds }) && !strings.Contains(p.text(p.head(s)), holds) && !strings.Contains(p.text(p.head(s)), fails) {
			list = append(list, requirement{holds, fails, cost})
		}
	}
	compare := func(cost float64, a, holds, fails, b string) { add(cost, a+" "+holds+" "+b, a+" "+fails+" "+b) }
	for _, e := range p.elements {
		if !code.holds(e) || !p.fits(e, p.visible(s)) {
			continue
		}
		array, subscripts := p.named[e.from], p.text(span{e.from + 1, e.to})
		for _, v := range p.visible(s) {
			cost, cell := 0.0, v.name+subscripts
			if v != array {
				cost = 1.5
			}
			switch {
			case v.depth != array.depth || v != array && v.depth < 2:
			case v.base == "bool":
				add(cost, p.not+cell, cell)
			default:
				compare(cost, cell, "==", "!=", "1")
				compare(cost+1, cell, "==", "!=", "0")
				compare(cost+1.5, cell, "!=", "==", "0")
			}
		}
		if array.base != "" && array.base != "int" && array.base != "bool" && p.Language == source.Java {
			compare(0, p.text(e), "!=", "==", "null")
		}
		for i := e.from + 1; i < e.to; i = p.Skip(i) {
			if index := (span{i + 1, p.Skip(i) - 1}); p.count(index, "-") > 0 || slices.ContainsFunc(p.mentioned(index), func(v *variable) bool { return !p.isCounter(v) }) {
				compare(1, p.text(index), ">=", "<", "0")
				for _, size := range p.sizes[:min(2, len(p.sizes))] {
					compare(1.5, p.text(index), "<", ">=", size.name)
				}
			}
		}
	}
	for _, i := range p.calls(code, "add append offer") {
		if item := (span{i + 2, p.Skip(i+1) - 1}); p.Is(i-1, ".") && p.fits(span{i - 2, item.to}, p.visible(s)) && p.Language == source.Python {
			compare(1, p.text(item), "not in", "in", p.Text(i-2))
		} else if p.Language == source.Java && p.fits(span{i - 2, item.to}, p.visible(s)) {
			has := p.Text(i-2) + ".contains(" + p.text(item) + ")"
			add(2, "!"+has, has)
		}
	}
	for _, i := range p.calls(code, "pop popleft poll peek front top remove get") {
		if holder := p.Text(i - 2); p.Language == source.Python {
			add(2, holder, "not "+holder)
		} else if p.Language == source.Java || p.Language == source.CPP {
			empty := holder + map[bool]string{true: ".isEmpty()", false: ".empty()"}[p.Language == source.Java]
			add(2, "!"+empty, empty)
		}
	}
	for i := code.from + 2; i < code.to && p.Language == source.Java; i++ { // a.b.c, where b is null
		if v := p.named[i]; v != nil && v.field && p.Is(i+1, ".") && p.named[i-2] != nil && p.fits(token(i-2), p.visible(s)) {
			compare(0, p.text(span{i - 2, i + 1}), "!=", "==", "null")
		}
	}
	for _, terms := range p.sums {
		switch sum := joined(terms); {
		case len(terms) < 2 || !p.fits(sum, p.visible(s)) || around(p.owner[sum.from].In, source.Loop) != around(s.In, source.Loop):
		case p.has(sum, "abs") && len(p.sizes) == 3 && !p.Is(sum.from-1, "="): // a distance
			compare(1.5, p.text(sum), "<=", ">", p.sizes[2].name)
		case len(terms) == 2 && p.Is(sum.from-2, "abs") && p.Is(terms[0].to, "-"): // whose abs hides that one is behind the other
			compare(1.5, p.text(terms[0]), ">", "<=", p.text(terms[1]))
			compare(1.5, p.text(terms[0]), "<", ">=", p.text(terms[1]))
		}
	}
	near := p.mentioned(code)
	for _, test := range p.tests {
		names := p.mentioned(test)
		if isLoop(p.owner[test.from]) && p.Is(p.owner[test.from].From, "for") || len(names) == 0 || p.has(test, "++ -- =") || p.has(test, "(") && !p.has(test, "in empty isEmpty size len") || !p.fits(test, p.visible(s)) {
			continue
		}
		if slices.ContainsFunc(names, func(v *variable) bool { return slices.Contains(near, v) && !p.isSize(v) }) {
			add(2, p.text(test), p.negated(test))
			add(2, p.negated(test), p.text(test))
		}
	}
	for _, v := range p.visible(s) {
		cost := 4.0
		if slices.Contains(near, v) {
			cost = 2
		}
		switch {
		case v.base == "bool" && v.isScalar():
			add(1.5, p.not+v.name, v.name)
			add(2, v.name, p.not+v.name)
		case v.base != "" && v.base != "int" && v.depth == 0 && p.Language == source.Java && slices.Contains(near, v) && !v.hasMember(adders):
			compare(1, v.name, "!=", "==", "null")
		case !p.typed && !v.isScalar() && slices.Contains(near, v) && v.depth < 2:
			add(2, v.name, p.not+v.name)
		case v.isNumber() && !p.isSize(v) && len(p.sizes) == 3 && v.name != "i" && v.name != "j":
			compare(cost, v.name, "<=", ">", p.sizes[2].name)
			compare(cost+1, v.name, "<", ">=", p.sizes[2].name)
			compare(cost+0.5, v.name, "!=", "==", "-1")
			if p.Language == source.Python && p.has(span{0, len(p.Tokens)}, "None") {
				compare(cost, v.name, "is not", "is", "None")
			}
		}
	}
	return list
}

// isCounter reports whether a variable is first met as that of a counting loop.
func (p *program) isCounter(v *variable) bool {
	s := p.owner[v.uses[0]]
	return isLoop(s) && p.has(p.head(s), "; range .. until") && p.mentioned(whole(s))[0] == v
}

// calls returns where a span calls one of some methods of a variable.
func (p *program) calls(s span, methods string) (at []int) {
	for i := max(s.from, 2); i < s.to; i++ {
		if p.Is(i+1, "(") && p.Is(i-1, ".") && p.named[i-2] != nil && p.Is(i, methods) {
			at = append(at, i)
		}
	}
	return at
}

// extraTest adds a test to a condition.
func (p *program) extraTest(offer offer) {
	for _, condition := range p.conditions {
		s := p.owner[condition.from]
		code, skips, cost := whole(s), false, 5.0
		if i := slices.IndexFunc(s.Blocks, func(b *source.Block) bool { return b.From >= condition.to }); i >= 0 {
			// What an "if (...) continue" protects is the rest of its block.
			b := s.Blocks[i]
			if skips = b.Role == source.Branch && len(b.Statements) == 1 && p.isJump(b.Statements[0]); skips {
				code.to = s.In.To
			}
			if b.Role == source.Loop {
				cost = 7
			}
		}
		text := p.text(condition)
		for _, r := range p.requirements(s, code) {
			rest, join, test := text, p.and, r.holds
			if skips {
				join, test = p.or, r.fails
			} else if len(p.splitAt(condition, "|| or")) > 1 {
				rest = "(" + text + ")"
			}
			if strings.Contains(text, "[") && !strings.Contains(test, "[") || strings.HasSuffix(test, "null") { // it goes before what it protects
				rest, test = test, rest
			}
			offer(cost+r.cost, p.replace(condition, rest+join+test))
		}
	}
}

// guard makes a statement, or the rest of its block, depend on a test.
func (p *program) guard(offer offer) {
	for _, s := range p.statements {
		if !p.isAction(s) || p.reads(s) || s.In.Bare && s.In.Role == source.Branch || around(s.In, source.Loop) == nil && around(s.In, source.Function) == nil {
			continue
		}
		index, rest := place(s), span{s.From, s.In.To}
		plain := len(s.Blocks) == 0 && !p.Declares(s)
		// The rest is skipped from its start, from behind the declarations, or after a search.
		starts := index == 0 && s.In.Role != source.Branch
		if index > 0 {
			before := s.In.Statements[index-1]
			starts = isLoop(before) || !p.Declares(s) && (p.Declares(before) || !p.typed && p.has(p.head(before), "=") && !p.has(p.head(s), "=")) || p.Language == source.Python && index == 1
		}
		// A short rest is wrapped whole, as when a kill is counted and its cell emptied.
		short := plain && len(s.In.Statements) == index+2 && len(s.In.Statements[index+1].Blocks) == 0
		for _, r := range p.requirements(s, rest) {
			if plain && (r.cost < 2 || p.isJump(s)) {
				offer(6.5+r.cost, p.rewrite(whole(s), p.when(r.holds, p.lines(whole(s)))))
			}
			if short && r.cost < 2 {
				offer(5.5+r.cost, p.rewrite(rest, p.when(r.holds, p.lines(rest))))
			}
			switch function := around(s.In, source.Function); {
			case !starts:
			case around(s.In, source.Loop) != nil:
				offer(5.5+r.cost, p.insert(s.In, index, p.when(r.fails, "continue"+p.end)))
				offer(7+r.cost, p.insert(s.In, index, p.when(r.fails, "break"+p.end)))
			case s.In == function:
				for _, jump := range p.jumps(s.In) {
					offer(6.5+r.cost+jump.cost, p.insert(s.In, index, p.when(r.fails, jump.holds)))
				}
			}
		}
	}
	// A search in two loops that leaves only the inner one.
	for _, s := range p.statements {
		if isLoop(s) && around(s.In, source.Loop) != nil && p.has(whole(s), "break") {
			for _, r := range p.requirements(s, whole(s)) {
				if !strings.Contains(r.holds, "[") {
					offer(4+r.cost, p.insert(s.In, place(s)+1, p.when(r.fails, "break"+p.end)))
				}
			}
		}
	}
}

// otherBranching changes between if, else if and while.
func (p *program) otherBranching(offer offer) {
	elseIf := "else if"
	if p.Language == source.Python {
		elseIf = "elif"
	}
	for _, s := range p.statements {
		if !p.Is(s.From, "if while") || len(s.Blocks) == 0 {
			continue
		}
		if p.Is(s.From, "while") {
			offer(6, p.replace(token(s.From), "if"))
			continue
		}
		if len(s.Blocks) == 1 && p.has(whole(s), "pop poll popleft remove") {
			offer(6, p.replace(token(s.From), "while"))
		}
		if i := place(s); i > 0 {
			// The edit takes in the statement before, since the two become one.
			if before := s.In.Statements[i-1]; p.Is(before.From, "if") && len(before.Blocks) > 0 && p.has(span{before.Blocks[len(before.Blocks)-1].Head, before.Blocks[len(before.Blocks)-1].From}, "if elif") {
				offer(4.5, p.merge(p.replace(token(before.From), "if"), p.replace(token(s.From), elseIf)))
			}
		}
		for _, b := range s.Blocks[1:] {
			if p.Is(b.Head, "elif") {
				offer(4.5, p.replace(token(b.Head), "if"))
			} else if p.Is(b.Head+1, "if") {
				offer(4.5, p.replace(span{b.Head, b.Head + 2}, "if"))
			}
		}
	}
}
