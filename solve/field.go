package solve

import (
	"math/bits"

	"castledefense/game"
)

// An archer's order of targets never changes.
//
// Give each enemy its height h at the start, 0 in the bottom row. In turn t,
// counted from 0, an enemy in column x is h - t + 1 + |x - c| away from the
// archer in column c. The t is the same for all, so the archer always prefers
// the least key h + |x - c|, and then the leftmost. Enemies with equal keys
// lie on a roof over the archer:
//
//	h     keys           the order
//	2   4 3 2 3 4     14 11  7 12 15
//	1   3 2 1 2 3     10  6  3  8 13
//	0   2 1 0 1 2      5  2  1  4  9
//	        ^                ^
//
// In turn t the enemies with h < t have escaped, and those with a key below
// t + D are in range. Neither death nor escape is ever undone, so each archer
// just moves a mark forward along its order. Nothing is searched twice, and
// nothing moves down. The marks are even the whole state of a game: an enemy
// is gone exactly when it has escaped or some archer's mark has passed it.

// A field is a board laid out by diagonals, so that each slope of a roof is a
// run of bits. It does not change during a search.
type field struct {
	board         *game.Board
	rows, columns int
	reach         int   // D, or less where that makes no difference
	below         []int // below[h] is the number of enemies with a height under h
	dense         bool  // whether batches use the dense engine

	// Bit x of a diagonal is the cell in column x. Its word is at index
	// x/64*diagonals + diagonal, which keeps successive roofs close in memory.
	diagonals int
	rising    []uint64 // diagonal h - x + columns - 1
	falling   []uint64 // diagonal h + x
}

func (f *field) load(b *game.Board) {
	f.board, f.rows, f.columns = b, b.Rows(), b.Columns()
	f.diagonals = f.rows + f.columns - 1
	f.reach = min(b.Range(), f.diagonals)
	words := (f.columns + 63) / 64 * f.diagonals
	f.rising, f.falling = zeroed(f.rising, words), zeroed(f.falling, words)
	f.below = zeroed(f.below, f.rows+1)

	rising, falling, enemies := f.rising, f.falling, 0
	for h := range f.rows {
		for x := range b.Row(f.rows - 1 - h) {
			word, bit := x>>6*f.diagonals+h, uint64(1)<<(x&63)
			rising[word-x+f.columns-1] |= bit
			falling[word+x] |= bit
			enemies++
		}
		f.below[h+1] = enemies
	}
	f.dense = enemies > min(maxIDs, maxSparseRow*f.rows)
}

func (f *field) enemies() int { return f.below[f.rows] }

// countColumns sets leftOf[x], which must be zero, to the number of enemies in
// the columns before x.
func (f *field) countColumns(leftOf []int) {
	for row := range f.rows {
		for x := range f.board.Row(row) {
			leftOf[x+1]++
		}
	}
	for x := range f.columns {
		leftOf[x+1] += leftOf[x]
	}
}

// A rank is a place in one archer's order of targets.
type rank int

const rankShift = 12 // a column is less than 1<<rankShift

func rankOf(key, x int) rank { return rank(key<<rankShift | x) }
func (r rank) key() int      { return int(r >> rankShift) }
func (r rank) column() int   { return int(r & (1<<rankShift - 1)) }
func distance(a, b int) int  { return max(a-b, b-a) }

// next returns the first enemy from rank from on, dead or alive, that the archer
// in column c can reach in turn t. If there is none, it returns the first rank
// that is out of range.
func (f *field) next(c int, from rank, t int) (r rank, ok bool) {
	from = max(from, rankOf(t, 0))
	key, x := from.key(), from.column()
	for end := min(t+f.reach, f.diagonals); key < end; key, x = key+1, 0 {
		// The roof is cut off by the top of the board and by the castle.
		inner, outer := max(key-f.rows+1, 0), key-t
		if x := f.first(f.rising, key-c+f.columns-1, max(c-outer, x), c-inner); x >= 0 {
			return rankOf(key, x), true
		}
		if x := f.first(f.falling, key+c, max(c+inner, c+1, x), min(c+outer, f.columns-1)); x >= 0 {
			return rankOf(key, x), true
		}
	}
	return rankOf(key, x), false
}

// first returns the first column from lo to hi with an enemy on a diagonal, or -1.
func (f *field) first(words []uint64, diagonal, lo, hi int) int {
	for ; lo <= hi; lo = lo | 63 + 1 {
		if w := words[lo>>6*f.diagonals+diagonal] >> (lo & 63); w != 0 {
			if x := lo + bits.TrailingZeros64(w); x <= hi {
				return x
			}
			break
		}
	}
	return -1
}

// play returns the kills of archers in the given columns.
func (f *field) play(archers []int16) (kills int) {
	var marks [game.MaxArchers]rank // for each archer, the first rank not passed
	for t := range f.rows {
		before := marks
		for i, c := range archers {
			for {
				r, ok := f.next(int(c), marks[i], t)
				if marks[i] = r; !ok {
					break
				}
				marks[i]++
				x := r.column()
				h := r.key() - distance(x, int(c))
				if passed(archers, &before, h, x) {
					continue // it died in an earlier turn
				}
				if !passed(archers[:i], &marks, h, x) {
					kills++ // no archer on the left has just picked it
				}
				break
			}
		}
	}
	return kills
}

// passed reports whether any archer's mark has passed the enemy at (h, x).
func passed(archers []int16, marks *[game.MaxArchers]rank, h, x int) bool {
	for i, c := range archers {
		if rankOf(h+distance(x, int(c)), x) < marks[i] {
			return true
		}
	}
	return false
}
