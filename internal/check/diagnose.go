package check

import (
	"context"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
)

const (
	// diagnoseTime leaves time for 500 runs of a command that starts a JVM for each.
	diagnoseTime = time.Minute
	// longestDelay is more than a busy machine adds to a run. A stop rules out all heavier boards, so it must not be by chance.
	longestDelay = 250 * time.Millisecond
	// listedColumns is the widest board whose placements a report lists: 35 of them.
	listedColumns = 7
)

// diagnose has the mistake named: among those that make the difference, if one was seen.
func diagnose(ctx context.Context, t tester, s Subject, x *Counterexample, f *Following, o Options) (_ *mistake.Diagnosis, err error) {
	wrong, crashed := x.Verdict == judge.WA && x.Answer != nil, x.Verdict == judge.RE && !x.AnsweredRightly()
	if !wrong && !crashed || x.Otherwise != nil {
		return nil, nil
	}
	t.begin(i18n.M("Looking for the mistake"))
	isLate := o.clock(diagnoseTime)
	h := newHaste(t, s.Pace)
	h.least, h.whole, h.limit = h.least+longestDelay, 8*t.limits.Time, t.limits.Time/4
	ask := func(boards []*game.Board) ([]mistake.Observation, bool) {
		from := len(t.ledger.trials)
		for len(boards) > 0 && err == nil && !isLate() {
			// After a time-out, boards of that size are not worth the wait.
			boards = slices.DeleteFunc(slices.Clone(boards), t.tooSlow())
			_, err = first(t.hurried(h).each(ctx, boards), func(tried *trial) bool {
				boards = boards[1:]
				return tried.Stopped() || isLate()
			})
		}
		return observations(t.ledger.trials[from:]), len(boards) == 0
	}
	p := mistake.Program{Seen: observations(t.ledger.trials), Ask: ask, Speed: max(s.Speed, 1), HasSteps: s.hasSteps}
	if f.Difference != nil {
		p.Plays = func(theory *mistake.Theory) bool { return f.explains(ctx, theory) }
		p.GamesAreRight = f.Difference.Kind == follow.Answer
	}
	d := mistake.Diagnose(ctx, p, o.Seed)
	if err == nil && d.Misfit != nil {
		err = confirmShown(ctx, t, d.Misfit.Board)
	}
	return &d, err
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
			o := mistake.Observation{Board: t.board, Right: t.right.Kills, Got: t.answer, Crashed: crashed, Sampled: t.sampled}
			seen = append(seen, o)
		}
	}
	return seen
}

// confirmShown repeats in fresh processes the runs on a board.
func confirmShown(ctx context.Context, t tester, b *game.Board) error {
	shown := slices.DeleteFunc(slices.Clone(t.ledger.trials), func(t *trial) bool { return t.board != b })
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

// explains reports whether a theory's game has the difference that was seen.
func (f *Following) explains(ctx context.Context, theory *mistake.Theory) bool {
	d := f.Difference
	g := theory.Game(ctx, d.Board, d.Archers)
	switch {
	case d.Kind == follow.Input:
		return false
	case d.Turns == nil: // the placement is never played
		return g == nil
	case g == nil:
		return false
	case d.Kind == follow.Answer:
		refutes := func(r follow.Run) bool { return r.Answer != nil && !theory.Gives(r.Board, *r.Answer) }
		return g.Kills == d.Count && !slices.ContainsFunc(f.runs, refutes)
	case d.Kind == follow.Count || d.Kind == follow.Placement:
		return g.Kills == d.Count
	}
	own, right := d.Replay.Wrong, &d.Replay.Right
	for turn := range d.Replay.Turns() {
		if !sameKills(own, g, turn) {
			return false
		}
		if !sameKills(own, right, turn) {
			return true
		}
	}
	return false
}

// sameKills goes by the columns alone if the two draw different boards, as when
// one has it upside down.
func sameKills(a, b *replay.Game, turn int) bool {
	these, those := a.Frame(turn), b.Frame(turn)
	byColumns := these.Board.String() != those.Board.String()
	return len(these.Killed) == len(those.Killed) && !slices.ContainsFunc(these.Killed, func(c game.Cell) bool {
		return !slices.ContainsFunc(those.Killed, func(other game.Cell) bool { return other == c || byColumns && other.Column == c.Column })
	})
}
