package source

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
)

// program has more than nine lines, so that its line numbers differ in width.
const program = `import sys
n, m, d = map(int, input().split(" "))
칸 = []  # 적의 위치

def 거리(a, b):
    return abs(a - b)

for i in range(n):
    for j in range(m):
        if 거리(i, j) < d:
            칸.append("\\n")
    n += 0
    print(len(칸))
`

func encode(e encoding.Encoding) func(string) string {
	return func(s string) string {
		s, _ = e.NewEncoder().String(s)
		return s
	}
}

func replace(old, new string) func(string) string {
	return func(s string) string { return strings.ReplaceAll(s, old, new) }
}

func around(before, after string) func(string) string {
	return func(s string) string { return before + s + after }
}

func numbered(format string) func(string) string {
	return func(s string) (text string) {
		for i, line := range slices.Collect(strings.Lines(s)) {
			text += fmt.Sprintf(format, i+1) + line
		}
		return text
	}
}

func inNotebook(indent string, whole bool) func(string) string {
	return func(s string) string {
		lines := slices.Collect(strings.Lines(strings.TrimSuffix(s, "\n")))
		cells := []map[string]any{{"cell_type": "markdown", "source": []string{"import nothing\n"}}}
		for _, part := range [][]string{{"%%time\n", "!ls"}, lines[:3], lines[3:]} {
			cells = append(cells, map[string]any{"cell_type": "code", "source": part, "outputs": []any{map[string]any{"text": part}}})
			if whole {
				cells[len(cells)-1]["source"] = strings.Join(part, "")
			}
		}
		var data bytes.Buffer
		e := json.NewEncoder(&data)
		e.SetEscapeHTML(false)
		e.SetIndent("", indent)
		e.Encode(map[string]any{"cells": cells, "nbformat": 4})
		return data.String()
	}
}

// saved holds the ways in which editors save a program, and pasted the others in which people have it.
var (
	saved = map[string]func(string) string{
		"plain":    around("", ""),
		"BOM":      around("\ufeff", ""),
		"CRLF":     replace("\n", "\r\n"),
		"CR":       replace("\n", "\r"),
		"CP949":    encode(korean.EUCKR),
		"UTF-16LE": encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE": encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	}
	pasted = map[string]func(string) string{
		"no-break spaces":       replace(" ", "\u00a0"),
		"zero-width spaces":     replace("\n\n", "\n\u200b\n"),
		"curly quotes":          replace(`"`, "”"),
		"fence":                 around("```python\n", "```\n"),
		"half a fence":          around("", "```\n"),
		"the other half":        around("~~~\n", ""),
		"post":                  around("# It's my 풀이\n```\n3 3 1\n```\n코드:\n```\n", "```\nThat's all."),
		"credit":                around("", "\n출처: https://example.com/1 [블로그]\n"),
		"numbers":               numbered("%d "),
		"numbers and no gap":    numbered("%d"),
		"numbers and two":       numbered("%d  "),
		"numbers to the right":  numbered("%6d\t"),
		"numbers to the left":   numbered("%-4d"),
		"numbers with dots":     numbered("%d. "),
		"numbers with bars":     numbered("%03d | "),
		"numbers between lines": numbered("%d\n"),
		"numbers above":         around("1\n2\n3\n4\n5\n", "Colored by Color Scripter\ncs\n"),
		"notebook":              inNotebook(" ", false),
		"packed notebook":       inNotebook("", false),
		"notebook of strings":   inNotebook("", true),
	}
)

func read(t interface{ Fatalf(string, ...any) }, name, data string) Text {
	text, err := Read(name, []byte(data), "")
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, data)
	}
	return text
}

func filled(code string) []string {
	return strings.FieldsFunc(code, func(r rune) bool { return r == '\n' })
}

