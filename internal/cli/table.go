package cli

import (
	"cmp"
	"context"
	"iter"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/render"
	"castledefense/internal/runner"
)

// checkAll checks several sources at once, and prints a row for each, in order.
// One that cannot be checked does not stop the rest.
func (a *app) checkAll(ctx context.Context, paths []string, f checkFlags) error {
	if f.watch || f.save != "" || f.report != "" || f.fixed != "" {
		return i18n.M("--watch, --save, --report and --fixed are for one source, not for several")
	}
	type result struct {
		report *check.Report
		err    error
	}
	// Each check has workers of its own, so a second one, which keeps the cores
	// busy while the first compiles or thinks, is all that pays.
	next, stop := iter.Pull2(runner.Each(ctx, min(2, runner.AtOnce()), paths, func(ctx context.Context, path string) (r result, _ error) {
		r.report, r.err = checkOne(ctx, path, f)
		return r, nil
	}))
	defer stop()

	var fault, broken error
	table, bar := render.NewTable(paths), a.progress(0)
	for i, path := range paths {
		bar.show(i18n.M("Checking {0} of {1}", i+1, len(paths)))
		r, _, _ := next()
		if bar.clear(); ctx.Err() != nil {
			return ctx.Err()
		}
		var err error
		switch {
		case r.err != nil && f.json:
			broken, err = exitUsage, printJSON(map[string]string{"source": path, "error": a.lang.Say(explain(r.err))})
		case r.err != nil:
			broken, err = exitUsage, a.print(func(t *render.Text) { table.Broken(t, i, explain(r.err)) })
		case f.json:
			err = printJSON(render.JSON(r.report, path, a.lang))
		default:
			err = a.print(func(t *render.Text) { table.Row(t, i, r.report) })
		}
		if err != nil {
			return err
		}
		fault = cmp.Or(fault, f.exit(r.report))
	}
	return cmp.Or(fault, broken)
}

func checkOne(ctx context.Context, path string, f checkFlags) (*check.Report, error) {
	text, folder, err := readSource(ctx, path, f.language)
	if err != nil {
		return nil, err
	}
	f.Folder = folder
	return check.Source(ctx, text, f.Options)
}
