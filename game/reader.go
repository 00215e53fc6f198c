package game

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/i18n"
)

// A ParseError says where and why some text is not a board.
type ParseError struct {
	Line int // counted from 1
	Err  error
}

func (e *ParseError) Error() string { return e.Err.Error() }
func (e *ParseError) Unwrap() error { return e.Err }

// A Reader reads boards as people save and paste them.
//
// A board is the header "N M D" and then N rows of M cells, each 0 or 1. The
// text may be UTF-8, UTF-16, UTF-32 or CP949, with any line ends. Cells may be
// parted by spaces, commas, brackets and the like, or by nothing, and a whole
// board may stand on one line. Titles and answers between boards are passed
// over. Whatever could be read in two ways is an error.
type Reader struct {
	// Archers is how many archers a board must be wide enough for.
	// NewReader sets it to DefaultArchers.
	Archers int

	lines  lineReader
	queued []fields // what is left of the current line
	idle   int      // lines in a row that brought no header or row

	previous *Board // the board last returned
	header   [3]int // the next board's, if found is set
	found    bool
	err      error
}

// maxIdle is the most lines of other text in a row, so that endless text ends.
const maxIdle = 10_000

// NewReader returns a Reader that reads from r.
func NewReader(r io.Reader) *Reader {
	return &Reader{Archers: DefaultArchers, lines: lineReader{source: r}}
}

// Parse reads a text that holds exactly one board, for any number of archers.
func Parse(text string) (*Board, error) {
	r := NewReader(strings.NewReader(text))
	r.Archers = 1
	return r.ReadOne()
}

// ReadOne reads to the end of the input, which must hold exactly one board.
func (r *Reader) ReadOne() (*Board, error) {
	b, err := r.Read()
	if err != nil {
		return nil, err
	}
	switch err := r.seekHeader(true); err {
	case io.EOF:
		return b, nil
	case nil:
		return nil, r.fail(i18n.M("line {0} starts a second board, but only one can be used here", r.lines.number))
	default:
		return nil, err
	}
}

// Read returns the next board, or io.EOF after the last. Input that is not a
// board, or that holds none at all, gives a *[ParseError].
//
// Read does not wait for the text after a board's last row, but it does check
// what has already arrived. So a row too many is reported by this call or the next.
func (r *Reader) Read() (*Board, error) {
	if r.err != nil {
		return nil, r.err
	}
	b, err := r.read()
	if err == io.EOF && r.previous == nil {
		err = r.fail(i18n.M("the input is empty: a board starts with the line N M D"))
		if r.lines.number > 0 {
			err = r.fail(i18n.M("the input ends at line {0} with no board: a board starts with the line N M D", r.lines.number))
		}
	}
	if r.err = err; err != nil {
		return nil, err
	}
	r.previous = b
	if r.err = r.seekHeader(false); r.err != nil && r.err != io.EOF {
		return nil, r.err
	}
	return b, nil
}

func (r *Reader) read() (*Board, error) {
	if err := r.seekHeader(true); err != nil {
		return nil, err
	}
	r.found, r.idle = false, 0
	b, err := NewBoard(r.header[0], r.header[1], r.header[2])
	if err == nil {
		err = b.CheckArchers(r.Archers)
	}
	if err != nil {
		return nil, r.failAtLine(err)
	}
	for row := 0; row < b.rows; {
		n, err := r.readRows(b, row)
		if err == io.EOF {
			err = r.fail(i18n.M("a row is missing after line {0}: N is {1}, but the input ends after {2|row|rows}", r.lines.number, b.rows, row))
		}
		if err != nil {
			return nil, err
		}
		row += n
	}
	return b, nil
}

// next returns the fields that come next, or none for a blank line. If plain
// accepts a new line as it stands, next stops there and reports that instead.
func (r *Reader) next(plain func(line []byte) bool) (f fields, isPlain bool, err error) {
	if len(r.queued) == 0 {
		line, err := r.lines.next()
		if err != nil {
			return nil, false, err
		}
		if plain(line) {
			r.idle = 0
			return nil, true, nil
		}
		if bytes.IndexByte(line, 0) >= 0 {
			return nil, false, r.fail(i18n.M("line {0} holds binary data, not text", r.lines.number))
		}
		if r.idle++; r.idle > maxIdle {
			return nil, false, r.fail(i18n.M("no board in the {0} lines before line {1}", maxIdle, r.lines.number))
		}
		if r.queued = splitLine(line); len(r.queued) == 0 {
			return nil, false, nil
		}
	}
	f, r.queued = r.queued[0], r.queued[1:]
	return f, false, nil
}

