package mistake

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"castledefense/game"
	"castledefense/internal/replay"
)

// farthest is a range that covers any board that can be played.
const farthest = 4 * replay.MaxSide

// A cell is a place in the program's own array, in which walking archers move
// and a shifting board does not.
type cell struct{ row, column int }

// A grid has a bit for each cell of the board and of the castle's row.
type grid [replay.MaxSide + 1]uint32

func (g *grid) has(c cell) bool { return g[c.row]>>c.column&1 != 0 }
func (g *grid) add(c cell)      { g[c.row] |= 1 << c.column }
func (g *grid) remove(c cell)   { g[c.row] &^= 1 << c.column }

// appendNew adds a cell to a list and to g, unless g has it.
func (g *grid) appendNew(cells []cell, c cell) []cell {
	if g.has(c) {
		return cells
	}
	g.add(c)
	return append(cells, c)
}

// cells lists them, row by row.
func (g *grid) cells() (cells []cell) {
	for row, set := range g {
		for ; set != 0; set &= set - 1 {
			cells = append(cells, cell{row, bits.TrailingZeros32(set)})
		}
	}
	return cells
}

// A placement holds the archers' columns, in the order in which they aim.
type placement [game.DefaultArchers]int

// columns returns them from left to right.
func (at placement) columns() []int { return slices.Sorted(slices.Values(at[:])) }

// Work stands in for time, so that a seed gives one diagnosis on any machine.
// A unit is a glance at one enemy, some 4 ns; the rest are measured against that.
const (
	nodeWork   = 12  // taking a cell from the queue, and adding its neighbours
	sortWork   = 12  // ranking a candidate, and sorting it in
	aimWork    = 8   // an archer's share of a turn
	viewWork   = 4   // one cell of a view
	loadWork   = 100 // taking in a board
	theoryWork = 100 // putting a theory together
	drawWork   = 500 // making a random one
)

// A player plays a board by some rules, the way a learner's program does:
// placement after placement, on one array. It reuses its memory for the next board.
type player struct {
	rules
	board       *game.Board
	rows, width int
	turnCount   int
	columnsSeen int
	steps       int // of range
	view        view
	moves       []cell // of a BFS; none for a scan

	start, grid grid
	wall        int // the archers' row
	kills       int

	targets []cell // of this turn
	listed  grid   // those of earlier turns, if the kill list is stale
	list    []candidate
	queue   []node // from head on
	head    int
	marks   grid

	work, maxWork int       // so far, and where it gives up
	record        *recorder // if set, the game is written down here
}

// load readies the player for a board, on which it may do that much work.
func (p *player) load(r *rules, b *game.Board, work int) *player {
	p.rules, p.board, p.rows, p.width = *r, b, b.Rows(), b.Columns()
	p.work, p.maxWork, p.kills = 0, work, 0
	p.turnCount = r.turns.on(p.rows, p.width, p.rows)
	p.columnsSeen = min(r.blind.columns.on(p.rows, p.width, p.width), p.width)
	p.steps = r.steps(b.Range(), p.rows)
	if p.moves = p.moves[:0]; r.bfs != (bfs{}) {
		p.moves = r.bfs.moves(p.moves)
	} else {
		p.view.fill(&r.sight, p.rows, max(p.width, p.columnsTried()), p.steps)
		p.work += viewWork * len(p.view.ranks)
	}

	p.start = grid{}
	for row := range p.rows {
		for column := range b.Row(row) {
			p.start.add(cell{row, column})
		}
	}
	if r.upsideDown {
		slices.Reverse(p.start[:p.rows])
	}
	p.grid = p.start
	p.forget(aRun)
	return p
}

// newPlayer returns a player for a game that is to be shown. It has the time that a search
// which meets each cell once could need on that board, and a quarter of a second on any.
func newPlayer(r *rules, b *game.Board) *player {
	const least = 40_000_000
	placements := b.Columns() * b.Columns() * b.Columns() / 6
	searches := placements * b.Rows() * game.DefaultArchers
	return new(player).load(r, b, max(least, searches*b.Rows()*b.Columns()*nodeWork))
}

func (p *player) gaveUp() bool { return p.work > p.maxWork || len(p.queue)-p.head > maxQueue }

func (p *player) columnsTried() int { return p.columns.on(p.rows, p.width, p.width) }

// forget empties whatever is kept for no longer than that.
func (p *player) forget(ended lifetime) {
	if p.killList <= ended && ended > fresh {
		p.listed = grid{}
	}
	if p.candidates <= ended {
		p.list = p.list[:0]
	}
	if p.bfs.queue <= ended {
		p.queue, p.head = p.queue[:0], 0
	}
	if p.bfs.marks <= ended {
		p.marks = grid{}
	}
}

// placements yields those that the program tries, in its order.
func (p *player) placements() iter.Seq[placement] {
	first, end := int(p.firstColumn), p.columnsTried()
	after := func(column int) int {
		switch {
		case p.anyOrder:
			return first
		case p.shareColumn:
			return column
		}
		return column + 1
	}
	return func(yield func(placement) bool) {
		for a := first; a < end; a++ {
			for b := after(a); b < end; b++ {
				for c := after(b); c < end; c++ {
					at := placement{a, b, c}
					if p.reversed {
						at = placement{c, b, a}
					}
					if (p.shareColumn || a != b && b != c && a != c) && !yield(at) {
						return
					}
				}
			}
		}
	}
}

