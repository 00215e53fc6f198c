// Package program builds a source file with the toolchain that is installed,
// and runs it under limits. It knows nothing of the game.
//
// It is no sandbox: the program can do whatever its user can.
package program

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// Limits apply to one run.
type Limits struct {
	Time     time.Duration // by the clock
	MemoryMB int
}

// or fills in the limits that l leaves at zero.
func (l Limits) or(defaults Limits) Limits {
	return Limits{cmp.Or(l.Time, defaults.Time), cmp.Or(l.MemoryMB, defaults.MemoryMB)}
}

// A Note is something to change before submitting.
type Note struct {
	ID      string
	Message i18n.Message
}

// An Outcome is how one run went.
type Outcome struct {
	Verdict judge.Verdict // TLE, MLE, OLE or RE; empty if the program ended well
	Exit    string        // for RE: the exit status or the signal

	Stdout, Stderr string // shortened in the middle if they are long
	InFile         bool   // Stdout was written to a file instead
	Line           int    // the line of the source that Stderr blames, or 0

	Time   time.Duration
	Memory int64 // the peak in bytes; 0 if the run was too short to measure it
}

// A Program is ready to run, on any number of goroutines at once.
type Program struct {
	Name     string // the source's file name, or the command's
	Language string // empty for a command
	Limits   Limits
	Native   bool // machine code, and so quick to start
	Notes    []Note

	// InputLine is the line on which the source opens a file to read, or 0.
	// Each run finds its input in that file as well as on stdin.
	InputLine int
	// Sanitized is a build that stops at undefined behaviour, if there is one.
	Sanitized *Program

	argv      []string
	env       []string
	dir       string    // the temporary folder
	source    *language // nil for a command
	text      string    // the source, mended
	usesFiles bool
}

// commandLimits are those of the slowest languages, since a command may be in any.
var commandLimits = Limits{5 * time.Second, 1024}

// Command returns a program that runs argv, without a shell, in the current folder.
func Command(argv []string, limits Limits) (*Program, error) {
	path, err := exec.LookPath(argv[0])
	if errors.Is(err, exec.ErrDot) { // as Windows users expect of "a.exe"
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, i18n.M("cannot run {0}: no such program, or it is not executable", argv[0])
	}
	p := &Program{Name: filepath.Base(argv[0]), Limits: limits.or(commandLimits), argv: append([]string{path}, argv[1:]...)}
	return p, p.makeDir()
}

func (p *Program) makeDir() error {
	dir, err := os.MkdirTemp("", "castle-")
	if err == nil {
		p.dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return i18n.M("cannot make a temporary folder: {0}", err)
	}
	p.env = append(os.Environ(), marker(p.dir), "NO_COLOR=1")
	return nil
}

// marker is in the environment of every process that descends from a program.
func marker(dir string) string { return "CASTLE_CHECK=" + dir }

// Close ends whatever the program has left running, and removes its files.
func (p *Program) Close() (err error) {
	killStrays(marker(p.dir))
	for range 20 { // Windows holds on to a program's file for a moment after its end
		if err = os.RemoveAll(p.dir); err == nil {
			break
		}
		time.Sleep(50 * time.Millisecond)
	}
	return err
}

// Run runs the program once. The error is for a run that could not take place.
func (p *Program) Run(ctx context.Context, input string) (Outcome, error) {
	return p.run(ctx, input, true)
}

// RunWithoutFile is like Run, but gives the input on stdin alone, as the judge does.
func (p *Program) RunWithoutFile(ctx context.Context, input string) (Outcome, error) {
	return p.run(ctx, input, false)
}

func (p *Program) run(ctx context.Context, input string, withFile bool) (Outcome, error) {
	c := command{argv: p.argv, env: p.env, input: input, limits: p.Limits}
	if p.source == nil {
		return c.run(ctx)
	}
	c.dir = filepath.Join(p.dir, runDir)
	if p.usesFiles { // so each run needs a folder of its own
		var err error
		if c.dir, err = os.MkdirTemp(p.dir, runDir); err != nil {
			return Outcome{}, err
		}
		defer os.RemoveAll(c.dir)
		if err = p.writeSource(c.dir); err == nil && withFile {
			err = os.WriteFile(filepath.Join(c.dir, inputFile), []byte(input), 0o600)
		}
		if err != nil {
			return Outcome{}, err
		}
	}
	o, err := c.run(ctx)
	if p.usesFiles && o.Stdout == "" {
		o.Stdout = captureFile(filepath.Join(c.dir, outputFile))
		o.InFile = o.Stdout != ""
	}
	if o.Verdict == judge.RE && outOfMemory(o.Stderr) {
		o.Verdict = judge.MLE
	}
	o.Stderr, o.Line = p.blame(o.Stderr)
	return o, err
}
