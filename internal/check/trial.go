package check

import (
	"context"
	"iter"
	"strconv"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/solve"
)

// A trial is one run on one board, judged.
type trial struct {
	judge.Outcome // with its Verdict always set
	reply
	board *game.Board
	right solve.Result

	printed int  // bytes, as far as they were kept
	late    bool // for TLE: it did end, within margin times the limit
	sampled bool // its board was not picked to fail
}

func sameResult(a, b *trial) bool {
	return a.Verdict == b.Verdict && a.answered == b.answered && a.answer == b.answer
}

// A tester runs one program on boards. Its methods return copies that run it
// another way, and that share its ledger.
type tester struct {
	run    Runner
	format format
	limits judge.Limits
	warm   bool
	// margin is how many times its limit a run may go on, so that a program that is
	// a little slow can be told from one that is far too slow.
	margin time.Duration
	haste  *haste // if set, it gives the limits
	ledger *ledger
}

// A ledger lists the trials of a check, in an order that only the seed decides.
type ledger struct {
	trials []*trial
	stage  i18n.Message
	tell   func(Progress)
}

func newTester(s Subject, f format, o Options) tester {
	return tester{
		run: s.Run, format: f, limits: s.Limits, warm: !o.cold, margin: 2,
		ledger: &ledger{stage: i18n.M("Testing"), tell: o.tell},
	}
}

// begin names the stage that the next runs belong to.
func (t tester) begin(stage i18n.Message) {
	t.ledger.stage = stage
	t.ledger.tell(Progress{Stage: stage, Runs: len(t.ledger.trials)})
}

// cold makes every run in a fresh process.
func (t tester) cold() tester {
	t.warm = false
	return t
}

// brief is for runs whose time is no part of the verdict, and not worth a long wait.
func (t tester) brief() tester {
	t.limits.Time, t.margin = t.limits.Time/4, 1
	return t
}

// hurried makes each run only once, and in haste.
func (t tester) hurried(h haste) tester {
	t.haste = &h
	return t
}

// aside keeps the trials off the ledger.
func (t tester) aside() tester {
	t.ledger = &ledger{tell: func(Progress) {}}
	return t
}

// each runs the program on boards in parallel, and yields the trials in the order
// of the boards, or an error and no more.
func (t tester) each(ctx context.Context, boards []*game.Board) iter.Seq2[*trial, error] {
	return func(yield func(*trial, error) bool) {
		for tried, err := range runner.Each(ctx, runner.AtOnce(), boards, t.try) {
			if err == nil {
				t.ledger.trials = append(t.ledger.trials, tried)
				t.begin(t.ledger.stage)
			}
			if !yield(tried, err) {
				return
			}
		}
	}
}

// first returns the first of a sequence of trials that is wanted, or nil.
func first(trials iter.Seq2[*trial, error], wanted func(*trial) bool) (*trial, error) {
	for t, err := range trials {
		if err != nil || wanted(t) {
			return t, err
		}
	}
	return nil, nil
}

// all returns a whole sequence of trials.
func all(trials iter.Seq2[*trial, error]) (list []*trial, err error) {
	_, err = first(trials, func(t *trial) bool { list = append(list, t); return false })
	return list, err
}

// try makes one trial. A limit counts only if it stops a fresh process, and for a
// time-out that could be a hiccup of the machine, only if it does so twice.
func (t tester) try(ctx context.Context, b *game.Board) (*trial, error) {
	if t.haste != nil {
		return t.tryInHaste(ctx, b)
	}
	cold := runner.Request{Input: t.format.input(b), Limits: t.limits}
	warm := t.limits.Time / 10 // a program that takes longer on a quick board never ends
	if !cases.Quick.Includes(b) {
		cold.Limits.Time, warm = t.limits.Time*t.margin, t.limits.Time/2 // what takes longer gains nothing from a worker
	}
	request := cold
	if t.warm && cases.Heavy.Includes(b) { // the heaviest would have to be run again cold
		request.Warm = warm
	}
	o, err := t.run(ctx, request)
	if err == nil && (o.Warm && o.Stopped() || o.Waiting || o.Time > t.limits.Time && !o.Stopped()) {
		o, err = t.run(ctx, cold)
	}
	if err != nil {
		return nil, err
	}
	return t.judge(ctx, b, o)
}

// judge makes a trial of a run.
func (t tester) judge(ctx context.Context, b *game.Board, o judge.Outcome) (tried *trial, err error) {
	tried = &trial{Outcome: o, reply: t.format.reply(o.Stdout), board: b, printed: len(o.Stdout)}
	tried.right, err = new(solve.Solver).Solve(ctx, b)
	switch {
	case o.Time > t.limits.Time && !o.Stopped():
		tried.Verdict, tried.late = judge.TLE, true
	case o.Verdict != "":
	case tried.isRight():
		tried.Verdict, tried.Stdout, tried.Stderr = judge.AC, strconv.Itoa(tried.answer), "" // thousands are kept
	default:
		tried.Verdict = judge.WA
	}
	return tried, err
}

// isRight reports whether the right answer was printed, however the run ended.
func (t *trial) isRight() bool { return t.answered && t.answer == t.right.Kills }
