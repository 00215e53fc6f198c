package game

import (
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/fault"
)

// This file finds the next header, in whatever stands between two boards.

// A header is a board's N, M and D, and the line that they are on.
type header struct{ rows, columns, reach, line int }

var headerNames = []string{"N", "M", "D"}

// A mention is three fields that are a header if rows follow.
type mention struct {
	fields
	line int
}

func (m mention) String() string { return quote(strings.Join(m.fields, " ")) }

// maxMentions is how many possible headers are kept in mind. A board seldom has
// more than a remark or two between its header and its rows.
const maxMentions = 4

// seekHeader passes over other text until it has found a header or, unless wait
// is set, until it would have to wait for input.
func (r *Reader) seekHeader(wait bool) error {
	for r.header.line == 0 && (wait || len(r.queued) > 0 || r.lines.arrived()) {
		if len(r.queued) > 0 {
			if err := r.consider(r.pop()); err != nil {
				return err
			}
			continue
		}
		line, err := r.lines.next()
		if err != nil {
			return err
		}
		// A line of 0s and 1s may be a row, and so may any after a mention.
		if h, ok := plainHeader(line); ok && max(h[0], h[1]) > 1 && len(r.mentions) == 0 {
			r.header = header{h[0], h[1], h[2], r.lines.number}
		} else if err := r.queue(line); err != nil {
			return err
		}
	}
	return nil
}

// consider applies the Reader's rules to a phrase that is outside any board.
func (r *Reader) consider(p phrase) error {
	line, isRow := r.lines.number, r.isRow(p)
	switch headers := r.mentionsBefore(p); {
	case len(headers) > 1:
		return r.fail(fault.New(ErrSyntax, "the rows from line {0} on fit both {1} and {2}; keep only one header N M D", line, headers[0], headers[1]))
	case len(headers) == 1:
		return r.takeHeader(headers[0], p)
	case r.isRemark(p):
		if len(p.fields) == 3 && !isRow { // it may yet be the header "11 11 10"
			r.remember(p.fields)
		}
		return nil
	case isRow && len(r.mentions) > 0: // the error will say how the two differ
		return r.takeHeader(r.mentions[len(r.mentions)-1], p)
	}
	f := p.fields
	isSure := p.setting == alone && f.numeric() // by rule 3
	if !isSure {
		f = f.afterLabel(p.setting == amidWords)
	}
	switch {
	case p.name != "":
		r.named[slices.Index(headerNames, p.name)] = p.fields[0]
		if !slices.Contains(r.named[:], "") {
			r.remember(slices.Clone(r.named[:]))
		}
	case isRow && r.previous != nil:
		return r.fail(fault.New(ErrSyntax, "line {0} is an extra row: N is {1}", line, r.previous.rows))
	case isRow:
		return r.fail(fault.New(ErrSyntax, "line {0} looks like a row, but the header N M D must come first", line))
	case len(f) == 1 && (!p.nearCells || len(f[0]) < fewestCells || !isCells(f[0])): // an answer, or a board's number
	case isSure, p.nearCells, len(f) > 3 && f.isHeader():
		if len(f) < 3 {
			missing := strings.Join(headerNames[len(f):], ", ")
			return r.fail(fault.New(ErrSyntax, "line {0} should be the header N M D, but it lacks {1} (D is the range)", line, missing))
		}
		p.fields = f[3:]
		return r.takeHeader(mention{f[:3], line}, p)
	case len(f) == 3:
		r.remember(f)
	}
	return nil
}

// isRemark reports whether a phrase only looks like a row, as in "kills 1 1 0",
// "100 ms" and "O X O".
func (r *Reader) isRemark(p phrase) bool {
	text := strings.Join(p.fields, "")
	switch {
	case r.lines.number == r.rowLine, p.name != "":
		return false
	case !strings.ContainsAny(text, "0123456789"):
		return true
	case !isCells(text), p.setting == alone:
		return false
	case p.label == "":
		return len(p.fields) == 1 && !p.nearCells
	case len(p.fields) > 3 && p.isHeader() && !r.isRow(p), len(r.queued) > 0 && r.queued[0].label == "":
		return false // a board on one line
	}
	if p.setting != afterColon || len(text) < fewestCells {
		return p.label != r.rowLabel
	}
	isNew := p.label != r.rowLabel
	r.rowLabel = p.label // a second such line is a row whose header was not understood
	return isNew && len(r.mentions) == 0
}

// isRow reports whether a phrase that is outside any board looks like part of one.
func (r *Reader) isRow(p phrase) bool {
	rows, columns := 0, 0
	if r.previous != nil {
		rows, columns = r.previous.rows, r.previous.columns
	}
	if len(p.fields) > 1 {
		// The only headers of nothing but 0s and 1s are those of a single cell.
		isOneCell := len(p.fields) != columns && slices.Contains([]string{"111", "1110", "1111"}, strings.Join(p.fields, ""))
		return p.isSpacedRow() && !isOneCell
	}
	s := p.fields[0]
	n, err := strconv.Atoi(s)
	isAnswer := err == nil && n <= rows*columns && s == strconv.Itoa(n)
	if isGluedRow(s, columns) && (p.setting != amidWords || p.label == r.rowLabel) {
		return isCells(s) || !isAnswer
	}
	return p.setting != amidWords && len(s) >= fewestCells && isLikeCells(s) && !isAnswer
}

func (r *Reader) remember(f fields) {
	r.mentions = append(r.mentions[max(0, len(r.mentions)+1-maxMentions):], mention{f, r.lines.number})
}

// mentionsBefore returns the last mentioned header whose rows may begin with p.
// It adds earlier ones that differ in D alone, since no row can tell those apart.
func (r *Reader) mentionsBefore(p phrase) (headers []mention) {
	if p.name != "" || len(p.fields) == 1 && p.setting == amidWords && !p.nearCells {
		return nil
	}
	for _, m := range slices.Backward(r.mentions) {
		if columns, _ := strconv.Atoi(m.fields[1]); columns < r.Archers || m.fields[0] == "0" || !p.begins(m.fields) {
			continue
		}
		if headers == nil || slices.Equal(m.fields[:2], headers[0].fields[:2]) && m.fields[2] != headers[0].fields[2] {
			headers = append(headers, m)
		}
	}
	return headers
}

// takeHeader begins a board, whose first cells are in rest if that has any fields.
func (r *Reader) takeHeader(h mention, rest phrase) error {
	var numbers [3]int
	for i, name := range headerNames {
		var err error
		if numbers[i], err = strconv.Atoi(whole(h.fields[i])); err != nil {
			return r.failAt(h.line, outOfRange(name, quote(h.fields[i]), 1, []int{MaxSide, MaxSide, MaxRange}[i]))
		}
	}
	if len(rest.fields) > 0 {
		r.queued = slices.Insert(r.queued, 0, rest)
	}
	if rest.inComment { // so it was a label
		for i := range r.queued {
			r.queued[i].inComment = false
		}
	}
	r.header = header{numbers[0], numbers[1], numbers[2], h.line}
	return nil
}
