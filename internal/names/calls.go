package names

import (
	"slices"

	"castledefense/internal/syntax"
)

// This file says what running some code may lead to.

// Callee returns the program's own function that a token names, or nil.
func (t *Table) Callee(i int) *syntax.Statement {
	if !t.IsKind(i, syntax.Name) || t.Is(i-1, ". ::") && t.Is(i-2, libraryWords+" out") {
		return nil
	}
	return t.Functions[t.Text(i)]
}

// Reached returns a span, and the functions that it calls, directly or not.
func (t *Table) Reached(s syntax.Span) []syntax.Span {
	list := []syntax.Span{s}
	for i := 0; i < len(list); i++ {
		for at := list[i].From; at < list[i].To; at++ {
			if f := t.Callee(at); f != nil && !slices.Contains(list, f.Span) {
				list = append(list, f.Span)
			}
		}
	}
	return list
}

// Touches reports whether running a span may use a variable.
func (t *Table) Touches(s syntax.Span, v *Variable) bool {
	return slices.ContainsFunc(t.Reached(s), func(code syntax.Span) bool { return slices.Contains(t.Named[code.From:code.To], v) })
}

// CallsOwn reports whether a span calls one of the program's own functions.
func (t *Table) CallsOwn(s syntax.Span) bool { return len(t.Reached(s)) > 1 }

// Leads reports whether running some code may run a statement.
func (t *Table) Leads(code syntax.Span, s *syntax.Statement) bool {
	return slices.ContainsFunc(t.Reached(code), func(code syntax.Span) bool { return code.Holds(s.Span) })
}

// borrows reports whether a span has one of some words of the library. A function of the
// program's own may have the same name.
func (t *Table) borrows(s syntax.Span, words string) bool {
	for i := s.From; i < s.To; i++ {
		if t.Is(i, words) && (t.Functions[t.Text(i)] == nil || t.Is(i-1, ".")) {
			return true
		}
	}
	return false
}

// Reads reports whether a statement reads input, and so stands where it must.
func (t *Table) Reads(s *syntax.Statement) bool {
	return slices.ContainsFunc(t.Reached(s.Span), func(code syntax.Span) bool { return t.borrows(code, readers) })
}
