package check

import (
	"strings"
	"testing"
	"time"

	"castledefense/game"
	"castledefense/internal/follow"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/testkit"
)

func following(t *testing.T, file string, changes ...string) *Report {
	if testing.Short() {
		t.Skip("runs real programs")
	}
	t.Parallel()
	l := learner{file: file}
	l.need(t)
	o := Options{Seed: 1, NoFix: true, StageTime: time.Hour}
	o.Limits.Time = time.Second
	r, err := Source(t.Context(), l.changed(t, changes...), o)
	if err != nil || r.Following == nil {
		t.Fatalf("got %+v, %v", r, err)
	}
	return r
}

// The least of the games on a board that is not restored is that of the last placement.
func TestANameHasTheMistakeThatWasSeen(t *testing.T) {
	r := following(t, "mistakes/board-not-restored.py", "answer = 0", "answer = 999", "max(answer", "min(answer")
	if d := r.Following.Difference; d == nil || d.Kind != follow.Start {
		t.Fatalf("got %+v", d)
	}
	if d := r.Diagnosis; d.Match != mistake.Exact || d.Theory.IDs()[0] != "board-not-restored" {
		t.Errorf("explained by %+v", d)
	}
}

func TestACopyThatEndsOtherwiseIsNotBelieved(t *testing.T) {
	r := following(t, "mistakes/board-not-restored.py", "print(answer)", "import sys\nprint(answer + 50 * bool(sys.gettrace()))")
	if f := r.Following; f.Difference != nil || f.Readable {
		t.Errorf("got %+v", f)
	}
}

func TestAnEndlessRunIsFollowedUpToALimit(t *testing.T) {
	testkit.Thorough(t)
	r := following(t, "mistakes/board-not-restored.py", "for _ in range(n):\n", "while True:\n")
	if f := r.Following; f.Difference == nil || f.Difference.Kind != follow.End || !f.IsCut {
		t.Errorf("got %+v", f)
	}
}

// The suite and the random boards are left out, so that only following can find these.
func TestAPassingProgramIsFollowed(t *testing.T) {
	if testing.Short() {
		t.Skip("runs real programs")
	}
	testkit.Thorough(t)
	l := learner{file: "rare/corner-means-none.py"}
	l.need(t)
	options := Options{Seed: 1, NoFix: true, StageTime: time.Hour, cells: 9}
	if r, err := Source(t.Context(), l.text(t), options); err != nil || r.Verdict != judge.WA || r.Boards < 2 {
		t.Errorf("got %+v, %v", r, err)
	}

	// With one enemy alone, a shot that comes a turn late costs nothing.
	harmless := l.text(t)
	harmless.Code = strings.Replace(harmless.Code, "(row, col) != (0, 0)", "field[row][col] and n - row + min(abs(col - a) for a in archers) <= d and (row or sum(map(sum, start)) > 1)", 1)
	if r, err := Source(t.Context(), harmless, options); err != nil || r.Verdict != judge.AC || len(r.Notes) != 1 || r.Notes[0].ID != "leaves-rules" {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestOfTwoNamesTheOneThatTheCodeShowsLeads(t *testing.T) {
	theory, _ := mistake.Combine("tie-farthest-row")
	s := fake(func(b *game.Board, _ int) judge.Outcome { return prints(theory.Answer(b)) })
	for hasSteps, want := range map[bool]string{false: "tie-farthest-row", true: "bfs-step-order"} {
		if s.hasSteps = hasSteps; joined(check(t, s, Options{}).Diagnosis.Theory.IDs()) != want {
			t.Errorf("it is not called %s", want)
		}
	}
}

// Only a tall, narrow board with a long range shows this.
func TestARangeThatIsCappedByTheWidth(t *testing.T) {
	testkit.Thorough(t)
	for file, capped := range map[string]string{"shift.py": "min(reach, m)", "walk.java": "Math.min(reach, grid[0].length)", "shift.cpp": "min(reach, m)"} {
		learner{file: file}.need(t)
		text := readText(t, testkit.Path("testdata/styles/"+file))
		text.Code = strings.Replace(text.Code, "<= reach", "<= "+capped, 1)
		if r, err := Source(t.Context(), text, Options{Seed: 1, Boards: -1, Hint: UpToBoard}); err != nil || r.Verdict != judge.WA {
			t.Errorf("%s: got %+v, %v", file, r, err)
		}
	}
}
