package follow

import (
	"cmp"
	"context"
	"slices"

	"castledefense/internal/instrument"
)

// calibrate returns the reading whose games agree best with the right ones, or nil
// if none can be trusted. What the program does to its living enemies is the truth,
// so marks and lists of targets are tried only if no such reading is found.
func calibrate(ctx context.Context, runs []*run, all []placed, living []enemyStore) *fit {
	if f := bestFit(ctx, runs, all, living); f.isTrusted(runs) {
		return f
	}
	if f := bestFit(ctx, runs, all, storesOfDead(samplesOf(runs))); f.isTrusted(runs) {
		return f
	}
	return nil
}

// There are millions of readings, so they are narrowed down in three rounds: finders
// and stores by the columns of each game's kills, whatever the turns; then with each
// site that may begin a turn, by the kills of each turn; and the best of those by their whole games.
const (
	maxFinders  = 8
	maxStores   = 16
	maxReadings = 60

	// sampleValues is how many values of a store in each run are used for that.
	sampleValues = 3000
)

func bestFit(ctx context.Context, runs []*run, finders []placed, stores []enemyStore) *fit {
	finders, tracked := byColumns(ctx, runs, finders, stores)
	var fits []*fit
	for _, p := range finders {
		for _, s := range schedulesOf(runs, p) {
			for _, k := range tracked {
				for _, walks := range []bool{true, false} {
					f := &fit{reading: reading{gameFinder: p.gameFinder, turnSite: s.turnSite, enemyStore: k.enemyStore, walks: walks}, tracks: k.tracks}
					if f.estimate(runs, s.windows); len(f.kills) > 0 {
						fits = append(fits, f)
					}
				}
			}
		}
	}
	fits = best(fits, maxReadings, func(f *fit) int { return f.promise })
	if len(fits) == 0 || ctx.Err() != nil {
		return nil
	}
	// A site that clears the last row may pass for a kill, where few are killed.
	for _, f := range fits[:min(len(fits), maxReadings/4)] {
		for i := range f.kills {
			if fewer := *f; len(f.kills) > 1 {
				fewer.kills = slices.Delete(slices.Clone(f.kills), i, i+1)
				fits = append(fits, &fewer)
			}
		}
	}
	for _, f := range fits {
		f.measure(runs)
	}
	return slices.MaxFunc(fits, func(a, b *fit) int {
		return cmp.Or(a.score()-b.score(), a.boards-b.boards, b.idle-a.idle)
	})
}

// best returns at most n of a list, of those whose score is above half the highest.
func best[T any](all []T, n int, score func(T) int) []T {
	slices.SortStableFunc(all, func(a, b T) int { return score(b) - score(a) })
	if i := slices.IndexFunc(all, func(x T) bool { return 2*score(x) <= score(all[0]) }); i >= 0 {
		n = min(n, i)
	}
	return all[:min(n, len(all))]
}

// A schedule is a site, and the turns into which it cuts each run.
type schedule struct {
	turnSite instrument.Site
	windows  [][]window
}

// A window is the steps of one turn.
type window struct {
	from, to, turn int
	archers        []int
	right          cells // the kills by the rules
}

// schedulesOf returns one for each site that many of a finder's games come to a few times.
func schedulesOf(runs []*run, p placed) (all []schedule) {
	for _, turnSite := range sitesOf(runs) {
		plausible, games := 0, 0
		for i, r := range runs {
			for _, g := range p.games[i] {
				turnCount, isEndless := len(r.hits(turnSite, g.step, g.end)), r.Log.Full && g.end == len(r.Log.Steps)
				if games++; turnCount > 1 && (turnCount <= r.Board.Rows()+3 || isEndless) {
					plausible++
				}
			}
		}
		if 4*plausible < games {
			continue
		}
		s := schedule{turnSite, make([][]window, len(runs))}
		for i, r := range runs {
			for _, g := range p.games[i] {
				starts := r.turnStarts(turnSite, g.step, g.end)
				for n := range len(starts) - 1 {
					s.windows[i] = append(s.windows[i], window{starts[n], starts[n+1], n, g.archers, r.byRules(r.input, g.archers, n).killed})
				}
			}
		}
		all = append(all, s)
	}
	return all
}
