package layout

import (
	"testing"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

func TestNegated(t *testing.T) {
	for l, tests := range map[syntax.Language]map[string]string{
		syntax.Java:   {"a<b": "a >= b", "!a[i]": "a[i]", "a && b": "!(a && b)", "q.isEmpty()": "!q.isEmpty()", "!a || b": "!(!a || b)"},
		syntax.Python: {"a not in b": "a in b", "not a": "a", "0 <= r < n": "not (0 <= r < n)", "a is None": "a is not None"},
	} {
		for test, want := range tests {
			if got := Of(syntax.Parse("", l)).Negated(test); got != want {
				t.Errorf("%s: got %s", test, got)
			}
		}
	}
}

func TestABodyMovesOutWithItsEmptyLinesLeftEmpty(t *testing.T) {
	x := Of(syntax.Parse("def f():\n\tfor t in a:\n\t\tg()\n\n\t\tif b:\n\t\t\th()\n", syntax.Python))
	loop := x.Top.Statements[0].Blocks[0].Statements[0]
	if got := source.Apply(x.Code, x.Rewrite(loop.Span, x.Lines(loop.Blocks[0].Span))); got != "def f():\n\tg()\n\n\tif b:\n\t\th()\n" {
		t.Errorf("got %q", got)
	}
}
