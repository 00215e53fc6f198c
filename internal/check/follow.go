package check

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
	"castledefense/solve"
)

const (
	// logMB limits the log of a counterexample, which keeps following under 200 MB.
	// shortLogMB is enough for a sample, and ends an endless run within a second.
	logMB      = 12
	shortLogMB = 1
	// LogTime is for a slow machine, and for a run that hangs and takes no step.
	LogTime = 10 * time.Second
)

// A Following is what came of following a program's run.
type Following struct {
	follow.Result
	Refusal i18n.Message // if set, why it was not tried
	FullMB  int          // the limit that the log of the counterexample reached, or 0
	// Explained is set if the diagnosis has a theory that makes the very difference.
	Explained bool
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
	tester  tester
	subject Subject
	start   func() // which may be called again
	cancel  func()

	working sync.WaitGroup // until the rest is set
	program *toolchain.Program
	samples []follow.Run
	err     error
}

func newLogger(ctx context.Context, t tester, s Subject) *logger {
	ctx, cancel := context.WithCancel(ctx)
	l := &logger{tester: t.aside(), subject: s, cancel: cancel}
	l.start = sync.OnceFunc(func() {
		l.working.Go(func() {
			if s.Logged == nil {
				return
			}
			if l.program, l.err = s.Logged(ctx); l.err == nil {
				l.samples, l.err = l.logAll(ctx, follow.Samples(), l.tester.brief().try)
			}
		})
	})
	return l
}

// wait reports whether there is a copy. That it does not compile is not the learner's doing.
func (l *logger) wait() (bool, error) {
	l.start()
	l.working.Wait()
	if _, refused := errors.AsType[*toolchain.CompileError](l.err); refused {
		return false, nil
	}
	return l.program != nil && l.err == nil, l.err
}

func (l *logger) stop() {
	l.cancel()
	l.working.Wait()
}

// logAll returns the runs on some small boards, as far as the copy repeats the program's.
func (l *logger) logAll(ctx context.Context, boards []*game.Board, try func(context.Context, *game.Board) (*trial, error)) (runs []follow.Run, err error) {
	logOne := func(ctx context.Context, b *game.Board) (*follow.Run, error) {
		tried, err := try(ctx, b)
		if err != nil {
			return nil, err
		}
		return l.log(ctx, tried, shortLogMB)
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
	asRight := func(ctx context.Context, b *game.Board) (*trial, error) {
		best, err := solve.Best(ctx, b)
		return &trial{board: b, reply: reply{answer: best.Kills, answered: true}}, err
	}
	runs, err := l.logAll(ctx, cases.Probes(), asRight)
	if err != nil {
		return follow.Result{}, err
	}
	result, err := follow.Follow(ctx, l.samples, from, runs...)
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
func (t tester) logRun(ctx context.Context, copied *toolchain.Program, b *game.Board, megabytes int) (follow.Run, judge.Outcome, error) {
	request := runner.Request{Input: t.format.input(b), Limits: judge.Limits{Time: LogTime}}
	if t.warm {
		request.Warm = LogTime
	}
	const margins = 3 // rows or columns that a program keeps around its board
	o, log, err := copied.RunLogged(ctx, request, instrument.Limits{Bytes: megabytes << 20, Width: max(b.Rows(), b.Columns()) + margins})
	run := follow.Run{Board: b, Log: log}
	if log.Full = log.Full || o.Stopped() && len(o.Kept) > shortLogMB<<20; log.Full { // or its time ran out first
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
func (l *logger) log(ctx context.Context, tried *trial, megabytes int) (*follow.Run, error) {
	run, o, err := l.tester.logRun(ctx, l.program, tried.board, megabytes)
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

// follow finds where the program of a report leaves the rules.
func (l *logger) follow(ctx context.Context, t tester, r *Report) (*Following, error) {
	if r.Counterexample == nil {
		return nil, nil
	}
	f, x := &Following{Refusal: l.subject.Unfollowed}, r.Counterexample
	if l.subject.Logged == nil || x.Otherwise != nil || !cases.Legal(x.Board) {
		return f, nil
	}
	t.begin(i18n.M("Following its run"))
	if built, err := l.wait(); !built {
		return f, err
	}
	limit := logMB
	if x.Stopped() {
		limit = shortLogMB
	}
	run, err := l.log(ctx, x.trial, limit)
	if run == nil {
		return f, err
	}
	if run.Log.Full {
		f.FullMB = limit
	}
	if f.Result, err = follow.Follow(ctx, l.samples, r.From, *run); f.Difference == nil {
		return f, err
	}
	if played := f.Difference.Replay; played != nil {
		played.Own.Source = l.subject.Code
	}
	if d := r.Diagnosis; d != nil && d.Theory != nil {
		f.Explained = explains(ctx, d.Theory, f.Difference, append(l.samples, *run))
	}
	return f, err
}

// explains reports whether a theory's game has the difference that was seen.
func explains(ctx context.Context, theory *mistake.Theory, d *follow.Difference, runs []follow.Run) bool {
	g := theory.Game(ctx, d.Board, d.Archers)
	switch {
	case d.Kind == follow.Input:
		return false
	case d.Turns == nil: // the placement is never played
		return g == nil
	case g == nil:
		return false
	case d.Kind == follow.Answer:
		return g.Kills == d.Count && !slices.ContainsFunc(runs, func(r follow.Run) bool { return r.Answer != nil && !theory.Gives(r.Board, *r.Answer) })
	case d.Kind == follow.Count || d.Kind == follow.Placement:
		return g.Kills == d.Count
	}
	own, right := d.Replay.Wrong, &d.Replay.Right
	for turn := range d.Replay.Turns() {
		if !sameKills(own, g, turn) {
			return false
		}
		if !sameKills(own, right, turn) {
			return true
		}
	}
	return false
}

// sameKills goes by the columns alone if the two draw different boards, as when
// one has it upside down.
func sameKills(a, b *replay.Game, turn int) bool {
	these, those := a.Frame(turn), b.Frame(turn)
	byColumns := these.Board.String() != those.Board.String()
	return len(these.Killed) == len(those.Killed) && !slices.ContainsFunc(these.Killed, func(c game.Cell) bool {
		return !slices.ContainsFunc(those.Killed, func(other game.Cell) bool { return other == c || byColumns && other.Column == c.Column })
	})
}
