package source

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"golang.org/x/text/encoding"

	"castledefense/internal/i18n"
)

// A listing is a file, and the places in it of the lines of a program.
type listing struct {
	data       []byte
	raw        string // data, decoded
	encoding   encoding.Encoding
	lines      []line
	isNotebook bool
	tidied     int // see Text.Tidied
}

// A line is one line of a program. What stands between two of them in the file
// is layout: a line end, and perhaps a line's number or a notebook's JSON.
type line struct {
	text     string // as the compiler gets it
	number   int    // in the file, counted from 1
	from, to int    // its offsets in raw
	opens    bool   // it is the first of the program, or of a notebook's cell
}

// takeLines takes the whole file for the program. Lines end with LF, CRLF or CR.
func (l *listing) takeLines() {
	for from := 0; ; {
		length := strings.IndexAny(l.raw[from:], "\r\n")
		if length < 0 {
			length = len(l.raw) - from
		}
		to := from + length
		l.lines = append(l.lines, line{l.raw[from:to], len(l.lines) + 1, from, to, from == 0})
		if to == len(l.raw) {
			return
		}
		from = to + 1
		if strings.HasPrefix(l.raw[to:], "\r\n") {
			from++
		} else if strings.HasPrefix(l.raw[to:], "\r\r\n") { // CRLF, converted twice
			from += 2
		}
	}
}

// code returns the program, with an empty line for each other line of the file.
func (l *listing) code() string {
	var code strings.Builder
	number := 1
	for _, line := range l.lines {
		code.WriteString(strings.Repeat("\n", line.number-number))
		code.WriteString(line.text)
		number = line.number
	}
	return code.String()
}

// File returns the learner's own file with another program in place of t.Code.
// Only the lines that differ are written anew, in the file's encoding, line
// ends and layout.
func (t Text) File(code string) ([]byte, error) {
	l := t.file
	if l == nil {
		return []byte(code), nil
	}
	var edits []Edit
	written := false // whether a line of this cell has been
	for i, texts := range l.changeTo(code) {
		line := l.lines[i]
		written = written && !line.opens
		switch {
		case len(texts) > 0:
			for j, text := range texts {
				texts[j] = l.spell(text, line)
			}
			edits, written = append(edits, Edit{line.from, line.to, strings.Join(texts, l.layoutAt(i))}), true
		case written:
			edits = append(edits, Edit{From: l.lines[i-1].to, To: line.to})
		case l.continues(i):
			edits = append(edits, Edit{From: line.from, To: l.lines[i+1].from})
		default:
			edits = append(edits, Edit{From: line.from, To: line.to})
		}
	}

	same, _ := l.encoding.NewEncoder().Bytes([]byte(l.raw)) // unless decoding has lost something
	if data, err := l.encoding.NewEncoder().Bytes([]byte(Apply(l.raw, edits...))); err == nil && bytes.Equal(same, l.data) {
		return data, nil
	}
	return nil, i18n.M("cannot write a copy of {0} in its own encoding; save it as UTF-8, or make the change by hand", t.Name)
}

// changeTo returns the lines of code that take the place of each line of l.
func (l *listing) changeTo(code string) [][]string {
	texts := make([][]string, len(l.lines))
	for i, line := range l.lines {
		texts[i] = []string{line.text}
	}
	indexFrom := func(number int) int {
		i, _ := slices.BinarySearchFunc(l.lines, number, func(a line, number int) int { return a.number - number })
		return i
	}
	var top []string // added above the first line
	after := strings.Split(code, "\n")
	for _, d := range lcs.DiffLines(strings.Split(l.code(), "\n"), after) {
		from, to := indexFrom(d.Start+1), indexFrom(d.End+1)
		clear(texts[from:to])
		for i, text := range after[d.ReplStart:d.ReplEnd] {
			// New lines fill the places of the old, and then follow the last.
			if at := min(from+i, to-1); at >= 0 {
				texts[at] = append(texts[at], text)
			} else {
				top = append(top, text)
			}
		}
	}
	texts[0] = append(top, texts[0]...)
	return texts
}

// spell returns a line of code as the file must hold it in the place of another.
func (l *listing) spell(text string, place line) string {
	switch {
	case text == place.text:
		return l.raw[place.from:place.to]
	case l.isNotebook:
		return escape(text)
	}
	return text
}

// continues reports whether the line after line i is in the same cell.
func (l *listing) continues(i int) bool { return i+1 < len(l.lines) && !l.lines[i+1].opens }

// layoutAt returns what parts line i from a line added beside it.
func (l *listing) layoutAt(i int) string {
	switch {
	case !l.lines[i].opens:
		return l.raw[l.lines[i-1].to:l.lines[i].from]
	case l.continues(i):
		return l.layoutAt(i + 1)
	case l.isNotebook:
		return escape("\n")
	case strings.Contains(l.raw, "\r\n"):
		return "\r\n"
	}
	return "\n"
}

// tidy records that a line has lost something which came with a paste.
func (l *listing) tidy(number int) { l.tidied = min(cmp.Or(l.tidied, number), number) }
