package fix

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that put one token for another.

// A confusion is some words of which each is taken for the others.
type confusion struct {
	words string
	cost  float64
}

var confusions = []confusion{
	{"< <=", 2}, {"> >=", 2}, {"< >", 3.5}, {"<= >=", 3.5}, {"< >=", 5}, {"> <=", 5},
	{"== !=", 4}, {"=== !==", 4}, {"== <= >=", 4.5}, {"=== <= >=", 4.5}, {"!= < >", 5.5}, {"== < >", 6},
	{"+ -", 3.5}, {"++ --", 4}, {"+= -=", 4.5}, {"/ %", 5}, {"// %", 5}, {"* +", 6},
	{"&& ||", 3}, {"and or", 3}, {"true false", 4}, {"True False", 4},
	{".. until", 2}, {".. ..<", 2.1}, {".. ..=", 2},
	{"min max", 3}, {"minOf maxOf", 3}, {"any all", 3}, {"less greater", 3}, {"MAX_VALUE MIN_VALUE", 3}, {"INT_MAX INT_MIN", 3},
	{"pop popleft", 2.5}, {"pop shift", 2.5}, {"append appendleft", 4}, {"poll pollLast", 3}, {"pollFirst pollLast", 3}, {"poll pop peek", 4},
	{"removeFirst removeLast", 3}, {"add push addFirst", 5}, {"offer push", 5}, {"front back", 3}, {"pop_front pop_back", 3}, {"push_front push_back", 4},
	{"remove discard", 3}, {"list set", 5}, {"combinations permutations", 7},
}

// swap offers a word in place of a token. Programs repeat themselves, so the
// word is likelier where it makes a phrase that the program has elsewhere, and
// less so where the old one does.
func (p *program) swap(offer offer, cost float64, i int, word string) {
	const newPhrase, oldPhrase = 0.6, 0.3
	for first := i - 2; first <= i; first++ {
		phrase := []string{p.Text(first), p.Text(first + 1), p.Text(first + 2)}
		if p.phrases[strings.Join(phrase, "")] > 1 {
			cost += oldPhrase
		}
		if phrase[i-first] = word; p.phrases[strings.Join(phrase, "")] > 0 {
			cost -= newPhrase
		}
	}
	e := p.replace(token(i), word)
	if word == "until" || word[0] == '-' && p.Is(i-1, "-") {
		e.With = " " + word + " "
	}
	offer(cost, e)
}

func (p *program) otherWord(offer offer) {
	for i, t := range p.Tokens {
		if p.owner[i] == nil || p.InType(i) || p.named[i] != nil || p.Is(i, "* + -") && p.IsKind(i-1, syntax.Symbol) && !p.Is(i-1, ") ]") {
			continue
		}
		// A counting loop that points the wrong way would not have got through the samples.
		counts := p.Is(p.owner[i].From, "for") && p.Is(i, "< <= > >= ++ --") && p.Language != syntax.Python
		for _, c := range confusions {
			if !p.Is(i, c.words) {
				continue
			}
			for word := range strings.FieldsSeq(c.words) {
				orders := word[0] == '<' || word[0] == '>'
				if word != t.Text && !(counts && word[0] != t.Text[0]) && !(orders && p.Is(i+1, "true false True False null None")) {
					p.swap(offer, c.cost, i, word)
				}
			}
		}
		switch s := p.owner[i]; {
		case t.Text == "+=" || t.Text == "/" && p.Language == syntax.Python:
			p.swap(offer, 4, i, map[string]string{"+=": "=", "/": "//"}[t.Text])
		case t.Text == "==" && len(s.Blocks) == 0 && p.Find(s.From, s.To, "== = return") == i:
			p.swap(offer, 1, i, "=")
		case t.Text == "=" && p.Is(s.From, "if while") && p.Language != syntax.Python:
			p.swap(offer, 1, i, "==")
		case t.Text == "=" && len(s.Blocks) == 0 && !p.Declares(s) && p.named[s.From] != nil && p.named[s.From].isNumber() && i == s.From+1:
			p.swap(offer, 5, i, "+=")
		}
	}
}

