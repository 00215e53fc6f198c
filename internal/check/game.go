package check

import (
	"context"
	"errors"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
	"castledefense/solve"
)

// OwnGame builds a text and returns its game on a board, right or wrong: with some archers
// or, if there are none, with a best placement.
func OwnGame(ctx context.Context, text source.Text, b *game.Board, archers []int, o Options) (*follow.Difference, error) {
	if !cases.Legal(b) || len(archers) > 0 && len(archers) != game.DefaultArchers {
		return nil, i18n.M("a program's own game is shown only within the judge's limits, and with three archers")
	}
	built, err := toolchain.Build(ctx, text, o.Options)
	if e, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return nil, i18n.M("the source does not compile (line {0}); a check shows why", e.Line)
	}
	if err != nil {
		return nil, err
	}
	defer built.Close()
	p, f, _, err := makeRunnable(ctx, built, o)
	if err != nil {
		return nil, err
	}
	s := subjectOf(p, text)
	if s.Logged, s.Unfollowed = loggedBuild(p, text); s.Logged == nil {
		return nil, s.Unfollowed
	}
	logs := newLogger(ctx, newTester(s, f, o), s)
	defer logs.stop()
	if len(archers) == 0 {
		best, _ := solve.Best(ctx, b) // an error is that of ctx, which comes again
		archers = best.Archers
	}
	return logs.game(ctx, b, slices.Sorted(slices.Values(archers)), o)
}

func (l *logger) game(ctx context.Context, b *game.Board, archers []int, o Options) (*follow.Difference, error) {
	built, err := l.wait()
	if err != nil {
		return nil, err
	}
	if !built {
		return nil, follow.Result{}.WhyUnread()
	}
	run, _, err := l.tester.logRun(ctx, l.program, b, longLog)
	if err != nil {
		return nil, err
	}
	followed, err := follow.Follow(ctx, l.samples, o.From)
	if err != nil {
		return nil, err
	}
	d, err := followed.Game(ctx, run, archers)
	switch {
	case err != nil:
		return nil, err
	case !followed.Readable:
		return nil, followed.WhyUnread()
	case d == nil && run.Log.Full:
		return nil, i18n.M("the log was full before that game; try a smaller board, or columns that come earlier")
	case d == nil:
		return nil, i18n.M("the program was not seen to play a game with archers in columns {0}", o.From.List(archers))
	}
	d.Replay.Own.Source, d.Replay.Setting = l.subject.Text.Code, []i18n.Message{d.Setting}
	return d, nil
}
