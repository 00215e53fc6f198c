package runner

import (
	"context"
	"time"

	"castledefense/internal/judge"
)

// The time limit counts the processor's time, so that a busy machine changes no
// verdict. A program that sleeps or waits uses none. It is stopped when, for as
// long as its limit and patience together, it has used less than 1/idleShare of
// a core: far less than a busy machine leaves to a program that wants to run.
const (
	patience  = 2 * time.Second
	idleShare = 50
)

// slowestPoll is too short a time for a program to take the machine's memory.
const slowestPoll = 100 * time.Millisecond

// watch returns when a run is done or has to be stopped, with what it has used
// and, if it has to be stopped, why. The tree had used so much time before.
func (t *tree) watch(ctx context.Context, limits judge.Limits, before time.Duration, done, overflow <-chan struct{}) (o judge.Outcome) {
	window := limits.Time + patience
	began, poll, windows := time.Now(), time.NewTimer(pollEvery), time.Tick(window)
	for atWindow := time.Duration(0); o.Verdict == ""; {
		select {
		case <-poll.C:
			// Looking costs as much as a short run, so a long one is looked at less often.
			poll.Reset(max(pollEvery, min(time.Since(began)/3, slowestPoll)))
			used, memory := t.usage()
			o.Time, o.Memory = max(o.Time, used-before), max(o.Memory, memory)
			o.Verdict = exceeded(o, limits)
		case <-windows:
			if o.Time-atWindow < window/idleShare {
				o.Verdict, o.Waiting = judge.TLE, true
			}
			atWindow = o.Time
		case <-overflow:
			o.Verdict = judge.OLE
		case <-done:
			return o
		case <-ctx.Done():
			return o
		}
	}
	return o
}

// exceeded returns the verdict for a run that has used too much, or "".
func exceeded(o judge.Outcome, limits judge.Limits) judge.Verdict {
	switch {
	case o.Memory > int64(limits.MemoryMB)<<20:
		return judge.MLE
	case o.Time > limits.Time:
		return judge.TLE
	}
	return ""
}
