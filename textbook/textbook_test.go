package textbook_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"castledefense/game"
	"castledefense/internal/testkit"
	"castledefense/textbook"
)

func checkAll(t rapid.TB, b *game.Board, archers, want int) {
	for _, m := range []textbook.Method{textbook.BFSList, textbook.BFSMarks, textbook.Rings} {
		for _, e := range []textbook.Enumeration{textbook.Combinations, textbook.Subsets} {
			kills, at, err := textbook.Solve(context.Background(), b, textbook.Options{Method: m, Enumeration: e, Archers: archers})
			if err != nil || kills != want || len(at) != archers || testkit.Kills(b, at) != want {
				t.Fatalf("%s, %s: got %d at %v, %v; want %d on\n%v", m, e, kills, at, err, want, b)
			}
		}
	}
}

func TestPublishedAnswers(t *testing.T) {
	testkit.Answered(t, func(t *testing.T, b *game.Board, answer int) { checkAll(t, b, 3, answer) })
}

func TestEveryTinyBoard(t *testing.T) {
	for b := range testkit.Tiny() {
		checkAll(t, b, 3, testkit.Best(b, 3))
	}
}

func TestRandomBoards(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		archers := rapid.IntRange(1, game.MaxArchers).Draw(t, "archers")
		b := testkit.Draw(t, 12, archers, 11)
		checkAll(t, b, archers, testkit.Best(b, archers))
	})
}

func TestRefusesWhatItCouldNeverFinish(t *testing.T) {
	_, _, err := textbook.Solve(t.Context(), testkit.Uniform(1000, 1000, 3, 5, 1), textbook.Options{})
	if err == nil || !strings.Contains(err.Error(), "use the fast method") {
		t.Errorf("got %v", err)
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := textbook.Solve(ctx, testkit.Uniform(50, 50, 9, 5, 1), textbook.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func ExampleSolve() {
	board, err := game.Parse("3 4 3 0000/1100/0111")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(textbook.Solve(context.Background(), board, textbook.Options{Method: textbook.Rings}))
	// Output: 4 [0 1 2] <nil>
}
