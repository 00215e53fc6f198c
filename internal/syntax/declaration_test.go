package syntax

import (
	"slices"
	"strings"
	"testing"
)

// spelled gives each variable's name, with its stars, its brackets, and = if it has a value.
func spelled(t *Tree, all []*Declaration) string {
	var words []string
	for _, d := range all {
		word := strings.Repeat("*", d.Pointers) + t.Text(d.Name) + strings.Repeat("[]", d.Dimensions)
		if d.HasValue {
			word += "="
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestDeclarations(t *testing.T) {
	for _, c := range []struct {
		language   Language
		code, want string
	}{
		{C, "int f(void); unsigned long a, *b, c[3][N] = {0}; struct P { int x; } all[9]; int g(int q[], char **s) { a = 1; f(); }", "a *b c[][]= x all[] q[]= **s="},
		{CPP, "void f() { vector<pair<int, int>> v(3), w; for (auto [r, c] : v) a < b; std::queue<int> q; int new_row = 1; }", "v= w r= c= q new_row="},
		{Java, "class A { static int[] a, b[]; void f(List<int[]> l) { for (int i = 0, j; ; ) x.y = 1; for (var e : l) {} } }", "a[] b[][] l= i= j e="},
		{Python, "n, m = 1, 2\ndef f(a, b=1):\n    global n\n    n = c = 3\n    a[0] = 1\n    for i, (x, y) in z: pass\n", "n= m= a= b= i= x= y="},
	} {
		tree := Parse(c.code, c.language)
		var all []*Declaration
		for i := range tree.Tokens {
			if d := tree.Declared(i); d != nil {
				all = append(all, d)
			}
		}
		if got := spelled(tree, all); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.code, got, c.want)
		}
	}
}

func TestLocals(t *testing.T) {
	tree := Parse("class A { int field; void f(int p) { int a; { int gone; } for (int i = 0; ; ) { int b = 1; here(); int later; } } }", Java)
	for s := range tree.Top.All() {
		if tree.Text(s.From) == "here" {
			if got := spelled(tree, tree.Locals(s.In, slices.Index(s.In.Statements, s))); got != "b= i= a p=" {
				t.Errorf("got %s", got)
			}
			return
		}
	}
	t.Error("the statement was not found")
}
