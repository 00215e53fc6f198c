package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/fix"
	"castledefense/internal/follow"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

// This file has the final check of a fix.

// errRefused comes with the verdict of a part of the final check that some code has failed.
var errRefused = errors.New("check: the change is no fix")

// Check runs its parts side by side, and the first in order that fails decides.
func (l *lab) Check(ctx context.Context, code string) (passed fix.Verdict, _ error) {
	judged := sync.OnceValues(func() (*toolchain.Program, error) {
		return unlessRefused(l.program.Rebuild(ctx, code, toolchain.Judged))
	})
	run := func(ctx context.Context, boards []*game.Board) (fix.Verdict, error) {
		p, err := judged()
		if p == nil {
			return fix.Verdict{}, cmp.Or(err, errRefused)
		}
		t := l.tester.aside()
		t.run, t.margin = p.Run, 1
		failure, err := first(t.each(ctx, boards), func(tried *trial) bool { return tried.Verdict != judge.AC })
		if failure != nil {
			return fix.Verdict{Failed: new(l.haste.play(failure))}, errRefused
		}
		return fix.Verdict{Boards: len(boards)}, err
	}
	light, rest := l.finalBoards()
	var followed follow.Result
	type part func(context.Context) (fix.Verdict, error)
	parts := []part{
		func(ctx context.Context) (fix.Verdict, error) { return run(ctx, cases.Slowest()) },
		func(ctx context.Context) (fix.Verdict, error) { return run(ctx, light) },
		func(ctx context.Context) (fix.Verdict, error) { return l.checkBehaviour(ctx, code) },
		func(ctx context.Context) (_ fix.Verdict, err error) {
			switch followed, err = l.checkGames(ctx, code); {
			case err != nil:
				return fix.Verdict{}, err
			case followed.Difference != nil: // the search can go on from a board on which that decides
				v, err := run(ctx, rest)
				return fix.Verdict{Failed: v.Failed}, cmp.Or(err, errRefused)
			case !followed.Readable || l.hidesWell():
				return run(ctx, rest)
			}
			return fix.Verdict{}, nil
		},
	}
	do := func(ctx context.Context, p part) (fix.Verdict, error) { return p(ctx) }
	for v, err := range runner.Each(ctx, len(parts), parts, do) {
		if errors.Is(err, errRefused) {
			return v, nil
		} else if err != nil {
			return fix.Verdict{}, err
		}
		passed.Boards += v.Boards
	}
	passed.Followed = followed
	return passed, nil
}

// hidesWell reports whether the original passes nearly all the boards that it finishes. A change may then
// well leave a rare fault, which slowness hides too, or trade one for another. So it gets all the boards of a check.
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
	finding, err := sanitize(ctx, l.tester, subjectOf(l.program, source.Text{Code: code}), l.report.Counterexample.Board)
	if finding == nil {
		return fix.Verdict{}, err
	}
	before, err := sanitize(ctx, l.tester, l.original, finding.Board)
	if before == nil || before.What != finding.What || l.report.Verdict == judge.RE {
		return fix.Verdict{Failed: &fix.Play{Board: finding.Board}, Line: max(finding.Line, 1)}, cmp.Or(err, errRefused)
	}
	return fix.Verdict{}, err
}
