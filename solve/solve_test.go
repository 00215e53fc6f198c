package solve

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"castledefense/game"
	"castledefense/internal/combin"
	"castledefense/internal/testkit"
)

func check(t rapid.TB, s *Solver, b *game.Board, want int) Result {
	t.Helper()
	r, err := s.Solve(context.Background(), b)
	if err != nil || r.Kills != want || !r.Optimal() || !slices.IsSorted(r.Archers) || testkit.Kills(b, r.Archers) != want {
		t.Fatalf("got %+v, %v; want %d on\n%.2000v", r, err, want, b)
	}
	return r
}

func load(b *game.Board) *field {
	f := new(field)
	f.load(b)
	return f
}

func narrow(archers []int) []int16 {
	at := make([]int16, len(archers))
	for i, c := range archers {
		at[i] = int16(c)
	}
	return at
}

// exhaustive plays every placement with field.play, which is tested against the
// plain rules, and so can check boards that those would take minutes on.
func exhaustive(b *game.Board, archers int) (best int) {
	f := load(b)
	for at := range combin.Of(b.Columns(), archers) {
		best = max(best, f.play(narrow(at)))
	}
	return best
}

// drawBox returns a tight box that fits a batch.
func drawBox(t *rapid.T, archers, columns int) box {
	x := everywhere(archers, columns)
	for !x.fits(laneCount) || x.lo != x.hi && rapid.IntRange(0, 3).Draw(t, "split") == 3 {
		a, b := x.split()
		if !a.tighten(columns+1) || rapid.Bool().Draw(t, "right") && b.tighten(columns+1) {
			a = b
		}
		x = a
		x.tighten(columns + 1)
	}
	return x
}

func TestPublishedAnswers(t *testing.T) {
	testkit.Answered(t, func(t *testing.T, b *game.Board, answer int) { check(t, new(Solver), b, answer) })
}

func TestEveryTinyBoard(t *testing.T) {
	var s Solver
	for b := range testkit.Tiny() {
		check(t, &s, b, testkit.Best(b, 3))
	}
}

func TestRandomBoardsByThePlainRules(t *testing.T) {
	var s Solver // shared, so that anything left from another board shows
	testkit.Check(t, func(t *rapid.T) {
		s.Archers = rapid.IntRange(1, game.MaxArchers).Draw(t, "archers")
		b := drawBoard(t, 15, s.Archers, 13)
		check(t, &s, b, testkit.Best(b, s.Archers))
	})
}

func TestPlayFollowsThePlainRules(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		b := drawBoard(t, 150, 8, 200)
		at := rapid.SliceOfNDistinct(rapid.IntRange(0, b.Columns()-1), 1, 8, rapid.ID).Draw(t, "at")
		slices.Sort(at)
		if got, want := load(b).play(narrow(at)), testkit.Kills(b, at); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

func TestBoundsHold(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		archers := rapid.IntRange(1, game.MaxArchers).Draw(t, "archers")
		f := load(drawBoard(t, 40, archers, 80))
		var b bounds
		b.load(f)
		for c := range b.solo {
			b.solo[c] = f.play([]int16{int16(c)})
		}
		x := drawBox(t, archers, f.columns)
		for at := range x.placements() {
			kills, own := f.play(at[:archers]), b.of(&box{archers, at, at})
			if kills > own || own > b.of(&x) || kills > f.ceiling(archers) {
				t.Fatalf("%v kills %d; its bound is %d, its box's %d", at, kills, own, b.of(&x))
			}
		}
	})
}

// These boards are too wide for one batch, so they reach the bounds, the table
// of groups and the rounds.
func TestSearchFindsWhatExhaustivePlayFinds(t *testing.T) {
	widest := []int{1: 700, 2: 120, 3: 44, 4: 26, 5: 20, 6: 18, 7: 17, 8: 17}
	for _, among := range [][]int{{1, 2}, {3}, {4, 5, 6, 7, 8}} {
		testkit.Check(t, func(t *rapid.T) {
			archers := rapid.SampledFrom(among).Draw(t, "archers")
			b := drawBoard(t, 8+80/archers/archers*2, widest[archers]*3/4, widest[archers])
			if rapid.Bool().Draw(t, "short range") {
				b = testkit.Uniform(b.Rows(), b.Columns(), 1+b.Range()%4, 400-b.Range()%9*40, uint64(b.Enemies()))
			}
			one := check(t, &Solver{Archers: archers, Threads: 1}, b, exhaustive(b, archers))
			if many := check(t, &Solver{Archers: archers}, b, one.Kills); !reflect.DeepEqual(one, many) {
				t.Fatalf("one thread gives %v, and many give %v", one, many)
			}
		})
	}
}

