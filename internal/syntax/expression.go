package syntax

import "slices"

// Operators, as words for [Tree.Is].
const (
	Assignments = "= := += -= *= /= //= %= |= &= ^="
	Comparisons = "< <= > >= == != === !== in is"
)

// Expressions are the parts of some statements, found by splitting them at
// operators from the loosest to the tightest.
type Expressions struct {
	Conditions []Span   // of an if or a while
	Chains     [][]Span // tests joined by && or ||
	Tests      []Span   // what is true or false, and no chain
	Sums       [][]Span // terms joined by + or -; a single term too
	Lists      [][]Span // what commas separate
}

// ExpressionsOf returns those that some statements have outside their blocks.
func (t *Tree) ExpressionsOf(statements []*Statement) Expressions {
	p := expressionParser{Tree: t}
	for _, s := range statements {
		from := s.From
		for _, b := range s.Blocks {
			p.list(Span{from, b.From})
			from = b.To
		}
		p.list(Span{from, s.To})
	}
	return p.Expressions
}

type expressionParser struct {
	*Tree
	Expressions
}

func (p *expressionParser) list(s Span) {
	separates := func(i int) bool {
		return p.Is(i, "; , : ? -> => .. ..= ..< "+Assignments) || p.IsLoopIn(i) ||
			p.Is(i, "if elif else while for return case do lambda of until downTo step") && p.IsKeyword(i)
	}
	var list []Span
	for _, part := range p.split(s, separates) {
		if list = append(list, part); !p.Is(part.To, ",") {
			if len(list) > 1 {
				p.Lists = append(p.Lists, list)
			}
			list = nil
		}
		isCondition := p.Is(part.From-1, "if elif while") || p.Is(part.From-1, ";") && p.Is(part.To, ";") && p.Is(p.owner[part.From].From, "for")
		if isCondition && p.Is(part.From, "(") && p.Skip(part.From) == part.To {
			part = Span{part.From + 1, part.To - 1}
		}
		if isCondition && part.From < part.To {
			p.Conditions = append(p.Conditions, part)
		}
		p.chain(part, isCondition)
	}
}

func (p *expressionParser) chain(s Span, isTest bool) {
	for _, joins := range []string{"|| or", "&& and"} {
		if parts := p.Split(s, joins); len(parts) > 1 {
			p.Chains = append(p.Chains, parts)
			for _, part := range parts {
				p.chain(part, true)
			}
			return
		}
	}
	if s.From < s.To && (isTest || len(p.Split(s, Comparisons)) > 1) {
		p.Tests = append(p.Tests, s)
	}
	for _, side := range p.Split(s, Comparisons+" << >> not") {
		if terms := p.split(side, p.JoinsTerms); len(terms) > 0 {
			p.Sums = append(p.Sums, terms)
		}
		for i := side.From; i < side.To; i = p.Skip(i) {
			if p.Skip(i) > i+2 {
				p.list(Span{i + 1, p.Skip(i) - 1})
			}
		}
	}
}

// Split cuts a span at some words, where they are outside brackets and types.
func (t *Tree) Split(s Span, words string) []Span {
	return t.split(s, func(i int) bool { return t.Is(i, words) })
}

// split also cuts at a bracket that is not closed within the span.
func (t *Tree) split(s Span, cuts func(i int) bool) (parts []Span) {
	from := s.From
	for i := s.From; i < s.To; {
		if next := t.Skip(i); next <= s.To && !t.Is(i, ") ] }") && (t.inType[i] || !cuts(i)) {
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

// JoinsTerms reports whether a token is a + or a - between two terms, and no sign.
func (t *Tree) JoinsTerms(i int) bool {
	return t.Is(i, "+ -") && (t.Is(i-1, ") ]") || !t.IsKind(i-1, Symbol) && !t.IsKeyword(i-1))
}
