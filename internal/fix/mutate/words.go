package mutate

import (
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that put some code in place of other code.

// swap offers some code in place of a span. Programs repeat themselves, so a change of one
// token is likelier where it makes a phrase that the program has elsewhere, and less so
// where the old one does. Nor does a loop over all rows or columns often need another bound.
func (p *program) swap(offer offer, cost float64, s span, code string) {
	const newPhrase, oldPhrase, plainCount = 0.6, 0.3, 2.5
	fresh := syntax.Tokens(code, p.Language)
	var changed []int
	for i, t := range fresh {
		if t.Text != p.Text(s.From+i) {
			changed = append(changed, i)
		}
	}
	for first := -2; first <= 0 && len(changed) == 1 && len(fresh) == s.To-s.From; first++ {
		i := s.From + changed[0] + first
		phrase := [3]string{p.Text(i), p.Text(i + 1), p.Text(i + 2)}
		if p.phrases[phrase] > 1 {
			cost += oldPhrase
		}
		if phrase[-first] = fresh[changed[0]].Text; p.phrases[phrase] > 0 {
			cost -= newPhrase
		}
	}
	if p.isPlainCount(p.owner[s.From]) && (len(changed) != 1 || p.named[s.From+changed[0]] == nil) && s.To-s.From < 4 {
		cost += plainCount
	}
	if code == "until" || strings.HasPrefix(code, "-") && p.Is(s.From-1, "-") {
		code = " " + code + " "
	}
	offer(cost, p.replace(s, code))
}

// isPlainCount reports whether a statement is a loop from 0 up to N or M.
func (p *program) isPlainCount(s *syntax.Statement) bool {
	return isLoop(s) && slices.ContainsFunc(slices.Concat(p.matches("= 0; $x < $size;"), p.matches("in range($size)")), func(m match) bool {
		return p.head(s).Holds(m.span) && !p.hasRole(m.span, p.Roles.Range)
	})
}

func (p *program) otherWords(offer offer) {
	all := slices.Concat(confusions, p.confusions)
	for i := range all {
		all[i].words = p.spell(all[i].words)
	}
	for i, s := range p.owner {
		if s == nil || p.InType(i) || p.named[i] != nil || p.Is(i, "* + -") && p.BindingOf(i) == syntax.Prefix {
			continue
		}
		// A counting loop that points the wrong way would not have got through the samples.
		counts := p.Is(s.From, "for") && p.Is(i, "< <= > >= ++ --") && p.Language != syntax.Python
		for _, c := range all {
			for word := range strings.FieldsSeq(c.words) {
				ordersTruth := strings.ContainsAny(word, "<>") && p.Is(i+1, "true false True False null None")
				if p.Is(i, c.words) && word != p.Text(i) && !(counts && word[0] != p.Text(i)[0]) && !ordersTruth {
					p.swap(offer, c.cost, token(i), word)
				}
			}
		}
		if p.Is(i, "==") && len(s.Blocks) == 0 && p.Find(s.From, s.To, "== return "+syntax.Assignments) == i { // a test that nothing uses
			offer(1, p.replace(token(i), "="))
		}
	}
}

// otherNames puts one variable for another, in one place or throughout a statement.
func (p *program) otherNames(offer offer) {
	for i, v := range p.named {
		s := p.owner[i]
		if v == nil || v.field || p.isDeclared(i) || !p.isAction(s) {
			continue
		}
		written := !p.isRead(token(i))
		for _, other := range p.usable(s) {
			cost := 8.0
			switch {
			case !alike(v, other), written && (p.isSize(other) || isLoop(s)):
				continue
			case p.Text(i-2) == other.name && p.BindingOf(i-1) < syntax.Product, p.Text(i+2) == other.name && p.BindingOf(i+1) < syntax.Product:
				continue // as in min(n, n)
			case p.isSize(v) && p.isSize(other):
				if cost = 3; plays(v, p.Roles.Range) != plays(other, p.Roles.Range) {
					cost = 5.5 - p.suggest("range-from")
				}
			case p.partners[[2]*variable{v, other}] || v.depth > 1:
				cost = 4.5
			case !v.isScalar():
				cost = 5.5
			}
			if written && v.isScalar() {
				cost += 1.5
			} else if !written && p.isNeverRead(other) {
				cost -= neverRead
			}
			p.swap(offer, cost, token(i), other.name)
			if cost < 5 && !isLoop(s) {
				p.exchangeNames(offer, cost, p.head(s), v, other)
			}
		}
	}
}

// exchangeNames swaps two variables throughout a span, or puts one for the other throughout.
func (p *program) exchangeNames(offer offer, cost float64, s span, a, b *variable) {
	var edits []source.Edit
	for i := s.From; i < s.To; i++ {
		if other := map[*variable]*variable{a: b, b: a}[p.named[i]]; other != nil {
			edits = append(edits, p.replace(token(i), other.name))
		}
	}
	if len(edits) > 1 {
		offer(cost+1, p.merge(edits...))
	}
}

// rewrites applies the rules that put a result in place of a pattern.
func (p *program) rewrites(offer offer) {
	rules := slices.Concat(rewriteRules, p.rewriting)
	if p.ownRules != nil {
		rules = append(rules, p.ownRules(p)...)
	}
	for _, r := range rules {
		for _, m := range p.matches(r.pattern) {
			s := p.owner[m.From]
			if _, right := p.Beside(m.span); m.holes[r.pattern] == m.span && (right == syntax.Suffix || !p.isRead(m.span)) {
				continue // a pattern of one hole is for a whole value
			}
			for _, f := range p.fill(r.result, m, s, p.usable(s)) {
				p.swap(offer, r.cost+f.cost-p.suggest(r.signs), m.span, f.text)
			}
		}
	}
}
