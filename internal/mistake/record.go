package mistake

import (
	"slices"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/replay"
)

// A recorder writes down the game that its player is playing, as seen from the castle.
type recorder struct {
	p    *player
	from replay.Origin

	frames  []replay.Frame
	at      placement
	visited []cell // by the archer that is aiming, each once
	met     grid   // the same
	escaped int    // before the next frame, in the same turn
	moved   int    // rows, since the last frame
}

func (r *recorder) frame() *replay.Frame { return &r.frames[len(r.frames)-1] }

// place returns where a cell is drawn.
func (r *recorder) place(c cell) game.Cell {
	return game.Cell{Row: c.row + r.p.rows - r.p.wall, Column: c.column}
}

func (r *recorder) places(cells []cell) (places []game.Cell) {
	known := map[cell]bool{}
	for _, c := range cells {
		if !known[c] {
			known[c], places = true, append(places, r.place(c))
		}
	}
	return places
}

// picture returns the enemies before the castle, and those past it.
func (r *recorder) picture() (b *game.Board, past []game.Cell) {
	b = r.p.board.Clone()
	for row := range b.Rows() {
		for column := range b.Columns() {
			b.Set(row, column, false)
		}
	}
	for _, c := range r.places(r.p.grid.cells()) {
		if c.Row < b.Rows() {
			b.Set(c.Row, c.Column, true)
		} else {
			past = append(past, c)
		}
	}
	return b, past
}

func (r *recorder) begin(at placement) {
	f := replay.Frame{Score: r.p.kills, Aims: make([]replay.Aim, len(at))}
	f.Board, f.Past = r.picture()
	f.Escaped = r.escaped
	r.frames, r.at, r.escaped, r.moved = append(r.frames, f), at, 0, 0
}

// aim writes down how the i-th archer to aim does so.
func (r *recorder) aim(i int, aim func() (targets []cell)) {
	p, f, column := r.p, r.frame(), r.at[i]
	archer := 0 // its number, from the left
	for j, other := range r.at {
		if other < column || other == column && j < i {
			archer++
		}
	}
	a := replay.Aim{Column: column, Why: i18n.M("Does not shoot.")}
	a.Held, a.Holds = r.held()
	reach := r.reach(column)
	r.visited, r.met = nil, grid{}
	targets := aim()
	if len(p.moves) == 0 { // a scan is told as if it went in the order of its preference
		r.visited = reach
		if len(targets) > 0 {
			r.visited = reach[:slices.Index(reach, targets[len(targets)-1])+1]
		}
	}
	a.Reach, a.Visited = r.places(reach), r.places(r.visited)

	for _, c := range targets {
		f.Shots = append(f.Shots, game.Shot{Archer: archer, Target: r.place(c), Distance: abs(p.wall-c.row) + abs(c.column-column)})
	}
	if len(targets) > 0 {
		shot, _ := f.Shot(archer)
		a.Why = i18n.M("{0} at distance {1}.", r.from.Place(shot.Target), shot.Distance)
		if len(targets) > 1 {
			a.Why = i18n.M("{0} It also shoots {1}.", a.Why, r.from.Place(r.places(targets[1:])...))
		}
		byDistance := p.order == order{} || p.order[0] == byDistance || p.order[0] == -byDistance
		a.Ties = r.places(slices.DeleteFunc(slices.Clone(reach), func(c cell) bool {
			return !byDistance || !p.grid.has(c) || slices.Contains(targets, c) || p.distance(c, column) != p.distance(targets[0], column)
		}))
	}
	f.Aims[archer] = a
}

// reach lists the cells in an archer's range, from the one that it likes best.
func (r *recorder) reach(archer int) (cells []cell) {
	p := r.p
	p.view.fill(&p.sight, p.rows, max(p.width, p.columnsTried()), p.steps) // a BFS has no view of its own
	var all grid
	for row := range p.rows {
		all[row] = 1<<p.width - 1
	}
	for _, c := range p.inRange(nil, &all, archer) {
		cells = append(cells, c.cell)
	}
	return cells
}

// held returns what is left from earlier searches or turns, and says where.
func (r *recorder) held() ([]game.Cell, i18n.Message) {
	p := r.p
	var cells []cell
	var queued grid
	for _, n := range p.queue[p.head:] {
		cells = queued.appendNew(cells, n.cell())
	}
	p.work += len(p.queue) - p.head
	if len(cells) > 0 {
		return r.places(cells), i18n.M("Its search begins with cells that an earlier search left in the queue.")
	}
	if cells = p.marks.cells(); len(cells) > 0 {
		return r.places(cells), i18n.M("Its search cannot enter the cells that an earlier search marked as visited.")
	}
	if p.candidates != fresh && len(p.list) > 0 {
		for _, c := range p.list {
			cells = append(cells, c.cell)
		}
		return r.places(cells), i18n.M("What an earlier search found still competes with the enemies that it sees.")
	}
	if cells = p.listed.cells(); len(cells) > 0 {
		return r.places(cells), i18n.M("The list of targets still holds cells from earlier turns.")
	}
	return nil, i18n.Message{}
}

func (r *recorder) visit(c cell) { r.visited = r.met.appendNew(r.visited, c) }

func (r *recorder) kill(c cell) {
	f := r.frame()
	f.Killed, f.Score = append(f.Killed, r.place(c)), r.p.kills
}

// escape notes that the row in front of the archers is about to reach them.
func (r *recorder) escape() {
	p := r.p
	r.moved++
	for _, c := range p.grid.cells() {
		if c.row != p.wall-1 {
			continue
		}
		if len(r.frames) > 0 {
			r.frame().Escaping = append(r.frame().Escaping, game.Cell{Row: p.rows - r.moved, Column: c.column})
		}
		if p.moveFirst {
			r.escaped++
		} else {
			r.frame().Escaped++
		}
	}
}

func (r *recorder) finish(at placement) *replay.Game {
	g := &replay.Game{Archers: at.columns(), Kills: r.p.kills, Frames: r.frames}
	g.Left, _ = r.picture()
	if r.p.eachTurn && len(g.Frames) > 0 {
		for i, a := range g.Frames[0].Aims {
			g.Archers[i] = a.Column
		}
	}
	// Enemies that walking archers have passed keep their game going, with nothing to show.
	for n := len(g.Frames); n > 1 && g.Frames[n-1].Board.Enemies()+len(g.Frames[n-1].Killed)+g.Frames[n-1].Escaped == 0; n-- {
		g.Frames = g.Frames[:n-1]
	}
	return g
}
