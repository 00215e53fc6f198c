// Package solve finds the placement of archers that kills the most enemies.
// Its answers are exact, on any board that package game can hold.
package solve

// Where to read on:
//
//	field.go     the idea behind everything, and playing one placement
//	bounds.go    how many kills a set of placements can have at most
//	box.go       such sets, and splitting them
//	search.go    which placements are played
//	schedule.go  on which thread
//	batch.go     playing 512 of them at once, in the lanes of lanes.go
//	sparse.go    its engine for most boards, with targets.go and kernel*
//	dense.go     and for those with many enemies
//	crowd.go     a closer bound, from a game with more archers
//	endgame.go   and another, from games with fewer
//
// docs/algorithm.md shows each idea on a small board.

import (
	"cmp"
	"context"

	"castledefense/game"
)

// A Result is the best placement that a search found.
type Result struct {
	Kills   int
	Archers []int // their columns, from left to right

	// UpperBound is a number of kills that no placement exceeds.
	// It equals Kills when the search has finished.
	UpperBound int
}

// Optimal reports whether no placement has more kills.
func (r Result) Optimal() bool { return r.Kills == r.UpperBound }

// A Solver solves one board after another, and reuses its memory for each.
// The zero value is ready for use, by one goroutine at a time.
type Solver struct {
	Archers int // from 1 to game.MaxArchers; 0 means game.DefaultArchers
	Threads int // the most to use; 0 means one for each core

	// Progress, if set, is called many times a second during a long search, on
	// Solve's goroutine, with a rough share of the work done, from 0 to 1.
	Progress func(best Result, done float64)

	search search
}

// Best solves the judge's problem, with three archers. See [Solver.Solve].
func Best(ctx context.Context, b *game.Board) (Result, error) {
	return new(Solver).Solve(ctx, b)
}

// Solve returns a best placement on b: always the same one, whatever the number
// of threads.
//
// If ctx ends before the answer is proved, Solve returns the best placement so
// far and a true upper bound, together with the context's error.
func (s *Solver) Solve(ctx context.Context, b *game.Board) (Result, error) {
	archers := cmp.Or(s.Archers, game.DefaultArchers)
	if err := b.CheckArchers(archers); err != nil {
		return Result{}, err
	}
	x := &s.search
	x.archers, x.threads, x.progress = archers, s.Threads, s.Progress
	x.field.load(b)
	x.run(ctx)
	result := x.result()
	if !result.Optimal() {
		return result, ctx.Err()
	}
	return result, nil
}

// A placement holds archers' columns in rising order. Its user knows how many.
type placement [game.MaxArchers]int16

// A score is a placement and its kills.
type score struct {
	kills int
	at    placement
}

// zeroed returns n zero elements, in the memory of s if that is large enough.
func zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	clear(s[:n])
	return s[:n]
}
