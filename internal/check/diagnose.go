package check

import (
	"context"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
)

const (
	// diagnoseTime leaves time for 500 runs of a command that starts a JVM for each.
	diagnoseTime = time.Minute
	// listedColumns is the widest board whose placements a report lists: 35 of them.
	listedColumns = 7
)

// diagnose has the mistake named. It also returns the counterexample to show,
// which may be plainer than x.
func diagnose(ctx context.Context, t tester, s Subject, x *Counterexample, o Options) (_ *mistake.Diagnosis, _ *Counterexample, err error) {
	wrong, crashed := x.Verdict == judge.WA && x.Answer != nil, x.Verdict == judge.RE && !x.AnsweredRightly()
	if !wrong && !crashed || x.Otherwise != nil || !o.Hint.Reaches(UpToMove) {
		return nil, x, nil
	}
	t.begin(i18n.M("Looking for the mistake"))
	isLate := o.clock(diagnoseTime)
	ask := func(boards []*game.Board) ([]mistake.Observation, bool) {
		from := len(t.ledger.trials)
		for len(boards) > 0 && err == nil && !isLate() {
			// After a time-out, boards of that size are not worth the wait.
			boards = slices.DeleteFunc(slices.Clone(boards), t.tooSlow())
			_, err = first(t.brief().each(ctx, boards), func(tried *trial) bool {
				boards = boards[1:]
				return tried.Stopped() || isLate()
			})
		}
		return observations(t.ledger.trials[from:]), len(boards) == 0
	}
	d := mistake.Diagnose(ctx, mistake.Program{Seen: observations(t.ledger.trials), Ask: ask, Speed: max(s.Speed, 1), HasSteps: s.hasSteps}, o.Seed)
	if err == nil {
		err = confirmShown(ctx, t, d.Shown())
	}
	if err == nil && wrong && d.Theory != nil && o.Hint == Everything { // one hint after another speaks of one board
		x, err = simplify(ctx, t, d.Theory, x)
	}
	return &d, x, err
}

// tooSlow returns a test for boards no lighter than one on which a limit stopped the program.
func (t tester) tooSlow() func(*game.Board) bool {
	stopped := slices.DeleteFunc(slices.Clone(t.ledger.trials), func(t *trial) bool { return !t.Stopped() })
	return func(b *game.Board) bool {
		return slices.ContainsFunc(stopped, func(t *trial) bool {
			return cases.Cells(t.board) <= cases.Cells(b) && t.board.Range() <= b.Range()
		})
	}
}

// observations returns the answers and crashes in some trials.
func observations(trials []*trial) (seen []mistake.Observation) {
	for _, t := range trials {
		if crashed := t.Verdict == judge.RE; crashed || t.answered && (t.Verdict == judge.AC || t.Verdict == judge.WA) {
			seen = append(seen, mistake.Observation{Board: t.board, Right: t.right.Kills, Got: t.answer, Crashed: crashed, Sampled: t.sampled})
		}
	}
	return seen
}

// confirmShown repeats in fresh processes the runs on some boards.
func confirmShown(ctx context.Context, t tester, boards []*game.Board) error {
	shown := slices.DeleteFunc(slices.Clone(t.ledger.trials), func(t *trial) bool { return !slices.Contains(boards, t.board) })
	_, err := inFreshProcesses(ctx, t, shown...)
	return err
}

// simplify looks for a plainer counterexample by playing the theory, which
// costs no runs. It takes that board if the program fails on it as foretold,
// and on none of its smaller neighbours.
func simplify(ctx context.Context, t tester, theory *mistake.Theory, x *Counterexample) (*Counterexample, error) {
	b := theory.Plainest(ctx, x.Board)
	if b == x.Board {
		return x, nil
	}
	boards := []*game.Board{b}
	for _, step := range cases.Steps {
		boards = append(boards, step(b)...)
	}
	trials, err := all(t.each(ctx, boards))
	isWrong := func(t *trial) bool { return t.Verdict == judge.WA }
	if err != nil || !isWrong(trials[0]) || !theory.Gives(b, trials[0].answer) || slices.ContainsFunc(trials[1:], isWrong) {
		return x, err
	}
	x = newCounterexample(trials[0])
	x.Minimal = true
	return x, nil
}

// replayOf returns the games to show on a report's counterexample, or nil.
func replayOf(ctx context.Context, r *Report) (*replay.Replay, error) {
	x := r.Counterexample
	if x == nil || x.Stopped() {
		return nil, nil
	}
	theory := new(mistake.Theory)
	if d := r.Diagnosis; d != nil && d.Theory != nil && x.Verdict == judge.WA && d.Theory.Gives(x.Board, *x.Answer) {
		theory = d.Theory
	}
	played, err := theory.Replay(ctx, x.Board, nil, r.From)
	if err == nil && x.Board.Columns() <= listedColumns {
		played.Placements, err = replay.Placements(ctx, x.Board)
	}
	return played, err
}
