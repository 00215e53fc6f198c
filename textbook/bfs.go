package textbook

import "castledefense/game"

// A searcher finds targets breadth first.
type searcher struct {
	*grid
	queue   []step
	visited [][]int // a cell is visited if it holds the number of this search,
	search  int     // which saves clearing the table for each
}

type step struct {
	game.Cell
	distance int
}

func newSearcher(g *grid) *searcher {
	return &searcher{grid: g, visited: table[int](g.rows, g.columns)}
}

// nearest returns the first cell in range that is not empty.
//
// The queue holds cells in order of distance. Stepping left, then up, then
// right also keeps the cells of one distance in order from left to right, so
// the first one found is the one that the rules ask for.
func (s *searcher) nearest(archer int) (target game.Cell, found bool) {
	s.search++
	s.queue = append(s.queue[:0], step{game.Cell{Row: s.rows - 1, Column: archer}, 1})
	s.visited[s.rows-1][archer] = s.search
	for head := 0; head < len(s.queue); head++ {
		at := s.queue[head]
		if s.cells[at.Row][at.Column] != empty {
			return at.Cell, true
		}
		if at.distance == s.reach {
			continue
		}
		for _, move := range [...]game.Cell{{Column: -1}, {Row: -1}, {Column: +1}} {
			row, column := at.Row+move.Row, at.Column+move.Column
			if row >= 0 && column >= 0 && column < s.columns && s.visited[row][column] != s.search {
				s.visited[row][column] = s.search
				s.queue = append(s.queue, step{game.Cell{Row: row, Column: column}, at.distance + 1})
			}
		}
	}
	return game.Cell{}, false
}

// volleyWithList lets every archer aim before any enemy is removed.
func (s *searcher) volleyWithList(archers []int) (kills int) {
	for _, archer := range archers {
		if target, found := s.nearest(archer); found {
			s.targets = append(s.targets, target)
		}
	}
	return s.removeTargets()
}

// volleyWithMarks kills at once, but leaves a mark that stops a later archer's
// search just as the enemy would have.
func (s *searcher) volleyWithMarks(archers []int) (kills int) {
	var marks [game.MaxArchers]*byte
	for _, archer := range archers {
		if target, found := s.nearest(archer); found {
			if cell := &s.cells[target.Row][target.Column]; *cell == enemy {
				*cell = hit
				marks[kills] = cell
				kills++
			}
		}
	}
	for _, cell := range marks[:kills] {
		*cell = empty
	}
	return kills
}
