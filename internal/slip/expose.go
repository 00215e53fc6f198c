package slip

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/combin"
	"castledefense/internal/judge"
	"castledefense/solve"
)

// A slip changes an answer only if it changes the total of a game, and that game is the
// best. Random boards hardly ever do both, so the search takes one after the other.

// exposeTurns is how many turns a search may play: about a tenth of a second.
const exposeTurns = 800_000

// A scene is a board with archers on it.
type scene struct {
	field
	at placement
}

// Expose returns a board whose answer the slip changes, or nil if it finds none. It is given
// a game in which the slip has its chance.
func (s Slip) Expose(ctx context.Context, r *rand.Rand, b *game.Board, archers []int) *game.Board {
	const patience = 1500 // changes that bring it no nearer, before it starts anew
	start, search := scene{fieldOf(b), placement(archers)}, exposing{Slip: s}
	for search.turns < exposeTurns && ctx.Err() == nil {
		now := start.refilled(r)
		gap := search.gap(ctx, &now, math.MaxInt)
		for stuck := 0; 0 < gap && gap < math.MaxInt && stuck < patience && search.turns < exposeTurns; stuck++ {
			next := now.changed(r)
			if nextGap := search.gap(ctx, &next, gap); nextGap < gap {
				now, gap, stuck = next, nextGap, 0
			} else if nextGap == gap {
				now = next
			}
		}
		if gap == 0 {
			return now.board()
		}
	}
	return nil
}

// An exposing is a search in progress.
type exposing struct {
	Slip
	solver solve.Solver
	turns  int
}

func (e *exposing) kills(s Slip, f *field, at placement) int {
	e.turns += f.rows
	return s.play(f, at, watcher{})
}

// gap says how far the slip is from changing a scene's answer by that scene's game: first by
// the kills that the game is behind the best, and then by the other games that hide a loss.
// It is 0 if the answer changes, and MaxInt if the game's total does not. Past a limit it is not exact.
func (e *exposing) gap(ctx context.Context, s *scene, limit int) int {
	const perKill = 1000 // more than there are games
	own, right := e.kills(e.Slip, &s.field, s.at), e.kills(Slip{}, &s.field, s.at)
	if own == right {
		return math.MaxInt
	}
	e.turns += 3 * s.rows // about what solving costs
	best, _ := e.solver.Solve(ctx, s.board())
	if own > right {
		return perKill * max(best.Kills+1-own, 0)
	}
	gap := perKill * (best.Kills - right)
	if gap > 0 {
		return gap
	}
	for archers := range combin.Of(s.columns, game.DefaultArchers) {
		if e.kills(e.Slip, &s.field, placement(archers)) == best.Kills {
			gap++
		}
		if gap > limit {
			break
		}
	}
	return gap
}

// refilled returns a scene with other enemies, crowded in some part of the board or in all of it.
// Half of the time it has other sizes too.
func (s scene) refilled(r *rand.Rand) scene {
	for range r.IntN(2) * r.IntN(12) {
		s = s.resized(r)
	}
	top, bottom := r.IntN(s.rows)*r.IntN(2), s.rows-r.IntN(s.rows)*r.IntN(2)
	inside, outside := r.Float64(), r.Float64()*r.Float64()*float64(r.IntN(2))
	s.enemies = grid{}
	for row := range s.rows {
		density := outside
		if top <= row && row < bottom {
			density = inside
		}
		for column := range s.columns {
			if r.Float64() < density {
				s.enemies[row] |= 1 << column
			}
		}
	}
	return s
}

// changed returns a scene with a few cells changed, or now and then a size.
func (s scene) changed(r *rand.Rand) scene {
	if r.IntN(8) == 0 {
		return s.resized(r)
	}
	for range 1 + r.IntN(3) {
		s.enemies[r.IntN(s.rows)] ^= 1 << r.IntN(s.columns)
	}
	return s
}

// resized returns a scene with a row, a column or a step of range more or less, or with an archer moved.
func (s scene) resized(r *rand.Rand) scene {
	step := 2*r.IntN(2) - 1
	switch at := s.at; r.IntN(4) {
	case 0:
		s.rows = min(max(s.rows+step, judge.MinSide), judge.MaxSide)
	case 1:
		s.columns = min(max(s.columns+step, s.at[len(s.at)-1]+1), judge.MaxSide)
	case 2:
		s.reach = min(max(s.reach+step, 1), judge.MaxRange)
	default:
		if column := r.IntN(s.columns); !slices.Contains(at[:], column) {
			s.at[r.IntN(len(at))] = column
			slices.Sort(s.at[:])
		}
	}
	return s
}
