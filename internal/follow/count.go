package follow

import (
	"cmp"
	"slices"

	"castledefense/internal/instrument"
)

// A counter is a variable that holds a game's count when a site is last reached in it.
type counter struct {
	instrument.Variable
	site instrument.Site
}

// of returns the count of a game, and the step at which it stood.
func (c *counter) of(r *run, g played) (count, step int, ok bool) {
	if c == nil || g.unfinished {
		return 0, 0, false
	}
	hits := r.hits(c.site, g.step, g.end)
	if len(hits) == 0 {
		return 0, 0, false
	}
	step = hits[len(hits)-1]
	v := r.histories[c.Variable].At(step)
	return v.Number, step, v.IsNumber
}

// findCounter returns the counter that is the kills of every game or, failing that,
// one whose highest count is the answer of every run. It returns nil if there is none.
func findCounter(runs []*run, games [][]played) *counter {
	type candidate struct {
		counter
		games, agreed  int
		runs, explains int
		changes        int
	}
	var found []candidate
	numbers := numbersOf(runs)
	for _, site := range closingSites(runs, games) {
		for _, v := range numbers {
			c, isRecord := candidate{counter: counter{v, site}}, true
			for i, r := range runs {
				most, record := 0, 0
				for _, g := range games[i] {
					count, _, ok := c.of(r, g)
					if most = max(most, count); g.turnCount > 0 && !g.unfinished {
						c.games, record = c.games+1, max(record, g.total())
						isRecord = isRecord && count == record
						if ok && count == g.total() {
							c.agreed++
						}
					}
				}
				if r.Answer != nil && r.ended() {
					if c.runs++; most == *r.Answer {
						c.explains++
					}
				}
				if h := r.histories[v]; h != nil {
					c.changes += len(h.Changes)
				}
			}
			if c.games >= minTurns && (c.agreed == c.games || c.runs > 2 && c.explains == c.runs && !isRecord) {
				found = append(found, c)
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	// The best so far explains every answer too, but it changes less often.
	best := slices.MaxFunc(found, func(a, b candidate) int {
		return cmp.Or(a.agreed/a.games-b.agreed/b.games, a.explains-b.explains, a.changes-b.changes)
	})
	return &best.counter
}

// closingSites returns those that come in the last turn of every game, or after it.
func closingSites(runs []*run, games [][]played) []instrument.Site {
	return slices.DeleteFunc(sitesOf(runs), func(site instrument.Site) bool {
		for i, r := range runs {
			if slices.ContainsFunc(games[i], func(g played) bool {
				return len(g.turns) > 0 && !g.unfinished && len(r.hits(site, g.turns[max(len(g.turns)-2, 0)].from, g.end)) == 0
			}) {
				return true
			}
		}
		return false
	})
}

// numbersOf returns the variables that are a number at some time.
func numbersOf(runs []*run) (all []instrument.Variable) {
	for _, r := range runs {
		for _, h := range r.Log.Variables {
			if slices.ContainsFunc(h.Changes, func(c instrument.Change) bool { return c.Value.IsNumber }) && !slices.Contains(all, h.Variable) {
				all = append(all, h.Variable)
			}
		}
	}
	return all
}
