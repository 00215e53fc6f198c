package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/spf13/cobra"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/syntax"
	"castledefense/internal/toolchain"
)

const (
	maxBoards   = 1_000_000 // keeps the boards of a check, and their trials, within memory
	maxMemoryMB = 1 << 20
)

type checkFlags struct {
	check.Options
	language                     string
	recursive, allowNone         bool
	cases, match                 []string
	save, report, fixed          string
	strict, json, watch, verbose bool
	unconfined                   bool
	files                        writer

	// The command line that makes the same check again, and the one for a saved report.
	repeat, savedRepeat string
}

func (a *app) checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:     "check SOURCE... | FOLDER | -- COMMAND...",
		Short:   a.lang.T("Find the smallest board that breaks your solution, and a fix"),
		Long:    a.lang.T("Build a solution in C, C++, Java, Kotlin, Python, JavaScript, Go or Rust, or take any command after --. Find a small board on which it fails, name the mistake, and search for a fix. A source is confined to a temporary folder where the system allows; a command runs with your own rights."),
		Example: "castle check Main.java\ncastle check solution.py --hint 1 --watch\ncastle check main.cpp --report report.html --fixed fixed.cpp\ncastle check -r study-group --report reports/\ncastle check -- ruby solution.rb",
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.validate(cmd, args); err != nil {
				return err
			}
			f.repeat, f.savedRepeat = repeatCommand(cmd, args, func(word string) string { return word }), repeatCommand(cmd, args, lastPart)
			if f.unconfined {
				f.Confinement = toolchain.Unconfined
			}
			return a.check(cmd.Context(), args, cmd.ArgsLenAtDash() == 0, f)
		},
	}
	flags := cmd.Flags()
	flags.Uint64Var(&f.Seed, "seed", 1, a.lang.T("`N`: the seed of the random boards (default: 1)"))
	flags.IntVar(&f.Boards, "boards", -1, a.lang.T("`N`: how many random boards (default: 200 to 3000, by the speed of the language)"))
	flags.StringArrayVar(&f.cases, "cases", nil, a.lang.T("`PATH`: your own boards, tried first: a file, or a folder of .in and .txt files"))
	flags.DurationVar(&f.Limits.Time, "time-limit", 0, a.lang.T("`TIME`: for one run, such as 2s (default: the judge's for the language)"))
	flags.IntVar(&f.Limits.MemoryMB, "memory-limit", 0, a.lang.T("`MB`: for one run (default: the judge's for the language)"))
	flags.StringVar(&f.language, "language", "", a.lang.T("`NAME`: c, cpp, java, kotlin, python, javascript, go or rust (default: by the file)"))
	flags.BoolVar(&f.PyPy, "pypy", false, a.lang.T("run a Python file with PyPy"))
	flags.IntVar((*int)(&f.Hint), "hint", 0, a.lang.T("`1|2|3`: stop at the counterexample, at where the games part, or at the lines to look at"))
	flags.BoolVar(&f.verbose, "verbose", false, a.lang.T("also show both games in full, and the evidence"))
	flags.BoolVar(&f.NoFix, "no-fix", false, a.lang.T("do not search for a fix"))
	flags.StringVar(&f.fixed, "fixed", "", a.lang.T("`FILE`: write the corrected copy there, if a fix is found"))
	flags.StringVar(&f.save, "save", "", a.lang.T("`FILE`: write the counterexample there"))
	flags.StringVar(&f.report, "report", "", a.lang.T("`PATH`: write the report as FILE.html or FILE.md, or for several sources into DIR/"))
	flags.Var(&f.From, "from", a.lang.T("`0|1`: the number of the first row and column (default 1)"))
	flags.BoolVarP(&f.recursive, "recursive", "r", false, a.lang.T("search a folder's subfolders too, for the sources whose paths name this problem"))
	flags.StringArrayVar(&f.match, "match", nil, a.lang.T("`GLOB`: take the sources of a folder whose paths match, such as '*_castle.py'"))
	flags.BoolVar(&f.allowNone, "allow-none", false, a.lang.T("take it for no error if a folder holds no solution"))
	flags.BoolVar(&f.watch, "watch", false, a.lang.T("check again whenever the source is saved"))
	flags.BoolVar(&f.LogicOnly, "logic-only", false, a.lang.T("pass a file whose logic passes, even if the judge would reject it as it is"))
	flags.BoolVar(&f.strict, "strict", false, a.lang.T("fail if there is anything to change before submitting"))
	flags.BoolVar(&f.unconfined, "unconfined", false, a.lang.T("run sources with all your rights, also a folder of them where they cannot be confined"))
	a.addForce(cmd, &f.files)
	flags.BoolVar(&f.json, "json", false, a.lang.T("print the result as JSON"))
	var languages []string
	for _, l := range syntax.Languages {
		languages = append(languages, string(l))
	}
	complete(cmd, "hint", "1", "2", "3")
	complete(cmd, "language", languages...)
	return cmd
}

func (f checkFlags) validate(cmd *cobra.Command, args []string) error {
	switch dash := cmd.ArgsLenAtDash(); {
	case len(args) == 0 || dash > 0:
		return i18n.M("give a source file, or a command after --; put quotes around a name with spaces")
	case dash == 0 && f.PyPy:
		return i18n.M("--pypy is for Python files")
	case dash == 0 && (f.watch || f.fixed != "" || f.language != ""):
		return i18n.M("--watch, --fixed and --language are for a source, not for a command")
	case dash == 0 && (f.recursive || f.match != nil):
		return i18n.M("-r and --match are for a folder, not for a command")
	case slices.ContainsFunc(f.match, func(glob string) bool { return !doublestar.ValidatePattern(filepath.ToSlash(glob)) }):
		return i18n.M("--match takes a glob such as '*_castle.py', with every [ and { closed")
	case f.watch && args[0] == "-":
		return i18n.M("--watch needs a file, not standard input")
	case cmd.Flags().Changed("hint") && (f.Hint < check.UpToBoard || f.Hint > check.UpToLines):
		return notOneOf("--hint", fmt.Sprint(int(f.Hint)), "1", "2", "3")
	case f.Hint != check.Everything && f.fixed != "":
		return i18n.M("--fixed needs the search that --hint leaves out")
	case f.NoFix && f.fixed != "":
		return i18n.M("--fixed needs the search that --no-fix leaves out")
	case cmd.Flags().Changed("boards") && (f.Boards < 0 || f.Boards > maxBoards):
		return i18n.M("--boards must be from 0 to {0}", maxBoards)
	case f.Limits.MemoryMB > maxMemoryMB:
		return i18n.M("--memory-limit is in MB, and at most {0}", maxMemoryMB)
	}
	return cmp.Or(positive(cmd, "time-limit", f.Limits.Time), positive(cmd, "memory-limit", f.Limits.MemoryMB))
}
