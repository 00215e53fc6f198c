package fix

import (
	"context"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/runner"
)

// This file has the boards on which candidates are tried, and says which do better.

const (
	// A board of so many cells costs little more than a start. Up to shortRange, even a
	// search that marks no cell is quick.
	smallCells, shortRange = 36, 5
	// A sample has so many boards that its version fails, if they can be found, and so many
	// that it passes. A candidate has to help on one of the first few that it fails.
	sampleFailures, samplePasses, firstFew = 14, 18, 3
)

func isQuick(b *game.Board) bool { return cases.Cells(b) <= smallCells && b.Range() <= shortRange }

func failures(plays []Play) []Play { return slices.DeleteFunc(slices.Clone(plays), Play.passed) }

func boardsOf(plays []Play) (boards []*game.Board) {
	for _, p := range plays {
		boards = append(boards, p.Board)
	}
	return boards
}

func smallest(plays []Play) *game.Board {
	return slices.MinFunc(plays, func(a, b Play) int { return cases.Cells(a.Board) - cases.Cells(b.Board) }).Board
}

func playAll(ctx context.Context, player Player, boards []*game.Board) (plays []Play, err error) {
	for p, err := range runner.Each(ctx, runner.AtOnce(), boards, player) {
		if err != nil {
			return nil, err
		}
		plays = append(plays, p)
	}
	return plays, nil
}

// firstSample picks boards from what a program was seen to play: the counterexample, and
// quick boards of both outcomes, spread over all that there are.
func firstSample(seen []Play) []*game.Board {
	boards := []*game.Board{seen[0].Board}
	if seen[0].Stopped && !isQuick(seen[0].Board) { // which would take the whole limit each time
		boards[0] = slowBoard()
	}
	for _, passed := range []bool{false, true} {
		pool := slices.DeleteFunc(slices.Clone(seen[1:]), func(p Play) bool { return p.passed() != passed || !isQuick(p.Board) || passed && p.Right < 3 })
		n := min(len(pool), map[bool]int{false: sampleFailures, true: samplePasses}[passed])
		for i := range n {
			boards = append(boards, pool[i*len(pool)/n].Board)
		}
	}
	return boards
}

// slowBoard is small, but slow for a search that marks no cell.
func slowBoard() *game.Board { return cases.Empty(5, 6, judge.MaxRange) }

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
	if len(failed) < 2*firstFew && !failed[0].Stopped && cases.Cells(smallest(failed)) <= 3*smallCells {
		more, err := playAll(ctx, v.player, boardsLike(s.random, failed, 4*sampleFailures))
		if err != nil {
			return err
		}
		more = slices.DeleteFunc(more, func(p Play) bool { return p.passed() || p.Stopped })
		failed = append(failed, more[:min(len(more), 2*firstFew)]...)
	}
	leading := telling(v.known, failed)
	failed = append(leading, slices.DeleteFunc(failed, func(p Play) bool { return slices.Contains(leading, p) })...)
	first := min(len(failed), firstFew)
	v.sample = slices.Clone(failed[:first])
	if isCostly := failed[0].Stopped || cases.Cells(failed[0].Board) > smallCells; isCostly { // most edits break a program, and others show that for less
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

// holdAgainst plays the boards of a sample for as long as a player does better than the
// sample's own, or as well if that is right, or answers as one of some theories does. It returns nil unless that is to the end.
func holdAgainst(ctx context.Context, sample []Play, theories []*mistake.Theory, player Player) (plays []Play, err error) {
	const slack = 0.3 // for an answer that is wrong either way
	gain, due := 0.0, min(firstFew, len(failures(sample)))
	hasFailures := due > 0
	for _, old := range sample {
		if player == nil {
			break
		}
		now, err := player(ctx, old.Board)
		if !old.passed() {
			due--
		}
		theories = slices.DeleteFunc(theories, func(t *mistake.Theory) bool { return !now.Answered || !t.Gives(now.Board, now.Got) })
		if gain += miss(old) - miss(now); err != nil || len(theories) == 0 && (gain < -slack || gain <= 0 && due <= 0 && hasFailures) {
			return nil, err
		}
		plays = append(plays, now)
	}
	return plays, nil
}

// compare returns the share of some plays' misses that others have mended, and on how
// many boards those do worse.
func compare(before, after []Play) (mended float64, spoiled int) {
	gain, total := 0.0, 1.0 // which makes little of a share of few
	for _, old := range before {
		if i := slices.IndexFunc(after, func(p Play) bool { return p.Board == old.Board }); i >= 0 {
			if gain, total = gain+miss(old)-miss(after[i]), total+miss(old); miss(after[i]) > miss(old) {
				spoiled++
			}
		}
	}
	return gain / total, spoiled
}
