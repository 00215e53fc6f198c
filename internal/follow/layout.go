package follow

import (
	"cmp"
	"math/bits"

	"castledefense/game"
	"castledefense/internal/instrument"
)

type value = instrument.Value

// A layout is a way to keep a set of cells in a variable. Its shape finds pairs of
// numbers in a value, and its axes make a cell of each pair.
type layout struct {
	shape
	axes
}

// A shape is one of these, each shown with the pairs (0,1) and (1,0):
//
//	grid      [[0,1],[1,0]]      buckets  [[1],[0]]     bitRows  [2,1]
//	flatGrid  [0,1,1,0]          numbers  [1,2]         bitBoard 6
//	records   [[0,1,true],[1,0,true],[1,1,false]]
type shape struct {
	kind shapeKind
	// any takes every number but 0 for an entry of a grid, and not 1 alone.
	any bool
	// A record has its pair in the fields first and second. Unless flag is -1, it
	// counts only while that field holds alive.
	first, second, flag, alive int
	// stride, unless it is 0, stands for the length of a row in the shape numbers.
	stride int
}

type shapeKind int

const (
	grid shapeKind = iota
	records
	buckets
	bitRows
	flatGrid
	numbers
	bitBoard
)

// maxFields is the most numbers of a record that are looked at.
const maxFields = 5

// shapesFor returns those that a value may have.
func shapesFor(v *value) (all []shape) {
	switch {
	case v.IsNumber:
		return []shape{{kind: bitBoard}}
	case len(v.Items) == 0:
		return nil
	case v.Items[0].IsNumber:
		all = []shape{{kind: bitRows}, {kind: flatGrid}}
		for _, stride := range []int{0, 15, 16, 20, 100, 1000} {
			all = append(all, shape{kind: numbers, stride: stride})
		}
		return all
	}
	all = []shape{{kind: grid}, {kind: grid, any: true}, {kind: buckets}}
	n := len(fields(nil, v.Items[0]))
	for second := range min(n, maxFields) {
		for first := range second {
			all = append(all, shape{kind: records, first: first, second: second, flag: -1})
			for flag := range min(n, maxFields) {
				if flag != first && flag != second {
					all = append(all, shape{records, false, first, second, flag, 0, 0}, shape{records, false, first, second, flag, 1, 0})
				}
			}
		}
	}
	return all
}

// fields appends the numbers in a value, however they are nested.
func fields(list []int, v *value) []int {
	if v.IsNumber {
		return append(list, v.Number)
	}
	for _, item := range v.Items {
		list = fields(list, item)
	}
	return list
}

// pairs calls found with each pair in a value. A flat shape has rows of some length.
func (s shape) pairs(v *value, length int, found func(a, b int)) {
	isEntry := func(v *value) bool { return v.Number == 1 || s.any && v.Number != 0 }
	length = cmp.Or(s.stride, length)
	if s.kind == bitBoard {
		for bit := range bitsOf(v.Number) {
			found(bit/length, bit%length)
		}
	}
	var buffer [2 * maxFields]int
	for i, item := range v.Items {
		switch s.kind {
		case grid:
			for j, entry := range item.Items {
				if isEntry(entry) {
					found(i, j)
				}
			}
		case records:
			f := fields(buffer[:0], item)
			// An array with room to spare ends in many records that are all 0.
			repeatsLast := item == v.Items[len(v.Items)-1] && i > 0 && (i+1 < len(v.Items) || item == v.Items[i-1])
			isSpare := repeatsLast && s.second < len(f) && f[s.first]|f[s.second] == 0
			if max(s.second, s.flag) < len(f) && (s.flag < 0 || f[s.flag] == s.alive) && !isSpare {
				found(f[s.first], f[s.second])
			}
		case buckets:
			for _, entry := range item.Items {
				if entry.IsNumber {
					found(i, entry.Number)
				}
			}
		case bitRows:
			for bit := range bitsOf(item.Number) {
				found(i, bit)
			}
		case flatGrid:
			if isEntry(item) {
				found(i/length, i%length)
			}
		case numbers:
			if item.IsNumber && item.Number >= 0 {
				found(item.Number/length, item.Number%length)
			}
		}
	}
}

// bitsOf yields the places of the bits that are set in a positive number.
func bitsOf(n int) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for rest := uint(max(n, 0)); rest != 0 && yield(bits.TrailingZeros(rest)); {
			rest &= rest - 1
		}
	}
}

// axes say how a pair names a cell.
type axes struct {
	swapped               bool // the column comes first
	firstRow, firstColumn int  // the number of each
	fromBelow, fromRight  bool
}

// allAxes returns every kind, the plainest first.
func allAxes() (all []axes) {
	for n := range 32 {
		all = append(all, axes{n&4 != 0, n & 1, n >> 1 & 1, n&8 != 0, n&16 != 0})
	}
	return all
}

// cell returns the one that a pair names on a board.
func (x axes) cell(b *game.Board, row, column int) game.Cell {
	if x.swapped {
		row, column = column, row
	}
	c := game.Cell{Row: row - x.firstRow, Column: column - x.firstColumn}
	if x.fromBelow {
		c.Row = b.Rows() - 1 - c.Row
	}
	if x.fromRight {
		c.Column = b.Columns() - 1 - c.Column
	}
	return c
}

// read returns the cells in a value that are in the columns of a board.
func (l layout) read(b *game.Board, v *value) (s cells) {
	length := b.Columns()
	if l.swapped {
		length = b.Rows()
	}
	l.pairs(v, length, func(first, second int) {
		if c := l.cell(b, first, second); c.Column < b.Columns() {
			s.add(c)
		}
	})
	return s
}
