package check

import (
	"context"
	"errors"
	"slices"
	"sync"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/fix"
	"castledefense/internal/follow"
	"castledefense/internal/judge"
	"castledefense/internal/locate"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

// A lab builds and runs the changed copies of a program. It is a [fix.Lab].
type lab struct {
	tester  tester
	program *toolchain.Program
	text    source.Text
	report  *Report // on the original
	options Options
	haste   haste
}

func (l *lab) Build(ctx context.Context, code string, edits [][]source.Edit, strict bool) ([]fix.Player, error) {
	mode, h := toolchain.Draft, l.haste
	if strict && l.program.HasSanitizer() {
		mode, h.least, h.start = toolchain.Sanitized, 5*h.least, 10*h.start
	}
	variants, err := l.program.Variants(ctx, code, edits, mode)
	players := make([]fix.Player, len(edits))
	for i, v := range variants {
		if v == nil {
			continue
		}
		t := l.tester
		t.run = v.Run
		players[i] = func(ctx context.Context, b *game.Board) (fix.Play, error) {
			tried, err := t.tryInHaste(ctx, b, h)
			if err != nil {
				return fix.Play{}, err
			}
			return h.play(tried), nil
		}
	}
	return players, err
}

// rebuild returns nil for code that does not compile.
func rebuild(ctx context.Context, original *toolchain.Program, code string, mode toolchain.Mode) (*toolchain.Program, error) {
	p, err := original.Rebuild(ctx, code, mode)
	if _, refused := errors.AsType[*toolchain.CompileError](err); refused {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return p, nil
}

// follow also returns the logged copy of some code, which is nil if there is none.
func (l *lab) follow(ctx context.Context, code string, boards ...*game.Board) (e locate.Evidence, copied *toolchain.Program, err error) {
	if !l.report.Following.Refusal.IsZero() {
		return e, nil, nil
	}
	if copied, err = rebuild(ctx, l.program, code, toolchain.Logged); copied == nil {
		return e, nil, err
	}
	log := func(ctx context.Context, b *game.Board) (follow.Run, error) {
		run, _, err := l.tester.logRun(ctx, copied, b, shortLog)
		return run, err
	}
	boards = slices.DeleteFunc(slices.Clone(boards), func(b *game.Board) bool { return !cases.Legal(b) || !cases.Heavy.Includes(b) })
	for run, err := range runner.Each(ctx, runner.AtOnce(), append(boards, follow.Samples()...), log) {
		if err != nil {
			return e, nil, err
		}
		e.Runs = append(e.Runs, run)
	}
	e.Followed, err = follow.Follow(ctx, e.Runs[len(boards):], l.report.From, e.Runs[:len(boards)]...)
	return e, copied, err
}

func (l *lab) Examine(ctx context.Context, code string, isSlow bool, boards ...*game.Board) (follow.Result, locate.Place, error) {
	e, copied, err := l.follow(ctx, code, boards...)
	if copied == nil || err != nil {
		return e.Followed, locate.Place{}, err
	}
	text := l.text
	text.Code = code
	place, err := l.tester.locate(ctx, copied, text, e, isSlow)
	return e.Followed, place, err
}

func (l *lab) Follow(ctx context.Context, code string) (follow.Result, error) {
	e, _, err := l.follow(ctx, code, l.report.Counterexample.Board)
	return e.Followed, err
}

// Check makes the final check. Its parts run side by side, and the first in order that fails decides.
func (l *lab) Check(ctx context.Context, code string) (fix.Verdict, error) {
	judged := sync.OnceValues(func() (*toolchain.Program, error) { return rebuild(ctx, l.program, code, toolchain.Judged) })
	run := func(ctx context.Context, boards []*game.Board) (v fix.Verdict, err error) {
		p, err := judged()
		if p == nil {
			return fix.Verdict{Boards: refused}, err
		}
		t := l.tester.aside()
		t.run, t.margin = p.Run, 1
		failure, err := first(t.each(ctx, boards), func(tried *trial) bool { return tried.Verdict != judge.AC })
		if failure != nil {
			return fix.Verdict{Boards: refused, Failed: new(l.haste.play(failure))}, err
		}
		return fix.Verdict{Boards: len(boards)}, err
	}
	light, rest := l.finalBoards()
	var followed follow.Result
	parts := []func(context.Context) (fix.Verdict, error){
		func(ctx context.Context) (fix.Verdict, error) { return run(ctx, cases.Slowest()) },
		func(ctx context.Context) (fix.Verdict, error) { return run(ctx, light) },
		func(ctx context.Context) (fix.Verdict, error) { return l.checkBehaviour(ctx, code) },
		func(ctx context.Context) (fix.Verdict, error) {
			var err error
			switch followed, err = l.checkGames(ctx, code); {
			case err != nil || followed.Difference != nil:
				return fix.Verdict{Boards: refused}, err
			case !followed.Readable || l.hidesWell():
				return run(ctx, rest)
			}
			return fix.Verdict{}, nil
		},
	}
	do := func(ctx context.Context, part func(context.Context) (fix.Verdict, error)) (fix.Verdict, error) {
		return part(ctx)
	}
	boards := 0
	for v, err := range runner.Each(ctx, len(parts), parts, do) {
		if err != nil || v.Boards == refused {
			return fix.Verdict{Failed: v.Failed, Line: v.Line}, err
		}
		boards += v.Boards
	}
	return fix.Verdict{Boards: boards, Followed: followed}, nil
}

// hidesWell reports whether the original passes nearly all the boards that it finishes. A change may
// then well leave a rare fault, or trade one for another, and so gets all the boards of a check.
func (l *lab) hidesWell() bool {
	const oneIn = 50
	if d := l.report.Diagnosis; d != nil && oneIn*d.Failed < d.Tried {
		return true
	}
	return l.report.Boards > 2*oneIn
}

// checkGames follows some code on the counterexample, the samples and the probes. Unless the
// fault hides well, it sees only the first games of each probe.
func (l *lab) checkGames(ctx context.Context, code string) (follow.Result, error) {
	e, copied, err := l.follow(ctx, code, l.report.Counterexample.Board)
	if err != nil || !e.Followed.Readable || e.Followed.Difference != nil {
		return e.Followed, err
	}
	limits := probeLog
	if !l.hidesWell() {
		limits.Bytes /= 8
	}
	return (&logger{tester: l.tester, program: copied}).probeAfter(ctx, e.Followed, limits)
}

// refused stands for the boards of a part of the final check that has failed.
const refused = -1

// finalBoards parts those of a check. The first are the learner's own, and of the others those that
// are no heavier than the counterexample or light, but only a few of the random ones.
func (l *lab) finalBoards() (light, rest []*game.Board) {
	const fewest = 50 // random ones, for the slowest language
	x, pace, suite := l.report.Counterexample, l.program.Pace, cases.SuiteBoards()
	random := fewest * pace.Speed
	for _, b := range DefaultBoards(l.options.Seed, pace) {
		isFixed := slices.Contains(suite, b)
		isLight := cases.Light.Includes(b) || cases.Work(b) <= cases.Work(x.Board) && !x.Stopped()
		if !isLight || !isFixed && random == 0 {
			rest = append(rest, b)
			continue
		}
		light = append(light, b)
		if !isFixed {
			random--
		}
	}
	return slices.Concat(l.options.Cases, light), rest
}

// checkBehaviour refuses undefined behaviour, unless that was there before and is not the fault.
func (l *lab) checkBehaviour(ctx context.Context, code string) (fix.Verdict, error) {
	finding, err := sanitize(ctx, l.tester.aside(), subjectOf(l.program, source.Text{Code: code}), l.report.Counterexample.Board)
	if finding == nil {
		return fix.Verdict{}, err
	}
	before, err := sanitize(ctx, l.tester.aside(), subjectOf(l.program, l.text), finding.Board)
	if before == nil || before.What != finding.What || l.report.Verdict == judge.RE {
		return fix.Verdict{Boards: refused, Failed: &fix.Play{Board: finding.Board}, Line: max(finding.Line, 1)}, err
	}
	return fix.Verdict{}, err
}
