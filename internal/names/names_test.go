package names

import (
	"slices"
	"strings"
	"testing"

	"castledefense/internal/syntax"
)

// at returns the names of some code, and the token before which | stands in it.
func at(code string, l syntax.Language) (*Table, int) {
	before, after, _ := strings.Cut(code, "|")
	return Of(syntax.Parse(before+after, l)), len(syntax.Tokens(before, l))
}

func TestWhatIsVisible(t *testing.T) {
	for _, c := range []struct {
		language   syntax.Language
		code, want string
	}{
		{syntax.C, "int n; void g(int other) { other++; } void f(int a) { for (int i = 0; ; ) { int b = 1, unset; |h(); int c = 2; } }", "n a i b"},
		{syntax.Java, "class A { void f() { { int gone = 0; } |g(); } static int later; }", "later"},
		{syntax.Python, "def f(a):\n |g()\nfor i in x:\n k = i\nrows = [c for c in x]\n", "a rows"},
		{syntax.Python, "def f():\n |g()\nif main:\n d = int(input())\n k = 0\n", "d"},
	} {
		table, i := at(c.code, c.language)
		var got []string
		for _, v := range table.Visible(table.StatementAt(i)) {
			got = append(got, v.Name)
		}
		if want := strings.Fields(c.want); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%q: got %v", c.code, got)
		}
	}
}

func TestWhatIsANumber(t *testing.T) {
	const around = "class A { int n; int[][] b; boolean[] on; void f(P p, List<P> q) { g(b[n][n], on[n], p.far, q.peek()); h(|?); } }"
	for code, want := range map[string]bool{
		"n": true, "-n + 1": true, "b[n][n]": true, "p.far": true, "q.peek().far": true, "q.size()": true, "(int) Math.abs(n)": true,
		"b[n]": false, "on[n]": false, "p": false, "q.peek()": false, "n < 1": false, "!n": false,
	} {
		table, i := at(strings.Replace(around, "?", code, 1), syntax.Java)
		if all := table.ExpressionsAt(i); table.IsNumeric(all[len(all)-1]) != want {
			t.Errorf("%s: want %v", code, want)
		}
	}
}

func TestWhatACallReaches(t *testing.T) {
	table, i := at("int k, other; void g() { k++; } void f() { g(); } int main() { |f(); other = 1; }", syntax.C)
	call := table.StatementAt(i).Span
	if k, other := table.Variables[0], table.Variables[1]; !table.Touches(call, k) || table.Touches(call, other) {
		t.Error("f touches k, through g, and nothing else")
	}
}
