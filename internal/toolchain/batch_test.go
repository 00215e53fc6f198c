package toolchain

import (
	"strings"
	"testing"
	"time"

	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
)

// Each program adds 0 + 1 + 2 + 3 to a total that starts at 10, and doubles that.
// Kotlin is left to BenchmarkSlips, since its compiler would take half a minute.
var batched = []struct {
	language   syntax.Language
	tool, code string
}{
	{syntax.C, "gcc", `#include <stdio.h>
int twice = 2;
int main() { int total = 10; for (int i = 0; i < 4; i++) { total += i; } printf("%d", total * twice); }`},
	{syntax.CPP, "g++", `#include <cstdio>
int twice = 2;
int main() { auto total = 10; for (int i = 0; i < 4; i++) { total += i; } printf("%d", total * twice); }`},
	{syntax.Java, "javac", `class Solution { static int twice = 2;
static int sum() { int total = 10, last; for (int i = 0; i < 4; i++) { total += i; } last = total; return last; }
public static void main(String[] a) { System.out.print(sum() * twice); } }`},
	{syntax.Python, "python3", "twice = 2\ntotal = 10\ni = 0\nwhile i < 4: total += i; i += 1\nprint(total * twice)"},
	{syntax.JavaScript, "node", "const twice = 2\nlet total = 10\nfor (let i = 0; i < 4; i++) { total += i; }\nconsole.log(total * twice)"},
	{syntax.Go, "go", "package main\nimport \"fmt\"\nvar twice = 2\nfunc main() {\ntotal := 0; total = 10\nfor i := 0; i < 4; i++ { total += i; }\nfmt.Print(total * twice)\n}"},
	{syntax.Rust, "rustc", `const twice: i32 = 2;
fn main() { let mut total = 10; let mut i = 0; while i < 4 { total += i; i += 1; } print!("{}", total * twice); }`},
}

func TestVariantsOfAMacro(t *testing.T) {
	if testing.Short() {
		t.Skip("needs compilers")
	}
	testkit.Need(t, "gcc")
	const code = "#include <stdio.h>\n#define OF(a, b) ((a) - (b))\nint main() { printf(\"%d\", OF(7, 2)); }"
	p, err := Build(t.Context(), source.Text{Name: "-", Language: syntax.C, Code: code}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	var lists [][]source.Edit
	for _, operator := range strings.Fields(strings.Repeat("+ * / ", 6)) { // more than could each be built alone
		at := strings.Index(code, "-")
		lists = append(lists, []source.Edit{{From: at, To: at + 1, With: operator}})
	}
	batch, err := p.Variants(t.Context(), code, lists, Draft)
	for i := 0; i < len(batch) && err == nil; i++ {
		if batch[i] == nil {
			t.Fatalf("variant %d is not built", i)
		}
		if o, _ := batch[i].Run(t.Context(), runner.Request{}); o.Stdout != []string{"9", "14", "3"}[i%3] {
			t.Errorf("variant %d prints %q", i, o.Stdout)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestBatch(t *testing.T) {
	if testing.Short() {
		t.Skip("needs compilers")
	}
	variants := []struct {
		changes []string // old and new in turn; an old one that ends in | stays, before the new
		want    string   // "" if it must not give an answer
	}{
		{nil, "32"},
		{[]string{"i < 4", "i < 3"}, "26"},
		{[]string{"i < 4", "i <= 4"}, "40"},
		{[]string{"total = 10", "total = 20"}, "52"},
		{[]string{"total += i", "total += nothing"}, ""},
		{[]string{"total += i", "total -= i"}, "8"},
		{[]string{"total += i;|", " total += 1;"}, "40"},
		{[]string{"total = 10", "total = 0", "total += i", "total += 2"}, "16"},
		{[]string{"= 2", "= 3"}, "48"},
	}
	// So many that halving alone cannot get round the errors: their lines must be read.
	variants = append(variants, variants...)
	for _, c := range batched {
		t.Run(string(c.language), func(t *testing.T) {
			testkit.Need(t, c.tool)
			t.Parallel()
			var lists [][]source.Edit
			for _, v := range variants {
				var edits []source.Edit
				for i := 0; i < len(v.changes); i += 2 {
					old, stays := strings.CutSuffix(v.changes[i], "|")
					at := strings.Index(c.code, old)
					e := source.Edit{From: at, To: at + len(old), With: v.changes[i+1]}
					if stays {
						e.From = e.To
					}
					edits = append(edits, e)
				}
				lists = append(lists, edits)
			}
			p, err := Build(t.Context(), source.Text{Name: "-", Language: c.language, Code: c.code}, Options{})
			if err != nil {
				t.Fatal(err)
			}
			defer p.Close()
			batch, err := p.Variants(t.Context(), c.code, lists, Draft)
			if err != nil {
				t.Fatal(err)
			}
			for i, v := range batch {
				got := ""
				if v != nil {
					o, err := v.Run(t.Context(), runner.Request{Warm: time.Second})
					if got = strings.TrimSpace(o.Stdout); err != nil {
						t.Fatal(err)
					}
				}
				if got != variants[i].want {
					t.Errorf("%q gives %q, want %q", variants[i].changes, got, variants[i].want)
				}
			}
		})
	}
}
