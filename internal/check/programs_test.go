package check

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/program"
	"castledefense/internal/testkit"
)

// A learner is a program in testdata/programs, and what a check must say of it.
type learner struct {
	file            string
	verdict         judge.Verdict
	notes, mistakes string // sorted ids, or "-"
	line            int
}

func learners(t testing.TB) (all []learner) {
	lines := strings.Split(strings.TrimSpace(testkit.ReadFile(t, testkit.Path("testdata/programs/programs.tsv"))), "\n")
	for _, line := range lines[1:] {
		f := strings.Split(line, "\t")
		n, _ := strconv.Atoi(f[4])
		all = append(all, learner{f[0], judge.Verdict(f[1]), f[2], f[3], n})
	}
	return all
}

func (l learner) path() string { return testkit.Path("testdata/programs/" + l.file) }

func (l learner) need(t testing.TB) {
	testkit.Need(t, map[string]string{
		".c": "g++", ".cpp": "g++", ".java": "javac", ".kt": "kotlinc", ".py": "python3", ".js": "node", ".go": "go", ".rs": "rustc",
	}[filepath.Ext(l.file)])
}

func joined(ids []string) string {
	return cmp.Or(strings.Join(slices.Sorted(slices.Values(ids)), ","), "-")
}

func TestLearnersPrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles and runs a hundred programs")
	}
	var mutex sync.Mutex
	var sizes []int
	t.Cleanup(func() {
		if slices.Sort(sizes); len(sizes) > 20 {
			median := sizes[len(sizes)/2]
			if t.Logf("the median of %d counterexamples has %d cells", len(sizes), median); median > 12 {
				t.Error("that is more than 12")
			}
		}
	})
	for _, l := range learners(t) {
		t.Run(l.file, func(t *testing.T) {
			l.need(t)
			if l.verdict != judge.TLE {
				t.Parallel()
			}
			if deadline, ok := t.Deadline(); ok && time.Until(deadline) < 2*time.Minute {
				testkit.Missing(t, "more time, as with -timeout 30m")
			}
			r := l.check(t)
			if r.Verdict == judge.WA {
				mutex.Lock()
				defer mutex.Unlock()
				sizes = append(sizes, cases.Cells(r.Counterexample.Board))
			}
		})
	}
}

func (l learner) check(t *testing.T) *Report {
	// Tests share the machine, so only the slow programs run against the clock.
	options, build := Options{Seed: 1, Boards: -1, stageTime: time.Hour}, program.Options{Limits: program.Limits{Time: 20 * time.Second}}
	switch l.verdict {
	case judge.TLE:
		build.Limits.Time, options.stageTime = 300*time.Millisecond, 0
	case judge.RE:
		options.stageTime = 20 * time.Second // only wrong answers are held to be minimal
	case judge.MLE:
		build.Limits.MemoryMB = 100
	case judge.AC:
		options.Boards = 10
	}
	source := testkit.ReadFile(t, l.path())
	r, err := Source(t.Context(), l.path(), build, options)
	if err != nil {
		t.Fatal(err)
	}
	if testkit.ReadFile(t, l.path()) != source {
		t.Error("the source was changed")
	}

	var notes []string
	var text string
	for _, n := range r.Notes {
		notes, text = append(notes, n.ID), text+n.Message.Error()
	}
	if r.Verdict != l.verdict || joined(notes) != l.notes {
		t.Fatalf("got %s with notes %s, want %s with %s\n%s\n%+v", r.Verdict, joined(notes), l.verdict, l.notes, r.Error, r.Counterexample)
	}
	if l.line > 0 && r.Line != l.line && (r.Error != "" || !strings.Contains(text, fmt.Sprintf("Line %d:", l.line))) {
		t.Errorf("line %d is not blamed: %d, %s\n%s", l.line, r.Line, text, r.Error)
	}
	if strings.Contains(r.Error, filepath.Join(os.TempDir(), "castle-")) {
		t.Errorf("the error speaks of the copy:\n%s", r.Error)
	}

	named := "-"
	if d := r.Diagnosis; d != nil && d.Match == mistake.Exact {
		named = joined(d.Theory.IDs())
		if d.Predicted < 20 || r.Replay == nil || r.Replay.Moment.IsZero() {
			t.Errorf("exact after %d predictions, with replay %+v", d.Predicted, r.Replay)
		}
	}
	if named != l.mistakes || r.DiagnosisRuns > 100 {
		t.Errorf("named %s after %d runs, want %s: %+v", named, r.DiagnosisRuns, l.mistakes, r.Diagnosis)
	}
	if x := r.Counterexample; r.Verdict == judge.WA && x.Otherwise == nil {
		l.assertMinimal(t, build, x)
	}
	return r
}

