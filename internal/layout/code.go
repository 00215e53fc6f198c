package layout

import (
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file writes and compares the code that goes into edits.

// Block returns a statement with a header and a body.
func (x *Editor) Block(header string, body ...string) string {
	lines := strings.Join(slices.DeleteFunc(body, func(line string) bool { return line == "" }), "\n")
	switch {
	case x.Language == syntax.Python:
		return header + ":" + indented("\n"+lines, x.step())
	case x.Language.BracketsConditions() && !strings.Contains(lines, "\n") && strings.Count(lines, ";") <= 1:
		return header + " " + lines
	}
	return header + " {" + indented("\n"+lines, x.step()) + "\n}"
}

// When returns an if statement.
func (x *Editor) When(test string, body ...string) string {
	if x.Language.BracketsConditions() {
		test = "(" + test + ")"
	}
	return x.Block("if "+test, body...)
}

// Header returns a statement up to the brace or the colon of its first block.
func (x *Editor) Header(s *syntax.Statement) syntax.Span {
	if head := x.HeadOf(s); x.Is(head.To-1, "{ :") {
		return syntax.Span{From: head.From, To: head.To - 1}
	}
	return x.HeadOf(s)
}

// Substituted returns the lines of a span, with a text for each expression that is a key.
func (x *Editor) Substituted(s syntax.Span, with map[string]string) string {
	var edits []source.Edit
	start := x.Tokens[s.From].Offset
	for i := s.From; i < s.To; i++ {
		for _, e := range slices.Backward(x.ExpressionsAt(i)) { // of two that overlap, Apply makes the first
			if text, ok := with[x.Words(x.CodeOf(e.Span))]; ok && e.To <= s.To {
				edits = append(edits, source.Edit{From: x.Tokens[e.From].Offset - start, To: x.Tokens[e.To-1].End() - start, With: text})
			}
		}
	}
	return strings.ReplaceAll(source.Apply(x.CodeOf(s), edits...), "\n"+x.Indent(s.From), "\n")
}

// Negated returns the opposite of a test.
func (x *Editor) Negated(test string) string {
	opposites := []string{"<", ">=", ">", "<=", "==", "!=", "===", "!==", "in", "not in", "is", "is not"}
	t, not := syntax.Parse(test, x.Language), "!"
	if x.Language == syntax.Python {
		not = "not "
	}
	switch e := t.ExpressionOf(t.Top.Span); {
	case e.Binding == syntax.Comparison && len(e.Chain()) == 2:
		left, right := e.Operands[0].Span, e.Operands[1].Span
		operator := slices.Index(opposites, t.CodeOf(syntax.Span{From: left.To, To: right.From}))
		return t.CodeOf(left) + " " + opposites[max(operator, 0)^1] + " " + t.CodeOf(right)
	case e.Binding == syntax.Not || e.Operator == "!":
		return t.CodeOf(e.Operands[0].Span)
	case e.Binding < syntax.Prefix:
		return not + "(" + test + ")"
	}
	return not + test
}

// Swap puts some code in place of an expression, in parentheses if it is one test or another and needs them.
func (x *Editor) Swap(s syntax.Span, code string) source.Edit {
	if x.ExpressionOf(s).Outer() > syntax.Or && (strings.Contains(code, " || ") || strings.Contains(code, " or ")) {
		code = "(" + code + ")"
	}
	return x.Replace(s, code)
}

// Words returns the tokens of some code, each between spaces, so that two can be
// compared whatever their layout.
func (x *Editor) Words(code string) string {
	if _, known := x.wordsOf[code]; !known {
		var text strings.Builder
		for _, t := range syntax.Tokens(code, x.Language) {
			text.WriteString(" " + t.Text)
		}
		x.wordsOf[code] = text.String() + " "
	}
	return x.wordsOf[code]
}

// Says reports whether a span has some code in it.
func (x *Editor) Says(s syntax.Span, code string) bool {
	return strings.Contains(x.Words(x.CodeOf(s)), x.Words(code))
}
