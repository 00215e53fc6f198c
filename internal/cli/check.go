package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/render"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

func (a *app) check(ctx context.Context, args []string, isCommand bool, f checkFlags) error {
	files, err := caseFiles(f.cases)
	if err != nil {
		return err
	}
	if f.Cases, err = a.readCases(ctx, files); err != nil {
		return err
	}
	f.OtherFixes = f.json || f.verbose || f.report != ""
	f.files.inputs = slices.Concat(args, files)
	if isCommand {
		if err := f.checkOutputs(); err != nil {
			return err
		}
		r, err := a.present(f, "", nil, func(o check.Options) (*check.Report, error) { return check.Command(ctx, args, o) })
		return cmp.Or(err, f.exit(r))
	}

	sources, err := a.findSources(args, f)
	switch {
	case err != nil:
		return err
	case len(args) > 1 || len(sources) == 0 || sources[0] != args[0] || isFolder(f.report):
		return a.checkAll(ctx, args, sources, f)
	case f.watch:
		return a.watch(ctx, args[0], f)
	}
	r, err := a.checkSource(ctx, args[0], f, nil)
	return cmp.Or(err, f.exit(r))
}

func (f checkFlags) checkOutputs() error {
	return f.files.check(output{"--save", f.save}, output{"--report", f.report}, output{"--fixed", f.fixed})
}

// exit returns exitFault if a report finds its program at fault.
func (f checkFlags) exit(r *check.Report) error {
	if r != nil && (r.Verdict != judge.AC || f.strict && len(r.Notes) > 0) {
		return exitFault
	}
	return nil
}

// readSource reads a file, or stdin for "-". It also returns the file's folder.
func readSource(ctx context.Context, path, language string) (text source.Text, folder string, err error) {
	in, err := open(ctx, path)
	if err != nil {
		return text, "", err
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, source.MaxSize+1))
	if err != nil {
		return text, "", err
	}
	if path != "-" {
		folder = filepath.Dir(path)
	}
	text, err = source.Read(path, data, syntax.Language(language))
	return text, folder, err
}

// checkSource checks one source. If it has been checked before, the report says
// what has changed.
func (a *app) checkSource(ctx context.Context, path string, f checkFlags, before *check.Report) (*check.Report, error) {
	text, folder, err := readSource(ctx, path, f.language)
	if err != nil {
		return nil, err
	}
	if path == "-" {
		f.files.piped = text.Code
	}
	if err := f.checkOutputs(); err != nil {
		return nil, err
	}
	f.Folder = folder
	r, err := a.present(f, path, before, func(o check.Options) (*check.Report, error) { return check.Source(ctx, text, o) })
	if r != nil && !r.Confined && !f.unconfined && before == nil {
		a.warn(i18n.M("the source could not be confined here, and so ran with all your rights"))
	}
	if r == nil || f.fixed == "" {
		return r, err
	}
	if r.Repair == nil || r.Repair.Code == "" {
		a.warn(i18n.M("there is no corrected copy, so {0} was not written", f.fixed))
		return r, err
	}
	if text.Tidied > 0 && !f.LogicOnly { // the copy is rid of all that came with the paste
		text = source.Text{}
	}
	corrected, fileErr := text.File(r.Repair.Code)
	if fileErr == nil {
		fileErr = f.files.writeText(f.fixed, string(corrected))
	}
	return r, cmp.Or(err, fileErr)
}

// present makes a check, prints each part of its report as soon as it stands, and
// writes the files that are asked for. An interrupted check may have a report too.
func (a *app) present(f checkFlags, path string, before *check.Report, run func(check.Options) (*check.Report, error)) (*check.Report, error) {
	bar, printed := a.progress(0), -1 // how many sections, or -1 before the head
	view := render.View{Command: f.repeat, Before: before, HasFlags: true, IsSaved: f.save != ""}
	show := func(d render.Document) error {
		bar.clear()
		return a.print(func(t *render.Text) {
			t.Verbose, t.Source = f.verbose, path
			if printed < 0 {
				t.Head(d.Head)
			}
			for printed = max(printed, 0); printed < len(d.Sections); printed++ {
				t.Section(d.Sections[printed])
			}
		})
	}
	f.Progress = func(p check.Progress) {
		switch { // should printing fail, so will the rest
		case p.Report == nil || f.json:
		case p.Diagnosed:
			show(view.Findings(p.Report))
		default:
			show(view.Opening(p.Report))
		}
		bar.show(i18n.M("{0}... {1|run|runs}", p.Stage, p.Runs))
	}
	r, checkErr := run(f.Options)
	if bar.clear(); r == nil {
		return nil, checkErr
	}

	var err error
	if f.json {
		err = printJSON(render.JSON(r, path, a.lang))
	} else {
		err = show(view.Describe(r))
	}
	if f.save != "" && r.Counterexample != nil {
		err = cmp.Or(f.files.writeText(f.save, r.Counterexample.Board.String()), err)
	}
	if f.report != "" {
		view.Command = f.savedRepeat
		err = cmp.Or(a.writeReport(f.files, f.report, view.Describe(r)), err)
	}
	return r, cmp.Or(checkErr, err)
}
