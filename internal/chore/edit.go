package chore

import (
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the edits that chores are made of.

// with returns the code with some edits. Those that remove its first lines leave no empty one in their place.
func (p program) with(edits ...source.Edit) string {
	if strings.HasPrefix(p.Code, "\n") {
		return source.Apply(p.Code, edits...)
	}
	return strings.TrimPrefix(source.Apply(p.Code, edits...), "\n")
}

// drop returns the edits that remove some statements, with those that then have nothing to
// do: the users of what they declare, and whatever holds nothing else.
func (p program) drop(statements ...*syntax.Statement) (edits []source.Edit) {
	gone := map[*syntax.Statement]bool{}
	isEmptied := func(b *syntax.Block) bool {
		return !slices.ContainsFunc(b.Statements, func(s *syntax.Statement) bool { return !gone[s] })
	}
	for ; len(statements) > 0; statements = statements[1:] {
		s := statements[0]
		if gone[s] {
			continue
		}
		gone[s] = true
		statements = append(statements, p.usersOf(s)...)
		if outer := s.In.Of; outer != nil && !slices.ContainsFunc(outer.Blocks, func(b *syntax.Block) bool { return !isEmptied(b) }) {
			statements = append(statements, outer)
		}
	}
	for s := range p.Top.All() {
		switch {
		case !gone[s]:
		case s.To < s.In.To || !isEmptied(s.In):
			edits = append(edits, p.Remove(s.Span))
		case p.Language == syntax.Python:
			edits = append(edits, p.Replace(s.Span, "pass"))
		case s.In.Bare:
			edits = append(edits, p.Replace(s.Span, "{}"))
		default:
			edits = append(edits, p.Remove(s.Span))
		}
	}
	return edits
}

// usersOf returns the statements that mention what another declares.
func (p program) usersOf(s *syntax.Statement) (users []*syntax.Statement) {
	names := p.Defined(s)
	for _, d := range s.Variables {
		names += " " + p.Text(d.Name)
	}
	for other := range p.Top.All() {
		if p.Has(p.HeadOf(other), names) && (p.Defined(s) != "" || p.Reaches(s, other)) {
			users = append(users, other)
		}
	}
	return users
}

// renamed returns the code with a variable or a function under a name that is free.
func (p program) renamed(name string) string {
	other := p.names.Fresh(name + "_")
	var edits []source.Edit
	for i := range p.Tokens {
		if p.Text(i) == name && !p.Is(i-1, ". -> ::") {
			edits = append(edits, p.Replace(syntax.Span{From: i, To: i + 1}, other))
		}
	}
	return p.with(edits...)
}

func (p program) isImport(i int) bool {
	return p.Is(i, "import from use") || p.IsKind(i, syntax.Directive) && strings.Contains(p.Text(i), "include")
}
