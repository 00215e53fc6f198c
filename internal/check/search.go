package check

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/judge"
)

// How many random boards a program gets, unless the options say.
const (
	manyBoards = 3000
	fewBoards  = 200
	// A command whose quickest run takes less than this is taken to be native.
	nativeStart = 4 * time.Millisecond
	// searchLonger multiplies the boards for a program with undefined behaviour,
	// which may spoil only one answer in thousands.
	searchLonger = 4
)

// search returns the first failure on the learner's boards, the suite and the
// random boards, or nil.
func (c *checker) search(ctx context.Context, random *rand.Rand) *trial {
	var suite []*game.Board
	for _, s := range cases.Suite() {
		suite = append(suite, s.Board)
	}
	// The smallest of the suite also show how quick the program is.
	small := slices.IndexFunc(suite, func(b *game.Board) bool { return sizeClass(b) > 0 })
	first := slices.Concat(c.Cases, suite[:small])
	if t := c.firstFailure(ctx, first, first); t != nil {
		return t
	}
	n := c.Boards
	if n < 0 {
		n = fewBoards
		if c.Native || slices.ContainsFunc(c.trials, func(t *trial) bool { return t.Time < nativeStart }) {
			n = manyBoards
		}
	}
	return c.firstFailure(ctx, bySize(slices.Concat(suite[small:], randomBoards(random, n))), suite)
}

// firstFailure runs boards until one fails. Once the time is up it runs only
// those that are required, unless the learner has asked for a number of boards.
func (c *checker) firstFailure(ctx context.Context, boards, required []*game.Board) (failure *trial) {
	visit := func(t *trial) bool {
		t.sampled = true
		c.report.Boards++
		if t.Verdict != judge.AC {
			failure = t
		}
		return failure == nil
	}
	inTime := ctx
	if c.Boards < 0 {
		var cancel func()
		inTime, cancel = c.within(ctx, searchTime-time.Since(c.began))
		defer cancel()
	}
	if left := c.eachConfirmed(ctx, inTime, boards, visit); failure == nil && len(left) > 0 {
		left = slices.Clone(left)
		due := slices.DeleteFunc(left, func(b *game.Board) bool { return !slices.Contains(required, b) })
		c.report.CutShort = c.report.CutShort || len(due) < len(left)
		c.eachConfirmed(ctx, ctx, due, visit)
	}
	return failure
}

func randomBoards(r *rand.Rand, n int) []*game.Board {
	boards := make([]*game.Board, n)
	for i := range boards {
		boards[i] = cases.Random(r)
	}
	return boards
}

// bySize puts small boards first, so that a program's logic is tested before
// it has the chance to be too slow.
func bySize(boards []*game.Board) []*game.Board {
	slices.SortStableFunc(boards, func(a, b *game.Board) int { return sizeClass(a) - sizeClass(b) })
	return boards
}

func sizeClass(b *game.Board) int {
	class, _ := slices.BinarySearch([]int{25, 64}, cases.Cells(b))
	return class
}
