package textbook

import "castledefense/game"

// What a cell of a grid holds.
const (
	empty byte = iota
	enemy
	hit // only BFSMarks uses this: an enemy was killed here in this turn
)

// A grid is a board during a game. Its memory is allocated once, for all games.
type grid struct {
	rows, columns, reach int

	start   [][]byte // the board before the first turn
	cells   [][]byte
	targets []game.Cell // this turn's
}

func newGrid(b *game.Board) *grid {
	g := &grid{rows: b.Rows(), columns: b.Columns(), reach: b.Range()}
	g.start, g.cells = table[byte](g.rows, g.columns), table[byte](g.rows, g.columns)
	for row := range g.rows {
		for column := range b.Row(row) {
			g.start[row][column] = enemy
		}
	}
	return g
}

func table[T any](rows, columns int) [][]T {
	t := make([][]T, rows)
	for row := range t {
		t[row] = make([]T, columns)
	}
	return t
}

// restore puts the enemies back, because every placement starts afresh.
func (g *grid) restore() {
	for row := range g.cells {
		copy(g.cells[row], g.start[row])
	}
}

// moveDown shifts the board by a row. Enemies in the last row leave the game.
func (g *grid) moveDown() {
	for row := g.rows - 1; row > 0; row-- {
		copy(g.cells[row], g.cells[row-1])
	}
	clear(g.cells[0])
}

// removeTargets empties the targets' cells and the list, and returns the kills.
// A target that is listed twice is found empty the second time.
func (g *grid) removeTargets() (kills int) {
	for _, t := range g.targets {
		if g.cells[t.Row][t.Column] != empty {
			g.cells[t.Row][t.Column] = empty
			kills++
		}
	}
	g.targets = g.targets[:0]
	return kills
}
