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
		{C, "int f() { if (a) |-b++; }", "-b++"},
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

// shape writes an expression with its operator first, and its operands in brackets.
func shape(t *Tree, e *Expression) string {
	if e.Operator == "" {
		return t.CodeOf(e.Span)
	}
	words := []string{e.Operator}
	for _, operand := range e.Operands {
		words = append(words, shape(t, operand))
	}
	return "<" + strings.Join(words, " ") + ">"
}

func TestTheTreeOfAnExpression(t *testing.T) {
	for _, c := range []struct {
		language   Language
		code, want string
	}{
		{C, "a - b - c * -d", "<- <- a b> <* c <- d>>>"},
		{C, "!a[i][j] || p->n++ > 0 && f(x, y)", "<|| <! <[ <[ a i> j>> <&& <> <++ <-> p>> 0> <( f x y>>>"},
		{Java, "(int) Math.abs(a) + (b)", "<+ <( <( <. Math> a>> <( b>>"},
		{Java, "q.peek().far", "<. <( <. q>>>"},
		{Python, "not a not in b and c is not None", "<and <not <not a b>> <is c None>>"},
		{Python, "[x + 1 for x in y if x]", "<[ <+ x 1> x y x>"},
		{Rust, "e.0 < n", "<< <. e> n>"},
	} {
		tree := Parse(c.code, c.language)
		if got := shape(tree, tree.ExpressionOf(tree.Top.Span)); got != c.want {
			t.Errorf("%s: got %s", c.code, got)
		}
	}
}

func TestConditionOf(t *testing.T) {
	for _, c := range []struct {
		language   Language
		code, want string
	}{
		{C, "void f() { if (a) g(); else if (b < c) h(); else k(); }", "|a|b < c|"},
		{C, "void f() { for (i = 0; i < n; i++) do { g(); } while (h()); }", "|i < n|h()"},
		{Java, "class A { void f() { for (int a : b) while (c) g(); } }", "|||c"},
		{Python, "while a:\n for b in c:\n  if d: e\n", "a||d"},
		{Go, "func f() { for i := 0; i < n; i++ { if a { g() } } }", "|i < n|a"},
	} {
		tree := Parse(c.code, c.language)
		var got []string
		for s := range tree.Top.All() {
			for _, b := range s.Blocks {
				got = append(got, tree.CodeOf(tree.ConditionOf(b)))
			}
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s: got %q", c.code, got)
		}
	}
}

func TestATreeIsNoDeeperThanAnyProgramNeeds(t *testing.T) {
	tree := Parse(strings.Repeat("(", 100_000)+"a", C)
	if all := tree.ExpressionsAt(len(tree.Tokens) - 1); all != nil || tree.ExpressionsAt(0) == nil {
		t.Errorf("the innermost token has %v", all)
	}
}
