package follow

import (
	"math"
	"slices"

	"castledefense/internal/instrument"
)

// A Part is a piece of the work that every solution does.
type Part string

const (
	Reading    Part = "input"
	Placements Part = "placements"
	Reset      Part = "reset" // of the board and the count, for the next game
	Aiming     Part = "aiming"
	Killing    Part = "killing"
	Moving     Part = "moving"
	Ending     Part = "ending"
	Counting   Part = "counting"
	Output     Part = "output" // with keeping the best count
)

var partOf = map[Kind]Part{
	Input: Reading, Placement: Placements, Start: Reset, Kills: Aiming, Movement: Moving, End: Ending, Count: Counting, Answer: Output,
}

// Parts returns what each line that ran does most often, or "" if the games cannot be read.
// It goes by when a line runs: before
// the board is read, between two games, or before, among or after the kills of a turn.
func (r Result) Parts() map[int]Part {
	if r.follower == nil {
		return nil
	}
	f, votes := r.follower, map[int]map[Part]int{}
	for _, run := range f.runs {
		for step, part := range f.partsOfSteps(run) {
			line := run.line(step)
			if votes[line] == nil {
				votes[line] = map[Part]int{}
			}
			votes[line][part]++
		}
	}
	parts := map[int]Part{}
	for line, of := range votes {
		if !r.Readable {
			parts[line] = ""
		}
		for _, part := range []Part{Reading, Placements, Reset, Aiming, Killing, Moving, Ending, Counting, Output} {
			if of[part] > 0 && (parts[line] == "" || of[part] > of[parts[line]]) {
				parts[line] = part
			}
		}
	}
	return parts
}

// partsOfSteps returns the part of each step, or "" where that is not known.
func (f *follower) partsOfSteps(r *run) []Part {
	parts := make([]Part, len(r.Log.Steps))
	read, changes := f.boardSteps(r)
	fill(parts[:read], Reading)
	if f.reading == nil {
		return parts
	}
	games := f.games(r, f.enemyStore.track(r, math.MaxInt), sampleGames)
	games = slices.DeleteFunc(games, func(g played) bool { return len(g.turns) == 0 || g.step < read })
	if len(games) == 0 {
		return parts
	}
	inTurn := map[instrument.Site]bool{}
	for _, g := range games {
		for _, site := range r.Log.Steps[g.turns[0].opens:g.turns[len(g.turns)-1].opens] {
			inTurn[site] = true
		}
	}
	placing := r.changesOf(f.gameFinder.variables...)
	changes = slices.DeleteFunc(changes, func(step int) bool { return inTurn[r.Log.Steps[step]] })
	from := read
	for _, g := range games {
		begins := g.turns[0].opens
		fill(parts[from:begins], Placements)
		if placed := within(placing, from, g.step+1); len(placed) > 0 {
			fill(parts[min(placed[len(placed)-1]+1, begins):begins], Reset)
		}
		if restoring := within(changes, from, begins); len(restoring) > 0 {
			fill(parts[restoring[0]:restoring[len(restoring)-1]+1], Reset)
		}
		for n := range g.turns {
			f.partsOfTurn(parts, r, g, n)
		}
		// The steps of the last turn go on until the next game, but its work ends before the archers move.
		from = g.turns[len(g.turns)-1].opens
		for step := from; step < g.end && !sharesStep([]int{step}, placing); step++ {
			if inTurn[r.Log.Steps[step]] || parts[step] != Moving && parts[step] != "" {
				from = step + 1
			}
		}
	}
	fill(parts[from:games[len(games)-1].end], Placements)

	var counting []int
	if f.counter != nil {
		counting = r.changesOf(f.counter.Variable)
	}
	for site, steps := range r.steps {
		part := Output // if it follows a game, and does so once
		switch {
		case site.Line() == f.firstSite.Line():
			part = Ending
		case inTurn[site] && !slices.Contains(f.kills, site) && sharesStep(steps, counting):
			part = Counting
		case inTurn[site] || steps[0] < games[0].turns[0].opens || len(steps) > len(r.steps[f.gameFinder.site]) || sharesStep(steps, placing):
			continue
		}
		for _, step := range steps {
			if parts[step] != Reset {
				parts[step] = part
			}
		}
	}
	return parts
}

// partsOfTurn leaves a turn with no kill alone, since nothing tells where its aiming ends.
func (f *follower) partsOfTurn(parts []Part, r *run, g played, n int) {
	t := g.turns[n]
	if len(t.kills) == 0 {
		return
	}
	aimed, sites := t.aimed, r.sitesBetween(t.opens, max(t.opens, t.aimed))
	if all := f.aims(r, g, n); all != nil {
		aimed, sites = all[2].from, r.sitesBetween(all[0].from, all[2].from)
	}
	lastKill := t.aimed
	for _, site := range f.kills {
		if hits := r.hits(site, t.opens, t.closes); len(hits) > 0 {
			lastKill = max(lastKill, hits[len(hits)-1])
		}
	}
	killing := r.sitesBetween(t.aimed, lastKill+1)
	for step := t.opens; step < t.closes; step++ {
		switch site := r.Log.Steps[step]; {
		case slices.Contains(f.kills, site):
			parts[step] = Killing
		case step < aimed || slices.Contains(sites, site):
			parts[step] = Aiming
		case step < lastKill || slices.Contains(killing, site):
			parts[step] = Killing
		default:
			parts[step] = Moving
		}
	}
}

// boardSteps returns the step after that with which a variable first holds the board, or 0,
// and all that change the enemies of any such variable.
func (f *follower) boardSteps(r *run) (read int, changes []int) {
	for _, k := range f.living {
		var before cells
		for _, s := range k.track(r, sampleValues) {
			held := s.held.above(r.Board.Rows())
			if held == r.input && (read == 0 || s.step < read) {
				read = s.step + 1
			}
			if held != before {
				changes, before = append(changes, s.step), held
			}
		}
	}
	slices.Sort(changes)
	return read, changes
}

// changesOf returns, in order, the steps that change some variables.
func (r *run) changesOf(variables ...Variable) (steps []int) {
	for _, v := range variables {
		if h := r.histories[v]; h != nil {
			for _, c := range h.Changes {
				steps = append(steps, c.Step)
			}
		}
	}
	slices.Sort(steps)
	return steps
}

func sharesStep(these, those []int) bool {
	return slices.ContainsFunc(these, func(step int) bool { return len(within(those, step, step+1)) > 0 })
}

func fill(parts []Part, with Part) {
	for i := range parts {
		parts[i] = with
	}
}
