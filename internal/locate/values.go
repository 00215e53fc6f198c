package locate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/syntax"
)

// This file spells what a log holds in the program's own terms.

// was says how a test came out: "`dis < best` was 2 < 2, which is false".
func (p *program) was(o instrument.Outcome) i18n.Message {
	test, outcome := p.tests[o.Site], i18n.M("false")
	if o.IsTrue {
		outcome = i18n.M("true")
	}
	if test.Statement == nil { // the copy has a test that the source has not
		return i18n.M("a test was {0}", outcome)
	}
	var words []string
	for i, side := range test.Sides {
		if i > 0 {
			words = append(words, p.Text(side.From-1))
		}
		switch {
		case o.Known[i]:
			words = append(words, strconv.Itoa(o.Sides[i]))
		case !instrument.HasName(p.Tree, side):
			words = append(words, strings.Trim(p.quote(side), "`"))
		default:
			return i18n.M("{0} was {1}", p.quote(test.Span), outcome)
		}
	}
	if words == nil {
		return i18n.M("{0} was {1}", p.quote(test.Span), outcome)
	}
	return i18n.M("{0} was {1}, which is {2}", p.quote(test.Span), strings.Join(words, " "), outcome)
}

// numbers returns the variables in some code that are numbers before a step.
func (p *program) numbers(log *instrument.Log, code syntax.Span, line, step int) (all []*instrument.History) {
	for _, name := range p.names(code) {
		if h := p.history(log, name, line); h.At(step - 1).IsNumber {
			all = append(all, h)
		}
	}
	return all
}

// stopAt says how to get to the n-th test of a log in a debugger. It takes those numbers of
// the line, and of the headers around it, which rule out the most earlier visits.
func (p *program) stopAt(log *instrument.Log, n int) (m i18n.Message) {
	const most = 3
	o := log.Outcomes[n]
	test, line, step := p.tests[o.Site], o.Site.Line(), int(o.Step)
	if test.Statement == nil || test.OfLoop {
		return m
	}
	numbers := p.numbers(log, p.tokensOn[line], line, step)
	for b := test.Statement.In; b.Of != nil && b.Role != syntax.Members; b = b.Of.In {
		numbers = append(numbers, p.numbers(log, b.Header(), line, step)...)
	}
	var visits []int
	for _, earlier := range log.Outcomes[:n+1] {
		if earlier.Site == o.Site.First() {
			visits = append(visits, int(earlier.Step))
		}
	}
	alike := func(h *instrument.History) []int {
		return slices.DeleteFunc(slices.Clone(visits), func(visit int) bool { return h.At(visit-1) != h.At(step-1) })
	}
	var conditions []string
	for len(conditions) < most && len(numbers) > 0 {
		h := slices.MinFunc(numbers, func(a, b *instrument.History) int { return len(alike(a)) - len(alike(b)) })
		if len(alike(h)) == len(visits) {
			break
		}
		visits, conditions = alike(h), append(conditions, fmt.Sprintf("%s == %d", h.Name, h.At(step-1).Number))
	}
	and := " && "
	if p.Language == syntax.Python {
		and = " and "
	}
	switch condition := "`" + strings.Join(conditions, and) + "`"; {
	case len(visits) == 0:
		return m
	case conditions == nil:
		return i18n.M("In a debugger, stop at line {0}: it is stop number {1}.", line, len(visits))
	case len(visits) == 1:
		return i18n.M("In a debugger, stop at line {0} when {1}.", line, condition)
	default:
		return i18n.M("In a debugger, stop at line {0} when {1}: it is stop number {2}.", line, condition, len(visits))
	}
}
