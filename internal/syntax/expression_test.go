package syntax

import (
	"strings"
	"testing"
)

func TestExpressionsAt(t *testing.T) {
	for _, c := range []struct {
		language Language
		code     string // in which | stands before the token
		want     string
	}{
		{C, "int f() { x = |a[i] + b * c < d && e; }", "a, a[i], a[i] + b * c, a[i] + b * c < d, a[i] + b * c < d && e"},
		{C, "int f() { x = a - |b * c - d; }", "b, b * c"},
		{C, "int f() { if (a) |-b++; }", "-b, -b++"},
		{C, "int f() { |int a; }", ""},
		{Java, "class A { int x = p.|q + 1; }", ""},
		{Java, "class A { Object x = |new int[] {1, 2}, y; }", "new int[] {1, 2}"},
		{Python, "if |not a in b or c:\n  d", "not a in b, not a in b or c"},
		{Python, "x = |a\n(b)", "a"},
		{Python, "for |a in b: c", "a"},
	} {
		before, after, _ := strings.Cut(c.code, "|")
		tree := Parse(before+after, c.language)
		var got []string
		for _, e := range tree.ExpressionsAt(len(Tokens(before, c.language))) {
			got = append(got, tree.Code[tree.Tokens[e.From].Offset:tree.Tokens[e.To-1].End()])
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q", c.code, got)
		}
	}
}
