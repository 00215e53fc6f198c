package check

import (
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// pursue follows up the first failure.
func (c *checker) pursue(ctx context.Context, first *trial) {
	c.stage = i18n.M("Shrinking the counterexample")
	smallest, minimal := c.shrink(ctx, first)
	var again *trial
	if smallest.Verdict == judge.TLE {
		// Near the limit, a board may be slow only beside other runs.
		if smallest != first && c.once(ctx, smallest.board).differs(smallest) {
			smallest, minimal = first, false
		}
	} else {
		again = c.rerun(ctx, smallest)
	}
	c.show(smallest, minimal)
	if again != nil {
		c.report.Counterexample.Otherwise = &Attempt{again.Verdict, again.Stdout}
	}

	if c.report.Verdict == judge.WA && again == nil && smallest.answered {
		c.stage = i18n.M("Looking for the mistake")
		c.diagnose(ctx)
	}
	c.sanitize(ctx, c.report.Counterexample)
}

// shrink returns the smallest failure that it finds with the same verdict, and
// whether that was done in time, so that no single step makes it smaller.
func (c *checker) shrink(ctx context.Context, failure *trial) (smallest *trial, minimal bool) {
	ctx, cancel := c.within(ctx, shrinkTime)
	defer cancel()
	smallest = failure
	cases.Shrink(failure.board, func(boards []*game.Board) (found *game.Board) {
		c.each(ctx, boards, func(t *trial) bool {
			if t.Verdict == failure.Verdict {
				smallest, found = t, t.board
			}
			return found == nil
		})
		return found
	})
	return smallest, ctx.Err() == nil
}

// rerun runs a failure's board a few more times, and returns a run that went
// differently, or nil.
func (c *checker) rerun(ctx context.Context, failure *trial) (other *trial) {
	const times = 6 // a program that picks between two answers shows both 98 times in 100
	c.each(ctx, slices.Repeat([]*game.Board{failure.board}, times), func(t *trial) bool {
		if t.differs(failure) && t.Verdict != judge.TLE {
			other = t
		}
		return other == nil
	})
	return other
}

func (t *trial) differs(other *trial) bool {
	return t == nil || t.Verdict != other.Verdict || t.answer != other.answer
}
