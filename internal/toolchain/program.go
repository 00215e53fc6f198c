package toolchain

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/source"
)

// A Program is ready to run, on any number of goroutines at once.
type Program struct {
	Name     string // the source's file name, or the command's
	Language string // empty for a command
	Limits   judge.Limits
	Pace     Pace
	Notes    []judge.Note
	Files    FileUse
	Confined bool

	workshop    *workshop
	text        source.Text // as it was given
	origin      string      // the learner's folder
	mode        Mode
	recipe      recipe
	recipeNotes []judge.Note // on needing that recipe
	redirect    bool         // the files that it names are its input and its output
	clashes     bool         // so that it crashes before a sanitizer could tell more
	hasFolder   bool         // they lead into pathsFolder

	code     string            // of the copy
	beside   map[string]string // the files of its folder, by their names
	dir      string
	cold     runner.Command
	workers  *runner.Pool // nil if it has none
	argument string       // what they need to know of it
	lost     atomic.Int32 // how many workers in a row it has cost
	names    *names
}

// maxLost is how many workers in a row a program may cost before it stays cold.
const maxLost = 3

// commandLimits are those of the slowest languages, since a command may be in any.
var commandLimits = judge.Limits{Time: 5 * time.Second, MemoryMB: 1024}

// Command returns a program that runs argv, without a shell, in the current
// folder. The caller must close it.
func Command(argv []string, limits judge.Limits) (*Program, error) {
	path, err := exec.LookPath(argv[0])
	if errors.Is(err, exec.ErrDot) { // as Windows users expect of "a.exe"
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, i18n.M("cannot run {0}: no such program, or it is not executable", argv[0])
	}
	w, err := newWorkshop(limits.Or(commandLimits))
	if err != nil {
		return nil, err
	}
	w.env = append(os.Environ(), w.env...)
	cold := w.programIn("", append([]string{path}, argv[1:]...)...)
	return &Program{Name: filepath.Base(argv[0]), Limits: w.limits, Pace: commandPace, workshop: w, cold: cold}, nil
}

// Close ends whatever the program and its rebuilds have left running, and
// removes their files. None of them may be running or being built.
func (p *Program) Close() { p.workshop.close() }

// Run runs the program once, within its own limits where the request sets none.
// The error is for a run that could not take place.
func (p *Program) Run(ctx context.Context, r runner.Request) (judge.Outcome, error) {
	r.Limits = r.Limits.Or(p.Limits)
	o, err := p.run(ctx, r)
	if o.Verdict == judge.RE && outOfMemory(o.Stderr) {
		o.Verdict = judge.MLE
	}
	if p.names != nil {
		o.Stderr, o.Line = p.names.translate(o.Stderr)
	}
	o.Stdout, o.Stderr = p.workshop.private.Replace(o.Stdout), p.workshop.private.Replace(o.Stderr)
	return o, err
}

// RunLogged runs a program that was built as Logged, and also returns its log.
func (p *Program) RunLogged(ctx context.Context, r runner.Request, limits instrument.Limits) (judge.Outcome, *instrument.Log, error) {
	r.Files, r.Keep = map[string]string{instrument.LogFile: limits.Header()}, instrument.LogFile
	o, err := p.Run(ctx, r)
	return o, instrument.Parse(o.Kept), err
}

// files returns those of a run, or nil if it needs no folder of its own.
func (p *Program) files(r runner.Request) map[string]string {
	if r.Files == nil && !p.hasFolder && !p.redirect && p.Files.paths == nil {
		return nil
	}
	files := map[string]string{}
	maps.Copy(files, r.Files)
	if p.hasFolder {
		files[pathsFolder+"/"] = ""
	}
	if p.redirect {
		files[inputFile] = r.Input
	}
	return files
}

func (p *Program) run(ctx context.Context, r runner.Request) (judge.Outcome, error) {
	r.Files = p.files(r)
	if warm := r; r.Warm > 0 && p.workers != nil && p.lost.Load() < maxLost {
		warm.Limits.Time = r.Warm
		if o, err := p.workers.Run(ctx, warm, p.argument); err != runner.ErrLost {
			p.lost.Store(0)
			return o, err
		}
		p.lost.Add(1)
	}
	if r.Files != nil && p.workshop.weaving == nil { // a script may look for its input beside itself
		maps.Copy(r.Files, p.beside)
	}
	return p.cold.Run(ctx, r)
}

// file returns the name of the copy.
func (p *Program) file() string { return cmp.Or(p.recipe.file, p.workshop.file) }

// script is a language's command for an interpreter with some options.
func script(options ...string) func(*Program) []string {
	return func(p *Program) []string { return append(append([]string{p.workshop.tool}, options...), p.file()) }
}
