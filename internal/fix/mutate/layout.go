package mutate

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// The functions below make edits that keep the learner's layout. Statements go
// in and out of them as lines without the indentation that they share.

// replace keeps a new word apart from those beside it, as in "if(a)" or "0..n".
func (p *program) replace(s span, with string) source.Edit {
	e := source.Edit{From: p.Tokens[s.From].Offset, To: p.Tokens[s.To-1].End(), With: with}
	if runTogether(p.Code[:e.From], with) {
		e.With = " " + e.With
	}
	if runTogether(with, p.Code[e.To:]) {
		e.With += " "
	}
	return e
}

// runTogether reports whether the end of one text and the start of another would be one token.
func runTogether(a, b string) bool {
	last, _ := utf8.DecodeLastRuneInString(a)
	first, _ := utf8.DecodeRuneInString(b)
	isInWord := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	return isInWord(last) && isInWord(first) || last == '-' && first == '-'
}

// exchange puts two spans in each other's place.
func (p *program) exchange(a, b span) source.Edit {
	return p.merge(p.replace(a, p.CodeOf(b)), p.replace(b, p.CodeOf(a)))
}

// merge makes one edit of several that work only together.
func (p *program) merge(edits ...source.Edit) source.Edit {
	if len(edits) == 1 {
		return edits[0]
	}
	from, to := len(p.Code), 0
	for _, e := range edits {
		from, to = min(from, e.From), max(to, e.To)
	}
	edited := source.Apply(p.Code, edits...)
	return source.Edit{From: from, To: to, With: edited[from : len(edited)-(len(p.Code)-to)]}
}

// trim returns an edit without what it leaves as it was, at either end.
func (p *program) trim(e source.Edit) source.Edit {
	for e.From < e.To && e.With != "" && p.Code[e.To-1] == e.With[len(e.With)-1] {
		e.To, e.With = e.To-1, e.With[:len(e.With)-1]
	}
	for e.From < e.To && e.With != "" && p.Code[e.From] == e.With[0] {
		e.From, e.With = e.From+1, e.With[1:]
	}
	if e.From == e.To && e.With == "" {
		return source.Edit{}
	}
	return e
}

// gapBefore returns where something new goes before a token: at the end of the
// line above, behind any comment, or else right after the token before.
func (p *program) gapBefore(i int) int {
	if i == 0 {
		return 0
	}
	at := p.Tokens[i-1].End()
	rest, _, _ := strings.Cut(p.Code[at:], "\n")
	if p.StartsLine(i) && strings.Count(rest, "/*") <= strings.Count(rest, "*/") {
		at += len(rest)
	}
	return at
}

// lines returns the text of some statements.
func (p *program) lines(s span) string {
	return strings.ReplaceAll(p.CodeOf(s), "\n"+p.Indent(s.From), "\n")
}

func indented(lines, indent string) string { return strings.ReplaceAll(lines, "\n", "\n"+indent) }

// step returns one level of the program's indentation.
func (p *program) step() string {
	for _, b := range p.blocks {
		if b.Of != nil && b.From < b.To && len(p.Indent(b.From)) > len(p.Indent(b.Head)) {
			return p.Indent(b.From)[len(p.Indent(b.Head)):]
		}
	}
	return "    "
}

// insert adds statements to a block, before the one at an index.
func (p *program) insert(b *syntax.Block, index int, lines string) source.Edit {
	next := b.To
	if index < len(b.Statements) {
		next = b.Statements[index].From
	}
	at := p.gapBefore(next)
	e := source.Edit{From: at, To: at}
	switch {
	case b.From == b.To:
		e.With = indented("\n"+lines, p.Indent(b.Head)+p.step())
	case next == 0:
		e.With = lines + "\n"
	case p.StartsLine(b.From) && p.StartsLine(next):
		e.With = indented("\n"+lines, p.Indent(b.From))
	default:
		e.From, e.To, e.With = p.Tokens[next-1].End(), p.Tokens[next-1].End(), " "+lines
		if p.end == "" && next == b.From {
			e.With += ";"
		} else if p.end == "" {
			e.With = ";" + e.With
		}
	}
	if !b.Bare || p.Language == syntax.Python {
		return e
	}
	opening, closing := p.Tokens[b.From-1].End(), source.Edit{From: p.Tokens[b.To-1].End(), With: " }"}
	if p.StartsLine(b.From) {
		closing = source.Edit{From: p.gapBefore(b.To), With: "\n" + p.Indent(b.Head) + "}"}
	}
	closing.To = closing.From
	return p.merge(source.Edit{From: opening, To: opening, With: " {"}, e, closing)
}

