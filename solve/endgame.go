package solve

import (
	"context"
	"sync"
)

// On some boards the best placements waste almost no arrow until the last turns,
// when the enemies run out. A batch learns that only by playing to the end, but
// pairs of archers can tell it beforehand.
//
// Company never keeps an enemy alive (see bounds.of). So an enemy that is gone
// by turn t in the game of any two of the archers is gone in the game of all K,
// and from then on, the arrows beyond the enemies that are left are wasted:
//
//	on the board in turn t, with the left pair    a b . d e . g
//	                        with the right pair   a . c d . f g
//	so with all three, at most                    a . . d . . g
//
// There are far fewer boxes of pairs than of placements, and each is played once.

const (
	endgameTurns = 32  // looking further back rules out hardly any more
	maxEndgame   = 512 // enemies in its rows; each takes a byte for every box of pairs
)

// An endgame knows how long the last enemies stay in the games of pairs.
type endgame struct {
	stays sync.Map // from a box of pairs to the result of batch.stays
}

// waste returns a number of arrows that kill nothing in the last endgameTurns,
// for every placement in a box that fits a batch. It does not go to the trouble,
// and returns 0, if those turns are too few to bring the box down to floor.
func (g *endgame) waste(ctx context.Context, b *batch, f *field, x *box, floor int) (arrows int) {
	first := f.rows - endgameTurns
	if x.archers < 3 || floor < x.archers*first {
		return 0 // with two archers, the pair is the box itself
	}
	if f.dense || first < 0 || f.enemies()-f.below[first] > maxEndgame {
		return 0
	}
	var least []uint8 // by enemy: the fewest turns that it stays, with any pair
	for i := range x.archers - 1 {
		pair := box{2, placement{x.lo[i], x.lo[i+1]}, placement{x.hi[i], x.hi[i+1]}}
		known, ok := g.stays.Load(pair)
		if !ok {
			known = b.stays(ctx, f, &pair, first)
			g.stays.Store(pair, known)
		}
		stays := known.([]uint8)
		if i == 0 {
			least = append(least, stays...)
		}
		for e, turns := range stays {
			least[e] = min(least[e], turns)
		}
	}
	var leaving [endgameTurns + 1]int // by the number of turns stayed
	for _, turns := range least {
		leaving[turns]++
	}
	left := len(least)
	for turn, n := range leaving {
		left -= n
		arrows = max(arrows, x.archers*(endgameTurns-turn)-left)
	}
	return arrows
}

// stays plays a box. For each enemy of height first or more, it returns in how
// many turns from first on that enemy is still a target in some lane.
func (b *batch) stays(ctx context.Context, f *field, x *box, first int) []uint8 {
	b.linePlacements(x)
	var all lanes
	for lane := range b.placements {
		all.set(lane)
	}
	b.archers = append(b.archers[:0], b.lineup...)
	b.sparse.start(f, b.archers)
	stays := make([]uint8, f.enemies()-f.below[first])
	for turn := 0; turn < f.rows && ctx.Err() == nil; turn++ {
		for e := f.below[turn]; turn >= first && e < f.enemies(); e++ {
			if b.sparse.dead[e] != all {
				stays[e-f.below[first]]++
			}
		}
		b.sparse.volley(b.archers, turn)
	}
	return stays
}
