package runner

import (
	"bytes"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"castledefense/internal/charset"
)

const (
	// maxOutput is the most that a run may write to stdout. It leaves room for a
	// program that prints every turn of every placement.
	maxOutput = 16 << 20
	// kept is how much of the start of a stream is kept, and of its end. That is
	// all that a chatty program says about a counterexample.
	kept = 64 << 10
	// drainTime is how long to wait for output once the process tree is dead.
	drainTime = time.Second
)

// An excerpt keeps the start and the end of what is written to it.
type excerpt struct {
	total      int
	head, tail []byte
}

func (e *excerpt) Write(p []byte) (int, error) {
	e.total += len(p)
	n := min(len(p), kept-len(e.head))
	e.head, e.tail = append(e.head, p[:n]...), append(e.tail, p[n:]...)
	e.tail = e.tail[max(len(e.tail)-kept, 0):]
	return len(p), nil
}

func (e *excerpt) String() string {
	if e.total > len(e.head)+len(e.tail) { // cut between lines, not within a character
		e.head = append(e.head[:bytes.LastIndexByte(e.head, '\n')+1], "...\n"...)
		if _, rest, _ := bytes.Cut(e.tail, []byte("\n")); len(rest) > 0 {
			e.tail = rest
		}
	}
	decoded, _ := charset.Decode(append(e.head, e.tail...))
	return strings.ReplaceAll(decoded, "\r\n", "\n")
}

// copyFile copies the start of a file, or nothing if there is no such file.
func copyFile(to io.Writer, name string, limit int64) {
	if f, err := os.Open(name); err == nil {
		io.CopyN(to, f, limit)
		f.Close()
	}
}

// A capture reads an output stream of a process.
type capture struct {
	excerpt
	r, w     *os.File
	overflow chan struct{} // closed when the stream has passed its limit
	reading  sync.WaitGroup
}

// newCapture takes a limit in bytes, or 0 for none.
func newCapture(limit int) (c *capture, err error) {
	c = &capture{overflow: make(chan struct{})}
	if c.r, c.w, err = os.Pipe(); err != nil {
		return nil, err
	}
	c.reading.Go(func() {
		buffer := make([]byte, 4<<10)
		for limit == 0 || c.total <= limit {
			n, err := c.r.Read(buffer)
			if c.Write(buffer[:n]); err != nil {
				return
			}
		}
		close(c.overflow)
	})
	return c, nil
}

// finish reads what is left, and returns the text.
func (c *capture) finish() string {
	c.w.Close()
	giveUp := time.AfterFunc(drainTime, func() { c.r.Close() }) // on a child that left the tree
	c.reading.Wait()
	giveUp.Stop()
	c.r.Close()
	return c.String()
}
