package textbook

// Both functions call visit with every way to add columns from next on to
// chosen until it has count of them. They stop when visit returns false.

// combinations tries each column for the next archer, and backtracks.
func combinations(chosen []int, next, columns, count int, visit func([]int) bool) bool {
	if len(chosen) == count {
		return visit(chosen)
	}
	for column := next; column < columns; column++ {
		if !combinations(append(chosen, column), column+1, columns, count, visit) {
			return false
		}
	}
	return true
}

// subsets puts an archer in the next column, and then leaves that column empty.
func subsets(chosen []int, next, columns, count int, visit func([]int) bool) bool {
	if len(chosen) == count {
		return visit(chosen)
	}
	if next == columns {
		return true
	}
	return subsets(append(chosen, next), next+1, columns, count, visit) &&
		subsets(chosen, next+1, columns, count, visit)
}
