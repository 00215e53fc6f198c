package solve

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"castledefense/game"
	"castledefense/internal/testkit"
)

// mostKills plays the placements of a box one at a time.
func mostKills(f *field, x *box) (most int) {
	for at := range x.placements() {
		most = max(most, f.play(at[:x.archers]))
	}
	return most
}

func TestEveryEngineAndKernelPlaysLikeOneGameAtATime(t *testing.T) {
	var batches []*batch // shared, so that anything left from another board shows
	for _, k := range kernels() {
		batches = append(batches, newBatch(k))
	}
	testkit.Check(t, func(rt *rapid.T) {
		archers := rapid.IntRange(1, game.MaxArchers).Draw(rt, "archers")
		f := load(drawBoard(rt, 4*reviewEvery, archers, 90))
		x := drawBox(rt, archers, f.columns)
		floor := f.play(x.lo[:archers]) + rapid.IntRange(-3, 2).Draw(rt, "margin")
		var want []score
		for at := range x.placements() {
			if kills := f.play(at[:archers]); kills > floor {
				want = append(want, score{kills, at})
			}
		}
		for _, b := range batches {
			b.sparse.targets.forget()
			for _, f.dense = range []bool{false, true} {
				var got []score
				if b.play(t.Context(), f, &x, floor, 0) {
					got = b.above(floor)
				}
				if !slices.Equal(got, want) {
					rt.Fatalf("%s, dense %v, above %d in %+v:\ngot  %v\nwant %v", b.sparse.kernel.name, f.dense, floor, x, got, want)
				}
			}
		}
	})
}

func TestCrowdsBoundTheirBoxes(t *testing.T) {
	b := newBatch(kernels()[0])
	testkit.Check(t, func(rt *rapid.T) {
		archers := rapid.IntRange(2, 5).Draw(rt, "archers")
		f := load(drawBoard(rt, 2*reviewEvery+8, archers, 90))
		f.dense = rapid.Bool().Draw(rt, "dense")
		parts := make([]part, 3)
		for i := range parts {
			x := drawBox(rt, archers, f.columns)
			parts[i] = part{box: x, most: mostKills(f, &x)}
		}
		floor := parts[0].most - 1
		b.sparse.targets.forget()
		b.lineCrowds(f, parts)
		if !b.playLineup(t.Context(), f, archers, floor, 0) {
			rt.Fatalf("gave up on %+v", parts[0])
		}
		for lane, p := range parts {
			if bound := b.kills.value(lane); p.most > floor && bound < p.most {
				rt.Fatalf("the bound of %+v is %d", p, bound)
			}
		}
	})
}

func TestEndgameRulesOutOnlyWhatCannotWin(t *testing.T) {
	b := newBatch(kernels()[0])
	testkit.Check(t, func(rt *rapid.T) {
		archers := rapid.IntRange(3, 5).Draw(rt, "archers")
		board := drawBoard(rt, 2*endgameTurns, 20, 60)
		if rapid.Bool().Draw(rt, "enemies run out") {
			permille := rapid.IntRange(10, 20).Draw(rt, "supply") * 100 * archers / board.Columns()
			board = testkit.Uniform(endgameTurns+board.Rows(), board.Columns(), 100, permille, uint64(board.Enemies()))
		}
		f, g := load(board), new(endgame)
		x := drawBox(rt, archers, f.columns)
		most := mostKills(f, &x)
		b.sparse.targets.forget()
		waste := g.waste(t.Context(), b, f, &x, most-1)
		if !b.play(t.Context(), f, &x, most-1, waste) || b.best().kills != most {
			rt.Fatalf("a waste of %d hides the %d kills of %+v on\n%v", waste, most, x, board)
		}
	})
}

// A bound that is true but rules nothing out would pass every other test.
func TestCrowdsAndEndgameRuleOutMostBoxesOfTheirKindOfBoard(t *testing.T) {
	var parts []part
	for a := int16(0); a < 192; a += 16 {
		for b := a + 16; b < 192; b += 16 {
			for c := b + 16; c < 192; c += 16 {
				parts = append(parts, part{box: box{3, placement{a, b, c}, placement{a + 7, b + 7, c + 7}}})
			}
		}
	}
	for _, c := range []struct {
		name     string
		permille int
		rulesOut func(b *batch, f *field, floor int) (out int)
	}{
		{"crowds", 5, func(b *batch, f *field, floor int) (out int) {
			b.lineCrowds(f, parts)
			b.playLineup(t.Context(), f, 3, -1, 0)
			promising := b.kills.above(floor)
			return len(parts) - promising.count()
		}},
		{"endgame", 25, func(b *batch, f *field, floor int) (out int) {
			var g endgame
			for _, p := range parts {
				if 3*f.rows-g.waste(t.Context(), b, f, &p.box, floor) <= floor {
					out++
				}
			}
			return out
		}},
	} {
		board := testkit.Uniform(200, 200, 200, c.permille, 1)
		best, _ := Best(t.Context(), board)
		if out := c.rulesOut(newBatch(kernels()[0]), load(board), best.Kills-1); 2*out < len(parts) {
			t.Errorf("%s ruled out %d boxes of %d", c.name, out, len(parts))
		}
	}
}
