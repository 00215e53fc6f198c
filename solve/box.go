package solve

import (
	"iter"
	"math/bits"
)

// A box is the set of placements in which each archer i stands in a column
// from lo[i] to hi[i].
type box struct {
	archers int
	lo, hi  placement
}

// everywhere returns the box of all placements in the first n columns.
func everywhere(archers, n int) box {
	x := box{archers: archers}
	for i := range archers {
		x.lo[i], x.hi[i] = int16(i), int16(n-archers+i)
	}
	return x
}

// tighten shrinks x around those of its placements in which neighbours stand
// less than gap apart, and reports whether there are any.
func (x *box) tighten(gap int) bool {
	most := int16(gap - 1)
	if most == 0 {
		return x.archers == 1
	}
	for i := 1; i < x.archers; i++ {
		x.lo[i] = max(x.lo[i], x.lo[i-1]+1)
		if x.hi[i] = min(x.hi[i], x.hi[i-1]+most); x.lo[i] > x.hi[i] {
			return false
		}
	}
	for i := x.archers - 2; i >= 0; i-- {
		x.hi[i] = min(x.hi[i], x.hi[i+1]-1)
		if x.lo[i] = max(x.lo[i], x.lo[i+1]-most); x.lo[i] > x.hi[i] {
			return false
		}
	}
	return true
}

// split cuts a box of several placements in two. It cuts at the roundest
// column in binary, so that boxes end up as cubes that just fill a batch.
func (x box) split() (left, right box) {
	widest, size := 0, 0
	for i := range x.archers {
		if n := bits.Len16(uint16(x.lo[i] ^ x.hi[i])); n > size {
			widest, size = i, n
		}
	}
	cut := x.hi[widest] &^ (1<<(size-1) - 1)
	left, right = x, x
	left.hi[widest], right.lo[widest] = cut-1, cut
	return left, right
}

// fits reports whether a tight box surely has at most n placements.
func (x *box) fits(n int) bool {
	// The product of the widths overcounts where archers' columns overlap, and
	// the combinations of all the columns overcount where they do not.
	product, combinations := 1, 1
	columns := int(x.hi[x.archers-1]-x.lo[0]) + 1
	for i := range x.archers {
		product = min(product*int(x.hi[i]-x.lo[i]+1), n+1)
		if combinations <= n {
			combinations = combinations * (columns - x.archers + i + 1) / (i + 1)
		}
	}
	return min(product, combinations) <= n
}

// placements yields those of a tight box, in lexicographic order.
func (x *box) placements() iter.Seq[placement] {
	return func(yield func(placement) bool) {
		for at := x.lo; yield(at); {
			i := x.archers - 1
			for i >= 0 && at[i] == x.hi[i] {
				i--
			}
			if i < 0 {
				return
			}
			at[i]++
			for i++; i < x.archers; i++ {
				at[i] = max(x.lo[i], at[i-1]+1)
			}
		}
	}
}
