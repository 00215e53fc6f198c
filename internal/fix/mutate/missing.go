package mutate

import (
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// This file has the kinds of edit that add a test or a statement, by the rules for those.

// needs returns the tests that some code, which begins at a statement, may lack. What
// suggests a test may be in that code, before it in its block, or elsewhere in its function.
func (p *program) needs(at *syntax.Statement, code span) (tests []filling) {
	const earlier, elsewhere = 0.7, 1.5
	cheapest, head := map[string]int{}, p.words(p.text(p.head(at)))
	add := func(test string, cost float64) {
		if i, known := cheapest[test]; known {
			tests[i].cost = min(tests[i].cost, cost)
		} else if !strings.Contains(head, p.words(test)) {
			cheapest[test], tests = len(tests), append(tests, filling{test, cost})
		}
	}
	for _, r := range slices.Concat(testRules, p.testing) {
		for _, m := range p.matches(r.pattern) {
			cost := r.cost - p.suggest(r.signs)
			switch {
			case code.Holds(m.span):
			case between(at.In.Head, code.From).Holds(m.span):
				cost += earlier
			case p.FunctionAt(m.From) == p.FunctionAt(at.From) && (r.pattern == "$test" || r.pattern == "$flag"):
				cost += elsewhere
			default:
				continue
			}
			for _, f := range p.fill(r.result, m, at, p.visible(at)) {
				if add(f.text, cost+f.cost); r.pattern == "$test" {
					add(p.negated(f.text), cost+f.cost)
				}
			}
		}
	}
	return tests
}

func (p *program) missingTests(offer offer) {
	for _, m := range p.matches("$condition") {
		p.longerCondition(offer, m.span)
	}
	for _, s := range p.statements {
		if p.isAction(s) && !p.reads(s) && !(s.In.Bare && s.In.Role == syntax.Branch) && (s.In.Around(syntax.Loop) != nil || s.In.Around(syntax.Function) != nil) {
			p.guard(offer, s)
		}
	}
}

func (p *program) longerCondition(offer offer, condition span) {
	s, text := p.owner[condition.From], p.text(condition)
	join := func(cost float64, old, operator, test string) {
		if strings.Contains(old, "[") && !strings.Contains(test, "[") || strings.HasSuffix(test, "null") { // it goes before what it protects
			old, test = test, old
		}
		offer(cost, p.replace(condition, old+p.spell(operator)+test))
	}
	cost := 5.0
	if p.isGuard(s) { // which protects the rest of its block
		for _, test := range p.needs(s, between(s.From, s.In.To)) {
			join(cost+test.cost, text, " || ", p.negated(test.text))
		}
	}
	if isLoop(s) || p.isGuard(s) && p.Has(whole(s), "continue") {
		cost = 7
	}
	if p.Loosest(condition) == syntax.Or {
		text = "(" + text + ")"
	}
	for _, test := range p.needs(s, whole(s)) {
		join(cost+test.cost, text, " && ", test.text)
	}
}

// guard makes a statement, or the rest of its block, depend on a test.
func (p *program) guard(offer offer, s *syntax.Statement) {
	index, rest := place(s), between(s.From, s.In.To)
	plain := len(s.Blocks) == 0 && !p.Declares(s)
	// The rest is skipped from its start, from behind the first values, or after a search.
	starts := index == 0 && s.In.Role != syntax.Branch
	if index > 0 {
		before := s.In.Statements[index-1]
		starts = isLoop(before) || len(before.Variables) > 0 && len(s.Variables) == 0
	}
	// A short rest is wrapped whole, as when a kill is counted and its cell emptied.
	short := plain && len(s.In.Statements) == index+2 && len(s.In.Statements[index+1].Blocks) == 0
	var jumps []jump
	if starts {
		jumps = slices.DeleteFunc(p.jumps(s.In), func(j jump) bool { return strings.HasPrefix(j.text, "return") && s.In.Role != syntax.Function })
	}
	for _, test := range p.needs(s, rest) {
		if plain && (test.cost < 2 || p.IsJump(s)) {
			offer(6.5+test.cost, p.rewrite(whole(s), p.when(test.text, p.lines(whole(s)))))
		}
		if short && test.cost < 2 {
			offer(5.5+test.cost, p.rewrite(rest, p.when(test.text, p.lines(rest))))
		}
		for _, j := range jumps {
			if strings.HasPrefix(j.text, "break") {
				j.cost = 1.5
			}
			offer(5.2+j.cost+test.cost, p.insert(s.In, index, p.when(p.negated(test.text), j.text)))
		}
	}
	if isLoop(s) && s.In.Around(syntax.Loop) != nil && p.Has(whole(s), "break") { // a search that leaves only its inner loop
		for _, test := range p.needs(s, whole(s)) {
			if !strings.Contains(test.text, "[") {
				offer(4+test.cost, p.insert(s.In, index+1, p.when(p.negated(test.text), "break"+p.end)))
			}
		}
	}
}

// A gap is where a statement can go: in a block, before the one at an index.
type gap struct {
	*syntax.Block
	index int
	cost  float64
}

// gapsAfter returns where what goes with a statement may belong.
func (p *program) gapsAfter(s *syntax.Statement) (gaps []gap) {
	endOf := func(cost float64, blocks ...*syntax.Block) {
		for _, b := range blocks {
			if n := len(b.Statements); n > 0 && p.IsJump(b.Statements[n-1]) {
				gaps = append(gaps, gap{b, n - 1, cost})
			} else if n > 0 {
				gaps = append(gaps, gap{b, n, cost})
			}
		}
	}
	if endOf(0, s.Blocks...); !p.IsJump(s) {
		gaps = append(gaps, gap{s.In, place(s) + 1, 0.1})
	}
	if endOf(0.3, s.In); s.In.Role == syntax.Branch {
		endOf(0.5, s.In.Of.Blocks...)
	}
	return gaps
}

// gapsAfterLoops returns those after the two loops around a statement, the outer one first.
func gapsAfterLoops(s *syntax.Statement) (gaps []gap) {
	loops := loopsAround(s)
	for _, loop := range slices.Backward(loops[:min(len(loops), 2)]) {
		gaps = append(gaps, gap{loop.In, place(loop) + 1, 0})
	}
	return gaps
}

func (p *program) missingStatements(offer offer) {
	p.add(offer, slices.Concat(statementRules, p.adding), p.gapsAfter)
	p.add(offer, p.finishing, gapsAfterLoops)
}

func (p *program) add(offer offer, rules []rule, gaps func(*syntax.Statement) []gap) {
	for _, r := range rules {
		for _, m := range p.matches(r.pattern) {
			s := p.owner[m.From]
			if !p.isAction(s) || p.reads(s) && !strings.Contains(r.signs, "input") {
				continue
			}
			for _, g := range gaps(s) {
				for _, f := range p.fill(r.result, m, s, p.scopeAt(g.Block, g.index)) {
					if !p.says(inside(g.Block), f.text) {
						offer(r.cost+g.cost+f.cost-p.suggest(r.signs), p.insert(g.Block, g.index, f.text+p.end))
					}
				}
			}
		}
	}
}
