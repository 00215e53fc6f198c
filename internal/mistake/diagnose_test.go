package mistake

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/testkit"
)

// crash is what a program under test returns instead of crashing.
const crash = -99

// A subject is a program under test, and what has been asked of it.
type subject struct {
	answer  func(*game.Board) int
	runs    int
	maxRuns int           // after which the time is up, if set
	took    time.Duration // by the program
}

func (s *subject) ask(boards []*game.Board) (seen []Observation, inTime bool) {
	defer func(start time.Time) { s.took += time.Since(start) }(time.Now())
	for _, b := range boards {
		if s.runs++; s.maxRuns > 0 && s.runs > s.maxRuns {
			return seen, false
		}
		got := s.answer(b)
		seen = append(seen, Observation{b, right(b), got, got == crash, true})
	}
	return seen, true
}

// program does as a check does before the diagnosis, with the least effort that it may get.
func (s *subject) program(t testing.TB) Program {
	p := Program{Ask: s.ask, Speed: 1}
	for _, b := range cases.SuiteBoards() {
		seen, _ := s.ask([]*game.Board{b})
		if p.Seen = append(p.Seen, seen...); seen[0].fails() {
			s.runs, s.took = 0, 0
			return p
		}
	}
	t.Fatal("the suite does not catch the program")
	return p
}

func diagnose(t testing.TB, answer func(*game.Board) int) Diagnosis {
	return Diagnose(context.Background(), (&subject{answer: answer}).program(t), 1)
}

func making(spelled string, more ...fault) func(*game.Board) int {
	var faults []fault
	for id := range strings.SplitSeq(spelled, ",") {
		faults = append(faults, known[id])
	}
	return newLearner(append(faults, more...)...).answer
}

// assertNamed requires the right mistakes, in forms that play the program's game.
func assertNamed(t *testing.T, spelled string, answer func(*game.Board) int) {
	t.Helper()
	d, want := diagnose(t, answer), slices.Sorted(slices.Values(combine(t, spelled).IDs()))
	if d.Match != Exact || !slices.Equal(slices.Sorted(slices.Values(d.Theory.IDs())), want) || d.Predicted < predictions {
		t.Fatalf("%s: got %+v", spelled, d)
	}
	replayed := combine(t, d.Theory.String())
	for _, b := range boards(100, small) {
		if got := answer(b); got != crash && got != replayed.Answer(b) {
			t.Fatalf("%s: %v differs on\n%v", spelled, d.Theory, b)
		}
	}
}

func TestSinglesAreNamed(t *testing.T) {
	for _, spelled := range []string{
		"tie-farthest-row-rightmost", "leftmost-in-range:highest", "range-box:wide", "range-from-height", "stale-nearest",
		"first-column-unseen", "shot-without-target", "turns-fixed:7", "bottom-row-stays", "first-column-skipped",
	} {
		assertNamed(t, spelled, making(spelled))
	}
}

func TestFormsOfStaleQueueAreNamed(t *testing.T) {
	for spelled, s := range searchers {
		assertNamed(t, spelled, s.answer)
	}
}

var triples = []string{
	"kill-at-once,tie-nearest-row,range-short",
	"kill-at-once,row-then-left,turns-from-width",
	"count-per-arrow,tie-rightmost,range-long",
	"count-per-arrow,leftmost-in-range,last-column-skipped",
	"kill-at-once,tie-farthest-row,move-before-shoot",
	"row-then-nearest,range-rows-only,turns-one-short",
	"tie-rightmost,range-short,last-placement-only",
	"kill-at-once,range-long,kills-not-reset",
	"first-from-top,upside-down,columns-from-height:within",
	"euclidean:order-only,first-column-unseen,turns-fixed:7",
}

func TestTriplesAreNamed(t *testing.T) {
	for _, spelled := range triples {
		assertNamed(t, spelled, making(spelled))
	}
}

func TestCrashingProgramIsNamedFromWhatItSurvives(t *testing.T) {
	atOnce := making("kill-at-once")
	assertNamed(t, "kill-at-once", func(b *game.Board) int {
		if b.Range() > b.Rows() || b.Enemies()%3 == 0 {
			return crash
		}
		return atOnce(b)
	})
}

