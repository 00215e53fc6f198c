package cli

import (
	"cmp"
	"context"
	"iter"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/render"
	"castledefense/internal/runner"
	"castledefense/internal/toolchain"
)

// checkAll checks several sources at once, and prints a row for each, in order. Some
// arguments have named them. One that cannot be checked does not stop the rest.
func (a *app) checkAll(ctx context.Context, arguments, paths []string, f checkFlags) error {
	if f.watch || f.save != "" || f.fixed != "" {
		return i18n.M("--watch, --save and --fixed are for one source, not for several")
	}
	if !f.unconfined && (len(paths) > 1 || len(paths) == 1 && paths[0] != arguments[0]) {
		if err := runner.CanConfine(); err != nil {
			return toolchain.Unconfinable(err)
		}
		f.Confinement = toolchain.OnlyConfined
	}
	below := pathsBelow(arguments, paths)
	f.files.inputs = append(f.files.inputs, paths...)
	if err := f.files.checkGroupReport(f.report, below); err != nil {
		return err
	}
	// Each check has workers of its own, so a second one, which keeps the cores
	// busy while the first compiles or thinks, is all that pays.
	next, stop := iter.Pull2(runner.Each(ctx, min(2, runner.AtOnce()), paths, func(ctx context.Context, path string) (m render.Member, _ error) {
		m.Report, m.Err = checkOne(ctx, path, f)
		return m, nil
	}))
	defer stop()

	names, savedNames := paths, below
	if f.recursive {
		names = shortNames(below)
		savedNames = names
	}
	var members []render.Member
	var fault, broken error
	table, bar := render.NewTable(names), a.progress(0)
	for i, path := range paths {
		bar.show(i18n.M("Checking {0} of {1}", i+1, len(paths)))
		m, _, _ := next()
		if bar.clear(); ctx.Err() != nil {
			return ctx.Err()
		}
		if m.Name = names[i]; m.Err != nil {
			m.Report, m.Err, broken = nil, explain(m.Err), exitUsage
		}
		var err error
		switch {
		case !f.json:
			err = a.print(func(t *render.Text) { table.Row(t, i, m) })
		case m.Err != nil:
			err = printJSON(map[string]string{"source": path, "error": a.lang.Say(m.Err)})
		default:
			err = printJSON(render.JSON(m.Report, path, a.lang))
		}
		if err != nil {
			return err
		}
		if m.Name = savedNames[i]; m.Err != nil {
			m.Err = i18n.Replace(m.Err, toolchain.PrivatePaths(path, below[i]))
		}
		members, fault = append(members, m), cmp.Or(fault, f.exit(m.Report))
	}
	var without []string
	if f.recursive && len(arguments) == 1 && len(paths) > 0 {
		without = foldersWithout(arguments[0], paths, f.report)
	}
	if without != nil && f.json {
		a.warn(render.NoSolutionIn(without))
	} else if without != nil {
		broken = cmp.Or(a.print(func(t *render.Text) { t.Paragraph(render.NoSolutionIn(without)) }), broken)
	}
	if f.report != "" {
		return cmp.Or(a.writeGroupReport(f.files, f.report, members, below, without), fault, broken)
	}
	return cmp.Or(fault, broken)
}

func checkOne(ctx context.Context, path string, f checkFlags) (*check.Report, error) {
	text, folder, err := readSource(ctx, path, f.language)
	if err != nil {
		return nil, err
	}
	if f.MayBeOther = true; !f.recursive { // which builds no other file of a repository
		f.Folder = folder
	}
	return check.Source(ctx, text, f.Options)
}
