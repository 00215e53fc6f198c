package follow

import (
	"iter"
	"math/bits"

	"castledefense/game"
)

// cells is a set of cells, as a bit for each column. It has rows to spare, for the
// enemies that a wrong program still shoots at when they are past the castle.
type cells [32]uint16

func cellsOf(b *game.Board) (s cells) {
	for row := range b.Rows() {
		for column := range b.Row(row) {
			s.add(game.Cell{Row: row, Column: column})
		}
	}
	return s
}

func setOf(list []game.Cell) (s cells) {
	for _, c := range list {
		s.add(c)
	}
	return s
}

// add passes over a cell that the set has no room for.
func (s *cells) add(c game.Cell) {
	if 0 <= c.Row && c.Row < len(s) && 0 <= c.Column && c.Column < 16 {
		s[c.Row] |= 1 << c.Column
	}
}

func (s cells) has(c game.Cell) bool {
	return 0 <= c.Row && c.Row < len(s) && 0 <= c.Column && s[c.Row]>>c.Column&1 != 0
}

func (s cells) isEmpty() bool { return s == cells{} }

func (s cells) count() (n int) {
	for _, row := range s {
		n += bits.OnesCount16(row)
	}
	return n
}

func (s cells) with(other cells) cells {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

func (s cells) without(other cells) cells {
	for i := range s {
		s[i] &^= other[i]
	}
	return s
}

// unlike returns the cells that are in only one of two sets.
func (s cells) unlike(other cells) cells { return s.without(other).with(other.without(s)) }

// down returns the cells so many rows lower.
func (s cells) down(rows int) (moved cells) {
	copy(moved[min(rows, len(s)):], s[:])
	return moved
}

// above returns the cells in the first so many rows.
func (s cells) above(rows int) cells {
	clear(s[rows:])
	return s
}

// columns returns the columns that hold a cell, as bits.
func (s cells) columns() (all uint16) {
	for _, row := range s {
		all |= row
	}
	return all
}

// all yields the cells from the bottom row up, and each row from left to right.
func (s cells) all() iter.Seq[game.Cell] {
	return func(yield func(game.Cell) bool) {
		for row := len(s) - 1; row >= 0; row-- {
			for rest := s[row]; rest != 0; rest &= rest - 1 {
				if !yield(game.Cell{Row: row, Column: bits.TrailingZeros16(rest)}) {
					return
				}
			}
		}
	}
}

// onlyRow returns that of the one cell in a column, if there is just one.
func (s cells) onlyRow(column int) (row int, ok bool) {
	n := 0
	for c := range s.all() {
		if c.Column == column {
			row, n = c.Row, n+1
		}
	}
	return row, n == 1
}

// first returns the first cell of a set that is not empty.
func (s cells) first() (c game.Cell) {
	for c = range s.all() {
		break
	}
	return c
}

// on returns a board like b with these enemies.
func (s cells) on(b *game.Board) *game.Board {
	b = b.Clone()
	for row := range b.Rows() {
		for column := range b.Columns() {
			b.Set(row, column, s.has(game.Cell{Row: row, Column: column}))
		}
	}
	return b
}
