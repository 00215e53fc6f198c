package syntax

import (
	"slices"
	"sort"
	"strings"
)

// This file has what can be asked of a token, or of a span of them.

// Text returns the text of a token, or "" if there is none at that index.
func (t *Tree) Text(i int) string {
	if i < 0 || i >= len(t.Tokens) {
		return ""
	}
	return t.Tokens[i].Text
}

// CodeOf returns the text of a span, as it is laid out.
func (t *Tree) CodeOf(s Span) string {
	if s.From >= s.To {
		return ""
	}
	return t.Code[t.Tokens[s.From].Offset:t.Tokens[s.To-1].End()]
}

// TokenAt returns the first token that ends after an offset, or else the last.
func (t *Tree) TokenAt(offset int) int {
	return min(sort.Search(len(t.Tokens), func(i int) bool { return t.Tokens[i].End() > offset }), len(t.Tokens)-1)
}

// Is reports whether a token is one of some words, given with spaces between them.
func (t *Tree) Is(i int, words string) bool {
	return Among(t.Text(i), words)
}

// Among reports whether a word is one of some, given with white space between them.
func Among(word, words string) bool {
	for at := 0; word != ""; at++ {
		found := strings.Index(words[at:], word)
		if found < 0 {
			break
		}
		at += found
		if end := at + len(word); (at == 0 || words[at-1] <= ' ') && (end == len(words) || words[end] <= ' ') {
			return true
		}
	}
	return false
}

// IsKind reports whether there is a token of a kind at an index.
func (t *Tree) IsKind(i int, kind Kind) bool {
	return 0 <= i && i < len(t.Tokens) && t.Tokens[i].Kind == kind
}

// IsKeyword reports whether a token is one in the tree's language.
func (t *Tree) IsKeyword(i int) bool { return t.Is(i, t.Language.keywords()) }

// IsName reports whether a token is a name that is no keyword.
func (t *Tree) IsName(i int) bool { return t.IsKind(i, Name) && !t.IsKeyword(i) }

// Has reports whether a span holds one of some words, in brackets or not.
func (t *Tree) Has(s Span, words string) bool {
	for i := s.From; i < s.To; i++ {
		if t.Is(i, words) {
			return true
		}
	}
	return false
}

// Count returns how often a word is in a span.
func (t *Tree) Count(s Span, word string) (n int) {
	for i := s.From; i < s.To; i++ {
		if t.Text(i) == word {
			n++
		}
	}
	return n
}

// Find returns the index of the first of some words in Tokens[from:to] that is
// in no brackets, or to.
func (t *Tree) Find(from, to int, words string) int {
	for i := from; i < to; i = t.Skip(i) {
		if t.Is(i, words) {
			return i
		}
	}
	return to
}

// Split cuts a span at some words, where they are outside brackets and types. It
// also cuts at a bracket that is not closed within the span.
func (t *Tree) Split(s Span, words string) (parts []Span) {
	from := s.From
	for i := s.From; i < s.To; {
		if next := t.Skip(i); next <= s.To && !t.Is(i, ") ] }") && (t.inType[i] || !t.Is(i, words)) {
			i = next
			continue
		}
		parts = append(parts, Span{from, i})
		i++
		from = i
	}
	return slices.DeleteFunc(append(parts, Span{from, s.To}), func(part Span) bool { return part.From >= part.To })
}

// Skip returns the index after a token or, if it opens brackets, after them.
func (t *Tree) Skip(i int) int {
	if t.Is(i, "( [ {") {
		return Closer(t.Tokens, i) + 1
	}
	return i + 1
}

// StartsLine reports whether no token stands before one on its line.
func (t *Tree) StartsLine(i int) bool {
	if i <= 0 || i >= len(t.Tokens) {
		return true
	}
	gap := t.Code[t.Tokens[i-1].End():t.Tokens[i].Offset]
	return strings.Contains(gap, "\n") && strings.TrimSpace(gap) != `\`
}

// Indent returns the white space that begins a token's line.
func (t *Tree) Indent(i int) string {
	line := t.Code[strings.LastIndexByte(t.Code[:t.Tokens[i].Offset], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}
