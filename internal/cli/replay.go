package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"castledefense/game"
	"castledefense/internal/check"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/render"
	"castledefense/internal/replay"
	"castledefense/internal/runner"
	"castledefense/internal/web"
	"castledefense/solve"
)

type replayFlags struct {
	at       string
	mistakes []string
	source   string
	output   string
	json     bool
	from     replay.Origin
	files    writer
}

func (a *app) replayCommand() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:     "replay [FILE]",
		Short:   a.lang.T("Show a game turn by turn, as text, a page or a GIF"),
		Example: "castle replay board.txt --at 1,3,5\ncastle replay board.txt --source Main.java --at 1,2,4\ncastle replay board.txt --mistake kill-at-once -o game.html",
		Args:    atMost(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return a.replay(cmd.Context(), fileArgument(args), f) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.at, "at", "", a.lang.T("`1,3,5`: the archers' columns (default: a best placement)"))
	flags.StringSliceVar(&f.mistakes, "mistake", nil, a.lang.T("`ID[,ID]`: play that wrong game beside the right one"))
	flags.StringVar(&f.source, "source", "", a.lang.T("`FILE`: play that program's own game beside the right one"))
	flags.StringVarP(&f.output, "output", "o", "", a.lang.T("`FILE`: write FILE.html or FILE.gif"))
	flags.Var(&f.from, "from", a.lang.T("`0|1`: the number of the first row and column (default 1)"))
	flags.BoolVar(&f.json, "json", false, a.lang.T("print the result as JSON"))
	a.addForce(cmd, &f.files)
	cmd.RegisterFlagCompletionFunc("mistake", a.completeMistake)
	return cmd
}

func (a *app) replay(ctx context.Context, file string, f replayFlags) error {
	write := map[string]func(context.Context, io.Writer, *replay.Replay) error{
		".gif":  render.GIF,
		".html": func(_ context.Context, w io.Writer, r *replay.Replay) error { return web.Replay(w, a.lang, r) },
	}[strings.ToLower(filepath.Ext(f.output))]
	if f.output != "" && write == nil {
		return i18n.M("-o takes a name that ends in .html or .gif, not {0}", f.output)
	}
	if f.source != "" && len(f.mistakes) > 0 {
		return i18n.M("--source and --mistake each give the second game, so take only one")
	}
	theory, unknown := mistake.Combine(f.mistakes...)
	f.files.inputs = []string{file, f.source}
	if err := cmp.Or(unknown, f.files.check(output{"-o", f.output})); err != nil {
		return err
	}

	at, err := f.from.Parse(f.at)
	if err != nil {
		return i18n.M("--{0} takes {1}, not {2}", "at", i18n.M("columns such as 1,3,5"), strconv.Quote(f.at))
	}
	var b *game.Board
	err = a.eachBoard(ctx, file, cmp.Or(min(len(at), game.MaxArchers), game.DefaultArchers), func(next *game.Board) error {
		if b != nil {
			return i18n.M("the input holds several boards, but replay shows one")
		}
		b = next
		return nil
	})
	if err != nil {
		return err
	}
	if err := f.from.Check(b, at); err != nil {
		return err
	}
	if f.json && f.output == "" && len(f.mistakes) == 0 && f.source == "" {
		return printTrace(ctx, b, at)
	}
	var r *replay.Replay
	var own *follow.Difference
	if f.source == "" {
		r, err = theory.Show(ctx, b, at, f.from)
	} else if own, err = a.ownGame(ctx, f, b, at); err == nil {
		r = own.Replay
	}
	if err == nil && write != nil {
		err = f.files.write(f.output, func(w io.Writer) error { return write(ctx, w, r) })
	}
	switch {
	case err != nil:
		return err
	case f.json && own != nil:
		j := newTraceJSON(r.Right.Trace())
		j.OwnGame = render.OwnGameJSON(own, a.lang)
		return printJSON(j)
	case f.json:
		return printJSON(newReplayJSON(r))
	case write != nil:
		a.warn(i18n.M("wrote {0}", f.output))
		return nil
	}
	return a.print(func(t *render.Text) { t.Replay(r) })
}

func (a *app) ownGame(ctx context.Context, f replayFlags, b *game.Board, at []int) (*follow.Difference, error) {
	text, folder, err := readSource(ctx, f.source, "")
	if err != nil {
		return nil, err
	}
	o := check.Options{From: f.from}
	if o.Folder = folder; runner.CanConfine() != nil {
		a.warn(i18n.M("the source could not be confined here, and so ran with all your rights"))
	}
	return check.OwnGame(ctx, text, b, at, o)
}

// printTrace keeps no board for each turn, and so takes any size.
func printTrace(ctx context.Context, b *game.Board, at []int) error {
	if len(at) == 0 {
		best, err := solve.Best(ctx, b)
		if err != nil {
			return err
		}
		at = best.Archers
	}
	trace, err := game.Play(ctx, b, at)
	if err != nil {
		return err
	}
	return printJSON(newTraceJSON(trace))
}

type traceJSON struct {
	Kills   int        `json:"kills"`
	Archers []int      `json:"archers"`
	Turns   []turnJSON `json:"turns"`

	Mistake *mistakeJSON `json:"mistake,omitempty"`
	OwnGame any          `json:"own_game,omitempty"`
}

type turnJSON struct {
	Shots   []shotJSON `json:"shots"`
	Kills   int        `json:"kills"`
	Escaped int        `json:"escaped"`
}

type shotJSON struct {
	Archer   int `json:"archer"`
	Row      int `json:"row"`
	Column   int `json:"column"`
	Distance int `json:"distance"`
}

type mistakeJSON struct {
	IDs     []string `json:"ids"`
	Answer  int      `json:"answer"`
	Parting int      `json:"parts_in_turn,omitempty"`
	traceJSON
}

func newTraceJSON(trace game.Trace) traceJSON {
	j := traceJSON{Kills: trace.Kills, Archers: replay.FromOne(trace.Archers), Turns: []turnJSON{}}
	for _, turn := range trace.Turns {
		shots := []shotJSON{}
		for _, s := range turn.Shots {
			shots = append(shots, shotJSON{s.Archer + 1, s.Target.Row + 1, s.Target.Column + 1, s.Distance})
		}
		j.Turns = append(j.Turns, turnJSON{shots, len(turn.Killed), turn.Escaped})
	}
	return j
}

func newReplayJSON(r *replay.Replay) traceJSON {
	j := newTraceJSON(r.Right.Trace())
	if r.Wrong != nil {
		j.Mistake = &mistakeJSON{r.Mistakes, r.Answer, r.Parting + 1, newTraceJSON(r.Wrong.Trace())}
	}
	return j
}
