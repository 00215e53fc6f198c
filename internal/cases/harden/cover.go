package main

import (
	"context"
	"log"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/slip"
)

// This file chooses boards for the slips.

// A witness is a slip with a board that shows it to be wrong.
type witness struct {
	slip.Slip
	board  *game.Board
	weight float64 // how much another board that catches it is worth
}

// exposed returns the mutants for which a search finds such a board. The others may be harmless.
func exposed(ctx context.Context, mutants []slip.Mutant) []witness {
	const common = 30 // draws, from which on all slips count alike
	all := each(mutants, func(m slip.Mutant) witness {
		return witness{m.Slip, m.Expose(ctx, cases.NewRand(1, cases.ForWitnesses), m.Board, m.Archers), float64(min(m.Drawn, common))}
	})
	all = slices.DeleteFunc(all, func(w witness) bool { return w.board == nil })
	log.Printf("%d of %d mutants are shown to be wrong", len(all), len(mutants))
	return all
}

// A budget is how much [cases.Work] a language can be given, if each run counts as some too.
type budget struct{ total, run float64 }

var slowBudget, quickBudget = budget{7, 0.004}, budget{52, 0.04}

const (
	// Each board is the best of so many witnesses' own, changed so often, by what it catches of so many.
	starts, changes, aims = 24, 1000, 2500
	// A slip that is caught keeps a part of its weight. Boards that catch slips a second
	// time are those that catch the ones which nobody has thought of.
	again = 0.25
	// A board on which more games come near the best catches little, and slowly.
	rivals = 12
)

// cover returns the boards that catch the most slips for their cost, until a budget is spent.
func cover(all []witness, b budget) (boards []*game.Board) {
	r := cases.NewRand(1, cases.ForCovering)
	for spent := 0.0; spent < b.total; {
		sample := drawByWeight(r, all, aims)
		worth := func(board *game.Board) float64 {
			played, games := slip.Played(board).Near(1)
			if games > rivals {
				return 0
			}
			return float64(count(sample, func(w witness) bool { return w.Fails(played) })) / (b.run + cases.Work(board))
		}
		candidates := each(sample[:starts], func(w witness) *game.Board { return w.board })
		worths := each(candidates, worth)
		chosen := climb(r, candidates[slices.Index(worths, slices.Max(worths))], changes, worth)
		discount(all, chosen)
		boards, spent = append(boards, chosen), spent+b.run+cases.Work(chosen)
	}
	return boards
}

// discount lowers the weight of the slips that a board catches.
func discount(all []witness, b *game.Board) {
	played, _ := slip.Played(b).Near(2)
	for i, w := range all {
		if w.Fails(played) {
			all[i].weight *= again
		}
	}
}

func drawByWeight(r *rand.Rand, all []witness, n int) (drawn []witness) {
	sums, sum := make([]float64, len(all)), 0.0
	for i, w := range all {
		sum += w.weight
		sums[i] = sum
	}
	for range n {
		i, _ := slices.BinarySearch(sums, r.Float64()*sum)
		drawn = append(drawn, all[i])
	}
	return drawn
}

// climb changes a board a number of times, and keeps each change that leaves it worth no less.
func climb(r *rand.Rand, b *game.Board, changes int, worth func(*game.Board) float64) *game.Board {
	const atOnce = 4
	most := worth(b)
	for range changes / atOnce {
		var changed []*game.Board
		for range atOnce {
			changed = append(changed, cases.Nearby(r, b))
		}
		worths := each(changed, worth)
		if best := slices.Max(worths); best >= most {
			b, most = changed[slices.Index(worths, best)], best
		}
	}
	return b
}

// A probe is a board to follow, and how many of its games fit into a usual program's log.
type probe struct {
	*slip.Board
	games int
}

func newProbe(b *game.Board) probe {
	const turns = 200
	return probe{slip.Played(b), turns / b.Rows()}
}

// probeSizes are flat, wide, narrow and tall, and within them a range may pass the width or the height.
var probeSizes = [][3]int{{15, 3, 10}, {15, 4, 6}, {10, 5, 7}, {6, 6, 3}, {4, 8, 6}, {3, 15, 10}}

// chooseProbes returns a board of each of those sizes, whose games show the most of some slips.
func chooseProbes(left []witness) (probes []probe) {
	r, left := cases.NewRand(1, cases.ForLeftovers), slices.Clone(left)
	for _, size := range probeSizes {
		sample := drawByWeight(r, left, aims)
		b := climb(r, cases.Crowd(size[0], size[1], size[2], 40), changes, func(b *game.Board) float64 {
			if b.Range() != size[2] {
				return 0
			}
			only := []probe{newProbe(b)}
			return float64(count(sample, func(w witness) bool { return isShown(w.Slip, only) }))
		})
		probes = append(probes, newProbe(b))
		left = slices.DeleteFunc(left, func(w witness) bool { return isShown(w.Slip, probes) })
		log.Printf("with the probe %s, %d slips are not shown", cases.OneLine(b), len(left))
	}
	return probes
}

func isShown(s slip.Slip, probes []probe) bool {
	return slices.ContainsFunc(probes, func(p probe) bool { return s.Shows(p.Board, p.games) })
}
