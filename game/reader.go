package game

import (
	"bufio"
	"bytes"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"castledefense/internal/fault"
)

// A Reader reads boards as people save and paste them: in UTF-8, UTF-16 or
// CP949, with any line ends, and with other text around. These are its rules.
//
//  1. A board is the header "N M D" and then N rows of M cells, each 0 or 1.
//     Spaces, commas, brackets or nothing may part the cells, and a whole board
//     may stand on one line.
//  2. Words and comments are passed over, and so is a number on its own, such
//     as an answer.
//  3. Numbers on a line without words must be a board.
//  4. Three numbers beside words, or named N, M and D, are a header if rows
//     follow. Otherwise they are a remark.
//  5. Cells are never passed over: whatever looks like a row, even a mistyped
//     one, is part of a board or an error. But a line with no digit is a remark,
//     and so are cells after a word that does not label the rows, and "100 ms".
type Reader struct {
	// Archers is how many archers a board must be wide enough for.
	// NewReader sets it to DefaultArchers.
	Archers int

	lines  lineReader
	queued []phrase // what is left of the current line
	idle   int      // lines in a row that brought no header or row
	binary int      // the first line with a zero byte, or 0

	mentions []mention // by rule 4, since the previous board
	named    [3]string // the values last given to N, M and D since then

	previous *Board // the board last returned
	rowLabel string // of its last row
	rowLine  int    // and where that stood
	header   header // the next board's; its line is 0 until it has been found
	err      error
}

// maxIdle is the most lines of other text in a row, so that endless text ends.
const maxIdle = 10_000

// NewReader returns a Reader that reads from r.
func NewReader(r io.Reader) *Reader {
	const readSize = 16 << 10 // the decoder's own reads are so small that they slow a large board
	text := transform.NewReader(bufio.NewReaderSize(r, readSize), unicode.BOMOverride(transform.Nop))
	return &Reader{Archers: DefaultArchers, lines: lineReader{source: text}}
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
		return nil, r.fail(fault.New(ErrSyntax, "line {0} starts a second board, but only one can be used here", r.lines.number))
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
		err = r.fail(fault.New(ErrNoBoard, "the input is empty: a board starts with the line N M D"))
		if r.lines.number > 0 {
			err = r.fail(fault.New(ErrNoBoard, "the input ends at line {0} with no board: a board starts with the line N M D", r.lines.number))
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
	h := r.header
	r.header, r.idle, r.rowLabel = header{}, 0, ""
	r.mentions, r.named = nil, [3]string{}
	b, err := NewBoard(h.rows, h.columns, h.reach)
	if err == nil {
		err = b.CheckArchers(r.Archers)
	}
	if err != nil {
		return nil, r.failAt(h.line, err)
	}
	for row := 0; row < b.rows; {
		n, err := r.readRows(b, row)
		if err == io.EOF {
			err = r.fail(fault.New(ErrSyntax, "a row is missing after line {0}: N is {1}, but the input ends after {2|row|rows}", r.lines.number, b.rows, row))
		}
		if err != nil {
			return nil, err
		}
		if row += n; n > 0 {
			r.idle = 0
		}
	}
	return b, nil
}

// readRows reads what comes next into b, from the given row on, and returns how
// many rows that was: none for other text, and all for a board on one line.
func (r *Reader) readRows(b *Board, row int) (int, error) {
	if len(r.queued) == 0 {
		if n := r.lines.plainRows(b, row); n > 0 {
			return n, nil
		}
		line, err := r.lines.next()
		switch {
		case err != nil:
			return 0, err
		case plainRow(line, b.columns, b.row(row)):
			return 1, nil
		}
		return 0, r.queue(line)
	}

	p := r.pop()
	cells, bad := p.cells(b.columns)
	switch line := r.lines.number; {
	case p.inComment:
		return 0, nil
	case bad == "" && (len(cells) == b.columns || len(cells) == b.rows*b.columns && row == 0):
		for i := range len(cells) {
			b.Set(row+i/b.columns, i%b.columns, cells[i] == '1')
		}
		r.rowLabel, r.rowLine = p.label, r.lines.number
		return len(cells) / b.columns, nil
	case len(p.fields) == 1 && p.setting != alone && p.name == "" && len(p.fields[0]) < fewestCells:
		return 0, nil
	case strings.ContainsAny(bad, "Oo") && isLikeCells(bad):
		return 0, r.fail(fault.New(ErrSyntax, "line {0} has the letter O where the digit 0 belongs", line))
	case bad != "":
		return 0, r.fail(fault.New(ErrSyntax, "line {0} has {1}, but a cell is 0 or 1 (this should be row {2} of {3})", line, quote(bad), row+1, b.rows))
	case len(cells) == b.rows && row == 0:
		return 0, r.fail(fault.New(ErrSyntax, "line {0} has {1|cell|cells}, but M is {2}; N and M look swapped (N counts rows, M columns)", line, len(cells), b.columns))
	case len(cells) > 2*b.columns && row == 0:
		return 0, r.fail(fault.New(ErrSyntax, "line {0} has {1} cells, but a row has {2} and the whole board {3}", line, len(cells), b.columns, b.rows*b.columns))
	default:
		return 0, r.fail(fault.New(ErrSyntax, "line {0} has {1|cell|cells}, but M is {2}", line, len(cells), b.columns))
	}
}

// queue takes the phrases of a line that is not in the judge's own format.
func (r *Reader) queue(line []byte) error {
	if r.binary == 0 && bytes.IndexByte(line, 0) >= 0 {
		r.binary = r.lines.number
	}
	if r.idle++; r.idle > maxIdle {
		return r.fail(fault.New(ErrLimit, "no board in the {0} lines before line {1}", maxIdle, r.lines.number))
	}
	r.queued = splitLine(line)
	return nil
}

func (r *Reader) pop() (p phrase) {
	p, r.queued = r.queued[0], r.queued[1:]
	return p
}

func (r *Reader) fail(cause error) error { return r.blame(max(r.lines.number, 1), cause) }

// failAt is for a cause that does not name its line.
func (r *Reader) failAt(line int, cause error) error {
	return r.blame(line, fault.New(cause, "line {0}: {1}", line, cause))
}

// blame returns the error for a line. Zero bytes are passed over, since wide
// encodings are full of them, but in what is no board they are the likely cause.
func (r *Reader) blame(line int, cause error) error {
	if r.binary > 0 {
		return &ParseError{r.binary, fault.New(ErrSyntax, "line {0} holds binary data, not text", r.binary)}
	}
	return &ParseError{line, cause}
}
