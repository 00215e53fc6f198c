package fix

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
)

func candidatesOf(code string, l syntax.Language) []candidate {
	return newProgram(source.Text{Language: l, Code: code}).propose(Failure{Boards: []*game.Board{cases.MustParse("3 3 1 100/000/000")}})
}

// A slip is some code with «what it has|what it should have», layout included.
var slips = []struct {
	language syntax.Language
	code     string
}{
	{syntax.C, "int f(int n) { return n «<|<=» 3; }"},
	{syntax.C, "int n, m, d;\nvoid f() { g(0, «n|m»); h(0, «n|m»); }"},
	{syntax.C, "#define SIDE «10|15»\nint a[SIDE];"},
	{syntax.C, "int a[«10|15»][«10|15»];"},
	{syntax.C, "int dr[] = {«-1, 0|0, -1», 0}, dc[] = {«0, -1|-1, 0», 1};"},
	{syntax.C, "void f(int n) { for (int i = «0; i < n; i++|n - 1; i >= 0; i--») g(i); }"},
	{syntax.C, "void f(int a, int b) { int d = «a - b|abs(a - b)»; }"},
	{syntax.C, "void f(int n) {\n\twhile (n)\n\t\tif (n > 1)«| {»\n\t\t\tg(n); // found\n«|\t\t\tbreak;\n\t\t}\n»}"},
	{syntax.C, "int b[9][9], k;\nvoid f(int r, int c) {\n  «b[r][c] = 0;\n  k++;|if (b[r][c] == 1) {\n    b[r][c] = 0;\n    k++;\n  }»\n}"},
	{syntax.C, "void f(int d, int c) { int best, at; if («d < best|d < best || (d == best && c < at)») { best = d; at = c; } }"},
	{syntax.CPP, "vector<P> v;\nvoid f() { for (auto «|&»e : v) e.r++; }"},
	{syntax.CPP, "queue<int> q;\nvoid f() {\n while (g()) {\n  int a = q.front();\n«|  q.pop();\n»  h(a);\n }\n}"},
	{syntax.Java, "class A { void f() {\n«  int n = 0;\n|»  for (;;) {\n«|    int n = 0;\n»    n++;\n  }\n} }"},
	{syntax.Java, "class A { void f() { «|search: »for (;;) { for (;;) { if (g()) break«| search»; } } } }"},
	{syntax.Java, "class A { int[][] a, b; void f(int i) { a[i] = b[i]«|.clone()»; a[0][0] = b[0][0]; } }"},
	{syntax.Java, "class P { P(int y) { this.r = y; } }\nclass A { void f(List<P> to) { for (P p : all) to.add(«p|new P(p.r)»); } }"},
	{syntax.Java, "class P { int compareTo(P o) { return «this.d - o.d|this.d != o.d ? this.d - o.d : this.c - o.c»; } int g() { return this.c; } }"},
	{syntax.Python, "a = [[0]]\nfor t in x:\n    b = «a[:]|[row[:] for row in a]»\n    b[0][0] = a[0][0]\n"},
	{syntax.Python, "seen = «[[0] * 3] * n|[[0] * 3 for _ in range(n)]»\n"},
	{syntax.Python, "for a in x:\n\tfor b in y:\n\t\tn += b\n«|\t»\tprint(n)\n"},
	{syntax.Python, "best = 0\ndef f(k):\n«|    global best\n»    best = k\nf(1)\n"},
	{syntax.Python, "def f(seen, q):\n  for p in q:\n    if p not in seen:\n      q.append(p)\n«|      seen.add(p)\n»"},
	{syntax.Python, "x.sort(key=lambda e: «e[0]|(e[0], e[2])»)\n"},
	{syntax.Python, "for «r in range(n)|c in range(m)»:\n  for «c in range(m)|r in range(n)»:\n    f(r, c)\n"},
	{syntax.Python, "k = 0\nb = x\n«|aimed = []\n»while g():\n for a in x:\n  if b[a][a]:\n   «b[a][a] = 0\n   k += 1|aimed.append((a, a))\n for aim_r, aim_c in aimed:\n  if b[aim_r][aim_c] == 1:\n   b[aim_r][aim_c] = 0\n   k += 1\n aimed.clear()»\n"},
	{syntax.Python, "k = 0\nb = x\nwhile g():\n for r in t:\n«|  if b[r][r] == 1:\n   k += 1\n»  b[r][r] = 0\n« k += len(t)\n|»"},
	{syntax.Python, "«|aimed = []\n»def f(e):\n k = 0\n while e:\n  for a in x:\n   if g(a):\n    «e.remove(a)\n    k += 1|aimed.append(a)\n  for aim in aimed:\n   if aim in e:\n    e.remove(aim)\n    k += 1\n  aimed.clear()»\n"},
	{syntax.Python, "def f(i, j):\n if «|j >= 0 and »v[i][j]:\n  return i\ndef g():\n global v\n v = h()\n"},
	{syntax.JavaScript, "const q = []\nwhile (q.length) { f(q.«pop|shift»()) }"},
	{syntax.Kotlin, "fun f(n: Int) {\n for (i in 0 «until|..» n) g(i)\n}"},
	{syntax.Go, "package main\nfunc f(n int) {\n\tfor n > 0 {\n\t\tif g() {\n\t\t\t«break|continue»\n\t\t}\n\t}\n}"},
	{syntax.Rust, "fn f(n: i32) { for i in 0..n« - 1|» { g(i); } }"},
}

func sides(code string) (has, wants string) {
	for {
		before, rest, found := strings.Cut(code, "«")
		if has, wants = has+before, wants+before; !found {
			return has, wants
		}
		choice, after, _ := strings.Cut(rest, "»")
		old, new, _ := strings.Cut(choice, "|")
		has, wants, code = has+old, wants+new, after
	}
}

func TestEachSlipHasItsCandidate(t *testing.T) {
	for _, slip := range slips {
		has, wants := sides(slip.code)
		if !slices.ContainsFunc(candidatesOf(has, slip.language), func(c candidate) bool { return source.Apply(has, c.edits...) == wants }) {
			t.Errorf("no candidate gives\n%s", wants)
		}
	}
}

// No edit may name another file, or hand the shell another command.
func TestNoCandidateWritesAString(t *testing.T) {
	paths, _ := filepath.Glob(testkit.Path("testdata/programs/packaging/reads-file.*"))
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		text, err := source.Read(path, []byte(testkit.ReadFile(t, path)), "")
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range candidatesOf(text.Code, text.Language) {
			for _, token := range syntax.Tokens(c.edits[0].With, text.Language) {
				if token.Kind == syntax.String && !strings.Contains(text.Code, token.Text) {
					t.Fatalf("%s: an edit writes %s", path, token.Text)
				}
			}
		}
	}
}

// FuzzPropose checks that any text gets edits that lie within it.
func FuzzPropose(f *testing.F) {
	for _, slip := range slips {
		has, _ := sides(slip.code)
		f.Add(has, uint8(slices.Index(syntax.Languages, slip.language)))
	}
	f.Fuzz(func(t *testing.T, code string, language uint8) {
		text := source.Text{Language: syntax.Languages[int(language)%len(syntax.Languages)], Code: code}
		refusal(text)
		p := newProgram(text)
		for _, c := range candidatesOf(code, text.Language) {
			for _, e := range c.edits {
				if p.switchedOff(e); e.From < 0 || e.From > e.To || e.To > len(code) {
					t.Fatalf("%+v", e)
				}
			}
		}
	})
}
