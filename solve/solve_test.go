package solve

import (
	"context"
	"errors"
	"reflect"
	"slices"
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
	for !x.fitsBatch() || x.lo != x.hi && rapid.IntRange(0, 3).Draw(t, "split") == 3 {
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
		b := testkit.Draw(t, 15, s.Archers, 13)
		check(t, &s, b, testkit.Best(b, s.Archers))
	})
}

func TestPlayFollowsThePlainRules(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		b := testkit.Draw(t, 150, 8, 200)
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
		f := load(testkit.Draw(t, 40, archers, 80))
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

func TestEveryKernelPlaysLikeOneGameAtATime(t *testing.T) {
	for _, k := range kernels() {
		t.Run(k.name, func(t *testing.T) {
			b := &batch{kernel: &k}
			testkit.Check(t, func(t *rapid.T) {
				archers := rapid.IntRange(1, game.MaxArchers).Draw(t, "archers")
				f := load(testkit.Draw(t, 4*reviewEvery, archers, 90))
				x := drawBox(t, archers, f.columns)
				floor := f.play(x.lo[:archers]) + rapid.IntRange(-3, 2).Draw(t, "margin")
				var got, want []score
				for at := range x.placements() {
					if kills := f.play(at[:archers]); kills > floor {
						want = append(want, score{kills, at})
					}
				}
				if b.targets.forget(); b.play(context.Background(), f, &x, floor) {
					got = b.above(floor)
				}
				if !slices.Equal(got, want) {
					t.Fatalf("above %d in %+v:\ngot  %v\nwant %v", floor, x, got, want)
				}
			})
		})
	}
}

// These boards are too wide for one batch, so they reach the bounds, the table
// of groups and the rounds.
func TestSearchFindsWhatExhaustivePlayFinds(t *testing.T) {
	widest := []int{1: 700, 2: 120, 3: 44, 4: 26, 5: 20, 6: 18, 7: 17, 8: 17}
	for archers := 1; archers <= game.MaxArchers; archers++ {
		testkit.Check(t, func(t *rapid.T) {
			b := testkit.Draw(t, 8+80/archers/archers*2, widest[archers]*3/4, widest[archers])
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

func TestBoardsWithTooManyEnemiesForLanes(t *testing.T) {
	for seed := range uint64(3) {
		b := testkit.Uniform(4000, 20, 2+int(seed), 900, seed)
		for row := range 1000 { // a thin stretch, so that the first guess is not enough
			for column := range b.Columns() {
				b.Set(row, column, b.Enemy(row, column) && (row*7+column*column)%11 == 0)
			}
		}
		if load(b).fitsLanes() {
			t.Fatal("the board fits lanes")
		}
		check(t, new(Solver), b, exhaustive(b, 3))
	}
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
	b := testkit.Uniform(70, 60, 20, 50, 1)
	answer, cancelled := exhaustive(b, 3), 0
	for n := int64(0); n < 5000; n += 1 + n/8 {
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

func TestManyBoardsAllocateOnlyTheirResults(t *testing.T) {
	var s Solver
	b := testkit.Uniform(15, 15, 4, 200, 1)
	if n := testing.AllocsPerRun(10, func() { s.Solve(context.Background(), b) }); n > 1 {
		t.Errorf("%v allocations for a board", n)
	}
}