func TestSavedSources(t *testing.T) {
	for name, form := range saved {
		text := read(t, "-", form(program))
		if text.Code != program || text.Language != syntax.Python || text.Tidied != 0 {
			t.Errorf("%s: got %+v", name, text)
		}
		changed := strings.NewReplacer("< d", "<= d", "    n += 0\n", "", "import sys\n", "import os\nimport sys\n").Replace(program)
		if got, err := text.File(changed); err != nil || string(got) != form(changed) {
			t.Errorf("%s: the copy is %q, %v", name, got, err)
		}
	}
}

func TestPastedSources(t *testing.T) {
	for name, form := range pasted {
		for _, file := range []string{"-", "a.py"} {
			data := form(program)
			text := read(t, file, data)
			if !slices.Equal(filled(text.Code), filled(program)) || text.Language != syntax.Python || (text.Tidied == 0) != strings.Contains(name, "notebook") {
				t.Errorf("%s: got %+v", name, text)
			}
			lineOf := func(s string) int { return strings.Count(s[:strings.LastIndex(s, "abs(")], "\n") }
			if lineOf(data) > 0 && lineOf(text.Code) != lineOf(data) {
				t.Errorf("%s: a line moved from %d to %d", name, lineOf(data), lineOf(text.Code))
			}
			got, err := text.File(strings.Replace(text.Code, "range(n)", "range(n+1)", 1))
			at := strings.LastIndex(data, "range(n)") + len("range(n")
			if want := data[:at] + "+1" + data[at:]; err != nil || strings.Map(plainSpace, string(got)) != strings.Map(plainSpace, want) {
				t.Errorf("%s: the copy is %q, %v", name, got, err)
			}
		}
	}
}

func TestCorrectedCopiesReadBack(t *testing.T) {
	var forms []func(string) string
	for _, all := range []map[string]func(string) string{saved, pasted} {
		for _, name := range slices.Sorted(maps.Keys(all)) {
			forms = append(forms, all[name])
		}
	}
	testkit.Check(t, func(t *rapid.T) {
		text := read(t, "a.py", forms[rapid.IntRange(0, len(forms)-1).Draw(t, "form")](program))
		lines := strings.Split(text.Code, "\n")
		at := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
		added := slices.Repeat([]string{`x = "\t" < '값'`}, rapid.IntRange(0, 2).Draw(t, "added"))
		code := strings.Join(slices.Replace(lines, at, at+rapid.IntRange(0, 1).Draw(t, "removed"), added...), "\n")
		data, err := text.File(code)
		if err != nil {
			t.Fatal(err)
		}
		if again := read(t, "a.py", string(data)); !slices.Equal(filled(again.Code), filled(code)) {
			t.Fatalf("wanted\n%s\nbut the copy is\n%s", code, data)
		}
	})
}

func TestSoundProgramsAreLeftAlone(t *testing.T) {
	for name, code := range map[string]string{
		"a.py":   "'''\n```\n1\n2\n```\n출처: https://example.com\n'''\nprint('\u00a0“a”')  # \u00a0\ncs\n",
		"a.c":    "#include <stdio.h> //\u00a0<vector>\n/*\n```c\n*/ int a[] = {\n1\n,\n2\n}, new, class; // std::\n",
		"a.java": "class A { String s = \"\"\"\n```\n\"\"\"; char c = '\u3000'; }",
		"a.js":   "const s = `\u00a0`;\n/*\n[출처] x */",
	} {
		if text := read(t, name, code); text.Code != code || text.Tidied != 0 || text.Language != byExtension(name) {
			t.Errorf("%s: got %+v", name, text)
		}
	}
}

func TestEveryTestProgramIsKnownByItsContent(t *testing.T) {
	filepath.WalkDir(testkit.Path("testdata/programs"), func(path string, d fs.DirEntry, _ error) error {
		if Named(path) && !strings.Contains(path, "verdicts") { // where some are mere scraps
			data := testkit.ReadFile(t, path)
			named, bare := read(t, path, data), read(t, "a.txt", data)
			if bare.Language != named.Language || bare.Code != named.Code || named.Tidied != 0 {
				t.Errorf("%s: %s by name and %s by content; tidied at line %d", path, named.Language, bare.Language, named.Tidied)
			}
		}
		return nil
	})
}

