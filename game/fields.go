package game

import (
	"slices"
	"strconv"
	"strings"
)

// fields are numbers that stand together, with whatever was mistyped among them.
type fields []string

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

func isCells(s string) bool { return strings.Trim(s, "01") == "" }

// isLikeCells reports whether s is cells, but perhaps with the letter O for 0.
func isLikeCells(s string) bool { return strings.Trim(s, "01Oo") == "" }

// whole drops from a number the point that NumPy and spreadsheets give it.
func whole(s string) string {
	if number, rest, _ := strings.Cut(s, "."); isNumber(number) && (rest == "" || rest == "0") {
		return number
	}
	return s
}

func (f fields) count(is func(string) bool) (n int) {
	for _, s := range f {
		if is(s) {
			n++
		}
	}
	return n
}

// numeric reports whether f is meant as numbers, typing errors and all, and is
// not a date or the like.
func (f fields) numeric() bool { return isNumber(f[0]) && 2*f.count(isNumber) > len(f) }

// cells returns f as a string of 0s and 1s. The cells may stand apart, or
// together in runs of whole rows. Otherwise bad is the first field that is no cell.
func (f fields) cells(columns int) (cells, bad string) {
	var all strings.Builder
	for _, field := range f {
		s := whole(field)
		run := len(f) == 1 || len(s) == columns && len(f[0]) == columns
		if !isCells(s) || len(s) > 1 && !run {
			return "", field
		}
		all.WriteString(s)
	}
	return all.String(), ""
}

// fewestCells is how many 0s and 1s in a row are taken for part of a board.
// The judge's boards have no shorter row.
const fewestCells = 3

// isSpacedRow reports whether f looks like a row with its cells apart, even a
// mistyped one. A digit above 1 makes it a header or a list instead.
func (f fields) isSpacedRow() bool {
	cells := 0
	for _, field := range f {
		switch s := whole(field); {
		case len([]rune(s)) > 1, isNumber(s) && !isCells(s):
			return false
		case isLikeCells(s):
			cells++
		}
	}
	dashed := f[0] == f[len(f)-1] && !isLikeCells(f[0]) // as in "- 1 -"
	return len(f) >= fewestCells && cells > 0 && (2*cells > len(f) || !dashed)
}

// holdsCells reports whether part of a board is among f, however mistyped: a row
// with its cells apart, three rows without, or mostly cells after three numbers.
func (f fields) holdsCells() bool {
	if len(f) < 3 {
		return false
	}
	for i := range len(f) - 2 {
		three, size := f[i:i+3], len(whole(f[i]))
		if size != 2 && three.count(func(s string) bool { return len(whole(s)) == size && isLikeCells(whole(s)) }) == 3 {
			return true
		}
	}
	rest := strings.Join(f[3:], "")
	cells := strings.Count(rest, "0") + strings.Count(rest, "1")
	return len(rest) >= fewestCells && 3*cells >= 2*len(rest)
}

// isGluedRow reports whether s looks like a row of some width that is written
// without spaces, with at most one cell mistyped.
func isGluedRow(s string, columns int) bool {
	stray := strings.Trim(s, "01Oo")
	isOneSlip := len(stray) <= 1 && !strings.ContainsAny(stray, ".%")
	return len(s) == columns && (isCells(s) || columns >= fewestCells && isLikeCells(s[:1]) && isOneSlip)
}

// begins reports whether f is the first row, or all the rows, of a board with
// the header h.
func (f fields) begins(h fields) bool {
	rows, _ := strconv.Atoi(whole(h[0]))
	columns, _ := strconv.Atoi(whole(h[1]))
	cells, bad := f.cells(columns)
	return bad == "" && (len(cells) == columns || len(cells) == rows*columns)
}

// isHeader reports whether f is a header, with nothing after it or with cells that fit.
func (f fields) isHeader() bool {
	return len(f) >= 3 && f[:3].count(isNumber) == 3 && (len(f) == 3 || f[3:].begins(f))
}

// afterLabel returns f without what belongs to the label before it: marks such
// as "-", "t1" and "1.", and a number if only the rest is a header, as in
// "case 1 3 4 2".
func (f fields) afterLabel(mayBeNumbered bool) fields {
	f = f[max(0, slices.IndexFunc(f, isNumber)):]
	if mayBeNumbered && !f.isHeader() && f[1:].isHeader() {
		return f[1:]
	}
	return f
}
