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

// Example replays a form on its mistake's own board or, if that does not expose
// this form, on the plainest that does.
func (f Form) Example(ctx context.Context) (*replay.Replay, error) {
	t, b := newTheory([]Form{f}), cases.MustParse(f.Board)
	exposes := func(b *game.Board) bool { return !t.Gives(b, new(Theory).Answer(b)) }
	if suite := cases.Suite(); !exposes(b) {
		if i := slices.IndexFunc(suite, func(c cases.Case) bool { return exposes(c.Board) }); i >= 0 {
			b = t.Plainest(ctx, suite[i].Board)
		}
	}
	return t.Replay(ctx, b, nil, replay.One)
}
