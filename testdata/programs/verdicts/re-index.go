// Crashes: the grid is made M by N, so a board that is not square runs off its edge.
package main

import "fmt"

var n, m, d int

func play(grid [][]int, archers ...int) int {
	dead := map[[2]int]bool{}
	for row := n; row > 0; row-- {
		var shots [][2]int
		for _, a := range archers {
			low, pos := d+1, [2]int{}
			for c := 0; c < m; c++ {
				side := c - a
				if side < 0 {
					side = -side
				}
				for r := 0; r < row; r++ {
					if row-r+side < low && grid[r][c] == 1 && !dead[[2]int{r, c}] {
						low, pos = row-r+side, [2]int{r, c}
					}
				}
			}
			if low <= d {
				shots = append(shots, pos)
			}
		}
		for _, p := range shots {
			dead[p] = true
		}
	}
	return len(dead)
}

func main() {
	fmt.Scan(&n, &m, &d)
	grid := make([][]int, m)
	for i := range grid {
		grid[i] = make([]int, n)
	}
	for i := 0; i < n; i++ {
		for j := 0; j < m; j++ {
			fmt.Scan(&grid[i][j])
		}
	}
	best := 0
	for a := 0; a < m; a++ {
		for b := a + 1; b < m; b++ {
			for c := b + 1; c < m; c++ {
				if kill := play(grid, a, b, c); kill > best {
					best = kill
				}
			}
		}
	}
	fmt.Println(best)
}
