package mutate

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"castledefense/internal/syntax"
)

// A pattern is code with holes, spelled as in C; a dialect respells && or abs. The
// name of a hole says what it stands for (holes.go), and a digit tells two of a name
// apart. So "$grid[$a][$b] = $grid2[$a][$b]" is a cell copied to another board.
//
// A result is written with the same holes. One that the pattern lacks stands for each
// variable in turn that suits it, and @row for a name that the program does not have.

// A match is where a pattern fits, and what its holes then hold.
type match struct {
	span
	holes map[string]span
}

var hole = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([$@][a-zA-Z]+\d?)( [-+] 1\b)?`) })

func classOf(hole string) string { return strings.TrimRight(hole[1:], "0123456789") }

// matches returns all those of a pattern, in the order of the text.
func (p *program) matches(pattern string) []match {
	if all, known := p.found[pattern]; known {
		return all
	}
	words := strings.Fields(p.Words(strings.ReplaceAll(p.spell(pattern), "$", " $")))
	isOpen := func(word string) bool { return word[0] == '$' && word != "$declared" }
	var all []match
	for i, s := range p.Owner {
		if s != nil && !p.isStep(i) && (!p.InType(i) || words[0] == ">") {
			p.extend(match{between(i, i), nil}, words, func(m match) {
				// The + of "$a + $b" must be no looser than what stands beside it.
				isApart := (!isOpen(words[0]) || p.Yields(m.From-1, m.span)) && (!isOpen(words[len(words)-1]) || p.Yields(m.To, m.span))
				if len(words) == 1 || isApart {
					all = append(all, m)
				}
			})
		}
	}
	p.found[pattern] = all
	return all
}

// extend finds the ways in which the rest of a pattern follows what has matched.
func (p *program) extend(m match, words []string, found func(match)) {
	switch {
	case len(words) == 0:
		found(m)
	case m.To == len(p.Tokens) || p.Owner[m.To] == nil:
	case words[0][0] != '$':
		if p.Text(m.To) == words[0] {
			p.extend(match{between(m.From, m.To+1), m.holes}, words[1:], found)
		}
	default:
		for _, s := range p.fitting(classOf(words[0]), m.To) {
			if earlier, isBound := m.holes[words[0]]; !isBound || p.Words(p.CodeOf(earlier)) == p.Words(p.CodeOf(s)) {
				holes := map[string]span{words[0]: s}
				maps.Copy(holes, m.holes)
				p.extend(match{between(m.From, s.To), holes}, words[1:], found)
			}
		}
	}
}

// fill returns the ways to write a result at a statement. There are none if it would
// use a variable that is not in a scope.
func (p *program) fill(result string, m match, at *syntax.Statement, scope []*variable) []string {
	for name, s := range m.holes {
		if strings.Contains(result, name) && !p.Fits(s, scope) {
			return nil
		}
	}
	return p.fillRest(result, p.texts(m), at, scope)
}

// texts returns what the holes of a match hold.
func (p *program) texts(m match) map[string]string {
	texts := map[string]string{}
	for name, s := range m.holes {
		texts[name] = p.CodeOf(s)
	}
	return texts
}

func (p *program) fillRest(result string, texts map[string]string, at *syntax.Statement, scope []*variable) (all []string) {
	for _, found := range hole().FindAllStringSubmatch(result, -1) {
		name := found[1]
		if _, isBound := texts[name]; isBound || name[0] == '@' {
			continue
		}
		for _, choice := range p.choices(classOf(name), texts, at, scope) {
			if slices.Contains(slices.Collect(maps.Values(texts)), choice) {
				continue
			}
			more := maps.Clone(texts)
			more[name] = choice
			all = append(all, p.fillRest(result, more, at, scope)...)
		}
		return all
	}
	return []string{p.write(result, texts)}
}

// write spells a result, with some texts in its holes.
func (p *program) write(result string, texts map[string]string) string {
	return hole().ReplaceAllStringFunc(p.spell(result), func(found string) string {
		name, step, _ := strings.Cut(found, " ")
		text := cmp.Or(texts[name], name)
		switch {
		case name[0] == '@':
			text = p.Fresh(name[1:])
		case step != "":
			return plus(text, map[string]int{"+ 1": 1, "- 1": -1}[step])
		}
		return strings.TrimSpace(text + " " + step)
	})
}

var lastNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(|.*[\w)\]] ?)([-+]|^)( ?)(\d+)$`) })

// plus adds 1 or -1 to a sum, and folds it into a number at the end.
func plus(sum string, step int) string {
	rest, space, n := sum+" ", " ", 0
	if m := lastNumber().FindStringSubmatch(sum); m != nil {
		rest, space = m[1], m[3]
		n, _ = strconv.Atoi(m[2] + m[4])
	}
	switch n += step; {
	case rest == "":
		return strconv.Itoa(n)
	case n == 0:
		return strings.TrimSpace(rest)
	case n < 0:
		return rest + "-" + space + strconv.Itoa(-n)
	}
	return rest + "+" + space + strconv.Itoa(n)
}
