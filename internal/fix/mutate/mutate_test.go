package mutate

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"castledefense/internal/cases"
	"castledefense/internal/follow"
	"castledefense/internal/locate"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
)

func candidatesOf(code string, l syntax.Language) []Candidate {
	sizes := follow.Roles{Rows: []follow.Variable{{Name: "n"}}, Columns: []follow.Variable{{Name: "m"}}, Range: []follow.Variable{{Name: "d"}}}
	text, f := source.Text{Language: l, Code: code}, Fault{Board: cases.MustParse("3 3 1 100/000/000"), Roles: sizes}
	all := Propose(context.Background(), text, f)
	f.Slow = true
	return append(all, Propose(context.Background(), text, f)...)
}

// A slip is some code with «what it has|what it should have», layout included.
var slips = []struct {
	language syntax.Language
	code     string
}{
	{syntax.C, "int f(int n) { return n «<|<=» 3; }"},
	{syntax.C, "void f(int n) {\n if (n) g();\n «|else »if (n > 1) h();\n}"},
	{syntax.Go, "package main\nfunc f(n int) {\n\tif n > 0 {\n\t\tg()\n\t}«\n\t| else »if n > 1 {\n\t\th()\n\t}\n}"},
	{syntax.Python, "if a:\n    g()\n«|el»if b:\n    h()\n"},
	{syntax.Python, "if a:\n    g()\n«el|»if b:\n    h()\n"},
	{syntax.Python, "b = [[0]]\nfor r in x:\n    if«| r >= 0 and »(b[r][0] == 1):\n        g()\n"},
	{syntax.Kotlin, "fun f(n: Int) {\n for (i in 0«..| until »n) g(i)\n}"},
	{syntax.C, "int n, m, d;\nvoid f() { g(0, «n|m»); h(0, «n|m»); }"},
	{syntax.C, "int n, m, d;\nvoid f() { g(«n|m», 0, «m|n»); }"},
	{syntax.C, "#define SIDE «10|15»\nint a[SIDE];"},
	{syntax.C, "int a[«10|15»][«10|15»];"},
	{syntax.C, "int m;\nvoid f() { for (int i = 0; i < «5|m»; i++) g(i); }"},
	{syntax.C, "int m;\nint a[«5|15»][«5|15»];\nvoid f() { for (int i = 0; i < «5|m»; i++) g(a[i]); }"},
	{syntax.C, "#define FAR(a, b) ((a) «-|+» (b))\nint f() { return FAR(1, 2); }"},
	{syntax.CPP, "int f(int n) {\n g(n);\n«| return 0;\n»}"},
	{syntax.Java, "class A { int[] at; void f(int i) { g(at[i]); h(«i|at[i]»); } }"},
	{syntax.Java, "class A { void f(int depth) { P p = g(); h(p.far); q.add(«depth|p.far»); } }"},
	{syntax.Java, "class A { void f(int from) { P p = g(); h(Math.abs(from + 1 - «p.c|from»)); } }"},
	{syntax.Java, "class A { int n, m, d; void f(int a, int b) { if ((int) Math.abs(a) + (int) Math.abs(b) «- 1 |»<= d) g(); } }"},
	{syntax.Python, "def f(r, c):\n if «|r >= 0 and c >= 0 and »b[r][c]:\n  g()\nb = h()\n"},
	{syntax.Python, "def f(at):\n if at«| is not None»:\n  g()\n"},
	{syntax.Python, "def f(e):\n for i in x:\n  far = g(e[i])\n  if far < best«| or (far == best and e[i][1] < e[at][1])»:\n   best, at = far, i\n"},
	{syntax.Java, "class A { void f(boolean[][] hit) {\n«| boolean[][] seen = new boolean[17][17];\n» while (!q.isEmpty()) {\n  hit[0][0] = true;\n  for (;;) {\n   int r = g(), c = g();\n   «q.add(new P(r, c));|if (!seen[r][c]) {\n    seen[r][c] = true;\n    q.add(new P(r, c));\n   }»\n  }\n }\n} }"},
	{syntax.Python, "def f(far, r, c):\n now = far[r][c]\n far[r][c + 1] = «far[0][c]|now» + 1\n"},
	{syntax.C, "int b[9][9];\nvoid f(int r) { if (b[r][r] «!= 1|== 0») return; }"},
	{syntax.Java, "class P { int compareTo(P o) { return «this.r - o.r|this.c - o.c»; } int g() { return this.c; } }"},
	{syntax.C, "int b[9][9];\nvoid f(int r) { if (b[r][r] «== 1|!= 0») b[r][r] = -1; }"},
	{syntax.C, "void f(int r, int c, int y, int x) { for (;;) { if (far(r, c, y, x) > 2«| || r <= y») continue; g(); } }"},
	{syntax.CPP, "bool on[9][9];\nvoid f() {\n«| for (auto &row : on) for (auto &cell : row) cell = 0;\n» for (;;) on[0][0] = true;\n}"},
	{syntax.Python, "a = [[0]]\nfor t in x:\n    b = [row«|[:]» for row in a]\n"},
	{syntax.C, "int dr[] = {«-1, 0|0, -1», 0}, dc[] = {«0, -1|-1, 0», 1};"},
	{syntax.C, "void f(int n) { for (int i = «0; i < n; i++|n - 1; i >= 0; i--») g(i); }"},
	{syntax.C, "void f(int a, int b) { int d = «a - b|abs(a - b)»; }"},
	{syntax.C, "void f(int n) {\n\twhile (n)\n\t\tif (n > 1)«| {»\n\t\t\tg(n); // found\n«|\t\t\tbreak;\n\t\t}\n»}"},
	{syntax.C, "int b[9][9], k;\nvoid f(int r, int c) {\n  «b[r][c] = 0;\n  k++;|if (b[r][c] == 1) {\n    b[r][c] = 0;\n    k++;\n  }»\n}"},
	{syntax.C, "void f(int d, int c) { int best, at; if («d < best|d < best || (d == best && c < at)») { best = d; at = c; } }"},
	{syntax.CPP, "vector<P> v;\nvoid f() { for (auto «|&»e : v) e.r++; }"},
	{syntax.CPP, "queue<int> q;\nvoid f() {\n while (g()) {\n  int a = q.front();\n«|  q.pop();\n»  h(a);\n }\n}"},
	{syntax.Java, "class A { void f() {\n«  int k = 0;\n|»  for (;;) {\n«|    int k = 0;\n»    k++;\n  }\n} }"},
	{syntax.Java, "class A { void f() { «|search: »for (;;) { for (;;) { if (g()) break«| search»; } } } }"},
	{syntax.Java, "class A { int[][] a, b; void f(int i) { a[i] = b[i]«|.clone()»; a[0][0] = b[0][0]; } }"},
	{syntax.Java, "class A { boolean[] on; int k; void g() { k++; on = new boolean[k]; } void f() {\n«| java.util.Arrays.fill(on, false);\n» for (;;) on[0] = true;\n} }"},
	{syntax.Java, "class P { P(int y) { this.r = y; } }\nclass A { void f(List<P> to) { for (P p : all) to.add(«p|new P(p.r)»); } }"},
	{syntax.Java, "class P { int compareTo(P o) { return «this.d - o.d|this.d != o.d ? this.d - o.d : this.c - o.c»; } int g() { return this.c; } }"},
	{syntax.Python, "a = [[0]]\nfor t in x:\n    b = «a[:]|[row[:] for row in a]»\n    b[0][0] = a[0][0]\n"},
	{syntax.Python, "seen = «[[0] * 3] * n|[[0] * 3 for _ in range(n)]»\n"},
	{syntax.Python, "for a in x:\n\tfor b in y:\n\t\tn += b\n«|\t»\tprint(n)\n"},
	{syntax.Python, "best = 0\ndef f(k):\n«|    global best\n»    best = k\nf(1)\n"},
	{syntax.Python, "def f(seen, q):\n  for p in q:\n    if p not in seen:\n      q.append(p)\n«|      seen.add(p)\n»"},
	{syntax.Python, "def f(seen, q):\n  while q:\n    p = q.pop()\n    «q.append(p + 1)\n    seen.append(p + 1)|if p + 1 not in seen:\n      q.append(p + 1)\n      seen.append(p + 1)»\n"},
	{syntax.Python, "x.sort(key=lambda e: «e[0]|(e[0], e[2])»)\n"},
	{syntax.Python, "for «r in range(n)|c in range(m)»:\n  for «c in range(m)|r in range(n)»:\n    f(r, c)\n"},
	{syntax.Python, "k = 0\nb = x\nwhile g():\n«| aimed = []\n» for a in x:\n  if b[a][a]:\n   «b[a][a] = 0\n   k += 1|aimed.append([a])\n for aim in aimed:\n  if b[aim[0]][aim[0]] != 0:\n   b[aim[0]][aim[0]] = 0\n   k += 1»\n"},
	{syntax.Python, "k = 0\nb = x\nwhile g():\n for r in t:\n«|  if b[r][r] != 0:\n   k += 1\n»  b[r][r] = 0\n« k += len(t)\n|»"},
	{syntax.Python, "def f(e):\n k = 0\n while e:\n«|  aimed = []\n»  for a in x:\n   if g(a):\n    «e.remove(a)\n    k += 1|aimed.append(a)\n  for aim in aimed:\n   if aim in e:\n    e.remove(aim)\n    k += 1»\n"},
	{syntax.Python, "def f(i, j):\n if «|j >= 0 and »v[i][j]:\n  return i\ndef g():\n global v\n v = h()\n"},
	{syntax.Python, "n, m, d = x\ndef f(b, a):\n «for r in range(n):\n  for c in range(m):\n   if b[r][c] and abs(c - a) < d:\n    return r, c|for far in range(1, d + 1):\n  for column in range(0, m):\n   row = n - far + abs(column - a)\n   if 0 <= row and row < n and b[row][column]:\n    return row, column»\n"},
	{syntax.Python, "def f(q):\n«| seen = set()\n» while q:\n  for r, c in near(q.pop()):\n   «q.append((r, c))|if (r, c) not in seen:\n    seen.add((r, c))\n    q.append((r, c))»\n"},
	{syntax.Python, "def f(q):\n«| seen = set()\n» while q:\n  r, c = q.pop()\n«|  if (r, c) in seen:\n   continue\n  seen.add((r, c))\n»  if c:\n   q.append((r, c - 1))\n  q.append((r - 1, c))\n"},
	{syntax.Python, "def f():\n best = 99\n best, r = g(best)\n if «r == 0|best == 99»:\n  h()\n"},
	{syntax.Python, "k = 0\nfor a in x:\n k += a\n« for b in a:\n  print(b)\n print(a)\n|»print(k)\n"},
	{syntax.Python, "b = g()\nfor a in x:\n«| saved = [row[:] for row in b]\n» for t in y:\n  b[a][t] = 0\n«| b[:] = saved\n»"},
	{syntax.Python, "k = 0\nfor a in x:\n«| k = 0\n» for t in y:\n  k += t\n"},
	{syntax.C, "void f(int n) {\n\tfor (;;) {\n«\t\tif (n == 9) continue;\n|»\t\tg(n);\n\t}\n}"},
	{syntax.CPP, "void f() {\n «while (next_permutation(a, b))|do» {\n  g();\n }«| while (next_permutation(a, b));»\n}"},
	{syntax.Java, "class A { int n, m, d; void f(Scanner s) {\n m = s.nextInt();\n«| far = s.nextInt();\n» g(far);\n} int far; }"},
	{syntax.JavaScript, "const q = []\nwhile (q.length) { f(q.«pop|shift»()) }"},
	{syntax.Kotlin, "fun f(n: Int) {\n for (i in 0 «until|..» n) g(i)\n}"},
	{syntax.Go, "package main\nfunc f(n int) {\n\tfor n > 0 {\n\t\tif g() {\n\t\t\t«break|continue»\n\t\t}\n\t\th()\n\t}\n}"},
	{syntax.C, "int b[9][9];\nvoid f(int r) { if (r && «b[r][r] == 1|(b[r][r] == 1 || b[r][r] == -1)») b[r][r] = -1; }"},
	{syntax.C, "int n, m, d;\nvoid f() { int nearest = «m + 1|999»; g(nearest); }"},
	{syntax.Python, "found.append((far, r, c))\nfound.sort(«|key=lambda item: (item[0], item[2])»)\n"},
	{syntax.C, "void f(int from) { for (int i = «0|from»; i < 9; i++) f(i + 1); }"},
	{syntax.C, "int b[9][9];\nvoid f(int n, int d) { for (int i = n; i > n - d«| && i >= 0»; i--) g(b[i][0]); }"},
	{syntax.C, "int at[3];\nvoid f(int k, int c) {\n if (g()) {\n  h();\n«|  at[k] = c;\n» } else if (c < at[k]) {\n  h();\n }\n}"},
	{syntax.C, "int f(int a, int b) { return «abs((a - 1) + (b - 2))|abs(a - 1) + abs(b - 2)»; }"},
	{syntax.Python, "found.append((c, far, r))\nfound.sort(«|key=lambda item: (item[1], item[0])»)\n"},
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

func TestEachSlipHasItsCandidateAndEachKindItsSlip(t *testing.T) {
	tested := map[string]bool{}
	for _, slip := range slips {
		has, wants := sides(slip.code)
		all := candidatesOf(has, slip.language)
		if i := slices.IndexFunc(all, func(c Candidate) bool { return source.Apply(has, c.Edits...) == wants }); i >= 0 {
			tested[all[i].kind] = true
		} else {
			t.Errorf("no candidate gives\n%s", wants)
		}
	}
	for _, k := range kinds {
		if !tested[k.name] {
			t.Errorf("no slip is mended by %s", k.name)
		}
	}
}

func TestWhatIsNoFixIsNotProposed(t *testing.T) {
	for code, unwanted := range map[string]string{
		"int g[9]; void f(int a, int b) { h(g[a - b]); }":                  "abs",
		"void f(int a) { int unset; for (;;) { h(a + 1); } unset = a; }":   "unset",
		"int g[9]; void f(int a) { for (int i = 0; i < 9; i++) h(g[a]); }": "9 && a",
	} {
		for _, c := range candidatesOf(code, syntax.C) {
			if after := source.Apply(code, c.Edits...); strings.Count(after, unwanted) > strings.Count(code, unwanted) && !strings.Contains(c.Edits[0].With, "unset =") {
				t.Errorf("proposed: %s", after)
			}
		}
	}
}

func TestARewriteTakesNoHalfOfASearch(t *testing.T) {
	const code = "n, m, d = x\ndef f(b, a):\n q = [(n - 1, a)]\n while q:\n  y, x = q.pop()\n  for r, c in near(y, x):\n" +
		"   if b[r][c] and abs(c - a) < d:\n    return r, c\n   q.append((r, c))\n"
	rewrites := slices.DeleteFunc(candidatesOf(code, syntax.Python), func(c Candidate) bool { return !c.Rewrite })
	if len(rewrites) == 0 {
		t.Error("no rewrite")
	}
	for _, c := range rewrites {
		if after := source.Apply(code, c.Edits...); strings.Contains(after, "while q") {
			t.Errorf("proposed: %s", after)
		}
	}
}

func TestThePlaceComesFirst(t *testing.T) {
	text := source.Text{Language: syntax.Python, Code: "a, b = f()\nif a < 1:\n g()\nif b < 2:\n h()\nif a < 3:\n g()\n"}
	for want, place := range map[string]locate.Place{
		"a <= 1": {},
		"b <= 2": {Spans: []locate.Span{{4, 5}}},
		"a <= 3": {Spans: []locate.Span{{4, 7}}, Lines: []int{6}},
	} {
		first := Propose(t.Context(), text, Fault{Board: cases.Empty(3, 3, 1), Place: place})[0]
		if got := source.Apply(text.Code, first.Edits...); !strings.Contains(got, want) {
			t.Errorf("with %+v, the first is\n%s", place, got)
		}
	}
}

// One that does not parse has the compiler blame others of its batch.
func TestNoCandidateTakesAnOperatorOrACallApart(t *testing.T) {
	const code = "class A { void f(int r, int c) { for (int i = 0; i < r; i++) { g(i); } if (r < 0 || Math.abs(r - c) > 1) h(); } }"
	for _, c := range candidatesOf(code, syntax.Java) {
		after := source.Apply(code, c.Edits...)
		for _, wrong := range []string{"(r c)", "abs Math", "absMath", "!0", "!Math.abs", "} g(i)", "else"} {
			if strings.Contains(after, wrong) {
				t.Errorf("%s proposed: %s", c.way, after)
			}
		}
	}
}

func TestNothingGoesBeforeACallOfSuper(t *testing.T) {
	const code = "class P { static int k; P(int r) {\n super();\n k += r;\n} }"
	for _, c := range candidatesOf(code, syntax.Java) {
		if after := source.Apply(code, c.Edits...); !strings.Contains(after, "{\n super();") {
			t.Errorf("proposed: %s", after)
		}
	}
}

func TestANumberThatIsCountedInPassingIsNotForgotten(t *testing.T) {
	for _, c := range candidatesOf("void f(int from) { int next = 0; g(next++, 1); }", syntax.C) {
		if c.kind == "a forgotten number" && c.Edits[0].With != "from" {
			t.Errorf("proposed: %+v", c.Edits)
		}
	}
}

func TestThePartsDutyComesBeforeItsOtherEdits(t *testing.T) {
	text := source.Text{Language: syntax.C, Code: "int dr[] = {-1, 0, 0}, dc[] = {0, -1, 1};\nvoid f(int a) {\n g(a + 1);\n}"}
	costs := map[follow.Part]float64{}
	for _, part := range []follow.Part{follow.Aiming, follow.Moving} {
		all := Propose(t.Context(), text, Fault{Board: cases.Empty(3, 3, 1), Place: locate.Place{Part: part, Spans: []locate.Span{{3, 3}}}})
		costs[part] = all[slices.IndexFunc(all, func(c Candidate) bool { return c.kind == "the steps" })].Cost
	}
	if costs[follow.Aiming] >= costs[follow.Moving] {
		t.Errorf("the steps cost %v", costs)
	}
}

// With all its variables and functions renamed, a program gets edits of the same kinds
// and costs in the same lines.
func TestNamesDoNotMatter(t *testing.T) {
	paths, _ := filepath.Glob(testkit.Path("testdata/slips/*/0[1-4].*"))
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		text, err := source.Read(path, []byte(testkit.ReadFile(t, path)), "")
		if err != nil {
			t.Fatal(err)
		}
		h := Fault{Board: cases.Empty(3, 3, 1)}
		p, names := newProgram(text, h), map[string]string{}
		for i, token := range p.Tokens {
			if isOwn := p.Named[i] != nil && p.Declared(i) != nil || p.Callee(i) != nil && token.Text != "main"; isOwn && names[token.Text] == "" {
				names[token.Text] = fmt.Sprint("name", 999-len(names))
			}
		}
		var edits []source.Edit
		for i, token := range p.Tokens {
			if isLibrary := p.Is(i-1, ".") && p.Is(i+1, "(") && p.Callee(i) == nil; names[token.Text] != "" && !isLibrary {
				edits = append(edits, p.Replace(between(i, i+1), names[token.Text]))
			}
		}
		renamed := text
		renamed.Code = source.Apply(text.Code, edits...)
		summary := func(text source.Text) (all []string) {
			for _, c := range Propose(t.Context(), text, h) {
				all = append(all, fmt.Sprintf("%s, %.2f, line %d", c.kind, c.Cost, 1+strings.Count(text.Code[:c.Edits[0].From], "\n")))
			}
			return all
		}
		these, those := summary(text), summary(renamed)
		for i := range these {
			if i >= len(those) || these[i] != those[i] {
				t.Errorf("%s: candidate %d is %s, but %v when renamed", path, i, these[i], those[min(i, len(those)-1)])
				break
			}
		}
	}
}

func TestPlus(t *testing.T) {
	for sum, want := range map[string]string{"n": "n + 1", "n - 1": "n", "n-2": "n-1", "-1": "0", "3": "4", "a[1]": "a[1] + 1", "x1": "x1 + 1", "2 * 3": "2 * 3 + 1"} {
		if got := plus(sum, 1); got != want {
			t.Errorf("%s + 1 is %s", sum, got)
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
			for _, token := range syntax.Tokens(c.Edits[0].With, text.Language) {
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
		for _, c := range candidatesOf(code, syntax.Languages[int(language)%len(syntax.Languages)]) {
			for _, e := range c.Edits {
				if e.From < 0 || e.From > e.To || e.To > len(code) {
					t.Fatalf("%+v", e)
				}
			}
		}
	})
}
