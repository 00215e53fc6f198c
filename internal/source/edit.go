package source

import (
	"slices"
	"strings"
	"unicode"
)

// An Edit puts a text in place of the one between two offsets.
type Edit struct {
	From, To int
	With     string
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
