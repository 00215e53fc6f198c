package check

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"castledefense/game"
)

// errDisagree means that warm runs cannot be trusted for this program.
var errDisagree = errors.New("check: a cold run contradicts a warm one")

// heaviest is how many of the slowest boards give the report its time and memory.
const heaviest = 2

// confirm makes again, each in a fresh process, the warm runs that a report shows:
// the counterexample, if there is one, and the heaviest of those searched. Which
// those are depends on timing, so it returns them instead of counting them.
func confirm(ctx context.Context, t tester, x *Counterexample, searched []*trial) (_ *Counterexample, cold []*trial, err error) {
	shown := slices.SortedStableFunc(slices.Values(searched), func(a, b *trial) int { return cmp.Compare(b.Time, a.Time) })
	if x == nil {
		cold, err = inFreshProcesses(ctx, t.aside(), shown[:min(heaviest, len(shown))]...)
		return nil, cold, err
	}
	if cold, err = inFreshProcesses(ctx, t.aside(), x.trial, shown[0]); err != nil {
		return nil, nil, err
	}
	confirmed := *x
	confirmed.take(cold[0])
	return &confirmed, cold, nil
}

// inFreshProcesses returns some trials with a cold run in place of each warm one,
// or errDisagree if that went differently.
func inFreshProcesses(ctx context.Context, t tester, trials ...*trial) ([]*trial, error) {
	trials = slices.Clone(trials)
	var warm []int
	var boards []*game.Board
	for i, tried := range trials {
		if tried.Warm {
			warm, boards = append(warm, i), append(boards, tried.board)
		}
	}
	cold, err := all(t.cold().each(ctx, boards))
	for i, again := range cold {
		if !sameResult(again, trials[warm[i]]) {
			return nil, errDisagree
		}
		trials[warm[i]] = again
	}
	return trials, err
}
