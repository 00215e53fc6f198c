// Package cases makes boards within the judge's limits: random ones of many
// shapes, a fixed suite, and the smaller neighbours of any board.
package cases

import (
	"math/rand/v2"

	"castledefense/game"
	"castledefense/internal/judge"
)

// A Shape is a kind of random board. Uniform noise alone is weak: it seldom
// lets a tie, the last column or the last step of range decide the answer.
type Shape struct {
	Name string
	size func(r *rand.Rand, most int) (rows, columns int)
	fill func(r *rand.Rand, b *game.Board)
}

// Shapes lists them all.
var Shapes = []Shape{
	{"uniform", anySize, noise(0.3, 0.6)},
	{"sparse", anySize, noise(0.05, 0.25)},
	{"dense", anySize, noise(0.6, 0.9)},
	{"clustered", anySize, clusters},
	{"top-heavy", anySize, topHeavy},
	{"tie-heavy", anySize, ties},
	{"tall", tall, noise(0.2, 0.7)},
	{"wide", wide, noise(0.2, 0.7)},
	{"crowded", largest, noise(0.9, 1)},
}

// A Stream is one use of random numbers, so that no use changes what another draws.
type Stream uint64

// A seed's boards depend on these numbers.
const (
	ForGen       Stream = 0
	ForSearch    Stream = 1
	ForNaming    Stream = 2
	ForCrowds    Stream = 4
	ForFixing    Stream = 11
	ForDeciding  Stream = 13
	ForLonger    Stream = 14
	ForPackages  Stream = 22
	ForMutants   Stream = 100
	ForCovering  Stream = 101
	ForWitnesses Stream = 103
	ForLeftovers Stream = 104
	ForEdited    Stream = 105
)

// NewRand returns the random numbers of a stream for a seed.
func NewRand(seed uint64, s Stream) *rand.Rand { return rand.New(rand.NewPCG(seed, uint64(s))) }

// Random returns a board of any shape. Most are small, because small boards
// expose most mistakes and cost a slow program next to nothing.
func Random(r *rand.Rand) *game.Board { return RandomIf(r, func(*game.Board) bool { return true }) }

// RandomIf is Random among the boards whose size and range suit. It shows the
// function each board before that has any enemies.
func RandomIf(r *rand.Rand, suits func(*game.Board) bool) *game.Board {
	for {
		most := []int{4, 5, 5, 6, 7, 8, 10, judge.MaxSide}[r.IntN(8)]
		s := Shapes[r.IntN(len(Shapes))]
		if b := s.empty(r, most); suits(b) {
			s.fill(r, b)
			return b
		}
	}
}

// Affordable returns n random boards, the k-th of at most 1/k of some [Work]. So the first
// may be large, and ten times the boards cost little more.
func Affordable(r *rand.Rand, n int, work float64) (boards []*game.Board) {
	const light = 0.002 // about 5 x 6, which costs little more than a start
	for k := range n {
		boards = append(boards, RandomIf(r, func(b *game.Board) bool { return Work(b) <= max(light, work/float64(k+1)) }))
	}
	return boards
}

// Crowded returns a square board with hardly an empty cell, and a range at which
// archers compete for targets but searches stay short.
func Crowded(r *rand.Rand, side int) *game.Board {
	b := Empty(side, side, between(r, 3, 5))
	noise(0.93, 0.97)(r, b)
	return b
}

// Nearby returns b with a few cells changed, and now and then its range too.
func Nearby(r *rand.Rand, b *game.Board) *game.Board {
	reach := b.Range()
	if r.IntN(4) == 0 {
		reach = min(max(reach+between(r, -1, 1), 1), judge.MaxRange)
	}
	b = WithRange(b, reach)
	for range between(r, 1, 4) {
		row, column := r.IntN(b.Rows()), r.IntN(b.Columns())
		b.Set(row, column, !b.Enemy(row, column))
	}
	return b
}

// Board returns a board whose sides are at most that long, or twice that for
// the long side of a tall or a wide one.
func (s Shape) Board(r *rand.Rand, most int) *game.Board {
	b := s.empty(r, most)
	s.fill(r, b)
	return b
}

