package check

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/runner"
	"castledefense/internal/testkit"
	"castledefense/internal/toolchain"
	"castledefense/solve"
)

// subject returns a program that is a function of its input.
func subject(f func(r runner.Request) judge.Outcome) Subject {
	run := func(_ context.Context, r runner.Request) (judge.Outcome, error) { return f(r), nil }
	return Subject{Limits: judge.Limits{Time: time.Second}, Run: run}
}

// answer returns what a function of the board and its right answer makes of an input.
func answer(input string, f func(b *game.Board, right int) judge.Outcome) judge.Outcome {
	b, err := game.Parse(input)
	if err != nil || strings.HasPrefix(input, "1\n") {
		return judge.Outcome{Verdict: judge.RE}
	}
	best, _ := solve.Best(context.Background(), b)
	return f(b, best.Kills)
}

func fake(f func(b *game.Board, right int) judge.Outcome) Subject {
	return subject(func(r runner.Request) judge.Outcome { return answer(r.Input, f) })
}

func rightly(_ *game.Board, right int) judge.Outcome { return prints(right) }

func prints(v any) judge.Outcome { return judge.Outcome{Stdout: fmt.Sprintln(v)} }

func check(t *testing.T, s Subject, o Options) *Report {
	t.Helper()
	if o.StageTime == 0 {
		o.StageTime = time.Hour
	}
	r, err := Run(t.Context(), s, o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestReplies(t *testing.T) {
	for stdout, want := range map[string]reply{
		"14 \r\n\n":     {answer: 14, answered: true},
		"#1 14\n":       {answer: 14, answered: true, numbered: true},
		"3 4\nbest: 14": {answer: 14, answered: true, extra: true},
		"answer=14":     {answer: 14, answered: true, extra: true},
		"14\ndone":      {answer: 14, answered: true, extra: true},
		"-1":            {answer: -1, answered: true},
		"":              {},
		"014":           {},
		"14.0":          {},

		"java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3": {},
	} {
		if got := (format{}).reply(stdout); got != want {
			t.Errorf("%q: got %+v", stdout, got)
		}
	}
}

func TestTheAnswerIsFoundAmidOtherText(t *testing.T) {
	for _, layout := range []string{"%d\ntime: 12", "start\n%d\ntime: 0", "%d kills", "%d명", "case 1\n%d\n0 ms, 3 KB"} {
		r := check(t, fake(func(_ *game.Board, right int) judge.Outcome { return prints(fmt.Sprintf(layout, right)) }), Options{})
		if r.Verdict != judge.NR || len(r.Notes) != 1 || r.Notes[0].ID != "extra-output" {
			t.Errorf("%q: got %+v", layout, r)
		}
	}
}

func TestACountIsNoticedDespiteAGraveMistake(t *testing.T) {
	theory, _ := mistake.Combine("leftmost-in-range")
	r := check(t, subject(func(r runner.Request) (o judge.Outcome) {
		count, rest, _ := strings.Cut(r.Input, "\n")
		if len(count) > 1 {
			return judge.Outcome{Verdict: judge.RE}
		}
		for boards := game.NewReader(strings.NewReader(rest)); ; {
			b, err := boards.Read()
			if err != nil {
				return o
			}
			o.Stdout += fmt.Sprintln(theory.Answer(b))
		}
	}), Options{})
	if len(r.Notes) != 1 || r.Notes[0].ID != "test-count" || r.Diagnosis.Match != mistake.Exact {
		t.Errorf("got %+v", r)
	}
}

func TestARightAnswerBeforeABadEndIsTold(t *testing.T) {
	for _, end := range []judge.Outcome{{Verdict: judge.RE, Exit: "exit status 1"}, {Verdict: judge.TLE, Waiting: true}} {
		r := check(t, fake(func(_ *game.Board, right int) judge.Outcome {
			o := end
			o.Stdout = fmt.Sprint(right)
			return o
		}), Options{})
		if r.Verdict != end.Verdict || !r.Counterexample.AnsweredRightly() || r.Notes != nil || r.IsSlow() {
			t.Errorf("got %+v", r)
		}
	}
}

func TestWarmRunsAreOnlyAGuess(t *testing.T) {
	wrongly := func(b *game.Board, right int) judge.Outcome { return prints(right + b.Range()/4) }
	hungrily := func(b *game.Board, right int) judge.Outcome {
		if cases.Cells(b) > 200 {
			return judge.Outcome{Verdict: judge.MLE}
		}
		return prints(right)
	}
	type behaviour = func(*game.Board, int) judge.Outcome
	for name, c := range map[string]struct {
		warm, cold behaviour
		want       judge.Verdict
	}{
		"alike":               {wrongly, wrongly, judge.WA},
		"wrong only warm":     {wrongly, rightly, judge.AC},
		"stopped only warm":   {hungrily, rightly, judge.AC},
		"too heavy only cold": {rightly, hungrily, judge.MLE},
	} {
		r := check(t, subject(func(r runner.Request) judge.Outcome {
			if r.Warm == 0 {
				return answer(r.Input, c.cold)
			}
			o := answer(r.Input, c.warm)
			o.Warm, o.Time = true, time.Duration(len(r.Input))
			return o
		}), Options{})
		if r.Verdict != c.want || r.Slowest != 0 || r.Counterexample != nil && r.Counterexample.Warm {
			t.Errorf("%s: got %+v, %+v", name, r, r.Counterexample)
		}
	}
}

func TestTheCounterexampleIsToldBeforeTheEnd(t *testing.T) {
	var early []game.Board
	r := check(t, fake(func(*game.Board, int) judge.Outcome { return prints(0) }), Options{Progress: func(p Progress) {
		if p.Report != nil {
			early = append(early, *p.Report.Counterexample.Board)
		}
	}})
	if len(early) != 1 || early[0].String() != r.Counterexample.Board.String() {
		t.Errorf("told %v, and then %v", early, r.Counterexample.Board)
	}
}

func TestRightProgramsGetBoardsByTheirLanguage(t *testing.T) {
	s := fake(rightly)
	for _, s.Pace = range []toolchain.Pace{toolchain.ScriptPace, toolchain.NativePace} {
		if r := check(t, s, Options{Boards: -1}); r.Verdict != judge.AC || r.Boards != len(suiteFor(s.Pace))+s.Runs || r.CutShort || r.Notes != nil {
			t.Errorf("got %+v", r)
		}
	}
	if r := check(t, s, Options{Boards: -1, StageTime: -1}); r.Boards > len(cases.Suite())+1 || r.Boards < len(cases.Suite()) || !r.CutShort {
		t.Errorf("out of time, the suite must still run: %+v", r)
	}
}

func TestTimingDoesNotChangeTheReport(t *testing.T) {
	theory, _ := mistake.Combine("kill-at-once", "row-then-left")
	s := fake(func(b *game.Board, _ int) judge.Outcome {
		time.Sleep(rand.N(200 * time.Microsecond))
		return prints(theory.Answer(b))
	})
	summary := func() []any {
		r := check(t, s, Options{Seed: 7, Boards: 50})
		return []any{r.Runs, r.Boards, r.Counterexample.Board.String(), r.Diagnosis.Theory.IDs(), r.Diagnosis.Answers}
	}
	if first, second := summary(), summary(); !reflect.DeepEqual(first, second) || !reflect.DeepEqual(first[3], theory.IDs()) {
		t.Errorf("got %v, then %v", first, second)
	}
}

func TestOwnCasesComeFirst(t *testing.T) {
	own := testkit.Board(t, "3 5 7 10001/00100/01010")
	r := check(t, fake(func(b *game.Board, right int) judge.Outcome {
		if b.String() == own.String() {
			return prints("oops")
		}
		return prints(right)
	}), Options{Cases: []*game.Board{own}})
	if r.Boards != 1 || r.Counterexample.Board != own || r.Diagnosis != nil {
		t.Errorf("got %+v", r)
	}
}

func TestADoubtfulTimeOutMustHappenTwice(t *testing.T) {
	for _, hiccup := range []judge.Outcome{{Verdict: judge.TLE, Waiting: true}, {Time: 1100 * time.Millisecond}} {
		var seen sync.Map
		r := check(t, fake(func(b *game.Board, right int) judge.Outcome {
			if _, again := seen.LoadOrStore(b.String(), true); !again {
				return hiccup
			}
			return prints(right)
		}), Options{})
		if r.Verdict != judge.AC || r.Boards != len(suiteFor(toolchain.Pace{})) {
			t.Errorf("got %+v", r)
		}
	}
}

func TestATimeOutIsShownWithAWideMargin(t *testing.T) {
	r := check(t, subject(func(r runner.Request) judge.Outcome {
		return answer(r.Input, func(b *game.Board, right int) judge.Outcome {
			o := prints(right)
			if o.Time = time.Duration(cases.Cells(b)*b.Range()) * 2 * time.Millisecond; o.Time > r.Limits.Time {
				return judge.Outcome{Verdict: judge.TLE, Time: r.Limits.Time}
			}
			return o
		})
	}), Options{})
	x := r.Counterexample
	if r.Verdict != judge.TLE || x.Late || cases.Cells(x.Board)*x.Board.Range() <= 1000 || !r.IsSlow() {
		t.Errorf("got %+v on\n%v", r, x.Board)
	}
}

func TestAProgramThatIsFarTooSlowIsNotGivenMoreThanTheLimit(t *testing.T) {
	for times, want := range map[float64]time.Duration{3: 2 * time.Second, 10: time.Second} {
		r := check(t, subject(func(r runner.Request) judge.Outcome {
			return answer(r.Input, func(b *game.Board, right int) judge.Outcome {
				if time.Duration(times*cases.Work(b)*float64(time.Second)) > r.Limits.Time {
					return judge.Outcome{Verdict: judge.TLE, Time: r.Limits.Time}
				}
				return prints(right)
			})
		}), Options{})
		if r.Verdict != judge.TLE || r.Counterexample.Time != want {
			t.Errorf("%v times too slow: got %s after %v", times, r.Verdict, r.Counterexample.Time)
		}
	}
}

func TestASlowProgramsLogicIsTestedFirst(t *testing.T) {
	for wrongAt, want := range map[int]judge.Verdict{-1: judge.TLE, 7: judge.WA} {
		r := check(t, fake(func(b *game.Board, right int) judge.Outcome {
			switch {
			case cases.Cells(b) > 30:
				return judge.Outcome{Verdict: judge.TLE}
			case right == wrongAt:
				return prints(0)
			}
			return prints(right)
		}), Options{Boards: 200})
		if cells := cases.Cells(r.Counterexample.Board); r.Verdict != want || want == judge.TLE && cells > 64 {
			t.Errorf("got %s on %d cells, want %s", r.Verdict, cells, want)
		}
	}
}

func TestAShortcutForFullBoardsHidesNoSlowness(t *testing.T) {
	s := fake(func(b *game.Board, right int) judge.Outcome {
		if 200 < b.Enemies() && b.Enemies() < cases.Cells(b) {
			return judge.Outcome{Verdict: judge.TLE}
		}
		return prints(right)
	})
	s.Pace = toolchain.ScriptPace
	if r := check(t, s, Options{}); r.Verdict != judge.TLE {
		t.Errorf("got %s", r.Verdict)
	}
}

func TestShrinkingKeepsTheVerdict(t *testing.T) {
	own := testkit.Uniform(9, 9, 5, 900, 1)
	r := check(t, fake(func(b *game.Board, _ int) judge.Outcome {
		if b.Enemies() >= 5 {
			return judge.Outcome{Verdict: judge.RE, Stderr: "boom\n", Exit: "exit status 1", Line: 12}
		}
		return prints(-1)
	}), Options{Cases: []*game.Board{own}})
	if b := r.Counterexample.Board; r.Verdict != judge.RE || b.Enemies() != 5 || cases.Cells(b) != 9 || b.Range() != 1 || r.Line != 12 || r.Error != "boom\nexit status 1" {
		t.Errorf("got %+v on\n%v", r, b)
	}
}

func TestTwoAnswersToOneBoardAreReported(t *testing.T) {
	var runs atomic.Int32
	r := check(t, fake(func(*game.Board, int) judge.Outcome { return prints(1000 + runs.Add(1)) }), Options{})
	if x := r.Counterexample; x.Otherwise == nil || x.Otherwise.Stdout == x.Stdout || r.Diagnosis != nil {
		t.Errorf("got %+v, %+v", r, x)
	}
}

func TestARunThatCannotStartEndsTheCheck(t *testing.T) {
	broken := errors.New("cannot start")
	_, err := Run(t.Context(), Subject{Run: func(context.Context, runner.Request) (judge.Outcome, error) { return judge.Outcome{}, broken }}, Options{})
	if err != broken {
		t.Errorf("got %v", err)
	}
}
