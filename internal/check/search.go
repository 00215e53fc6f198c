package check

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/slip"
	"castledefense/internal/toolchain"
)

const (
	// A program with undefined behaviour, which may spoil only one answer in thousands,
	// gets so many times the random boards more.
	searchLonger = 3
	// A program gets only one in so many of its random boards if its games can be read, which shows more.
	followedShare = 4
	// searchTime ends the random boards of a program that is near the time limit.
	searchTime = 30 * time.Second
)

// A searched is the result of a search for a failure.
type searched struct {
	trials   []*trial
	failure  *trial // the last of them, or nil
	cutShort bool   // the time ran out before all random boards were tried
	finding  *Finding
	// difference was seen in a game although no answer was wrong.
	difference *follow.Difference
}

// search runs the learner's boards, the suite and random boards until one fails. If none
// does, it tries those that its followed games suggest and, if a sanitizer finds
// something, more random ones.
func search(ctx context.Context, t tester, s Subject, logs *logger, o Options) (found searched, err error) {
	isLate, required := o.clock(searchTime), slices.Concat(o.Cases, cases.SuiteBoards())
	boards := DefaultBoards(o.Seed, s.Pace)
	if o.Boards >= 0 {
		isLate = func() bool { return false }
		boards = cases.ByWeight(append(suiteFor(s.Pace), randomBoards(cases.NewRand(o.Seed, cases.ForSearch), o.Boards)...))
	}
	if boards = slices.Concat(o.Cases, boards); o.cells > 0 {
		boards = slices.DeleteFunc(boards, func(b *game.Board) bool { return cases.Cells(b) > o.cells })
	}
	quick := len(o.Cases) + len(cases.Quick.Among(boards[len(o.Cases):]))
	if found, err = found.extend(ctx, t, boards[:quick], required, isLate); err != nil || found.failure != nil {
		return found, err
	}
	if o.cells == 0 {
		found.failure, err = timeOut(ctx, t, s.Pace)
	}
	if found.failure != nil {
		t.ledger.trials, found.trials = append(t.ledger.trials, found.failure), append(found.trials, found.failure)
	} else if err == nil {
		found, err = found.extend(ctx, t, boards[quick:], required, isLate)
	}
	if err != nil || found.failure != nil {
		return found, err
	}

	sanitizing := startSanitizing(ctx, t, s)
	defer sanitizing.stop()
	t.begin(i18n.M("Following its run"))
	followed, err := logs.probe(ctx, o.From)
	more := slip.Deciding(ctx, cases.NewRand(o.Seed, cases.ForDeciding), followed.Games())
	if !followed.Readable && o.Boards < 0 {
		more = affordable(o.Seed, s.Pace)[s.Runs/followedShare:]
	}
	if found.difference = followed.Difference; err == nil {
		found, err = found.extend(ctx, t, cases.ByWeight(more), nil, isLate)
	}
	if err == nil {
		found.finding, err = sanitizing.wait()
	}
	if err != nil || found.finding == nil || found.failure != nil || o.Boards >= 0 {
		return found, err
	}
	return found.extend(ctx, t, cases.ByWeight(randomBoards(cases.NewRand(o.Seed, cases.ForLonger), searchLonger*s.Runs)), nil, isLate)
}

// DefaultBoards returns those that a check begins with, in order, unless its options say how many.
func DefaultBoards(seed uint64, pace toolchain.Pace) []*game.Board {
	return cases.ByWeight(append(suiteFor(pace), affordable(seed, pace)[:pace.Runs/followedShare]...))
}

func affordable(seed uint64, pace toolchain.Pace) []*game.Board {
	return cases.Affordable(cases.NewRand(seed, cases.ForSearch), pace.Runs, float64(pace.Speed*pace.Speed))
}

// suiteFor leaves out, for the slowest languages, the boards that would take ten times as long as all the others.
func suiteFor(pace toolchain.Pace) (boards []*game.Board) {
	for _, c := range cases.Suite() {
		if pace.Speed > 1 || !c.Is(cases.ForQuick) {
			boards = append(boards, c.Board)
		}
	}
	return boards
}

// extend runs boards until one fails. Once the time is up, it runs only
// those that are required.
func (s searched) extend(ctx context.Context, t tester, boards, required []*game.Board, isLate func() bool) (searched, error) {
	last, err := first(t.each(ctx, boards), func(tried *trial) bool {
		tried.sampled = true
		s.trials, boards = append(s.trials, tried), boards[1:]
		return tried.Verdict != judge.AC || isLate()
	})
	switch {
	case last == nil:
		return s, err
	case last.Verdict != judge.AC:
		s.failure = last
		return s, nil
	}
	due := slices.DeleteFunc(slices.Clone(boards), func(b *game.Board) bool { return !slices.Contains(required, b) })
	s.cutShort = s.cutShort || len(due) < len(boards)
	return s.extend(ctx, t, due, nil, func() bool { return false })
}

func randomBoards(r *rand.Rand, n int) []*game.Board {
	boards := make([]*game.Board, n)
	for i := range boards {
		boards[i] = cases.Random(r)
	}
	return boards
}