// A near miss is a known mistake with a twist that shows on one board in a hundred
// or more. None may be exact, and a guess may name only the mistake that is there.
func TestNearMissesAreNotExact(t *testing.T) {
	if testing.Short() {
		t.Skip("diagnoses forty programs")
	}
	testkit.Thorough(t)
	differs := func(answer func(*game.Board) int, theory *Theory, boards []*game.Board, enough int) bool {
		return slices.ContainsFunc(boards, func(b *game.Board) bool {
			if answer(b) != theory.Answer(b) {
				enough--
			}
			return enough == 0
		})
	}
	bases := []string{"kill-at-once", "count-per-arrow", "tie-nearest-row", "row-then-left", "range-long", "turns-one-short", "leftmost-in-range"}
	further, tried := boards(2000, 8*small), 0
	for i, twist := range slices.Sorted(maps.Keys(twists)) {
		for j := range 4 {
			id := bases[(4*i+j)%len(bases)]
			answer, theory := making(id, twists[twist]), combine(t, id)
			if !differs(answer, theory, further[:300], 3) {
				continue
			}
			tried++
			q := newInquiry(t.Context(), (&subject{answer: answer}).program(t), 1)
			q.fitting = fitWork - climbWork/2 // most of it would go into looking for the twist's name
			q.askFirst()
			switch match, a := q.name(); {
			case match == Exact && differs(answer, a.theory, further, 1):
				t.Errorf("%s, %s: exactly %v", id, twist, a.theory)
			case match == Close && !slices.Equal(a.theory.IDs(), theory.IDs()):
				t.Errorf("%s, %s: close to %v", id, twist, a.theory)
			}
		}
	}
	if t.Log(tried, "near misses"); tried < 40 {
		t.Error("that is too few")
	}
}

func TestNearlyAMistakeIsClose(t *testing.T) {
	theory := combine(t, "kill-at-once")
	d := diagnose(t, func(b *game.Board) int {
		if b.Enemies() > 200 {
			return 0
		}
		return theory.Answer(b)
	})
	if d.Match != Close || d.Theory.String() != "kill-at-once" || d.Fitted == d.Answers || d.Misfit.Board.Enemies() <= 200 || d.Misfit.Foretold != theory.Answer(d.Misfit.Board) {
		t.Errorf("got %+v", d)
	}
}

func TestOnlyWhatPlaysTheGamesSeenIsNamed(t *testing.T) {
	for plays, want := range map[string]Match{"range-short": Exact, "kills-not-reset": None} {
		p := (&subject{answer: making("range-short")}).program(t)
		p.Plays = func(theory *Theory) bool { return slices.Equal(theory.IDs(), []string{plays}) }
		if d := Diagnose(t.Context(), p, 1); d.Match != want {
			t.Errorf("if only %s plays them: got %+v", plays, d)
		}
	}
}

func TestPatterns(t *testing.T) {
	spoiled := func(when func(*game.Board) bool, got int) func(*game.Board) int {
		return func(b *game.Board) int {
			if when(b) {
				return got
			}
			return right(b)
		}
	}
	for want, answer := range map[string]func(*game.Board) int{
		"wrong answers came on boards with N > M": spoiled(func(b *game.Board) bool { return b.Rows() > b.Columns() }, 500),
		"crashes came on boards with D > N":       spoiled(func(b *game.Board) bool { return b.Range() > b.Rows() }, crash),
		"boards with a crowd of":                  spoiled(func(b *game.Board) bool { return b.Enemies() > 40 }, 0),
		"too high":                                spoiled(func(b *game.Board) bool { return b.Enemies()%2 == 1 }, 500),
		"printed 0.":                              func(*game.Board) int { return 0 },
		"printed M.":                              (*game.Board).Columns,
		"printed the number of enemies":           (*game.Board).Enemies,
		"the kills of the last placement":         making("last-placement-only"),
	} {
		q := newInquiry(t.Context(), (&subject{answer: answer}).program(t), 1)
		q.askFirst()
		q.askLikeFailures()
		if got := patterns(q.seen); len(got) == 0 || !strings.Contains(got[0].Error(), want) {
			t.Errorf("want %q, got %v", want, got)
		}
	}
}