// seekHeader passes over titles and answers until it has found a header or,
// unless wait is set, until it would have to wait for input.
func (r *Reader) seekHeader(wait bool) error {
	for !r.found && (wait || len(r.queued) > 0 || r.lines.arrived()) {
		f, isPlain, err := r.next(func(line []byte) (ok bool) {
			r.header, ok = plainHeader(line)
			return ok && max(r.header[0], r.header[1]) > 1 // else it may be a row
		})
		switch {
		case err != nil:
			return err
		case isPlain:
			r.found = true
		case len(f) == 0 || !f.numeric():
		case r.isExtraRow(f):
			return r.fail(i18n.M("line {0} is an extra row: N is {1}", r.lines.number, r.previous.rows))
		case len(f) == 1 && (len(f[0]) < 3 || !isCells(f[0]) || r.previous != nil): // an answer, or a board's number
		default:
			if err := r.takeHeader(f); err != nil {
				return err
			}
		}
	}
	return nil
}

// isExtraRow reports whether f, which follows a whole board, looks like more of it.
func (r *Reader) isExtraRow(f fields) bool {
	b := r.previous
	if b == nil || !isCells(strings.Join(f, "")) {
		return false
	}
	if len(f) == 1 { // a row without spaces, unless it could be the answer
		n, _ := strconv.Atoi(f[0])
		return len(f[0]) == b.columns || n > b.rows*b.columns || len(f[0]) > 1 && f[0][0] == '0'
	}
	_, bad := f.cells(b.columns)
	return bad == "" && (len(f) == b.columns || len(f) < 3 || strings.Join(f[:3], "") != "111")
}

// takeHeader reads N, M and D from f, and queues the cells that follow them.
func (r *Reader) takeHeader(f fields) error {
	// The only headers of nothing but 0s and 1s are those of a single cell.
	if cells := strings.Join(f, ""); isCells(cells) && (len(f) == 1 || len(f) == len(cells) && !slices.Contains([]string{"111", "1110", "1111"}, cells)) {
		return r.fail(i18n.M("line {0} looks like a row, but the header N M D must come first", r.lines.number))
	}
	if len(f) < 3 {
		missing := strings.Join([]string{"N", "M", "D"}[len(f):], ", ")
		return r.fail(i18n.M("line {0} should be the header N M D, but it lacks {1} (D is the range)", r.lines.number, missing))
	}
	for i, name := range []string{"N", "M", "D"} {
		n, err := strconv.Atoi(f[i])
		if err != nil {
			return r.failAtLine(outOfRange(name, quote(f[i]), 1, []int{MaxSide, MaxSide, MaxRange}[i]))
		}
		r.header[i] = n
	}
	if len(f) > 3 {
		r.queued = append([]fields{f[3:]}, r.queued...)
	}
	r.found = true
	return nil
}

// readRows reads what comes next into b, from the given row on, and returns how
// many rows that was: none for a blank line, and all for a board on one line.
func (r *Reader) readRows(b *Board, row int) (int, error) {
	f, isPlain, err := r.next(func(line []byte) bool { return plainRow(line, b.columns, b.row(row)) })
	if isPlain {
		return 1, nil
	}
	if len(f) == 0 {
		return 0, err
	}
	cells, bad := f.cells(b.columns)
	switch line := r.lines.number; {
	case bad != "" && strings.ContainsAny(bad, "Oo") && isCells(strings.NewReplacer("O", "", "o", "").Replace(bad)):
		return 0, r.fail(i18n.M("line {0} has the letter O where the digit 0 belongs", line))
	case bad != "":
		return 0, r.fail(i18n.M("line {0} has {1}, but a cell is 0 or 1 (this should be row {2} of {3})", line, quote(bad), row+1, b.rows))
	case len(cells) == b.columns, len(cells) == b.rows*b.columns && row == 0:
	case len(cells) == b.rows && row == 0:
		return 0, r.fail(i18n.M("line {0} has {1|cell|cells}, but M is {2}; N and M look swapped (N counts rows, M columns)", line, len(cells), b.columns))
	case len(cells) > 2*b.columns && row == 0:
		return 0, r.fail(i18n.M("line {0} has {1} cells, but a row has {2} and the whole board {3}", line, len(cells), b.columns, b.rows*b.columns))
	default:
		return 0, r.fail(i18n.M("line {0} has {1|cell|cells}, but M is {2}", line, len(cells), b.columns))
	}
	for i := range len(cells) {
		b.Set(row+i/b.columns, i%b.columns, cells[i] == '1')
	}
	r.idle = 0
	return len(cells) / b.columns, nil
}

func (r *Reader) fail(m i18n.Message) error { return &ParseError{max(r.lines.number, 1), m} }

func (r *Reader) failAtLine(cause error) error {
	return r.fail(i18n.M("line {0}: {1}", r.lines.number, cause))
}

// quote makes a piece of the input short and harmless enough to show.
func quote(s string) string {
	if runes := []rune(s); len(runes) > 24 {
		s = string(runes[:24]) + "..."
	}
	return strconv.Quote(s)
}
