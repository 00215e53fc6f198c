package syntax

import (
	"strings"
	"testing"
)

// outline gives the first word of each statement, with a star if it declares,
// and its blocks in brackets after their role's letter.
func outline(t *Tree, b *Block) string {
	var words []string
	for _, s := range b.Statements {
		word := t.Text(s.From)
		if t.Declares(s) && b.Role != Members {
			word += "*"
		}
		for _, inner := range s.Blocks {
			word += " " + "MFLBP"[inner.Role:inner.Role+1] + "[" + outline(t, inner) + "]"
		}
		words = append(words, word)
	}
	return strings.Join(words, ", ")
}

var outlines = []struct {
	language   Language
	code, want string
}{
	{C, "int d[] = {0, 1};\nint main() { for (;;) if (a) b(); else if (c) { d++; } else e = 1; do x--; while (x); return 0; }",
		"int, int F[for L[if B[b] B[d] B[e]], do L[x], return]"},
	{C, "typedef struct { int x; } P;\nstruct P f(int a) { switch (a) { case 1: a++; break; } }",
		"typedef M[int], struct F[switch P[case, a, break]]"},
	{CPP, "struct P { int x; bool operator<(P o) const { return x < o.x; } } all[9];\nvoid f() { vector<int> v{1}; sort(v, [](int a) { return a; }); q.push({1, 2}); }",
		"struct M[int, bool F[return]], void F[vector*, sort F[return], q]"},
	{CPP, "int main() { rep(i, n) rep(j, m) { f(i); } return (int)x; }", "int F[rep L[rep L[f]], return]"},
	{Java, "class A { @Override public void f() { int[] a = {1}; a[0] = 1; out: while (x) { s(new C() { int g() { return 1; } }); } try { a(); } catch (E e) {} } }",
		"class M[@ F[int*, a, out L[s M[int F[return]]], try P[a] P[]]]"},
	{Python, "def f(a):\n    if a: b = 1; c = 2\n    elif x[1:]:\n        d = (1,\n  2)\n    # note\n    return \\\n 1\nfor i in y:\n\tpass\nelse:\n\tz()\n",
		"def F[if B[b, c] B[d], return], for L[pass] B[z]"},
	{Python, "def match(a):\n    switch = a\n    return new(a)\nmatch(1)\nmatch x:\n    case 1:\n        do = 2\n",
		"def F[switch, return], match, match P[case P[do]]"},
	{Go, "package main\nfunc f() []int {\n\tx := []int{1}\n\tfor _, v := range []int{1} {\n\t\tx++\n\t}\n\treturn x\n}",
		"package, func F[x*, for L[x], return]"},
	{Kotlin, "import java.util.*\nfun f() {\n val a = b\n  .map { x -> x + 1 }\n if (a) c()\n else d()\n for (i in 0..n) e++\n}",
		"import, fun F[val* F[x], if B[c] B[d], for L[e]]"},
	{JavaScript, "const a = {b: 1}\nfunction f() { g(() => { h() }) }\nwhile (a) a--",
		"const*, function* F[g F[h]], while L[a]"},
	{Rust, "fn f() -> i32 { let a = P { x: 1 }; loop { if a.x > 1 { break; } } a.x }",
		"fn F[let*, loop L[if B[break]], a]"},
}

func TestParse(t *testing.T) {
	for _, c := range outlines {
		tree := Parse(c.code, c.language)
		if got := outline(tree, tree.Top); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.code, got, c.want)
		}
	}
}

// FuzzParse checks that statements tile their block, and that blocks and expressions lie in what holds them.
func FuzzParse(f *testing.F) {
	for _, c := range outlines {
		f.Add(c.code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		var visit func(tree *Tree, b *Block)
		visit = func(tree *Tree, b *Block) {
			at := b.From
			for _, s := range b.Statements {
				if s.From != at || s.To <= s.From || s.To > b.To {
					t.Fatalf("%s: statement %d:%d at %d in block %d:%d", tree.Language, s.From, s.To, at, b.From, b.To)
				}
				tree.Declares(s)
				for _, inner := range s.Blocks {
					if inner.Head < s.From || inner.From <= inner.Head || inner.To < inner.From || inner.To > s.To {
						t.Fatalf("%s: block %d:%d in statement %d:%d", tree.Language, inner.From, inner.To, s.From, s.To)
					}
					visit(tree, inner)
				}
				at = s.To
			}
		}
		for _, l := range Languages {
			tree := Parse(code, l)
			visit(tree, tree.Top)
			for i := range tree.Tokens {
				for _, e := range tree.ExpressionsAt(i) {
					if e.From != i || e.To <= i || e.To > len(tree.Tokens) || e.In != nil && !e.In.Holds(e.Span) {
						t.Fatalf("%s: expression %d:%d at %d", l, e.From, e.To, i)
					}
				}
			}
		}
	})
}
