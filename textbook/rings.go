package textbook

import "castledefense/game"

// volleyByRings lets every archer aim by rings, and then removes the targets.
func (g *grid) volleyByRings(archers []int) (kills int) {
	for _, archer := range archers {
		if target, found := g.nearestByRings(archer); found {
			g.targets = append(g.targets, target)
		}
	}
	return g.removeTargets()
}

// nearestByRings needs no queue, because the 2d-1 cells at distance d are
// known. There is one in each column, so it reads them from left to right:
//
//	. . 3 . .
//	. 3 2 3 .
//	3 2 1 2 3
//	    ^
func (g *grid) nearestByRings(archer int) (target game.Cell, found bool) {
	farthest := min(g.reach, g.rows+g.columns-1)
	for d := 1; d <= farthest; d++ {
		for column := max(archer-d+1, 0); column < min(archer+d, g.columns); column++ {
			side := max(column-archer, archer-column)
			if row := g.rows - (d - side); row >= 0 && g.cells[row][column] == enemy {
				return game.Cell{Row: row, Column: column}, true
			}
		}
	}
	return game.Cell{}, false
}
