package mutate

import (
	"slices"
	"strconv"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that change an order, and so which target wins a tie.

// findSteps returns the numbers in the tables of a search's steps, in the order of the text:
// runs of -1, 0 and 1 with nothing but commas and brackets between them.
func (p *program) findSteps() (tables [][]span) {
	var run []span
	for i := 0; i <= len(p.Tokens); i++ {
		switch {
		case p.Is(i, "0 1") && p.Is(i-1, "- +"):
			run = append(run, between(i-1, i+1))
		case p.Is(i, "0 1"):
			run = append(run, token(i))
		case !p.Is(i, ", ( ) [ ] { } - +") || i > 0 && i < len(p.Tokens) && p.Owner[i] != p.Owner[i-1]:
			opensList := len(run) > 0 && p.Is(run[0].From-1, "( [ {") && !p.Is(run[0].From-2, "range")
			if slices.Contains([]int{3, 4, 6, 8}, len(run)) && opensList && p.Has(between(run[0].From, i), "-") {
				tables = append(tables, run)
			}
			run = nil
		}
	}
	return tables
}

// isStep reports whether a token is in such a table.
func (p *program) isStep(i int) bool {
	return slices.ContainsFunc(p.steps, func(table []span) bool { return table[0].From <= i && i < table[len(table)-1].To })
}

// stepTables writes the steps left, up and right into a table of directions. That is
// two lists, or a list of pairs; and nothing says which number is the row.
func (p *program) stepTables(offer offer) {
	write := func(first, second []span) {
		up, down, across := []int{0, -1, 0, 1}, []int{0, 1, 0, -1}, []int{-1, 0, 1, 0}
		for _, table := range [][2][]int{{up, across}, {across, up}, {down, across}, {across, down}} {
			var edits []source.Edit
			for k := range first {
				edits = append(edits, p.Replace(first[k], strconv.Itoa(table[0][k])), p.Replace(second[k], strconv.Itoa(table[1][k])))
			}
			offer("", p.Merge(edits...))
		}
	}
	for i, table := range p.steps {
		half := len(table) / 2
		switch {
		case half > 2 && p.Is(table[1].To, ") ] }"):
			var first, second []span
			for pair := range slices.Chunk(table, 2) {
				first, second = append(first, pair[0]), append(second, pair[1])
			}
			write(first, second)
		case half > 2:
			write(table[:half], table[half:])
		case i+1 < len(p.steps) && len(p.steps[i+1]) == len(table):
			write(table, p.steps[i+1])
		}
	}
}

// tieBreaks has a search for the least come to the cells in another order, or adds the second key that it lacks.
func (p *program) tieBreaks(offer offer) {
	p.applyRules(offer, p.keying)
	p.add(offer, p.sorting, gapsAfterLoops)
	for _, s := range p.Statements {
		if outer := s.In.Of; s.IsLoop() && s.In.Role == syntax.Loop && s.Index() == 0 && p.Fits(p.Header(outer), p.Visible(s)) {
			offer("exchanged loops", p.Exchange(p.Header(outer), p.Header(s)))
		}
	}
	for _, operator := range []string{"<", "<=", ">", ">="} {
		for _, m := range p.matches("$a " + operator + " $b") {
			s := p.Owner[m.From]
			if len(s.Blocks) == 0 || s.Blocks[0].Role != syntax.Branch {
				continue
			}
			// The body of "if (far < best)" shows what else is kept of the best one.
			a, b, kept := p.CodeOf(m.holes["$a"]), p.CodeOf(m.holes["$b"]), p.Assigned(s.Blocks[0].Statements...)
			isKey := func(k syntax.Assignment) bool { return p.CodeOf(k.Target) == a || p.CodeOf(k.Target) == b }
			if !slices.ContainsFunc(kept, isKey) {
				continue
			}
			for _, k := range slices.DeleteFunc(kept, isKey) {
				for _, further := range p.keysOf(k, s) {
					both := a + " " + operator[:1] + " " + b + p.spell(" || (") + a + " == " + b + p.spell(" && ") + further + ")"
					offer("a second key", p.Swap(m.span, both))
				}
			}
		}
	}
}

// keysOf returns the tests that a new value, or some part of it, is less than the
// one that is kept.
func (p *program) keysOf(kept syntax.Assignment, at *syntax.Statement) (tests []string) {
	old, fresh, value := p.CodeOf(kept.Target), p.CodeOf(kept.Value), p.ExpressionOf(kept.Value)
	parts := append([]string{"[0]", "[1]", "[2]"}, p.parts...)
	for _, field := range p.Fields {
		parts = append(parts, "."+field.Name)
	}
	if p.Has(kept.Value, ",") { // a tuple, or a new object
		items := p.Items(kept.Value)
		for k, item := range items[:min(len(items), 3)] {
			for _, part := range append([]string{parts[k]}, parts[3:]...) {
				tests = append(tests, p.CodeOf(item)+" < "+old+part)
			}
		}
		return tests
	}
	compare := func(e *syntax.Expression, old string) {
		tests = append(tests, p.CodeOf(e.Span)+" < "+old)
		if p.Named[e.From] != nil && (!p.IsNumeric(e) || !p.Language.IsTyped()) {
			for _, part := range parts {
				tests = append(tests, p.CodeOf(e.Span)+part+" < "+old+part)
			}
		}
	}
	compare(value, old)
	for i := at.In.From; i < at.To; i++ { // an index is kept, and what it picks has the key
		for _, e := range p.ExpressionsAt(i) {
			key := p.Substituted(e.Span, map[string]string{p.Words(fresh): old})
			if key != p.CodeOf(e.Span) && e.Binding == syntax.Suffix && p.Named[i] != nil && !e.HasSuffix() {
				compare(e, key)
			}
		}
	}
	return tests
}