// isRemovable reports whether a statement's block can do without it.
func (p *program) isRemovable(s *syntax.Statement) bool {
	return len(s.In.Statements) > 1 || !s.In.Bare && p.Language != syntax.Python
}

func (p *program) remove(s *syntax.Statement) source.Edit {
	if p.StartsLine(s.From) && !p.StartsLine(s.To) {
		return source.Edit{From: p.Tokens[s.From].Offset, To: p.Tokens[s.To].Offset}
	}
	if !p.StartsLine(s.From) {
		return source.Edit{From: p.Tokens[s.From-1].End(), To: p.Tokens[s.To-1].End()}
	}
	from := strings.LastIndexByte(p.Code[:p.Tokens[s.From].Offset], '\n')
	return source.Edit{From: max(from, 0), To: p.gapBefore(s.To)}
}

// move takes a statement to another place, as insert names it.
func (p *program) move(s *syntax.Statement, b *syntax.Block, index int) source.Edit {
	edits := []source.Edit{p.insert(b, index, p.lines(s.Span)), p.remove(s)}
	slices.SortStableFunc(edits, func(a, b source.Edit) int { return a.To - b.To })
	return p.merge(edits...)
}

// block returns a statement with a header and a body.
func (p *program) block(header string, body ...string) string {
	lines := strings.Join(slices.DeleteFunc(body, func(line string) bool { return line == "" }), "\n")
	switch {
	case p.Language == syntax.Python:
		return header + ":" + indented("\n"+lines, p.step())
	case p.bracketed && !strings.Contains(lines, "\n") && strings.Count(lines, ";") <= 1:
		return header + " " + lines
	}
	return header + " {" + indented("\n"+lines, p.step()) + "\n}"
}

// when returns an if statement.
func (p *program) when(test string, body ...string) string {
	if p.bracketed {
		test = "(" + test + ")"
	}
	return p.block("if "+test, body...)
}

// header returns a statement up to the brace or the colon of its first block.
func (p *program) header(s *syntax.Statement) span {
	if head := p.HeadOf(s); p.Is(head.To-1, "{ :") {
		return between(head.From, head.To-1)
	}
	return p.HeadOf(s)
}

// substituted returns the lines of a span, with a text for each expression that is a key.
func (p *program) substituted(s span, with map[string]string) string {
	var edits []source.Edit
	start := p.Tokens[s.From].Offset
	for i := s.From; i < s.To; i++ {
		for _, e := range slices.Backward(p.expressions[i]) { // of two that overlap, Apply makes the first
			if text, ok := with[p.words(p.CodeOf(e))]; ok && e.To <= s.To {
				edits = append(edits, source.Edit{From: p.Tokens[e.From].Offset - start, To: p.Tokens[e.To-1].End() - start, With: text})
			}
		}
	}
	return strings.ReplaceAll(source.Apply(p.CodeOf(s), edits...), "\n"+p.Indent(s.From), "\n")
}

// rewrite puts statements in place of others.
func (p *program) rewrite(s span, lines string) source.Edit {
	return p.replace(s, indented(lines, p.Indent(s.From)))
}

// negated returns the opposite of a test.
func (p *program) negated(test string) string {
	opposites := []string{"<", ">=", ">", "<=", "==", "!=", "===", "!==", "in", "not in", "is", "is not"}
	t := syntax.Parse(test, p.Language)
	all := between(0, len(t.Tokens))
	sides, loosest := t.Split(all, "not "+strings.Join(opposites, " ")), t.Loosest(all)
	switch not := strings.TrimSuffix(p.spell("!$"), "$"); {
	case loosest == syntax.Comparison && len(sides) == 2:
		from, to := t.Tokens[sides[0].To-1].End(), t.Tokens[sides[1].From].Offset
		return test[:from] + " " + opposites[max(slices.Index(opposites, strings.TrimSpace(test[from:to])), 0)^1] + " " + test[to:]
	case strings.HasPrefix(test, not) && (loosest == syntax.Not || loosest == syntax.Prefix):
		return test[len(not):]
	case loosest < syntax.Prefix:
		return not + "(" + test + ")"
	default:
		return not + test
	}
}
