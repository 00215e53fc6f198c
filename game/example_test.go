package game_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"strings"

	"castledefense/game"
)

func ExamplePlay() {
	board, err := game.Parse("3 4 3 0000/1100/0111")
	if err != nil {
		log.Fatal(err)
	}
	trace, err := game.Play(context.Background(), board, []int{0, 2, 3})
	if err != nil {
		log.Fatal(err)
	}
	for _, turn := range trace.Turns {
		fmt.Println("killed", turn.Killed, "escaped", turn.Escaped)
	}
	// Output:
	// killed [{1 0} {2 2} {2 3}] escaped 1
	// killed [{2 1}] escaped 0
}

func ExampleReader() {
	r := game.NewReader(strings.NewReader(`
		Case 1
		1 3 1
		[1, 0, 1]
		answer: 2

		Case 2
		2 3 1
		1 1 1
		1 1`))
	for {
		board, err := r.Read()
		if err == io.EOF {
			return
		}
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Print(board)
	}
	// Output:
	// 1 3 1
	// 1 0 1
	// line 10 has 2 cells, but M is 3
}
