package solve

import (
	"context"
	"slices"

	"castledefense/game"
)

// A batch plays all the placements of a box at once, each in a lane of its own:
// one bit of every lanes value. A turn walks each column's order once, for all
// the lanes that have an archer there. Placements in a box are close together,
// so their games stay much alike and the walks stay short.
type batch struct {
	log   hitLog  // first, to be aligned for vector stores
	dead  []lanes // by id: the lanes in which that enemy has been killed
	kills counter
	sofar counter // scratch

	box        box
	placements []placement // by lane
	stands     []stand     // the columns of the box, and who stands there

	posts   []post
	targets targets
	kernel  *kernel // nil for the best that this machine has
}

// A stand is a column and the lanes that have an archer in it.
type stand struct {
	lanes  lanes
	column int
}

// A post is a stand during a game.
type post struct {
	lanes lanes
	order
	head int // the ids before this index are gone in all these lanes
}

// A hitLog holds a turn's hits until every archer has aimed. Each hit spends at
// least one lane's arrow, and a kernel may write one entry past the last.
type hitLog [laneCount*game.MaxArchers + 1]hit

type hit struct {
	lanes lanes
	id    uint32
	//lint:ignore U1000 The assembly notes the enemy's place in the order here.
	index uint32
	_     [24]byte // aligns the next hit for vector stores
}

// reviewEvery is the number of turns between looks at which lanes can still win.
const reviewEvery = 32

// play plays the box, and reports whether it got to the end. Then the lanes with
// more kills than floor have their exact counts. It gives up if no lane can get
// there, or if ctx ends.
func (b *batch) play(ctx context.Context, f *field, x *box, floor int) bool {
	if b.kernel == nil {
		b.kernel = &kernels()[0]
	}
	if b.box != *x {
		b.assignLanes(x)
	}
	b.targets.makeRoom(f)
	b.posts = slices.Grow(b.posts[:0], len(b.stands))[:len(b.stands)]
	for i := range b.stands {
		p, s := &b.posts[i], &b.stands[i]
		p.lanes, p.order, p.head = s.lanes, b.targets.order(f, s.column), 0
	}
	if len(b.dead) < f.enemies() {
		b.dead = make([]lanes, f.enemies())
	}

	touched := 0 // no enemy from this id up has been hit
	defer func() { clear(b.dead[:touched]) }()
	b.kills = counter{} // until the end, only of enemies that have left the board
	for turn := 0; ctx.Err() == nil; {
		from := f.below[turn]
		for end := min(turn+reviewEvery, f.rows); turn < end; turn++ {
			touched = max(touched, b.kernel.volley(b.posts, b.dead, &b.log, turn, f.below[turn]))
		}
		b.kernel.tally(&b.kills, b.dead[from:f.below[turn]])
		if turn == f.rows {
			return true
		}

		// At best, every enemy that has not left yet is killed.
		hopeful := b.kills.above(floor - (f.enemies() - f.below[turn]))
		// And at best, every arrow from now on kills.
		b.sofar = b.kills
		b.kernel.tally(&b.sofar, b.dead[f.below[turn]:max(touched, f.below[turn])])
		onTarget := b.sofar.above(floor - x.archers*(f.rows-turn))
		if !hopeful.intersect(&onTarget) || !b.keepOnly(&hopeful) {
			break
		}
	}
	return false
}

// assignLanes gives each placement of the box a lane.
func (b *batch) assignLanes(x *box) {
	b.box, b.placements, b.stands = *x, b.placements[:0], b.stands[:0]
	var offset [game.MaxArchers]int // archer i in column c is stand c + offset[i]
	column := 0
	for i := range x.archers {
		for column = max(column, int(x.lo[i])); column <= int(x.hi[i]); column++ {
			b.stands = append(b.stands, stand{column: column})
		}
		offset[i] = len(b.stands) - column
	}
	for at := range x.placements() {
		lane := len(b.placements)
		b.placements = append(b.placements, at)
		for i, c := range at[:x.archers] {
			b.stands[int(c)+offset[i]].lanes.set(lane)
		}
	}
}

// keepOnly sends home the archers of all other lanes, whose kills then stay
// too low to be reported. It reports whether any archer is left.
func (b *batch) keepOnly(keep *lanes) bool {
	for i := len(b.posts) - 1; i >= 0; i-- {
		if !b.posts[i].lanes.intersect(keep) {
			b.posts = slices.Delete(b.posts, i, i+1)
		}
	}
	return len(b.posts) > 0
}

// best returns the first placement with the most kills.
func (b *batch) best() score {
	lane := b.kills.highest() // a lane with no placement has no kills
	return score{b.kills.value(lane), b.placements[lane]}
}

// above returns the placements with more kills than floor.
func (b *batch) above(floor int) (found []score) {
	high := b.kills.above(floor)
	for lane, at := range b.placements {
		if high.has(lane) {
			found = append(found, score{b.kills.value(lane), at})
		}
	}
	return found
}
