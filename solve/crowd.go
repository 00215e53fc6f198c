package solve

import (
	"context"
	"iter"
	"math"
)

// The crowd of a box is an archer in every one of its columns. Company never
// keeps an enemy alive (see bounds.of), so whatever a placement in the box
// kills, the crowd kills too: one game bounds the whole box.
//
// Where enemies are few the bound is close, since neighbours then nearly always
// pick the same target, and the crowd is no stronger than one placement:
//
//	. . . . . . . b . . . . . . . .
//	. . a . . . . . . . . . . c . .
//	  ^ ^ ^ ^             ^ ^ ^ ^
//	  all pick a          all pick c
//
// A crowd takes one lane, so a batch bounds 512 boxes at once.

// crowdsPayFrom is about how many batches of placements cost as much as one of crowds.
const crowdsPayFrom = laneCount / 8

// maxCrowdBytes limits the memory for a batch of crowds, whose archers may stand
// in every column of the board.
const maxCrowdBytes = 16 << 20

// bytesPerArcher is about what an archer adds to the memory of a batch.
func (f *field) bytesPerArcher() int {
	if f.dense {
		return f.rows * laneCount / 8 // a record for each turn
	}
	return 2 * (f.rows + f.reach + f.enemies()) // its order
}

// sift passes on the parts in the same order, with the bounds of their crowds.
//
// Where enemies are many, crowds rule out nothing. So after a batch that did not
// pay, sift lets parts pass unplayed, and twice as many each time.
func (s *search) sift(ctx context.Context, k int, parts iter.Seq[part]) iter.Seq[part] {
	return func(yield func(part) bool) {
		var held []part
		pause, wait := 0, 0
		for p := range parts {
			if wait > 0 || !s.long() {
				if wait = max(wait-1, 0); !yield(p) {
					return
				}
				continue
			}
			if held = append(held, p); len(held) < laneCount {
				continue
			}
			if s.boundByCrowds(ctx, k, held) >= crowdsPayFrom {
				pause = 0
			} else {
				pause = 2*pause + laneCount
			}
			if !yieldAll(held, yield) {
				return
			}
			held, wait = held[:0], pause
		}
		s.boundByCrowds(ctx, k, held)
		yieldAll(held, yield)
	}
}

func yieldAll(parts []part, yield func(part) bool) bool {
	for _, p := range parts {
		if !yield(p) {
			return false
		}
	}
	return true
}

// boundByCrowds lowers the bounds of at most laneCount parts, and returns how
// many of them it has ruled out.
func (s *search) boundByCrowds(ctx context.Context, k int, parts []part) (out int) {
	if len(parts) < crowdsPayFrom || s.over(ctx) {
		return 0
	}
	// Crowds may rule out so much that no round fills up for a long time.
	s.flush(ctx)
	s.report()

	b := s.batch(0)
	b.lineCrowds(&s.field, parts)
	if len(b.lineup)*s.field.bytesPerArcher() > maxCrowdBytes {
		return 0
	}
	floor := math.MaxInt
	for i := range parts {
		floor = min(floor, s.floor(k, &parts[i].box))
	}
	ended := b.playLineup(ctx, &s.field, parts[0].archers, floor, 0)
	for lane := range parts {
		most := floor // all that is known of a lane that was sent home
		if ended {
			most = max(most, b.kills.value(lane))
		}
		if most == floor {
			out++
		}
		parts[lane].most = min(parts[lane].most, most)
	}
	return out
}

// lineCrowds gives the crowd of each part a lane.
func (b *batch) lineCrowds(f *field, parts []part) {
	b.crowds, b.lineup = true, b.lineup[:0]
	place := make([]int16, f.columns) // by column: its place in the lineup, from 1
	for lane := range parts {
		x := &parts[lane].box
		for i := range x.archers {
			for c := x.lo[i]; c <= x.hi[i]; c++ {
				if place[c] == 0 {
					b.lineup = append(b.lineup, archer{column: int(c)})
					place[c] = int16(len(b.lineup))
				}
				b.lineup[place[c]-1].lanes.set(lane)
			}
		}
	}
}

// tallyCrowds adds the dead with heights from h up to end to the kills. Where
// rows are full a crowd kills far more than k archers can, so the sum is held
// to their arrows: the enemies up to height h have left after h+1 turns.
func (b *batch) tallyCrowds(e engine, k, h, end int) {
	for ; h < end; h++ {
		e.tally(&b.kills, h, h+1)
		b.kills.limit(k * (h + 1))
	}
}
