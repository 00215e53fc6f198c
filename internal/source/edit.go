package source

import (
	"slices"
	"strings"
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
