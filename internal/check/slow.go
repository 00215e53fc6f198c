package check

import (
	"cmp"
	"context"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// Slowness says how the time of a slow program grows, on boards of the
// counterexample's size.
type Slowness struct {
	ByRange []Timing // on the counterexample with D = 1, 2 and so on
	ByCrowd []Timing // with its D, by the percentage of cells that hold an enemy
}

// A Timing is how long one run took.
type Timing struct {
	Value   int
	Time    time.Duration
	Stopped bool // so it would have taken longer
}

// widenMargin returns a time-out that any machine would have. A board that is
// only just too slow here may pass elsewhere, so it tries heavier ones.
func widenMargin(ctx context.Context, t tester, failure *trial) (*trial, error) {
	if !failure.late {
		return failure, nil
	}
	const side, far = judge.MaxSide, judge.MaxRange
	b := failure.board
	heavier := []*game.Board{cases.WithRange(b, far), cases.Crowd(side, side, far, 1), cases.Crowd(side, side, far, 100)}
	slower, err := first(t.cold().each(ctx, heavier), func(tried *trial) bool { return tried.Verdict == judge.TLE && !tried.late })
	return cmp.Or(slower, failure), err
}

// measureGrowth returns nil unless the program is slow, rather than stuck.
func measureGrowth(ctx context.Context, t tester, x *Counterexample) (*Slowness, error) {
	if x == nil || x.Verdict != judge.TLE || x.Stuck() {
		return nil, nil
	}
	t.begin(i18n.M("Measuring how the time grows"))
	t, b := t.cold().brief(), x.Board
	timing := func(value int, tried *trial) Timing { return Timing{value, tried.Time, tried.Stopped() && !tried.late} }
	var s Slowness
	var boards []*game.Board
	for reach := 1; reach < b.Range(); reach++ {
		boards = append(boards, cases.WithRange(b, reach))
	}
	_, err := first(t.each(ctx, boards), func(tried *trial) bool {
		s.ByRange = append(s.ByRange, timing(tried.board.Range(), tried))
		return tried.Verdict == judge.TLE
	})
	if err != nil {
		return nil, err
	}
	s.ByRange = append(s.ByRange, timing(b.Range(), x.trial))

	percents, boards := []int{100, 30, 5}, nil
	for _, percent := range percents {
		boards = append(boards, cases.Crowd(b.Rows(), b.Columns(), b.Range(), percent))
	}
	trials, err := all(t.each(ctx, boards))
	for i, tried := range trials {
		s.ByCrowd = append(s.ByCrowd, timing(percents[i], tried))
	}
	return &s, err
}
