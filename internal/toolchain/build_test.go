package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
)

func need(t *testing.T, id syntax.Language) {
	t.Helper()
	if testing.Short() {
		t.Skip("runs a compiler")
	}
	l, _ := languageOf(id, false)
	if _, err := l.tool.find(t.Context()); err != nil {
		testkit.Missing(t, l.tool.names[0])
	}
}

func tryBuild(t *testing.T, l syntax.Language, code, folder string) (*Program, error) {
	need(t, l)
	p, err := Build(t.Context(), source.Text{Name: "내 풀이", Language: l, Code: code}, Options{Folder: folder})
	if err == nil {
		t.Cleanup(p.Close)
	}
	return p, err
}

func build(t *testing.T, l syntax.Language, code string) *Program {
	t.Helper()
	p, err := tryBuild(t, l, code, "")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// prints7 holds that a program prints 7, given that as its input.
func prints7(t *testing.T, p *Program) {
	t.Helper()
	o, err := p.Run(t.Context(), runner.Request{Input: "7\n", Limits: judge.Limits{Time: time.Minute}})
	if err != nil || o.Verdict != "" || strings.TrimSpace(o.Stdout) != "7" {
		t.Errorf("got %+v, %v", o, err)
	}
	if !strings.Contains(p.code, "f(n - 1)") { // a worker's stack is smaller
		o, err = p.Run(t.Context(), runner.Request{Input: "7\n", Warm: time.Minute})
	}
	if err != nil || strings.TrimSpace(o.Stdout) != "7" {
		t.Errorf("warm, got %+v, %v", o, err)
	}
}

func noteIDs(notes []judge.Note) string {
	var ids []string
	for _, n := range notes {
		ids = append(ids, n.ID)
	}
	return strings.Join(ids, " ")
}

const lenientC = `main() { int *p = 8; printf("%d", twice(3) + 1); return 0; } twice(n) { return 2 * n; }`
const narrowingCPP = "#include <cstdio>\n" + `int main() { long n; scanf("%ld", &n); int a[] = {n}; printf("%d", a[0]); }`

func TestTheJudgesConditions(t *testing.T) {
	folder := t.TempDir()
	runner.WriteFiles(folder, map[string]string{
		"util.h":          "#include \"seven.h\"\n",
		"lib/__init__.py": "",
		"lib/deep.py":     "from helper import seen\n",
		"helper.py":       "seen = []\n",
		"seven.h":         "#define SEVEN 7\n",
		"Other.java":      "package p; import java.util.*; public class Main {} class Pos { Seven s = new Seven(); List<Pos> l; }",
		"Seven.java":      "package p; public class Seven { int n = 7; }",
	})
	javaMain := func(body, more string) string {
		return "public class Main { public static void main(String[] a) {\n" + body + " } " + more + " }"
	}
	for name, c := range map[string]struct {
		language    syntax.Language
		code, notes string
	}{
		"a large local array":    {syntax.C, `int main() { volatile char a[20 << 20]; a[0] = 7; a[sizeof a - 1] = 1; printf("%d", a[0]); }`, ""},
		"implicit declarations":  {syntax.C, lenientC, ""},
		"scanf_s":                {syntax.C, "#include <stdio.h>\n" + `int main() { int n; scanf_s("%d", &n); printf("%d", n); }`, "judge-refuses"},
		"console headers":        {syntax.C, "#include <conio.h>\n#include <Windows.h>\n" + `int main() { printf("7"); _getch(); Sleep(1); }`, "judge-refuses judge-refuses"},
		"a guarded header":       {syntax.C, "#ifdef _WIN32\n#include <windows.h>\n#endif\n" + `int main() { printf("7"); }`, ""},
		"a local header":         {syntax.C, "#include \"util.h\"\n#include \"stdio.h\"\n" + `int main() { printf("%d", SEVEN); }`, "local-file"},
		"pause":                  {syntax.C, `int main() { printf("7"); system("pause"); }`, ""},
		"narrowing":              {syntax.CPP, narrowingCPP, ""},
		"C++20":                  {syntax.CPP, "#include <cstdio>\n" + `consteval int n() { return 7; } int main() { printf("%d", n()); }`, ""},
		"a name that is C++17's": {syntax.CPP, "#include <cstdio>\n#include <array>\nusing namespace std;\n" + `int size = 7; int main() { printf("%d", size); }`, ""},

		"deep Java":        {syntax.Java, javaMain("System.out.print(f(2000000) - 1999993);", "static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }"), ""},
		"a newer Java":     {syntax.Java, javaMain("System.out.print(java.util.stream.Stream.of(7).toList().get(0));", ""), "judge-refuses"},
		"borrowed classes": {syntax.Java, javaMain("System.out.print(new Pos().s.n);", ""), "local-file"},

		"deep Python":              {syntax.Python, "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and 1 + f(n - 1)\nprint(f(200000) - 199993)", ""},
		"Python's stdin is a file": {syntax.Python, "import os, stat\nprint(os.read(0, os.fstat(0).st_size).decode())", ""},
		"a mapped stdin":           {syntax.C, "#include <sys/mman.h>\n" + `int main() { putchar(*(char *)mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0)); }`, ""},
		"local modules":            {syntax.Python, "import sys, helper\nfrom lib import deep\ndeep.seen += [1]\nprint(6 + len(helper.seen))", "local-file local-file"},
		"other modules":            {syntax.Python, "def never():\n    import numpy as np, os.path\n    from cgi import test\nprint(7)", "judge-refuses judge-refuses"},
		"a module that is tried":   {syntax.Python, "try:\n    import numpy\nexcept ImportError:\n    pass\nprint(7)", ""},
		"deep JavaScript":          {syntax.JavaScript, "const f = n => n && 1 + f(n - 1); console.log(f(200000) - 199993);", ""},
		"a newer Node":             {syntax.JavaScript, "console.log([7].toSorted()[0]);", "judge-refuses"},
		"a module":                 {syntax.JavaScript, "import fs from 'fs'; console.log(+fs.readFileSync(0));", "judge-refuses"},
		"today's Go":               {syntax.Go, "package main\nimport \"fmt\"\nfunc main() { for range 1 { fmt.Print(max(7, 0)) } }", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, err := tryBuild(t, c.language, c.code, folder)
			if err != nil || noteIDs(p.Notes) != c.notes {
				t.Fatalf("got %+v, %v", p, err)
			}
			prints7(t, p)
		})
	}
}

