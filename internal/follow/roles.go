package follow

import (
	"slices"

	"castledefense/game"
	"castledefense/internal/instrument"
)

// A Variable is one of a program.
type Variable = instrument.Variable

// Roles say which variables hold what, by their values alone. Several may hold the
// same, as when it is passed on, and a role that no variable has is empty.
type Roles struct {
	Rows, Columns, Range []instrument.Variable // N, M and D

	Archer []instrument.Variable // the column of the archer that aims
	// The cell of an enemy that an archer considers, and its distance from that archer.
	Row, Column, Distance []instrument.Variable
	OffDistance           []instrument.Variable // one more or less than that distance
	Count                 []instrument.Variable // the kills of a game

	cells [][2]Variable // the rows and columns that go together
}

func (f *follower) findRoles() (roles Roles) {
	samples, numbers := samplesOf(f.runs), numbersOf(f.runs)
	holding := func(size func(*game.Board) int) []instrument.Variable {
		return slices.DeleteFunc(slices.Clone(numbers), func(v instrument.Variable) bool { return !holds(samples, v, size) })
	}
	roles.Rows, roles.Columns, roles.Range = holding((*game.Board).Rows), holding((*game.Board).Columns), holding((*game.Board).Range)
	if f.reading == nil {
		return roles
	}
	if f.counter != nil {
		roles.Count = []instrument.Variable{f.counter.Variable}
	}
	moments := map[instrument.Site][]moment{}
	for _, r := range samples {
		for _, g := range f.games(r, f.enemyStore.track(r, sampleValues), sampleGames) {
			for n, t := range g.turns {
				for step := t.from; step < t.to && len(t.kills) > 0 && isLegal(r.Board, g.archers); step++ {
					moments[r.Log.Steps[step]] = append(moments[r.Log.Steps[step]], moment{r, step, n, g.archers, t.board})
				}
			}
		}
	}
	for _, site := range sitesOf(samples) {
		if len(moments[site]) >= minMoments {
			f.rolesAt(moments[site], numbers, &roles)
		}
	}
	return roles
}

// holds reports whether a variable has one of the board's sizes in every run, and
// before that no value but its first.
func holds(runs []*run, v instrument.Variable, size func(*game.Board) int) bool {
	return !slices.ContainsFunc(runs, func(r *run) bool {
		h := r.histories[v]
		return h == nil || len(h.Changes) > 2 || h.At(len(r.Log.Steps)).Number != size(r.Board)
	})
}

// A moment is a step in a turn that has a kill.
type moment struct {
	*run
	step, turn int
	archers    []int
	board      cells
}

// minMoments is so many that no variable fits a role at all of them by chance.
const minMoments = 30

// cellAt returns the cell that a row and a column stand for in a turn, if they count as the store does.
func (f *follower) cellAt(b *game.Board, turn, row, column int) game.Cell {
	x := f.enemyStore.axes
	x.swapped, x.fromRight = false, false
	c := x.cell(b, row, column)
	if f.walks {
		c.Row += turn
	}
	return c
}

// rolesAt adds the variables that have a role at every moment of one site.
func (f *follower) rolesAt(moments []moment, numbers []instrument.Variable, roles *Roles) {
	var varying []series
	for _, v := range numbers {
		s, ok := seriesOf(v, len(moments), func(i int) *value { return moments[i].histories[v].At(moments[i].step) })
		if ok && slices.Min(s.values)+2 <= slices.Max(s.values) {
			varying = append(varying, s)
		}
	}
	always := func(test func(i int, m moment) bool) bool {
		for i, m := range moments {
			if !test(i, m) {
				return false
			}
		}
		return true
	}
	add := func(role *[]instrument.Variable, s series) {
		if !slices.Contains(*role, s.Variable) {
			*role = append(*role, s.Variable)
		}
	}

	for _, s := range varying {
		ranks := 0 // it must be each of the three at some time
		if always(func(i int, m moment) bool {
			rank := slices.Index(m.archers, s.values[i]-f.gameFinder.firstColumn)
			ranks |= 1 << max(rank, 0)
			return rank >= 0
		}) && ranks == 0b111 {
			add(&roles.Archer, s)
		}
	}
	for _, row := range varying {
		for _, column := range varying {
			cell := func(i int, m moment) game.Cell { return f.cellAt(m.Board, m.turn, row.values[i], column.values[i]) }
			if row.Variable == column.Variable || !always(func(i int, m moment) bool { return m.board.has(cell(i, m)) }) {
				continue
			}
			if pair := [2]Variable{row.Variable, column.Variable}; !slices.Contains(roles.cells, pair) {
				roles.cells = append(roles.cells, pair)
			}
			add(&roles.Row, row)
			add(&roles.Column, column)
			for _, d := range varying {
				isOffBy := func(offset int) bool {
					return always(func(i int, m moment) bool {
						return slices.ContainsFunc(m.archers, func(archer int) bool { return m.distance(archer, cell(i, m))+offset == d.values[i] })
					})
				}
				if isOffBy(0) {
					add(&roles.Distance, d)
				} else if isOffBy(-1) || isOffBy(1) {
					add(&roles.OffDistance, d)
				}
			}
		}
	}
}
