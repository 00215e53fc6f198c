package mutate

import (
	"slices"

	"castledefense/internal/syntax"
)

// This file says which variables and functions some code can reach.

// visible returns the variables that exist when a statement begins: those that
// the statements around and before it mention outside their blocks.
func (p *program) visible(s *syntax.Statement) []*variable {
	if p.scopes[s] == nil {
		p.scopes[s] = slices.DeleteFunc(slices.Clone(p.variables), func(v *variable) bool {
			return !slices.ContainsFunc(v.uses, func(i int) bool { return p.reaches(i, s) })
		})
	}
	return p.scopes[s]
}

// usable returns those and the statement's own.
func (p *program) usable(s *syntax.Statement) []*variable {
	own := slices.DeleteFunc(p.mentioned(p.HeadOf(s)), func(v *variable) bool { return slices.Contains(p.visible(s), v) })
	return append(own, p.visible(s)...)
}

// scopeAt returns the variables that exist in a block before the statement of an index,
// or at its end.
func (p *program) scopeAt(b *syntax.Block, index int) []*variable {
	if s := b.Statements[min(index, len(b.Statements)-1)]; index < len(b.Statements) || len(s.Blocks) > 0 {
		return p.visible(s)
	}
	return p.usable(b.Statements[index-1])
}

// reaches reports whether a name at one token is still meant to be used at a statement.
func (p *program) reaches(i int, s *syntax.Statement) bool {
	at, v := p.owner[i], p.named[i]
	switch loop := at.In.Around(syntax.Loop); {
	case v.local && v.isScalar() && p.Declared(i) != nil && !p.Declared(i).HasValue && len(at.Blocks) == 0:
		return false // to read it before it has a value would be undefined
	case p.Language != syntax.Python || at == s:
	case !v.local && p.FunctionAt(i) != nil:
		return true // a function uses it, so it is the module's
	case len(at.Blocks) > 0:
	case p.Has(at.Span, "for lambda") && i > p.Find(at.From, at.To, "="):
		return false // it may be a comprehension's own
	case loop != nil && !loop.Span.Holds(s.Span) && (v.isScalar() || at.From > s.From && s.In.Around(syntax.Function) == nil),
		at.From > s.From && at.In != p.Top && v.isScalar() && !p.isSize(v):
		return false // it lives on, but nobody means that
	}
	return p.Reaches(at, s)
}

// fits reports whether every variable of a span is among some.
func (p *program) fits(material span, scope []*variable) bool {
	return !slices.ContainsFunc(p.mentioned(material), func(v *variable) bool {
		return !slices.ContainsFunc(scope, func(other *variable) bool { return other.name == v.name })
	})
}

// mentioned returns the variables in a span, each once.
func (p *program) mentioned(s span) (list []*variable) {
	for _, v := range p.named[min(s.From, s.To):s.To] {
		if v != nil && !v.field && !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}

// callee returns the program's own function that a token names, or nil.
func (p *program) callee(i int) *syntax.Statement {
	if !p.IsKind(i, syntax.Name) || p.Is(i-1, ". ::") && p.Is(i-2, libraryWords+" out") {
		return nil
	}
	return p.functions[p.Text(i)]
}

// reached returns a span, and the functions that it calls, directly or not.
func (p *program) reached(s span) []span {
	list := []span{s}
	for i := 0; i < len(list); i++ {
		for at := list[i].From; at < list[i].To; at++ {
			if f := p.callee(at); f != nil && !slices.Contains(list, f.Span) {
				list = append(list, f.Span)
			}
		}
	}
	return list
}

// touches reports whether running a span may use a variable.
func (p *program) touches(s span, v *variable) bool {
	return slices.ContainsFunc(p.reached(s), func(code span) bool { return slices.Contains(p.named[code.From:code.To], v) })
}

// callsOwn reports whether a span calls one of the program's own functions.
func (p *program) callsOwn(s span) bool { return len(p.reached(s)) > 1 }

// assigned returns the targets and values of a block's assignments.
func (p *program) assigned(b *syntax.Block) (pairs [][2]span) {
	for _, s := range b.Statements {
		parts := []span{p.HeadOf(s)}
		if p.Language != syntax.Python {
			parts = p.Split(parts[0], ",")
		}
		for _, part := range parts {
			if sides := p.Split(part, "="); len(sides) == 2 && len(s.Blocks) == 0 {
				targets, values := p.Split(sides[0], ","), p.Split(sides[1], ",")
				if len(targets) != len(values) {
					targets, values = sides[:1], sides[1:]
				}
				for i := range targets {
					pairs = append(pairs, [2]span{targets[i], values[i]})
				}
			}
		}
	}
	return pairs
}
