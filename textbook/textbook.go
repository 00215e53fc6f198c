// Package textbook solves Castle Defense in the three ways that learners do.
//
// Each method plays every placement from start to finish. They are here to be
// read and compared; package solve is hundreds of times as fast.
package textbook

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"castledefense/game"
	"castledefense/internal/fault"
)

// A Method is a way to play one turn's volley.
type Method string

const (
	// BFSList searches breadth first from each archer, puts the targets on a
	// list, and removes them together.
	BFSList Method = "bfs-list"
	// BFSMarks searches breadth first too, but removes a target at once and
	// marks its cell, so that a later archer spends its arrow there.
	BFSMarks Method = "bfs-marks"
	// Rings looks at the cells at distance 1, then 2, and so on up to D.
	Rings Method = "rings"
)

// An Enumeration is a way to list the placements.
type Enumeration string

const (
	// Combinations backtracks: it picks a column for one archer after another.
	Combinations Enumeration = "combinations"
	// Subsets goes through the columns, and includes or skips each.
	Subsets Enumeration = "subsets"
)

// Options choose how to solve. The zero value is BFSList and Combinations,
// with three archers.
type Options struct {
	Method      Method
	Enumeration Enumeration
	Archers     int
}

// ErrTooLarge is the cause, for [errors.Is], of refusing a board that would take hours.
var ErrTooLarge = errors.New("too large for a textbook method")

// Solve returns the most kills on b, and the first placement that has them.
// Its errors wrap [ErrTooLarge], [game.ErrArchers] or, for an unknown method or
// enumeration, [errors.ErrUnsupported].
//
// If ctx ends first, Solve returns the best of the games that it finished, of
// which there is at least one, together with the context's error.
func Solve(ctx context.Context, b *game.Board, o Options) (kills int, archers []int, err error) {
	count := cmp.Or(o.Archers, game.DefaultArchers)
	if err := b.CheckArchers(count); err != nil {
		return 0, nil, err
	}
	if steps(b, count) > maxSteps {
		return 0, nil, fault.New(ErrTooLarge, "a textbook method plays every placement, which could take hours on this board of {0} x {1}; use the fast method", b.Rows(), b.Columns())
	}

	g := newGrid(b)
	var volley func(archers []int) int
	switch cmp.Or(o.Method, BFSList) {
	case BFSList:
		volley = newSearcher(g).volleyWithList
	case BFSMarks:
		volley = newSearcher(g).volleyWithMarks
	case Rings:
		volley = g.volleyByRings
	default:
		return 0, nil, fault.New(errors.ErrUnsupported, "unknown method {0}", o.Method)
	}

	visit := func(placement []int) bool {
		g.restore()
		total := 0
		for range g.rows { // after that many turns, no enemy is left
			if archers != nil && ctx.Err() != nil {
				err = ctx.Err()
				return false
			}
			total += volley(placement)
			g.moveDown()
		}
		if total > kills || archers == nil {
			kills, archers = total, slices.Clone(placement)
		}
		return true
	}
	switch chosen := make([]int, 0, count); cmp.Or(o.Enumeration, Combinations) {
	case Combinations:
		combinations(chosen, 0, g.columns, count, visit)
	case Subsets:
		subsets(chosen, 0, g.columns, count, visit)
	default:
		return 0, nil, fault.New(errors.ErrUnsupported, "unknown enumeration {0}", o.Enumeration)
	}
	return kills, archers, err
}

// maxSteps is about a quarter of an hour's work at the worst.
const maxSteps = 3e11

// steps estimates how many cells a method may have to look at.
func steps(b *game.Board, archers int) float64 {
	rows, columns, reach := float64(b.Rows()), float64(b.Columns()), float64(b.Range())
	placements := 1.0
	for i := range archers {
		placements *= (columns - float64(i)) / float64(i+1)
	}
	search := min(reach*reach, rows*columns)
	shift := rows * columns / 16 // copying is much quicker than searching
	return placements * rows * (float64(archers)*search + shift)
}
