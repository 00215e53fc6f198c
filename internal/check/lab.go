package check

import (
	"context"
	"errors"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/fix"
	"castledefense/internal/follow"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

// A lab builds and runs the changed copies of a program. Its methods are those of a [fix.Lab].
type lab struct {
	tester  tester
	program *toolchain.Program
	text    source.Text
	report  *Report // on the original
	options Options
	least   time.Duration // the time limit on the smallest boards
}

func (l *lab) build(ctx context.Context, code string, edits [][]source.Edit, strict bool) ([]fix.Player, error) {
	mode, least := toolchain.Draft, l.least
	if strict && l.program.HasSanitizer() {
		mode, least = toolchain.Sanitized, 5*least
	}
	variants, err := l.program.Variants(ctx, code, edits, mode)
	players := make([]fix.Player, len(edits))
	for i, v := range variants {
		if v != nil {
			players[i] = l.player(v.Run, least)
		}
	}
	return players, err
}

func (l *lab) player(run Runner, least time.Duration) fix.Player {
	const haste = 3 // how many times its share of the time limit a board is given
	return func(ctx context.Context, b *game.Board) (fix.Play, error) {
		request := runner.Request{Input: l.tester.format.input(b), Limits: l.tester.limits}
		request.Limits.Time = min(request.Limits.Time, least+time.Duration(haste*float64(request.Limits.Time)*cases.Work(b)))
		if l.tester.warm {
			request.Warm = request.Limits.Time
		}
		o, err := run(ctx, request)
		if err != nil {
			return fix.Play{}, err
		}
		tried, err := l.tester.judge(ctx, b, o)
		return tried.play(), err
	}
}

// rebuild returns nil for code that does not compile.
func (l *lab) rebuild(ctx context.Context, code string, mode toolchain.Mode) (*toolchain.Program, error) {
	p, err := l.program.Rebuild(ctx, code, mode)
	if _, refused := errors.AsType[*toolchain.CompileError](err); refused {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return p, nil
}

func (l *lab) follow(ctx context.Context, code string, boards ...*game.Board) (follow.Result, error) {
	if !l.report.Following.Refusal.IsZero() {
		return follow.Result{}, nil
	}
	copied, err := l.rebuild(ctx, code, toolchain.Logged)
	if copied == nil {
		return follow.Result{}, err
	}
	log := func(ctx context.Context, b *game.Board) (follow.Run, error) {
		run, _, err := l.tester.logRun(ctx, copied, b, shortLog)
		return run, err
	}
	var runs []follow.Run
	samples := follow.Samples()
	boards = slices.DeleteFunc(slices.Clone(boards), func(b *game.Board) bool { return !cases.Legal(b) })
	for run, err := range runner.Each(ctx, runner.AtOnce(), append(samples, boards...), log) {
		if err != nil {
			return follow.Result{}, err
		}
		runs = append(runs, run)
	}
	return follow.Follow(ctx, runs[:len(samples)], l.report.From, runs[len(samples):]...)
}

// finalBoards returns the learner's own, the suite, and new random ones: more than the
// original survived. The heavy ones would take most of the time, so unless the original
// failed on such a board only the full and the crowded one are among them.
func (l *lab) finalBoards() []*game.Board {
	const fewest, light = 100, 0.01
	most, random := max(light, 2*cases.Work(l.report.Counterexample.Board)), cases.NewRand(l.options.Seed, 12)
	var boards []*game.Board
	for _, c := range cases.Suite() {
		if b := c.Board; cases.Work(b) <= most*float64(l.program.Pace.Speed) || !c.IsForMutants() && (cases.Work(b) <= 5*light || isExtreme(b) && 2*b.Enemies() > cases.Cells(b)) {
			boards = append(boards, b)
		}
	}
	for range max(fewest*l.program.Pace.Speed, 2*l.report.Boards) {
		boards = append(boards, cases.RandomIf(random, func(b *game.Board) bool { return cases.Work(b) <= most }))
	}
	return slices.Concat(l.options.Cases, bySize(boards))
}

func (l *lab) check(ctx context.Context, code string) (v fix.Verdict, err error) {
	p, err := l.rebuild(ctx, code, toolchain.Judged)
	if p == nil {
		return v, err
	}
	t, boards := l.tester.aside(), l.finalBoards()
	t.run = p.Run
	// A slow program shows here at once, and would take its time on many other boards.
	heavy := cases.Crowd(judge.MaxSide, judge.MaxSide, judge.MaxRange, 1)
	if o, err := p.Run(ctx, runner.Request{Input: t.format.input(heavy)}); err != nil || o.Stopped() {
		return fix.Verdict{Failed: &fix.Play{Board: heavy, Stopped: true}}, err
	}
	failure, err := first(t.each(ctx, boards), func(tried *trial) bool { return tried.Verdict != judge.AC })
	if failure != nil {
		v.Failed = new(failure.play())
	}
	if failure != nil || err != nil {
		return v, err
	}
	finding, err := sanitize(ctx, t, subjectOf(p, source.Text{Code: code}), l.report.Counterexample.Board)
	if finding != nil { // which may stay if it was there before, and is not the fault
		before, err := sanitize(ctx, t, subjectOf(l.program, l.text), finding.Board)
		if before == nil || before.What != finding.What || l.report.Verdict == judge.RE {
			return fix.Verdict{Failed: &fix.Play{Board: finding.Board}, Line: max(finding.Line, 1)}, err
		}
	}
	return fix.Verdict{Boards: len(boards)}, err
}