// number returns the value of a token that is a whole number.
func (p *program) number(i int) (int, bool) {
	n, err := strconv.Atoi(p.Text(i))
	return n, err == nil && p.owner[i] != nil
}

// isRoom reports whether a token is the size of a new array.
func (p *program) isRoom(i int) bool {
	for i--; p.Is(i, "[") && p.Is(i-1, "]"); {
		for i--; i > 0 && !p.Is(i, "["); {
			i--
		}
	}
	return p.Is(i, "[") && (p.Is(i-2, "new") || p.isDeclared(i-1) || p.owner[i] != nil && p.owner[i].In.Role == syntax.Members)
}

func (p *program) otherNumber(offer offer) {
	steps := p.stepLists()
	for i := range p.Tokens {
		n, ok := p.number(i)
		if !ok || p.isRoom(i) || p.Is(i-1, "return") && p.Is(i+1, ";") && p.owner[i].To+1 >= len(p.Tokens) ||
			slices.ContainsFunc(steps, func(list []span) bool { return joined(list).Holds(token(i)) }) {
			continue
		}
		s := p.owner[i]
		if s.In.Role == syntax.Members && (n == 0 || n > 9) { // a global's first value, or a bound for moreRoom
			continue
		}
		if p.Is(i-1, "-") && !p.JoinsTerms(i-1) {
			for _, other := range []int{1 - n, -1 - n, n} {
				offer(4, p.replace(between(i-1, i+1), strconv.Itoa(other)))
			}
			continue
		}
		const small = 20 // a larger number is a bound to spare, and one more or less changes nothing
		for _, other := range []int{n - 1, n + 1, n - 2, n + 2, -n} {
			switch {
			case n > small || other == n || other <= 0 && p.JoinsTerms(i-1):
			case other < 0 || other < n-1 || other > n+1:
				if other >= -1 && (p.Is(i-1, "[") || other < 0 || n > 0) {
					p.swap(offer, 5.5, i, strconv.Itoa(other))
				}
			default:
				p.swap(offer, 3.5, i, strconv.Itoa(other))
			}
		}
		if n == 0 && p.Is(i-1, "=") && !isLoop(s) { // a least value that starts too low
			p.swap(offer, 7, i, "999")
		}
		for _, v := range p.visible(s) {
			switch {
			case !v.isNumber() || s.In.Role == syntax.Members:
			case p.isSize(v) && n >= judge.MinSide: // a number from a sample
				p.swap(offer, 4.5, i, v.name)
			case !p.JoinsTerms(i - 1):
				p.swap(offer, 9, i, v.name)
			}
		}
	}
}