func (s Shape) empty(r *rand.Rand, most int) *game.Board {
	rows, columns := s.size(r, most)
	// Past the board's own size, ranges all play alike, so they come less often.
	reach := between(r, 1, min(max(rows, columns), judge.MaxRange))
	if r.IntN(6) == 0 {
		reach = between(r, 1, judge.MaxRange)
	}
	return Empty(rows, columns, reach)
}

// Shuffled returns a board of b's size with as many enemies, in other cells.
// Half of the time it has another range too.
func Shuffled(r *rand.Rand, b *game.Board) *game.Board {
	reach := []int{b.Range(), between(r, 1, judge.MaxRange)}[r.IntN(2)]
	from, m := r.Perm(Cells(b)), b.Columns()
	return paint(Empty(b.Rows(), m, reach), func(row, column int) bool {
		return b.Enemy(from[row*m+column]/m, from[row*m+column]%m)
	})
}

// Mirrored returns b with its left and right exchanged.
func Mirrored(b *game.Board) *game.Board {
	return paint(Empty(b.Rows(), b.Columns(), b.Range()), func(row, column int) bool { return b.Enemy(row, b.Columns()-1-column) })
}

// Crowd returns a board with enemies in about so many cells of a hundred. One is in the
// top row, so that the game lasts.
func Crowd(rows, columns, reach, percent int) *game.Board {
	r := NewRand(uint64(percent), ForCrowds)
	return paint(Empty(rows, columns, reach), func(row, column int) bool { return r.IntN(100) < percent || row+column == 0 })
}

// Empty returns a board with no enemy. Its size must be within the library's limits.
func Empty(rows, columns, reach int) *game.Board {
	b, err := game.NewBoard(rows, columns, reach)
	if err != nil {
		panic(err) // the judge's limits are within the library's
	}
	return b
}

// paint gives each cell an enemy or none, as the function says.
func paint(b *game.Board, enemy func(row, column int) bool) *game.Board {
	for row := range b.Rows() {
		for column := range b.Columns() {
			b.Set(row, column, enemy(row, column))
		}
	}
	return b
}

func between(r *rand.Rand, least, most int) int { return least + r.IntN(most-least+1) }

func anySize(r *rand.Rand, most int) (rows, columns int) {
	return between(r, judge.MinSide, most), between(r, judge.MinSide, most)
}

func tall(r *rand.Rand, most int) (rows, columns int) {
	columns = between(r, judge.MinSide, min(most, 5))
	return between(r, columns+1, min(2*most, judge.MaxSide)), columns
}

func wide(r *rand.Rand, most int) (rows, columns int) {
	columns, rows = tall(r, most)
	return rows, columns
}

func largest(r *rand.Rand, most int) (rows, columns int) {
	return most, max(most-r.IntN(3)/2, judge.MinSide)
}

// noise fills cells independently, with a density between least and most.
func noise(least, most float64) func(*rand.Rand, *game.Board) {
	return func(r *rand.Rand, b *game.Board) {
		density := least + (most-least)*r.Float64()
		paint(b, func(int, int) bool { return r.Float64() < density })
	}
}

// clusters puts enemies in a few clumps, for which archers compete.
func clusters(r *rand.Rand, b *game.Board) {
	for range between(r, 1, 4) {
		row, column, radius := r.IntN(b.Rows()), r.IntN(b.Columns()), between(r, 1, 1+b.Columns()/4)
		paint(b, func(y, x int) bool {
			return b.Enemy(y, x) || abs(y-row)+abs(x-column) <= radius && r.IntN(5) > 0
		})
	}
}

// topHeavy fills the upper rows, so that the range and the last turns count.
func topHeavy(r *rand.Rand, b *game.Board) {
	filled := between(r, 1, (b.Rows()+1)/2)
	paint(b, func(row, _ int) bool { return row < filled && r.IntN(5) > 0 })
}

// ties puts enemies at equal distances from a few columns.
func ties(r *rand.Rand, b *game.Board) {
	for range between(r, 2, b.Rows()) {
		archer, distance := r.IntN(b.Columns()), between(r, 2, b.Rows()+1)
		paint(b, func(row, column int) bool {
			return b.Enemy(row, column) || b.Rows()-row+abs(column-archer) == distance && r.IntN(4) > 0
		})
	}
}

func abs(n int) int { return max(n, -n) }
