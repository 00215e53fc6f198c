package cases

import (
	"fmt"
	"strings"
	"testing"

	"castledefense/game"
	"castledefense/internal/judge"
	"castledefense/internal/testkit"
	"castledefense/solve"
)

func valid(t *testing.T, b *game.Board) {
	t.Helper()
	if err := game.Validate(strings.NewReader(b.String())); err != nil || !Legal(b) {
		t.Fatalf("%v:\n%v", err, b)
	}
}

func TestRandomBoardsAreLegalAndReachEveryLimit(t *testing.T) {
	r, seen := NewRand(1, 0), map[string]bool{}
	for range 3000 {
		b := Random(r)
		valid(t, b)
		seen[fmt.Sprint("N", b.Rows())], seen[fmt.Sprint("M", b.Columns())], seen[fmt.Sprint("D", b.Range())] = true, true, true
	}
	if len(seen) != 13+13+10 {
		t.Errorf("only saw %v", seen)
	}
}

func TestEveryParameterDecidesAnAnswerOfTheSuite(t *testing.T) {
	best := func(b *game.Board) int {
		result, _ := solve.Best(t.Context(), b)
		return result.Kills
	}
	decided, names := map[string]bool{}, map[string]bool{}
	for _, c := range Suite() {
		b := c.Board
		valid(t, b)
		if names[c.Name] {
			t.Errorf("two boards are called %s", c.Name)
		}
		names[c.Name] = true
		answer := best(b)
		note := func(name string, n int, changed *game.Board) {
			if key := fmt.Sprint(name, n); !decided[key] {
				decided[key] = best(changed) != answer
			}
		}
		note("D+", b.Range(), WithRange(b, b.Range()+1))
		note("D-", b.Range(), WithRange(b, max(b.Range()-1, 1)))
		for i := range judge.MaxSide {
			note("row", i, paint(b.Clone(), func(row, column int) bool { return row != i && b.Enemy(row, column) }))
			note("column", i, paint(b.Clone(), func(row, column int) bool { return column != i && b.Enemy(row, column) }))
		}
	}
	for key, ok := range decided {
		if !ok && key != "D-1" {
			t.Errorf("%s decides no answer", key)
		}
	}
	if len(decided) != 2*judge.MaxRange+2*judge.MaxSide {
		t.Errorf("only looked at %v", decided)
	}
}

func TestShrinkReachesTheExactMinimum(t *testing.T) {
	full := paint(Empty(15, 15, 10), func(int, int) bool { return true })
	got := Shrink(full, func(boards []*game.Board) *game.Board {
		for _, b := range boards {
			if valid(t, b); b.Rows() > b.Columns() && b.Range() >= 3 && b.Enemy(0, 1) {
				return b
			}
		}
		return nil
	})
	if want := testkit.Board(t, "4 3 3 010/000/000/000"); got.String() != want.String() {
		t.Errorf("got\n%v", got)
	}
}

// A slow program gets few runs before the deadline, so the gains must come first.
func TestShrinkThinsACrowdInFewRuns(t *testing.T) {
	runs, untilLastGain := 0, 0
	got := Shrink(paint(Empty(15, 15, 10), func(int, int) bool { return true }), func(boards []*game.Board) *game.Board {
		for _, b := range boards {
			if runs++; b.Enemies() > 200 {
				untilLastGain = runs
				return b
			}
		}
		return nil
	})
	if got.Enemies() != 201 || Cells(got) != 210 || untilLastGain > 20 {
		t.Errorf("after %d runs, got\n%v", untilLastGain, got)
	}
}

func TestTheSlowestBoardsLeaveNoShortcut(t *testing.T) {
	for _, b := range Slowest() {
		if n := min(b.Enemies(), Cells(b)-b.Enemies()); n == 0 || n > 10 {
			t.Errorf("%d of %d cells have an enemy", b.Enemies(), Cells(b))
		}
	}
}
