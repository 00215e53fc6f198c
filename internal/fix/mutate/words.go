package mutate

import (
	"fmt"
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that put some code in place of other code.

// macroTokens returns the tokens of what a macro stands for, with their offsets in the source.
func (p *program) macroTokens(macro syntax.Token) []syntax.Token {
	from, _ := syntax.MacroValue(macro)
	tokens := syntax.Tokens(p.Code[from:macro.End()], p.Language)
	for i := range tokens {
		tokens[i].Offset += from
	}
	return tokens
}

func (p *program) otherWords(offer offer) {
	inMacro := make([][]syntax.Token, len(p.Tokens))
	for i, t := range p.Tokens {
		inMacro[i] = p.macroTokens(t)
	}
	for _, words := range p.confusions {
		for word := range strings.FieldsSeq(words) {
			for i, s := range p.Owner {
				if s != nil && p.Is(i, words) && p.mayBe(i, word) {
					offer(fmt.Sprint(words, s.IsLoop()), p.Swap(token(i), word))
				}
				for _, t := range inMacro[i] {
					if t.Text != word && syntax.Among(t.Text, words) {
						offer("a macro: "+words, source.Edit{From: t.Offset, To: t.End(), With: word})
					}
				}
			}
		}
	}
	for i, s := range p.Owner {
		if s != nil && p.Is(i, "==") && len(s.Blocks) == 0 && p.Find(s.From, s.To, "== return "+syntax.Assignments) == i {
			offer("a test that nothing uses", p.Replace(token(i), "="))
		}
		if s != nil && s.From == i && p.Is(i, "if") && s.Index() > 0 && p.lacksElse(s.In.Statements[s.Index()-1]) {
			offer("else", p.addElse(i))
		}
	}
}

// addElse joins the if at a token to the one before it. The edit touches both, since they become one statement.
func (p *program) addElse(i int) source.Edit {
	ends := between(i-1, i+1)
	if p.Language == syntax.Go { // where no line begins with else
		return p.Replace(ends, "} else if")
	}
	return p.Replace(ends, strings.TrimSuffix(p.CodeOf(ends), "if")+p.spell("else if"))
}

func (p *program) lacksElse(s *syntax.Statement) bool {
	return p.Is(s.From, "if") && len(s.Blocks) > 0 && p.Has(s.Blocks[len(s.Blocks)-1].Header(), "if elif")
}

// mayBe reports whether another word could stand for a token.
func (p *program) mayBe(i int, word string) bool {
	if word == p.Text(i) || p.InType(i) || p.Named[i] != nil || p.Is(i, "* + -") && p.BindingOf(i) == syntax.Prefix {
		return false
	}
	// A counting loop that points the wrong way would not have got through the samples.
	counts := p.Is(p.Owner[i].From, "for") && p.Is(i, "< <= > >= ++ --") && p.Language != syntax.Python
	ordersTruth := strings.ContainsAny(word, "<>") && p.Is(i+1, "true false True False null None")
	return !(counts && word[0] != p.Text(i)[0]) && !ordersTruth
}

// otherNames puts one variable for another.
func (p *program) otherNames(offer offer) {
	for i, v := range p.Named {
		s := p.Owner[i]
		if v == nil || v.IsField || p.GetsType(i) || !p.isAction(s) {
			continue
		}
		written := !p.IsRead(token(i))
		for _, other := range p.Usable(s) {
			way := "any other"
			switch {
			case !v.IsLike(other), written && (p.isSize(other) || s.IsLoop()):
				continue
			case p.Text(i-2) == other.Name && p.BindingOf(i-1) < syntax.Product:
				continue // as in min(n, n)
			case p.Text(i+2) == other.Name && p.BindingOf(i+1) < syntax.Product:
				continue
			case p.isSize(v) && p.isSize(other) && !plays(v, p.Roles.Range) && !plays(other, p.Roles.Range):
				way = "N and M"
				if j := slices.Index(p.Named[i:max(i, p.HeadOf(s).To)], other); j > 0 {
					offer("exchanged", p.Exchange(token(i), token(i+j)))
				}
			case p.isSize(v) && p.isSize(other):
				way = "D and a side"
			case !v.IsScalar():
				way = "another collection"
			case p.IsNeverRead(other):
				way = "a forgotten one"
			case slices.Contains(p.Named[s.In.Head:s.In.To], other) && !p.isSize(v) && !p.isSize(other):
				way = "one of its block"
			}
			offer(way, p.Swap(token(i), other.Name))
		}
	}
}

func (p *program) otherExpressions(offer offer) { p.applyRules(offer, p.replacing) }
func (p *program) forgottenNumbers(offer offer) { p.applyRules(offer, forgottenRules) }
func (p *program) copies(offer offer)           { p.applyRules(offer, p.copying) }

// applyRules puts the result of each in place of its pattern.
func (p *program) applyRules(offer offer, rules []rule) {
	for _, r := range rules {
		for _, m := range p.matches(r.pattern) {
			s := p.Owner[m.From]
			if m.holes[r.pattern] == m.span && (p.ExpressionOf(m.span).HasSuffix() || !p.IsRead(m.span)) {
				continue // a pattern of one hole is for a whole value
			}
			// What goes on from an operand must stay: a call keeps its bracket, and a difference its minus.
			goesOn := p.BindingOf(m.From) == syntax.Suffix || p.BindingOf(m.From) == syntax.Sum
			for _, code := range p.fill(r.result, m, s, p.Usable(s)) {
				if !goesOn || code[0] == p.Text(m.From)[0] {
					offer(r.name(), p.Swap(m.span, code))
				}
			}
		}
	}
}
