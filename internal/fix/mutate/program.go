package mutate

import (
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A program is a source as the kinds of edit see it.
type program struct {
	*syntax.Tree
	*dialect
	Fault
	names
	statements  []*syntax.Statement // those worth editing, in the order of the text
	blocks      []*syntax.Block     // those of them that hold code
	owner       []*syntax.Statement // of each token, the innermost; nil if it is not worth editing
	expressions [][]span            // that begin at each token, the shortest first
	steps       [][]span            // see findSteps
	found       map[string][]match  // by pattern
	wordsOf     map[string]string   // see words
}

type span = syntax.Span

func between(from, to int) span { return span{From: from, To: to} }
func token(i int) span          { return between(i, i+1) }

func newProgram(t source.Text, f Fault) *program {
	p := &program{Tree: syntax.Parse(t.Code, t.Language), dialect: dialects[t.Language](), Fault: f}
	p.found, p.wordsOf = map[string][]match{}, map[string]string{}
	p.owner = make([]*syntax.Statement, len(p.Tokens))
	p.collect(p.Top)
	for i := range p.Tokens {
		p.expressions = append(p.expressions, p.ExpressionsAt(i))
	}
	p.steps = p.findSteps()
	p.findNames()
	p.addCommonRules()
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
	isUncalled := name != "" && name != "main" && name != "run" && p.count(p.Top.Span, name) == p.count(s.Span, name)
	return isUncalled && p.Has(s.Blocks[0].Span, printers) && !p.Has(s.Blocks[0].Span, readers)
}

// words returns the tokens of some code, each between spaces, so that two can be
// compared whatever their layout.
func (p *program) words(code string) string {
	if _, known := p.wordsOf[code]; !known {
		var text strings.Builder
		for _, t := range syntax.Tokens(code, p.Language) {
			text.WriteString(" " + t.Text)
		}
		p.wordsOf[code] = text.String() + " "
	}
	return p.wordsOf[code]
}

// says reports whether a span has some code in it.
func (p *program) says(s span, code string) bool {
	return strings.Contains(p.words(p.CodeOf(s)), p.words(code))
}

func (p *program) count(s span, word string) (n int) {
	for _, t := range p.Tokens[min(s.From, s.To):s.To] {
		if t.Text == word {
			n++
		}
	}
	return n
}

// loopsAround returns the loops that hold a statement within its function, the innermost first.
func loopsAround(s *syntax.Statement) (loops []*syntax.Statement) {
	for b := s.In.Around(syntax.Loop); b != nil; b = b.Of.In.Around(syntax.Loop) {
		loops = append(loops, b.Of)
	}
	return loops
}

// borrows reports whether a span has one of some words of the library. A function of the
// program's own may have the same name.
func (p *program) borrows(s span, words string) bool {
	for i := s.From; i < s.To; i++ {
		if p.Is(i, words) && (p.functions[p.Text(i)] == nil || p.Is(i-1, ".")) {
			return true
		}
	}
	return false
}

// reads reports whether a statement reads input, and so stands where it must.
func (p *program) reads(s *syntax.Statement) bool {
	return slices.ContainsFunc(p.reached(s.Span), func(code span) bool { return p.borrows(code, readers) })
}

// isAction reports whether a statement is code that runs where it stands.
func (p *program) isAction(s *syntax.Statement) bool {
	return s.In.Role != syntax.Members && p.owner[s.From] == s && p.Defined(s) == "" && !p.Is(s.From, "class case default super ;")
}

// isCount reports whether a statement adds to a variable, or takes from it.
func (p *program) isCount(s *syntax.Statement) bool {
	return len(s.Blocks) == 0 && (p.Is(s.From+1, "++ -- += -=") || p.Is(s.From, "++ --"))
}
