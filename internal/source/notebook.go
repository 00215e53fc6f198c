package source

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"

	"castledefense/internal/syntax"
)

// A cell is one of a Jupyter notebook's. Its source is a string or a list of them.
type cell struct {
	Type   string          `json:"cell_type"`
	Source json.RawMessage `json:"source"`
}

// parseNotebook reports whether a text is a notebook, and returns its cells and language.
func parseNotebook(text string) (cells []cell, kernel syntax.Language, ok bool) {
	var n struct {
		Cells    []cell
		Metadata struct{ Kernelspec struct{ Language string } }
	}
	if json.Unmarshal([]byte(text), &n) != nil || n.Cells == nil {
		return nil, "", false
	}
	return n.Cells, cmp.Or(byLabel(n.Metadata.Kernelspec.Language), syntax.Python), true
}

// takeCells takes the code cells, in order, for the program. Jupyter saves each
// line of code on a line of its own. In a notebook that is packed tighter, a
// line has the first number that is still free.
func (l *listing) takeCells(cells []cell) {
	var (
		key     = regexp.MustCompile(`"source"\s*:\s*`)
		literal = regexp.MustCompile(`"((?:[^"\\]|\\.)*)"`)
		oneLine = regexp.MustCompile(`((?:[^\\]|\\[^n])*)(\\n)?`)
		magic   = regexp.MustCompile(`^(%%?|!)[A-Za-z]`) // for Jupyter itself, such as %%time
	)
	l.isNotebook = true
	inFile, counted, number := 1, 0, 0
	add := func(from, to int, opens bool) {
		inFile, counted = inFile+strings.Count(l.raw[counted:from], "\n"), from
		number = max(number+1, inFile)
		text := strings.TrimSuffix(unescape(l.raw[from:to]), "\r")
		if magic.MatchString(text) {
			text = ""
		}
		l.lines = append(l.lines, line{text, number, from, to, opens})
	}
	for _, k := range key.FindAllStringIndex(l.raw, -1) {
		for len(cells) > 0 && cells[0].Source == nil {
			cells = cells[1:]
		}
		if len(cells) == 0 || !strings.HasPrefix(l.raw[k[1]:], string(cells[0].Source)) {
			continue
		}
		c, before := cells[0], len(l.lines)
		if cells = cells[1:]; c.Type != "code" {
			continue
		}
		for _, s := range literal.FindAllSubmatchIndex(c.Source, -1) {
			start := k[1] + s[2]
			for _, m := range oneLine.FindAllSubmatchIndex(c.Source[s[2]:s[3]], -1) {
				add(start+m[2], start+m[3], len(l.lines) == before)
			}
		}
	}
}

// unescape returns the text that the inside of a JSON string stands for.
func unescape(inside string) (text string) {
	json.Unmarshal([]byte(`"`+inside+`"`), &text) // it is part of a valid notebook
	return text
}

// escape is the reverse of unescape.
func escape(text string) string {
	var quoted strings.Builder
	e := json.NewEncoder(&quoted)
	e.SetEscapeHTML(false)
	e.Encode(text) // a string always can be
	return quoted.String()[1 : quoted.Len()-len("\"\n")]
}
