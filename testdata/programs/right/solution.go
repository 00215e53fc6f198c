// Right: a full scan by columns, with the archers moving up.
package main

import (
	"bufio"
	"fmt"
	"os"
)

var n, m, d int

func abs(x int) int {
	if x < 0 {
		return -x
	}
	return x
}

func play(board [15][15]int, archers [3]int) int {
	kill := 0
	for line := n; line > 0; line-- {
		var targets [][2]int
		for _, a := range archers {
			best, pos := d+1, [2]int{}
			for c := 0; c < m; c++ {
				for r := 0; r < line; r++ {
					if dist := line - r + abs(c-a); board[r][c] == 1 && dist < best {
						best, pos = dist, [2]int{r, c}
					}
				}
			}
			if best <= d {
				targets = append(targets, pos)
			}
		}
		for _, p := range targets {
			kill += board[p[0]][p[1]]
			board[p[0]][p[1]] = 0
		}
	}
	return kill
}

func main() {
	reader := bufio.NewReader(os.Stdin)
	fmt.Fscan(reader, &n, &m, &d)
	var board [15][15]int
	for i := 0; i < n; i++ {
		for j := 0; j < m; j++ {
			fmt.Fscan(reader, &board[i][j])
		}
	}
	answer := 0
	for a := 0; a < m; a++ {
		for b := a + 1; b < m; b++ {
			for c := b + 1; c < m; c++ {
				if kill := play(board, [3]int{a, b, c}); kill > answer {
					answer = kill
				}
			}
		}
	}
	fmt.Println(answer)
}
