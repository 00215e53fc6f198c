package check

import (
	"cmp"
	"context"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/judge"
	"castledefense/internal/locate"
	"castledefense/internal/replay"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
	"castledefense/solve"
)

// logTime is for a slow machine, and for a run that hangs and takes no step.
const logTime = 10 * time.Second

// The limits of logs.
var (
	longLog  = instrument.Limits{Bytes: 12 << 20, Tests: true} // of a counterexample: following then takes under 200 MB
	shortLog = instrument.Limits{Bytes: 1 << 20, Tests: true}  // enough for a sample, and ends an endless run within a second
	probeLog = instrument.Limits{Bytes: 600 << 10}             // about a third of the check of a program that passes
	countLog = instrument.Limits{Bytes: 256 << 10, Width: 1}   // enough to count the rounds of a slow program's loops
)

// A Following is what came of following a program's run.
type Following struct {
	follow.Result
	Refusal i18n.Message // if set, why it was not tried
	IsCut   bool         // the log of the counterexample reached its limit

	runs []follow.Run // the counterexample's first, if there is one
}

// loggedBuild returns what builds a copy of p that can be followed, or why there is none.
func loggedBuild(p *toolchain.Program, text source.Text) (build func(context.Context) (*toolchain.Program, error), why i18n.Message) {
	if !instrument.Supports(text.Language) {
		return nil, i18n.M("A run in {0} is not followed: only Python, Java, C and C++ are.", text.Language.Name())
	}
	if text.IsTooLong() {
		return nil, i18n.M("The source is too long to follow.")
	}
	return func(ctx context.Context) (*toolchain.Program, error) {
		return p.Rebuild(ctx, text.Code, toolchain.Logged)
	}, why
}

// A logger builds the copy and logs the samples, while the other stages go on.
type logger struct {
	background[bool] // which reports whether there is a copy
	tester           tester
	subject          Subject

	program *toolchain.Program
	samples []follow.Run
}

func newLogger(ctx context.Context, t tester, s Subject) *logger {
	l := &logger{tester: t.aside(), subject: s}
	l.background = newBackground(ctx, l.prepare)
	return l
}

func (l *logger) prepare(ctx context.Context) (built bool, err error) {
	if l.subject.Logged == nil {
		return false, nil
	}
	if err := ctx.Err(); err != nil { // it was stopped before anything wanted it
		return false, err
	}
	if l.program, err = unlessRefused(l.subject.Logged(ctx)); l.program == nil {
		return false, err
	}
	l.samples, err = l.logAll(ctx, follow.Samples(), shortLog, l.tester.brief().try)
	return err == nil, err
}

// A trier makes the trial that a logged run repeats.
type trier func(context.Context, *game.Board) (*trial, error)

// logAll returns the runs on some small boards, as far as the copy repeats the program's.
func (l *logger) logAll(ctx context.Context, boards []*game.Board, limits instrument.Limits, try trier) (runs []follow.Run, err error) {
	logOne := func(ctx context.Context, b *game.Board) (*follow.Run, error) {
		tried, err := try(ctx, b)
		if err != nil {
			return nil, err
		}
		return l.log(ctx, tried, limits)
	}
	for run, err := range runner.Each(ctx, runner.AtOnce(), boards, logOne) {
		if err != nil {
			return nil, err
		}
		if run != nil {
			runs = append(runs, *run)
		}
	}
	return runs, nil
}

// probe follows a program that has passed the suite. Its difference is only one that is seen in a game.
func (l *logger) probe(ctx context.Context, from replay.Origin) (follow.Result, error) {
	if built, err := l.wait(); !built {
		return follow.Result{}, err
	}
	sampled, err := follow.Follow(ctx, l.samples, from)
	if err != nil || !sampled.Readable {
		return follow.Result{}, err
	}
	return l.probeAfter(ctx, sampled, probeLog)
}

func (l *logger) probeAfter(ctx context.Context, sampled follow.Result, limits instrument.Limits) (follow.Result, error) {
	asRight := func(ctx context.Context, b *game.Board) (*trial, error) {
		best, err := solve.Best(ctx, b)
		return &trial{board: b, reply: reply{answer: best.Kills, answered: true}}, err
	}
	runs, err := l.logAll(ctx, cases.Probes(), limits, asRight)
	if err != nil {
		return follow.Result{}, err
	}
	result, err := sampled.On(ctx, runs...)
	result.Difference = cmp.Or(result.Difference, sampled.Difference)
	if d := result.Difference; d != nil && (d.Turns == nil || d.Kind == follow.End) { // which is where a log was cut
		result.Difference = nil
	}
	return result, err
}

// noteOn says what was seen of a program that no board was found to fail.
func noteOn(d *follow.Difference) judge.Note {
	return judge.Note{ID: judge.LeavesRules, Message: i18n.M("Its answers are right, but its game on the board {0} is not. {1} {2} No board was found on which that changes the answer, but the judge may have one.", cases.OneLine(d.Board), d.Setting, d.Story)}
}

