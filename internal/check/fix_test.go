package check

import (
	"os"
	"path"
	"strings"
	"testing"
	"time"

	"castledefense/internal/testkit"
)

func TestTheFirstFixIsTheTeachers(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles and runs hundreds of variants")
	}
	for file, want := range map[string]string{
		"testdata/fixes/missing-break.py":          "after 14: break",
		"testdata/fixes/search-returns-nothing.py": "after 17: return -1, -1",
		"examples/slip/Main.java":                  "16: if (r >= 0 && c >= 0 && c < m && !seen[r][c]) {",
		"testdata/fixes/scan-to-n.cpp":             "20: for (int c = 0; c < m; c++)",
		"testdata/fixes/room-for-200.c":            "7: int gone[225] = {0}, archers[3] = {x, y, z}, kills = 0;",
	} {
		t.Run(path.Base(file), func(t *testing.T) {
			learner{file: file}.need(t)
			t.Parallel()
			text := readText(t, testkit.Path(file))
			r, err := Source(t.Context(), text, Options{Seed: 1, Boards: 0, StageTime: time.Hour})
			if err != nil || r.Repair == nil || len(r.Repair.Fixes) == 0 {
				t.Fatalf("no fix: %v, %+v", err, r)
			}
			if got := describe(r.Repair.Fixes[0]); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestASearchThatCannotRunSaysSo(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a real program")
	}
	l, folder := learner{file: "mistakes/board-not-restored.py"}, t.TempDir()
	l.need(t)
	t.Setenv("TMPDIR", folder)
	r, err := Source(t.Context(), l.text(t), Options{StageTime: time.Hour, Progress: func(p Progress) {
		if p.Diagnosed {
			os.RemoveAll(folder)
		}
	}})
	if err == nil || r == nil || !strings.Contains(r.Repair.Refusal.Error(), "could not be carried out") {
		t.Errorf("got %+v, %v", r, err)
	}
}