// moreRoom enlarges arrays and bounds that the failing board may have outgrown.
func (p *program) moreRoom(f Failure, offer offer) {
	const side = judge.MaxSide
	const mostCells = 1e6 // more might overflow a stack that other candidates share
	// A side, one with margins, the cells, the placements, and plenty.
	ladder := []int{side, side + 5, side * side, 500, 100000}
	columns := f.Boards[0].Columns()
	needed := 2 + max(f.Boards[0].Rows()*columns, columns*(columns-1)*(columns-2)/6)
	enlarge := func(n, dimensions int, cost float64, edit func(with string) source.Edit) {
		rung, _ := slices.BinarySearch(ladder, n+1)
		if len(f.Lines) == 0 && (n > needed || n < 5) {
			cost += 4
		}
		for i, size := range ladder[rung:min(rung+2, len(ladder))] {
			if math.Pow(float64(size), float64(dimensions)) <= mostCells {
				offer(cost+float64(2*i), edit(strconv.Itoa(size)))
			}
		}
	}
	for i, t := range p.Tokens {
		if words := strings.Fields(t.Text); t.Kind == syntax.Directive && len(words) >= 3 && words[0] == "#define" {
			if n, err := strconv.Atoi(words[2]); err == nil {
				at := t.Offset + strings.LastIndex(t.Text, words[2])
				enlarge(n, 1, 3.5, func(with string) source.Edit { return source.Edit{From: at, To: at + len(words[2]), With: with} })
			}
		}
		n, ok := p.number(i)
		if !ok || n < judge.MinSide {
			continue
		}
		cost := 5.0
		if p.isRoom(i) && n > needed && n != side {
			cost = 7
		} else if p.isRoom(i) && n > 4 {
			cost = 3
		}
		dimensions := p.count(p.head(p.owner[i]), "[") / max(1, len(p.Split(p.head(p.owner[i]), ", =")))
		enlarge(n, dimensions, cost, func(with string) source.Edit {
			return p.everyOne(between(p.owner[i].From, max(i+1, p.head(p.owner[i]).To)), t.Text, with)
		})
		enlarge(n, max(dimensions, 2), cost+3, func(with string) source.Edit { return p.everyOne(between(0, len(p.Tokens)), t.Text, with) })
	}
}

// everyOne replaces each token of a span that has a text, which some must have.
func (p *program) everyOne(s span, text, with string) source.Edit {
	var edits []source.Edit
	for i := s.From; i < s.To; i++ {
		if p.Text(i) == text {
			edits = append(edits, p.replace(token(i), with))
		}
	}
	return p.merge(edits...)
}

func (p *program) otherName(offer offer) {
	for i, v := range p.named {
		if v == nil || p.isDeclared(i) || p.Defined(p.owner[i]) != "" || p.owner[i].In.Role == syntax.Members {
			continue
		}
		s, others, written := p.owner[i], p.fields, p.inSignature(i) || p.Is(i+1, syntax.Assignments+" ++ --")
		if !v.field {
			others = p.usable(s)
		}
		for _, other := range others {
			cost := 8.0
			switch {
			case !alike(v, other), written && p.isSize(other):
				continue
			case p.isSize(v) && p.isSize(other):
				cost = 3
			case p.partners[[2]*variable{v, other}]:
				cost = 4.5
			case !v.isScalar():
				cost = 5.5
			case written && isLoop(s), p.isCounter(v) && isLoop(s) && p.Is(i-1, ";"):
				continue
			}
			if written && v.isScalar() {
				cost += 1.5
			}
			p.swap(offer, cost, i, other.name)
		}
		if v.isNumber() && !v.field && p.isNumeric(token(i)) && (p.isSize(v) || p.Is(i-1, "=")) {
			for _, number := range []string{"0", "1", "3"} {
				p.swap(offer, 8, i, number)
			}
		}
	}
}

// exchangedNames swaps two partners throughout a statement, or puts one for the
// other throughout.
func (p *program) exchangedNames(offer offer) {
	for _, s := range p.statements {
		head := p.head(s)
		var done []*variable
		for _, a := range p.named[head.From:head.To] {
			if a == nil || slices.Contains(done, a) || s.In.Role == syntax.Members {
				continue
			}
			done = append(done, a)
			for _, b := range slices.Concat(p.usable(s), p.fields) {
				if !p.partners[[2]*variable{a, b}] || !alike(a, b) || a.field != b.field {
					continue
				}
				rename := func(from, to *variable) (edits []source.Edit) {
					for _, i := range from.uses {
						if head.Holds(token(i)) {
							edits = append(edits, p.replace(token(i), to.name))
						}
					}
					return edits
				}
				if there, back := rename(a, b), rename(b, a); len(back) > 0 {
					offer(5.5, p.merge(append(there, back...)...))
				} else if len(there) > 1 && !isLoop(s) {
					offer(6, p.merge(there...))
				}
			}
		}
	}
}