func TestClangTakesWhatTheJudgeTakes(t *testing.T) {
	need(t, syntax.CPP)
	bin := t.TempDir()
	for _, name := range []string{"clang", "clang++", "ld"} {
		os.Symlink(testkit.Need(t, name), filepath.Join(bin, name))
	}
	t.Setenv("PATH", bin)
	prints7(t, build(t, syntax.C, lenientC))
	prints7(t, build(t, syntax.CPP, narrowingCPP))
}

func TestClangReportsEveryErrorOfADraft(t *testing.T) {
	need(t, syntax.C)
	bin := t.TempDir()
	for _, name := range []string{"clang", "ld"} {
		os.Symlink(testkit.Need(t, name), filepath.Join(bin, name))
	}
	t.Setenv("PATH", bin)
	if _, err := build(t, syntax.C, lenientC).Rebuild(t.Context(), strings.Repeat("int x = ;\n", 40), Draft); err == nil || !strings.Contains(err.Error(), ":40:") {
		t.Errorf("got %v", err)
	}
}

func TestTheNoteOnARecordNamesItsLine(t *testing.T) {
	p := build(t, syntax.Java, "public class Main {\nstatic Pos p;\nrecord Pos(int r) {\n}\npublic static void main(String[] a) {} }")
	if len(p.Notes) != 1 || !strings.HasPrefix(p.Notes[0].Message.Error(), "Line 3:") {
		t.Errorf("got %v", p.Notes)
	}
}

func TestAnOldCompilerGetsAnOldStandard(t *testing.T) {
	need(t, syntax.CPP)
	if runtime.GOOS == "windows" {
		t.Skip("wraps the compiler in a shell script")
	}
	bin := t.TempDir()
	script := "#!/bin/sh\ncase \"$*\" in *++1[7z]*|*++2*) echo 'error: unrecognized option' >&2; exit 1;; esac\nexec " + testkit.Need(t, "g++") + " \"$@\"\n"
	os.WriteFile(filepath.Join(bin, "g++"), []byte(script), 0o700)
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	prints7(t, build(t, syntax.CPP, narrowingCPP))
	_, err := tryBuild(t, syntax.CPP, "\nint main() { oops }", "")
	if e, ok := errors.AsType[*CompileError](err); !ok || e.Line != 2 {
		t.Errorf("got %v", err)
	}
}

