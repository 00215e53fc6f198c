package check

import (
	"cmp"
	"flag"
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
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/testkit"
	"castledefense/internal/toolchain"
	"castledefense/solve"
)

// A learner is a program in testdata/programs, and what a check must say of it.
type learner struct {
	file            string
	verdict         judge.Verdict
	notes, mistakes string // sorted ids, or "-"; after "~", the one guess that would be true
	line            int
	parts           string // how it is seen to leave the rules, or "-"
}

func learners(t testing.TB) (all []learner) {
	lines := strings.Split(strings.TrimSpace(testkit.ReadFile(t, testkit.Path("testdata/programs/programs.tsv"))), "\n")
	for _, line := range lines[1:] {
		f := strings.Split(line, "\t")
		n, _ := strconv.Atoi(f[4])
		all = append(all, learner{f[0], judge.Verdict(f[1]), f[2], f[3], n, f[5]})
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
	for i, l := range learners(t) {
		t.Run(l.file, func(t *testing.T) {
			if i%12 != 0 {
				testkit.Thorough(t)
			}
			l.need(t)
			t.Parallel()
			r := l.check(t)
			if r.Verdict == judge.WA {
				mutex.Lock()
				defer mutex.Unlock()
				sizes = append(sizes, cases.Cells(r.Counterexample.Board))
			}
		})
	}
}

func (l learner) text(t testing.TB) source.Text {
	text, err := source.Read(l.path(), []byte(testkit.ReadFile(t, l.path())), "")
	if err != nil {
		t.Fatal(err)
	}
	return text
}

var cold = flag.Bool("cold", false, "check the learners' programs without warm runs")

func (l learner) check(t *testing.T) *Report {
	// Tests share the machine, so no stage may run out of time.
	options := Options{Seed: 1, Boards: -1, NoFix: true, StageTime: time.Hour, cold: *cold}
	switch options.Folder = filepath.Dir(l.path()); l.verdict {
	case judge.TLE:
		options.Limits.Time = 200 * time.Millisecond
	case judge.MLE:
		options.Limits.MemoryMB = 100
	case judge.AC, judge.NR:
		if options.Boards = 10; !strings.HasPrefix(l.file, "right/solution") {
			options.cells = 30 // what sets the others apart shows on any board
		}
	}
	r, err := Source(t.Context(), l.text(t), options)
	if err != nil {
		t.Fatal(err)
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
	switch d := r.Diagnosis; {
	case d == nil:
	case d.Match == mistake.Exact:
		if named = joined(d.Theory.IDs()); r.Replay == nil || r.Replay.Moment.IsZero() {
			t.Errorf("exact, with replay %+v", r.Replay)
		}
	case d.Match == mistake.Close:
		named = "~" + joined(d.Theory.IDs())
	}
	if named != l.mistakes && (named != "-" || l.mistakes[0] != '~') {
		t.Errorf("named %s, want %s: %+v", named, l.mistakes, r.Diagnosis)
	}
	parts := "-"
	if f := r.Following; f != nil && f.Difference != nil {
		parts = string(f.Difference.Kind)
	}
	if parts != l.parts {
		t.Errorf("it parts by %s, want %s: %+v", parts, l.parts, r.Following)
	}
	if x := r.Counterexample; r.Verdict == judge.WA && x.Otherwise == nil {
		l.assertMinimal(t, x)
	}
	return r
}

// assertMinimal builds the program anew, and runs it on every board that is one
// row, column, enemy or step of range smaller. It shares no code with shrinking.
func (l learner) assertMinimal(t *testing.T, x *Counterexample) {
	p, err := toolchain.Build(t.Context(), l.text(t), toolchain.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	fails := func(b *game.Board) bool {
		o, err := p.Run(t.Context(), runner.Request{Input: b.String(), Warm: time.Minute})
		best, _ := solve.Best(t.Context(), b)
		words := append([]string{""}, strings.Fields(o.Stdout)...)
		return err != nil || o.Verdict == "" && words[len(words)-1] != strconv.Itoa(best.Kills)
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
	testkit.Thorough(t)
	testkit.Need(t, "pypy3")
	for file, want := range map[string]judge.Verdict{"right/solution.py": judge.AC, "mistakes/turns-from-width-plus-one.py": judge.WA} {
		r, err := Source(t.Context(), learner{file: file}.text(t), Options{Options: toolchain.Options{PyPy: true}, NoFix: true})
		if err != nil || r.Verdict != want || r.Language != "PyPy" || r.Limits.MemoryMB != 1152 {
			t.Errorf("%s: got %+v, %v", file, r, err)
		}
	}
}