func TestBoardsWithTooManyEnemiesForIDs(t *testing.T) {
	for seed := range uint64(2) {
		b := named("floor").fill(testkit.Uniform(2400, 18, 2+int(seed)*20, 90, seed), 1900)
		if b.Enemies() <= maxIDs {
			t.Fatal("the enemies fit")
		}
		check(t, new(Solver), b, exhaustive(b, 3))
	}
}

// A board keeps its placement from one version to the next. The searches are
// long enough to need every bound.
func TestPlacementsStayTheSame(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(testkit.ReadFile(t, "testdata/placements.txt")), "\n")
	if testing.Short() {
		lines = lines[:len(lines)/4]
	}
	var s Solver
	for seed, want := range lines {
		var b *game.Board
		b, s.Archers = pinned(uint64(seed))
		s.Threads = seed % 2
		if r, err := s.Solve(t.Context(), b); err != nil || fmt.Sprint(r.Kills, r.Archers) != want {
			t.Errorf("seed %d: got %v, %v; want %s", seed, r, err, want)
		}
	}
}

// pinned returns the board and the archers of a line of testdata/placements.txt.
func pinned(seed uint64) (b *game.Board, archers int) {
	archers = []int{3, 2, 3, 4, 3, 5, 3}[seed%7]
	columns := []int{2: 600, 3: 150, 4: 60, 5: 40}[archers]
	b = structured(seed, 100, columns*2/3, columns)
	if seed%3 > 0 { // up to two enemies in a row for each archer: the hardest kind
		b = testkit.Uniform(b.Rows(), b.Columns(), b.Range(), int(seed%10+1)*200*archers/b.Columns(), seed)
	}
	return b, archers
}

// endsAfter is a context that ends once it has been asked n times.
type endsAfter struct {
	context.Context
	n atomic.Int64
}

func (c *endsAfter) Err() error {
	if c.n.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelledAtAnyMomentTellsTheTruth(t *testing.T) {
	b := testkit.Uniform(60, 130, 60, 35, 1) // a long search, with every bound at work
	best, _ := Best(t.Context(), b)
	answer, cancelled := best.Kills, 0
	for n := int64(0); n < 50_000; n += 1 + n/3 {
		ctx := &endsAfter{Context: t.Context()}
		ctx.n.Store(n)
		r, err := Best(ctx, b)
		if r.Kills != testkit.Kills(b, r.Archers) || r.UpperBound < answer || r.Optimal() == errors.Is(err, context.Canceled) {
			t.Fatalf("after %d: got %+v, %v; the answer is %d", n, r, err, answer)
		}
		if err != nil {
			cancelled++
		}
	}
	if cancelled < 20 {
		t.Errorf("only %d searches were cut short", cancelled)
	}
}

func TestProgressRisesAndKeepsTheAnswerBetweenItsBounds(t *testing.T) {
	var seen []Result
	var shares []float64
	s := Solver{Progress: func(best Result, done float64) { seen, shares = append(seen, best), append(shares, done) }}
	r, _ := s.Solve(t.Context(), testkit.Uniform(15, 400, 100, 10, 1))
	if len(shares) < 5 || !slices.IsSorted(shares) || shares[len(shares)-1] > 1 {
		t.Errorf("the shares are %v", shares)
	}
	for _, best := range seen {
		if best.Kills > r.Kills || best.UpperBound < r.Kills {
			t.Errorf("%+v on the way to %+v", best, r)
		}
	}
}

func TestManyBoardsAllocateOnlyTheirResults(t *testing.T) {
	var s Solver
	b := testkit.Uniform(15, 15, 4, 200, 1)
	if n := testing.AllocsPerRun(10, func() { s.Solve(context.Background(), b) }); n > 1 {
		t.Errorf("%v allocations for a board", n)
	}
}

// The board that docs/algorithm.md teaches with, and the figures that it gives.
func TestTheManualsBoard(t *testing.T) {
	board := testkit.Board(t, "4 8 3 10000000/00011001/10001000/00101110")
	f := load(board)
	var b bounds
	b.load(f)
	for c := range b.solo {
		b.solo[c] = f.play([]int16{int16(c)})
	}
	got := fmt.Sprint(f.ceiling(3), f.play([]int16{1, 4, 6}), check(t, new(Solver), board, 9).Archers, b.solo,
		b.of(&box{3, placement{0, 3, 7}, placement{1, 4, 7}}), b.of(&box{3, placement{5, 6, 7}, placement{5, 6, 7}}),
		f.play([]int16{0, 1, 2, 3, 4}), f.play([]int16{0, 2, 7}), f.play([]int16{0, 5}))
	if want := "9 8 [2 4 6] [2 3 4 3 3 3 3 2] 8 7 7 7 5"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
