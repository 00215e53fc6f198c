package follow

import (
	"slices"

	"castledefense/game"
	"castledefense/internal/instrument"
)

// A gameFinder is the step with which each game begins, and the variables that then
// hold the archers' columns.
type gameFinder struct {
	site      instrument.Site
	variables []instrument.Variable
	// columns finds them in the variables' values, which come as one list if there are several.
	columns     func(v *value, b *game.Board) []int
	firstColumn int
}

// A start is the beginning of a game.
type start struct {
	step    int
	archers []int // from left to right; nil if they could not be read
	placed  []int // the same, in the program's order
}

// starts returns the first so many of a run.
func (p gameFinder) starts(r *run, limit int) []start {
	steps := r.steps[p.site][:min(len(r.steps[p.site]), limit)]
	all := make([]start, 0, len(steps)+1)
	for _, step := range steps {
		v := r.histories[p.variables[0]].At(step)
		if len(p.variables) > 1 {
			v = &value{Items: make([]*value, 0, len(p.variables))}
			for _, variable := range p.variables {
				v.Items = append(v.Items, r.histories[variable].At(step))
			}
		}
		placed := p.columns(v, r.Board)
		for i := range placed {
			placed[i] -= p.firstColumn
		}
		archers := placed
		if !slices.IsSorted(placed) {
			archers = slices.Sorted(slices.Values(placed))
		}
		if len(archers) == 0 || len(archers) > 2*game.DefaultArchers || archers[0] < -1 || archers[len(archers)-1] >= 16 {
			archers = nil
		}
		all = append(all, start{step, archers, placed})
	}
	return all
}

// isLegal reports whether the rules allow a placement on a board.
func isLegal(b *game.Board, archers []int) bool {
	return len(archers) == game.DefaultArchers && 0 <= archers[0] && archers[0] < archers[1] && archers[1] < archers[2] && archers[2] < b.Columns()
}

// listed reads the columns from a list, from an index on. Its items are the columns
// or, with a field above 0, records that have them there.
func listed(index, field int) func(*value, *game.Board) []int {
	return func(v *value, _ *game.Board) []int {
		columns := make([]int, 0, game.DefaultArchers)
		for _, item := range v.Items[min(index, len(v.Items)):min(index+game.DefaultArchers, len(v.Items))] {
			if f := fields(make([]int, 0, maxFields), item); field < len(f) {
				columns = append(columns, f[field])
			}
		}
		return columns
	}
}

// marked reads the columns from a list that marks them with 0, or with any other number.
func marked(withZero bool) func(*value, *game.Board) []int {
	return func(v *value, b *game.Board) (columns []int) {
		for i, item := range v.Items {
			if item.IsNumber && (withZero && item.Number == 0 && i < b.Columns() || !withZero && item.Number != 0) {
				columns = append(columns, i)
			}
		}
		return columns
	}
}

// inCastle reads the columns from the row of a grid below the board.
func inCastle(firstRow int) func(*value, *game.Board) []int {
	return func(v *value, b *game.Board) []int {
		if row := b.Rows() + firstRow; row < len(v.Items) {
			return marked(false)(v.Items[row], b)
		}
		return nil
	}
}

// picked reads the columns from a list of placements, given with an index into it.
func picked(v *value, b *game.Board) []int {
	if all, i := v.Items[0].Items, v.Items[1].Number; 0 <= i && i < len(all) {
		return listed(0, 0)(all[i], b)
	}
	return nil
}

func inBits(v *value, _ *game.Board) []int { return slices.Collect(bitsOf(v.Number)) }

const (
	// sampleGames is how many games of a run are used to find a reading.
	sampleGames = 24
	// maxHits is how often the step that begins a game may come in a sample: in every
	// order of three columns, or for all the judge's columns whatever M is.
	maxHits = 500
)

// A placed is a finder with its first game for each legal placement, in each run.
type placed struct {
	gameFinder
	games   [][]legalGame
	variety int // how many those are
	score   int
}

// A legalGame is the steps of a game, and how many enemies the rules kill in each column.
type legalGame struct {
	start
	number, end  int
	rightColumns [16]int8
}

// playsAs reports whether two have the same placements in the same games.
func (p placed) playsAs(other placed) bool {
	return slices.EqualFunc(p.games, other.games, func(these, those []legalGame) bool {
		return slices.EqualFunc(these, those, func(a, b legalGame) bool { return a.number == b.number && slices.Equal(a.archers, b.archers) })
	})
}

