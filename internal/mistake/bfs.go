package mistake

import "slices"

// bfs holds the ways in which learners write the search. With a fresh queue,
// fresh marks and the steps left, up, right, they all find the same target.
type bfs struct {
	// The mistakes.
	steps        string // such as "lru"; empty for left, up, right
	queue, marks lifetime
	stack        bool // cells are taken from the end at which they are added
	stopsAtRange bool // the first cell at distance D is the last

	// The forms.
	start     start
	down      int8 // where a step down stands among the others, from 1; 0 for none
	testEarly bool // a cell is tested for an enemy when it is added, not when it is taken
	marking   marking
	limit     limit
	counting  counting
	fenced    bool // walking archers' searches keep out of the rows that they have passed
	allTurns  bool // an empty board is searched too, which drains a queue that outlives the game
}

type start int8

const (
	inFront     start = iota // the cell in front is the first in the queue
	frontFirst               // and is tested before it is added
	atCastle                 // the archer's own cell is
	alongCastle              // and the search may walk along the castle's row
)

// marking says when a cell is marked as visited, and where the mark is tested.
type marking int8

const (
	markAdded     marking = iota
	markTaken             // tested before a cell is added
	markTakenSkip         // tested when a cell is taken
	markTakenBoth
	markNever
)

// limit says how the search keeps within range.
type limit int8

const (
	neverAdd limit = iota // cells beyond the range are not added
	breakOut              // the first that is taken ends the search
	passOver              // they are taken and dropped
)

// counting says where a cell's distance comes from.
type counting int8

const (
	carried  counting = iota // it is kept with the cell in the queue
	measured                 // from the coordinates of the cell and of the archer that searches now
	levels                   // from rounds of the search, so that cells left over start with the first
	table                    // from a new table, in which cells left over stand at 0
)

// A node is a cell in the queue.
type node struct {
	row, column, steps int16
	castle             bool // it was in the castle's row, and so holds no enemy
}

func (n node) cell() cell { return cell{int(n.row), int(n.column)} }

// maxQueue is where a player gives up. Only a search that adds a cell again
// and again gets there, and a learner's own would run out of time.
const maxQueue = 1 << 20

// moves appends the steps of the search, in its order.
func (b *bfs) moves(moves []cell) []cell {
	steps := b.steps
	if steps == "" {
		steps = "lur"
	}
	for _, step := range steps {
		switch step {
		case 'l':
			moves = append(moves, cell{0, -1})
		case 'u':
			moves = append(moves, cell{-1, 0})
		case 'r':
			moves = append(moves, cell{0, 1})
		}
	}
	if b.down > 0 {
		moves = slices.Insert(moves, int(b.down)-1, cell{1, 0})
	}
	return moves
}

// search is a BFS, behind whatever earlier ones left in the queue and the marks.
func (p *player) search(archer int) (target cell, found bool) {
	b := &p.bfs
	first := node{int16(p.wall - 1), int16(archer), 1, false}
	if b.start >= atCastle {
		first = node{int16(p.wall), int16(archer), 0, true}
	}
	if int(first.steps) > p.steps || first.row < 0 {
		return target, false
	}
	if (b.start == frontFirst || b.testEarly) && p.finds(first) {
		return first.cell(), true
	}
	if b.counting >= levels {
		for i := range p.queue[p.head:] {
			p.queue[p.head+i].steps = [...]int16{levels: first.steps, table: 0}[b.counting]
		}
		p.work += len(p.queue) - p.head
	}
	p.add(first)
	for p.head < len(p.queue) && !p.gaveUp() {
		at := p.take()
		if b.counting == measured {
			at.steps = p.stepsTo(at, archer)
		}
		if beyond := int(at.steps) > p.steps || b.testEarly && int(at.steps) == p.steps; beyond && b.limit == breakOut {
			break
		} else if beyond && b.limit == passOver || b.marking >= markTakenSkip && p.marks.has(at.cell()) {
			continue
		}
		if b.marking != markAdded && b.marking != markNever {
			p.marks.add(at.cell())
		}
		if !b.testEarly && p.finds(at) {
			return at.cell(), true
		}
		if b.stopsAtRange && int(at.steps) >= p.steps {
			break
		}
		if next, found := p.expand(at, archer); found {
			return next, true
		}
	}
	return target, false
}

// expand adds a cell's neighbours, and stops at an enemy if the search tests early.
func (p *player) expand(at node, archer int) (target cell, found bool) {
	b := &p.bfs
	for _, move := range p.moves {
		next := node{at.row + int16(move.row), at.column + int16(move.column), at.steps + 1, false}
		c := next.cell()
		if b.counting == measured {
			next.steps = p.stepsTo(next, archer)
		}
		next.castle = c.row == p.wall && b.start == alongCastle
		passed := p.walking && !b.fenced && !at.castle && next.row <= at.row // reached from a cell left over
		switch {
		case c.row >= p.wall && !next.castle && !passed, !p.sees(c, archer):
		case b.limit == neverAdd && int(next.steps) > p.steps:
		case b.marking != markTakenSkip && p.marks.has(c):
		case b.testEarly && p.finds(next):
			return c, true
		default:
			p.add(next)
		}
	}
	return target, false
}

func (p *player) add(n node) {
	if p.bfs.marking == markAdded {
		p.marks.add(n.cell())
	}
	if len(p.queue) == cap(p.queue) && p.head > len(p.queue)/2 {
		p.queue, p.head = slices.Delete(p.queue, 0, p.head), 0
	}
	p.queue = append(p.queue, n)
}

func (p *player) take() (n node) {
	p.work += nodeWork
	if p.bfs.stack {
		n, p.queue = p.queue[len(p.queue)-1], p.queue[:len(p.queue)-1]
		return n
	}
	p.head++
	return p.queue[p.head-1]
}

// finds tests a cell for an enemy.
func (p *player) finds(n node) bool {
	if n.castle || p.bfs.fenced && int(n.row) >= p.wall {
		return false
	}
	if p.record != nil {
		p.record.visit(n.cell())
	}
	return p.grid.has(n.cell())
}

func (p *player) stepsTo(n node, archer int) int16 { return int16(p.distance(n.cell(), archer)) }
