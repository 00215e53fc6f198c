// Package game holds the boards and the rules of Castle Defense, problem 17135
// of Baekjoon Online Judge.
//
// Enemies stand on a board of N rows and M columns, and archers stand in
// different columns of the castle, which is the row below the last. In each turn:
//
//  1. Every archer picks the nearest enemy within Manhattan distance D, and
//     among equally near ones the leftmost. All pick from the same board, so
//     several may pick one enemy.
//  2. Every picked enemy is removed and counts as one kill.
//  3. The other enemies move down a row. Those that reach the castle escape.
//
// The game ends when no enemy is left. [Play] plays it for one placement of the
// archers, and package solve finds the placement with the most kills.
//
// Rows and columns count from 0, with row 0 on top. Error messages are for
// people, so they count from 1.
package game

import (
	"io"
	"iter"
	"math/bits"
	"slices"
	"strconv"

	"castledefense/internal/fault"
)

// The limits of this library. The judge's are far smaller: see [Validate].
const (
	MaxSide    = 4096          // the most rows, and the most columns
	MaxRange   = 1_000_000_000 // the longest range D
	MaxArchers = 8
)

// DefaultArchers is the number of archers in the judge's problem.
const DefaultArchers = 3

// A Cell is a position on a board.
type Cell struct {
	Row, Column int
}

// A Board is a grid of enemies together with the archers' range.
// Make one with [NewBoard], [Parse] or a [Reader].
type Board struct {
	rows, columns, reach int

	stride int      // words for each row
	words  []uint64 // a bit for each cell; column 0 is a row's lowest bit
}

// NewBoard returns a board with no enemies, on which archers have range reach.
func NewBoard(rows, columns, reach int) (*Board, error) {
	switch {
	case rows < 1 || rows > MaxSide:
		return nil, outOfRange("N", rows, 1, MaxSide)
	case columns < 1 || columns > MaxSide:
		return nil, outOfRange("M", columns, 1, MaxSide)
	case reach < 1 || reach > MaxRange:
		return nil, outOfRange("D", reach, 1, MaxRange)
	}
	stride := (columns + 63) / 64
	return &Board{rows, columns, reach, stride, make([]uint64, rows*stride)}, nil
}

// Rows returns N.
func (b *Board) Rows() int { return b.rows }

// Columns returns M.
func (b *Board) Columns() int { return b.columns }

// Range returns D, the farthest that an archer shoots.
func (b *Board) Range() int { return b.reach }

// Enemies returns the number of enemies.
func (b *Board) Enemies() int {
	n := 0
	for _, w := range b.words {
		n += bits.OnesCount64(w)
	}
	return n
}

// Enemy reports whether an enemy stands in a cell. None stands off the board.
func (b *Board) Enemy(row, column int) bool {
	return b.holds(row, column) && b.words[row*b.stride+column/64]>>(column%64)&1 != 0
}

// Set puts an enemy in a cell, or empties it. Like an index into a slice, it
// panics if the cell is off the board.
func (b *Board) Set(row, column int, enemy bool) {
	if !b.holds(row, column) {
		panic("game: Set of a cell off the board")
	}
	word, bit := &b.words[row*b.stride+column/64], uint64(1)<<(column%64)
	if enemy {
		*word |= bit
	} else {
		*word &^= bit
	}
}

func (b *Board) holds(row, column int) bool {
	return 0 <= row && row < b.rows && 0 <= column && column < b.columns
}

func (b *Board) row(row int) []uint64 { return b.words[row*b.stride:][:b.stride] }

// Row yields the columns of a row's enemies, from left to right.
func (b *Board) Row(row int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, w := range b.row(row) {
			for ; w != 0; w &= w - 1 {
				if !yield(i*64 + bits.TrailingZeros64(w)) {
					return
				}
			}
		}
	}
}

// Clone returns a copy of b.
func (b *Board) Clone() *Board {
	c := *b
	c.words = slices.Clone(b.words)
	return &c
}

// CheckArchers returns an error unless a game on b can have that many archers.
func (b *Board) CheckArchers(archers int) error {
	switch {
	case archers < 1 || archers > MaxArchers:
		return fault.New(ErrArchers, "there must be from 1 to {0} archers, not {1}", MaxArchers, archers)
	case archers > b.columns:
		return fault.New(ErrArchers, "M is {0}, too narrow for {1|archer|archers}", b.columns, archers)
	}
	return nil
}

// String returns b in the judge's format: the line "N M D", then the rows.
func (b *Board) String() string {
	text := make([]byte, 0, 24+2*b.rows*b.columns)
	text = append(strconv.AppendInt(text, int64(b.rows), 10), ' ')
	text = append(strconv.AppendInt(text, int64(b.columns), 10), ' ')
	text = append(strconv.AppendInt(text, int64(b.reach), 10), '\n')
	for row := range b.rows {
		words := b.row(row)
		for column := range b.columns {
			text = append(text, '0'+byte(words[column/64]>>(column%64)&1), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}

// MarshalText returns b in the judge's format, so in JSON a board is a string.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText sets b to the board that [Parse] finds in text.
func (b *Board) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*b = *parsed
	}
	return err
}

// WriteTo writes b to w in the judge's format.
func (b *Board) WriteTo(w io.Writer) (int64, error) {
	n, err := io.WriteString(w, b.String())
	return int64(n), err
}
