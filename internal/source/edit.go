package source

import (
	"slices"
	"strings"
	"unicode"

	"github.com/aymanbagabas/go-udiff"
)

// An Edit puts a text in place of the one between two offsets.
type Edit struct {
	From, To int
	With     string
}

// Holds reports whether another edit changes some of the text that e does, and no other.
func (e Edit) Holds(other Edit) bool {
	return e.From <= other.From && other.From < other.To && other.To <= e.To
}

// Apply returns code with some edits made. Of two that overlap, it makes only
// the one that starts first.
func Apply(code string, edits ...Edit) string {
	var result strings.Builder
	done := 0
	for _, e := range slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int { return a.From - b.From }) {
		if e.From >= done {
			result.WriteString(code[done:e.From])
			result.WriteString(e.With)
			done = e.To
		}
	}
	return result.String() + code[done:]
}

// Changes returns the edits of whole lines that make one text of another, none next to another.
func Changes(before, after string) (all []Edit) {
	for _, e := range udiff.Lines(before, after) {
		if last := len(all) - 1; last >= 0 && all[last].To == e.Start {
			all[last].To, all[last].With = e.End, all[last].With+e.New
		} else {
			all = append(all, Edit{e.Start, e.End, e.New})
		}
	}
	return all
}

// SharesMostLines reports whether more than two thirds of the lines of an
// earlier copy are still in code. Lines without a letter are in every program.
func SharesMostLines(earlier, code string) bool {
	inCode := map[string]bool{}
	for line := range strings.Lines(code) {
		inCode[strings.TrimSpace(line)] = true
	}
	shared, all := 0, 0
	for line := range strings.Lines(earlier) {
		if strings.ContainsFunc(line, unicode.IsLetter) {
			if all++; inCode[strings.TrimSpace(line)] {
				shared++
			}
		}
	}
	return 3*shared > 2*all
}
