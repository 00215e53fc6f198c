package syntax

import "slices"

// An Expression is a node in the tree of one. Assignments, commas and ?: are in no tree:
// they only stand between expressions.
type Expression struct {
	Span
	Binding  Binding       // of its operator
	Operator string        // "[" for a subscript, "(" for a call or parentheses, "" for a word
	Operands []*Expression // with those in its brackets
	In       *Expression   // whose operand it is, or nil
}

// A Binding says how tightly an operator holds its operands. The languages agree on that well enough.
type Binding int

const (
	Unbound Binding = iota // what is no operator: a comma, an assignment, most keywords
	Or
	And
	Not // of Python
	Comparison
	Bits
	Sum
	Product
	Prefix  // a cast too
	Suffix  // a dot, or the bracket of a call or a subscript
	Operand // a word, or what brackets hold together
)

// Outer returns how tightly an expression is held, which it is not in brackets.
func (e *Expression) Outer() Binding {
	if e.In == nil || e.In.Binding >= Suffix && e.In.From < e.From {
		return Unbound
	}
	return e.In.Binding
}

// HasSuffix reports whether an expression goes on with a dot, a call or a subscript.
func (e *Expression) HasSuffix() bool { return e.Outer() == Suffix }

// Chain returns the a, b and c of "a < b <= c": the operands of a run of operators that bind alike.
func (e *Expression) Chain() []*Expression {
	if first := e.Operands[0]; first.Binding == e.Binding {
		return append(first.Chain(), e.Operands[1:]...)
	}
	return slices.Clip(e.Operands)
}

// ExpressionsAt returns those that begin at a token, the shortest first. In
// "a[i] + b * c" they are "a", "a[i]" and the whole.
func (t *Tree) ExpressionsAt(i int) []*Expression {
	if i < 0 || i >= len(t.Tokens) {
		return nil
	}
	return t.expressions[i]
}

// ExpressionOf returns the one that fills a span, or else an unbound one that is in no tree.
func (t *Tree) ExpressionOf(s Span) *Expression {
	for _, e := range t.ExpressionsAt(s.From) {
		if e.To == s.To {
			return e
		}
	}
	return &Expression{Span: s}
}

// BindingOf returns that of a token.
func (t *Tree) BindingOf(i int) Binding {
	if i < 0 || i >= len(t.Tokens) {
		return Unbound
	}
	return t.binding[i]
}

// Yields reports whether what stands beside a span, at a token, binds no more tightly than anything
// within it. So "b + c" may be taken from "a + b + c", though it is no node, but not from "a * b + c".
func (t *Tree) Yields(beside int, s Span) bool {
	if t.BindingOf(beside) == Unbound || t.owner[beside] != t.owner[s.From] || beside < s.From && t.Is(beside, "( [ {") {
		return true
	}
	for i := s.From; i < s.To; i = t.Skip(i) {
		if t.binding[i] < t.binding[beside] {
			return false
		}
	}
	return true
}

// Items returns those of a list, be it bare or in the brackets that end an expression, as in "new P(r, c)".
func (t *Tree) Items(s Span) []Span {
	e := t.ExpressionOf(s)
	if e.Operator == "new" {
		e = e.Operands[0]
	}
	if e.Binding == Suffix && Among(e.Operator, "( {") {
		s = Span{e.Operands[0].To + 1, e.To - 1}
	} else if e.Binding == Operand && e.Operator != "" {
		s = Span{e.From + 1, e.To - 1}
	}
	return t.Split(s, ",")
}

// Subscripts returns where those after a name end, and how many they are.
func (t *Tree) Subscripts(name int) (end, depth int) {
	for end = name + 1; t.Is(end, "[") && t.BindingOf(end) == Suffix; depth++ {
		end = t.Skip(end)
	}
	return end, depth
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