// A result is what a program makes of a board.
type result struct {
	answer  int
	at      []int        // the placement that gave it, or nil if the program tries none
	watched *replay.Game // its best game at the watched columns, if it tries them
}

// run plays all placements, and writes down the games in the watched columns.
// It is not ok if ctx has ended or the player gave up.
func (p *player) run(ctx context.Context, watch []int, from replay.Origin) (r result, ok bool) {
	var best placement
	tried := false
	for at := range p.placements() {
		if watch != nil && (p.eachTurn || slices.Equal(at.columns(), watch)) {
			p.record = &recorder{p: p, from: from}
		}
		p.play(at)
		if p.kills > r.answer || !tried || p.lastOnly {
			r.answer, best, tried = p.kills, at, true
		}
		if p.record != nil {
			if g := p.record.finish(at); r.watched == nil || g.Kills > r.watched.Kills || p.lastOnly {
				r.watched = g
			}
			p.record = nil
		}
		if p.gaveUp() || ctx.Err() != nil {
			return r, false
		}
		if p.eachTurn {
			break // that one game has tried them all
		}
	}
	if tried {
		r.at = best[:]
		slices.Sort(r.at)
	}
	return r, true
}

// play plays one placement.
func (p *player) play(at placement) {
	if !p.keepBoard {
		p.grid = p.start
	}
	if !p.keepKills {
		p.kills = 0
	}
	p.wall = p.rows
	p.forget(aGame)
	atStart := p.kills
	for turn := 0; turn < p.turnCount && (p.grid != grid{} || p.bfs.allTurns) && !p.gaveUp(); turn++ {
		before := p.kills
		if p.moveFirst {
			p.move()
		}
		if p.eachTurn {
			at = p.greediest()
		}
		p.volley(at)
		if !p.moveFirst {
			p.move()
		}
		if p.kills == before && (p.quiet == stops || p.quiet == stopsAfterKills && before > atStart) {
			break
		}
	}
}

// greediest returns the placement that kills the most in this turn.
func (p *player) greediest() (best placement) {
	grid, kills, record := p.grid, p.kills, p.record
	p.record = nil
	most := -1
	for at := range p.placements() {
		if p.volley(at); p.kills > most || p.kills == most && p.lastOfEqual {
			best, most = at, p.kills
		}
		p.grid, p.kills = grid, kills
	}
	p.record = record
	return best
}

func (p *player) volley(at placement) {
	p.work += aimWork * len(at)
	p.forget(aTurn)
	p.targets = p.targets[:0]
	if p.record != nil {
		p.record.begin(at)
	}
	for i, archer := range at {
		from := len(p.targets)
		if p.record != nil {
			p.record.aim(i, func() []cell { p.aim(archer); return p.targets[from:] })
		} else {
			p.aim(archer)
		}
		if p.atOnce {
			p.shoot(p.targets[from:])
		}
	}
	if !p.atOnce {
		p.shoot(p.targets)
	}
	if p.killList != fresh {
		for row := range p.rows {
			for hit := p.grid[row] & p.listed[row]; hit != 0; hit &= hit - 1 {
				p.kill(cell{row, bits.TrailingZeros32(hit)})
			}
		}
		for _, c := range p.targets {
			p.listed.add(c)
		}
	}
}

// aim adds an archer's targets to those of this turn.
func (p *player) aim(archer int) {
	var target cell
	var found bool
	switch {
	case len(p.moves) > 0:
		target, found = p.search(archer)
		p.forget(fresh)
	case p.candidates != fresh:
		target, found = p.takeCandidate(archer)
	case p.arrows != oneArrow:
		for _, c := range p.scanOn(archer) {
			p.targets = append(p.targets, c.cell)
		}
		return
	default:
		target, found = p.scan(archer)
	}
	if !found && p.corner != noCorner {
		target = [...]cell{topLeft: {0, 0}, bottomRight: {p.rows - 1, p.width - 1}}[p.corner]
		found = p.grid.has(target)
	}
	if found {
		p.targets = append(p.targets, target)
	}
}

func (p *player) shoot(targets []cell) {
	for _, c := range targets {
		if p.grid.has(c) || p.perArrow {
			p.kill(c)
		}
	}
}

func (p *player) kill(c cell) {
	p.grid.remove(c)
	p.kills++
	if p.record != nil {
		p.record.kill(c)
	}
}

// move brings the archers and the enemies a row closer, or two.
func (p *player) move() {
	if p.walking {
		if p.record != nil {
			p.record.escape()
		}
		p.wall--
		if !p.alsoShifts {
			return
		}
	}
	top, bottom := p.grid[0], p.grid[p.rows-1]
	if p.record != nil && !p.keepBottom {
		p.record.escape()
	}
	copy(p.grid[1:p.rows], p.grid[:p.rows])
	if p.grid[0] = 0; p.keepTop {
		p.grid[0] = top
	}
	if p.keepBottom {
		p.grid[p.rows-1] |= bottom
	}
}
