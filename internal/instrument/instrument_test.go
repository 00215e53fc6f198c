package instrument

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
)

// The copies are built and run by the tests of package toolchain.

const someLog = "900 7\nn=3\ngrid:4=[[0,1,],[1,-2,],]\n401\nbest={row:1,path:[_],}\nn=3\n1200\nn=4\n401\nn=5\n!\n12"

func TestParse(t *testing.T) {
	log := Parse(someLog)
	if !log.Full || !slices.Equal(log.Steps, []Site{401, 1200, 401}) || log.Steps[1].Line() != 12 {
		t.Errorf("got %+v", log)
	}
	var got []string
	for _, h := range log.Variables {
		got = append(got, fmt.Sprint(h.Variable, len(h.Changes)))
	}
	if want := []string{"{n 0} 2", "{grid 4} 1", "{best.row 0} 1", "{best.path 0} 1"}; !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	n, grid, row := log.Variables[0], log.Variables[1], log.Variables[2]
	if n.At(1).Number != 3 || n.At(9).Number != 4 || grid.At(2).Items[1].Items[1].Number != -2 || row.At(0).IsNumber || !row.At(1).IsNumber {
		t.Error("a value is wrong")
	}
}

func TestParseOutcomes(t *testing.T) {
	log := Parse("900 7 0\n100\n<200 1 7\n<500 0 9\n?500 1\n<200 0 -3\n?200 0\n300\n?200 1\n")
	want := []Outcome{
		{500, 1, true, [3]bool{true}, [3]int{9}},
		{200, 1, false, [3]bool{true, true}, [3]int{-3, 7}},
		{Site: 200, Step: 2, IsTrue: true},
	}
	if !slices.Equal(log.Outcomes, want) || log.Since(2) != 2 {
		t.Errorf("got %+v", log.Outcomes)
	}
}

// Each test is spelled with its sides.
func TestTests(t *testing.T) {
	for _, c := range []struct {
		language   syntax.Language
		code, want string
	}{
		{syntax.Python, "if 0 <= r < n and not (seen[r] or x in s): pass", "0<=r<n: 0 r n | seen[r]: | xins:"},
		{syntax.Python, "def f():\n    while True:\n        return a or b < 2", "b<2: b 2"},
		{syntax.C, "int f() { for (int i = 0; i < n; i++) if (m & 1 == 0) ; else if (!q) return a > b; }", "i<n: i n | m&1==0: | !q: | a>b: a b"},
		{syntax.CPP, "void f() { while (1) for (auto x : all) if (int y = x) return x < y ? 1 : 2; }", ""},
		{syntax.Java, "class A { void f() { if (o instanceof A a && (s = next()) != null) {} } }", ""},
	} {
		tree := syntax.Parse(c.code, c.language)
		spell := func(s syntax.Span) (text string) {
			for i := s.From; i < s.To; i++ {
				text += tree.Text(i)
			}
			return text
		}
		var got []string
		for _, test := range Tests(tree) {
			text := spell(test.Span) + ":"
			for _, side := range test.Sides {
				text += " " + spell(side)
			}
			got = append(got, text)
		}
		if strings.Join(got, " | ") != c.want {
			t.Errorf("%s: got %q", c.code, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(someLog)
	f.Add("1 1 0\n<200 1 7\n?200 0\n300\n")
	f.Fuzz(func(t *testing.T, text string) {
		log := Parse(text)
		for _, h := range log.Variables {
			for i, c := range h.Changes {
				if c.Value == nil || c.Step >= len(log.Steps) || i > 0 && c.Step < h.Changes[i-1].Step {
					t.Fatalf("change %d of %v is at step %d", i, h.Variable, c.Step)
				}
			}
		}
	})
}

// FuzzCopy checks that every line keeps its number.
func FuzzCopy(f *testing.F) {
	files, _ := filepath.Glob(testkit.Path("testdata/styles/*"))
	for _, file := range files {
		f.Add(testkit.ReadFile(f, file))
	}
	f.Fuzz(func(t *testing.T, code string) {
		if copied := copyPython(syntax.Parse(code, syntax.Python)); strings.Count(copied, "\n") != strings.Count(code, "\n") {
			t.Errorf("as Python:\n%s", copied)
		}
		for _, l := range []syntax.Language{syntax.C, syntax.CPP, syntax.Java} {
			if copied, _ := Copy(code, l); strings.Count(copied, "\n") != strings.Count(code, "\n") {
				t.Errorf("as %s:\n%s", l, copied)
			}
		}
	})
}
