package cases

import (
	"slices"
	"strings"

	"castledefense/game"
	"castledefense/internal/judge"
)

// Legal reports whether the judge could give a board.
func Legal(b *game.Board) bool { return game.Validate(strings.NewReader(b.String())) == nil }

// Steps are the ways to make a board smaller within the judge's limits, those
// that gain the most first. Each lists its boards with the boldest first.
var Steps = []func(*game.Board) []*game.Board{withoutRows, withoutColumns, withShorterRange, withoutEnemy}

// runs lists the stretches to cut from a side of n cells: halves, quarters and
// so on, and then each single one.
func runs(n int) (cuts [][2]int) {
	for length := min(n/2, n-judge.MinSide); length > 0; length /= 2 {
		for from := 0; from+length <= n; from += length {
			cuts = append(cuts, [2]int{from, length})
		}
	}
	return cuts
}

// skip maps an index in a side from which a stretch was cut to the original.
func skip(i int, cut [2]int) int {
	if i >= cut[0] {
		return i + cut[1]
	}
	return i
}

func withoutRows(b *game.Board) (boards []*game.Board) {
	for _, cut := range runs(b.Rows()) {
		boards = append(boards, paint(Empty(b.Rows()-cut[1], b.Columns(), b.Range()), func(row, column int) bool {
			return b.Enemy(skip(row, cut), column)
		}))
	}
	return boards
}

func withoutColumns(b *game.Board) (boards []*game.Board) {
	for _, cut := range runs(b.Columns()) {
		boards = append(boards, paint(Empty(b.Rows(), b.Columns()-cut[1], b.Range()), func(row, column int) bool {
			return b.Enemy(row, skip(column, cut))
		}))
	}
	return boards
}

// WithRange returns a copy of b with another D.
func WithRange(b *game.Board, reach int) *game.Board {
	return paint(Empty(b.Rows(), b.Columns(), reach), b.Enemy)
}

func withShorterRange(b *game.Board) (boards []*game.Board) {
	for reach := 1; reach < b.Range(); reach++ {
		boards = append(boards, WithRange(b, reach))
	}
	return boards
}

func withoutEnemy(b *game.Board) (boards []*game.Board) {
	for row := range b.Rows() {
		for column := range b.Row(row) {
			smaller := b.Clone()
			smaller.Set(row, column, false)
			boards = append(boards, smaller)
		}
	}
	return boards
}

// Shrink makes b smaller until no step leads to a board that still fails.
// Given some boards, firstFailing returns the first that does, or nil.
//
// Each board costs a run. So a step is repeated for as long as it works, only one
// of a stretch of equal rows is cut, and a board that has passed is not offered again.
func Shrink(b *game.Board, firstFailing func([]*game.Board) *game.Board) *game.Board {
	passed := map[string]bool{}
	for step, fruitless := 0, 0; fruitless < len(Steps); {
		boards := slices.CompactFunc(Steps[step](b), func(c, d *game.Board) bool { return c.String() == d.String() })
		boards = slices.DeleteFunc(boards, func(c *game.Board) bool { return passed[c.String()] })
		smaller := firstFailing(boards)
		for _, c := range boards {
			if c == smaller {
				break
			}
			passed[c.String()] = true
		}
		if smaller != nil {
			b, fruitless = smaller, 0
		} else {
			step, fruitless = (step+1)%len(Steps), fruitless+1
		}
	}
	return b
}
