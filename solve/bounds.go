package solve

import (
	"slices"

	"castledefense/game"
)

// ceiling bounds the kills of k archers, wherever they stand.
//
// A kill takes one of the k arrows of a turn, and an enemy of height h can be
// hit only in turns h-D+1 to h. These windows start and end in the order of h,
// so giving each enemy in that order the earliest free arrow in its window
// matches as many enemies to arrows as any game can.
func (f *field) ceiling(k int) (kills int) {
	arrow := 0 // the first that is free; turn t has arrows k*t to k*t+k-1
	for h := range f.rows {
		arrow = max(arrow, k*(h-f.reach+1))
		n := min(f.below[h+1]-f.below[h], k*(h+1)-arrow)
		arrow += n
		kills += n
	}
	return kills
}

// gap is the least distance at which two archers are independent. An archer
// reaches D-1 columns to each side, so two that are 2D-1 apart reach no column
// in common.
func (f *field) gap() int { return 2*f.reach - 1 }

// bounds holds what is needed to bound the kills of a box of placements.
type bounds struct {
	reach   int
	solo    []int // solo[c] is the kills of one archer alone in column c
	leftOf  []int // leftOf[x] is the number of enemies in the columns before x
	ceiling [game.MaxArchers + 1]int
}

// load prepares all but the values of solo, which the search fills in parallel.
func (b *bounds) load(f *field) {
	b.reach = f.reach
	b.solo = zeroed(b.solo, f.columns)
	b.leftOf = zeroed(b.leftOf, f.columns+1)
	f.countColumns(b.leftOf)
	for k := range b.ceiling {
		b.ceiling[k] = f.ceiling(k)
	}
}

// of bounds the kills of every placement in a box.
//
// Company never keeps an enemy alive. Suppose that all the enemies gone in an
// archer's solo game are gone in company too, as is so at the start. Its next
// solo target is then either gone in company, or still the best there and shot
// at once, so the same holds a turn later. Hence an archer fires in company
// only in turns when it would fire alone, and kills at most its solo kills.
//
// Neighbouring archers also kill at most the enemies in the columns that they
// reach. Any way to cut the archers into runs gives a bound: the sum, over the
// runs, of the lesser of these two. This returns the least such sum.
func (b *bounds) of(x *box) int {
	var solo [game.MaxArchers]int
	var upTo [game.MaxArchers + 1]int // upTo[i] bounds the first i archers
	for i := range x.archers {
		solo[i] = slices.Max(b.solo[x.lo[i] : x.hi[i]+1])
		upTo[i+1] = upTo[i] + solo[i]
		right := b.leftOf[min(int(x.hi[i])+b.reach, len(b.solo))]
		for start := range i {
			left := b.leftOf[max(int(x.lo[start])-b.reach+1, 0)]
			upTo[i+1] = min(upTo[i+1], upTo[start]+right-left)
		}
	}
	return min(upTo[x.archers], b.ceiling[x.archers])
}
