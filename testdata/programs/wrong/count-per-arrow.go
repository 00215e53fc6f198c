// Wrong: a shared target counts once for each arrow.
package main

import "fmt"

type point struct{ r, c int }

var (
	n, m, d, answer int
	origin          [15][15]int
)

func aim(board *[15][15]int, row, col int) (point, bool) {
	for dist := 1; dist <= d; dist++ {
		for side := 1 - dist; side < dist; side++ {
			r, c := row-dist+side, col+side
			if side < 0 {
				r = row - dist - side
			}
			if r >= 0 && c >= 0 && c < m && board[r][c] == 1 {
				return point{r, c}, true
			}
		}
	}
	return point{}, false
}

func dfs(start int, archers []int) {
	if len(archers) < 3 {
		for i := start; i < m; i++ {
			dfs(i+1, append(archers, i))
		}
		return
	}
	board, kill := origin, 0
	for row := n; row > 0; row-- {
		var targets []point
		for _, col := range archers {
			if p, ok := aim(&board, row, col); ok {
				targets = append(targets, p)
			}
		}
		for _, p := range targets {
			board[p.r][p.c] = 0
		}
		kill += len(targets)
	}
	if kill > answer {
		answer = kill
	}
}

func main() {
	fmt.Scan(&n, &m, &d)
	for i := 0; i < n*m; i++ {
		fmt.Scan(&origin[i/m][i%m])
	}
	dfs(0, nil)
	fmt.Println(answer)
}
