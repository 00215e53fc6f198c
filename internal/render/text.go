// Package render presents replays, reports and mistakes as text, and replays as GIFs.
package render

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"castledefense/internal/i18n"
)

// Width is the number of terminal columns that text keeps within.
const Width = 80

// A Text builds output for a terminal. It reads the same without colour.
type Text struct {
	Lang    i18n.Lang
	Color   bool
	Source  string // the path of the one that a report is about, as it was given
	Verbose bool   // sections of detail are written too
	strings.Builder
}

// A tone is a way to emphasise. A page takes its name as a class.
type tone string

const (
	plain  tone = ""
	strong tone = "strong"
	faint  tone = "faint"
	bad    tone = "bad"
	good   tone = "good"
	wary   tone = "wary"
)

var archerTones = [...]tone{"cyan", "yellow", "magenta"}

func (t *Text) paint(in tone, s string) string {
	if !t.Color || in == plain {
		return s
	}
	escapes := map[tone]string{strong: "1", faint: "2", bad: "1;31", good: "1;32", wary: "1;33", "cyan": "1;36", "yellow": "1;33", "magenta": "1;35"}
	return "\x1b[" + escapes[in] + "m" + s + "\x1b[m"
}

// cellsOf returns how many cells of a terminal s takes: two for a Hangul
// syllable, and none for what paint adds.
func cellsOf(s string) (n int) {
	inEscape := false
	for _, r := range s {
		switch kind := width.LookupRune(r).Kind(); {
		case inEscape || r == '\x1b':
			inEscape = r != 'm'
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

// say returns a message in the text's language, made safe.
func (t *Text) say(m i18n.Message) string { return Safe(t.Lang.Say(m)) }

// line writes a line as it is.
func (t *Text) line(s string) { t.WriteString(strings.TrimRight(s, " ") + "\n") }

// paragraph writes a message after a prefix, wrapped to hang under its own start.
func (t *Text) paragraph(tone tone, prefix string, m i18n.Message) {
	indent := cellsOf(prefix)
	for _, line := range wrap(t.say(m), Width-1-indent) { // a full line would make some consoles skip one
		t.line(prefix + t.paint(tone, line))
		prefix = strings.Repeat(" ", indent)
	}
}

// A Row is a line of a two-column table.
type Row struct {
	Label string
	Text  i18n.Message
}

// Table writes rows with their texts lined up.
func (t *Text) Table(indent string, rows ...Row) {
	widest := 0
	for _, r := range rows {
		widest = max(widest, cellsOf(r.Label))
	}
	for _, r := range rows {
		t.paragraph(plain, indent+pad(t.paint(strong, r.Label), widest+2), r.Text)
	}
}

// Paragraph writes a message, wrapped.
func (t *Text) Paragraph(m i18n.Message) { t.paragraph(plain, "", m) }

func (t *Text) paragraphs(all []i18n.Message) {
	for _, m := range all {
		t.Paragraph(m)
	}
}

func (t *Text) heading(m i18n.Message) {
	t.line("")
	t.paragraph(strong, "", m)
}

// wrap breaks text at spaces only, so that ids and options stay whole.
func wrap(text string, limit int) (lines []string) {
	line := ""
	for _, word := range strings.Fields(text) {
		switch {
		case line == "":
			line = word
		case cellsOf(line+" "+word) <= limit:
			line += " " + word
		default:
			lines, line = append(lines, line), word
		}
	}
	return append(lines, line)
}

func pad(s string, cells int) string {
	return s + strings.Repeat(" ", max(cells-cellsOf(s), 0))
}

// Safe spells out the characters with which a program's output or a file's name
// could steer a terminal or reorder its text. Line ends and tabs stay.
func Safe(s string) string {
	var safe strings.Builder
	for _, r := range s {
		switch {
		case r == '\n' || r == '\t':
			safe.WriteRune(r)
		case unicode.IsControl(r):
			fmt.Fprintf(&safe, `\x%02x`, r)
		case unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&safe, `\u%04x`, r)
		default:
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// excerpt keeps the first and last lines of a long text, and the start of long lines.
func excerpt(text string, first, last int) string {
	lines := strings.Split(strings.TrimRight(text, " \t\n"), "\n")
	if len(lines) > first+last+1 {
		lines = slices.Concat(lines[:first], []string{"..."}, lines[len(lines)-last:])
	}
	for i, line := range lines {
		if runes := []rune(line); len(runes) > 200 {
			lines[i] = string(runes[:200]) + "..."
		}
	}
	return Safe(strings.Join(lines, "\n"))
}