// logRun runs a copy that logs on a board, and also returns how that went.
func (t tester) logRun(ctx context.Context, copied *toolchain.Program, b *game.Board, limits instrument.Limits) (follow.Run, judge.Outcome, error) {
	request := runner.Request{Input: t.format.input(b), Limits: judge.Limits{Time: logTime}}
	if t.warm {
		request.Warm = logTime
	}
	const margins = 3 // rows or columns that a program keeps around its board
	limits.Width = cmp.Or(limits.Width, max(b.Rows(), b.Columns())+margins)
	o, log, err := copied.RunLogged(ctx, request, limits)
	run := follow.Run{Board: b, Log: log}
	timeRanOut := o.Stopped() && len(o.Kept) > shortLog.Bytes
	if log.Full = log.Full || timeRanOut || len(o.Kept) >= runner.MaxKept; log.Full {
		return run, o, err
	}
	if reply := t.format.reply(o.Stdout); reply.answered {
		run.Answer = &reply.answer
	}
	run.Crashed, run.Line = o.Verdict == judge.RE, o.Line
	return run, o, err
}

// log repeats a trial with the copy. It returns nil if the copy ends otherwise than
// the program did, for then its log is of another run.
func (l *logger) log(ctx context.Context, tried *trial, limits instrument.Limits) (*follow.Run, error) {
	run, o, err := l.tester.logRun(ctx, l.program, tried.board, limits)
	answersAlike := (run.Answer != nil) == tried.answered && (run.Answer == nil || *run.Answer == tried.answer)
	switch run.Line = tried.Line; {
	case err != nil:
		return nil, err
	case run.Log.Full && tried.answered:
		run.Answer = &tried.answer
	case run.Log.Full:
	case o.Stopped() || run.Crashed != (tried.Verdict == judge.RE) || !tried.Stopped() && !answersAlike: // a slow program may get there now
		return nil, nil
	}
	return &run, nil
}

// follow finds where the program leaves the rules on a counterexample.
func (l *logger) follow(ctx context.Context, t tester, x *Counterexample, from replay.Origin) (*Following, error) {
	f := &Following{Refusal: l.subject.Unfollowed}
	if l.subject.Logged == nil {
		return f, nil
	}
	if x.Otherwise != nil || !cases.Legal(x.Board) {
		f.Refusal = i18n.M("A run is followed only if it can be repeated, on a board within the judge's limits.")
		return f, nil
	}
	t.begin(i18n.M("Following its run"))
	if built, err := l.wait(); !built {
		return f, err
	}
	limits := longLog
	if x.Stopped() {
		limits = shortLog
	}
	run, err := l.log(ctx, x.trial, limits)
	if err != nil {
		return f, err
	}
	var own []follow.Run
	if run != nil {
		own = append(own, *run)
		f.IsCut = run.Log.Full
	}
	f.runs = append(own, l.samples...)
	f.Result, err = follow.Follow(ctx, l.samples, from, own...)
	return f, err
}

// again returns the following on a plainer counterexample, or nil if no difference shows there.
func (l *logger) again(ctx context.Context, f Following, x *Counterexample) (*Following, error) {
	run, err := l.log(ctx, x.trial, longLog)
	if run == nil {
		return nil, err
	}
	f.runs = append([]follow.Run{*run}, l.samples...)
	if f.Result, err = f.On(ctx, *run); f.Difference == nil {
		return nil, err
	}
	return &f, err
}

// locate finds the place of the fault that a report shows.
func (l *logger) locate(ctx context.Context, r *Report) (locate.Place, error) {
	f, x := r.Following, r.Counterexample
	e := locate.Evidence{Followed: f.Result, Runs: slices.Clone(f.runs), Crash: r.Line}
	if r.Finding != nil {
		e.Unsound = r.Finding.Line
	}
	if len(e.Runs) > 0 && x.Stopped() {
		e.Stopped = &f.runs[0]
	}
	return l.tester.locate(ctx, l.program, l.subject.Text, e, e.Stopped != nil && !x.Stuck())
}

// locate adds to some evidence the runs that only a logged copy can make, and finds the place.
func (t tester) locate(ctx context.Context, copied *toolchain.Program, text source.Text, e locate.Evidence, slow bool) (locate.Place, error) {
	d := e.Followed.Difference
	if i := slices.IndexFunc(e.Runs, func(run follow.Run) bool { return d != nil && run.Board == d.Board }); i > 0 {
		e.Runs[0], e.Runs[i] = e.Runs[i], e.Runs[0]
	}
	e.Reversed = func(ctx context.Context, n int) (follow.Run, error) {
		const detour = 256 << 10 // how much longer that run may get
		limits := instrument.Limits{Bytes: e.Runs[0].Log.Bytes + detour, Tests: true, Reverse: n}
		run, _, err := t.logRun(ctx, copied, e.Runs[0].Board, limits)
		return run, err
	}
	if slow {
		run, _, err := t.logRun(ctx, copied, locate.SlowBoard(), countLog)
		if err != nil {
			return locate.Place{}, err
		}
		e.Stopped = &run
	}
	return locate.Find(ctx, text, e)
}
