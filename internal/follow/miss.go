package follow

import (
	"slices"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
)

// A Miss is what the logs hold about a turn with the wrong kills.
type Miss struct {
	Stretch       // in which the archer aims or, if that is not known, all of them
	Archer  int   // counted from 1, or 0 if it is not known
	Wanted  *Look // the right target that it did not take, without variables, or nil
	Early   []int // the lines that remove an enemy at which a later archer should aim
	TooFar  *Look // an enemy that it hits although that is out of range, or nil
	// OfRange is set if there is such an enemy, or if the archer shoots none.
	OfRange  bool
	Removing []int     // all the lines that remove a target
	Right    []Stretch // the turns, of all runs, that it plays rightly
	Wrong    []Stretch // and the first wrong one of each game

	// Looks returns the cells that its variables stand for before a step, the newest first.
	Looks func(step int) []Look
	// IsMended reports whether the turn is right in another run on the same board.
	IsMended func(Run) bool
}

// A Stretch is some steps of a log.
type Stretch struct {
	Log      *instrument.Log
	From, To int
}

// A Look is a cell for which two variables stand.
type Look struct {
	game.Cell
	Words     i18n.Message // "row 2, column 1"
	Short     string       // "(2, 1)"
	Variables [2]Variable
	Values    [2]int
	Since     int // the step that last changed either
}

// missIn also returns the part of the program that goes wrong in the n-th turn of a game.
func (c *comparison) missIn(g played, n int) (*Miss, Part) {
	t, right := g.turns[n], c.byRules(c.input, g.archers, n)
	m := &Miss{Stretch: Stretch{c.Log, t.opens, t.closes}, Early: c.removedEarly(g, n)}
	m.Looks = func(step int) []Look { return c.looks(n, m.From, step) }
	m.IsMended = func(other Run) bool {
		again := comparison{follower: c.follower, run: newRun(other, false)}
		games := again.read()
		i := slices.IndexFunc(games, func(h played) bool { return h.step == g.step })
		return i >= 0 && n < len(games[i].turns) && !games[i].isCut(n) && games[i].turns[n].killed == right.killed
	}
	for _, site := range c.kills {
		m.Removing = append(m.Removing, site.Line())
	}
	m.Right, m.Wrong = stretches(c.markedTurns())

	shots := c.shots(c.run, g, n)
	archer := wrongArcher(shots, right, t.killed)
	if missed := right.killed.without(t.killed); archer < 0 && !missed.isEmpty() {
		m.Wanted = c.lookAt(missed.first())
	} else if should := shotOf(right.shots, archer); should != nil {
		m.Wanted = c.lookAt(should.Target)
	}
	for enemy := range t.killed.all() {
		isShotFromAfar := func(s game.Shot) bool { return s.Target == enemy && s.Distance > c.Board.Range() }
		reaches := func(column int) bool { return c.distance(column, enemy) <= c.Board.Range() }
		if slices.ContainsFunc(shots, isShotFromAfar) || !slices.ContainsFunc(g.archers, reaches) {
			m.TooFar = c.lookAt(enemy)
		}
	}
	m.OfRange = m.TooFar != nil || archer >= 0 && shotOf(shots, archer) == nil
	for _, part := range c.aims(c.run, g, n) {
		if part.archer == archer {
			m.Archer, m.From, m.To = archer+1, part.from, part.to
		}
	}
	if m.Early != nil || shots != nil && archer < 0 {
		return m, Killing
	}
	return m, Aiming
}

func stretches(right, wrong []turnOf) (rightSteps, wrongSteps []Stretch) {
	of := func(turns []turnOf) (all []Stretch) {
		for _, t := range turns {
			from, to := t.steps()
			all = append(all, Stretch{t.Log, from, to})
		}
		return all
	}
	return of(right), of(wrong)
}

// aims returns the thirds of a turn if the archers aim in them. In some programs they only
// take what was chosen before.
func (f *follower) aims(r *run, g played, n int) []third {
	if f.chooser() == nil {
		return nil
	}
	all := f.chooser().of(r, g, n)
	if all == nil || all[0].from-g.turns[n].opens > 2*(all[2].from-all[0].from) {
		return nil
	}
	return all
}

// removedEarly returns the lines of the kills if two archers should share a target, and the
// turn is the one that comes of removing it in between.
func (c *comparison) removedEarly(g played, n int) (lines []int) {
	t, right := g.turns[n], c.byRules(c.input, g.archers, n)
	var killed cells
	for _, column := range g.placed {
		if s := shotOf(c.byRules(right.board.without(killed), g.archers, 0).shots, slices.Index(g.archers, column)); s != nil {
			killed.add(s.Target)
		}
	}
	if killed != t.killed || !c.killsBetweenAims(g, n) {
		return nil
	}
	for _, k := range t.kills {
		lines = append(lines, k.Line)
	}
	return slices.Compact(slices.Sorted(slices.Values(lines)))
}

// killsBetweenAims reports whether most sites that lead to a turn's first kill come again after it.
func (c *comparison) killsBetweenAims(g played, n int) bool {
	t := g.turns[n]
	before := c.sitesBetween(t.opens, t.aimed)
	again := slices.DeleteFunc(slices.Clone(before), func(site instrument.Site) bool { return len(c.hits(site, t.aimed, t.closes)) == 0 })
	return len(t.kills) > 1 && 2*len(again) > len(before)
}

func (c *comparison) lookAt(cell game.Cell) *Look {
	return &Look{Cell: cell, Words: c.place(cell), Short: "(" + c.from.List([]int{cell.Row, cell.Column}) + ")"}
}

// looks leaves out the variables that have not changed since some step of the n-th turn.
func (c *comparison) looks(n, from, step int) (all []Look) {
	for _, pair := range c.roles.cells {
		row, column := c.histories[pair[0]], c.histories[pair[1]]
		if !row.At(step-1).IsNumber || !column.At(step-1).IsNumber {
			continue
		}
		values := [2]int{row.At(step - 1).Number, column.At(step - 1).Number}
		look := c.lookAt(c.cellAt(c.Board, n, values[0], values[1]))
		look.Variables, look.Values = pair, values
		look.Since = max(row.Changes[row.Since(step)-1].Step, column.Changes[column.Since(step)-1].Step)
		if look.Since >= from {
			all = append(all, *look)
		}
	}
	slices.SortStableFunc(all, func(a, b Look) int { return b.Since - a.Since })
	return all
}
