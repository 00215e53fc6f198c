package game

import (
	"bytes"
	"io"
	"slices"

	"castledefense/internal/fault"
)

// maxLine is the longest line in bytes. The widest row fits many times over,
// and so does a board of 700 x 700 on one line.
const maxLine = 1 << 20

// lineReader splits a stream into lines that end with LF, CRLF or CR. It never
// asks the stream for more than the current line needs, so a person typing gets
// an answer at once.
type lineReader struct {
	source  io.Reader
	err     error // the source's last word
	buffer  []byte
	unread  []byte // the part of the buffer after the line last returned
	number  int    // of that line
	afterCR bool   // it ended with CR, and an LF may belong to it
}

// next returns the next line without its end, or io.EOF.
// The line is valid until the next call.
func (l *lineReader) next() ([]byte, error) {
	end := l.lineEnd()
	for ; end < 0 && l.err == nil && len(l.unread) < maxLine; end = l.lineEnd() {
		l.fill()
	}
	switch {
	case end >= 0:
		return l.take(end), nil
	case len(l.unread) >= maxLine:
		return nil, &ParseError{l.number + 1, fault.New(ErrLimit, "line {0} is longer than 1 MB, which no row is", l.number+1)}
	case l.err == io.EOF && len(l.unread) > 0:
		l.unread = append(l.unread, '\n')
		return l.take(len(l.unread) - 1), nil
	}
	return nil, l.err
}

// arrived reports whether next can return a line without waiting.
func (l *lineReader) arrived() bool { return l.lineEnd() >= 0 }

// lineEnd returns the index in l.unread at which the next line ends, or -1.
func (l *lineReader) lineEnd() int {
	if l.afterCR && len(l.unread) > 0 {
		l.unread, l.afterCR = bytes.TrimPrefix(l.unread, []byte("\n")), false
	}
	line, _, found := bytes.Cut(l.unread, []byte("\n"))
	if end := bytes.IndexByte(line, '\r'); end >= 0 || !found {
		return end
	}
	return len(line)
}

// take returns the line that ends at an index of l.unread, and moves past it.
func (l *lineReader) take(end int) []byte {
	line := l.unread[:end]
	l.afterCR, l.unread = l.unread[end] == '\r', l.unread[end+1:]
	l.number++
	return line
}

// fill reads more of the source into l.unread.
func (l *lineReader) fill() {
	const chunk = 4096 // the most that the decoder gives at a time
	l.buffer = slices.Grow(append(l.buffer[:0], l.unread...), chunk)
	var n int
	n, l.err = l.source.Read(l.buffer[len(l.buffer):cap(l.buffer)])
	l.unread = l.buffer[:len(l.buffer)+n]
}
