package syntax

import (
	"slices"
	"strings"
)

// Assignments are the operators that assign, as words for [Tree.Is].
const Assignments = "= := += -= *= /= //= %= |= &= ^="

// A Binding says how tightly a token holds what stands beside it. The languages
// agree on that well enough.
type Binding int

const (
	Separator Binding = iota // no part of an expression: a comma, an assignment, most keywords
	Or
	And
	Not // of Python
	Comparison
	Bits
	Sum
	Product
	Prefix
	Suffix // a dot, or the bracket of a call or a subscript
	Operand
)

const constants = "true false True False null None NULL nullptr nil undefined"

// BindingOf returns that of a token.
func (t *Tree) BindingOf(i int) Binding {
	if i < 0 || i >= len(t.Tokens) {
		return Separator
	}
	return t.binding[i]
}

func (t *Tree) findBinding(i int) Binding {
	follows := i > 0 && t.owner[i-1] == t.owner[i] && t.endsOperand(i-1)
	switch {
	case t.InType(i), t.Is(i, ". ::"), t.Is(i, "->") && (t.Language == C || t.Language == CPP):
		return Suffix
	case t.Is(i, "{") && slices.ContainsFunc(t.owner[i].Blocks, func(b *Block) bool { return b.From == i+1 }):
		return Separator
	case t.Is(i, "( [ {") && follows:
		return Suffix
	case t.Is(i, "( [ {"), t.endsOperand(i) && !t.IsKind(i, Symbol):
		return Operand
	case t.Is(i, "! ~ ++ -- new sizeof"), t.Is(i, "+ - * &") && !follows:
		return Prefix
	case t.Is(i, "< <= > >= == != === !== is"), t.Is(i, "in") && !t.IsLoopIn(i), t.Is(i, "not") && (follows || t.Is(i-1, "is")):
		return Comparison
	}
	for binding, words := range [...]string{Or: "|| or", And: "&& and", Not: "not", Bits: "& | ^ << >>", Sum: "+ -", Product: "* / // % **"} {
		if t.Is(i, words) {
			return Binding(binding)
		}
	}
	return Separator
}

func (t *Tree) endsOperand(i int) bool {
	isLiteral := t.IsKind(i, Number) || t.IsKind(i, String) || t.Is(i, constants)
	return t.IsName(i) || isLiteral || t.Is(i, ") ] }") || t.InType(i) || t.Is(i, "++ --") && t.endsOperand(i-1)
}

// Loosest returns the loosest binding within a span, outside brackets.
func (t *Tree) Loosest(s Span) Binding {
	loosest := Operand
	for i := s.From; i < s.To; i = t.Skip(i) {
		loosest = min(loosest, t.BindingOf(i))
	}
	return loosest
}

// Beside returns the bindings on either side of a span, within its statement.
func (t *Tree) Beside(s Span) (left, right Binding) {
	if s.From > 0 && t.owner[s.From-1] == t.owner[s.From] && !t.Is(s.From-1, "( [ {") {
		left = t.BindingOf(s.From - 1)
	}
	if s.To < len(t.Tokens) && t.owner[s.To] == t.owner[s.From] {
		right = t.BindingOf(s.To)
	}
	return left, right
}

// ExpressionsAt returns those that begin at a token, the shortest first. In
// "a[i] + b * c" they are "a", "a[i]" and the whole.
func (t *Tree) ExpressionsAt(from int) (all []Span) {
	loosest := t.BindingOf(from)
	if loosest != Operand && loosest != Prefix && loosest != Not {
		return nil
	}
	for s := (Span{from, t.Skip(from)}); ; s.To = t.Skip(s.To) {
		left, right := t.Beside(s)
		isWhole := t.endsOperand(s.To - 1)
		if right == Separator && !isWhole || isWhole && right == Operand || left >= Suffix { // the last two are declarations, or members
			return all
		}
		if isWhole && (left < loosest || left == Prefix && loosest == Prefix) && right <= loosest {
			all = append(all, s)
		}
		if loosest = min(loosest, right); right == Separator {
			return all
		}
	}
}

// Split cuts a span at some words, where they are outside brackets and types. It
// also cuts at a bracket that is not closed within the span.
func (t *Tree) Split(s Span, words string) (parts []Span) {
	from := s.From
	for i := s.From; i < s.To; {
		if next := t.Skip(i); next <= s.To && !t.Is(i, ") ] }") && (t.inType[i] || !t.Is(i, words)) {
			i = next
			continue
		}
		parts = append(parts, Span{from, i})
		i++
		from = i
	}
	return slices.DeleteFunc(append(parts, Span{from, s.To}), func(part Span) bool { return part.From >= part.To })
}

// IsLoopIn reports whether a token is the "in" of a for, which compares nothing.
func (t *Tree) IsLoopIn(i int) bool {
	if !t.Is(i, "in") {
		return false
	}
	for i--; t.Is(i, ", ( )") || t.IsName(i); {
		i--
	}
	return t.Is(i, "for")
}

// MacroValue returns the offset at which the body of a macro with parameters begins, if that
// is an expression in parentheses. Otherwise it returns that of the directive's end.
func MacroValue(directive Token) (from int, ok bool) {
	if directive.Kind != Directive {
		return directive.End(), false
	}
	tokens := Tokens(directive.Text[1:], C) // define NAME ( ... ) ( ... )
	if len(tokens) < 3 || tokens[0].Text != "define" || tokens[2].Text != "(" || tokens[2].Offset != tokens[1].End() {
		return directive.End(), false
	}
	body := Closer(tokens, 2) + 1
	if body >= len(tokens) || tokens[body].Text != "(" || strings.ContainsAny(directive.Text, ";{\n") || strings.Contains(directive.Text, "//") {
		return directive.End(), false
	}
	return directive.Offset + 1 + tokens[body].Offset, true
}
