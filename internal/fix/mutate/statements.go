package mutate

import (
	"slices"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that drop or move a whole statement.

// removals drops one. The more it switches off, the less a teacher would.
func (p *program) removals(offer offer) {
	for _, s := range p.statements {
		if !p.isAction(s) || p.reads(s) || p.Declares(s) || !p.isRemovable(s) || p.Is(s.From, "return") && endsFunction(s) {
			continue
		}
		cost := 5.0
		if len(s.Blocks) > 0 && !p.isGuard(s) {
			cost = 5.5 + float64(p.Tokens[s.To-1].Line-p.Tokens[s.From].Line)/3
		}
		offer(cost, p.remove(s))
		if b := s.Blocks; len(b) == 1 && b[0].Role == syntax.Branch && b[0].From < b[0].To && !p.isGuard(s) { // only its test
			offer(7, p.rewrite(whole(s), p.lines(inside(b[0]))))
		}
	}
}

// hiddenVariables lets an assignment reach the outer variable that it hides.
func (p *program) hiddenVariables(offer offer) {
	for i, v := range p.named {
		s := p.owner[i]
		if v == nil || !v.local || !p.isAction(s) || !p.Is(i+1, syntax.Assignments) || len(s.Blocks) > 0 ||
			!slices.ContainsFunc(p.variables, func(outer *variable) bool { return outer != v && outer.name == v.name && !outer.local }) {
			continue
		}
		if function := s.In.Around(syntax.Function); p.Language == syntax.Python {
			offer(3.5, p.insert(function, 0, "global "+v.name))
		} else if len(s.Variables) == 1 {
			offer(3, p.replace(between(s.From, i+1), v.name))
		}
	}
}

// moves takes one along its block, into a block nearby, or out of its own.
func (p *program) moves(offer offer) {
	const farthest = 4 // statements that it passes
	for _, s := range p.statements {
		if !p.isAction(s) || p.reads(s) || !p.isRemovable(s) || p.Is(s.From, "return") && endsFunction(s) && s.In.Role == syntax.Function {
			continue
		}
		names, siblings, index := p.mentioned(whole(s)), s.In.Statements, place(s)
		base := 4.5 + min(2, float64(p.Tokens[s.To-1].Line-p.Tokens[s.From].Line)/3)
		// A declaration must stay before, and in sight of, its name's other uses.
		try := func(cost float64, b *syntax.Block, to int) {
			scope := between(b.To, b.To)
			if to < len(b.Statements) {
				scope.From = b.Statements[to].From
			}
			if to < len(b.Statements) && scope.From < s.From && !p.fits(p.operands(s), p.visible(b.Statements[to])) {
				return
			}
			if !p.Declares(s) || len(names) > 0 && !slices.ContainsFunc(names[0].uses, func(i int) bool { return s.To <= i && i < s.In.To && !scope.Holds(token(i)) }) {
				offer(cost, p.move(s, b, to))
			}
		}
		matters := func(other *syntax.Statement) bool {
			return p.Has(whole(other), "break continue return") || p.Has(whole(s), "break continue return") || p.callsOwn(whole(s)) ||
				slices.ContainsFunc(names, func(v *variable) bool { return !p.isSize(v) && p.touches(whole(other), v) })
		}
		var enter func(cost float64, into *syntax.Statement, ahead bool)
		enter = func(cost float64, into *syntax.Statement, ahead bool) {
			for _, b := range into.Blocks {
				if b.Role != syntax.Loop && b.Role != syntax.Branch || len(b.Statements) == 0 || cost > base+3 {
					continue
				}
				if ahead && b.Role == syntax.Loop {
					try(cost, b, 0)
				} else if !ahead && !p.IsJump(b.Statements[len(b.Statements)-1]) {
					try(cost, b, len(b.Statements))
				}
				for _, inner := range b.Statements {
					if ahead && matters(inner) || !ahead && inner.To == b.To {
						enter(cost+0.5, inner, ahead)
					}
				}
			}
		}
		for i, other := range siblings {
			distance := max(i-index, index-i)
			if distance == 0 || distance > farthest && !isLoop(other) || !p.isAction(other) || !matters(other) && distance > 1 {
				continue
			}
			if cost := base + float64(distance-1)/2; i > index {
				enter(base-0.5, other, true)
				if matters(other) && !p.IsJump(other) {
					try(cost+0.5, s.In, i+1)
				}
			} else {
				if distance == 1 {
					enter(cost, other, false)
				}
				if matters(other) && !p.IsJump(s) {
					try(cost+0.5, s.In, i)
				}
			}
		}
		for from, cost := s, base; from.In.Of != nil && (from.In.Role == syntax.Loop || from.In.Role == syntax.Branch) && cost < base+3; from, cost = from.In.Of, cost+1.5 {
			if from.In.Role == syntax.Branch { // which switches its test off
				cost++
			}
			if outer := from.In.Of; !outer.In.Bare {
				try(cost+min(2, float64(from.In.To-from.To)), outer.In, place(outer)+1)
				if !p.IsJump(s) {
					try(cost+min(1.5, float64(place(from))/2), outer.In, place(outer))
				}
			}
		}
	}
}

// operands returns the part of a statement whose variables must exist before it.
func (p *program) operands(s *syntax.Statement) span {
	if at := p.Find(s.From, p.head(s).To, "= := in"); at < p.head(s).To && isLoop(s) {
		return span{}
	} else if at < p.head(s).To {
		return between(at, p.head(s).To)
	}
	return p.head(s)
}

// endsFunction reports whether nothing follows a statement in its function.
func endsFunction(s *syntax.Statement) bool {
	return s.To == s.In.To && (s.In.Role == syntax.Function || s.In.Role == syntax.Branch && endsFunction(s.In.Of))
}

// quieter drops all that only prints, but for one statement that may print the answer.
func (p *program) quieter(offer offer) {
	for _, answer := range p.statements {
		if len(answer.Blocks) > 0 || !p.borrows(whole(answer), printers) || len(loopsAround(answer)) > 1 || len(p.mentioned(whole(answer))) == 0 {
			continue
		}
		var edits []source.Edit
		for _, s := range p.statements {
			if p.isAction(s) && p.onlyPrints(s, answer) && p.isRemovable(s) && (s.In.Of == nil || !p.onlyPrints(s.In.Of, answer)) {
				edits = append(edits, p.remove(s))
			}
		}
		if len(edits) > 0 {
			offer(4.5-p.distance[p.owner[p.tokenAt(edits[0].To-1)]], edits...)
		}
	}
}

// onlyPrints reports whether a statement, or the function that it calls, does nothing
// but print, and not the answer.
func (p *program) onlyPrints(s, answer *syntax.Statement) bool {
	if f := p.functions[p.Text(s.From)]; f != nil && len(s.Blocks) == 0 && !p.callsOwn(inside(f.Blocks[0])) {
		s = f
	}
	if len(s.Blocks) == 0 {
		return s != answer && p.borrows(whole(s), printers) && !p.reads(s)
	}
	return !slices.ContainsFunc(s.Blocks, func(b *syntax.Block) bool {
		return len(b.Statements) == 0 || slices.ContainsFunc(b.Statements, func(inner *syntax.Statement) bool { return !p.onlyPrints(inner, answer) })
	})
}
