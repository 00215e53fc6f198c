package check

import (
	"context"
	"errors"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/fix"
	"castledefense/internal/follow"
	"castledefense/internal/locate"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

// A lab builds and runs the changed copies of a program. It is a [fix.Lab].
type lab struct {
	tester   tester
	program  *toolchain.Program
	original Subject
	report   *Report // on the original
	options  Options
	haste    haste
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
		t := l.tester.hurried(h)
		t.run = v.Run
		players[i] = func(ctx context.Context, b *game.Board) (fix.Play, error) {
			tried, err := t.try(ctx, b)
			if err != nil {
				return fix.Play{}, err
			}
			return h.play(tried), nil
		}
	}
	return players, err
}

// unlessRefused takes the result of building a copy. It returns nil for one that does not
// compile, which is not the learner's doing.
func unlessRefused(p *toolchain.Program, err error) (*toolchain.Program, error) {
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
	if copied, err = unlessRefused(l.program.Rebuild(ctx, code, toolchain.Logged)); copied == nil {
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
	text := l.original.Text
	text.Code = code
	place, err := l.tester.locate(ctx, copied, text, e, isSlow)
	return e.Followed, place, err
}
