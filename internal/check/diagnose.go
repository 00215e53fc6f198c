package check

import (
	"cmp"
	"context"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
	"castledefense/solve"
)

const diagnoseBackstop = 20 * time.Second

// diagnose has the mistake named. It also returns the counterexample to show,
// which may be plainer than x.
func diagnose(ctx context.Context, t tester, x *Counterexample, o Options) (_ *mistake.Diagnosis, _ *Counterexample, err error) {
	if x.Verdict != judge.WA || x.Otherwise != nil || x.Answer == nil {
		return nil, x, nil
	}
	t.begin(i18n.M("Looking for the mistake"))
	struck := o.clock(diagnoseBackstop)
	d := mistake.Diagnose(ctx, observations(t.ledger.trials), func(boards []*game.Board) []mistake.Observation {
		from := len(t.ledger.trials)
		// After a time-out, boards of that size are not worth the wait.
		for len(boards) > 0 && err == nil && !struck() {
			boards = slices.DeleteFunc(slices.Clone(boards), t.tooSlow)
			_, err = first(t.brief().each(ctx, boards), func(tried *trial) bool {
				boards = boards[1:]
				return tried.Verdict == judge.TLE || struck()
			})
		}
		return observations(t.ledger.trials[from:])
	}, o.Seed)
	if err == nil && d.Theory != nil {
		x, err = simplify(ctx, t, d.Theory, x)
	}
	return &d, x, err
}

// replayOf returns the games to show on a report's counterexample, or nil.
func replayOf(ctx context.Context, r *Report) (*replay.Replay, error) {
	x := r.Counterexample
	if x == nil || x.Stopped() {
		return nil, nil
	}
	if d := r.Diagnosis; d != nil && d.Theory != nil && *x.Answer == d.Theory.Answer(x.Board) {
		return d.Theory.Compare(ctx, x.Board, nil)
	}
	return replay.New(ctx, x.Board, nil, r.From)
}

func (t tester) tooSlow(b *game.Board) bool {
	return slices.ContainsFunc(t.ledger.trials, func(t *trial) bool {
		return t.Verdict == judge.TLE && cases.Cells(t.board) <= cases.Cells(b) && t.board.Range() <= b.Range()
	})
}

// observations returns the answers in some trials, one for each board.
func observations(trials []*trial) (seen []mistake.Observation) {
	known := map[string]bool{}
	for _, t := range trials {
		if text := t.board.String(); t.answered && (t.Verdict == judge.AC || t.Verdict == judge.WA) && !known[text] {
			known[text] = true
			seen = append(seen, mistake.Observation{Board: t.board, Right: t.right.Kills, Got: t.answer, Sampled: t.sampled})
		}
	}
	return seen
}

// simplify looks for a plainer counterexample by playing the theory, which
// costs no runs. It takes that board if the program fails on it as foretold,
// and on none of its smaller neighbours.
func simplify(ctx context.Context, t tester, theory *mistake.Theory, x *Counterexample) (*Counterexample, error) {
	b := plainest(ctx, theory, x.Board)
	if b == x.Board {
		return x, nil
	}
	boards := []*game.Board{b}
	for _, step := range cases.Steps {
		boards = append(boards, step(b)...)
	}
	trials, err := all(t.each(ctx, boards))
	isWrong := func(t *trial) bool { return t.Verdict == judge.WA }
	if err != nil || !isWrong(trials[0]) || trials[0].answer != theory.Answer(b) || slices.ContainsFunc(trials[1:], isWrong) {
		return x, err
	}
	x = newCounterexample(trials[0])
	x.Minimal = true
	return x, nil
}

// plainest returns the board that exposes a theory with the fewest cells and
// enemies, and then in the earliest turn. It is best, unless another is plainer.
func plainest(ctx context.Context, theory *mistake.Theory, best *game.Board) *game.Board {
	var solver solve.Solver
	exposes := func(b *game.Board) bool {
		right, err := solver.Solve(ctx, b)
		return err == nil && theory.Answer(b) != right.Kills
	}
	parting := func(b *game.Board) int {
		if r, err := theory.Compare(ctx, b, nil); err == nil {
			return r.Parting
		}
		return 0
	}
	r := cases.NewRand(0, 3)
	for try, found := 0, 0; try < 2000 && found < 30; try++ {
		b := cases.Shapes[try%len(cases.Shapes)].Board(r, 4)
		if !exposes(b) {
			continue
		}
		found++
		b = cases.Shrink(b, func(boards []*game.Board) *game.Board {
			if i := slices.IndexFunc(boards, exposes); i >= 0 {
				return boards[i]
			}
			return nil
		})
		if cmp.Or(cases.Cells(b)-cases.Cells(best), b.Enemies()-best.Enemies(), parting(b)-parting(best)) < 0 {
			best = b
		}
	}
	return best
}