// assertMinimal builds the program anew, and runs it on every board that is one
// row, column, enemy or step of range smaller. It shares no code with shrinking.
func (l learner) assertMinimal(t *testing.T, build program.Options, x *Counterexample) {
	p, err := program.Build(t.Context(), l.path(), build)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	fails := func(b *game.Board) bool {
		o, err := p.Run(t.Context(), b.String())
		return err != nil || o.Verdict == "" && strings.TrimSpace(o.Stdout) != strconv.Itoa(testkit.Best(b, 3))
	}
	b := x.Board
	if !x.Minimal || !cases.Legal(b) || !fails(b) {
		t.Fatalf("not a counterexample that was shrunk to the end:\n%v", b)
	}
	try := func(rows, columns, reach int, enemy func(row, column int) bool) {
		smaller, err := game.NewBoard(rows, columns, reach)
		if err != nil || !cases.Legal(smaller) {
			return
		}
		for i := range rows * columns {
			smaller.Set(i/columns, i%columns, enemy(i/columns, i%columns))
		}
		if fails(smaller) {
			t.Errorf("\n%vshrinks to\n%v", b, smaller)
		}
	}
	past := func(i, cut int) int { return i + min(max(i-cut+1, 0), 1) }
	n, m, d := b.Rows(), b.Columns(), b.Range()
	try(n, m, d-1, b.Enemy)
	for cut := range m {
		try(n, m-1, d, func(row, column int) bool { return b.Enemy(row, past(column, cut)) })
	}
	for cut := range n {
		try(n-1, m, d, func(row, column int) bool { return b.Enemy(past(row, cut), column) })
		for gone := range b.Row(cut) {
			try(n, m, d, func(row, column int) bool { return b.Enemy(row, column) && (row != cut || column != gone) })
		}
	}
}

func TestPyPy(t *testing.T) {
	if testing.Short() {
		t.Skip("runs real programs")
	}
	testkit.Need(t, "pypy3")
	for file, want := range map[string]judge.Verdict{"right/solution.py": judge.AC, "mistakes/turns-from-width-plus-one.py": judge.WA} {
		r, err := Source(t.Context(), learner{file: file}.path(), program.Options{PyPy: true}, Options{})
		if err != nil || r.Verdict != want || r.Language != "PyPy" || r.Limits.MemoryMB != 1152 {
			t.Errorf("%s: got %+v, %v", file, r, err)
		}
	}
}

// BenchmarkCheck times whole checks with the default options, compiling included.
func BenchmarkCheck(b *testing.B) {
	for _, file := range []string{
		"../../examples/wrong/main.cpp", "../../examples/wrong/Main.java", "../../examples/wrong/main.py",
		"right/solution.cpp", "right/Main.java", "right/solution.py",
	} {
		b.Run(filepath.Base(filepath.Dir(file))+"/"+filepath.Base(file), func(b *testing.B) {
			l := learner{file: file}
			l.need(b)
			for b.Loop() {
				r, err := Source(b.Context(), l.path(), program.Options{}, Options{Seed: 1, Boards: -1})
				if err != nil || (r.Verdict == judge.AC) != strings.HasPrefix(file, "right") {
					b.Fatal(r, err)
				}
				b.ReportMetric(float64(r.Boards), "boards")
				b.ReportMetric(float64(r.DiagnosisRuns), "diagnosis-runs")
			}
		})
	}
}
