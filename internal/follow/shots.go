package follow

import (
	"slices"

	"castledefense/game"
	"castledefense/internal/instrument"
)

// This file finds whom each archer chose. Some site is reached three times in a turn, once
// for each archer. In each of those thirds, two numbers hold that archer's target when
// another site is last reached. The turns that are played rightly show which they are.

// A chooser is a way to read the archers' targets.
type chooser struct {
	thirds
	site   instrument.Site
	column coordinate
	row    *coordinate // nil if only the kill in that column tells it
}

func (c *chooser) goesByKill(s game.Shot) bool {
	return c.row == nil || c.frontIsApart && s.Distance == 1
}

// thirds are a way to cut a turn.
type thirds struct {
	begins    instrument.Site
	backwards bool // the archer that was placed last aims first
	// frontIsApart is set if an enemy straight in front is shot before any search, at another site.
	frontIsApart bool
}

// A third is the steps of one archer in one turn.
type third struct {
	*run
	from, to       int
	turn, nth      int
	archer, column int // counted from the left, and where it stands
}

// of returns those of the n-th turn of a game, or nil.
func (x thirds) of(r *run, g played, n int) (all []third) {
	t := g.turns[n]
	hits := r.hits(x.begins, t.opens, t.closes)
	if len(hits) != game.DefaultArchers || !isLegal(r.Board, g.archers) {
		return nil
	}
	hits = append(slices.Clip(hits), t.closes)
	for i := range game.DefaultArchers {
		column := g.placed[i]
		if x.backwards {
			column = g.placed[len(g.placed)-1-i]
		}
		all = append(all, third{r, hits[i], hits[i+1], n, i, slices.Index(g.archers, column), column})
	}
	return all
}

// valueAt returns a variable's when a site is last reached.
func (t third) valueAt(site instrument.Site, v Variable) (_ *value, step int) {
	hits := t.hits(site, t.from, t.to)
	if len(hits) == 0 {
		return new(value), 0
	}
	step = hits[len(hits)-1]
	return t.histories[v].At(step), step
}

// A coordinate is a number in a variable, and how to make a row or a column of it.
type coordinate struct {
	Variable
	pick
	field int // among the numbers of what is picked
	scale
}

// A pick is a part of a value.
type pick int

const (
	whole pick = iota
	firstItem
	lastItem
	archersItem
	enemyAtIndex // the value is an index into the list of enemies
	picks
)

// A scale gives so many times a number, N, the turn and the archer's column, and an offset.
type scale struct{ number, rows, turn, archer, offset int }

func (s scale) apply(n int, t third) int {
	return s.number*n + s.rows*t.Board.Rows() + s.turn*t.turn + s.archer*t.column + s.offset
}

// A column counts from 0, from 1 or from the archer. A row may count from the castle too,
// and stands still if the archers walk.
var (
	columnScales = []scale{{1, 0, 0, 0, 0}, {1, 0, 0, 0, -1}, {1, 0, 0, 1, 0}}
	rowScales    = []scale{
		{1, 0, 0, 0, 0}, {1, 0, 1, 0, 0}, {1, 0, 0, 0, -1}, {1, 0, 1, 0, -1},
		{-1, 1, 0, 0, 0}, {-1, 1, 1, 0, 0}, {-1, 1, 0, 0, -1}, {-1, 1, 1, 0, -1}, {1, 1, 0, 0, 0},
	}
)

// read returns the row or the column that a coordinate has at a site.
func (x *reading) read(c coordinate, site instrument.Site, t third) (_ int, ok bool) {
	v, step := t.valueAt(site, c.Variable)
	numbers := x.picked(c.pick, v, step, t)
	if c.field >= len(numbers) {
		return 0, false
	}
	return c.apply(numbers[c.field], t), true
}

// picked returns the numbers in a part of a value, if they are as few as those of a record.
func (x *reading) picked(p pick, v *value, step int, t third) []int {
	items, i := v.Items, [picks]int{lastItem: len(v.Items) - 1, archersItem: t.nth, enemyAtIndex: v.Number}[p]
	if p == enemyAtIndex {
		if !v.IsNumber || x.enemyStore.kind != records {
			return nil
		}
		items = t.histories[x.enemyStore.Variable].At(step).Items
	}
	if p != whole {
		if i < 0 || i >= len(items) {
			return nil
		}
		v = items[i]
	}
	if len(v.Items) > maxFields {
		return nil
	}
	numbers := fields(nil, v)
	if len(numbers) > maxFields {
		return nil
	}
	return numbers
}

// targets returns where each archer of the n-th turn aims, if at any enemy. It is nil if the
// turn has no thirds.
func (x *reading) targets(c *chooser, r *run, g played, n int) []game.Shot {
	all := c.of(r, g, n)
	if all == nil {
		return nil
	}
	shots, enemies := []game.Shot{}, r.byRules(r.input, g.archers, n).board.with(g.turns[n].board).with(g.turns[n].killed)
	for _, t := range all {
		column, hasColumn := x.read(c.column, c.site, t)
		row, hasRow := g.turns[n].killed.onlyRow(column)
		hasRow = hasRow && r.distance(t.column, game.Cell{Row: row, Column: column}) <= r.Board.Range() // or it may be another's kill
		if c.row != nil {
			row, hasRow = x.read(*c.row, c.site, t)
		}
		if front := (game.Cell{Row: r.Board.Rows() - 1, Column: t.column}); c.frontIsApart && !hasColumn && g.turns[n].killed.has(front) {
			row, column, hasRow, hasColumn = front.Row, front.Column, true, true
		}
		if at := (game.Cell{Row: row, Column: column}); hasRow && hasColumn && enemies.has(at) {
			shots = append(shots, game.Shot{Archer: t.archer, Target: at, Distance: r.distance(t.column, at)})
		}
	}
	slices.SortFunc(shots, func(a, b game.Shot) int { return a.Archer - b.Archer })
	return shots
}

// shots returns the same if the turn's kills bear that out, and else nil. The right shots need
// only some of their kills.
func (f *follower) shots(r *run, g played, n int) []game.Shot {
	if f.chooser() == nil {
		return nil
	}
	shots, killed := f.targets(f.chooser(), r, g, n), g.turns[n].killed
	right := r.byRules(r.input, g.archers, n).shots
	for _, s := range right { // a shot that is known only by its kill may have been taken in vain
		if f.chooser().goesByKill(s) && shotOf(shots, s.Archer) == nil {
			return nil
		}
	}
	areRight := slices.Equal(shots, right)
	if hitBy(shots) != killed && !(areRight && killed.without(hitBy(shots)).isEmpty()) {
		return nil
	}
	return shots
}

func hitBy(shots []game.Shot) (hit cells) {
	for _, s := range shots {
		hit.add(s.Target)
	}
	return hit
}
