package mutate

import (
	"fmt"
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// This file has the kinds of edit that add a test or a statement, by the rules for those.

// A filling is some code, and the way in which it was found.
type filling struct{ text, way string }

// needs returns the tests that some code, which begins at a statement, may lack. What
// suggests a test may be in that code, before it in its block, or elsewhere in its function.
func (p *program) needs(at *syntax.Statement, code span, scope []*variable) (tests []filling) {
	known, head := map[string]bool{}, p.Words(p.CodeOf(p.HeadOf(at)))
	add := func(test, way string) {
		if !known[test] && !strings.Contains(head, p.Words(test)) {
			tests = append(tests, filling{test, way})
		}
		known[test] = true
	}
	for _, r := range p.testing {
		isOwn := r.pattern == "$test" || r.pattern == "$flag"
		for _, m := range p.matches(r.pattern) {
			if !between(at.In.Head, code.To).Holds(m.span) && !(isOwn && p.FunctionAt(m.From) == p.FunctionAt(at.From)) {
				continue
			}
			way := fmt.Sprint(r.name(), p.isSingledOut(m.From))
			for _, test := range p.fill(r.result, m, at, scope) {
				add(test, way)
				if isOwn {
					add(p.Negated(test), way)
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
	for _, s := range p.Statements {
		isRepeated := s.In.Around(syntax.Loop) != nil || s.In.Around(syntax.Function) != nil
		if p.isAction(s) && !p.Reads(s) && !(s.In.Bare && s.In.Role == syntax.Branch) && isRepeated {
			p.guard(offer, s)
		}
	}
}

func (p *program) longerCondition(offer offer, condition span) {
	s, text := p.Owner[condition.From], p.CodeOf(condition)
	join := func(way, old, operator, test string) {
		if strings.Contains(old, "[") && !strings.Contains(test, "[") || strings.HasSuffix(test, "null") {
			old, test = test, old // it goes before what it protects
		}
		offer(way, p.Replace(condition, old+p.spell(operator)+test))
	}
	if p.IsGuard(s) { // which protects the rest of its block
		for _, test := range p.needs(s, between(s.From, s.In.To), p.Visible(s)) {
			join(test.way, text, " || ", p.Negated(test.text))
		}
	}
	if p.IsGuard(s) && p.Has(s.Span, "continue") {
		return
	}
	if p.ExpressionOf(condition).Binding == syntax.Or {
		text = "(" + text + ")"
	}
	for _, test := range p.needs(s, s.Span, p.Usable(s)) {
		if !s.IsLoop() || p.changesIn(s, test.text) {
			join(test.way, text, " && ", test.text)
		}
	}
}

// changesIn reports whether a test has a variable that a loop may change. Any other belongs outside its header.
func (p *program) changesIn(loop *syntax.Statement, test string) bool {
	isSet := func(i int) bool { return loop.Span.Holds(token(i)) && !p.IsRead(token(i)) }
	return slices.ContainsFunc(p.Usable(loop), func(v *variable) bool {
		isSetByCall := !v.IsLocal && v.Changes && p.CallsOwn(loop.Span)
		mayChange := v.IsList() || isSetByCall || slices.ContainsFunc(v.Uses, isSet)
		return mayChange && strings.Contains(p.Words(test), p.Words(v.Name))
	})
}

// guard makes a statement, or the rest of its block, depend on a test.
func (p *program) guard(offer offer, s *syntax.Statement) {
	index, rest := s.Index(), between(s.From, s.In.To)
	// The rest is skipped from its start, from behind the first values, or after a search.
	starts := index == 0 && s.In.Role != syntax.Branch
	if index > 0 {
		before := s.In.Statements[index-1]
		starts = before.IsLoop() || len(before.Variables) > 0 && len(s.Variables) == 0
	}
	// A short rest is wrapped whole, as when a kill is counted and its cell emptied.
	isShort := len(s.In.Statements) <= index+2 && !slices.ContainsFunc(s.In.Statements[index:], func(s *syntax.Statement) bool {
		return len(s.Blocks) > 0 || p.Declares(s)
	})
	var jumps []string
	if starts {
		jumps = slices.DeleteFunc(p.jumps(s.In), func(jump string) bool {
			return strings.HasPrefix(jump, "break") || strings.HasPrefix(jump, "return") && s.In.Role != syntax.Function
		})
	}
	for _, test := range p.needs(s, rest, p.Visible(s)) {
		if isShort {
			offer("around "+test.way, p.Rewrite(rest, p.When(test.text, p.Lines(rest))))
		}
		for _, jump := range jumps {
			offer("before "+test.way, p.Insert(s.In, index, p.When(p.Negated(test.text), jump)))
		}
	}
	if s.IsLoop() && s.In.Around(syntax.Loop) != nil && p.Has(s.Span, "break") {
		for _, test := range p.needs(s, s.Span, p.Visible(s)) {
			if !strings.Contains(test.text, "[") {
				offer("after a search "+test.way, p.Insert(s.In, index+1, p.When(p.Negated(test.text), "break"+p.end)))
			}
		}
	}
}

// A gap is where a statement can go: in a block, before the one at an index.
type gap struct {
	*syntax.Block
	index int
}

// gapsAfter returns where what goes with a statement may belong.
func (p *program) gapsAfter(s *syntax.Statement) (gaps []gap) {
	if !p.IsJump(s) {
		gaps = append(gaps, gap{s.In, s.Index() + 1})
	}
	blocks := append(slices.Clip(s.Blocks), s.In)
	if s.In.Role == syntax.Branch {
		blocks = append(blocks, s.In.Of.Blocks...)
	}
	for _, b := range blocks {
		end := len(b.Statements)
		if end > 0 && p.IsJump(b.Statements[end-1]) {
			end--
		}
		if len(b.Statements) > 0 && !slices.Contains(gaps, gap{b, end}) {
			gaps = append(gaps, gap{b, end})
		}
	}
	return gaps
}

// gapsAfterLoops returns those after the two loops around a statement, the outer one first.
func gapsAfterLoops(s *syntax.Statement) (gaps []gap) {
	loops := s.Loops()
	for _, loop := range slices.Backward(loops[:min(len(loops), 2)]) {
		gaps = append(gaps, gap{loop.In, loop.Index() + 1})
	}
	return gaps
}

func (p *program) missingStatements(offer offer) {
	p.add(offer, p.adding, p.gapsAfter)
	p.add(offer, p.finishing, gapsAfterLoops)
}

func (p *program) add(offer offer, rules []rule, gaps func(*syntax.Statement) []gap) {
	for _, r := range rules {
		for _, m := range p.matches(r.pattern) {
			s := p.Owner[m.From]
			if !p.isAction(s) || p.Reads(s) && r != readingRule {
				continue
			}
			for _, g := range gaps(s) {
				for _, code := range p.fill(r.result, m, s, p.ScopeAt(g.Block, g.index)) {
					if !p.Says(g.Block.Span, code) {
						offer(r.name(), p.Insert(g.Block, g.index, code+p.end))
					}
				}
			}
		}
	}
}
