package follow

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/instrument"
)

// A comparison holds one run against the rules.
type comparison struct {
	*follower
	*run
	track  track
	agreed map[string]bool // the placements that it plays rightly
	// hadInput is set once a game has begun on the board of the input.
	hadInput bool
}

// firstDifference returns nil if none is seen. Of the games that have the first kind of
// difference, it takes one that gives the wrong answer.
//
// A program may play more than the
// rules ask and less than they allow, as long as that cannot change its answer. So
// an extra placement, an early end and a wrong count are differences only if they do.
func (c *comparison) firstDifference(ctx context.Context) (d *Difference, err error) {
	if len(c.Log.Steps) == 0 {
		return nil, nil
	}
	if d = c.inInput(c.roles); d != nil || c.reading == nil {
		return d, nil
	}
	games := c.read()
	var shownIn played
	var shown int
	for _, g := range games {
		if d != nil && !c.givesAnswer(g) {
			continue
		}
		next, turn := c.inGame(g)
		if next != nil && (d == nil || next.Kind == d.Kind) {
			if d != nil {
				next.first = cmp.Or(d.first, d)
			}
			d, shownIn, shown = next, g, turn
			if c.givesAnswer(g) || c.Answer == nil || !c.isWrong() {
				break
			}
		}
		c.hadInput = c.hadInput || len(g.turns) > 0 && c.held(c.run, c.track, 0, g.turns[0], c.input)
	}
	if d != nil {
		return d, c.complete(ctx, d, shownIn, shown)
	}
	return c.inAnswer(ctx, games)
}

// read returns the games of the run.
func (c *comparison) read() []played {
	c.track, c.agreed = c.enemyStore.track(c.run, math.MaxInt), map[string]bool{}
	games := c.games(c.run, c.track, math.MaxInt)
	for i, g := range games {
		// After a crash in no turn, all that is known is that the game was over.
		games[i].unfinished = g.unfinished && (c.Log.Full || c.inTurn[c.Log.Steps[g.end-1]] || c.stepsInTurn(g))
		// In Python the header of a loop is a step also when the loop ends.
		if n := len(g.turns) - 1; n > 0 && n+1 == g.turnCount && !games[i].unfinished && !c.playsIn(g.turns[n]) {
			games[i].turns, games[i].turnCount = g.turns[:n], n
		}
		// Whatever holds 0, 1 and 2 passes for the archers of a program that plays only those.
		if len(c.sampled) == 1 && !c.sampled[fmt.Sprint(g.archers)] {
			games[i].archers = nil
		}
	}
	return games
}

// playsIn reports whether anything of a turn comes after its first step.
func (c *comparison) playsIn(t turn) bool {
	return len(t.kills) > 0 || slices.ContainsFunc(c.Log.Steps[t.from+1:t.to], func(site instrument.Site) bool { return c.inTurn[site] })
}

// givesAnswer reports whether a game is to blame for a wrong answer: it has that many
// kills, and those are too many, or it should have had the most.
func (c *comparison) givesAnswer(g played) bool {
	switch {
	case c.Answer == nil || g.unfinished:
		return false
	case *c.Answer > c.best.Kills:
		return c.countOf(g) == *c.Answer
	}
	return isLegal(c.Board, g.archers) && c.rightTotal(g.archers) == c.best.Kills
}

// countOf returns what the program counted for a game or, if that is not known, its kills.
func (c *comparison) countOf(g played) int {
	if count, _, counted := c.counter.of(c.run, g); counted {
		return count
	}
	return g.total()
}

// stepsInTurn reports whether a game that ends a run has no turn, or kills still to make.
func (c *comparison) stepsInTurn(g played) bool {
	return g.turnCount == 0 || isLegal(c.Board, g.archers) && g.turnCount < c.Board.Rows() && g.total() < c.rightTotal(g.archers)
}

// isWrong reports whether the run prints another number than the right one, or none.
func (c *comparison) isWrong() bool { return c.Answer == nil || *c.Answer != c.best.Kills }

