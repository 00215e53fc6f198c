package fix

import (
	"slices"
	"strings"

	"castledefense/internal/source"
)

// A program is a source as the kinds of edit see it.
type program struct {
	*source.Tree
	dialect
	statements []*source.Statement // those worth editing, in the order of the text
	blocks     []*source.Block     // those of them that hold code
	owner      []*source.Statement // of each token, the innermost; nil if it is not worth editing
	typeMark   []bool              // of each token, whether it is part of <Type, Arguments>
	phrases    map[string]int      // how often each three tokens stand in a row

	names
	expressions
}

// A span is the tokens from one index up to another.
type span struct{ from, to int }

func whole(s *source.Statement) span { return span{s.From, s.To} }
func inside(b *source.Block) span    { return span{b.From, b.To} }
func token(i int) span               { return span{i, i + 1} }

func (s span) holds(inner span) bool { return s.from <= inner.from && inner.to <= s.to }

func newProgram(t source.Text) *program {
	p := &program{Tree: source.Parse(t.Code, t.Language), dialect: dialectOf(t.Language), phrases: map[string]int{}}
	p.owner = make([]*source.Statement, len(p.Tokens))
	for i := range p.Tokens {
		p.phrases[p.Text(i)+p.Text(i+1)+p.Text(i+2)]++
	}
	p.markTypes()
	p.collect(p.Top)
	p.findNames()
	p.findExpressions()
	return p
}

func (p *program) collect(b *source.Block) {
	if b.Role != source.Members {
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
func (p *program) isIdle(s *source.Statement) bool {
	if p.Is(s.From, "import from package using use global nonlocal") || p.Tokens[s.From].Kind == source.Directive {
		return true
	}
	name := p.defined(s)
	return name != "" && name != "main" && name != "run" && p.count(span{0, len(p.Tokens)}, name) == 1 && p.has(whole(s), printers) && !p.reads(s)
}

// defined returns the name of the function that a statement defines, or "".
func (p *program) defined(s *source.Statement) string {
	if len(s.Blocks) != 1 || s.Blocks[0].Role != source.Function || s.In.Role != source.Members && !p.Is(s.From, "def function fun fn") {
		return ""
	}
	open := p.Find(s.From, s.To, "(")
	for p.Is(open-2, "@") || p.Is(open-1, "func") { // an annotation's, or a receiver in Go
		open = p.Find(p.Skip(open), s.To, "(")
	}
	return p.Text(open - 1)
}

// markTypes tells the < of List<int[]> from the one of i < n.
func (p *program) markTypes() {
	p.typeMark = make([]bool, len(p.Tokens))
	for open := range p.Tokens {
		if !p.Is(open, "<") || p.Language == source.Python || p.Language == source.JavaScript {
			continue
		}
		for i, depth := open, 0; i < len(p.Tokens) && (p.Tokens[i].Kind != source.Symbol || p.Is(i, "< > >> >>> , :: . [ ] * ?")); i++ {
			if depth += strings.Count(p.Text(i), "<") - strings.Count(p.Text(i), ">"); depth <= 0 {
				for ; i >= open; i-- {
					p.typeMark[i] = true
				}
				break
			}
		}
	}
}

// text returns the code of a span.
func (p *program) text(s span) string {
	if s.from >= s.to {
		return ""
	}
	return p.Code[p.Tokens[s.from].Offset:p.Tokens[s.to-1].End()]
}

// has reports whether a span holds one of some words.
func (p *program) has(s span, words string) bool {
	for word := range strings.SplitSeq(words, " ") {
		if p.count(s, word) > 0 {
			return true
		}
	}
	return false
}

func (p *program) count(s span, word string) (n int) {
	for _, t := range p.Tokens[min(s.from, s.to):s.to] {
		if t.Text == word {
			n++
		}
	}
	return n
}

func (p *program) isKind(i int, kind source.Kind) bool {
	return 0 <= i && i < len(p.Tokens) && p.Tokens[i].Kind == kind
}

// head returns a statement up to its first block, or without its semicolon.
func (p *program) head(s *source.Statement) span {
	switch {
	case len(s.Blocks) > 0:
		return span{s.From, s.Blocks[0].From}
	case p.Is(s.To-1, ";"):
		return span{s.From, s.To - 1}
	}
	return whole(s)
}

// around returns the innermost block of a role that is or holds b, within its function.
func around(b *source.Block, role source.Role) *source.Block {
	for b.Role != role {
		if b.Of == nil || b.Role == source.Function {
			return nil
		}
		b = b.Of.In
	}
	return b
}

// place returns a statement's index in its block.
func place(s *source.Statement) int { return slices.Index(s.In.Statements, s) }

func isLoop(s *source.Statement) bool { return len(s.Blocks) > 0 && s.Blocks[0].Role == source.Loop }

func (p *program) isJump(s *source.Statement) bool {
	return p.Is(s.From, "break continue return goto throw raise")
}

// reads reports whether a statement reads input, and so stands where it must.
func (p *program) reads(s *source.Statement) bool { return p.has(whole(s), readers) }

// isAction reports whether a statement is code that runs where it stands.
func (p *program) isAction(s *source.Statement) bool {
	return s.In.Role != source.Members && p.owner[s.From] == s && p.defined(s) == "" && !p.Is(s.From, "class case default ;")
}
