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
	limit time.Duration // the judge's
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
	return haste{pace.Hiccup + 3*times[len(times)/2], t.limits.Time, pace.Hiccup / 30, max(pace.Speed, 1)}
}

// share returns a board's share of the judge's limit.
func (h haste) share(b *game.Board) time.Duration {
	return time.Duration(float64(h.limit) * cases.Work(b))
}

func (h haste) timeFor(b *game.Board) time.Duration { return min(h.limit, h.least+2*h.share(b)) }

func (t tester) tryInHaste(ctx context.Context, b *game.Board, h haste) (*trial, error) {
	request := runner.Request{Input: t.format.input(b), Limits: t.limits}
	request.Limits.Time = h.timeFor(b)
	if t.warm {
		request.Warm = request.Limits.Time
	}
	o, err := t.run(ctx, request)
	if err != nil {
		return nil, err
	}
	return t.judge(ctx, b, o)
}

// play reckons the work of a trial from its board and its verdict alone.
func (h haste) play(t *trial) fix.Play {
	const stop = 20 * time.Millisecond
	p := fix.Play{Board: t.board, Right: t.right.Kills, Stopped: t.Stopped() || t.late}
	p.Work = h.start + h.share(t.board)/time.Duration(5*h.speed*h.speed)
	if p.Stopped {
		p.Work = stop + min(h.limit, 2*h.share(t.board))
	}
	if t.answered && (t.Verdict == judge.AC || t.Verdict == judge.WA) {
		p.Got, p.Answered = t.answer, true
	}
	return p
}

// timeOut returns that of a program which stalls on a small board, or nil. Such a program would
// take minutes over the boards that are not quite too much for it.
func timeOut(ctx context.Context, t tester, pace toolchain.Pace) (*trial, error) {
	h := newHaste(t, pace)
	h.limit /= 4 // a false alarm costs only a run, but a missed one would change the verdict
	try := func(ctx context.Context, b *game.Board) (*trial, error) { return t.tryInHaste(ctx, b, h) }
	stalled, err := first(runner.Each(ctx, runner.AtOnce(), cases.Stalling(), try), func(tried *trial) bool { return tried.Stopped() })
	if stalled == nil {
		return nil, err
	}
	return first(t.aside().each(ctx, cases.Slowest()[:1]), func(tried *trial) bool { return tried.Stopped() })
}
