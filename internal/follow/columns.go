package follow

import (
	"context"
	"slices"

	"castledefense/internal/instrument"
)

// A tracked is a store with its track in each run.
type tracked struct {
	enemyStore
	tracks []track
	score  int
}

// byColumns returns the finders and the stores for which some sites lose, in each
// game, about as many enemies from each column as the rules kill there.
func byColumns(ctx context.Context, runs []*run, finders []placed, stores []enemyStore) ([]placed, []tracked) {
	finders = slices.Clone(finders)
	var all []tracked
	for _, k := range stores {
		t := tracked{enemyStore: k}
		for _, r := range runs {
			t.tracks = append(t.tracks, k.track(r, sampleValues))
		}
		isSame := func(other tracked) bool { return slices.EqualFunc(t.tracks, other.tracks, slices.Equal) }
		if slices.ContainsFunc(all, isSame) || ctx.Err() != nil {
			continue
		}
		for i := range finders {
			score := columnLikeness(runs, finders[i], t.tracks)
			t.score, finders[i].score = max(t.score, score), max(finders[i].score, score)
		}
		if t.score > 0 {
			all = append(all, t)
		}
	}
	// Of the steps that prepare a game, the last is surest to be followed by it.
	var unlike []placed
	for _, p := range slices.Backward(finders) {
		if !slices.ContainsFunc(unlike, func(known placed) bool { return known.score == p.score && known.playsAs(p) }) {
			unlike = append(unlike, p)
		}
	}
	return best(unlike, maxFinders, func(p placed) int { return p.score }), best(all, maxStores, func(t tracked) int { return t.score })
}

// A tally is how like the right kills the losses at a site are.
type tally struct {
	site     instrument.Site
	likeness int

	// What it has lost in the present game, or turn.
	game    *legalGame
	columns [16]int8
	lost    cells
}

type tallies []tally

func (all *tallies) at(site instrument.Site) *tally {
	for i := range *all {
		if (*all)[i].site == site {
			return &(*all)[i]
		}
	}
	*all = append(*all, tally{site: site})
	return &(*all)[len(*all)-1]
}

// kills returns the sites whose losses are more like the right kills than not.
func (all tallies) kills() (sites []instrument.Site) {
	for _, t := range all {
		if t.likeness > 0 {
			sites = append(sites, t.site)
		}
	}
	return sites
}

// columnLikeness tallies each site by itself, and then the good ones as one, since
// the same enemy may be lost at several. It returns the highest of those tallies.
func columnLikeness(runs []*run, p placed, tracks []track) int {
	var apart tallies
	tallyColumns(runs, p, tracks, apart.at)
	kills := apart.kills()
	var together, others tally
	if len(kills) > 1 {
		tallyColumns(runs, p, tracks, func(site instrument.Site) *tally {
			if slices.Contains(kills, site) {
				return &together
			}
			return &others
		})
	}
	return slices.MaxFunc(append(apart, together), func(a, b tally) int { return a.likeness - b.likeness }).likeness
}

func tallyColumns(runs []*run, p placed, tracks []track, tallyOf func(instrument.Site) *tally) {
	for i, r := range runs {
		for n := range p.games[i] {
			g := &p.games[i][n]
			for _, s := range tracks[i].between(g.step, g.end) {
				if s.lost.isEmpty() {
					continue
				}
				t := tallyOf(r.Log.Steps[s.step])
				if t.game != g {
					t.game, t.columns = g, [16]int8{}
				}
				for c := range s.lost.all() {
					if t.columns[c.Column] < g.rightColumns[c.Column] {
						t.columns[c.Column]++
						t.likeness += 2
					} else {
						t.likeness -= 3
					}
				}
			}
		}
	}
}
