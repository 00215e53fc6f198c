package fix

import (
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// This file has the kinds of edit that change a number's expression.

func (p *program) offByOne(offer offer) {
	for _, terms := range p.Sums {
		sum, last := joined(terms), terms[len(terms)-1]
		if _, literal := p.number(last.To - 1); !p.isNumeric(terms[0]) || literal && last.To-last.From <= 2 && !p.Is(last.From, "* /") || p.Is(sum.To, syntax.Assignments) {
			continue
		}
		cost := 5.5
		switch {
		case slices.Contains(p.elements, sum):
			cost = 8
		case isLoop(p.owner[sum.From]) && p.Is(sum.To, "< <= > >="), p.isRoom(sum.From) && !p.Is(sum.To+1, "= ; ["):
			continue // the bound on the other side gets the edit
		case len(terms) > 1 || isLoop(p.owner[sum.From]) || slices.ContainsFunc(p.mentioned(sum), p.isSize):
			cost = 4
		}
		for _, sign := range []string{"+", "-"} {
			offer(cost, p.replace(sum, p.text(sum)+p.spaced(sum.From, sign)+"1"))
		}
	}
}

// otherTerms drops a term, adds one, turns a difference round, and adds or drops abs.
func (p *program) otherTerms(offer offer) {
	for _, terms := range p.Sums {
		sum := joined(terms)
		if p.Is(sum.From, "-") && p.named[min(sum.From+1, sum.To-1)] != nil {
			offer(3.5, p.replace(sum, p.text(between(sum.From+1, sum.To))))
		}
		if !p.isNumeric(terms[0]) {
			continue
		}
		inAbs := p.Is(sum.From-2, "abs")
		for i, term := range terms[1:] {
			before, cost := terms[i], 6.5
			if p.text(term) == "1" {
				cost = 3
			}
			if len(terms) == 2 && before.To-before.From == 1 && p.Is(sum.From-1, "(") && p.IsKind(sum.From-2, syntax.Symbol) && p.Is(sum.To, ")") && !p.InType(sum.From-2) {
				offer(cost, p.replace(between(sum.From-1, sum.To+1), p.text(before))) // with its needless parentheses
			} else {
				offer(cost, p.replace(between(before.From, term.To), p.text(before)))
			}
			if pair := (between(before.From, term.To)); p.Is(term.From-1, "-") && !inAbs && !p.IsKind(term.From, syntax.Number) {
				offer(4, p.exchange(before, term))
				offer(4, p.replace(pair, p.abs+"("+p.text(pair)+")"))
			}
		}
		if len(terms) == 1 && p.Is(sum.From, "(") && p.Skip(sum.From) == sum.To {
			offer(3.9, p.replace(sum, p.abs+p.text(sum)))
		}
		if s := p.owner[sum.From]; len(terms) == 1 && (p.Is(sum.To, ",") || p.Is(sum.From-1, ",")) && p.Has(whole(s), "key heappush push make_pair append") {
			offer(6.5, p.replace(sum, "-"+p.text(sum)))
		}
		if p.Is(sum.From-1, "=") && (len(terms) > 1 || p.Has(sum, "abs")) || len(terms) == 1 && slices.ContainsFunc(p.mentioned(sum), p.isSize) {
			for _, v := range p.visible(p.owner[sum.From]) {
				if v.isNumber() && v.changes {
					offer(9, p.replace(sum, p.text(sum)+p.spaced(sum.From, "-")+v.name))
				}
			}
		}
	}
	for _, terms := range p.Sums {
		for _, term := range terms {
			if open := p.Find(term.From, term.To, "("); p.Is(open-1, "abs") && open < term.To {
				offer(7, p.replace(term, p.text(between(open, term.To))))
			}
		}
	}
	// A best value that is overwritten, when it should be compared.
	for _, s := range p.statements {
		if v := p.named[s.From]; v != nil && v.isNumber() && p.Is(s.From+1, "=") && len(s.Blocks) == 0 && s.In != p.Top && !p.Has(whole(s), "max ,") {
			value := between(s.From+2, p.head(s).To)
			if last := p.owner[v.uses[len(v.uses)-1]]; value.From < value.To && len(p.mentioned(value)) > 0 && p.Has(whole(last), printers+" return append write") {
				offer(5, p.replace(value, strings.Replace(strings.TrimPrefix(p.abs, "i32::"), "abs", "max", 1)+"("+v.name+", "+p.text(value)+")"))
			}
		}
	}
}

// indexForElement writes a[i] for i, or i for a[i].
func (p *program) indexForElement(offer offer) {
	for _, e := range p.elements {
		if p.named[e.From].depth == 1 && e.To-e.From == 4 && p.isNumeric(e) {
			offer(6, p.replace(e, p.Text(e.From+2)))
		}
	}
	for i, v := range p.named {
		if v == nil || v.field || !v.isNumber() || !p.isNumeric(token(i)) || isLoop(p.owner[i]) || p.isSize(v) || !p.isCounter(v) && !p.isDeclared(v.uses[0]) {
			continue
		}
		for _, array := range p.visible(p.owner[i]) {
			cost := 7.0
			if p.isCounter(v) {
				cost = 5.5
			}
			if array.depth == 1 && array.base != "bool" && p.named[max(i-2, 0)] != array {
				offer(cost, p.replace(token(i), array.name+"["+v.name+"]"))
			} else if array.hasMember("get") && p.Language == syntax.Java && !p.Is(i-2, "get") {
				offer(cost+1, p.replace(token(i), array.name+".get("+v.name+")"))
			}
		}
	}
}
