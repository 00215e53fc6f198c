package names

import (
	"slices"

	"castledefense/internal/syntax"
)

// This file says which variables some code can use.

// Visible returns the variables that exist when a statement begins: those that
// the statements around and before it mention outside their blocks.
func (t *Table) Visible(s *syntax.Statement) []*Variable {
	if t.scopes[s] == nil {
		t.scopes[s] = slices.DeleteFunc(slices.Clone(t.Variables), func(v *Variable) bool {
			return !slices.ContainsFunc(v.Uses, func(i int) bool { return t.reaches(i, s) })
		})
	}
	return t.scopes[s]
}

// Usable returns those and the statement's own.
func (t *Table) Usable(s *syntax.Statement) []*Variable {
	own := slices.DeleteFunc(t.Mentioned(t.HeadOf(s)), func(v *Variable) bool { return slices.Contains(t.Visible(s), v) })
	return append(own, t.Visible(s)...)
}

// ScopeAt returns the variables that exist in a block before the statement of an index,
// or at its end.
func (t *Table) ScopeAt(b *syntax.Block, index int) []*Variable {
	if s := b.Statements[min(index, len(b.Statements)-1)]; index < len(b.Statements) || len(s.Blocks) > 0 {
		return t.Visible(s)
	}
	return t.Usable(b.Statements[index-1])
}

// reaches reports whether a name at one token is still meant to be used at a statement.
func (t *Table) reaches(i int, s *syntax.Statement) bool {
	at, v := t.Owner[i], t.Named[i]
	switch loop := at.In.Around(syntax.Loop); {
	case v.IsLocal && v.IsScalar() && t.Declared(i) != nil && !t.Declared(i).HasValue && len(at.Blocks) == 0:
		return false // to read it before it has a value would be undefined
	case t.Language != syntax.Python || at == s:
	case !v.IsLocal && t.FunctionAt(i) != nil:
		return true // a function uses it, so it is the module's
	case len(at.Blocks) > 0:
	case t.Has(at.Span, "for lambda") && i > t.Find(at.From, at.To, "="):
		return false // it may be a comprehension's own
	case loop != nil && !loop.Span.Holds(s.Span) && (v.IsScalar() || at.From > s.From && s.In.Around(syntax.Function) == nil),
		at.From > s.From && at.In != t.Top && v.IsScalar() && !t.Reads(at):
		return false // it lives on, but nobody means that
	}
	return t.Reaches(at, s)
}

// Fits reports whether every variable of a span is among some.
func (t *Table) Fits(material syntax.Span, scope []*Variable) bool {
	return !slices.ContainsFunc(t.Mentioned(material), func(v *Variable) bool {
		return !slices.ContainsFunc(scope, func(other *Variable) bool { return other.Name == v.Name })
	})
}

// Mentioned returns the variables in a span, each once.
func (t *Table) Mentioned(s syntax.Span) (list []*Variable) {
	for _, v := range t.Named[min(s.From, s.To):s.To] {
		if v != nil && !v.IsField && !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}
