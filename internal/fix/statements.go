package fix

import (
	"cmp"
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// This file has the kinds of edit that add, drop or move a whole statement.

// A jump is a break, a continue or a return, and what it adds to an edit's cost.
type jump struct {
	text string
	cost float64
}

// jumps returns those that can stand in a block. A return
// gives what the function returns elsewhere.
func (p *program) jumps(b *syntax.Block) (list []jump) {
	if b.Around(syntax.Loop) != nil {
		list = append(list, jump{text: "break" + p.end}, jump{text: "continue" + p.end, cost: 0.3})
	}
	function := b.Around(syntax.Function)
	if function == nil {
		return list
	}
	for _, s := range p.statements {
		if p.Is(s.From, "return") && s.In.Around(syntax.Function) == function && len(s.Blocks) == 0 {
			list = append(list, jump{text: p.text(whole(s)), cost: 0.5 + min(1, float64(len(p.mentioned(whole(s)))))})
		}
	}
	if blank := p.blankResult(function); blank != "" {
		list = append(list, jump{text: "return " + blank + p.end, cost: 1})
		list = append(list, jump{text: "return " + strings.ReplaceAll(blank, "-1", "0") + p.end, cost: 1.2})
	}
	if !p.Has(inside(function), "return") || !p.typed {
		list = append(list, jump{text: "return" + p.end, cost: 0.7})
	}
	return list
}

// blankResult returns what says "nothing found" in the shape of a function's
// result, or "" if it has none.
func (p *program) blankResult(function *syntax.Block) string {
	for _, s := range p.statements {
		if value := (between(s.From+1, p.head(s).To)); p.Is(s.From, "return") && value.From < value.To && inside(function).Holds(value) {
			opening, closing := "", ""
			if p.Is(value.From, "( [ {") && p.Skip(value.From) == value.To {
				opening, closing, value = p.Text(value.From), p.Text(value.To-1), between(value.From+1, value.To-1)
			}
			var parts []string
			for _, part := range p.Split(value, ",") {
				parts = append(parts, cmp.Or(map[string]string{p.yes: p.no, p.no: p.yes}[p.text(part)], "-1"))
			}
			return opening + strings.Join(parts, ", ") + closing
		}
	}
	return ""
}

// longerBreak has a break leave the loops around its own too, where the language
// has labels for that.
func (p *program) longerBreak(offer offer) {
	if p.Language != syntax.Java && p.Language != syntax.JavaScript {
		return
	}
	for _, s := range p.statements {
		loop := s.In.Around(syntax.Loop)
		if !p.Is(s.From, "break") || loop == nil {
			continue
		}
		for cost := 3.0; loop.Of.In.Around(syntax.Loop) != nil; cost += 0.5 {
			loop = loop.Of.In.Around(syntax.Loop)
			if first := loop.Of.From; p.Is(first+1, ":") {
				offer(cost-1, p.replace(whole(s), "break "+p.Text(first)+";"))
			} else {
				offer(cost, p.merge(p.replace(token(first), "search: "+p.Text(first)), p.replace(whole(s), "break search;")))
			}
		}
	}
}

// endsFunction reports whether nothing follows a statement in its function.
func endsFunction(s *syntax.Statement) bool {
	return s.To == s.In.To && (s.In.Role == syntax.Function || s.In.Role == syntax.Branch && endsFunction(s.In.Of))
}

func (p *program) otherJump(offer offer) {
	for _, s := range p.statements {
		if p.IsJump(s) && len(s.Blocks) == 0 {
			for _, j := range p.jumps(s.In) {
				offer(2.5+j.cost, p.replace(whole(s), j.text))
			}
		}
	}
}

func (p *program) missingJump(offer offer) {
	for _, b := range p.blocks {
		if len(b.Statements) == 0 || p.IsJump(b.Statements[len(b.Statements)-1]) {
			continue
		}
		for _, j := range p.jumps(b) {
			end, returnsValue := len(b.Statements), len(j.text) > len("return;") && strings.HasPrefix(j.text, "return")
			switch {
			case b.Role == syntax.Branch, b.Role == syntax.Function && returnsValue:
				offer(3+j.cost, p.insert(b, end, j.text))
			case b.Role == syntax.Loop && j.cost == 0:
				offer(5.5, p.insert(b, end, j.text))
			}
		}
	}
}

// extraStatement drops one. The more it switches off, the less a teacher would.
func (p *program) extraStatement(offer offer) {
	for _, s := range p.statements {
		if !p.isAction(s) || p.reads(s) || p.Declares(s) || !p.isRemovable(s) || p.Is(s.From, "return") && endsFunction(s) {
			continue
		}
		cost := 5.0
		if len(s.Blocks) > 0 {
			cost = 5.5 + float64(p.Tokens[s.To-1].Line-p.Tokens[s.From].Line)/3
		}
		offer(cost, p.remove(s))
	}
	// A declaration that hides a variable of the same name.
	for _, s := range p.statements {
		if names := p.mentioned(whole(s)); p.typed && p.isAction(s) && p.Declares(s) && len(names) > 0 &&
			slices.ContainsFunc(p.visible(s), func(v *variable) bool { return v.name == names[0].name }) {
			if name := p.Find(s.From, s.To, names[0].name); p.Is(name+1, "=") {
				offer(3, p.replace(between(s.From, name+1), names[0].name))
			}
		}
	}
}

// misplacedStatement moves one along its block, into a block nearby, or out of its own.
func (p *program) misplacedStatement(offer offer) {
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

// callsOwn reports whether a span calls one of the program's own functions.
func (p *program) callsOwn(s span) bool {
	return slices.ContainsFunc(p.Tokens[s.From:s.To], func(t syntax.Token) bool { return p.functions[t.Text] != nil })
}
