package fix

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/mistake"
	"castledefense/internal/runner"
)

// This file has the boards on which candidates are tried, and says which do better.

// A sample has so many boards that its version fails, if they can be found, and so many
// that it passes. A candidate has to help on one of the first few that it fails.
const sampleFailures, samplePasses, firstFew = 14, 18, 3

func failures(plays []Play) []Play { return slices.DeleteFunc(slices.Clone(plays), Play.passed) }

func boardsOf(plays []Play) (boards []*game.Board) {
	for _, p := range plays {
		boards = append(boards, p.Board)
	}
	return boards
}

func distinct(plays []Play) (each []Play) {
	for _, p := range plays {
		if !slices.Contains(each, p) {
			each = append(each, p)
		}
	}
	return each
}

func byWork(a, b Play) int { return cmp.Compare(cases.Work(a.Board), cases.Work(b.Board)) }

func smallest(plays []Play) *game.Board { return slices.MinFunc(plays, byWork).Board }

func playAll(ctx context.Context, player Player, boards []*game.Board) (plays []Play, err error) {
	for p, err := range runner.Each(ctx, runner.AtOnce(), boards, player.surely) {
		if err != nil {
			return nil, err
		}
		plays = append(plays, p)
	}
	return plays, nil
}

// firstSample picks boards from what a program was seen to play: the counterexample, and
// quick boards of both outcomes, spread over all that there are. Those may all be tiny, and
// too few to tell edits apart, so it adds some random ones.
func firstSample(r *rand.Rand, f Failure) (boards []*game.Board) {
	if !f.Plays[0].isSlow() { // or else it would take the whole limit
		boards = append(boards, f.Plays[0].Board)
	}
	spread := func(most int, suits func(Play) bool) {
		pool := slices.DeleteFunc(slices.Clone(f.Plays[1:]), func(p Play) bool { return !suits(p) || !cases.Quick.Includes(p.Board) })
		n := min(len(pool), most)
		for i := range n {
			boards = append(boards, pool[i*len(pool)/n].Board)
		}
	}
	spread(sampleFailures, func(p Play) bool { return !p.passed() })
	spread(samplePasses, func(p Play) bool { return p.passed() && p.Right >= 3 })
	return slices.Concat(boards, boardsOf(telling(f.Theory, f.Plays)), quickBoards(r, 2*firstFew))
}

// boardsLike returns some that are like those of some plays: a rare fault shows on
// boards like those that have shown it.
func boardsLike(r *rand.Rand, plays []Play, n int) (boards []*game.Board) {
	for i := range n {
		switch model := plays[i/3%len(plays)].Board; {
		case i%3 == 0 && i < 3*len(plays):
			boards = append(boards, cases.Mirrored(model))
		case i%3 == 2:
			boards = append(boards, cases.Shuffled(r, model))
		default:
			boards = append(boards, cases.Nearby(r, model))
		}
	}
	return boards
}

// fillSample looks for more boards that a version fails, if it has few, and puts its
// sample in order: a few failures, and then both outcomes in turn.
func (s *search) fillSample(ctx context.Context, v *version) error {
	failed := failures(v.sample)
	passed := slices.DeleteFunc(slices.Clone(v.sample), func(p Play) bool { return !p.passed() })
	switch {
	case v.fault.Slow && slices.Contains(s.further, failed[0].Board): // which is the smallest
	case v.fault.Slow: // each failure takes its time, so it gets only one, and a small one if there is any
		stalled, err := firstFailure(ctx, v.player, cases.Stalling())
		if err != nil {
			return err
		}
		failed = []Play{*cmp.Or(stalled, &failed[0])}
	case len(failed) < 2*firstFew && !failed[0].Stopped && cases.Light.Includes(smallest(failed)):
		more, err := playAll(ctx, v.player, boardsLike(s.random, failed, 4*sampleFailures))
		if err != nil {
			return err
		}
		more = slices.DeleteFunc(more, func(p Play) bool { return p.passed() || p.Stopped })
		failed = append(failed, more[:min(len(more), 2*firstFew)]...)
	}
	// On the smallest boards a second fault often hides what an edit has mended, so the largest comes early.
	failed = distinct(slices.Concat(telling(v.known, failed), []Play{failed[0], slices.MaxFunc(failed, byWork)}, failed))
	first := min(len(failed), firstFew)
	v.sample = slices.Clone(failed[:first])
	if failed[0].Stopped || !cases.Light.Includes(failed[0].Board) { // most edits break a program, and others show that for less
		n := min(len(passed), firstFew)
		v.sample, passed = slices.Concat(passed[:n], v.sample), passed[n:]
	}
	for i, rest := 0, failed[first:]; i < max(len(rest), len(passed)); i++ {
		v.sample = slices.Concat(v.sample, passed[min(i, len(passed)):min(i+1, len(passed))], rest[min(i, len(rest)):min(i+1, len(rest))])
	}
	return nil
}

// miss says how far a play is from right.
func miss(p Play) float64 {
	switch {
	case !p.Answered:
		return 2.5
	case p.passed():
		return 0
	}
	return 0.75 + 0.25*float64(min(max(p.Got-p.Right, p.Right-p.Got), 4))
}

// A held is what came of holding a candidate against a sample.
type held struct {
	plays []Play // nil unless it held to the end
	work  time.Duration
}

// holdAgainst plays the boards of a sample for as long as a player does better than the
// sample's own, or as well if that is right, or answers as one of some theories does.
func holdAgainst(ctx context.Context, sample []Play, theories []*mistake.Theory, player Player) (h held, err error) {
	const slack = 0.3 // for an answer that is wrong either way
	if player == nil {
		return h, nil
	}
	gain, due := 0.0, min(firstFew, len(failures(sample)))
	for i, old := range sample {
		play := player.surely
		if i == 0 || old.Stopped { // where a stop is too common to wait for twice
			play = player
		}
		now, err := play(ctx, old.Board)
		h.plays, h.work, gain = append(h.plays, now), h.work+now.Work, gain+miss(old)-miss(now)
		if !old.passed() {
			due--
		}
		theories = slices.DeleteFunc(theories, func(t *mistake.Theory) bool { return !now.Answered || !t.Gives(now.Board, now.Got) })
		if err != nil || len(theories) == 0 && (gain < -slack || gain <= 0 && due <= 0) {
			return held{work: h.work}, err
		}
	}
	return h, nil
}

// compare returns the share of some plays' misses that others have mended, and on how
// many boards those do worse.
func compare(before, after []Play) (mended float64, spoiled int) {
	gain, total := 0.0, 1.0 // which makes little of a share of few
	for _, old := range before {
		if i := slices.IndexFunc(after, func(p Play) bool { return p.Board == old.Board }); i >= 0 {
			gain, total = gain+miss(old)-miss(after[i]), total+miss(old)
			if miss(after[i]) > miss(old) {
				spoiled++
			}
		}
	}
	return gain / total, spoiled
}
