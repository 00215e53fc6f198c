package check

import (
	"strings"
	"testing"
	"time"

	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/testkit"
)

func TestTheCorrectedCopyIsReady(t *testing.T) {
	if testing.Short() {
		t.Skip("runs real programs")
	}
	const python, cpp, c = "right/solution.py", "right/solution.cpp", "packaging/reads-file.c"
	const opens = `freopen("C:\\algo\\boj (gold)\\input.txt", "r", stdin);`
	for name, test := range map[string]struct {
		file    string
		changes []string
		verdict judge.Verdict
		edits   int // of the fix, apart from its chores; 0 for any
	}{
		"all that another judge wants": {"packaging/swea.java", nil, judge.NR, 0},
		"a count":                      {"packaging/test-count.c", nil, judge.NR, 0},
		"a count and numbers":          {"packaging/test-count.py", nil, judge.NR, 0},
		"a file within a try":          {"packaging/reads-file.java", nil, judge.NR, 2},
		"a file beside a script":       {"packaging/reads-file.js", nil, judge.NR, 1},
		"a debug print":                {"packaging/extra-output.c", nil, judge.NR, 1},
		"freopen_s":                    {c, []string{opens, `FILE *in; if (freopen_s(&in, "input.txt", "r", stdin)) return 1;`}, judge.NR, 1},
		"a coding line and a log":      {python, []string{"import sys", "# coding: utf-8\nimport sys; log = open('/no/a.log', 'a'); log.write('a')"}, judge.NR, 1},
		"a paste":                      {python, []string{"    ", "\u00a0\u00a0\u00a0\u00a0"}, judge.NR, 0},
		"a package in Go":              {"right/solution.go", []string{"package main", "package boj"}, judge.NR, 1},
		"a wrong program":              {"mistakes/range-short.c", []string{"int main(void) {", `int main(void) { freopen("in.txt", "r", stdin);`}, judge.WA, 1},
		"a missing header":             {cpp, []string{"#include <bits/stdc++.h>", "#include <iostream>\n#include <vector>\n#include <queue>\n#include <set>\n#include <algorithm>", "int main() {", "int main() { memset(0, 0, 0);"}, judge.CE, 2},
		"a stray import":               {"packaging/package.java", []string{"public class", "import org.example.Other;\npublic class"}, judge.CE, 1},
		"a module that is not there":   {python, []string{"import sys", "import sys\nfrom no_such_module import array"}, judge.RE, 1},
	} {
		t.Run(name, func(t *testing.T) {
			if t.Parallel(); name != "a paste" {
				testkit.Thorough(t)
			}
			l := learner{file: test.file}
			l.need(t)
			text, o := l.text(t), Options{StageTime: time.Hour, cells: 12}
			if test.changes != nil {
				text = l.changed(t, test.changes...)
			}
			r, err := Source(t.Context(), text, o)
			if err != nil || r.Verdict != test.verdict || r.Repair == nil || !r.Repair.Ready {
				t.Fatalf("got %+v, %v", r, err)
			}
			if edits := r.Repair.Fixes[0].Edits; test.edits > 0 && len(edits) != test.edits {
				t.Errorf("the fix is %s", describe(r.Repair.Fixes[0]))
			}
			copied, _ := source.Read(text.Name, []byte(r.Repair.Code), "")
			if again, err := Source(t.Context(), copied, o); err != nil || again.Verdict != judge.AC || again.Notes != nil {
				t.Errorf("%s\ngets %+v, %v", copied.Code, again, err)
			}
		})
	}
}

func TestWhatTheLogicDoesBehindACompileError(t *testing.T) {
	testkit.Thorough(t)
	l := learner{file: "mistakes/euclidean.java"}
	l.need(t)
	r, err := Source(t.Context(), l.changed(t, "public class", "import org.example.Other;\npublic class"), Options{StageTime: time.Hour})
	if err != nil || r.Verdict != judge.CE || r.Repair.Then.Verdict != judge.WA || r.Repair.Ready || r.Repair.Fixes[0].Boards != 0 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestReportedPrograms(t *testing.T) {
	testkit.Thorough(t)
	for file, want := range map[string]struct {
		verdict judge.Verdict
		note    string
	}{
		"range-capped-by-width.py": {judge.WA, ""},
		"global-named-read.cpp":    {judge.RE, "Line 4: rename the global read"},
		"let-chain.rs":             {judge.AC, ""},
		"package-not-main.go":      {judge.NR, "Line 1: write \"package main\""},
	} {
		learner{file: file}.need(t)
		r, err := Source(t.Context(), readText(t, testkit.Shared(t, "reported/"+file)[0]), Options{Seed: 1, Hint: UpToBoard, StageTime: time.Hour})
		notes := ""
		for _, n := range r.Notes {
			notes += n.Message.Error()
		}
		if err != nil || r.Verdict != want.verdict || len(r.Notes) != min(len(want.note), 1) || !strings.HasPrefix(notes, want.note) {
			t.Errorf("%s: got %+v, %v", file, r, err)
		}
	}
}
