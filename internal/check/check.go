// Package check tests a learner's program: it looks for a board on which the
// program fails, shrinks that board, follows the program's run to where it leaves
// the rules, has the mistake named, finds its place in the source, and searches for a fix.
//
// Each stage takes values and returns values. Its budget counts runs, so that a
// seed gives one report; a time limit is only for very slow programs.
package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/locate"
	"castledefense/internal/replay"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

// A Runner runs a program once. It is called from several goroutines.
type Runner func(context.Context, runner.Request) (judge.Outcome, error)

// A Subject is a program under test.
type Subject struct {
	Name, Language string
	Limits         judge.Limits
	Notes          []judge.Note // what is known before it runs
	Files          toolchain.FileUse
	Confined       bool
	toolchain.Pace
	Run Runner

	// Sanitized, if set, returns a build that stops at undefined behaviour, or nil if the compiler makes none.
	Sanitized func(context.Context) (*toolchain.Program, error)
	// Logged, if set, makes a build whose run can be followed. If not,
	// Unfollowed says why.
	Logged     func(context.Context) (*toolchain.Program, error)
	Text       source.Text // if it is at hand
	Unfollowed i18n.Message
	hasSteps   bool // see [mistake.Program]
}

// Options adjust a check.
type Options struct {
	toolchain.Options
	Seed   uint64
	Boards int           // how many random boards; negative for as many as suit the program
	Cases  []*game.Board // the learner's own, tried first
	NoFix  bool
	// OtherFixes is set if a second fix would be shown, and so is worth its check.
	OtherFixes bool
	// LogicOnly leaves what the judge would reject to the notes: no NR, and no chores.
	LogicOnly bool
	Hint      Hint // the work for what it withholds is left out
	// MayBeOther is for a source that nobody has looked at, which may solve another problem.
	MayBeOther bool
	From       replay.Origin

	Progress func(Progress) // if set, it is called from one goroutine at a time

	// StageTime, if set, replaces the time limit of each stage.
	StageTime time.Duration

	obstacles int // how many have been cleared from this source

	// For tests: make no warm run, and search no board of more cells than this.
	cold  bool
	cells int
}

// Progress is what a check has done so far.
type Progress struct {
	Stage i18n.Message
	Runs  int
	// Report is set when the verdict, the summary and the counterexample stand,
	// and again, with Diagnosed, when all but the fix does. It must not be used
	// after the call.
	Report    *Report
	Diagnosed bool
}

// clock returns a function that reports whether a stage has passed its time limit.
func (o Options) clock(limit time.Duration) (isLate func() bool) {
	deadline := time.Now().Add(cmp.Or(o.StageTime, limit))
	return func() bool { return time.Now().After(deadline) }
}

// wantsFix reports whether any is to be looked for. Behind an obstacle, only chores are.
func (o Options) wantsFix() bool { return !o.NoFix && (o.Hint == Everything || o.obstacles > 0) }

func (o Options) tell(p Progress) {
	if o.Progress != nil {
		o.Progress(p)
	}
}

// Run checks a program whose source is not at hand.
func Run(ctx context.Context, s Subject, o Options) (*Report, error) {
	f, _, err := learnFormat(ctx, newTester(s, format{}, o))
	if err != nil {
		return nil, err
	}
	r, _, err := examine(ctx, s, f, o)
	if err != nil {
		return nil, err
	}
	return r.At(o.Hint), nil
}

// examine makes a check with warm runs and, should a cold run contradict them,
// again without. It also returns the tester that made the report.
func examine(ctx context.Context, s Subject, f format, o Options) (*Report, tester, error) {
	t := newTester(s, f, o)
	r, err := stages(ctx, s, t, o)
	if errors.Is(err, errDisagree) {
		t = newTester(s, f, o).cold()
		r, err = stages(ctx, s, t, o)
	}
	return r, t, err
}

func stages(ctx context.Context, s Subject, t tester, o Options) (*Report, error) {
	r := &Report{
		Name: s.Name, Language: s.Language, Limits: s.Limits, Code: s.Text.Code, Confined: s.Confined,
		Verdict: judge.AC, Seed: o.Seed, From: o.From,
	}
	logs := newLogger(ctx, t, s)
	defer logs.stop()
	if o.Hint.Reaches(UpToMove) {
		logs.start()
	}
	found, err := search(ctx, t, s, logs, o)
	if err != nil {
		return nil, err
	}
	r.Boards, r.CutShort = len(found.trials), found.cutShort

	sanitized := func() (*Finding, error) { return found.finding, nil }
	if found.failure != nil {
		if r.Counterexample, err = settle(ctx, t, found.failure, o); err != nil {
			return nil, err
		}
		if found.finding == nil && !r.Counterexample.Stopped() {
			sanitizing := startSanitizing(ctx, t, s, r.Counterexample.Board)
			defer sanitizing.stop()
			sanitized = sanitizing.wait
		}
		if err = r.explain(ctx, t, s, logs, o); err != nil {
			return nil, err
		}
		if failed := found.failure.board; slices.Contains(o.Cases, failed) && failed.String() != r.Counterexample.Board.String() {
			r.Counterexample.ShrunkFrom = failed
		}
	} else {
		r.harmless = found.difference
	}
	var confirmed []*trial
	if r.Counterexample, confirmed, err = confirm(ctx, t, r.Counterexample, found.trials); err != nil {
		return nil, err
	}
	r.summarize(slices.Concat(found.trials, confirmed))
	r.packaging = slices.Concat(s.Notes, t.format.notes(t.ledger.trials, s.Files))
	if r.Verdict == judge.AC && len(r.packaging) > 0 && !o.LogicOnly {
		r.Verdict = judge.NR
	}
	o.tell(Progress{Stage: t.ledger.stage, Runs: len(t.ledger.trials), Report: r.At(o.Hint)})

	if r.Following != nil {
		if r.Replay, err = replayOf(ctx, r); err != nil {
			return nil, err
		}
	}
	if s.Sanitized != nil && r.wantsSanitizer() {
		t.begin(i18n.M("Looking for undefined behaviour"))
		if found.finding, err = sanitized(); err != nil {
			return nil, err
		}
	}
	r.take(found.finding)
	if r.Following != nil && r.Code != "" && o.Hint.Reaches(UpToLines) {
		var place locate.Place
		place, err = logs.locate(ctx, r)
		r.setPlace(place)
	}
	r.Runs = len(t.ledger.trials)
	return r, err
}

// explain follows the program on a report's counterexample, and has its mistake named. It may
// then take a plainer counterexample.
func (r *Report) explain(ctx context.Context, t tester, s Subject, logs *logger, o Options) (err error) {
	x := r.Counterexample
	if !o.Hint.Reaches(UpToMove) {
		return nil
	}
	if r.Following, err = logs.follow(ctx, t, x, o.From); err != nil {
		return err
	}
	if r.Diagnosis, err = diagnose(ctx, t, s, x, r.Following, o); err != nil {
		return err
	}
	// One hint after another speaks of one board.
	if r.Diagnosis == nil || r.Diagnosis.Theory == nil || x.Verdict != judge.WA || o.Hint != Everything {
		return nil
	}
	plainer, err := simplify(ctx, t, r.Diagnosis.Theory, x)
	if err != nil || plainer == x {
		return err
	}
	followed := r.Following
	if followed.Difference != nil {
		followed, err = logs.again(ctx, *followed, plainer)
	}
	if followed != nil {
		r.Counterexample, r.Following = plainer, followed
	}
	return err
}
