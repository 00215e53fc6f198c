package check

import (
	"cmp"
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/solve"
)

// diagnosisRuns is the most runs that naming and showing a mistake may add.
const diagnosisRuns = 100

// diagnose has the mistake named, and then shows it on the plainest board.
func (c *checker) diagnose(ctx context.Context) {
	inTime, cancel := c.within(ctx, diagnoseTime)
	defer cancel()
	before := len(c.trials)
	d := mistake.Diagnose(inTime, observations(c.trials), func(boards []*game.Board) []mistake.Observation {
		from := len(c.trials)
		// After a time-out, boards of that size are not worth the wait.
		for len(boards) > 0 && inTime.Err() == nil && c.err == nil {
			boards = slices.DeleteFunc(slices.Clone(boards), c.tooSlow)
			boards = c.each(inTime, boards, func(t *trial) bool { return t.Verdict != judge.TLE })
		}
		return observations(c.trials[from:])
	}, c.Seed)
	c.report.Diagnosis = &d
	defer func() { c.report.DiagnosisRuns = len(c.trials) - before }()
	if d.Theory == nil {
		return
	}
	c.simplify(inTime, d.Theory, diagnosisRuns-(len(c.trials)-before))
	if x := c.report.Counterexample; *x.Answer == d.Theory.Answer(x.Board) {
		c.report.Replay, _ = d.Theory.Compare(ctx, x.Board, nil) // it fails only if ctx has ended
	}
}

func (c *checker) tooSlow(b *game.Board) bool {
	return slices.ContainsFunc(c.trials, func(t *trial) bool {
		return t.Verdict == judge.TLE && cases.Cells(t.board) <= cases.Cells(b) && t.board.Range() <= b.Range()
	})
}

// observations returns the answers in some trials, one for each board.
func observations(trials []*trial) (seen []mistake.Observation) {
	known := map[string]bool{}
	for _, t := range trials {
		if text := t.board.String(); t.answered && !known[text] {
			known[text] = true
			seen = append(seen, mistake.Observation{Board: t.board, Right: t.right.Kills, Got: t.answer, Sampled: t.sampled})
		}
	}
	return seen
}

// simplify looks for a plainer counterexample by playing the theory, which
// costs no runs. It takes that board if, within so many runs, the program fails
// on it as foretold, twice, and on none of its smaller neighbours.
func (c *checker) simplify(ctx context.Context, theory *mistake.Theory, runs int) {
	b := plainest(ctx, theory, c.report.Counterexample.Board)
	boards := []*game.Board{b, b}
	for _, step := range cases.Steps {
		boards = append(boards, step(b)...)
	}
	if b == c.report.Counterexample.Board || len(boards) > runs {
		return
	}
	var failure *trial
	agrees := true
	left := c.each(ctx, boards, func(t *trial) bool {
		if t.board == b {
			failure, agrees = t, t.Verdict == judge.WA && t.answer == theory.Answer(b)
		} else {
			agrees = t.Verdict != judge.WA
		}
		return agrees
	})
	if agrees && len(left) == 0 {
		c.show(failure, true)
	}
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
