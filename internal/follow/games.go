package follow

import (
	"math"
	"slices"

	"castledefense/internal/slip"
)

// Games returns those of all runs that were read to their end, and that the rules allow.
func (r Result) Games() (all []slip.Game) {
	if !r.Readable {
		return nil
	}
	for _, run := range slices.Concat(r.follower.runs, r.more) {
		all = append(all, r.follower.finishedGames(run)...)
	}
	return all
}

func (f *follower) finishedGames(r *run) (all []slip.Game) {
	c := comparison{follower: f, run: r}
	for _, g := range f.games(r, f.enemyStore.track(r, math.MaxInt), math.MaxInt) {
		if g.unfinished || !isLegal(r.Board, g.archers) {
			continue
		}
		read := slip.Game{Board: r.Board, Archers: g.archers, Count: c.countOf(g)}
		for _, t := range g.turns {
			read.Turns = append(read.Turns, slices.Collect(t.killed.all()))
		}
		all = append(all, read)
	}
	return all
}

// GamesPlayed returns how many the program plays on the first sample, and how many placements that has.
func (r Result) GamesPlayed() (games, placements int) {
	if !r.Readable {
		return 0, 0
	}
	first := r.follower.runs[0]
	for _, g := range r.follower.games(first, r.follower.enemyStore.track(first, math.MaxInt), math.MaxInt) {
		if g.turnCount > 0 {
			games++
		}
	}
	return games, first.placements()
}
