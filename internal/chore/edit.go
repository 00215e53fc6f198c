package chore

import (
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the edits that chores are made of.

func (p program) with(edits ...source.Edit) string { return source.Apply(p.Code, edits...) }

func (p program) replace(s syntax.Span, with string) source.Edit {
	return source.Edit{From: p.Tokens[s.From].Offset, To: p.Tokens[s.To-1].End(), With: with}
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
			edits = append(edits, p.cut(s.Span))
		case p.Language == syntax.Python:
			edits = append(edits, p.replace(s.Span, "pass"))
		case s.In.Bare:
			edits = append(edits, p.replace(s.Span, "{}"))
		default:
			edits = append(edits, p.cut(s.Span))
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

// cut removes some tokens, with their lines if nothing but a comment is left on those.
func (p program) cut(s syntax.Span) source.Edit {
	e := p.replace(s, "")
	switch {
	case !p.StartsLine(s.From):
		e.From = p.Tokens[s.From-1].End()
	case !p.StartsLine(s.To):
		e.To = p.Tokens[s.To].Offset
	default:
		rest, _, _ := strings.Cut(p.Code[e.To:], "\n")
		if !strings.Contains(rest, "/*") {
			e.From, e.To = strings.LastIndexByte(p.Code[:e.From], '\n')+1, min(e.To+len(rest)+1, len(p.Code))
		}
	}
	return e
}

// renamed returns the code with a variable or a function under a name that is free.
func (p program) renamed(name string) string {
	other := name + "_"
	for p.Has(p.Top.Span, other) {
		other += "_"
	}
	var edits []source.Edit
	for i := range p.Tokens {
		if p.Text(i) == name && !p.Is(i-1, ". -> ::") {
			edits = append(edits, p.replace(syntax.Span{From: i, To: i + 1}, other))
		}
	}
	return p.with(edits...)
}

func (p program) isImport(i int) bool {
	return p.Is(i, "import from use") || p.IsKind(i, syntax.Directive) && strings.Contains(p.Text(i), "include")
}