func place(runs []*run, p gameFinder) placed {
	result := placed{gameFinder: p, games: make([][]legalGame, len(runs))}
	for i, r := range runs {
		starts := append(p.starts(r, sampleGames+1), start{step: len(r.Log.Steps)})
		for n, s := range starts[:min(len(starts)-1, sampleGames)] {
			isSame := func(g legalGame) bool { return slices.Equal(g.archers, s.archers) }
			if isLegal(r.Board, s.archers) && !slices.ContainsFunc(result.games[i], isSame) {
				result.games[i] = append(result.games[i], legalGame{start: s, number: n, end: starts[n+1].step})
				result.variety++
			}
		}
	}
	return result
}

// gameFinders returns those whose games have many different placements that are legal.
func gameFinders(runs []*run) (all []placed) {
	most := 1
	for _, site := range sitesOf(runs) {
		if slices.ContainsFunc(runs, func(r *run) bool { return r.isSample && len(r.steps[site]) > maxHits }) {
			continue
		}
		here, r := len(all), slices.MaxFunc(runs, func(a, b *run) int { return a.evidence(site) - b.evidence(site) })
		for _, p := range findersAt(r, site) {
			for p.firstColumn = range 2 {
				if 3*place([]*run{r}, p).variety < min(len(r.steps[site]), r.placements(), sampleGames) {
					continue // most fail in one run, which is quicker
				}
				next := place(runs, p)
				if 3*next.variety >= most && !slices.ContainsFunc(all[here:], next.playsAs) {
					all, most = append(all, next), max(most, next.variety)
				}
			}
		}
	}
	all = slices.DeleteFunc(all, func(p placed) bool { return 3*p.variety < most })
	for _, p := range all {
		for i, r := range runs {
			for n := range p.games[i] {
				g := &p.games[i][n]
				for c := range r.rightKills(g.archers) {
					g.rightColumns[c.Column]++
				}
			}
		}
	}
	return all
}

// findersAt returns every way to read a placement at a site.
func findersAt(r *run, site instrument.Site) (all []gameFinder) {
	steps := r.steps[site][:min(len(r.steps[site]), sampleGames)]
	var counters []series
	var lists, indexes []instrument.Variable
	for _, h := range r.Log.Variables {
		add := func(readers ...func(*value, *game.Board) []int) {
			for _, columns := range readers {
				all = append(all, gameFinder{site: site, variables: []instrument.Variable{h.Variable}, columns: columns})
			}
		}
		first := h.At(steps[0])
		if len(first.Items) == r.placements() && len(first.Items[0].Items) == game.DefaultArchers {
			lists = append(lists, h.Variable)
		}
		if len(steps) > 1 && !slices.ContainsFunc(r.steps[site], func(step int) bool { return h.At(step) != first }) {
			continue // it is the same in every game
		}
		switch v := h.At(steps[len(steps)/2]); {
		case v.IsNumber:
			add(inBits)
			indexes = append(indexes, h.Variable)
			s, ok := seriesOf(h.Variable, len(steps), func(i int) *value { return h.At(steps[i]) })
			if ok && slices.Min(s.values) >= 0 && slices.Max(s.values) < 16 {
				counters = append(counters, s)
			}
		case len(v.Items) > 0 && v.Items[len(v.Items)/2].IsNumber:
			add(listed(0, 0), listed(1, 0), marked(false), marked(true))
		case len(v.Items) > 0:
			add(listed(0, 0), listed(0, 1), listed(0, 2), listed(1, 0), listed(1, 1), inCastle(0), inCastle(1))
		}
	}
	for _, list := range lists {
		for _, index := range indexes {
			all = append(all, gameFinder{site: site, variables: []instrument.Variable{list, index}, columns: picked})
		}
	}
	for i, c := range counters {
		for j, b := range counters[:i] {
			for _, a := range counters[:j] {
				if neverRepeat(a, b, c) {
					all = append(all, gameFinder{site: site, variables: []instrument.Variable{a.Variable, b.Variable, c.Variable}, columns: listed(0, 0)})
				}
			}
		}
	}
	return all
}

// neverRepeat reports whether three numbers are like those of three nested loops.
func neverRepeat(a, b, c series) bool {
	for i := range a.values {
		for j := range i {
			if a.values[i] == a.values[j] && b.values[i] == b.values[j] && c.values[i] == c.values[j] {
				return false
			}
		}
	}
	return true
}
