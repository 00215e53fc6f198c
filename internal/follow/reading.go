package follow

import (
	"math"
	"slices"

	"castledefense/game"
	"castledefense/internal/instrument"
)

// A reading is a way to find games in a log. Every game is seen from the castle,
// whether the program moves the enemies down or walks the archers up.
type reading struct {
	gameFinder gameFinder
	turnSite   instrument.Site // the step with which each turn begins
	firstSite  instrument.Site // the first that comes once in each turn, if that is before turnSite
	enemyStore enemyStore
	walks      bool              // the store's enemies stand still
	kills      []instrument.Site // where an enemy that the store loses is a kill
}

// A played is one of the program's games.
type played struct {
	start
	end   int // the step after its last
	turns []turn
	// turnCount is how many it had. Of an endless game only the first are read.
	turnCount int
	// unfinished is set if the run crashed in it, or the log was full.
	unfinished bool
}

// A turn is the steps from one at the reading's turnSite to the next.
type turn struct {
	from, to int
	// The same from one step at its firstSite to the next, which has all the aiming in it.
	opens, closes int

	kills  []Kill // in the order that they were made
	killed cells

	// The enemies were moved or put back in the steps from moved up to aimed, which
	// is the first kill if there is one. The board is how they stood in the end.
	moved, aimed int
	board        cells
	hasBoard     bool
}

func (g played) total() (n int) {
	for _, t := range g.turns {
		n += len(t.kills)
	}
	return n
}

// isCut reports whether the run ended in the n-th turn.
func (g played) isCut(n int) bool { return g.unfinished && n+1 == g.turnCount }

// maxTurns returns how many turns of a game are read.
func maxTurns(b *game.Board) int { return 2*b.Rows() + 3 }

// seen returns where some cells of the store are in a turn.
func (x *reading) seen(s cells, turn int) cells {
	if x.walks {
		return s.down(turn)
	}
	return s
}

// games reads the first so many of a run.
func (x *reading) games(r *run, t track, limit int) (all []played) {
	starts := x.gameFinder.starts(r, min(limit, math.MaxInt-1)+1)
	for i, s := range starts[:min(len(starts), limit)] {
		g := played{start: s, end: len(r.Log.Steps), unfinished: i+1 == len(starts) && !r.ended()}
		if i+1 < len(starts) {
			g.end = starts[i+1].step
		}
		begins := r.turnStarts(x.turnSite, g.step, g.end)
		g.turnCount = len(r.hits(x.turnSite, g.step, g.end))
		moved, openings := g.step, r.hits(x.firstSite, g.step, g.end)
		for n := range len(begins) - 1 {
			now := x.turn(r, t, n, turn{from: begins[n], to: begins[n+1], opens: begins[n], closes: begins[n+1], moved: moved})
			if n < len(openings) && openings[n] <= now.from {
				now.opens, now.closes = openings[n], append(slices.Clip(openings), g.end)[n+1]
			}
			for _, s := range t.between(now.from, now.to) {
				if x.isKill(r, s) {
					moved = s.step + 1
				}
			}
			g.turns, moved = append(g.turns, now), max(moved, now.from)
		}
		all = append(all, g)
	}
	return all
}

// findFirstSite returns the first site of a game that comes again once in each turn, after its
// kills. The turnSite may be any before the kills, even one after the aiming.
func (x *reading) findFirstSite(r *run, g played) instrument.Site {
	for _, site := range r.sitesBetween(g.step, g.turns[0].from) {
		isOnce := len(r.hits(site, g.step, g.turns[0].from)) == 1
		for _, t := range g.turns[:len(g.turns)-1] {
			hits := r.hits(site, t.from, t.to)
			isOnce = isOnce && len(hits) == 1 && (len(t.kills) == 0 || hits[0] > t.aimed)
		}
		if isOnce {
			return site
		}
	}
	return x.turnSite
}

func (x *reading) isKill(r *run, s state) bool {
	return !s.lost.isEmpty() && slices.Contains(x.kills, r.Log.Steps[s.step])
}

// turn fills in the kills and the board of the n-th turn of a game.
func (x *reading) turn(r *run, t track, n int, now turn) turn {
	now.aimed = now.to
	for _, s := range t.between(now.from, now.to) {
		if !x.isKill(r, s) {
			continue
		}
		now.aimed = min(now.aimed, s.step)
		for c := range x.seen(s.lost, n).without(now.killed).all() {
			now.killed.add(c)
			now.kills = append(now.kills, Kill{c, r.line(s.step)})
		}
	}
	if len(now.kills) > 0 {
		now.board, now.hasBoard = t.before(now.aimed)
	} else { // then nothing tells when it aimed
		now.board, now.hasBoard = t.before(now.from + 1)
	}
	now.board = x.seen(now.board, n).above(r.Board.Rows())
	return now
}

// held reports whether the store had some enemies at any time before the archers
// aimed in the n-th turn.
func (x *reading) held(r *run, t track, n int, now turn, enemies cells) bool {
	is := func(s cells) bool { return x.seen(s, n).above(r.Board.Rows()) == enemies }
	before, _ := t.before(now.moved)
	return is(before) || slices.ContainsFunc(t.between(now.moved, now.aimed), func(s state) bool { return is(s.held) })
}

// hasBoard reports whether the archers of the n-th turn aimed at some enemies, as
// far as can be told.
func (x *reading) hasBoard(r *run, t track, n int, now turn, enemies cells) bool {
	return !now.hasBoard || now.board == enemies || len(now.kills) == 0 && x.held(r, t, n, now, enemies)
}
