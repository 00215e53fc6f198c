package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/i18n"
)

// An input is a file of boards, or stdin. Waiting on it ends with its context.
type input struct {
	ctx     context.Context
	file    *os.File
	name    string
	regular bool   // so reading it never waits for anyone
	buffer  []byte // for a read that may outlast its caller

	// patience, if set, is how long to wait before taking silence for the end.
	patience time.Duration
}

// pasteGap is longer than any pause within one paste.
const pasteGap = 60 * time.Millisecond

func fileArgument(args []string) string {
	if len(args) == 0 {
		return "-"
	}
	return args[0]
}

// open opens a file, or stdin for "-".
func open(ctx context.Context, name string) (*input, error) {
	in := &input{ctx: ctx, file: os.Stdin, name: name}
	if name != "-" {
		opened := make(chan error, 1)
		go func() { // a named pipe waits for its writer
			var err error
			in.file, err = os.Open(name)
			opened <- err
		}()
		select {
		case err := <-opened:
			if err != nil {
				return nil, err
			}
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	info, err := in.file.Stat()
	in.regular = err == nil && info.Mode().IsRegular()
	return in, nil
}

func (in *input) Close() error {
	if in.file == os.Stdin {
		return nil
	}
	return in.file.Close()
}

// Read must not be called again after an error, which may leave a read pending.
func (in *input) Read(p []byte) (int, error) {
	if err := in.ctx.Err(); err != nil {
		return 0, err
	}
	if in.regular {
		return in.file.Read(p)
	}
	var n int
	var err error
	in.buffer = slices.Grow(in.buffer[:0], len(p))
	done, buffer := make(chan struct{}), in.buffer[:len(p)]
	go func() {
		n, err = in.file.Read(buffer)
		close(done)
	}()
	var silence <-chan time.Time
	if in.patience > 0 {
		silence = time.After(in.patience)
	}
	select {
	case <-done:
		return copy(p, buffer[:n]), err
	case <-silence:
		return 0, io.EOF
	case <-in.ctx.Done():
		return 0, in.ctx.Err()
	}
}

// eachBoard calls do for each board in a file. On a terminal it ends after a
// board, with no Ctrl-D, unless more came in the same paste.
func (a *app) eachBoard(ctx context.Context, name string, archers int, do func(*game.Board) error) error {
	in, err := open(ctx, name)
	if err != nil {
		return err
	}
	defer in.Close()
	typed := isTerminal(in.file)
	if typed {
		fmt.Fprintln(os.Stderr, a.lang.T("Type or paste a board: the line N M D, then the N rows."))
	}
	r := game.NewReader(in)
	r.Archers = archers
	for {
		b, err := r.Read()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return in.blame(err)
		}
		if err := do(b); err != nil {
			return err
		}
		if typed {
			in.patience = pasteGap
		}
	}
}

// blame puts the file's name before a parse error.
func (in *input) blame(err error) error {
	if _, ok := errors.AsType[*game.ParseError](err); ok && in.name != "-" {
		return i18n.M("{0}: {1}", in.name, err)
	}
	return err
}

// explain says the system's errors about files in castle's languages.
func explain(err error) error {
	e, ok := errors.AsType[*fs.PathError](err)
	switch {
	case !ok:
		return err
	case errors.Is(err, fs.ErrNotExist):
		return i18n.M("{0}: no such file or folder", e.Path)
	case errors.Is(err, fs.ErrPermission):
		return i18n.M("{0}: permission denied", e.Path)
	}
	if info, statErr := os.Stat(e.Path); statErr == nil && info.IsDir() {
		return i18n.M("{0} is a folder, not a file", e.Path)
	}
	return i18n.M("{0}: {1}", e.Path, e.Err)
}
