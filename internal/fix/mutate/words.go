package mutate

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"castledefense/game"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that put some code in place of other code.

// swap puts some code in place of a span, and keeps it apart from what stands before.
func (p *program) swap(s span, code string) source.Edit {
	if code == "until" || strings.HasPrefix(code, "-") && p.Is(s.From-1, "-") {
		code = " " + code + " "
	}
	return p.replace(s, code)
}

func (p *program) otherWords(offer offer) {
	for _, words := range p.confusions {
		for word := range strings.FieldsSeq(words) {
			for i, s := range p.owner {
				if s != nil && p.Is(i, words) && p.mayBe(i, word) {
					offer(fmt.Sprint(words, isLoop(s)), p.swap(token(i), word))
				}
				from, _ := syntax.MacroValue(p.Tokens[i])
				for _, t := range syntax.Tokens(p.Code[from:p.Tokens[i].End()], p.Language) {
					if t.Text != word && syntax.Among(t.Text, words) {
						offer("a macro: "+words, source.Edit{From: from + t.Offset, To: from + t.End(), With: word})
					}
				}
			}
		}
	}
	for i, s := range p.owner {
		if s != nil && p.Is(i, "==") && len(s.Blocks) == 0 && p.Find(s.From, s.To, "== return "+syntax.Assignments) == i {
			offer("a test that nothing uses", p.replace(token(i), "="))
		}
	}
}

// mayBe reports whether another word could stand for a token.
func (p *program) mayBe(i int, word string) bool {
	if word == p.Text(i) || p.InType(i) || p.named[i] != nil || p.Is(i, "* + -") && p.BindingOf(i) == syntax.Prefix {
		return false
	}
	// A counting loop that points the wrong way would not have got through the samples.
	counts := p.Is(p.owner[i].From, "for") && p.Is(i, "< <= > >= ++ --") && p.Language != syntax.Python
	ordersTruth := strings.ContainsAny(word, "<>") && p.Is(i+1, "true false True False null None")
	return !(counts && word[0] != p.Text(i)[0]) && !ordersTruth
}

// otherNames puts one variable for another.
func (p *program) otherNames(offer offer) {
	for i, v := range p.named {
		s := p.owner[i]
		if v == nil || v.field || p.isDeclared(i) || !p.isAction(s) {
			continue
		}
		written := !p.isRead(token(i))
		for _, other := range p.usable(s) {
			way := "any other"
			switch {
			case !alike(v, other), written && (p.isSize(other) || isLoop(s)):
				continue
			case p.Text(i-2) == other.name && p.BindingOf(i-1) < syntax.Product:
				continue // as in min(n, n)
			case p.Text(i+2) == other.name && p.BindingOf(i+1) < syntax.Product:
				continue
			case p.isSize(v) && p.isSize(other) && !plays(v, p.Roles.Range) && !plays(other, p.Roles.Range):
				way = "N and M"
				if j := slices.Index(p.named[i:max(i, p.head(s).To)], other); j > 0 {
					offer("exchanged", p.exchange(token(i), token(i+j)))
				}
			case p.isSize(v) && p.isSize(other):
				way = "D and a side"
			case !v.isScalar():
				way = "another collection"
			case p.isNeverRead(other):
				way = "a forgotten one"
			case slices.Contains(p.named[s.In.Head:s.In.To], other) && !p.isSize(v) && !p.isSize(other):
				way = "one of its block"
			}
			offer(way, p.swap(token(i), other.name))
		}
	}
}

func (p *program) otherExpressions(offer offer) { p.applyRules(offer, p.replacing) }
func (p *program) copies(offer offer)           { p.applyRules(offer, p.copying) }

// applyRules puts the result of each in place of its pattern.
func (p *program) applyRules(offer offer, rules []rule) {
	for _, r := range rules {
		for _, m := range p.matches(r.pattern) {
			s := p.owner[m.From]
			if _, right := p.Beside(m.span); m.holes[r.pattern] == m.span && (right == syntax.Suffix || !p.isRead(m.span)) {
				continue // a pattern of one hole is for a whole value
			}
			for _, code := range p.fill(r.result, m, s, p.usable(s)) {
				offer(r.name(), p.swap(m.span, code))
			}
		}
	}
}

// isRoom reports whether a token is the size of a new array.
func (p *program) isRoom(i int) bool {
	for i--; p.Is(i, "[") && p.Is(i-1, "]"); {
		for i--; i > 0 && !p.Is(i, "["); {
			i--
		}
	}
	isMember := i >= 0 && p.owner[i] != nil && p.owner[i].In.Role == syntax.Members
	return p.Is(i, "[") && p.IsKind(i+1, syntax.Number) && (p.Is(i-2, "new") || p.isDeclared(i-1) || isMember)
}

// moreRoom enlarges the numbers that the failing board may have outgrown.
func (p *program) moreRoom(offer offer) {
	const side = judge.MaxSide
	const mostCells = 1e6 // more might overflow a stack that other candidates share
	// A side, one with margins, the cells, the placements, plenty, and the sizes of the program's arrays.
	ladder := []int{side, side + 5, side * side, 500, 100000}
	for i := range p.Tokens {
		if n, ok := p.number(i); ok && n > side && p.isRoom(i) && !slices.Contains(ladder, n) {
			ladder = append(ladder, n)
		}
	}
	slices.Sort(ladder)
	columns := p.Board.Columns()
	needed := 2 + max(p.Board.Rows()*columns, columns*(columns-1)*(columns-2)/6)
	enlarge := func(way, number string, dimensions int, edit func(with string) source.Edit) {
		n, err := strconv.Atoi(number)
		if err != nil || n <= game.DefaultArchers || (n > needed || n < 5) && !p.Crashes {
			return
		}
		rung, _ := slices.BinarySearch(ladder, n+1)
		for _, size := range ladder[rung:min(rung+2, len(ladder))] {
			if math.Pow(float64(size), float64(dimensions)) <= mostCells {
				offer(way, edit(strconv.Itoa(size)))
			}
		}
	}
	for i, t := range p.Tokens {
		if words := strings.Fields(t.Text); t.Kind == syntax.Directive && len(words) >= 3 && words[0] == "#define" {
			at := t.Offset + strings.LastIndex(t.Text, words[2])
			enlarge("an array", words[2], 1, func(with string) source.Edit {
				return source.Edit{From: at, To: at + len(words[2]), With: with}
			})
		}
		if t.Kind != syntax.Number || p.owner[i] == nil || isLoop(p.owner[i]) { // which should count to N or M
			continue
		}
		way, head := "a bound", p.head(p.owner[i])
		if p.isRoom(i) {
			way = "an array"
		}
		dimensions := p.count(head, "[") / max(1, len(p.Split(head, ", =")))
		enlarge(way, t.Text, dimensions, p.everywhereIn(between(head.From, max(i+1, head.To)), t.Text))
		enlarge("throughout", t.Text, max(dimensions, 2), p.everywhereIn(p.all(), t.Text))
	}
}

// everywhereIn returns what puts some code for a word throughout a span.
func (p *program) everywhereIn(s span, word string) func(with string) source.Edit {
	return func(with string) source.Edit {
		var edits []source.Edit
		for at := s.From; at < s.To; at++ {
			if p.Text(at) == word {
				edits = append(edits, p.replace(token(at), with))
			}
		}
		return p.merge(edits...)
	}
}
