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

const (
	// How many random boards a program gets, unless the options say: machine code
	// many, and all else few.
	manyBoards = 3000
	fewBoards  = 200
	// searchLonger multiplies the boards for a program with undefined behaviour,
	// which may spoil only one answer in thousands.
	searchLonger = 4
	// searchTime ends the random boards of a program that is near the time limit.
	searchTime = 30 * time.Second
)

// A searched is the result of a search for a failure.
type searched struct {
	trials   []*trial
	failure  *trial // the last of them, or nil
	cutShort bool   // the time ran out before all random boards were tried
	finding  *Finding
}

// search runs the learner's boards, the suite and random boards until one fails.
// If none does but a sanitizer finds something, it goes on for longer.
func search(ctx context.Context, t tester, s Subject, o Options) (found searched, err error) {
	n, isLate := o.Boards, func() bool { return false }
	if n < 0 {
		n, isLate = fewBoards, o.clock(searchTime)
		if s.Native {
			n = manyBoards
		}
	}
	random := cases.NewRand(o.Seed, 1)
	required := slices.Concat(o.Cases, suite())
	boards := slices.Concat(o.Cases, bySize(append(suite(), randomBoards(random, n)...)))
	if o.cells > 0 {
		boards = slices.DeleteFunc(boards, func(b *game.Board) bool { return cases.Cells(b) > o.cells })
	}
	if found, err = found.extend(ctx, t, boards, required, isLate); err != nil || found.failure != nil {
		return found, err
	}
	if found.finding, err = sanitize(ctx, t, s); err != nil || found.finding == nil || o.Boards >= 0 {
		return found, err
	}
	return found.extend(ctx, t, bySize(randomBoards(random, (searchLonger-1)*n)), nil, isLate)
}

// extend runs boards until one fails. Once the time is up, it runs only
// those that are required.
func (s searched) extend(ctx context.Context, t tester, boards, required []*game.Board, isLate func() bool) (searched, error) {
	last, err := first(t.each(ctx, boards), func(tried *trial) bool {
		tried.sampled = true
		s.trials, boards = append(s.trials, tried), boards[1:]
		return tried.Verdict != judge.AC || isLate()
	})
	switch {
	case last == nil:
		return s, err
	case last.Verdict != judge.AC:
		s.failure = last
		return s, nil
	}
	due := slices.DeleteFunc(slices.Clone(boards), func(b *game.Board) bool { return !slices.Contains(required, b) })
	s.cutShort = s.cutShort || len(due) < len(boards)
	return s.extend(ctx, t, due, nil, func() bool { return false })
}

func suite() (boards []*game.Board) {
	for _, c := range cases.Suite() {
		boards = append(boards, c.Board)
	}
	return boards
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

// sizeClass is 0 for a board of up to 5 x 5 cells, 1 up to 8 x 8, and else 2.
func sizeClass(b *game.Board) int {
	class, _ := slices.BinarySearch([]int{25, 64}, cases.Cells(b))
	return class
}
