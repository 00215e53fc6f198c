package game

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"castledefense/internal/charset"
)

// fields are the words of a header, a row or a label, without punctuation.
type fields []string

// Punctuation. A closer may also end a row, as in [[0, 1], [1, 0]] or 01/10.
const (
	separators = ",、[{(\"'`>"
	closers    = "]});|/"
	lineEnds   = "\v\f\u0085\u2028\u2029"
)

// remarks matches what people write on the same line as their numbers.
var remarks = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)` +
		`^\s*n\s*[=:]\s*(\d+)\W+m\s*[=:]\s*(\d+)\W+d\s*[=:]\s*(\d+)` + // N = 5, M = 5, D = 2
		`|^\s*\pL[^:=]*[:=]` + // input: 5 5 2
		`|(?:#|//|->|=>|<-|→|←).*` + // 5 5 2 // a comment
		`|^[\s|:*=_-]+$`) // a rule, or the line under a table's head
})

// splitLine returns the fields of a line: no list if it is blank, and several
// if it holds several rows.
func splitLine(line []byte) []fields {
	text := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) || r == 0x1a { // invisible, or the end mark of DOS
			return -1
		}
		return r
	}, width.Fold.String(charset.Narrow(line)))

	var lists []fields
	for _, part := range splitAt(text, lineEnds) {
		part = remarks().ReplaceAllString(part, "$1 $2 $3")
		var groups []fields
		for _, group := range splitAt(part, closers) {
			f := strings.FieldsFunc(group, func(r rune) bool {
				return unicode.IsSpace(r) || strings.ContainsRune(separators, r)
			})
			if len(f) > 0 {
				groups = append(groups, f)
			}
		}
		// Closers part rows only if something else parts the cells.
		whole := slices.Concat(groups...)
		if len(groups) > 1 && (len(whole) == len(groups) || !groups[0].numeric()) {
			groups = []fields{whole}
		}
		lists = append(lists, groups...)
	}
	return lists
}

func splitAt(s, anyOf string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(anyOf, r) })
}

func isNumber(s string) bool { return strings.Trim(s, "0123456789") == "" }

func isCells(s string) bool { return strings.Trim(s, "01") == "" }

// numeric reports whether f is meant as numbers, typing errors and all,
// and not as a title.
func (f fields) numeric() bool {
	numbers := 0
	for _, s := range f {
		if isNumber(s) {
			numbers++
		}
	}
	return 2*numbers > len(f) && (isNumber(f[0]) || len(f[0]) == 1)
}

// cells returns f as a string of 0s and 1s. The cells may stand apart, or
// together in runs of whole rows. Otherwise bad is the first field that is no cell.
func (f fields) cells(columns int) (cells, bad string) {
	for _, s := range f {
		run := len(f) == 1 || len(s) == columns && len(f[0]) == columns
		if !isCells(s) || len(s) > 1 && !run {
			return "", s
		}
	}
	return strings.Join(f, ""), ""
}
