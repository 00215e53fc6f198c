package program

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"castledefense/internal/charset"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// Names in the temporary folder.
const (
	executable = "main" + exeSuffix
	runDir     = "run"
)

const maxSource = 1 << 20

var buildLimits = Limits{3 * time.Minute, 4096}

// Options adjust a build.
type Options struct {
	Limits Limits // where zero, the judge's for the language
	PyPy   bool
}

// A CompileError is the compiler's refusal of a source.
type CompileError struct {
	Output string
	Line   int // the first line that it blames, or 0
	Notes  []Note
}

func (e *CompileError) Error() string { return e.Output }

// Build copies a source file to a temporary folder, mends there what would
// keep the judge from running it, and compiles it. The copy keeps every line
// in its place. The caller must close the program.
func Build(ctx context.Context, path string, o Options) (*Program, error) {
	text, err := readSource(path)
	if err != nil {
		return nil, err
	}
	l, err := languageOf(path, text, o.PyPy)
	if err != nil {
		return nil, err
	}
	p := &Program{Name: filepath.Base(path), Language: l.name, Limits: o.Limits.or(l.limits), Native: l.native, source: l}
	if err := p.makeDir(); err != nil {
		return nil, err
	}
	if err := p.build(ctx, text); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func readSource(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxSource+1))
	if err != nil {
		return "", err
	}
	text := charset.File(data)
	switch {
	case strings.ContainsRune(text, 0):
		return "", i18n.M("{0} is not source text; to check a built program, put it after --", path)
	case len(data) > maxSource:
		return "", i18n.M("{0} is larger than 1 MB, too large for a solution", path)
	}
	return text, nil
}

func (p *Program) build(ctx context.Context, text string) error {
	l := p.source
	tool, err := l.tool.find(ctx)
	if err != nil {
		return err
	}
	// A toolchain that was found off the PATH needs its own folder on it.
	p.env = slices.Concat(p.env, l.env, []string{"PATH=" + os.Getenv("PATH") + string(os.PathListSeparator) + filepath.Dir(tool)})
	p.argv = []string{filepath.Join(p.dir, executable)}
	if l.run != nil {
		if p.argv, err = l.run(tool, p.Limits); err != nil {
			return err
		}
	}

	var files fileUse
	p.text, files, p.Notes = l.mend(text)
	p.usesFiles, p.InputLine = files.any, files.inputLine
	err = errors.Join(
		p.writeSource(p.dir),
		os.Mkdir(filepath.Join(p.dir, runDir), 0o700),
		p.writeSource(filepath.Join(p.dir, runDir)),
		writeAllHeader(p.dir))
	if err != nil {
		return err
	}

	var sanitizing sync.WaitGroup
	var sanitized *Program
	if (l == c || l == cpp) && hasSanitizers {
		sanitizing.Go(func() { sanitized = p.sanitized(ctx, tool) })
	}
	o, err := p.buildCommand(append([]string{tool}, l.compile...)).run(ctx)
	sanitizing.Wait()
	p.Sanitized = sanitized
	switch {
	case err != nil || o.Verdict == "":
		return err
	case o.Verdict != judge.RE:
		return i18n.M("{0} was stopped: {1}", filepath.Base(tool), o.Verdict.Name())
	case !l.tool.works(ctx, tool):
		return l.tool.missing()
	}
	output, line := p.blame(o.Stdout + o.Stderr)
	return &CompileError{output, line, p.Notes}
}

// writeSource puts the copy in a folder. Each folder that it runs in has one, so
// that a script finds its input file beside itself.
func (p *Program) writeSource(dir string) error {
	return os.WriteFile(filepath.Join(dir, p.source.file), []byte(p.text), 0o600)
}

func (p *Program) buildCommand(argv []string) command {
	// With its temporary files in our folder, a killed compiler leaves nothing.
	env := slices.Concat(p.env, []string{"TMPDIR=" + p.dir}, p.source.buildEnv)
	return command{argv: argv, env: env, dir: p.dir, limits: buildLimits}
}
