package solve

import (
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"castledefense/game"
	"castledefense/internal/testkit"
)

// A pattern says which cells of a board are filled. n is its size: the rows of
// the floor, the distance between stripes, and so on.
type pattern struct {
	name   string
	filled func(b *game.Board, n, row, column int) bool
}

var patterns = []pattern{
	{"floor", func(b *game.Board, n, row, _ int) bool { return row >= b.Rows()-n }},
	{"roof", func(_ *game.Board, n, row, _ int) bool { return row < n }},
	{"wall", func(_ *game.Board, n, _, column int) bool { return column < n }},
	{"column", func(b *game.Board, n, _, column int) bool { return column == n%b.Columns() }},
	{"bands", func(_ *game.Board, n, row, _ int) bool { return row/n%2 == 1 }},
	{"lines", func(_ *game.Board, n, row, _ int) bool { return row%n == n-1 }},
	{"stripes", func(_ *game.Board, n, _, column int) bool { return column%n == n/2 }},
	{"diagonals", func(_ *game.Board, n, row, column int) bool { return (row+column)%n == 0 }},
	{"clusters", func(_ *game.Board, n, row, column int) bool { return (row/n*7+column/n*3)%11 == 5 }},
}

func named(name string) *pattern {
	return &patterns[slices.IndexFunc(patterns, func(p pattern) bool { return p.name == name })]
}

// fill fills the pattern's cells on b, and returns b.
func (p pattern) fill(b *game.Board, n int) *game.Board {
	for row := range b.Rows() {
		for column := range b.Columns() {
			if p.filled(b, n, row, column) {
				b.Set(row, column, true)
			}
		}
	}
	return b
}

// structured returns a pattern of any size on thin noise, or on none. Such
// boards are full of ties, and are crowded in one place and bare in another.
func structured(seed uint64, maxRows, minColumns, maxColumns int) *game.Board {
	r := rand.New(rand.NewPCG(seed, 1))
	rows, columns := 1+r.IntN(maxRows), minColumns+r.IntN(maxColumns-minColumns+1)
	reach := 1 + r.IntN(1+r.IntN(rows+columns))
	b := testkit.Uniform(rows, columns, reach, r.IntN(1+r.IntN(100)), seed)
	return patterns[r.IntN(len(patterns))].fill(b, 1+r.IntN(1+r.IntN(max(rows, columns))))
}

// drawBoard returns a board for a property test: noisy or structured.
func drawBoard(t *rapid.T, maxRows, minColumns, maxColumns int) *game.Board {
	if !rapid.Bool().Draw(t, "structured") {
		return testkit.Draw(t, maxRows, minColumns, maxColumns)
	}
	b := structured(rapid.Uint64().Draw(t, "seed"), maxRows, minColumns, maxColumns)
	t.Logf("board:\n%v", b)
	return b
}
