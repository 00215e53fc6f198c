package check

import (
	"cmp"
	"context"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

const (
	// shrinkRuns is enough to take the enemies off a full board one by one, twice.
	shrinkRuns = 600
	shrinkTime = 20 * time.Second
	// With so many reruns, a program that picks between two answers shows both 98 times in 100.
	reruns = 6
)

// settle turns the first failure into a counterexample: the smallest board with
// that verdict or, for a time-out, a board on which it is beyond doubt.
func settle(ctx context.Context, t tester, failure *trial, o Options) (*Counterexample, error) {
	if failure.Verdict == judge.TLE {
		slowest, err := widenMargin(ctx, t, failure)
		return newCounterexample(slowest), err
	}
	t.begin(i18n.M("Shrinking the counterexample"))
	x, err := shrink(ctx, t, failure, o.clock(shrinkTime))
	if err != nil || failure.Stopped() {
		return x, err
	}
	differs := func(again *trial) bool { return !sameResult(again, x.trial) }
	other, err := first(t.each(ctx, slices.Repeat([]*game.Board{x.Board}, reruns)), differs)
	switch {
	case other == nil:
	case other.Warm || x.trial.Warm:
		return nil, errDisagree
	default:
		x.Otherwise = &other.Outcome
	}
	return x, err
}

// shrink makes a failure's board smaller while the verdict stays the same.
func shrink(ctx context.Context, t tester, failure *trial, isLate func() bool) (x *Counterexample, err error) {
	smallest, runs, outOfTime := failure, 0, false
	cases.Shrink(failure.board, func(boards []*game.Board) *game.Board {
		if err != nil || outOfTime || runs >= shrinkRuns {
			return nil
		}
		var last *trial
		last, err = first(t.each(ctx, boards), func(tried *trial) bool {
			runs, outOfTime = runs+1, isLate()
			return tried.Verdict == failure.Verdict || outOfTime || runs >= shrinkRuns
		})
		if last == nil || last.Verdict != failure.Verdict {
			return nil
		}
		smallest = last
		return last.board
	})
	x = newCounterexample(smallest)
	x.Minimal, x.OutOfTime = !outOfTime && runs < shrinkRuns, outOfTime
	return x, err
}

// widenMargin returns a time-out that any machine would have. A board that is
// only just too slow here may pass elsewhere, so it tries heavier ones.
func widenMargin(ctx context.Context, t tester, failure *trial) (*trial, error) {
	if !failure.late {
		return failure, nil
	}
	heavier := append([]*game.Board{cases.WithRange(failure.board, judge.MaxRange)}, cases.Slowest()...)
	slower, err := first(t.cold().each(ctx, heavier), func(tried *trial) bool { return tried.Verdict == judge.TLE && !tried.late })
	return cmp.Or(slower, failure), err
}
