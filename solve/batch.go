package solve

import (
	"context"
	"slices"
)

// A batch plays many games at once, each in a lane of its own: one bit of every
// lanes value. A turn walks each column's order once, for all the lanes that
// have an archer there. Placements in a box are close together, so their games
// stay much alike and the walks stay short.
type batch struct {
	lineup []archer // as they start a game
	crowds bool     // whether each lane has a crowd, and not a placement

	// Which placement has which lane.
	columns    []int16     // those in which the box has archers
	shape      box         // the box, in indexes into columns
	placements []placement // by lane, likewise

	archers []archer // those of the game in play
	kills   counter
	sofar   counter // scratch

	sparse sparseEngine
	dense  denseEngine
}

// An archer stands in one column, and shoots for all the lanes that have one there.
type archer struct {
	lanes  lanes
	column int
	order  *order // for the sparse engine
	mark   int    // the targets before this place in its order are gone in all its lanes
}

// An engine plays a batch's turns, and knows which enemy is dead in which lanes.
type engine interface {
	// start brings every enemy to life, and readies the archers.
	start(f *field, archers []archer)
	// volley plays a turn.
	volley(archers []archer, turn int)
	// tally adds to c each lane's dead with heights from h up to end.
	tally(c *counter, h, end int)
}

func newBatch(k kernel) *batch {
	return &batch{sparse: sparseEngine{kernel: k}, dense: denseEngine{kernel: k}}
}

// reviewEvery is the number of turns between looks at which lanes can still win.
const reviewEvery = 32

// play plays the box, and reports whether it got to the end. Then the lanes with
// more kills than floor have their exact counts. It gives up if no lane can get
// there, or if ctx ends. waste is from [endgame.waste], or 0.
func (b *batch) play(ctx context.Context, f *field, x *box, floor, waste int) bool {
	if x.archers*f.rows-waste <= floor {
		return false
	}
	b.linePlacements(x)
	return b.playLineup(ctx, f, x.archers, floor, waste)
}

// playLineup is play for any lineup, whose lanes stand for placements of k archers.
func (b *batch) playLineup(ctx context.Context, f *field, k, floor, waste int) bool {
	var e engine = &b.sparse
	if f.dense {
		e = &b.dense
	}
	b.archers = append(b.archers[:0], b.lineup...)
	e.start(f, b.archers)
	b.kills = counter{} // until the end, only of enemies that have left the board
	for turn := 0; ; {
		from, end := turn, min(turn+reviewEvery, f.rows)
		for ; turn < end; turn++ {
			if ctx.Err() != nil {
				return false
			}
			e.volley(b.archers, turn)
		}
		if b.crowds {
			b.tallyCrowds(e, k, from, end)
		} else {
			e.tally(&b.kills, from, end)
		}
		if turn == f.rows {
			return true
		}

		// At best, every enemy that has not left yet is killed.
		promising := b.kills.above(floor - (f.enemies() - f.below[turn]))
		if !b.crowds {
			// And at best, every arrow from now on kills, but for the endgame's waste.
			arrows := k * (f.rows - turn)
			if turn <= f.rows-endgameTurns {
				arrows -= waste
			}
			b.sofar = b.kills
			e.tally(&b.sofar, turn, f.rows)
			onTarget := b.sofar.above(floor - arrows)
			promising.intersect(&onTarget)
		}
		if !b.keepOnly(&promising) {
			return false
		}
	}
}

// linePlacements gives each placement of the box a lane.
func (b *batch) linePlacements(x *box) {
	// Leave out the columns between the archers' ranges. Successive boxes then
	// mostly have the same shape, and so the same lanes.
	shape := box{archers: x.archers}
	b.columns = b.columns[:0]
	column := int16(0)
	for i := range x.archers {
		for column = max(column, x.lo[i]); column <= x.hi[i]; column++ {
			b.columns = append(b.columns, column)
		}
		skipped := column - int16(len(b.columns))
		shape.lo[i], shape.hi[i] = x.lo[i]-skipped, x.hi[i]-skipped
	}
	if b.crowds || b.shape != shape {
		b.crowds, b.shape = false, shape
		b.placements, b.lineup = b.placements[:0], zeroed(b.lineup, len(b.columns))
		for at := range shape.placements() {
			for _, i := range at[:x.archers] {
				b.lineup[i].lanes.set(len(b.placements))
			}
			b.placements = append(b.placements, at)
		}
	}
	for i, c := range b.columns {
		b.lineup[i].column = int(c)
	}
}

// keepOnly sends home the archers of all other lanes, whose kills then stay
// too low to be reported. It reports whether any archer is left.
func (b *batch) keepOnly(keep *lanes) bool {
	for i := len(b.archers) - 1; i >= 0; i-- {
		if !b.archers[i].lanes.intersect(keep) {
			b.archers = slices.Delete(b.archers, i, i+1)
		}
	}
	return len(b.archers) > 0
}

// score returns a lane's placement and kills.
func (b *batch) score(lane int) score {
	s := score{kills: b.kills.value(lane)}
	for i, index := range b.placements[lane][:b.shape.archers] {
		s.at[i] = b.columns[index]
	}
	return s
}

// best returns the first placement with the most kills.
func (b *batch) best() score {
	return b.score(b.kills.highest()) // a lane with no placement has no kills
}

// above returns the placements with more kills than floor.
func (b *batch) above(floor int) (found []score) {
	high := b.kills.above(floor)
	for lane := range b.placements {
		if high.has(lane) {
			found = append(found, b.score(lane))
		}
	}
	return found
}