func TestTheMachinesSettingsDoNotLeakIn(t *testing.T) {
	need(t, syntax.JavaScript)
	temp := t.TempDir()
	runner.WriteFiles(temp, map[string]string{"package.json": `{"type": "module"}`, "go.work": "go 1.99\n", "env": "GOFLAGS=-mod=mod\n"})
	t.Setenv("TMPDIR", temp)
	t.Setenv("FORCE_COLOR", "1")
	prints7(t, build(t, syntax.JavaScript, "console.log(+require('fs').readFileSync(0));"))

	t.Setenv("GOENV", filepath.Join(temp, "env"))
	t.Setenv("GOFLAGS", "")
	prints7(t, build(t, syntax.Go, "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"7\") }"))
}

func TestErrorsAreTheLearnersAlone(t *testing.T) {
	for _, l := range []syntax.Language{syntax.C, syntax.CPP} {
		if e := refusal(t, l, "int main() { oops }"); strings.Contains(e.Output, "-Wno-") {
			t.Error(e.Output)
		}
	}
}

func TestErrorsNameTheLearnersLine(t *testing.T) {
	for _, code := range []string{"if 1:\n  pass\n pass\n", "if 1:\n        pass\n\tpass\n", "\n\nprint(1 +)\n"} {
		_, err := tryBuild(t, syntax.Python, code, "")
		if e, ok := errors.AsType[*CompileError](err); !ok || e.Line != 3 || !strings.Contains(e.Output, `"내 풀이", line 3`) {
			t.Errorf("%q: got %v", code, err)
		}
	}
}

// The clang of macOS has no bits/stdc++.h, so ours must do on its own.
func TestOwnAllHeaderServesASolution(t *testing.T) {
	p := build(t, syntax.CPP, narrowingCPP)
	solution := filepath.Join(t.TempDir(), "rare.cpp")
	os.WriteFile(solution, []byte(testkit.ReadFile(t, testkit.Path("testdata/programs/right/solution.cpp"))+"std::span<int> s_; std::regex r_; std::valarray<int> v_; auto i_ = std::views::iota(1);"), 0o600)
	rules := p.workshop.ask(t.Context(), "-std=gnu++20", "-fsyntax-only", "-MD", "-MF", "-", "-I", p.workshop.path("fallback"), solution)
	if !strings.Contains(rules, "fallback") {
		t.Errorf("it did not compile with our header:\n%s", rules)
	}
}

func TestTheCacheIsUsedBoundedAndRepaired(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	w, _ := newWorkshop(judge.Limits{})
	defer w.close()
	w.tool, _ = os.Executable()
	made := ""
	get := func(key string) {
		dir, err := w.cached(t.Context(), func(dir string) error {
			time.Sleep(20 * time.Millisecond) // for a rival to come
			made += key
			return runner.WriteFiles(dir, map[string]string{"f": key})
		}, key)
		if err != nil || testkit.ReadFile(t, filepath.Join(dir, "f")) != key {
			t.Error(err)
		}
		time.Sleep(20 * time.Millisecond) // so that the entries' times differ
	}
	for _, key := range []string{"a", "b", "c", "a"} {
		get(key)
	}
	root, _ := os.UserCacheDir()
	trim(filepath.Join(root, "castle"), 2)
	for _, key := range []string{"a", "c", "b"} {
		get(key)
	}
	if made != "abcb" {
		t.Errorf("made %q", made)
	}

	files, _ := filepath.Glob(filepath.Join(root, "castle", "*", "f"))
	for _, file := range files {
		os.WriteFile(file, []byte("?"), 0o600)
	}
	var rivals sync.WaitGroup
	for range 3 {
		rivals.Go(func() { get("a") })
	}
	if rivals.Wait(); made != "abcba" {
		t.Errorf("a damaged entry must be made anew, and once: %q", made)
	}
}
