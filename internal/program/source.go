package program

import (
	"regexp"
	"slices"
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

// mend returns a copy of a source that can run here, with its use of files, and
// what else the judge would not accept.
func (l *language) mend(text string) (mended string, files fileUse, notes []Note) {
	s := newSource(text, l.syntax)
	files = redirectFiles(s, l.zeroIsStdin)
	if l.prepare != nil {
		notes = l.prepare(s)
	}
	return s.text, files, notes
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

// An edit puts a text in place of the one between two offsets.
type edit struct {
	from, to int
	with     string
}

// apply makes edits, and keeps the line ends within them.
// Of two that overlap, it makes only the first.
func (s *source) apply(edits []edit) {
	slices.SortStableFunc(edits, func(a, b edit) int { return a.from - b.from })
	var text strings.Builder
	done := 0
	for _, e := range edits {
		if e.from >= done {
			text.WriteString(s.text[done:e.from] + e.with)
			text.WriteString(strings.Repeat("\n", strings.Count(s.text[e.from:e.to], "\n")))
			done = e.to
		}
	}
	*s = *newSource(text.String()+s.text[done:], s.syntax)
}

// replace puts one text in place of some matches.
func (s *source) replace(matches [][]int, with string) {
	var edits []edit
	for _, m := range matches {
		edits = append(edits, edit{m[0], m[1], with})
	}
	s.apply(edits)
}

// dropCodingLine keeps Python from decoding the copy, which is UTF-8, as the
// encoding that the original declares.
func dropCodingLine(s *source) []Note {
	if m := regexp.MustCompile(`\A(?:.*\n)??[ \t\f]*(#.*coding[:=].*)`).FindStringSubmatchIndex(s.text); m != nil {
		s.replace([][]int{m[2:4]}, "")
	}
	return nil
}
