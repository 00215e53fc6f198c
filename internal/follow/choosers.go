package follow

import (
	"iter"
	"math"
	"slices"

	"castledefense/game"
	"castledefense/internal/instrument"
)

// This file searches for the [chooser] of a program.

// A turnOf is the n-th of a game.
type turnOf struct {
	*run
	game played
	n    int
}

func (t turnOf) right() rightTurn { return t.byRules(t.input, t.game.archers, t.n) }

func (t turnOf) steps() (from, to int) { return t.game.turns[t.n].opens, t.game.turns[t.n].closes }

// markedTurns returns the turns with a kill, up to each game's first wrong one.
func (f *follower) markedTurns() (right, wrong []turnOf) {
	for _, r := range f.runs {
		for _, g := range f.games(r, f.enemyStore.track(r, math.MaxInt), sampleGames) {
			for n := 0; n < len(g.turns) && isLegal(r.Board, g.archers) && !g.isCut(n); n++ {
				t := turnOf{r, g, n}
				if g.turns[n].killed != t.right().killed {
					wrong = append(wrong, t)
					break
				}
				if len(g.turns[n].kills) > 0 {
					right = append(right, t)
				}
			}
		}
	}
	return right, wrong
}

// findChooser returns the one that gives the kills of the most turns, and the right shots in
// the most right ones, or nil if none does that nearly always. Two wrong shots may well make
// the right kills.
func (f *follower) findChooser() (best *chooser) {
	right, wrong := f.markedTurns()
	if len(right) < minTurns {
		return nil
	}
	const mostReadings = 200_000 // of a turn; a list of many cells offers thousands of choosers
	turns, most, readings := slices.Concat(wrong, right), 0, 0
	score := func(c *chooser) int {
		kills, exact := len(turns), len(right) // at most
		for i, t := range turns {
			shots, isRight := f.targets(c, t.run, t.game, t.n), i >= len(wrong)
			if hitBy(shots) != t.game.turns[t.n].killed || !isRight && c.row == nil { // without a row, that proves nothing
				kills--
			}
			if isRight && !slices.Equal(shots, t.right().shots) {
				exact--
			}
			readings++
			if 10*kills < 9*len(right) || 4*exact < 3*len(right) || kills+exact <= most {
				return 0
			}
		}
		return kills + exact
	}
	for _, begins := range right[0].sitesBetween(right[0].steps()) {
		for _, x := range []thirds{{begins, false, false}, {begins, false, true}, {begins, true, false}} {
			for c := range f.choosers(x, right) {
				if n := score(c); n > most {
					best, most = c, n
				}
				if most == 2*len(right)+len(wrong) || readings > mostReadings {
					return best
				}
			}
		}
	}
	return best
}

// An example is a third whose target is known.
type example struct {
	third
	target game.Cell
}

// examples returns some that are unlike each other, since most shots go straight ahead.
func (x thirds) examples(right []turnOf) (all []example) {
	const most = 40
	seen, without := map[[4]int]bool{}, 0
	for _, t := range right {
		cut := x.of(t.run, t.game, t.n)
		if cut == nil {
			without++
		}
		for _, part := range cut {
			for _, s := range t.right().shots {
				kind := [4]int{t.Board.Rows() - s.Target.Row, s.Target.Column - part.column, part.column, t.n % 2}
				if s.Archer == part.archer && !seen[kind] && !(x.frontIsApart && s.Distance == 1) && len(all) < most {
					seen[kind], all = true, append(all, example{part, s.Target})
				}
			}
		}
	}
	if 10*without > len(right) {
		return nil
	}
	return all
}

// choosers yields those that fit the examples of some thirds.
func (f *follower) choosers(x thirds, right []turnOf) iter.Seq[*chooser] {
	return func(yield func(*chooser) bool) {
		examples := x.examples(right)
		if examples == nil {
			return
		}
		first := examples[0]
		for _, site := range slices.Backward(first.sitesBetween(first.from, first.to)) {
			var rows []coordinate
			columns := f.fitting(site, examples, columnScales, func(c game.Cell) int { return c.Column })
			if columns != nil {
				rows = f.fitting(site, examples, rowScales, func(c game.Cell) int { return c.Row })
			}
			for _, column := range columns {
				for _, row := range rows {
					if row.pick == column.pick && !yield(&chooser{x, site, column, &row}) {
						return
					}
				}
				if !yield(&chooser{x, site, column, nil}) {
					return
				}
			}
		}
	}
}

// fitting returns the coordinates that are the targets' at a site: in the first example, and
// in four of five.
func (f *follower) fitting(site instrument.Site, examples []example, scales []scale, of func(game.Cell) int) (all []coordinate) {
	fits := func(c coordinate) bool {
		misses := 0
		for _, e := range examples {
			if n, ok := f.read(c, site, e.third); !ok || n != of(e.target) {
				misses++
			}
			if 5*misses > len(examples) {
				return false
			}
		}
		return true
	}
	first := examples[0]
	for _, h := range first.Log.Variables {
		v, step := first.valueAt(site, h.Variable)
		for p := range picks {
			for field, n := range f.picked(p, v, step, first.third) {
				for _, s := range scales {
					if c := (coordinate{h.Variable, p, field, s}); s.apply(n, first.third) == of(first.target) && fits(c) {
						all = append(all, c)
					}
				}
			}
		}
	}
	return all
}
