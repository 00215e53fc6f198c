package mistake

import (
	"cmp"
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/replay"
	"castledefense/solve"
)

// Plainest returns the board that exposes a theory with the fewest cells and
// enemies, and then in the earliest turn. It is best, unless another is plainer.
func (t *Theory) Plainest(ctx context.Context, best *game.Board) *game.Board {
	// Shrinking ends in one of many small boards. So many starts find the best of them.
	const draws, starts, side = 2000, 30, 4

	q := newInquiry(ctx, Program{}, 0)
	spent := q.limit(10 * huntWork)
	exposes := func(b *game.Board) bool {
		answer := q.play(t, b, brief)
		return answer != unknown && answer != q.play(new(Theory), b, brief)
	}
	parting := func(b *game.Board) int {
		if r, err := t.Replay(ctx, b, nil, replay.One); err == nil {
			return r.Parting
		}
		return 0
	}
	for draw, found := 0, 0; draw < draws && found < starts && !spent(); draw++ {
		b := cases.Shapes[draw%len(cases.Shapes)].Board(q.rand, side)
		if !exposes(b) {
			continue
		}
		found++
		b = cases.Shrink(b, func(boards []*game.Board) *game.Board {
			if i := slices.IndexFunc(boards, exposes); i >= 0 {
				return boards[i]
			}
			return nil
		})
		if order := cmp.Or(cases.Cells(b)-cases.Cells(best), b.Enemies()-best.Enemies()); order < 0 || order == 0 && parting(b) < parting(best) {
			best = b
		}
	}
	return best
}

// Example returns a board that exposes a theory, and on which it is quick to play: that of
// its first mistake or, if that will not do, the plainest that does.
func (t *Theory) Example(ctx context.Context) (*game.Board, error) {
	const tries = 20 // of the suite's boards on which it is too slow
	right := func(b *game.Board) int {
		best, _ := solve.Best(ctx, b)
		return best.Kills
	}
	slow := 0
	for i, b := range slices.Concat([]*game.Board{cases.MustParse(t.Mistakes[0].Board)}, cases.SuiteBoards()) {
		switch answer := t.quickAnswer(b); {
		case answer == unknown:
			slow++
		case answer == right(b):
		case i == 0:
			return b, nil
		default:
			return t.Plainest(ctx, b), ctx.Err()
		}
		if slow == tries || ctx.Err() != nil {
			break
		}
	}
	return nil, cmp.Or[error](ctx.Err(), i18n.M("no board was found on which {0} can be played and changes the answer", t))
}

// Example replays a form on a board that exposes it.
func (f Form) Example(ctx context.Context) (*replay.Replay, error) {
	t := newTheory([]Form{f})
	b, err := t.Example(ctx)
	if err != nil {
		return nil, err
	}
	return t.Replay(ctx, b, nil, replay.One)
}
