package program

import (
	"bytes"
	"io"
	"os"
	"sync"
	"time"

	"castledefense/internal/charset"
)

const (
	// kept is how much of the start of a stream is kept, and of its end.
	kept = 8 << 10
	// drainTime is how long to wait for output once the process tree is dead.
	drainTime = time.Second
)

// A capture reads an output stream, and keeps its start and its end.
type capture struct {
	r, w     *os.File
	limit    int // 0 for none
	overflow chan struct{}
	reading  sync.WaitGroup

	total      int
	head, tail []byte
}

func newCapture(limit int) (c *capture, err error) {
	c = &capture{limit: limit, overflow: make(chan struct{})}
	if c.r, c.w, err = os.Pipe(); err == nil {
		c.reading.Go(func() { io.Copy(c, c.r) })
	}
	return c, err
}

func (c *capture) Write(p []byte) (int, error) {
	c.total += len(p)
	n := min(len(p), kept-len(c.head))
	c.head, c.tail = append(c.head, p[:n]...), append(c.tail, p[n:]...)
	if extra := len(c.tail) - kept; extra > 0 {
		c.tail = c.tail[:copy(c.tail, c.tail[extra:])]
	}
	if c.limit > 0 && c.total > c.limit {
		close(c.overflow)
		return 0, io.ErrShortWrite
	}
	return len(p), nil
}

// finish reads what is left, and returns the text.
func (c *capture) finish() string {
	c.w.Close()
	giveUp := time.AfterFunc(drainTime, func() { c.r.Close() }) // on a child that left the tree
	c.reading.Wait()
	giveUp.Stop()
	c.r.Close()
	return c.text()
}

// captureFile returns the start and the end of a file, or "" if there is none.
func captureFile(name string) string {
	var c capture
	if f, err := os.Open(name); err == nil {
		io.CopyN(&c, f, maxOutput)
		f.Close()
	}
	return c.text()
}

func (c *capture) text() string {
	if c.total > len(c.head)+len(c.tail) { // cut between lines, not within a character
		c.head = append(c.head[:bytes.LastIndexByte(c.head, '\n')+1], "...\n"...)
		if _, rest, _ := bytes.Cut(c.tail, []byte("\n")); len(rest) > 0 {
			c.tail = rest
		}
	}
	return charset.Lines(append(c.head, c.tail...))
}
