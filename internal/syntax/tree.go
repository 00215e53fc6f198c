package syntax

import (
	"iter"
	"slices"
)

// A Tree is a program as statements and blocks. It is found without a grammar,
// so it is right for ordinary code, and some tree or other for any text at all.
type Tree struct {
	Code     string
	Language Language
	Tokens   []Token
	Top      *Block

	// Of each token:
	owner       []*Statement   // the innermost statement that holds it
	inType      []bool         // whether it is part of <Type, Arguments>
	declared    []*Declaration // what it declares, or nil
	binding     []Binding
	expressions [][]*Expression // that begin at it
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

// Parse finds the statements, declarations and expressions of some code.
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
	t.binding, t.expressions = make([]Binding, len(t.Tokens)), make([][]*Expression, len(t.Tokens))
	t.readAll(t.Top.Span, 0)
	return t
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

// ConditionOf returns what the if, while or for of a block tests, or no tokens.
func (t *Tree) ConditionOf(b *Block) Span {
	word := b.Head
	if t.Is(word, "else") {
		word++
	} else if t.Is(word, "do") {
		word = b.To + 1
	}
	inside := Span{word + 1, b.From - 1}
	if t.Language.BracketsConditions() {
		inside = Span{word + 2, t.Skip(word+1) - 1}
	}
	if t.Is(word, "for") {
		inside.From = t.Find(inside.From, inside.To, ";") + 1
		inside.To = t.Find(inside.From, inside.To, ";")
	}
	if !t.Is(word, "if elif while for") || word == b.From || inside.From >= inside.To {
		return Span{}
	}
	return inside
}

// Assignments are the operators that assign, as words for [Tree.Is].
const Assignments = "= := += -= *= /= //= %= |= &= ^="

// An Assignment gives a target a value.
type Assignment struct{ Target, Value Span }

// Assigned returns those that some statements make with "=", outside their blocks.
func (t *Tree) Assigned(statements ...*Statement) (all []Assignment) {
	for _, s := range statements {
		parts := []Span{t.HeadOf(s)}
		if t.Language != Python {
			parts = t.Split(parts[0], ",")
		}
		for _, part := range parts {
			if sides := t.Split(part, "="); len(sides) == 2 && len(s.Blocks) == 0 {
				targets, values := t.Split(sides[0], ","), t.Split(sides[1], ",")
				if len(targets) != len(values) {
					targets, values = sides[:1], sides[1:]
				}
				for i := range targets {
					all = append(all, Assignment{targets[i], values[i]})
				}
			}
		}
	}
	return all
}

// IsGuard reports whether a statement is an if that only jumps.
func (t *Tree) IsGuard(s *Statement) bool {
	return len(s.Blocks) == 1 && s.Blocks[0].Role == Branch && len(s.Blocks[0].Statements) == 1 && t.IsJump(s.Blocks[0].Statements[0])
}

// IsJump reports whether the statement after s cannot follow it.
func (t *Tree) IsJump(s *Statement) bool {
	return t.IsKeyword(s.From) && t.Is(s.From, "break continue return goto throw raise")
}
