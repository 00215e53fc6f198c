package toolchain

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

const executable = "main" + exeSuffix

// Options adjust a build.
type Options struct {
	Limits judge.Limits // where zero, the judge's for the language
	PyPy   bool
	Folder string // where the source lies, for the headers and classes beside it

	Confinement Confinement
	WillRebuild bool // so what drafts and logged copies need is made beside the first build
}

// A Mode says what a build is for.
type Mode int

const (
	Judged    Mode = iota // as the judge would build it
	Draft                 // as quickly as can be, for a few small runs
	Sanitized             // so that it stops at undefined behaviour; see HasSanitizer
	Logged                // as a draft that logs what it does; see RunLogged
)

// A CompileError is the compiler's refusal of a source.
type CompileError struct {
	Output   string // which speaks of the learner's file, not of the copy
	Line     int    // the first that it names, or 0
	Language string
	Notes    []judge.Note
	Confined bool
	OldTool  i18n.Message // set if the judge's compiler is newer, and so may take the source
}

func (e *CompileError) Error() string { return e.Output }

// Build compiles a text in a temporary folder, by the first of its language's
// recipes that works. The caller must close the program.
func Build(ctx context.Context, text source.Text, o Options) (*Program, error) {
	l, err := languageOf(text.Language, o.PyPy)
	if err != nil {
		return nil, err
	}
	w, err := newWorkshop(o.Limits.Or(l.limits))
	if err != nil {
		return nil, err
	}
	var p *Program
	if err = w.equip(ctx, l, o.Confinement); err == nil {
		w.willRebuild.Store(o.WillRebuild)
		p, err = w.build(ctx, text, o.Folder)
	}
	if e, refused := errors.AsType[*CompileError](err); refused {
		e.OldTool = w.oldTool(ctx)
		err = cmp.Or(w.verify(ctx), err)
	}
	if err != nil {
		defer w.close()
		return nil, cmp.Or(w.folder.CheckRoom(), err) // which is then the cause, whatever a tool made of it
	}
	return p, nil
}

// OldTool says that p's toolchain is older than the judge's, if it is, and a crash's words
// are about something that it lacks.
func (p *Program) OldTool(ctx context.Context, crash string) (m i18n.Message) {
	const lacks = `module '[\w.]+' has no attribute|cannot import name|'(int|str)' object has no attribute|unexpected keyword|takes no keyword`
	if p.text.Language == syntax.Python && regexp.MustCompile(lacks).MatchString(crash) {
		m = p.workshop.oldTool(ctx)
	}
	return m
}

// oldTool says that the workshop's tool is older than the judge's, if it is.
func (w *workshop) oldTool(ctx context.Context) (m i18n.Message) {
	judges := w.language.tool.judges
	if judges.version == "" || w.isClang() {
		return m
	}
	o, _ := w.execute(ctx, w.path(), w.tool, judges.askWith)
	own := regexp.MustCompile(`\d+(\.\d+)*`).FindString(o.Stdout + o.Stderr)
	if own != "" && o.Verdict == "" && slices.Compare(numbers(own), numbers(judges.version)) < 0 {
		m = i18n.M("Your {0} is version {1}, older than the judge's {2}. If this code uses something newer, the judge may take it as it is; update {0} to check it.", judges.name, own, judges.version)
	}
	return m
}

func (w *workshop) build(ctx context.Context, text source.Text, origin string) (*Program, error) {
	var refusal *CompileError // the one with the fewest errors, among those that name a line
	for r := range w.recipes(w.copy(text, origin)) {
		p := &Program{workshop: w, text: text, origin: origin, recipe: r}
		err := p.build(ctx)
		e, refused := errors.AsType[*CompileError](err)
		switch {
		case !refused:
			if r.note != nil && refusal != nil && refusal.Line > 0 {
				p.recipeNotes = []judge.Note{r.note(refusal.Line)}
				p.Notes = append(p.Notes, p.recipeNotes...)
			}
			return p, err
		case refusal == nil, e.Line > 0 && (refusal.Line == 0 || strings.Count(e.Output, "error") < strings.Count(refusal.Output, "error")):
			refusal = e
		}
	}
	return nil, refusal
}

