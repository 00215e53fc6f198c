package fix

import (
	"slices"

	"castledefense/internal/source"
)

// This file says which variables and functions some code can reach.

// visible returns the variables that exist when a statement begins: those that
// the statements around and before it mention outside their blocks.
func (p *program) visible(s *source.Statement) []*variable {
	if p.scopes[s] == nil {
		p.scopes[s] = slices.DeleteFunc(slices.Clone(p.variables), func(v *variable) bool {
			return !slices.ContainsFunc(v.uses, func(i int) bool { return p.reaches(i, s) })
		})
	}
	return p.scopes[s]
}

// usable returns those and the statement's own.
func (p *program) usable(s *source.Statement) []*variable {
	own := slices.DeleteFunc(p.mentioned(p.head(s)), func(v *variable) bool { return slices.Contains(p.visible(s), v) })
	return append(own, p.visible(s)...)
}

// reaches reports whether a name at one token is still in scope at a statement.
func (p *program) reaches(i int, s *source.Statement) bool {
	at := p.owner[i]
	switch loop := around(at.In, source.Loop); {
	case at == s:
		return false
	case p.Language == source.Python && !p.named[i].local && p.definition(i) != nil:
		return true // a function uses it, so it is the module's
	case len(at.Blocks) > 0:
		return whole(at).holds(whole(s))
	case p.Language == source.Python && p.has(whole(at), "for lambda") && len(at.Blocks) == 0 && i > p.Find(at.From, at.To, "="):
		return false // it may be a comprehension's own
	case p.Language == source.Python && loop != nil && !inside(loop).holds(whole(s)) && (p.named[i].isScalar() || at.From > s.From && around(s.In, source.Function) == nil):
		return false // it lives on, but nobody means that
	case p.Language == source.Python:
		if function := around(at.In, source.Function); function != nil {
			return inside(function).holds(whole(s)) && at.From <= s.From
		}
		return at.From <= s.From || around(s.In, source.Function) != nil && (at.In == p.Top || p.isSize(p.named[i]) || !p.named[i].isScalar())
	}
	return inside(at.In).holds(whole(s)) && (at.From <= s.From || at.In.Role == source.Members && p.Language != source.C && p.Language != source.CPP)
}

// fits reports whether every variable of a span is among some.
func (p *program) fits(material span, scope []*variable) bool {
	return !slices.ContainsFunc(p.mentioned(material), func(v *variable) bool {
		return !slices.ContainsFunc(scope, func(other *variable) bool { return other.name == v.name })
	})
}

// mentioned returns the variables in a span, each once.
func (p *program) mentioned(s span) (list []*variable) {
	for _, v := range p.named[min(s.from, s.to):s.to] {
		if v != nil && !v.field && !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}

// reached returns a span, and the functions that it calls, directly or not.
func (p *program) reached(s span) []span {
	list := []span{s}
	for i := 0; i < len(list); i++ {
		for _, t := range p.Tokens[list[i].from:list[i].to] {
			if f := p.functions[t.Text]; f != nil && !slices.Contains(list, whole(f)) {
				list = append(list, whole(f))
			}
		}
	}
	return list
}

// touches reports whether running a span may use a variable.
func (p *program) touches(s span, v *variable) bool {
	return slices.ContainsFunc(p.reached(s), func(code span) bool { return slices.Contains(p.named[code.from:code.to], v) })
}

// definition returns the outermost function that holds a token, or nil.
func (p *program) definition(i int) (function *source.Statement) {
	for s := p.owner[i]; s != nil; s = s.In.Of {
		if p.defined(s) != "" {
			function = s
		}
	}
	return function
}

// introduces reports whether a name becomes a new variable at a token.
func (p *program) introduces(i int) bool {
	function := p.definition(i)
	switch {
	case function == nil || p.Is(i-1, "."):
		return false
	case p.Language == source.Python:
		isShared := slices.ContainsFunc(function.Blocks[0].Statements, func(s *source.Statement) bool { return p.Is(s.From, "global") && p.has(whole(s), p.Text(i)) })
		return p.inSignature(i) && !p.Is(i+1, "[ .") && !isShared
	case p.typed:
		return p.isDeclared(i)
	}
	return p.owner[i] == function || p.Is(i-1, "var val let const mut for") || p.Is(i+1, ":= in")
}
