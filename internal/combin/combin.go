// Package combin lists combinations.
package combin

import "iter"

// Of yields every way to choose k of the numbers 0 to n-1, each in rising
// order, from the lexicographically first to the last. It reuses one slice.
func Of(n, k int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		chosen := make([]int, k)
		var fill func(i, from int) bool
		fill = func(i, from int) bool {
			if i == k {
				return yield(chosen)
			}
			for chosen[i] = from; chosen[i] < n; chosen[i]++ {
				if !fill(i+1, chosen[i]+1) {
					return false
				}
			}
			return true
		}
		fill(0, 0)
	}
}
