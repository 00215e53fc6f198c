package fix

import (
	"slices"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A program is a source as the kinds of edit see it.
type program struct {
	*syntax.Tree
	dialect
	statements []*syntax.Statement // those worth editing, in the order of the text
	blocks     []*syntax.Block     // those of them that hold code
	owner      []*syntax.Statement // of each token, the innermost; nil if it is not worth editing
	phrases    map[string]int      // how often each three tokens stand in a row

	names
	syntax.Expressions
	elements []span // an array with all its subscripts
}

type span = syntax.Span

func between(from, to int) span      { return span{From: from, To: to} }
func whole(s *syntax.Statement) span { return between(s.From, s.To) }
func inside(b *syntax.Block) span    { return between(b.From, b.To) }
func token(i int) span               { return between(i, i+1) }

func newProgram(t source.Text) *program {
	p := &program{Tree: syntax.Parse(t.Code, t.Language), dialect: dialectOf(t.Language), phrases: map[string]int{}}
	p.owner = make([]*syntax.Statement, len(p.Tokens))
	for i := range p.Tokens {
		p.phrases[p.Text(i)+p.Text(i+1)+p.Text(i+2)]++
	}
	p.collect(p.Top)
	p.findNames()
	p.findExpressions()
	return p
}

func (p *program) collect(b *syntax.Block) {
	if b.Role != syntax.Members {
		p.blocks = append(p.blocks, b)
	}
	for _, s := range b.Statements {
		if p.isIdle(s) {
			clear(p.owner[s.From:s.To])
			continue
		}
		p.statements = append(p.statements, s)
		for i := s.From; i < s.To; i++ {
			p.owner[i] = s
		}
		for _, inner := range s.Blocks {
			p.collect(inner)
		}
	}
}

// isIdle reports whether a statement has no part in the game: an import, say, or
// a function for debugging that nothing calls.
func (p *program) isIdle(s *syntax.Statement) bool {
	if p.Is(s.From, "import from package using use global nonlocal") || p.Tokens[s.From].Kind == syntax.Directive {
		return true
	}
	name := p.Defined(s)
	return name != "" && name != "main" && name != "run" && p.count(between(0, len(p.Tokens)), name) == 1 && p.Has(whole(s), printers) && !p.reads(s)
}

// text returns the code of a span.
func (p *program) text(s span) string {
	if s.From >= s.To {
		return ""
	}
	return p.Code[p.Tokens[s.From].Offset:p.Tokens[s.To-1].End()]
}

func (p *program) count(s span, word string) (n int) {
	for _, t := range p.Tokens[min(s.From, s.To):s.To] {
		if t.Text == word {
			n++
		}
	}
	return n
}

// head returns a statement up to its first block, or without its semicolon.
func (p *program) head(s *syntax.Statement) span {
	switch {
	case len(s.Blocks) > 0:
		return between(s.From, s.Blocks[0].From)
	case p.Is(s.To-1, ";"):
		return between(s.From, s.To-1)
	}
	return whole(s)
}

// place returns a statement's index in its block.
func place(s *syntax.Statement) int { return slices.Index(s.In.Statements, s) }

func isLoop(s *syntax.Statement) bool { return len(s.Blocks) > 0 && s.Blocks[0].Role == syntax.Loop }

// reads reports whether a statement reads input, and so stands where it must.
func (p *program) reads(s *syntax.Statement) bool { return p.Has(whole(s), readers) }

// isAction reports whether a statement is code that runs where it stands.
func (p *program) isAction(s *syntax.Statement) bool {
	return s.In.Role != syntax.Members && p.owner[s.From] == s && p.Defined(s) == "" && !p.Is(s.From, "class case default ;")
}