func TestLanguages(t *testing.T) {
	const stdio = "#include <stdio.h>\n"
	for _, c := range []struct {
		name, code  string
		given, want syntax.Language
	}{
		{"a.mjs", "", "", syntax.JavaScript},
		{"A.CPP", "", "", syntax.CPP},
		{"a.c", "#include <iostream>", "", syntax.CPP},
		{"a.c", stdio + "void f(int &a) {}", "", syntax.CPP},
		{"a.c", "#include <iostream>", syntax.C, syntax.C},
		{"a.txt", stdio + "bool seen[9];", "", syntax.CPP},
		{"a.txt", stdio + "struct P { int r; }; P q[9];", "", syntax.CPP},
		{"a.txt", stdio + "#include <stdbool.h>\nstruct P { bool r; }; struct P q[9];", "", syntax.C},
		{"a.md", "```kotlin\nx\n```", "", syntax.Kotlin},
		{"a.cs", "print(1)", syntax.Python, syntax.Python},
	} {
		if text, err := Read(c.name, []byte(c.code), c.given); err != nil || text.Language != c.want {
			t.Errorf("%+v: got %s, %v", c, text.Language, err)
		}
	}
}

func TestRefusedSources(t *testing.T) {
	for _, c := range [][3]string{
		{"a.out", "\x7fELF\x02\x00", "not source text"},
		{"a.c", strings.Repeat(" ", MaxSize+1), "larger than 1 MB"},
		{"-", "\n", "the pasted code is empty"},
		{"a.txt", "3 3 1\n0 0 0\n", "give --language"},
		{"a.ipynb", `{"cells": []}`, "a.ipynb is empty"},
		{"a.ipynb", "{", "not a Jupyter notebook"},
		{"a.md", strings.Repeat("```\n"+program+"```\n", 2), "there are 2 programs"},
		{"src/풀이.rb", "", "castle check -- ruby src/풀이.rb"},
		{"$(x).swift", "", "swiftc -O solution.swift -o solution and then run: castle check -- ./solution"},
		{"-", "using System;\nclass P { static void Main() {} }", "does not build C#"},
	} {
		if _, err := Read(c[0], []byte(c[1]), ""); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[0], err, c[2])
		}
	}
	if _, err := Read("a.py", nil, "cobol"); err == nil {
		t.Error("took a language that is none")
	}
	if _, err := read(t, "a.py", "x = 1 # \xff\n").File("x = 2"); err == nil {
		t.Error("wrote a copy that has lost a byte")
	}
}

// FuzzRead holds that any file is read or refused, that its own code gives the
// file back, and that any other code can be put in its place.
func FuzzRead(f *testing.F) {
	for _, all := range []map[string]func(string) string{saved, pasted} {
		for _, form := range all {
			f.Add([]byte(form(program)), "x\n"+program[20:])
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, code string) {
		text, err := Read("a.py", data, "")
		if err != nil {
			return
		}
		if !utf8.ValidString(text.Code) {
			t.Fatalf("the code is not UTF-8: %q", text.Code)
		}
		if same, err := text.File(text.Code); err == nil && !bytes.Equal(same, data) {
			t.Fatalf("came back as %q", same)
		}
		other, err := text.File(code)
		if err == nil && text.file.isNotebook && json.Valid(data) && !json.Valid(other) {
			t.Fatalf("no longer a notebook: %q", other)
		}
	})
}

func TestHasSteps(t *testing.T) {
	for code, want := range map[string]bool{
		"dx = [0, -1, 0]":                            true,
		"for a, b in ((0, -1), (-1, 0), (0, 1)):":    true,
		"int[][] d = {{0,-1},{-1,0}};":               true,
		"for r in range(1, 0, -1): t = [-1, -1, -1]": false,
	} {
		if got := (Text{Language: syntax.Python, Code: code}).HasSteps(); got != want {
			t.Errorf("%s: got %v", code, got)
		}
	}
}
