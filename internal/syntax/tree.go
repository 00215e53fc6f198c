package syntax

import (
	"iter"
	"slices"
	"sort"
	"strings"
)

// A Tree is a program as statements and blocks. It is found without a grammar,
// so it is right for ordinary code, and some tree or other for any text at all.
type Tree struct {
	Code     string
	Language Language
	Tokens   []Token
	Top      *Block

	// Of each token:
	owner    []*Statement   // the innermost statement that holds it
	inType   []bool         // whether it is part of <Type, Arguments>
	declared []*Declaration // what it declares, or nil
	binding  []Binding
}

// A Statement is a span of tokens. An if with all its elses is one statement, and
// so is a definition.
type Statement struct {
	Span
	Blocks    []*Block // its bodies, and those of the lambdas in it
	In        *Block
	Variables []*Declaration // those that it declares for the statements after it
}

// IsLoop reports whether a statement is one.
func (s *Statement) IsLoop() bool { return len(s.Blocks) > 0 && s.Blocks[0].Role == Loop }

// Index returns a statement's in its block.
func (s *Statement) Index() int { return slices.Index(s.In.Statements, s) }

// A Block is the statements in a span.
type Block struct {
	Span
	Role       Role
	Head       int  // where its header begins
	Bare       bool // it has no braces or, in Python, no lines of its own
	Statements []*Statement
	Of         *Statement     // nil for the top
	Variables  []*Declaration // those that its header declares
}

// Header returns what stands before a block, with the brace or the colon.
func (b *Block) Header() Span { return Span{b.Head, b.From} }

// A Role is what a block is for.
type Role int

const (
	Members  Role = iota // definitions: a class or, except in a script, the top
	Function             // a lambda too
	Loop
	Branch // of an if
	Plain  // any other code
)

// All yields the statements of a block and of those in it, in the order of the text.
func (b *Block) All() iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) { b.visit(yield) }
}

func (b *Block) visit(yield func(*Statement) bool) bool {
	for _, s := range b.Statements {
		if !yield(s) || slices.ContainsFunc(s.Blocks, func(inner *Block) bool { return !inner.visit(yield) }) {
			return false
		}
	}
	return true
}

// A Span is the tokens from one index up to another.
type Span struct{ From, To int }

// Holds reports whether a span lies within s.
func (s Span) Holds(inner Span) bool { return s.From <= inner.From && inner.To <= s.To }

// Parse finds the statements and declarations of some code.
func Parse(code string, l Language) *Tree {
	t := &Tree{Code: code, Language: l, Tokens: Tokens(code, l)}
	t.Top = &Block{Span: Span{To: len(t.Tokens)}}
	if l == Python || l == JavaScript {
		t.Top.Role = Plain
	}
	t.fill(t.Top, 0)
	t.owner, t.declared = make([]*Statement, len(t.Tokens)), make([]*Declaration, len(t.Tokens))
	for s := range t.Top.All() {
		for i := s.From; i < s.To; i++ {
			t.owner[i] = s
		}
	}
	t.markTypes()
	t.findDeclarations()
	for i := range t.Tokens {
		t.binding = append(t.binding, t.findBinding(i))
	}
	return t
}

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

// HeadOf returns a statement up to its first block, or without its semicolon.
func (t *Tree) HeadOf(s *Statement) Span {
	switch {
	case len(s.Blocks) > 0:
		return Span{s.From, s.Blocks[0].From}
	case t.Is(s.To-1, ";"):
		return Span{s.From, s.To - 1}
	}
	return s.Span
}

// IsGuard reports whether a statement is an if that only jumps.
func (t *Tree) IsGuard(s *Statement) bool {
	return len(s.Blocks) == 1 && s.Blocks[0].Role == Branch && len(s.Blocks[0].Statements) == 1 && t.IsJump(s.Blocks[0].Statements[0])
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

// IsJump reports whether the statement after s cannot follow it.
func (t *Tree) IsJump(s *Statement) bool {
	return t.IsKeyword(s.From) && t.Is(s.From, "break continue return goto throw raise")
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
