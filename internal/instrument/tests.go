package instrument

import (
	"slices"

	"castledefense/internal/syntax"
)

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
		for _, part := range partsOf(t, condition) {
			if t.Loosest(part) == syntax.Comparison || !t.Is(s.From, "return") {
				all = append(all, Test{part, sites.next(t.Tokens[part.From].Line), sidesOf(t, part), s, ofLoop})
			}
		}
	}
	for s := range t.Top.All() {
		if t.Is(s.From, "return") {
			add(s, syntax.Span{From: s.From + 1, To: t.Find(s.From, s.To, ";")}, false)
		}
		for _, b := range s.Blocks {
			add(s, conditionOf(t, b), b.Role == syntax.Loop)
		}
	}
	return all
}

// conditionOf returns the one in a block's header, or no tokens.
func conditionOf(t *syntax.Tree, b *syntax.Block) (condition syntax.Span) {
	word := b.Head
	if t.Is(word, "else") {
		word++
	}
	switch {
	case word >= b.From:
	case t.Language == syntax.Python && t.Is(word, "if elif while"):
		condition = syntax.Span{From: word + 1, To: b.From - 1}
	case t.Language == syntax.Python || !t.Is(word+1, "("):
	case t.Is(word, "if while"):
		condition = syntax.Span{From: word + 1, To: t.Skip(word + 1)}
	case t.Is(word, "for"):
		first := t.Find(word+2, b.From, ";")
		if second := t.Find(first+1, b.From, ";"); second < b.From {
			condition = syntax.Span{From: first + 1, To: second}
		}
	}
	return condition
}

// partsOf takes a condition apart at its ands and ors. It leaves out constants, by which a
// compiler tells what can be reached, and all that is more than an expression.
func partsOf(t *syntax.Tree, s syntax.Span) (parts []syntax.Span) {
	if s.From >= s.To || s.To > len(t.Tokens) {
		return nil
	}
	inner := s.From
	if t.Is(inner, "! not") {
		inner++
	}
	switch loosest := t.Loosest(s); {
	case loosest == syntax.Separator || !HasName(t, s):
		return nil
	case t.Is(inner, "(") && t.Skip(inner) == s.To:
		return partsOf(t, syntax.Span{From: inner + 1, To: s.To - 1})
	case loosest > syntax.And:
		return []syntax.Span{s}
	}
	for _, part := range t.Split(s, "&& || and or") {
		if part != s {
			parts = append(parts, partsOf(t, part)...)
		}
	}
	return parts
}

// sidesOf has none for a & b == c, which only Python reads as it looks.
func sidesOf(t *syntax.Tree, test syntax.Span) []syntax.Span {
	sides := t.Split(test, "< <= > >= == !=")
	isUnsure := func(side syntax.Span) bool {
		return t.Loosest(side) <= syntax.Comparison || t.Loosest(side) == syntax.Bits && t.Language != syntax.Python
	}
	if len(sides) < 2 || len(sides) > maxSides || slices.ContainsFunc(sides, isUnsure) {
		return nil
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
