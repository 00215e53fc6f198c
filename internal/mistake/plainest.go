package mistake

import (
	"cmp"
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/replay"
)

// Plainest returns the board that exposes a theory with the fewest cells and
// enemies, and then in the earliest turn. It is best, unless another is plainer.
func (t *Theory) Plainest(ctx context.Context, best *game.Board) *game.Board {
	// Shrinking ends in one of many small boards. So many starts find the best of them.
	const draws, starts, side = 2000, 30, 4

	q := newInquiry(ctx, Program{}, 0)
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
	for draw, found := 0, 0; draw < draws && found < starts; draw++ {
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

// Example returns a board that exposes a theory: that of its first mistake or, if that
// does not, the plainest that does.
func (t *Theory) Example(ctx context.Context) *game.Board {
	b := cases.MustParse(t.Mistakes[0].Board)
	exposes := func(b *game.Board) bool { return !t.Gives(b, new(Theory).Answer(b)) }
	if suite := cases.SuiteBoards(); !exposes(b) {
		if i := slices.IndexFunc(suite, exposes); i >= 0 {
			b = t.Plainest(ctx, suite[i])
		}
	}
	return b
}

// Example replays a form on a board that exposes it.
func (f Form) Example(ctx context.Context) (*replay.Replay, error) {
	t := newTheory([]Form{f})
	return t.Replay(ctx, t.Example(ctx), nil, replay.One)
}
