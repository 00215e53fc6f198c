package program

import (
	"regexp"
	"strings"
)

// A syntax is a regular expression for a language's comments and strings.
// That is all the parsing that mending a copy needs.
type syntax string

const (
	quoted  = `"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	slashes = syntax(`//.*|/\*(?s:.*?)\*/|` + "`[^`]*`|" + quoted)
	hashes  = syntax(`#.*|'''(?s:.*?)'''|` + quoted)
)

// mask returns text with spaces for its comments, and with every string turned
// into "___" of the same length. Offsets and lines stay as they are.
func (x syntax) mask(text string) string {
	return regexp.MustCompile(string(x)).ReplaceAllStringFunc(text, func(token string) string {
		masked, fill := []byte(token), byte('_')
		if token[0] == '/' || token[0] == '#' {
			fill = ' '
		}
		for i := range masked {
			if masked[i] != '\n' {
				masked[i] = fill
			}
		}
		if fill == '_' {
			masked[0], masked[len(masked)-1] = '"', '"'
		}
		return string(masked)
	})
}

// mend returns a copy of a source that can run here, with the line on which it
// opens an input file, if any, and what else the judge would not accept.
func (l *language) mend(text string) (mended string, inputLine int, notes []Note) {
	s := newSource(text, l.syntax)
	inputLine = redirectInput(s, l.zeroIsStdin)
	if l.prepare != nil {
		notes = l.prepare(s)
	}
	return s.text, inputLine, notes
}

// A source is the copy of a learner's file, while it is being mended.
type source struct {
	syntax syntax
	text   string
	code   string // the text, masked
}

func newSource(text string, x syntax) *source { return &source{x, text, x.mask(text)} }

// find returns the offsets of a pattern's matches in the code, and of their groups.
func (s *source) find(pattern string) [][]int {
	return regexp.MustCompile(pattern).FindAllStringSubmatchIndex(s.code, -1)
}

// line returns the number of the line that holds an offset.
func (s *source) line(offset int) int { return 1 + strings.Count(s.text[:offset], "\n") }

// replace puts a text in place of some spans, and keeps their line ends.
// A span that starts before the end of the last is passed over.
func (s *source) replace(spans [][]int, with string) {
	var text strings.Builder
	done := 0
	for _, span := range spans {
		if span[0] >= done {
			text.WriteString(s.text[done:span[0]] + with)
			text.WriteString(strings.Repeat("\n", strings.Count(s.text[span[0]:span[1]], "\n")))
			done = span[1]
		}
	}
	*s = *newSource(text.String()+s.text[done:], s.syntax)
}

// dropCodingLine keeps Python from decoding the copy, which is UTF-8, as the
// encoding that the original declares.
func dropCodingLine(s *source) []Note {
	if m := regexp.MustCompile(`\A(?:.*\n)??[ \t\f]*(#.*coding[:=].*)`).FindStringSubmatchIndex(s.text); m != nil {
		s.replace([][]int{m[2:4]}, "")
	}
	return nil
}
