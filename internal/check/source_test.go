package check

import (
	"context"
	"strings"
	"testing"
	"time"

	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
	"castledefense/internal/toolchain"
)

// TestPackagingOfRightPrograms changes how right programs read, print and end.
// Each change is a pair of what to replace and what to put there.
func TestPackagingOfRightPrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("runs real programs")
	}
	const (
		python, reads, answers = "right/solution.py", "input = sys.stdin.readline", "print(answer)"
		node, nodeReads        = "packaging/dev-stdin.js", "const fs = require('fs');"
		java, javaAnswers      = "right/Main.java", "System.out.println("
	)
	for name, c := range map[string]struct {
		file    string
		changes []string
		verdict judge.Verdict
		notes   string
		holds   func(*Report) bool
	}{
		"a path to stdin": {python, []string{reads, "import pathlib; input = iter(pathlib.Path('/dev/stdin').read_text().splitlines()).__next__"}, judge.AC, "-", nil},
		"a stream on stdin": {node, []string{nodeReads, "let text = ''; require('fs').createReadStream('/dev/stdin').on('data', d => text += d).on('end', main); function main() {",
			"fs.readFileSync('/dev/stdin')", "text", "\x00", "}"}, judge.AC, "-", nil},
		"an input called layout": {python, []string{reads, "input = open('layout.txt').readline"}, judge.NR, "reads-file", nil},
		"an output file":         {python, []string{answers, "print(answer, file=open('result', 'w'))"}, judge.NR, "writes-file", nil},
		"an unfinished program":  {python, []string{reads, "sys.stdin = open('in.txt'); int(input())", answers, ""}, judge.WA, "reads-file,test-count", nil},
		"a blog's spaces":        {python, []string{"    ", "\u00a0\u00a0\u00a0\u00a0"}, judge.NR, "pasted-text", nil},

		"an exit code": {python, []string{answers, answers + "; sys.exit(1)"}, judge.RE, "-",
			func(r *Report) bool { return r.Counterexample.AnsweredRightly() }},
		"a thread pool left running": {java, []string{javaAnswers, "java.util.concurrent.Executors.newCachedThreadPool().submit(() -> 1); " + javaAnswers}, judge.TLE, "-",
			func(r *Report) bool { return r.Counterexample.AnsweredRightly() && r.Counterexample.Waiting }},
		"an exception that is caught": {java, []string{javaAnswers, "try { new int[0].clone()[0]++; } catch (Exception e) { e.printStackTrace(); return; } " + javaAnswers}, judge.WA, "-",
			func(r *Report) bool { return strings.Contains(r.Error, "ArrayIndexOutOfBounds") && r.Line > 0 }},
		"an exception in a thread": {python, []string{answers, "import threading; threading.Thread(target=lambda: print(answer[0])).start()"}, judge.WA, "-",
			func(r *Report) bool { return strings.Contains(r.Error, "TypeError") && r.Line > 0 }},
		"a stack that only a cold run has": {java, []string{javaAnswers, "if (new Object() { int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } }.f(1000000) > 0) " + javaAnswers}, judge.AC, "-", nil},
	} {
		t.Run(name, func(t *testing.T) {
			if t.Parallel(); c.file == java || !strings.Contains(name, "file") {
				testkit.Thorough(t)
			}
			l := learner{file: c.file}
			l.need(t)
			o := Options{NoFix: true, StageTime: time.Hour, cells: 9}
			if c.verdict == judge.TLE {
				o.Limits.Time = 700 * time.Millisecond
			}
			r, err := Source(t.Context(), l.changed(t, c.changes...), o)
			if err != nil {
				t.Fatal(err)
			}
			var notes []string
			for _, n := range r.Notes {
				notes = append(notes, n.ID)
			}
			if r.Verdict != c.verdict || joined(notes) != c.notes || c.holds != nil && !c.holds(r) {
				t.Errorf("got %+v\n%+v", r, r.Counterexample)
			}
		})
	}
}

// changed returns a learner's text with replacements made. NUL stands for its end.
func (l learner) changed(t *testing.T, changes ...string) source.Text {
	code := strings.NewReplacer(append(changes, "\x00", "")...).Replace(testkit.ReadFile(t, l.path()) + "\x00")
	text, err := source.Read(l.path(), []byte(code), "")
	if err != nil || code == testkit.ReadFile(t, l.path()) {
		t.Fatal("nothing was changed", err)
	}
	return text
}

func TestTheSanitizerBuildIsMadeOnceUnlessItIsCutShort(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a compiler")
	}
	testkit.Need(t, "gcc")
	text := source.Text{Name: "main.c", Language: syntax.C, Code: "int main() { return 0; }\n"}
	p, err := toolchain.Build(t.Context(), text, toolchain.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if !p.HasSanitizer() {
		t.Skip("this system has none")
	}
	s := subjectOf(p, text)
	ended, end := context.WithCancel(t.Context())
	end()
	if built, err := s.Sanitized(ended); built != nil || err == nil {
		t.Fatalf("cut short, it gives %v, %v", built, err)
	}
	first, err := s.Sanitized(t.Context())
	if again, _ := s.Sanitized(t.Context()); err != nil || first != again {
		t.Errorf("got %p and %p, %v", first, again, err)
	}
}
