package fix

import (
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// This file has the kinds of edit that change when something happens.

// otherTests negates a test, drops one from a chain, or drops a whole if.
func (p *program) otherTests(offer offer) {
	for _, test := range p.Tests {
		if len(p.Split(test, "< <= > >= == != === !==")) == 1 {
			offer(4.5, p.replace(test, p.negated(test)))
		}
	}
	for _, chain := range p.Chains {
		for i, test := range chain[1:] {
			both := between(chain[i].From, test.To)
			offer(6.5, p.replace(both, p.text(chain[i])))
			offer(6.5, p.replace(both, p.text(test)))
			if p.Has(chain[i], "[") && !p.Has(test, "[") { // a bound that is tested too late
				offer(6, p.exchange(chain[i], test))
			}
		}
	}
	for _, s := range p.statements {
		if b := s.Blocks; len(b) == 1 && b[0].Role == syntax.Branch && b[0].From < b[0].To && !p.IsJump(b[0].Statements[0]) {
			offer(7, p.rewrite(whole(s), p.lines(inside(b[0]))))
		}
	}
}

// extraTest adds a test to a condition.
func (p *program) extraTest(offer offer) {
	for _, condition := range p.Conditions {
		s, text := p.owner[condition.From], p.text(condition)
		add := func(cost float64, old, join, test string) {
			if strings.Contains(old, "[") && !strings.Contains(test, "[") || strings.HasSuffix(test, "null") { // it goes before what it protects
				old, test = test, old
			}
			offer(cost, p.replace(condition, old+join+test))
		}
		// What an "if (...) continue" protects is the rest of its block.
		if i := slices.IndexFunc(s.Blocks, func(b *syntax.Block) bool { return b.From >= condition.To }); i >= 0 {
			if b := s.Blocks[i]; b.Role == syntax.Branch && len(b.Statements) == 1 && p.IsJump(b.Statements[0]) {
				for _, r := range p.requirements(s, between(s.From, s.In.To)) {
					add(5+r.cost, text, p.or, r.fails)
				}
			}
		}
		if len(p.Split(condition, "|| or")) > 1 {
			text = "(" + text + ")"
		}
		cost := 5.0
		if isLoop(s) || p.Is(s.To-1, "continue") || p.Is(s.To-2, "continue") {
			cost = 7
		}
		for _, r := range p.requirements(s, whole(s)) {
			add(cost+r.cost, text, p.and, r.holds)
		}
	}
}

// guard makes a statement, or the rest of its block, depend on a test.
func (p *program) guard(offer offer) {
	for _, s := range p.statements {
		if !p.isAction(s) || p.reads(s) || s.In.Bare && s.In.Role == syntax.Branch || s.In.Around(syntax.Loop) == nil && s.In.Around(syntax.Function) == nil {
			continue
		}
		index, rest := place(s), between(s.From, s.In.To)
		plain := len(s.Blocks) == 0 && !p.Declares(s)
		// The rest is skipped from its start, from behind the declarations, or after a search.
		starts := index == 0 && s.In.Role != syntax.Branch
		if index > 0 {
			before := s.In.Statements[index-1]
			starts = isLoop(before) || !p.Declares(s) && (p.Declares(before) || !p.typed && p.Has(p.head(before), "=") && !p.Has(p.head(s), "=")) || p.Language == syntax.Python && index == 1
		}
		// A short rest is wrapped whole, as when a kill is counted and its cell emptied.
		short := plain && len(s.In.Statements) == index+2 && len(s.In.Statements[index+1].Blocks) == 0
		for _, r := range p.requirements(s, rest) {
			if plain && (r.cost < 2 || p.IsJump(s)) {
				offer(6.5+r.cost, p.rewrite(whole(s), p.when(r.holds, p.lines(whole(s)))))
			}
			if short && r.cost < 2 {
				offer(5.5+r.cost, p.rewrite(rest, p.when(r.holds, p.lines(rest))))
			}
			switch function := s.In.Around(syntax.Function); {
			case !starts:
			case s.In.Around(syntax.Loop) != nil:
				offer(5.5+r.cost, p.insert(s.In, index, p.when(r.fails, "continue"+p.end)))
				offer(7+r.cost, p.insert(s.In, index, p.when(r.fails, "break"+p.end)))
			case s.In == function:
				for _, j := range p.jumps(s.In) {
					offer(6.5+r.cost+j.cost, p.insert(s.In, index, p.when(r.fails, j.text)))
				}
			}
		}
	}
	// A search in two loops that leaves only the inner one.
	for _, s := range p.statements {
		if isLoop(s) && s.In.Around(syntax.Loop) != nil && p.Has(whole(s), "break") {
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
	if p.Language == syntax.Python {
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
		if len(s.Blocks) == 1 && p.Has(whole(s), "pop poll popleft remove") {
			offer(6, p.replace(token(s.From), "while"))
		}
		if i := place(s); i > 0 {
			// The edit takes in the statement before, since the two become one.
			if before := s.In.Statements[i-1]; p.Is(before.From, "if") && len(before.Blocks) > 0 && p.Has(between(before.Blocks[len(before.Blocks)-1].Head, before.Blocks[len(before.Blocks)-1].From), "if elif") {
				offer(4.5, p.merge(p.replace(token(before.From), "if"), p.replace(token(s.From), elseIf)))
			}
		}
		for _, b := range s.Blocks[1:] {
			if p.Is(b.Head, "elif") {
				offer(4.5, p.replace(token(b.Head), "if"))
			} else if p.Is(b.Head+1, "if") {
				offer(4.5, p.replace(between(b.Head, b.Head+2), "if"))
			}
		}
	}
}
