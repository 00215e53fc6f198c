package toolchain

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// longest is the most tokens that an import, or the name of a file, is taken to have. With
// that, no work on a copy grows by the square of its length.
const longest = 60

// A copied is a learner's text on its way to the compiler. It changes only where
// the original cannot run, and every line keeps its number.
type copied struct {
	language syntax.Language
	code     string
	tokens   []syntax.Token

	origin  string            // the learner's folder, or ""
	beside  map[string]string // other files that it needs
	notes   []judge.Note
	clashes bool // see noteClash
}

func newCopied(code string, l syntax.Language) *copied {
	return &copied{language: l, code: code, tokens: syntax.Tokens(code, l), beside: map[string]string{}}
}

func (w *workshop) copy(text source.Text, origin string) *copied {
	c := newCopied(text.Code, text.Language)
	c.origin = origin
	if runtime.GOOS == "windows" {
		c.dropConsoleCommands()
	}
	if text.Language == syntax.Python {
		dropCodingLine(c)
	}
	if w.adapt != nil {
		w.adapt(c)
	}
	return c
}

// Adapted returns some code with the changes that its copy gets for the judge's sake, and the
// notes that such changes cannot mend.
func (p *Program) Adapted(code string) (_ string, left []judge.Note) {
	w, c := p.workshop, newCopied(code, p.text.Language)
	if c.origin = p.origin; w.adapt != nil {
		w.adapt(c)
	}
	var adapted strings.Builder
	before := strings.Split(code, "\n")
	for i, line := range strings.SplitAfter(c.code, "\n") {
		if strings.TrimSpace(line) != "" || strings.TrimSpace(before[i]) == "" {
			adapted.WriteString(line)
		}
	}
	text := p.text
	text.Code = adapted.String()
	return text.Code, append(w.copy(text, p.origin).notes, p.recipeNotes...)
}

// neighbour returns the code of a file in the learner's folder. Reading any but a regular
// file might never end.
func (c *copied) neighbour(name string) (code string, found bool) {
	path := filepath.Join(c.origin, name)
	info, err := os.Stat(path)
	if c.origin == "" || !filepath.IsLocal(name) || err != nil || !info.Mode().IsRegular() || info.Size() > source.MaxSize {
		return "", false
	}
	data, err := os.ReadFile(path)
	text, _ := source.Read(name, data, c.language)
	return text.Code, err == nil
}

func (c *copied) note(id string, at syntax.Token, m i18n.Message) {
	const most = 20
	if len(c.notes) < most {
		n := noteAt(id, at.Line, m)
		n.Spans = []judge.Span{{From: at.Offset, To: at.End()}}
		c.notes = append(c.notes, n)
	}
}

func noteAt(id string, line int, m i18n.Message) judge.Note {
	return judge.Note{ID: id, Message: i18n.M("Line {0}: {1}", line, m)}
}

// word returns the text of a token, or "" if there is none with that index.
func (c *copied) word(i int) string {
	if i < 0 || i >= len(c.tokens) {
		return ""
	}
	return c.tokens[i].Text
}

// is reports whether a token is one of some words, which are parted by spaces.
func (c *copied) is(i int, words string) bool {
	return syntax.Among(c.word(i), words)
}

// find returns the index of the first token that is one of some words, or -1.
func (c *copied) find(words string) int {
	return slices.IndexFunc(c.tokens, func(t syntax.Token) bool { return syntax.Among(t.Text, words) })
}

// replace returns the edit that puts a text in place of the tokens from first to last.
func (c *copied) replace(first, last int, with string) source.Edit {
	return source.Edit{From: c.tokens[first].Offset, To: c.tokens[last].End(), With: with}
}

// apply makes edits, and keeps the line ends within them.
func (c *copied) apply(edits ...source.Edit) {
	if len(edits) == 0 {
		return
	}
	for i, e := range edits {
		edits[i].With += strings.Repeat("\n", strings.Count(c.code[e.From:e.To], "\n"))
	}
	c.code = source.Apply(c.code, edits...)
	c.tokens = syntax.Tokens(c.code, c.language)
}

// conditional reports whether a token stands between an #if and its #endif, so
// that the judge may never see it.
func (c *copied) conditional(i int) bool {
	depth := 0
	for _, t := range c.tokens[:i] {
		switch directive := strings.TrimLeft(t.Text, "# \t"); {
		case t.Kind != syntax.Directive:
		case strings.HasPrefix(directive, "if"):
			depth++
		case strings.HasPrefix(directive, "endif"):
			depth--
		}
	}
	return depth > 0
}

// dropConsoleCommands empties system("pause") and system("cls"), which print on
// Windows but do nothing on the judge.
func (c *copied) dropConsoleCommands() {
	var edits []source.Edit
	for i, t := range c.tokens {
		command := strings.ToLower(strings.Trim(t.Text, `"'`))
		if t.Kind == syntax.String && c.word(i-2) == "system" && (command == "pause" || command == "cls") {
			edits = append(edits, c.replace(i, i, fmt.Sprintf(`"%-*s"`, len(command), "rem")))
		}
	}
	c.apply(edits...)
}
