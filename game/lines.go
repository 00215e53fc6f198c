package game

import (
	"bufio"
	"bytes"
	"io"
	"slices"

	"castledefense/internal/charset"
	"castledefense/internal/i18n"
)

// maxLine is the longest line in bytes. The widest row fits many times over,
// and so does a board of 700 x 700 on one line.
const maxLine = 1 << 20

// lineReader splits a stream into lines, and decodes UTF-16 and UTF-32.
// It never asks the stream for more than the current line needs, so a person
// typing gets an answer at once.
type lineReader struct {
	source  io.Reader
	scanner *bufio.Scanner
	number  int    // of the line last returned
	unread  []byte // what has arrived after that line
	afterCR bool   // that line ended with CR, and an LF may belong to it
}

// next returns the next line without its end, or io.EOF.
// The line is valid until the next call.
func (l *lineReader) next() ([]byte, error) {
	if l.scanner == nil {
		if err := l.open(); err != nil {
			return nil, err
		}
	}
	if l.scanner.Scan() {
		l.number++
		return l.scanner.Bytes(), nil
	}
	switch err := l.scanner.Err(); err {
	case nil:
		return nil, io.EOF
	case bufio.ErrTooLong:
		l.number++
		return nil, &ParseError{l.number, i18n.M("line {0} is longer than 1 MB, which no row is", l.number)}
	default:
		return nil, err
	}
}

func (l *lineReader) open() error {
	buffered := bufio.NewReader(l.source)
	head, err := buffered.Peek(4) // the shortest header is longer
	if err != nil && err != io.EOF {
		return err
	}
	var text io.Reader = buffered
	if err == io.EOF {
		text = bytes.NewReader(slices.Clone(head)) // a terminal says EOF only once
	}
	if wide := charset.Wide(head); wide != nil {
		text = wide.Reader(text)
	}
	l.scanner = bufio.NewScanner(text)
	l.scanner.Buffer(make([]byte, 16<<10), maxLine)
	l.scanner.Split(l.split)
	return nil
}

// split is a bufio.SplitFunc for lines that end with LF, CRLF or CR.
func (l *lineReader) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	line = data[start:]
	if i := bytes.IndexByte(line, '\n'); i >= 0 {
		line = line[:i]
	}
	if i := bytes.IndexByte(line, '\r'); i >= 0 {
		line = line[:i]
	}
	end := start + len(line)
	if end == len(data) && (!atEOF || len(line) == 0) {
		return 0, nil, nil
	}
	l.afterCR = end < len(data) && data[end] == '\r'
	advance = min(end+1, len(data))
	l.unread = data[advance:]
	return advance, line, nil
}

// arrived reports whether next can return a line without waiting.
func (l *lineReader) arrived() bool {
	unread := l.unread
	if l.afterCR {
		unread = bytes.TrimPrefix(unread, []byte("\n"))
	}
	return bytes.IndexByte(unread, '\n') >= 0 || bytes.IndexByte(unread, '\r') >= 0
}