// Rebuild builds other code in the way that p was built. The new program shares
// p's workers, and is closed with it.
func (p *Program) Rebuild(ctx context.Context, code string, mode Mode) (*Program, error) {
	q := p.with(code, mode)
	return q, q.build(ctx)
}

// Redirected builds p again so that, whatever files it names, it reads each
// run's input and writes that run's output.
func (p *Program) Redirected(ctx context.Context) (*Program, error) {
	q := p.with(p.text.Code, p.mode)
	q.redirect = true
	return q, q.build(ctx)
}

// with returns a program that is yet to be built.
func (p *Program) with(code string, mode Mode) *Program {
	q := &Program{
		workshop: p.workshop, text: p.text, origin: p.origin,
		recipe: p.recipe, recipeNotes: p.recipeNotes, mode: mode, redirect: p.redirect,
	}
	q.text.Code = code
	return q
}

// setOut writes a copy of p's text into its folder, and says how to run it.
func (p *Program) setOut() error {
	w := p.workshop
	c := w.copy(p.text, p.origin)
	if p.Files = c.fileUse(); p.redirect {
		c.redirectFiles()
	}
	p.hasFolder = c.leadPathsInside()
	if p.mode == Logged {
		var runtime map[string]string
		c.code, runtime = instrument.Copy(c.code, c.language)
		maps.Copy(c.beside, runtime)
	}
	p.Name, p.Language, p.Limits, p.Pace = p.text.Name, w.name, w.limits, w.pace
	p.Confined, p.clashes = w.programs != nil, c.clashes
	p.Notes, p.code, p.beside = append(c.notes, p.recipeNotes...), c.code, c.beside
	c.beside[p.file()] = c.code
	p.cold = w.programIn(p.dir, filepath.Join(p.dir, executable))
	if w.command != nil {
		p.cold.Argv = w.command(p)
	}
	if w.warm != nil {
		p.workers, p.argument = w.warm(p)
	}
	return errors.Join(runner.WriteFiles(p.dir, p.recipe.beside), runner.WriteFiles(p.dir, c.beside))
}

// build compiles a copy of p's text by p's recipe, in a new folder.
func (p *Program) build(ctx context.Context) (err error) {
	w := p.workshop
	if p.dir, err = os.MkdirTemp(w.path(), "build"); err != nil {
		return err
	}
	if err := p.setOut(); err != nil {
		return err
	}
	p.names = newNames(w, p.file(), p.text)
	var o judge.Outcome
	if w.compile != nil {
		o, err = w.compile(ctx, p)
	} else {
		o, err = w.execute(ctx, p.dir, slices.Concat([]string{w.tool}, p.recipe.arguments)...)
	}
	switch {
	case err != nil || o.Verdict == "":
		return err
	case o.Stopped():
		return i18n.M("{0} was stopped: {1}", filepath.Base(w.tool), o.Verdict.Name())
	}
	output, line := p.names.translate(o.Stdout + o.Stderr)
	notes := append(p.Notes, p.Files.Notes(false)...)
	return &CompileError{Output: w.private.Replace(output), Line: line, Language: w.name, Confined: p.Confined, Notes: notes}
}

// Verify returns an error if the toolchain fails on a trivial program too, so
// that p's failure is not the learner's fault.
func (p *Program) Verify(ctx context.Context) error {
	if p.workshop.language == nil {
		return nil
	}
	return cmp.Or(p.workshop.folder.CheckRoom(), p.workshop.verify(ctx))
}

func (w *workshop) verify(ctx context.Context) error {
	p, err := w.build(ctx, source.Text{Name: w.file, Language: w.id, Code: w.trivial}, "")
	var cause string
	if e, refused := errors.AsType[*CompileError](err); refused {
		cause = e.Output
	} else if err != nil {
		return err
	} else if o, err := p.Run(ctx, runner.Request{Limits: buildLimits}); err != nil || o.Verdict == "" {
		return err
	} else {
		cause = o.Stdout + o.Stderr + "\n" + o.Exit
	}
	return i18n.M("{0} fails even on a trivial program, so the fault is not in your source; {1}. It says:\n{2}", w.tool, w.language.tool.advice, strings.TrimSpace(cause))
}
