package chore

import (
	"slices"
	"strings"
	"testing"

	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A chore's note is about the part of the code that stands between « and ».
var chores = []struct {
	language         syntax.Language
	note, code, want string
}{
	{syntax.Python, judge.ReadsFile, "p = «'a.txt'»\nsys.stdin = open(p)  # mine\nn = 1\n", "n = 1\n"},
	{syntax.Python, judge.ReadsFile, "with open(«'a.txt'») as f:\n    n = f.read()\n", "with sys.stdin as f:\n    n = f.read()\n"},
	{syntax.Java, judge.ReadsFile, `class A { void f() { in = new Scanner(new File(«"a"»)); } }`, `class A { void f() { in = new Scanner(System.in); } }`},
	{syntax.CPP, judge.WritesFile, "ofstream log(«\"a.log\"»);\nint main() {\n  for (;;) log << 1;\n  f();\n}", "int main() {\n  f();\n}"},
	{syntax.Python, judge.ExtraOutput, "def show():\n    for r in g:\n        print(r)\nif a:\n    show()\nelse:\n    f()\nprint(n)\n", "if a:\n    pass\nelse:\n    f()\nprint(n)\n"},
	{syntax.Python, judge.ExtraOutput, "if a:\n    print(0)\n    exit()\nprint('answer:', n)\n", "if a:\n    print(0)\n    exit()\nprint(n)\n"},
	{syntax.C, judge.ExtraOutput, `int main() { if (a) puts("x"); else f(); fprintf(stderr, "y"); printf("%d kills", best); }`, `int main() { if (a) {} else f(); fprintf(stderr, "y"); printf("%d\n", best); }`},
	{syntax.Java, judge.TestCount, `class A { void f() { sb.append("#").append(t).append(" ").append(g(n)); } }`, `class A { void f() { System.out.println(g(n)); } }`},
	{syntax.Python, judge.TestCount, "print('#{} {}'.format(t + 1, best[0]))", "print(best[0])"},
	{syntax.Python, judge.TestCount, "for t in range(int(input())):\n    if a:\n        f()\n", "if a:\n    f()\n"},
	{syntax.CPP, judge.TestCount, "int main() {\n  int n, t;\n  cin >> t;\n  while (t--) {\n    f();\n  }\n}", "int main() {\n  int n, t;\n  f();\n}"},
	{syntax.C, judge.Refused, "«#include <conio.h>»\nint main() { f(); _getch(); }", "int main() { f(); }"},
	{syntax.CPP, judge.Refused, "int «read», read_; int main() { cin.read(read); }", "int read_2, read_; int main() { cin.read(read_2); }"},
	{syntax.Python, judge.Refused, "from «pandas» import array\nn = 1\n", "n = 1\n"},
}

func TestChores(t *testing.T) {
	for _, c := range chores {
		note := judge.Note{ID: c.note}
		if from := strings.Index(c.code, "«"); from >= 0 {
			note.Spans = []judge.Span{{From: from, To: strings.Index(c.code, "»") - len("«")}}
		}
		code := strings.NewReplacer("«", "", "»", "").Replace(c.code)
		if got := For(source.Text{Language: c.language, Code: code}, note); !slices.Contains(got, c.want) {
			t.Errorf("%q\ngot  %q\nwant %q", code, got, c.want)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct {
		language           syntax.Language
		code, errors, want string
	}{
		{syntax.CPP, "#include <queue> // a\nint main() { memset(); }", "a.cpp:2:1: error: 'memset' was not declared", "#include <queue> // a\n#include <cstring>\nint main() { memset(); }"},
		{syntax.CPP, "#include <intrin.h>\nint main() {}", "a.cpp:1:10: fatal error: intrin.h: No such file", "int main() {}"},
		{syntax.CPP, "int y1; int main() { y1 = 1; }", "a.cpp:1:5: error: ‘int y1’ redeclared as different kind of entity", "int y1_; int main() { y1_ = 1; }"},
		{syntax.CPP, "void main() {}", "a.cpp:1:1: error: '::main' must return 'int'", "int main() {}"},
		{syntax.CPP, "int main() { sort(a) }", "a.cpp:1:1: error: expected ';'", ""},
		{syntax.Java, "import a.B;\nclass A {}", "A.java:1: error: package a does not exist", "class A {}"},
		{syntax.Java, "package p;\nclass A { List a; }", "A.java:2: error: cannot find symbol\n  symbol:   class List", "package p;\nimport java.util.*;\nclass A { List a; }"},
		{syntax.Go, "package main\nimport (\n\t\"os\"\n)\n", `./a.go:3:2: "os" imported and not used`, "package main\nimport (\n)\n"},
	} {
		if got := ForError(source.Text{Language: c.language, Code: c.code}, c.errors); got != c.want {
			t.Errorf("%q: got %q", c.code, got)
		}
	}
}

// FuzzChores holds that any text gets some proposals or none.
func FuzzChores(f *testing.F) {
	for _, c := range chores {
		f.Add(c.code, uint(5))
	}
	f.Fuzz(func(t *testing.T, code string, at uint) {
		for _, l := range syntax.Languages {
			text, spans := source.Text{Language: l, Code: code}, []judge.Span(nil)
			if tokens := syntax.Tokens(code, l); len(tokens) > 0 {
				token := tokens[at%uint(len(tokens))]
				spans = []judge.Span{{From: token.Offset, To: token.End()}}
			}
			for _, id := range []string{judge.ReadsFile, judge.TestCount, judge.ExtraOutput, judge.Refused} {
				if slices.Contains(For(text, judge.Note{ID: id, Spans: spans}), code) {
					t.Errorf("as %s, %q is proposed for itself", l, code)
				}
			}
			ForError(text, "a:1: error: memset, allocator and 'a' is ambiguous")
		}
	})
}
