package follow

import (
	"context"
	"iter"
	"slices"

	"castledefense/game"
	"castledefense/internal/instrument"
	"castledefense/solve"
)

// A run is a [Run] with what is often looked up in it.
type run struct {
	Run
	isSample   bool
	input      cells
	best       solve.Result
	steps      map[instrument.Site][]int
	histories  map[instrument.Variable]*instrument.History
	rightGames map[position][]rightTurn
}

// A position is enemies, and archers as a bit for each column.
type position struct {
	enemies cells
	archers uint16
}

// A rightTurn is a turn by the rules.
type rightTurn struct {
	board, killed cells
	shots         []game.Shot
}

func newRun(given Run, isSample bool) *run {
	best, _ := solve.Best(context.Background(), given.Board) // which takes microseconds
	r := &run{
		Run: given, isSample: isSample, input: cellsOf(given.Board), best: best,
		steps: map[instrument.Site][]int{}, histories: map[instrument.Variable]*instrument.History{}, rightGames: map[position][]rightTurn{},
	}
	for step, site := range r.Log.Steps {
		r.steps[site] = append(r.steps[site], step)
	}
	for _, h := range r.Log.Variables {
		r.histories[h.Variable] = h
	}
	return r
}

// rightGame returns the game by the rules from some enemies, for a legal placement.
func (r *run) rightGame(enemies cells, archers []int) []rightTurn {
	at := position{enemies, 1<<archers[0] | 1<<archers[1] | 1<<archers[2]}
	turns, known := r.rightGames[at]
	if !known {
		trace, _ := game.Play(context.Background(), enemies.on(r.Board), archers) // which refuses only what is not legal
		for _, t := range trace.Turns {
			turns = append(turns, rightTurn{enemies, setOf(t.Killed), t.Shots})
			enemies = r.after(enemies, setOf(t.Killed))
		}
		r.rightGames[at] = turns
	}
	return turns
}

// after returns the enemies of the next turn.
func (r *run) after(enemies, killed cells) cells {
	return enemies.without(killed).down(1).above(r.Board.Rows())
}

// byRules returns one turn of that game. After its end the turns are empty.
func (r *run) byRules(enemies cells, archers []int, turn int) (t rightTurn) {
	if turns := r.rightGame(enemies, archers); turn < len(turns) {
		t = turns[turn]
	}
	return t
}

// rightKills yields those of the right game.
func (r *run) rightKills(archers []int) iter.Seq[game.Cell] {
	return func(yield func(game.Cell) bool) {
		for _, t := range r.rightGame(r.input, archers) {
			for c := range t.killed.all() {
				if !yield(c) {
					return
				}
			}
		}
	}
}

func (r *run) rightTotal(archers []int) int { return len(slices.Collect(r.rightKills(archers))) }

func (r *run) distance(archer int, to game.Cell) int {
	return r.Board.Rows() - to.Row + max(to.Column-archer, archer-to.Column)
}

// placements returns how many the board has.
func (r *run) placements() int {
	m := r.Board.Columns()
	return m * (m - 1) * (m - 2) / 6
}

// A series is the values of a number at some moments.
type series struct {
	instrument.Variable
	values []int
}

// seriesOf reports whether a variable is a number at each of n moments.
func seriesOf(v instrument.Variable, n int, at func(int) *value) (_ series, ok bool) {
	s := series{Variable: v}
	for i := range n {
		value := at(i)
		if !value.IsNumber {
			return s, false
		}
		s.values = append(s.values, value.Number)
	}
	return s, true
}

// line returns that of a step.
func (r *run) line(step int) int { return r.Log.Steps[step].Line() }

// sitesBetween returns those from one step up to another, in the order in which they first come.
func (r *run) sitesBetween(from, to int) (all []instrument.Site) {
	for _, site := range r.Log.Steps[from:to] {
		if !slices.Contains(all, site) {
			all = append(all, site)
		}
	}
	return all
}

// hits returns the steps at a site from one step up to another.
func (r *run) hits(site instrument.Site, from, to int) []int { return within(r.steps[site], from, to) }

// within returns those of some steps, which are in order, from one up to another.
func within(steps []int, from, to int) []int {
	first, _ := slices.BinarySearch(steps, from)
	last, _ := slices.BinarySearch(steps, to)
	return steps[first:max(first, last)]
}

// turnStarts returns the steps with which the turns of a game begin, as far as they are
// read, and the one after the last of them.
func (r *run) turnStarts(turnSite instrument.Site, from, to int) []int {
	hits := r.hits(turnSite, from, to)
	if len(hits) > maxTurns(r.Board) {
		return hits[:maxTurns(r.Board)+1]
	}
	return append(slices.Clip(hits), to)
}

// ended reports whether the program got to its end.
func (r *run) ended() bool { return !r.Crashed && !r.Log.Full }

// evidence says how well a run shows what happens at a site. A counterexample
// serves only if no sample does.
func (r *run) evidence(site instrument.Site) int {
	if !r.isSample {
		return min(len(r.steps[site]), 1)
	}
	return 2 * len(r.steps[site])
}

// bothWays finds which lines' tests have had both outcomes in some runs.
func bothWays(runs []*run) map[int]bool {
	both, last := map[int]bool{}, map[int]bool{}
	for _, r := range runs {
		for _, o := range r.Log.Outcomes {
			line := o.Site.Line()
			was, isKnown := last[line]
			both[line], last[line] = both[line] || isKnown && was != o.IsTrue, o.IsTrue
		}
	}
	return both
}

// sitesOf returns those of some runs, in the order in which they first come.
func sitesOf(runs []*run) (all []instrument.Site) {
	seen := map[instrument.Site]bool{}
	for _, r := range runs {
		for _, site := range r.Log.Steps {
			if !seen[site] {
				seen[site], all = true, append(all, site)
			}
		}
	}
	return all
}
