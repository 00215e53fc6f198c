package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/program"
	"castledefense/internal/render"
	"castledefense/internal/web"
)

const (
	maxBoards   = 1_000_000 // keeps the boards of a check, and their trials, within memory
	maxMemoryMB = 1 << 20
)

type checkFlags struct {
	check.Options
	build        program.Options
	cases        []string
	save, report string
	strict, json bool
}

func (a *app) checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:     "check SOURCE | -- COMMAND...",
		Short:   a.lang.T("Test your solution, and find the smallest board that breaks it"),
		Long:    a.lang.T("Build a solution in C, C++, Java, Kotlin, Python, JavaScript, Go or Rust, or take any command after --. Find a small board on which it fails, and name the mistake. The program runs with your own rights: this is no sandbox."),
		Example: "castle check Main.java\ncastle check solution.py --report report.html\ncastle check -- ruby solution.rb",
		RunE: func(cmd *cobra.Command, args []string) error {
			switch dash, limits := cmd.ArgsLenAtDash(), f.build.Limits; {
			case len(args) == 0 || dash > 0 || dash < 0 && len(args) > 1:
				return i18n.M("give one source file, or a command after --; put quotes around a name with spaces")
			case dash == 0 && f.build.PyPy:
				return i18n.M("--pypy is for Python files")
			case cmd.Flags().Changed("boards") && (f.Boards < 0 || f.Boards > maxBoards):
				return i18n.M("--boards must be from 0 to {0}", maxBoards)
			case limits.MemoryMB > maxMemoryMB:
				return i18n.M("--memory-limit is in MB, and at most {0}", maxMemoryMB)
			case f.save != "" && filepath.Clean(f.save) == filepath.Clean(f.report):
				return i18n.M("--save and --report name the same file")
			default:
				if err := cmp.Or(positive(cmd, "time-limit", limits.Time), positive(cmd, "memory-limit", limits.MemoryMB)); err != nil {
					return err
				}
				return a.check(cmd.Context(), args, dash == 0, repeatCommand(cmd, args), f)
			}
		},
	}
	flags := cmd.Flags()
	flags.Uint64Var(&f.Seed, "seed", 1, a.lang.T("`N`: the seed of the random boards (default: 1)"))
	flags.IntVar(&f.Boards, "boards", -1, a.lang.T("`N`: how many random boards (default: 3000 for a fast program, else 200)"))
	flags.StringArrayVar(&f.cases, "cases", nil, a.lang.T("`PATH`: your own boards, tried first: a file, or a folder of .in and .txt files"))
	flags.DurationVar(&f.build.Limits.Time, "time-limit", 0, a.lang.T("`TIME`: for one run, such as 2s (default: the judge's for the language)"))
	flags.IntVar(&f.build.Limits.MemoryMB, "memory-limit", 0, a.lang.T("`MB`: for one run (default: the judge's for the language)"))
	flags.BoolVar(&f.build.PyPy, "pypy", false, a.lang.T("run a Python file with PyPy"))
	flags.StringVar(&f.save, "save", "", a.lang.T("`FILE`: write the counterexample there"))
	flags.StringVar(&f.report, "report", "", a.lang.T("`FILE.html`: write the report as a page, with both games"))
	flags.BoolVar(&f.strict, "strict", false, a.lang.T("fail if there is anything to change before submitting"))
	flags.BoolVar(&f.json, "json", false, a.lang.T("print the result as JSON"))
	return cmd
}

func (a *app) check(ctx context.Context, args []string, isCommand bool, repeat string, f checkFlags) error {
	files, err := caseFiles(f.cases)
	inputs := slices.Concat(args, files)
	if err := cmp.Or(err, checkOutput(f.save, inputs...), checkOutput(f.report, inputs...)); err != nil {
		return err
	}
	if f.Cases, err = a.readCases(ctx, files); err != nil {
		return err
	}

	bar := a.progress(0)
	f.Progress = func(stage i18n.Message, runs int) { bar.show(i18n.M("{0}... {1|run|runs}", stage, runs)) }
	var r *check.Report
	if isCommand {
		r, err = check.Command(ctx, args, f.build.Limits, f.Options)
	} else {
		r, err = check.Source(ctx, args[0], f.build, f.Options)
	}
	bar.clear()
	if err != nil {
		return err
	}

	if f.json {
		err = printJSON(newReportJSON(r, a.lang))
	} else {
		err = a.print(func(t *render.Text) { t.Report(r, repeat) })
	}
	if f.save != "" && r.Counterexample != nil {
		err = cmp.Or(writeText(f.save, r.Counterexample.Board.String()), err)
	}
	if f.report != "" {
		err = cmp.Or(writeFile(f.report, func(w io.Writer) error { return web.Report(w, a.lang, r, repeat) }), err)
	}
	if err == nil && (r.Verdict != judge.AC || f.strict && len(r.Notes) > 0) {
		return exitFault
	}
	return err
}

// caseFiles replaces each folder among some paths with the board files in it.
func caseFiles(paths []string) (files []string, err error) {
	for _, path := range paths {
		entries, err := os.ReadDir(path)
		if err != nil { // if it is no file either, reading it will say so
			files = append(files, path)
			continue
		}
		before := len(files)
		for _, e := range entries {
			if ext := strings.ToLower(filepath.Ext(e.Name())); ext == ".in" || ext == ".txt" {
				files = append(files, filepath.Join(path, e.Name()))
			}
		}
		if len(files) == before {
			return nil, i18n.M("{0} holds no .in or .txt file", path)
		}
	}
	return files, nil
}

// readCases leaves out boards that the judge could not give, on which a right program may fail.
func (a *app) readCases(ctx context.Context, files []string) (boards []*game.Board, err error) {
	for _, file := range files {
		err := a.eachBoard(ctx, file, game.DefaultArchers, func(b *game.Board) error {
			if cases.Legal(b) {
				boards = append(boards, b)
			} else {
				a.warn(i18n.M("{0}: left out a board with N M D = {1} {2} {3}, which is beyond the judge's limits", file, b.Rows(), b.Columns(), b.Range()))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return boards, nil
}
