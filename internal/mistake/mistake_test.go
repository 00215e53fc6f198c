package mistake

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/testkit"
	"castledefense/solve"
)

func right(b *game.Board) int {
	r, _ := solve.Best(context.Background(), b)
	return r.Kills
}

func combine(t testing.TB, ids ...string) *Theory {
	theory, err := Combine(ids...)
	if err != nil {
		t.Fatal(err)
	}
	return theory
}

func TestNoMistakeIsTheRightGame(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		b := testkit.Draw(t, 12, 3, 9)
		if got, want := new(Theory).Answer(b), testkit.Best(b, 3); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

func TestEachMistakeOnItsOwnBoard(t *testing.T) {
	want := map[string]struct {
		right, wrong int
		moment       string
	}{
		"kill-at-once":          {4, 5, "Archers 1 and 2 both aim at (3,2). Your program removes it at once, so archer 2 shoots (3,1) instead."},
		"kill-at-once-reversed": {4, 5, "removes it at once"},
		"count-per-arrow":       {1, 2, "Archers 1, 2 aim at the same enemy, (3,1). That is one kill, but your program counts 2."},
		"stale-kill-list":       {5, 6, "still on your program's list"},
		"stale-queue":           {3, 2, "left in the queue"},
		"tie-nearest-row":       {4, 5, "are both at distance 2"},
		"tie-farthest-row":      {5, 4, "are both at distance 2"},
		"tie-rightmost":         {5, 4, "are both at distance 2"},
		"leftmost-in-range":     {2, 1, "The nearest enemy for archer 3 is (3,3), at distance 1"},
		"row-then-left":         {2, 1, "The nearest enemy for archer 3 is (3,3), at distance 1"},
		"row-then-nearest":      {4, 5, "are both at distance 2"},
		"euclidean":             {4, 5, "are both at distance 2"},
		"range-square":          {2, 1, "out of range with D = 1"},
		"range-short":           {1, 0, "it does not shoot"},
		"range-long":            {3, 4, "out of range with D = 1"},
		"range-rows-only":       {3, 4, "out of range with D = 1"},
		"turns-from-width":      {1, 0, "stops after 3 turns, with 1 enemy"},
		"turns-fixed":           {1, 0, "stops after 5 turns"},
		"turns-one-short":       {1, 0, "stops after 2 turns"},
		"move-before-shoot":     {1, 0, "before anyone shoots"},
		"top-row-not-cleared":   {1, 2, "did not clear it"},
		"columns-from-height":   {1, 0, "never tries columns"},
		"last-column-skipped":   {1, 0, "no placement to try"},
		"board-not-restored":    {1, 0, "did not put the enemies back"},
		"kills-not-reset":       {1, 3, "2 kills already counted"},
		"last-placement-only":   {1, 0, "only the kills of its last placement"},
	}
	for _, m := range Catalogue {
		b, theory := testkit.Board(t, m.Board), combine(t, m.ID)
		r, err := theory.Compare(t.Context(), b, nil)
		if w := want[m.ID]; err != nil || r.Best.Kills != w.right || r.Answer != w.wrong || w.right == w.wrong || !strings.Contains(r.Moment.Error(), w.moment) {
			t.Errorf("%s: right %d, wrong %d, %q, %v; want %v", m.ID, r.Best.Kills, r.Answer, r.Moment, err, w)
		}
		for _, step := range cases.Steps {
			for _, smaller := range step(b) {
				if theory.Answer(smaller) != right(smaller) {
					t.Errorf("%s: its board shrinks to\n%v", m.ID, smaller)
				}
			}
		}
	}
}

func TestSuiteCatchesEveryMistakeAndPair(t *testing.T) {
	suite := cases.Suite()
	for _, theory := range Theories() {
		if !slices.ContainsFunc(suite, func(c cases.Case) bool { return theory.Answer(c.Board) != right(c.Board) }) {
			// Then it must be a pair whose mistakes undo each other.
			for r, i := cases.NewRand(1, 0), 0; i < 2000; i++ {
				if b := cases.Random(r); len(theory.Mistakes) == 1 || theory.Answer(b) != right(b) {
					t.Fatalf("the suite misses %v, which fails on\n%v", theory.IDs(), b)
				}
			}
			t.Logf("%v changes no answer", theory.IDs())
		}
	}
}

func TestSuiteNeedsShotsFarToTheSide(t *testing.T) {
	for sight := 1; sight <= 8; sight++ {
		nearsighted := Theory{rules: rules{sight: sight}}
		if !slices.ContainsFunc(cases.Suite(), func(c cases.Case) bool { return nearsighted.Answer(c.Board) != right(c.Board) }) {
			t.Errorf("the suite passes archers that look only %d columns to the side", sight)
		}
	}
}

// Whenever the answers differ, the comparison must say why, and show games
// that really score what it claims.
func TestComparisonsAreHonest(t *testing.T) {
	r := cases.NewRand(1, 0)
	for _, theory := range Theories() {
		for i := range 6 {
			b := cases.Shapes[r.IntN(len(cases.Shapes))].Board(r, 4+i%2)
			c, err := theory.Compare(t.Context(), b, nil)
			if err != nil {
				t.Fatal(err)
			}
			unexplained := c.Answer != c.Best.Kills && (c.Right.Kills == c.Wrong.Kills || strings.Contains(c.Moment.Error(), "changes nothing"))
			if unexplained || c.Answer != theory.Answer(b) || c.Right.Kills != testkit.Kills(b, c.Right.Archers) {
				t.Fatalf("%v: %v %v\n%v", theory.IDs(), c.Setting, c.Moment, b)
			}
		}
	}
}

func TestCombineRefuses(t *testing.T) {
	for _, ids := range [][]string{{"no-such"}, {"range-short", "range-long"}} {
		if _, err := Combine(ids...); err == nil || !strings.Contains(err.Error(), ids[0]) {
			t.Errorf("%v: got %v", ids, err)
		}
	}
}

// diagnose does as a check does, for a program that is a function.
func diagnose(t testing.TB, program func(*game.Board) int) (d Diagnosis, runs int) {
	ask := func(boards []*game.Board) (answers []Observation) {
		for _, b := range boards {
			answers = append(answers, Observation{b, right(b), program(b), true})
		}
		runs += len(boards)
		return answers
	}
	var seen []Observation
	for _, c := range cases.Suite() {
		if seen = append(seen, ask([]*game.Board{c.Board})...); seen[len(seen)-1].wrong() {
			runs = 0
			return Diagnose(context.Background(), seen, ask, 1), runs
		}
	}
	t.Fatal("the suite does not catch the program")
	return d, 0
}

// named reports whether a diagnosis gives a theory, or a simpler one that answers alike.
func named(d Diagnosis, theory *Theory) bool {
	if slices.ContainsFunc(append(d.Rivals, d.Theory), func(t *Theory) bool { return slices.Equal(t.IDs(), theory.IDs()) }) {
		return true
	}
	return len(d.Theory.Mistakes) == 1 && slices.Contains(theory.Mistakes, d.Theory.Mistakes[0])
}

func TestDiagnosisNamesSinglesAndASampleOfPairs(t *testing.T) {
	for i, theory := range Theories() {
		if len(theory.Mistakes) > 1 && i%23 != 0 || testing.Short() && i%10 != 0 {
			continue
		}
		d, runs := diagnose(t, theory.Answer)
		if d.Match != Exact || !named(d, theory) || d.Predicted < 20 || runs > MaxRuns {
			t.Errorf("%v: got %+v after %d runs", theory.IDs(), d, runs)
		}
	}
}

func TestNearlyAMistakeIsClose(t *testing.T) {
	theory := combine(t, "kill-at-once")
	d, _ := diagnose(t, func(b *game.Board) int {
		if b.Enemies() > 150 {
			return 0
		}
		return theory.Answer(b)
	})
	if d.Match != Close || !named(d, theory) || d.Fitted == d.Answers || d.Misfit.Board.Enemies() <= 150 {
		t.Errorf("got %+v", d)
	}
}

func TestAMistakeWithAFaultInFarCellsIsNotExact(t *testing.T) {
	for _, id := range []string{"kill-at-once", "stale-queue"} {
		theory := combine(t, id)
		for theory.rules.sight = 2; theory.rules.sight <= 4; theory.rules.sight++ { // as with a table of offsets that is too short
			if d, _ := diagnose(t, theory.Answer); d.Match == Exact {
				t.Errorf("%s with sight %d: got %+v", id, theory.rules.sight, d)
			}
		}
	}
}

func TestPatternsOfUnknownFaults(t *testing.T) {
	for want, when := range map[string]func(*game.Board) bool{
		"boards with N > M":      func(b *game.Board) bool { return b.Rows() > b.Columns() },
		"boards with D > N":      func(b *game.Board) bool { return b.Range() > b.Rows() },
		"boards with a crowd of": func(b *game.Board) bool { return b.Enemies() > 150 },
		"too high":               func(b *game.Board) bool { return b.Enemies()%2 == 1 },
	} {
		d, _ := diagnose(t, func(b *game.Board) int {
			if when(b) {
				return right(b) + 100
			}
			return right(b)
		})
		if d.Match != None || len(d.Patterns) == 0 || !strings.Contains(d.Patterns[0].Error(), want) {
			t.Errorf("want %q, got %+v", want, d)
		}
	}
}

// BenchmarkDiagnose gives the worst computing time and count of runs, over
// every single mistake and every fifth pair.
func BenchmarkDiagnose(b *testing.B) {
	var slowest time.Duration
	var most, count int
	for b.Loop() {
		for i, theory := range Theories() {
			if len(theory.Mistakes) > 1 && i%5 != 0 {
				continue
			}
			start := time.Now()
			d, runs := diagnose(b, theory.Answer)
			slowest, most, count = max(slowest, time.Since(start)), max(most, runs), count+1
			if d.Match != Exact || !named(d, theory) {
				b.Logf("%v: %+v", theory.IDs(), d)
			}
		}
	}
	b.ReportMetric(slowest.Seconds(), "s-worst")
	b.ReportMetric(b.Elapsed().Seconds()/float64(count), "s-mean")
	b.ReportMetric(float64(most), "runs-worst")
}
