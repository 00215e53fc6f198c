package solve

import "math"

// An id numbers the enemies from the bottom row up, so that those which have
// escaped by turn t are the ids under field.below[t].
type id = uint16

// maxIDs keeps ids positive as signed 16-bit numbers, which the assembly compares.
const maxIDs = math.MaxInt16

// maxSparseRow is the mean number of enemies in a row at which the two engines
// are about as fast.
const maxSparseRow = 100

// The sparse engine numbers all the enemies and writes out each column's order,
// so that its kernel does little but read arrays. It pays for every enemy in
// every batch, whether an arrow gets there or not.
type sparseEngine struct {
	field   *field
	kernel  kernel
	targets targets
	dead    []lanes // by id: the lanes in which that enemy has been killed
	touched int     // no enemy from this id up has been hit
	log     []hit   // a turn's hits, until every archer has aimed
}

type hit struct {
	lanes lanes
	id    uint32
	//lint:ignore U1000 The assembly notes the enemy's place in the order here.
	index uint32
	_     [24]byte // aligns the next hit for vector stores
}

func (e *sparseEngine) start(f *field, archers []archer) {
	clear(e.dead[:e.touched])
	e.field, e.touched = f, 0
	if len(e.dead) < f.enemies() {
		e.dead = make([]lanes, f.enemies())
	}
	e.targets.makeRoom(f)
	hits := 1 // a kernel may write one entry past the last
	for i := range archers {
		a := &archers[i]
		a.order = e.targets.order(f, a.column)
		hits += min(a.lanes.count(), len(a.order.ids)) // each takes an arrow and an enemy
	}
	if len(e.log) < hits {
		e.log = make([]hit, max(hits, 2*len(e.log)))
	}
}

func (e *sparseEngine) volley(archers []archer, turn int) {
	e.touched = max(e.touched, e.kernel.volley(archers, e.dead, e.log, turn, e.field.below[turn]))
}

func (e *sparseEngine) tally(c *counter, h, end int) {
	below := e.field.below
	e.kernel.tally(c, e.dead[min(below[h], e.touched):min(below[end], e.touched)])
}
