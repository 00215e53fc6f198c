package mutate

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"castledefense/game"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the edits that enlarge an array or a bound.

// isRoom reports whether a token is the size of a new array.
func (p *program) isRoom(i int) bool {
	for i--; p.Is(i, "[") && p.Is(i-1, "]"); {
		for i--; i > 0 && !p.Is(i, "["); {
			i--
		}
	}
	isMember := i >= 0 && p.Owner[i] != nil && p.Owner[i].In.Role == syntax.Members
	return p.Is(i, "[") && p.IsKind(i+1, syntax.Number) && (p.Is(i-2, "new") || p.GetsType(i-1) || isMember)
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
		if t.Kind != syntax.Number || p.Owner[i] == nil || p.Owner[i].IsLoop() { // which should count to N or M
			continue
		}
		way, head := "a bound", p.HeadOf(p.Owner[i])
		if p.isRoom(i) {
			way = "an array"
		}
		dimensions := p.Count(head, "[") / max(1, len(p.Split(head, ", =")))
		enlarge(way, t.Text, dimensions, p.everywhereIn(between(head.From, max(i+1, head.To)), t.Text, ""))
		for _, size := range slices.Concat(p.namesFor("M", p.Variables), p.namesFor("N", p.Variables)) {
			enlarge("throughout", t.Text, max(dimensions, 2), p.everywhereIn(p.Top.Span, t.Text, size))
		}
	}
}

// everywhereIn returns what puts some code for a word throughout a span, but a size in the headers of loops.
func (p *program) everywhereIn(s span, word, size string) func(with string) source.Edit {
	return func(with string) source.Edit {
		var edits []source.Edit
		for at := s.From; at < s.To; at++ {
			switch {
			case p.Text(at) != word:
			case p.Owner[at] != nil && p.Owner[at].IsLoop():
				edits = append(edits, p.Replace(token(at), size))
			default:
				edits = append(edits, p.Replace(token(at), with))
			}
		}
		return p.Merge(edits...)
	}
}
