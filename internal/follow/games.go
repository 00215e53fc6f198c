package follow

import (
	"math"
	"slices"

	"castledefense/internal/slip"
)

// finishedGames returns those of a run that were read to their end, and that the rules allow.
func (f *follower) finishedGames(r *run) (all []slip.Game) {
	if f.reading == nil {
		return nil
	}
	for _, g := range f.games(r, f.keeper.track(r, math.MaxInt), math.MaxInt) {
		if g.unfinished || !isLegal(r.Board, g.archers) {
			continue
		}
		read := slip.Game{Board: r.Board, Archers: g.archers, Count: g.total()}
		if count, _, counted := f.counter.of(r, g); counted {
			read.Count = count
		}
		for _, t := range g.turns {
			read.Turns = append(read.Turns, slices.Collect(t.killed.all()))
		}
		all = append(all, read)
	}
	return all
}
