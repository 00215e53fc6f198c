package check

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/program"
	"castledefense/internal/testkit"
	"castledefense/solve"
)

// fake returns a program that is a function of the board and its right answer.
func fake(f func(b *game.Board, right int) program.Outcome) Subject {
	return Subject{Run: func(ctx context.Context, input string) (program.Outcome, error) {
		b, err := game.Parse(input)
		if err != nil || strings.HasPrefix(input, "1\n") {
			return program.Outcome{Verdict: judge.RE}, nil
		}
		best, err := solve.Best(ctx, b)
		o := f(b, best.Kills)
		o.Time = max(o.Time, nativeStart)
		return o, err
	}}
}

func prints(v any) program.Outcome { return program.Outcome{Stdout: fmt.Sprintln(v)} }

func check(t *testing.T, s Subject, o Options) *Report {
	t.Helper()
	if o.stageTime == 0 {
		o.stageTime = time.Hour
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
		"-1":            {answer: -1, answered: true},
		"":              {},
		"014":           {},
		"14.0":          {},
		"14\ndone":      {},
	} {
		if got := parseReply(stdout, false); got != want {
			t.Errorf("%q: got %+v", stdout, got)
		}
	}
}

func TestOutputAfterTheAnswerIsANote(t *testing.T) {
	r := check(t, fake(func(_ *game.Board, right int) program.Outcome { return prints(fmt.Sprint(right, "\ntime: 12")) }), Options{})
	if r.Verdict != judge.AC || len(r.Notes) != 1 || r.Notes[0].ID != "extra-output" {
		t.Errorf("got %+v", r)
	}
}

func TestACountIsNoticedDespiteAGraveMistake(t *testing.T) {
	theory, _ := mistake.Combine("leftmost-in-range")
	plain := fake(func(b *game.Board, _ int) program.Outcome { return prints(theory.Answer(b)) })
	r := check(t, Subject{Run: func(ctx context.Context, input string) (program.Outcome, error) {
		_, board, _ := strings.Cut(input, "\n")
		return plain.Run(ctx, board)
	}}, Options{})
	if len(r.Notes) != 1 || r.Notes[0].ID != "test-count" || r.Diagnosis.Match != mistake.Exact {
		t.Errorf("got %+v", r)
	}
}

func TestRightProgramsGetBoardsByTheirSpeed(t *testing.T) {
	s := fake(func(_ *game.Board, right int) program.Outcome { return prints(right) })
	for _, random := range []int{fewBoards, manyBoards} {
		s.Native = random == manyBoards
		if r := check(t, s, Options{Boards: -1}); r.Verdict != judge.AC || r.Boards != len(cases.Suite())+random || r.CutShort || r.Notes != nil {
			t.Errorf("got %+v", r)
		}
	}
	if r := check(t, s, Options{Boards: -1, stageTime: -1}); r.Boards != len(cases.Suite()) || !r.CutShort {
		t.Errorf("out of time, the suite must still run: %+v", r)
	}
}

func TestTimingDoesNotChangeTheReport(t *testing.T) {
	theory, _ := mistake.Combine("kill-at-once", "row-then-left")
	s := fake(func(b *game.Board, _ int) program.Outcome {
		time.Sleep(rand.N(2 * time.Millisecond))
		return prints(theory.Answer(b))
	})
	summary := func() []any {
		r := check(t, s, Options{Seed: 7, Boards: 50})
		return []any{r.Runs, r.Boards, *r.Counterexample, r.Diagnosis.Theory.IDs(), r.Diagnosis.Answers}
	}
	if first, second := summary(), summary(); !reflect.DeepEqual(first, second) || !reflect.DeepEqual(first[3], theory.IDs()) {
		t.Errorf("got %v, then %v", first, second)
	}
}

func TestOwnCasesComeFirst(t *testing.T) {
	own := testkit.Board(t, "3 5 7 10001/00100/01010")
	r := check(t, fake(func(b *game.Board, right int) program.Outcome {
		if b.String() == own.String() {
			return prints("oops")
		}
		return prints(right)
	}), Options{Cases: []*game.Board{own}})
	if r.Boards != 1 || r.Counterexample.Board != own || r.Diagnosis != nil {
		t.Errorf("got %+v", r)
	}
}

func TestATimeOutMustHappenAlone(t *testing.T) {
	var running, crowded atomic.Int32
	r := check(t, fake(func(_ *game.Board, right int) program.Outcome {
		defer running.Add(-1)
		others := running.Add(1) > 1
		if time.Sleep(time.Millisecond); others && crowded.Add(1) > 0 {
			return program.Outcome{Verdict: judge.TLE}
		}
		return prints(right)
	}), Options{})
	if r.Verdict != judge.AC || r.Boards != len(cases.Suite()) {
		t.Errorf("got %+v after %d runs were slow in company", r, crowded.Load())
	}
}

func TestASlowProgramsLogicIsTestedFirst(t *testing.T) {
	for wrongAt, want := range map[int]judge.Verdict{-1: judge.TLE, 7: judge.WA} {
		r := check(t, fake(func(b *game.Board, right int) program.Outcome {
			switch {
			case cases.Cells(b) > 30:
				return program.Outcome{Verdict: judge.TLE}
			case right == wrongAt:
				return prints(0)
			}
			return prints(right)
		}), Options{Boards: 200})
		if cells := cases.Cells(r.Counterexample.Board); r.Verdict != want || want == judge.TLE && cells > 36 {
			t.Errorf("got %s on %d cells, want %s", r.Verdict, cells, want)
		}
	}
}

func TestShrinkingKeepsTheVerdict(t *testing.T) {
	own := testkit.Uniform(9, 9, 5, 900, 1)
	r := check(t, fake(func(b *game.Board, _ int) program.Outcome {
		if b.Enemies() >= 5 {
			return program.Outcome{Verdict: judge.RE, Stderr: "boom\n", Exit: "exit status 1", Line: 12}
		}
		return prints(-1)
	}), Options{Cases: []*game.Board{own}})
	if b := r.Counterexample.Board; r.Verdict != judge.RE || b.Enemies() != 5 || cases.Cells(b) != 9 || b.Range() != 1 || r.Line != 12 || r.Error != "boom\nexit status 1" {
		t.Errorf("got %+v on\n%v", r, b)
	}
}

func TestTwoAnswersToOneBoardAreReported(t *testing.T) {
	var runs atomic.Int32
	r := check(t, fake(func(*game.Board, int) program.Outcome { return prints(1000 + runs.Add(1)) }), Options{})
	if x := r.Counterexample; x.Otherwise == nil || x.Otherwise.Output == x.Output || r.Diagnosis != nil {
		t.Errorf("got %+v, %+v", r, x)
	}
}

func TestARunThatCannotStartEndsTheCheck(t *testing.T) {
	broken := errors.New("cannot start")
	_, err := Run(t.Context(), Subject{Run: func(context.Context, string) (program.Outcome, error) { return program.Outcome{}, broken }}, Options{})
	if err != broken {
		t.Errorf("got %v", err)
	}
}
