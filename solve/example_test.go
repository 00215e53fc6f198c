package solve_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"castledefense/game"
	"castledefense/solve"
)

func ExampleBest() {
	board, err := game.Parse("5 5 2 10111/01111/10101/11010/10101")
	if err != nil {
		log.Fatal(err)
	}
	result, err := solve.Best(context.Background(), board)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Kills, "kills from columns", result.Archers)
	// Output: 14 kills from columns [0 2 4]
}

func ExampleSolver() {
	board, err := game.NewBoard(1000, 1000, 10)
	if err != nil {
		log.Fatal(err)
	}
	for i := range 1000 {
		board.Set(i, i, true)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()

	solver := solve.Solver{Archers: 5}
	result, err := solver.Solve(ctx, board)
	if err != nil {
		fmt.Println("out of time: between", result.Kills, "and", result.UpperBound)
		return
	}
	fmt.Println(result.Kills, result.Optimal())
	// Output: 70 true
}
