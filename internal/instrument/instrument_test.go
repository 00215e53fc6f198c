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

func FuzzParse(f *testing.F) {
	f.Add(someLog)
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
		for _, l := range []syntax.Language{syntax.C, syntax.CPP, syntax.Java} {
			if copied, _ := Copy(code, l); strings.Count(copied, "\n") != strings.Count(code, "\n") {
				t.Errorf("as %s:\n%s", l, copied)
			}
		}
	})
}