func TestAnAnswerThatManyFaultsGiveGetsNoName(t *testing.T) {
	for _, answer := range []func(*game.Board) int{func(*game.Board) int { return 1 }, (*game.Board).Enemies} {
		if d := diagnose(t, answer); d.Match != None || len(d.Patterns) != 1 {
			t.Errorf("got %s for %v, and the patterns %v", d.Match, d.Theory, d.Patterns)
		}
	}
}

func TestNothingIsExactOnceTheTimeIsUp(t *testing.T) {
	for _, runs := range []int{20, 300} {
		if d := Diagnose(t.Context(), (&subject{answer: making("count-per-arrow"), maxRuns: runs}).program(t), 1); !d.OutOfTime || d.Match == Exact {
			t.Errorf("after %d runs: got %+v", runs, d)
		}
	}
}

func TestASeedGivesOneDiagnosis(t *testing.T) {
	asked := func() (all []string) {
		answer := making("range-long", twists["room for 12 rows"])
		diagnose(t, func(b *game.Board) int { all = append(all, b.String()); return answer(b) })
		return all
	}
	if !slices.Equal(asked(), asked()) {
		t.Error("two diagnoses asked about different boards")
	}
	// The first boards are the same for all programs, so that two checks can be compared.
	if a, b := diagnose(t, making("range-short")), diagnose(t, making("range-long")); a.Tried != b.Tried || a.Failed <= b.Failed {
		t.Errorf("%d of %d, and %d of %d", a.Failed, a.Tried, b.Failed, b.Tried)
	}
}

func TestExplain(t *testing.T) {
	explain := func(answer func(*game.Board) int) *Theory {
		seen, _ := (&subject{answer: answer}).ask(boards(100, tiny))
		return Explain(t.Context(), seen)
	}
	for _, spelled := range []string{"turns-fixed:7", "count-per-arrow,range-short"} {
		if got := explain(making(spelled)); got == nil || got.String() != spelled {
			t.Errorf("%s: got %v", spelled, got)
		}
	}
	if a, b := explain(right), explain(making("range-short", twists["last cell not read"])); a != nil || b != nil {
		t.Errorf("got %v and %v", a, b)
	}
}

// BenchmarkDiagnose gives the diagnosis's own time, without the program's, and its runs.
func BenchmarkDiagnose(b *testing.B) {
	programs := map[string][]func(*game.Board) int{}
	for _, m := range Catalogue() {
		programs["singles"] = append(programs["singles"], combine(b, m.ID).Answer)
	}
	for _, spelled := range triples {
		programs["triples"] = append(programs["triples"], making(spelled))
	}
	for _, s := range searchers {
		programs["queues"] = append(programs["queues"], s.answer)
	}
	for _, twist := range twists {
		programs["unknown"] = append(programs["unknown"], making("kill-at-once", twist))
	}
	cases.Suite()
	for _, kind := range slices.Sorted(maps.Keys(programs)) {
		b.Run(kind, func(b *testing.B) {
			var times []time.Duration
			var runs []int
			exact := 0
			for b.Loop() {
				for _, answer := range programs[kind] {
					s := &subject{answer: answer}
					p, start := s.program(b), time.Now()
					if Diagnose(b.Context(), p, 1).Match == Exact {
						exact++
					}
					times, runs = append(times, time.Since(start)-s.took), append(runs, s.runs)
				}
			}
			slices.Sort(times)
			slices.Sort(runs)
			b.ReportMetric(times[len(times)/2].Seconds(), "s-median")
			b.ReportMetric(slices.Max(times).Seconds(), "s-worst")
			b.ReportMetric(float64(runs[len(runs)/2]), "runs-median")
			b.ReportMetric(float64(slices.Max(runs)), "runs-worst")
			b.ReportMetric(100*float64(exact)/float64(len(times)), "%-exact")
		})
	}
}
