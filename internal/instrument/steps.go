package instrument

import (
	"fmt"
	"strconv"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A copier inserts text between the tokens of a program. None of it has a line
// end, so every line keeps its number.
type copier struct {
	*syntax.Tree
	language
	edits []source.Edit
	sites numbering
	tests map[*syntax.Statement][]Test
}

// A numbering is how many sites each line has so far.
type numbering map[int]int

func (n numbering) next(line int) Site {
	n[line]++
	return Site(line*sitesPerLine + min(n[line], sitesPerLine) - 1)
}

// A language spells what a copier inserts.
type language interface {
	// enter returns what begins and ends a block of code.
	enter(b *syntax.Block) (before, after string)
	// step returns the statement that logs a step: in block b, before the statement
	// of that index. If done is set, the one before it has just been carried out.
	step(site Site, b *syntax.Block, index int, done bool) string
	// member returns what follows a statement of a class, or of the top.
	member(s *syntax.Statement) string
	// test returns the functions that log a test and a side, and what ends a call of the first.
	test() (test, side, end string)
}

func instrument(t *syntax.Tree, l language, edits ...source.Edit) string {
	c := &copier{Tree: t, language: l, sites: numbering{}, tests: map[*syntax.Statement][]Test{}}
	for _, test := range Tests(t) {
		c.tests[test.Statement] = append(c.tests[test.Statement], test)
	}
	c.block(t.Top)
	return source.Apply(t.Code, append(c.edits, edits...)...)
}

// after inserts a text after a token.
func (c *copier) after(token int, text string) {
	at := c.Tokens[token].End()
	c.edits = append(c.edits, source.Edit{From: at, To: at, With: " " + text + " "})
}

// before inserts a text before a token.
func (c *copier) before(token int, text string) {
	at := c.Tokens[token].Offset
	c.edits = append(c.edits, source.Edit{From: at, To: at, With: " " + text + " "})
}

// site returns a new one on the line of a token.
func (c *copier) site(token int) Site { return c.sites.next(c.Tokens[token].Line) }

// wrap passes a test and its sides through the functions that log them.
func (c *copier) wrap(t Test, test, side, end string) {
	c.before(t.From, fmt.Sprintf("%s(%d, (", test, t.Site))
	for i, s := range t.Sides {
		if HasName(c.Tree, s) {
			c.before(s.From, fmt.Sprintf("%s(%d, %d, (", side, t.Site, i))
			c.after(s.To-1, "))")
		}
	}
	c.after(t.To-1, end)
}

// block logs a step where a block begins, after each plain statement, and before
// each jump, which has no after.
func (c *copier) block(b *syntax.Block) {
	isCode := b.Role != syntax.Members
	if isCode && (b.To >= len(c.Tokens) || b.Role == syntax.Function && c.Has(b.Header(), "constexpr consteval ~")) {
		return
	}
	first, end := 0, ""
	if b.Bare {
		c.after(b.From-1, "{")
		end = "}"
	}
	if isCode && !c.Is(b.From, "case default") { // no statement can come before those
		start := b.From - 1
		if c.Language == syntax.Java && c.Is(b.From, "super this") && c.Is(b.From+1, "(") { // nor before these
			first, start = 1, b.Statements[0].To-1
		}
		before, after := c.enter(b)
		c.after(start, before+c.step(c.site(c.headline(b)), b, first, false))
		end = after + end
	}
	for i := first; i < len(b.Statements); i++ {
		s := b.Statements[i]
		if isCode && (c.IsJump(s) || c.Is(s.From, "yield")) {
			c.before(s.From, c.step(c.site(s.From), b, i, false))
		}
		for _, t := range c.tests[s] {
			test, side, end := c.test()
			c.wrap(t, test, side, end)
		}
		for _, inner := range s.Blocks {
			c.block(inner)
		}
		if !isCode {
			c.after(s.To-1, c.member(s))
		} else if c.isPlain(s) {
			c.after(s.To-1, c.step(c.site(s.From), b, i+1, true))
		}
	}
	if b.Bare {
		c.after(b.To-1, end)
	} else if end != "" {
		c.before(b.To, end)
	}
}

// headline returns the token whose line stands for a block's header.
func (c *copier) headline(b *syntax.Block) int {
	if b.Role == syntax.Function { // it may begin with an annotation, or be a lambda in a long statement
		return max(b.From-2, b.Head)
	}
	return b.Head
}

// isPlain reports whether a statement ends with its own semicolon, and is followed
// by the next.
func (c *copier) isPlain(s *syntax.Statement) bool {
	hasClauses := len(s.Blocks) > 0 && s.Blocks[0].Role != syntax.Function && s.Blocks[0].Role != syntax.Members
	return c.Is(s.To-1, ";") && !hasClauses && !c.IsJump(s) && !c.Is(s.From, "; case default yield")
}

// key returns how the log names a variable of a function.
func key(t *syntax.Tree, d *syntax.Declaration) string {
	return t.Text(d.Name) + ":" + strconv.Itoa(t.Tokens[d.Name].Line)
}
