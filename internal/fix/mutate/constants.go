package mutate

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that change a constant in several places at once.

// isRoom reports whether a token is the size of a new array.
func (p *program) isRoom(i int) bool {
	for i--; p.Is(i, "[") && p.Is(i-1, "]"); {
		for i--; i > 0 && !p.Is(i, "["); {
			i--
		}
	}
	return p.Is(i, "[") && p.IsKind(i+1, syntax.Number) && (p.Is(i-2, "new") || p.isDeclared(i-1) || p.owner[i] != nil && p.owner[i].In.Role == syntax.Members)
}

// moreRoom enlarges arrays and bounds that the failing board may have outgrown.
func (p *program) moreRoom(offer offer) {
	const side = judge.MaxSide
	const mostCells = 1e6 // more might overflow a stack that other candidates share
	// A side, one with margins, the cells, the placements, and plenty.
	ladder := []int{side, side + 5, side * side, 500, 100000}
	columns := p.Board.Columns()
	needed := 2 + max(p.Board.Rows()*columns, columns*(columns-1)*(columns-2)/6)
	enlarge := func(n, dimensions int, cost float64, edit func(with string) source.Edit) {
		rung, _ := slices.BinarySearch(ladder, n+1)
		if len(p.Blamed) == 0 && (n > needed || n < 5) {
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
		if !ok || n < judge.MinSide || p.owner[i] == nil {
			continue
		}
		cost, head := 5.0, p.head(p.owner[i])
		if p.isRoom(i) && n > needed && n != side {
			cost = 7
		} else if p.isRoom(i) && n > 4 {
			cost = 3
		}
		everyOne := func(s span) func(string) source.Edit {
			return func(with string) source.Edit {
				var edits []source.Edit
				for at := s.From; at < s.To; at++ {
					if p.Text(at) == t.Text {
						edits = append(edits, p.replace(token(at), with))
					}
				}
				return p.merge(edits...)
			}
		}
		dimensions := p.count(head, "[") / max(1, len(p.Split(head, ", =")))
		enlarge(n, dimensions, cost, everyOne(between(head.From, max(i+1, head.To))))
		enlarge(n, max(dimensions, 2), cost+3, everyOne(p.all()))
	}
}

// fixedSizes puts N or M for a number wherever a loop counts to it, and enlarges the
// arrays of that size.
func (p *program) fixedSizes(offer offer) {
	for n := judge.MinSide + 1; n < judge.MaxSide; n++ {
		for _, size := range slices.Concat(p.Roles.Columns, p.Roles.Rows) {
			var bounds, rooms []source.Edit
			for i, s := range p.owner {
				if is := p.Text(i) == strconv.Itoa(n) && s != nil; is && p.isRoom(i) {
					rooms = append(rooms, p.replace(token(i), strconv.Itoa(judge.MaxSide)))
				} else if is && isLoop(s) {
					bounds = append(bounds, p.replace(token(i), size.Name))
				}
			}
			if len(bounds) > 0 {
				offer(3.5, append(bounds, rooms...)...)
			}
		}
	}
}

// otherNone has (-1, -1) stand for no target, where the real cell (0, 0) does: where
// the two zeros are set, and where they are tested.
func (p *program) otherNone(offer offer) {
	const near = 6 // tokens
	var set, tested []source.Edit
	previous := -near - 1
	for i, s := range p.owner {
		if s == nil || !p.Is(i, "0") || p.Is(i-1, "[") && p.Is(i+1, "]") || p.isStep(i) || isLoop(s) {
			continue
		}
		if i-previous > near {
			previous = i
			continue
		}
		both := p.merge(p.replace(token(previous), "-1"), p.replace(token(i), "-1"))
		if previous = -near - 1; p.Has(p.head(s), "== != ===") {
			tested = append(tested, both)
		} else {
			set = append(set, both)
		}
	}
	for _, e := range set {
		if len(tested) > 0 {
			offer(4, append(slices.Clip(tested), e)...)
		}
		for _, test := range tested {
			offer(4.5, test, e)
		}
	}
}
