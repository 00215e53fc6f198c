package mistake

import (
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/combin"
	"castledefense/internal/replay"
)

// A player plays one board by some rules, the way a learner's program does:
// placement after placement, on a grid that shifts down.
type player struct {
	*rules
	board         *game.Board
	rows, columns int

	start, grid []bool  // by cell, row after row
	views       [][]int // for each column, the cells in range, best first
	kills       int

	targets []int  // the cells aimed at
	queue   []step // for staleQueue
	visited []bool

	record *replay.Game // if set, the game is written down here
}

type step struct{ row, column, count int }

func newPlayer(r *rules, b *game.Board) *player {
	p := &player{rules: r, board: b, rows: b.Rows(), columns: b.Columns()}
	p.start = make([]bool, p.rows*p.columns)
	for cell := range p.start {
		p.start[cell] = b.Enemy(cell/p.columns, cell%p.columns)
	}
	p.grid, p.visited = slices.Clone(p.start), make([]bool, len(p.start))

	tried := p.columns
	if r.tried != nil {
		tried = r.tried(p.rows, p.columns)
	}
	for archer := range tried {
		p.views = append(p.views, p.view(archer))
	}
	return p
}

// view lists the cells that an archer reaches, in the order that it prefers them.
func (p *player) view(archer int) []int {
	rank := p.order
	if rank == nil {
		rank = nearestThenLeft
	}
	cells := make([]int, 0, len(p.grid))
	for cell := range p.grid {
		if up, side := p.offset(cell, archer); p.reaches(up, side, p.board.Range()) {
			r := rank(p.metric.measure(up, side), up, side, cell%p.columns)
			cells = append(cells, ((r[0]<<12+r[1])<<12+r[2])<<12+cell) // all four fit 11 bits
		}
	}
	slices.Sort(cells)
	for i := range cells {
		cells[i] &= 1<<12 - 1
	}
	return cells
}

func (p *player) offset(cell, archer int) (up, side int) {
	column := cell % p.columns
	return p.rows - cell/p.columns, max(column-archer, archer-column)
}

// answer returns what the program prints, and the placement that gave it, which
// is nil if it tries none. If watch is one of its placements, it records that game.
// If ctx ends, the results mean nothing.
func (p *player) answer(ctx context.Context, watch []int) (answer int, at []int, watched *replay.Game) {
	for placement := range combin.Of(len(p.views), game.DefaultArchers) {
		if ctx.Err() != nil {
			break
		}
		if p.record = nil; slices.Equal(placement, watch) {
			watched = &replay.Game{Archers: watch, Reaches: func(up, side int) bool { return p.reaches(up, side, p.board.Range()) }}
			p.record = watched
		}
		if p.play(placement); p.kills > answer || at == nil || p.lastOnly {
			answer, at = p.kills, append(at[:0], placement...)
		}
	}
	return answer, at, watched
}

// play plays one placement.
func (p *player) play(archers []int) {
	if !p.keepBoard {
		copy(p.grid, p.start)
	}
	if !p.keepKills {
		p.kills = 0
	}
	p.targets, p.queue = p.targets[:0], p.queue[:0]
	turns := p.rows
	if p.turns != nil {
		turns = p.turns(p.rows, p.columns)
	}
	for ; turns > 0 && slices.Contains(p.grid, true); turns-- {
		var frame replay.Frame
		if p.moveFirst {
			frame.Escaped = p.move()
		}
		p.volley(archers, &frame)
		if !p.moveFirst {
			frame.Escaped = p.move()
		}
		if p.record != nil {
			frame.Score = p.kills
			p.record.Frames = append(p.record.Frames, frame)
		}
	}
	if p.record != nil {
		p.record.Kills, p.record.Left = p.kills, p.snapshot()
	}
}

func (p *player) volley(archers []int, frame *replay.Frame) {
	if p.record != nil {
		frame.Board = p.snapshot()
		for _, column := range archers {
			frame.Aims = append(frame.Aims, replay.Aim{Column: column})
		}
	}
	if !p.staleTarget {
		p.targets = p.targets[:0]
	}
	stale := len(p.targets)
	for i := range archers {
		if p.reversed {
			i = len(archers) - 1 - i
		}
		cell, found := p.aim(archers[i])
		if !found {
			continue
		}
		p.targets = append(p.targets, cell)
		if p.atOnce {
			p.kill(cell, frame)
		}
		if p.record != nil {
			up, side := p.offset(cell, archers[i])
			frame.Shots = append(frame.Shots, game.Shot{Archer: i, Target: p.cell(cell), Distance: up + side})
		}
	}
	for _, cell := range p.targets[stale:] {
		if p.grid[cell] || p.perArrow {
			p.kill(cell, frame)
		}
	}
	for _, cell := range p.targets[:stale] {
		if p.grid[cell] {
			p.kill(cell, frame)
		}
	}
}

func (p *player) kill(cell int, frame *replay.Frame) {
	p.grid[cell] = false
	p.kills++
	if p.record != nil {
		frame.Killed = append(frame.Killed, p.cell(cell))
	}
}

func (p *player) aim(archer int) (cell int, found bool) {
	if p.staleQueue {
		return p.searchWithStaleQueue(archer)
	}
	for _, cell := range p.views[archer] {
		if p.grid[cell] {
			return cell, true
		}
	}
	return 0, false
}

// searchWithStaleQueue is a BFS from the archer's castle cell, behind whatever
// earlier searches left in the queue when they found their targets.
func (p *player) searchWithStaleQueue(archer int) (cell int, found bool) {
	clear(p.visited)
	p.queue = append(p.queue, step{p.rows, archer, 0})
	for head := 0; head < len(p.queue); head++ {
		at := p.queue[head]
		if cell := at.row*p.columns + at.column; at.row < p.rows && p.grid[cell] && p.sees(at.column-archer) {
			p.queue = slices.Delete(p.queue, 0, head+1)
			return cell, true
		}
		if at.count >= p.board.Range()+p.extraRange {
			continue
		}
		for _, move := range [...][2]int{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
			row, column := at.row+move[0], at.column+move[1]
			if cell := row*p.columns + column; 0 <= row && row < p.rows && 0 <= column && column < p.columns && !p.visited[cell] {
				p.visited[cell] = true
				p.queue = append(p.queue, step{row, column, at.count + 1})
			}
		}
	}
	p.queue = p.queue[:0]
	return 0, false
}

// move shifts the grid down, and returns how many enemies leave it.
func (p *player) move() (escaped int) {
	for _, enemy := range p.grid[len(p.grid)-p.columns:] {
		if enemy {
			escaped++
		}
	}
	copy(p.grid[p.columns:], p.grid)
	if !p.keepTop {
		clear(p.grid[:p.columns])
	}
	return escaped
}

func (p *player) cell(i int) game.Cell { return game.Cell{Row: i / p.columns, Column: i % p.columns} }

func (p *player) snapshot() *game.Board {
	b := p.board.Clone()
	for i, enemy := range p.grid {
		b.Set(i/p.columns, i%p.columns, enemy)
	}
	return b
}
