package check

import (
	"strings"
	"testing"
	"time"

	"castledefense/internal/follow"
	"castledefense/internal/mistake"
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
func TestANameThatFitsOnlyTheAnswersExplainsNothing(t *testing.T) {
	r := following(t, "mistakes/board-not-restored.py", "answer = 0", "answer = 999", "max(answer", "min(answer")
	if d := r.Following.Difference; d == nil || d.Kind != follow.Start {
		t.Fatalf("got %+v", d)
	}
	if d := r.Diagnosis; r.Following.Explained && d.Match != mistake.None && !strings.Contains(joined(d.Theory.IDs()), "board-not-restored") {
		t.Errorf("explained by %v", d.Theory.IDs())
	}
}

func TestASourceWithSideEffectsIsNotFollowed(t *testing.T) {
	r := following(t, "mistakes/board-not-restored.py", "answer = 0", "import os\nanswer = 0\nif n < 0: os.remove('x')")
	if f := r.Following; f.Difference != nil || !strings.Contains(f.Refusal.Error(), "writes or deletes a file") {
		t.Errorf("got %+v", f)
	}
}

func TestACopyThatEndsOtherwiseIsNotBelieved(t *testing.T) {
	r := following(t, "mistakes/board-not-restored.py", "print(answer)", "import sys\nprint(answer + 50 * bool(sys.gettrace()))")
	if f := r.Following; f.Difference != nil || f.Readable {
		t.Errorf("got %+v", f)
	}
}

func TestAnEndlessRunIsFollowedUpToALimit(t *testing.T) {
	r := following(t, "mistakes/board-not-restored.py", "for _ in range(n):\n", "while True:\n")
	if f := r.Following; f.Difference == nil || f.Difference.Kind != follow.End || f.FullMB != shortLogMB {
		t.Errorf("got %+v", f)
	}
}