// inGame also returns the index of the turn that shows the difference, or -1.
func (c *comparison) inGame(g played) (_ *Difference, shown int) {
	count, _, counted := c.counter.of(c.run, g)
	switch {
	case g.archers == nil:
		return nil, -1
	case !isLegal(c.Board, g.archers):
		if g.unfinished && c.Crashed || c.isWrong() && c.Answer != nil && g.total() == *c.Answer && g.total() > c.best.Kills {
			return c.tellForbidden(g), -1
		}
		return nil, -1
	}

	rightKills := c.rightTotal(g.archers)
	decides := c.isWrong() && (c.Answer == nil || rightKills == c.best.Kills && *c.Answer < rightKills)
	wrongKills := c.firstWrongKills(g)
	fillsTheLog := 2*(g.end-g.step) > g.end && cases.Cells(c.Board) <= tinyBoard
	isEndless := g.unfinished && c.Log.Full && (g.turnCount > maxTurns(c.Board) || fillsTheLog)
	endsEarly := !g.unfinished && decides && g.turnCount > 0 && c.nextKill(g) >= 0
	if wrongKills >= 0 || isEndless || endsEarly || g.unfinished && c.Crashed {
		// The board is blamed only in a game that does go wrong.
		for n, t := range g.turns {
			if wrongKills >= 0 && n > wrongKills || !c.knowsBoard || g.isCut(n) && len(t.kills) == 0 {
				break
			}
			if right := c.byRules(c.input, g.archers, n); !c.hasBoard(c.run, c.track, n, t, right.board) {
				return c.tellBoard(g, n, right), n
			}
		}
	}
	switch {
	case wrongKills >= 0:
		return c.tellKills(g, wrongKills), wrongKills
	case isEndless:
		return c.tellEndless(g), min(len(g.turns)-1, c.Board.Rows())
	case g.unfinished && c.Crashed:
		return c.tellCrash(g), len(g.turns) - 1
	case endsEarly:
		return c.tellEarlyEnd(g), g.turnCount
	case g.unfinished || g.total() < rightKills:
	case counted && count != rightKills && c.isWrong() && (decides || count > c.best.Kills):
		return c.tellCount(g)
	default:
		c.agreed[fmt.Sprint(g.archers)] = true
	}
	return nil, -1
}

// nextKill returns the first turn after a game's last in which the rules kill, or -1.
func (c *comparison) nextKill(g played) int {
	for n, t := range c.rightGame(c.input, g.archers) {
		if n >= g.turnCount && !t.killed.isEmpty() {
			return n
		}
	}
	return -1
}

// tinyBoard is so few cells that no game which ends fills half a log.
const tinyBoard = 25

// firstWrongKills returns the index of the first turn whose kills are not the rules', or -1.
func (c *comparison) firstWrongKills(g played) int {
	for n, t := range g.turns {
		right := c.byRules(c.input, g.archers, n).killed
		missed := right.without(t.killed)
		if c.countsUnseen { // such an enemy leaves the board either way
			missed = missed.above(c.Board.Rows() - 1)
		}
		if !t.killed.without(right).isEmpty() || !missed.isEmpty() && !g.isCut(n) {
			return n
		}
	}
	return -1
}

// inAnswer is for a run in whose games no difference was seen.
func (c *comparison) inAnswer(ctx context.Context, games []played) (*Difference, error) {
	switch {
	case c.Log.Full || !c.isWrong() || c.Crashed && len(games) > 0:
		return nil, nil
	case slices.ContainsFunc(games, func(g played) bool { return g.archers == nil && g.turnCount > 0 }):
		return nil, nil // that may be any placement
	}
	best := slices.DeleteFunc(slices.Clone(games), func(g played) bool {
		return !isLegal(c.Board, g.archers) || c.rightTotal(g.archers) < c.best.Kills
	})
	for _, g := range best {
		if c.agreed[fmt.Sprint(g.archers)] {
			d := c.tellAnswer(g)
			return d, c.complete(ctx, d, g, -1)
		}
	}
	if len(best) > 0 {
		if best[0].turnCount > 0 || c.nextKill(best[0]) < 0 {
			return nil, nil
		}
		d := c.tellEarlyEnd(best[0])
		return d, c.complete(ctx, d, best[0], 0)
	}
	return c.tellUnplayed(games), nil
}

// inInput needs no reading of the games, since a program that misreads its input
// may play none that is like a right one.
func (c *comparison) inInput(roles Roles) *Difference {
	if c.Log.Full || len(c.living) == 0 || !c.isWrong() {
		return nil
	}
	samples := samplesOf(c.runs)
	differInRangeAlone := len(samples) > 1 && samples[0].input == samples[1].input
	rangeIsIgnored := differInRangeAlone && samples[0].ended() && slices.Equal(samples[0].Log.Steps, samples[1].Log.Steps)
	if rangeIsIgnored && len(roles.Rows) > 0 && len(roles.Columns) > 0 && !holdsRange(c.runs) {
		return c.tellNoRange(roles)
	}

	var nearest state
	fewest := math.MaxInt
	for _, k := range c.living {
		for _, s := range k.track(c.run, math.MaxInt) {
			if s.held = s.held.above(c.Board.Rows()); s.held.unlike(c.input).count() < fewest {
				nearest, fewest = s, s.held.unlike(c.input).count()
			}
		}
	}
	if fewest == 0 || c.input.isEmpty() || fewest == math.MaxInt && !c.Crashed {
		return nil
	}
	return c.tellOtherBoard(nearest)
}

// holdsRange reports whether any number of a program is ever D, or next to it, in
// every run.
func holdsRange(runs []*run) bool {
	for _, v := range numbersOf(runs) {
		for offset := -1; offset <= 1; offset++ {
			if holds(runs, v, func(b *game.Board) int { return b.Range() + offset }) {
				return true
			}
		}
	}
	return false
}
