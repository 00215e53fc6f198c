package instrument

import "castledefense/internal/syntax"

// A Test is a part of a condition that is true or false by itself: in
// "d < best || !seen[r][c]" there are two. A comparison that is returned is one too.
type Test struct {
	syntax.Span
	Site      Site          // tests are counted apart from steps
	Sides     []syntax.Span // of a comparison of sizes
	Statement *syntax.Statement
	OfLoop    bool
}

// maxSides is for a chain such as 0 <= r < n.
const maxSides = 3

// Tests returns those of a program, in the order of its statements.
func Tests(t *syntax.Tree) (all []Test) {
	sites := numbering{}
	add := func(s *syntax.Statement, condition syntax.Span, ofLoop bool) {
		for _, part := range partsOf(t, t.ExpressionOf(condition)) {
			if part.Binding == syntax.Comparison || !t.Is(s.From, "return") {
				all = append(all, Test{part.Span, sites.next(t.Tokens[part.From].Line), sidesOf(t, part), s, ofLoop})
			}
		}
	}
	for s := range t.Top.All() {
		if t.Is(s.From, "return") {
			add(s, syntax.Span{From: s.From + 1, To: t.Find(s.From, s.To, ";")}, false)
		}
		for _, b := range s.Blocks {
			add(s, t.ConditionOf(b), b.Role == syntax.Loop)
		}
	}
	return all
}

// partsOf takes a condition apart at its ands and ors. It leaves out constants, by which a
// compiler tells what can be reached, and all that is more than an expression.
func partsOf(t *syntax.Tree, e *syntax.Expression) []*syntax.Expression {
	inner := e
	if e.Operator == "!" || e.Operator == "not" && e.Binding == syntax.Not {
		inner = e.Operands[0]
	}
	switch {
	case e.Binding == syntax.Unbound || !HasName(t, e.Span):
		return nil
	case inner.Binding == syntax.Operand && inner.Operator == "(":
		return partsOf(t, t.ExpressionOf(syntax.Span{From: inner.From + 1, To: inner.To - 1}))
	case e.Binding > syntax.And:
		return []*syntax.Expression{e}
	}
	return append(partsOf(t, e.Operands[0]), partsOf(t, e.Operands[1])...)
}

// sidesOf has none for a & b == c, which only Python reads as it looks.
func sidesOf(t *syntax.Tree, test *syntax.Expression) (sides []syntax.Span) {
	if test.Binding != syntax.Comparison || len(test.Chain()) > maxSides {
		return nil
	}
	for _, side := range test.Chain() {
		if side.Binding <= syntax.Bits && t.Language != syntax.Python || !syntax.Among(side.In.Operator, "< <= > >= == !=") {
			return nil
		}
		sides = append(sides, side.Span)
	}
	return sides
}

// HasName reports whether a span is more than a constant. Only such a side is logged.
func HasName(t *syntax.Tree, s syntax.Span) bool {
	for i := s.From; i < s.To; i++ {
		if t.IsName(i) {
			return true
		}
	}
	return false
}
