package replay

import (
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/combin"
	"castledefense/internal/i18n"
	"castledefense/solve"
)

// New plays the right game with archers in the given columns, or in the best
// ones if none are given.
func New(ctx context.Context, b *game.Board, at []int, from Origin) (*Replay, error) {
	if max(b.Rows(), b.Columns()) > MaxSide {
		return nil, i18n.M("this board is {0} x {1}, and only boards up to {2} x {2} can be drawn or played with a mistake; replay --json gives the right game at any size", b.Rows(), b.Columns(), MaxSide)
	}
	best, err := (&solve.Solver{Archers: len(at)}).Solve(ctx, b)
	if err != nil {
		return nil, err
	}
	if len(at) == 0 {
		at = best.Archers
	}
	trace, err := game.Play(ctx, b, at)
	if err != nil {
		return nil, err
	}
	g := Game{Archers: trace.Archers, Left: b}
	for _, turn := range trace.Turns {
		g.Kills += len(turn.Killed)
		f := Frame{Turn: turn, Board: g.Left, Score: g.Kills}
		for archer, column := range g.Archers {
			f.Aims = append(f.Aims, rightAim(f, archer, column, from))
		}
		g.Left = g.Left.Clone()
		for _, cell := range turn.Killed {
			g.Left.Set(cell.Row, cell.Column, false)
		}
		for column := range g.Left.Row(b.Rows() - 1) {
			f.Escaping = append(f.Escaping, game.Cell{Row: b.Rows() - 1, Column: column})
		}
		g.Left.Advance()
		g.Frames = append(g.Frames, f)
	}
	return &Replay{Board: b, Best: best, Right: g, From: from, Parting: -1}, nil
}

// rightAim retraces an archer's search. A BFS that steps left, up, right meets
// the cells ring by ring, and each ring from left to right, which is why the
// first enemy that it finds is the leftmost of the nearest.
func rightAim(f Frame, archer, column int, from Origin) Aim {
	b, a := f.Board, Aim{Column: column}
	distance := func(c game.Cell) int { return b.Rows() - c.Row + max(c.Column-column, column-c.Column) }
	for x := range b.Columns() {
		for y := range b.Rows() {
			if c := (game.Cell{Row: y, Column: x}); distance(c) <= b.Range() {
				a.Reach = append(a.Reach, c)
			}
		}
	}
	slices.SortStableFunc(a.Reach, func(c, d game.Cell) int { return distance(c) - distance(d) })

	shot, shoots := f.Shot(archer)
	if !shoots {
		a.Visited, a.Why = a.Reach, i18n.M("No enemy in range.")
		return a
	}
	a.Visited = a.Reach[:slices.Index(a.Reach, shot.Target)+1]
	others := slices.DeleteFunc(slices.Clone(a.Reach[len(a.Visited):]), func(c game.Cell) bool { return !f.Enemy(c) })
	a.Ties = slices.DeleteFunc(slices.Clone(others), func(c game.Cell) bool { return distance(c) != shot.Distance })
	switch target := from.Place(shot.Target); {
	case len(a.Ties) > 0:
		a.Why = i18n.M("{0} at distance {1}: tied with {2}, and the leftmost wins.", target, shot.Distance, from.Place(a.Ties...))
	case len(others) > 0:
		a.Why = i18n.M("{0} at distance {1}: the nearest; the next is at distance {2}.", target, shot.Distance, distance(others[0]))
	default:
		a.Why = i18n.M("{0} at distance {1}: the only enemy in range.", target, shot.Distance)
	}
	if len(f.Aiming(shot.Target)) > 1 {
		a.Why = i18n.M("{0} Shared target.", a.Why)
	}
	return a
}

// A Placed is a placement and its kills by the rules.
type Placed struct {
	Archers []int
	Kills   int
}

// Placements plays every placement of three archers, in the order of three nested loops.
func Placements(ctx context.Context, b *game.Board) (all []Placed, err error) {
	for at := range combin.Of(b.Columns(), game.DefaultArchers) {
		trace, err := game.Play(ctx, b, at)
		if err != nil {
			return nil, err
		}
		all = append(all, Placed{trace.Archers, trace.Kills})
	}
	return all, nil
}
