package check

import (
	"context"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/fix"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/toolchain"
)

// A haste gives a board only a few times what it should need, which ends an endless or an
// exponential run early. Such a time-out is no verdict.
type haste struct {
	least time.Duration // for the smallest boards
	whole time.Duration // for the largest, of which the others get their share
	limit time.Duration // for any
	start time.Duration // what any run is reckoned to take
	speed int           // see [toolchain.Pace]
}

// newHaste goes by what the program has taken on quick boards.
func newHaste(t tester, pace toolchain.Pace) haste {
	times := []time.Duration{0}
	for _, tried := range t.ledger.trials {
		if !tried.Stopped() && cases.Quick.Includes(tried.board) {
			times = append(times, tried.Time)
		}
	}
	slices.Sort(times)
	return haste{
		least: pace.Hiccup + 3*times[len(times)/2], whole: 2 * t.limits.Time, limit: t.limits.Time,
		start: pace.Hiccup / 30, speed: max(pace.Speed, 1),
	}
}

// share returns the time that a board gets for its size.
func (h haste) share(b *game.Board) time.Duration {
	return time.Duration(float64(h.whole) * cases.Work(b))
}

func (t tester) tryInHaste(ctx context.Context, b *game.Board) (*trial, error) {
	request := runner.Request{Input: t.format.input(b), Limits: t.limits}
	request.Limits.Time = min(t.haste.limit, t.haste.least+t.haste.share(b))
	if t.warm {
		request.Warm = request.Limits.Time
	}
	o, err := t.run(ctx, request)
	if err != nil {
		return nil, err
	}
	return t.judge(ctx, b, o)
}

// play reckons the work of a trial from its board, its verdict and its output alone.
func (h haste) play(t *trial) fix.Play {
	const stop, perByte = 20 * time.Millisecond, 50 * time.Nanosecond
	p := fix.Play{Board: t.board, Right: t.right.Kills, Stopped: t.Stopped() || t.late}
	p.Work = h.start + h.share(t.board)/time.Duration(10*h.speed*h.speed)
	if p.Stopped {
		p.Work = stop + min(h.limit, h.share(t.board))
	} else {
		p.Work += perByte * time.Duration(t.printed)
	}
	if t.answered && (t.Verdict == judge.AC || t.Verdict == judge.WA) {
		p.Got, p.Answered = t.answer, true
	}
	return p
}

// timeOut returns that of a program which stalls on a small board, or nil. Such a program would
// take minutes over the boards that are not quite too much for it.
func timeOut(ctx context.Context, t tester, pace toolchain.Pace) (*trial, error) {
	stallsAt := func(whole time.Duration) (*trial, error) {
		h := newHaste(t, pace)
		h.whole = whole
		return first(t.aside().hurried(h).each(ctx, cases.Stalling()), (*trial).Stopped)
	}
	// A false alarm costs only a run, but a missed one would change the verdict.
	if stalled, err := stallsAt(t.limits.Time / 2); stalled == nil {
		return nil, err
	}
	// If it takes five times a board's share of the limit, there is no margin to wait for.
	if stalled, err := stallsAt(5 * t.limits.Time); err != nil {
		return nil, err
	} else if stalled != nil {
		t.margin = 1
	}
	return first(t.aside().each(ctx, cases.Slowest()[:1]), (*trial).Stopped)
}
