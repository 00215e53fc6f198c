package mutate

import (
	"slices"

	"castledefense/internal/chore"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that drop or move a whole statement.

// isMovable reports whether a statement can be taken from where it is.
func (p *program) isMovable(s *syntax.Statement) bool {
	isResult := p.Is(s.From, "return") && s.To == s.In.To && s.In.Role == syntax.Function
	return p.isAction(s) && !p.Reads(s) && p.IsRemovable(s) && !isResult
}

// removals drops a short statement, or only the test of an if.
func (p *program) removals(offer offer) {
	const longest = 4 // lines
	for _, s := range p.Statements {
		isFirstValue := p.Named[s.From] != nil && p.Named[s.From].Uses[0] == s.From
		if !p.isMovable(s) || p.Declares(s) || isFirstValue {
			continue
		}
		if p.Tokens[s.To-1].Line-p.Tokens[s.From].Line < longest {
			offer("a statement", p.Remove(s.Span))
		}
		if b := s.Blocks; len(b) == 1 && b[0].Role == syntax.Branch && b[0].From < b[0].To && !p.IsGuard(s) {
			offer("a test", p.Rewrite(s.Span, p.Lines(b[0].Span)))
		}
	}
}

// quieter drops the debug output, which may hide the answer or take all the time.
func (p *program) quieter(offer offer) {
	for _, code := range chore.For(source.Text{Language: p.Language, Code: p.Code}, judge.Note{ID: judge.ExtraOutput}) {
		offer("", source.Changes(p.Code, code)...)
	}
}

// hiddenVariables lets an assignment reach the outer variable that it hides.
func (p *program) hiddenVariables(offer offer) {
	for i, v := range p.Named {
		s := p.Owner[i]
		isHidden := func(outer *variable) bool { return outer != v && outer.Name == v.Name && !outer.IsLocal }
		switch {
		case v == nil || !v.IsLocal || !p.isAction(s) || !p.Is(i+1, syntax.Assignments) || len(s.Blocks) > 0:
		case !slices.ContainsFunc(p.Variables, isHidden):
		case p.Language == syntax.Python:
			offer("", p.Insert(s.In.Around(syntax.Function), 0, "global "+v.Name))
		case len(s.Variables) == 1:
			offer("", p.Replace(between(s.From, i+1), v.Name))
		}
	}
}

// moves takes a statement along its block, into a block nearby, or out of its own.
func (p *program) moves(offer offer) {
	const farthest, levels = 4, 2 // statements that it passes, and blocks that it leaves
	for _, s := range p.Statements {
		if !p.isMovable(s) {
			continue
		}
		try := func(way string, to gap) {
			if p.canGo(s, to) {
				offer(way, p.Move(s, to.Block, to.index))
			}
		}
		for i, other := range s.In.Statements {
			distance := max(i-s.Index(), s.Index()-i)
			if distance == 0 || distance > farthest && !other.IsLoop() || !p.isAction(other) {
				continue
			}
			for _, to := range p.entrances(s, other) {
				try("in", to)
			}
			switch {
			case !p.matters(s, other):
			case i > s.Index() && !p.IsJump(other):
				try("along", gap{s.In, i + 1})
			case i < s.Index() && !p.IsJump(s):
				try("along", gap{s.In, i})
			}
		}
		from := s
		for range levels {
			if from.In.Of == nil || from.In.Role != syntax.Loop && from.In.Role != syntax.Branch {
				break
			}
			from = from.In.Of
			if !from.In.Bare {
				try("out", gap{from.In, from.Index() + 1})
			}
			if !from.In.Bare && !p.IsJump(s) {
				try("out", gap{from.In, from.Index()})
			}
		}
	}
}

// matters reports whether two statements may do otherwise in the other order.
func (p *program) matters(s, other *syntax.Statement) bool {
	isShared := func(v *variable) bool { return !p.isSize(v) && p.Touches(other.Span, v) }
	return p.Has(other.Span, "break continue return") || p.Has(s.Span, "break continue return") ||
		p.CallsOwn(s.Span) || slices.ContainsFunc(p.Mentioned(s.Span), isShared)
}

// entrances returns where a statement may go within another: to the start of the loops
// that follow it, or to the end of the blocks that end right before it.
func (p *program) entrances(s, into *syntax.Statement) (gaps []gap) {
	isAhead := s.From < into.From
	if isAhead && !p.matters(s, into) || !isAhead && p.Find(into.To, s.From, "}") > into.To && into.To < s.From {
		return nil
	}
	for _, b := range into.Blocks {
		n := len(b.Statements)
		if b.Role != syntax.Loop && b.Role != syntax.Branch || n == 0 {
			continue
		}
		if isAhead && b.Role == syntax.Loop {
			gaps = append(gaps, gap{b, 0})
		} else if !isAhead && !p.IsJump(b.Statements[n-1]) {
			gaps = append(gaps, gap{b, n})
		}
		for _, inner := range b.Statements {
			gaps = append(gaps, p.entrances(s, inner)...)
		}
	}
	return gaps
}

// canGo reports whether a statement's variables exist at a gap. A declaration must stay
// before, and in sight of, its name's other uses.
func (p *program) canGo(s *syntax.Statement, to gap) bool {
	scope, names := between(to.To, to.To), p.Mentioned(s.Span)
	if to.index < len(to.Statements) {
		scope.From = to.Statements[to.index].From
	}
	livesOn := !p.Language.IsTyped() && scope.From > s.From
	if !livesOn && !p.Fits(p.operands(s), p.ScopeAt(to.Block, to.index)) {
		return false
	}
	isLost := func(i int) bool { return s.To <= i && i < s.In.To && !scope.Holds(token(i)) }
	return !p.Declares(s) || len(names) > 0 && !slices.ContainsFunc(names[0].Uses, isLost)
}

// operands returns the part of a statement whose variables must exist before it.
func (p *program) operands(s *syntax.Statement) span {
	if at := p.Find(s.From, p.HeadOf(s).To, "= := in"); at < p.HeadOf(s).To && s.IsLoop() {
		return span{}
	} else if at < p.HeadOf(s).To {
		return between(at, p.HeadOf(s).To)
	}
	return p.HeadOf(s)
}
