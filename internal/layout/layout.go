// Package layout makes edits that keep a learner's layout. Statements go in and out of them as
// lines without the indentation that they share.
package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// An Editor makes edits to one program. It changes nothing itself.
type Editor struct {
	*syntax.Tree
	wordsOf map[string]string // see Words
}

// Of returns the editor of a tree.
func Of(t *syntax.Tree) *Editor { return &Editor{t, map[string]string{}} }

// Replace keeps a new word apart from those beside it, as in "if(a)" or "0..n".
func (x *Editor) Replace(s syntax.Span, with string) source.Edit {
	e := source.Edit{From: x.Tokens[s.From].Offset, To: x.Tokens[s.To-1].End(), With: with}
	if runTogether(x.Code[:e.From], with) {
		e.With = " " + e.With
	}
	if runTogether(with, x.Code[e.To:]) {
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

// Exchange puts two spans in each other's place.
func (x *Editor) Exchange(a, b syntax.Span) source.Edit {
	return x.Merge(x.Replace(a, x.CodeOf(b)), x.Replace(b, x.CodeOf(a)))
}

// Merge makes one edit of several that work only together.
func (x *Editor) Merge(edits ...source.Edit) source.Edit {
	if len(edits) == 1 {
		return edits[0]
	}
	from, to := len(x.Code), 0
	for _, e := range edits {
		from, to = min(from, e.From), max(to, e.To)
	}
	edited := source.Apply(x.Code, edits...)
	return source.Edit{From: from, To: to, With: edited[from : len(edited)-(len(x.Code)-to)]}
}

// Trim returns an edit without what it leaves as it was, at either end.
func (x *Editor) Trim(e source.Edit) source.Edit {
	for e.From < e.To && e.With != "" && x.Code[e.To-1] == e.With[len(e.With)-1] {
		e.To, e.With = e.To-1, e.With[:len(e.With)-1]
	}
	for e.From < e.To && e.With != "" && x.Code[e.From] == e.With[0] {
		e.From, e.With = e.From+1, e.With[1:]
	}
	if e.From == e.To && e.With == "" {
		return source.Edit{}
	}
	return e
}

// gapBefore returns where something new goes before a token: at the end of the
// line above, behind any comment, or else right after the token before.
func (x *Editor) gapBefore(i int) int {
	if i == 0 {
		return 0
	}
	at := x.Tokens[i-1].End()
	rest, _, _ := strings.Cut(x.Code[at:], "\n")
	if x.StartsLine(i) && strings.Count(rest, "/*") <= strings.Count(rest, "*/") {
		at += len(rest)
	}
	return at
}

// Lines returns the text of some statements.
func (x *Editor) Lines(s syntax.Span) string {
	return strings.ReplaceAll(x.CodeOf(s), "\n"+x.Indent(s.From), "\n")
}

// indented returns some lines with those after the first moved in, unless they are empty.
func indented(lines, indent string) string {
	all := strings.Split(lines, "\n")
	for i := 1; i < len(all); i++ {
		if all[i] != "" {
			all[i] = indent + all[i]
		}
	}
	return strings.Join(all, "\n")
}

// step returns one level of the program's indentation.
func (x *Editor) step() string {
	for s := range x.Top.All() {
		if b := s.In; b.Of != nil && b.Role != syntax.Members && len(x.Indent(b.From)) > len(x.Indent(b.Head)) {
			return x.Indent(b.From)[len(x.Indent(b.Head)):]
		}
	}
	return "    "
}

// Insert adds statements to a block, before the one at an index.
func (x *Editor) Insert(b *syntax.Block, index int, lines string) source.Edit {
	next := b.To
	if index < len(b.Statements) {
		next = b.Statements[index].From
	}
	at := x.gapBefore(next)
	e := source.Edit{From: at, To: at}
	switch {
	case b.From == b.To:
		e.With = indented("\n"+lines, x.Indent(b.Head)+x.step())
	case next == 0:
		e.With = lines + "\n"
	case x.StartsLine(b.From) && x.StartsLine(next):
		e.With = indented("\n"+lines, x.Indent(b.From))
	default:
		e.From, e.To, e.With = x.Tokens[next-1].End(), x.Tokens[next-1].End(), " "+lines
		if x.Language.Semicolon() == "" && next == b.From {
			e.With += ";"
		} else if x.Language.Semicolon() == "" {
			e.With = ";" + e.With
		}
	}
	if !b.Bare || x.Language == syntax.Python {
		return e
	}
	opening, closing := x.Tokens[b.From-1].End(), source.Edit{From: x.Tokens[b.To-1].End(), With: " }"}
	if x.StartsLine(b.From) {
		closing = source.Edit{From: x.gapBefore(b.To), With: "\n" + x.Indent(b.Head) + "}"}
	}
	closing.To = closing.From
	return x.Merge(source.Edit{From: opening, To: opening, With: " {"}, e, closing)
}

// IsRemovable reports whether a statement's block can do without it.
func (x *Editor) IsRemovable(s *syntax.Statement) bool {
	return len(s.In.Statements) > 1 || !s.In.Bare && x.Language != syntax.Python
}

// Remove takes out some tokens, with their lines if nothing but a comment is left on those.
func (x *Editor) Remove(s syntax.Span) source.Edit {
	if x.StartsLine(s.From) && !x.StartsLine(s.To) {
		return source.Edit{From: x.Tokens[s.From].Offset, To: x.Tokens[s.To].Offset}
	}
	if !x.StartsLine(s.From) {
		return source.Edit{From: x.Tokens[s.From-1].End(), To: x.Tokens[s.To-1].End()}
	}
	from := strings.LastIndexByte(x.Code[:x.Tokens[s.From].Offset], '\n')
	return source.Edit{From: max(from, 0), To: x.gapBefore(s.To)}
}

// Move takes a statement to another place, as Insert names it.
func (x *Editor) Move(s *syntax.Statement, b *syntax.Block, index int) source.Edit {
	edits := []source.Edit{x.Insert(b, index, x.Lines(s.Span)), x.Remove(s.Span)}
	slices.SortStableFunc(edits, func(a, b source.Edit) int { return a.To - b.To })
	return x.Merge(edits...)
}

// Rewrite puts statements in place of others.
func (x *Editor) Rewrite(s syntax.Span, lines string) source.Edit {
	return x.Replace(s, indented(lines, x.Indent(s.From)))
}
