// A solution to Baekjoon 17135 in one file, in the language and library of Go 1.14.
//
// All enemies move down together, so an archer's order of targets never
// changes. Each archer walks its own list once, and the board never shifts.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"sort"
)

// A target is an enemy as one archer sees it before the first turn.
type target struct {
	enemy, column int
	up, distance  int // the rows up from the castle, and the whole distance
}

func main() { fmt.Println(solve(bufio.NewReader(os.Stdin))) }

func solve(in io.Reader) (best int) {
	var n, m, d int
	fmt.Fscan(in, &n, &m, &d)
	orders := make([][]target, m)
	for i := 0; i < n*m; i++ {
		var cell int
		fmt.Fscan(in, &cell)
		up, column := n-i/m, i%m
		for archer := range orders {
			side := column - archer
			if side < 0 {
				side = -side
			}
			if cell == 1 {
				orders[archer] = append(orders[archer], target{i, column, up, up + side})
			}
		}
	}
	for _, order := range orders {
		sort.Slice(order, func(i, j int) bool {
			a, b := order[i], order[j]
			return a.distance < b.distance || a.distance == b.distance && a.column < b.column
		})
	}

	for a := 0; a < m; a++ {
		for b := a + 1; b < m; b++ {
			for c := b + 1; c < m; c++ {
				if kills := play(n, m, d, [3][]target{orders[a], orders[b], orders[c]}); kills > best {
					best = kills
				}
			}
		}
	}
	return best
}

func play(n, m, d int, orders [3][]target) (kills int) {
	diedIn := make([]int, n*m) // the turn, counted from 1; 0 while alive
	for turn := 1; turn <= n; turn++ {
		gone := func(t target) bool { // one that dies in this turn can still be aimed at
			return t.up < turn || diedIn[t.enemy] != 0 && diedIn[t.enemy] < turn
		}
		for i, order := range orders {
			for len(order) > 0 && gone(order[0]) {
				order = order[1:]
			}
			orders[i] = order
			if len(order) > 0 && order[0].distance-(turn-1) <= d && diedIn[order[0].enemy] == 0 {
				diedIn[order[0].enemy] = turn
				kills++
			}
		}
	}
	return kills
}
