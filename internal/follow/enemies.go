package follow

import (
	"slices"
	"sort"

	"castledefense/internal/instrument"
)

// An enemyStore is a variable that says which enemies are left.
type enemyStore struct {
	instrument.Variable
	layout
	// ofDead is set if it holds those that were shot, and not those that live.
	ofDead bool
}

// A track is the cells that a store held in one run.
type track []state

// A state is the cells of a store after a step that changed them.
type state struct {
	step       int
	held, lost cells // lost are the enemies that this step took from the living
}

// since returns the states from a step on.
func (t track) since(step int) track {
	return t[sort.Search(len(t), func(i int) bool { return t[i].step >= step }):]
}

// between returns the states from one step up to another.
func (t track) between(from, to int) track {
	t = t.since(from)
	return t[:len(t)-len(t.since(to))]
}

// before returns the cells that were held before a step, if any were by then.
func (t track) before(step int) (_ cells, known bool) {
	if n := len(t) - len(t.since(step)); n > 0 {
		return t[n-1].held, true
	}
	return cells{}, false
}

// track reads a store's values in a run, up to so many.
func (k enemyStore) track(r *run, limit int) (t track) {
	h := r.histories[k.Variable]
	if h == nil {
		return nil
	}
	var before cells
	previous := new(value)
	for _, change := range h.Changes[:min(len(h.Changes), limit)] {
		now := k.read(r.Board, change.Value)
		s := state{change.Step, now, before.without(now)}
		if k.ofDead {
			s.held, s.lost = r.input.without(now), now.without(before)
		}
		if k.ofDead && k.kind == grid { // a mark need not be wiped, if each game has another
			s.lost = k.read(r.Board, changedEntries(previous, change.Value))
		}
		if len(t) == 0 || now != before || !s.lost.isEmpty() {
			t = append(t, s)
		}
		before, previous = now, change.Value
	}
	return t
}

// changedEntries returns a grid with only the entries that another has not.
func changedEntries(before, now *value) *value {
	if before == now {
		return new(value)
	}
	changed := *now
	changed.Items = slices.Clone(now.Items)
	for i := range min(len(now.Items), len(before.Items)) {
		changed.Items[i] = changedEntries(before.Items[i], now.Items[i])
	}
	return &changed
}

// firstValues is how many values of a variable show what it is. That is enough to
// fill a sample's board cell by cell, after another value was put in every cell.
const firstValues = 70

// storesOfLiving returns the stores that hold the very board of most samples at some time.
func storesOfLiving(samples []*run) (all []enemyStore) {
	if len(samples) == 0 {
		return nil
	}
	everyAxes, known := allAxes(), map[enemyStore]bool{}
	for _, r := range []*run{samples[0], samples[len(samples)-1]} { // one of which is among them
		for _, h := range r.Log.Variables {
			for _, change := range h.Changes[:min(len(h.Changes), firstValues)] {
				for _, s := range shapesFor(change.Value) {
					n := 0
					if s.pairs(change.Value, 1, func(int, int) { n++ }); n < r.Board.Enemies() {
						continue
					}
					for _, x := range everyAxes {
						k := enemyStore{h.Variable, layout{s, x}, false}
						if k.read(r.Board, change.Value).above(r.Board.Rows()) == r.input && !known[k] {
							if known[k] = true; 2*len(slices.DeleteFunc(slices.Clone(samples), k.holdsInput)) < len(samples) {
								all = append(all, k)
							}
						}
					}
				}
			}
		}
	}
	return all
}

func (k enemyStore) holdsInput(r *run) bool {
	return slices.ContainsFunc(k.track(r, firstValues), func(s state) bool { return s.held.above(r.Board.Rows()) == r.input })
}

// storesOfDead returns the stores that may be marks for the dead, or lists of
// targets. Nothing tells those from other collections but the games that they give.
func storesOfDead(samples []*run) (all []enemyStore) {
	if len(samples) == 0 {
		return nil
	}
	known := map[enemyStore]bool{}
	r := slices.MaxFunc(samples, func(a, b *run) int { return len(a.Log.Variables) - len(b.Log.Variables) })
	for _, h := range r.Log.Variables {
		for _, change := range h.Changes[:min(len(h.Changes), firstValues)] {
			for _, s := range shapesFor(change.Value) {
				if s.kind == bitBoard || s.kind == grid && !s.any || s.kind == records && (s.flag >= 0 || s.second > 2) {
					continue
				}
				for _, x := range allAxes()[:8] {
					if k := (enemyStore{h.Variable, layout{s, x}, true}); !known[k] {
						if known[k] = true; k.marksEnemies(r) {
							all = append(all, k)
						}
					}
				}
			}
		}
	}
	return all
}

// marksEnemies reports whether most of a store's first marks are on the board, and
// in a cell through which an enemy passes.
func (k enemyStore) marksEnemies(r *run) bool {
	paths := r.input
	for range r.Board.Rows() {
		paths = paths.with(paths.down(1))
	}
	marks, plausible := 0, 0
	for _, s := range k.track(r, firstValues) {
		marks += s.lost.count()
		plausible += s.lost.count() - s.lost.without(paths.above(r.Board.Rows())).count()
	}
	return plausible >= minTurns && 4*plausible >= 3*marks
}
