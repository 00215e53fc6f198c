package source

import (
	"bytes"
	"regexp"
	"slices"

	"castledefense/internal/syntax"
)

// HasSteps reports whether the code has a table of steps from cell to cell, as a BFS
// does: three or more of -1, 0 and 1 in brackets that are no call's.
func (text Text) HasSteps() bool {
	var code []byte
	for _, t := range syntax.Tokens(text.Code, text.Language) {
		code = append(code, t.Text...)
	}
	tables := regexp.MustCompile(`(?:\W|in)[\[({]+-?[01](?:[,()\[\]{}]+-?[01]){2,}[\])}]`).FindAll(code, -1)
	return slices.ContainsFunc(tables, func(table []byte) bool {
		return bytes.Contains(table, []byte("-1")) && bytes.Contains(table, []byte("0"))
	})
}
