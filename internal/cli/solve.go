package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"castledefense/game"
	"castledefense/internal/combin"
	"castledefense/internal/i18n"
	"castledefense/internal/replay"
	"castledefense/solve"
	"castledefense/textbook"
)

const fast = "fast"

var (
	methods      = []string{fast, string(textbook.BFSList), string(textbook.BFSMarks), string(textbook.Rings)}
	enumerations = []string{string(textbook.Combinations), string(textbook.Subsets)}
)

type solveFlags struct {
	method, enumerate string
	archers, threads  int
	timeLimit         time.Duration
	json, all         bool
	from              replay.Origin
}

// plainSolve is castle with no command, standing in for a submission.
var plainSolve = solveFlags{method: fast, archers: game.DefaultArchers}

func (a *app) solveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:     "solve [FILE]",
		Short:   a.lang.T("Print the answer for each board in a file or on stdin"),
		Example: "castle solve board.txt\ncastle solve --all --from 0 board.txt\ncastle solve --json --archers 5 --time-limit 20s large.txt",
		Args:    atMost(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case !slices.Contains(methods, f.method):
				return notOneOf("--method", f.method, methods...)
			case !slices.Contains(enumerations, f.enumerate):
				return notOneOf("--enumerate", f.enumerate, enumerations...)
			case f.method == fast && cmd.Flags().Changed("enumerate"):
				return i18n.M("--enumerate is for the textbook methods; choose one with --method")
			case !f.all && cmd.Flags().Changed("from"):
				return i18n.M("--from is for --all")
			case f.archers < 1 || f.archers > game.MaxArchers:
				return i18n.M("there must be from 1 to {0} archers, not {1}", game.MaxArchers, f.archers)
			}
			if err := cmp.Or(positive(cmd, "threads", f.threads), positive(cmd, "time-limit", f.timeLimit)); err != nil {
				return err
			}
			if f.all {
				return a.solveAll(cmd.Context(), fileArgument(args), f)
			}
			return a.solve(cmd.Context(), fileArgument(args), f)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.method, "method", fast, a.lang.T("`NAME`: fast (the default), or a textbook method: bfs-list, bfs-marks or rings"))
	flags.StringVar(&f.enumerate, "enumerate", enumerations[0], a.lang.T("`NAME`: how a textbook method lists placements: combinations (the default) or subsets"))
	flags.IntVar(&f.archers, "archers", game.DefaultArchers, a.lang.T("`K`: the number of archers, from 1 to 8 (default: 3)"))
	flags.IntVar(&f.threads, "threads", 0, a.lang.T("`N`: the most threads to use (default: one for each core)"))
	flags.DurationVar(&f.timeLimit, "time-limit", 0, a.lang.T("`TIME`: stop a board's search after this long, such as 20s, with the best so far"))
	flags.BoolVar(&f.all, "all", false, a.lang.T("print the kills of every placement of one board"))
	flags.Var(&f.from, "from", a.lang.T("`0|1`: the number of the first row and column (default 1)"))
	flags.BoolVar(&f.json, "json", false, a.lang.T("print the result as JSON"))
	complete(cmd, "method", methods...)
	complete(cmd, "enumerate", enumerations...)
	return cmd
}

func (a *app) solve(ctx context.Context, file string, f solveFlags) error {
	solver := solve.Solver{Archers: f.archers, Threads: f.threads}
	var unproved error
	err := a.eachBoard(ctx, file, f.archers, func(b *game.Board) error {
		bar := a.progress(time.Second / 2)
		solver.Progress = func(best solve.Result, done float64) {
			bar.show(i18n.M("Searching: {0}% done, best {1}, at most {2}", int(100*done), best.Kills, best.UpperBound))
		}
		result, err := f.solve(ctx, &solver, b)
		bar.clear()
		if err != nil {
			return err
		}
		if !result.Optimal() {
			unproved = exitUnproved
			a.warn(i18n.M("stopped early, not proved: the answer is at least {0} and at most {1}", result.Kills, result.UpperBound))
		}
		if f.json {
			err = printJSON(solveJSON{result.Kills, replay.FromOne(result.Archers), b.Enemies(), result.Optimal(), result.UpperBound})
		} else {
			_, err = fmt.Println(result.Kills)
		}
		return cmp.Or(err, ctx.Err())
	})
	return cmp.Or(err, unproved)
}

// solve solves one board. Being stopped is no error: the result shows it.
func (f solveFlags) solve(ctx context.Context, solver *solve.Solver, b *game.Board) (r solve.Result, err error) {
	ctx, cancel := f.limit(ctx)
	defer cancel()
	if f.method == fast {
		r, err = solver.Solve(ctx, b)
	} else {
		options := textbook.Options{Method: textbook.Method(f.method), Enumeration: textbook.Enumeration(f.enumerate), Archers: f.archers}
		r.Kills, r.Archers, err = textbook.Solve(ctx, b, options)
		if r.UpperBound = r.Kills; err != nil {
			r.UpperBound = min(b.Enemies(), f.archers*b.Rows())
		}
	}
	if err == ctx.Err() {
		err = nil
	}
	return r, err
}

// limit returns a context that ends with --time-limit, if that was given.
func (f solveFlags) limit(ctx context.Context) (context.Context, func()) {
	if f.timeLimit == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, f.timeLimit)
}

// solveAll prints the kills of each placement, in the order of a learner's three loops.
func (a *app) solveAll(ctx context.Context, file string, f solveFlags) error {
	var b *game.Board
	err := a.eachBoard(ctx, file, f.archers, func(next *game.Board) error {
		if b != nil {
			return i18n.M("the input holds several boards, but --all is for one")
		}
		b = next
		return nil
	})
	if err != nil {
		return err
	}
	ctx, cancel := f.limit(ctx)
	defer cancel()
	for placement := range combin.Of(b.Columns(), f.archers) {
		trace, err := game.Play(ctx, b, placement)
		switch {
		case ctx.Err() != nil:
			a.warn(i18n.M("stopped early: not every placement is listed"))
			return exitUnproved
		case err != nil:
		case f.json:
			err = printJSON(placementJSON{trace.Kills, replay.FromOne(placement)})
		default:
			_, err = fmt.Printf("%s: %d\n", strings.ReplaceAll(f.from.List(placement), ",", ""), trace.Kills)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type placementJSON struct {
	Kills   int   `json:"kills"`
	Archers []int `json:"archers"`
}

type solveJSON struct {
	Kills      int   `json:"kills"`
	Archers    []int `json:"archers"`
	Enemies    int   `json:"enemies"`
	Optimal    bool  `json:"optimal"`
	UpperBound int   `json:"upper_bound"`
}
