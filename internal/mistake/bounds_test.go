package mistake

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/replay"
	"castledefense/internal/testkit"
)

// eachRandomForm calls play with random variations of every mistake, and a board within the judge's limits.
func eachRandomForm(rounds int, play func(*Theory, *game.Board)) {
	r := rand.New(rand.NewPCG(17135, 0))
	for _, m := range Catalogue() {
		for range rounds * (1 + len(m.Variations)*len(m.Variations)/4) {
			f := Form{Mistake: m}
			for i, menu := range m.Variations {
				f.picks[i] = int8(r.IntN(len(menu)))
			}
			play(newTheory([]Form{f}), cases.Random(r))
		}
	}
}

func TestEveryVariationEndsWithinItsBounds(t *testing.T) {
	play := func(theory *Theory, b *game.Board) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if r, err := theory.Show(t.Context(), b, nil, replay.One); err == nil && r.Answer != theory.Answer(b) {
			t.Errorf("%v: shows %d on\n%v", theory, r.Answer, b)
		}
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 200<<20 {
			t.Errorf("%v: took %d MB in all on\n%v", theory, (after.TotalAlloc-before.TotalAlloc)>>20, b)
		}
		const second = 250_000_000 // of work
		p := newPlayer(&theory.rules, b)
		if p.run(t.Context(), []int{0, 1, 2}, replay.One); 3*p.work > second { // a replay may take three runs
			t.Errorf("%v: took %d work on\n%v", theory, p.work, b)
		}
		if example, err := theory.Example(t.Context()); err == nil {
			if r, err := theory.Show(t.Context(), example, nil, replay.One); err != nil || r.Answer == r.Best.Kills {
				t.Errorf("%v: its example does not show it: %v\n%v", theory, err, example)
			}
		}
	}
	eachRandomForm(1, play)
	play(combine(t, "stale-queue:unmarked:measured:walking"), testkit.Board(t, testkit.ReadFile(t, testkit.Path("examples/board.txt"))))
	play(combine(t, "stale-queue:unmarked:continue:measured:global:walking-ahead"), testkit.Board(t, "3 3 2 000/010/101"))
}

func BenchmarkSlowestVariation(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		eachRandomForm(20, func(theory *Theory, board *game.Board) {
			began := time.Now()
			theory.Show(b.Context(), board, nil, replay.One)
			slowest = max(slowest, time.Since(began))
		})
	}
	b.ReportMetric(slowest.Seconds(), "s/slowest")
}
