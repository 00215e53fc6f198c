package cases

import (
	"slices"

	"castledefense/game"
	"castledefense/internal/judge"
)

// Cells returns the size of a board.
func Cells(b *game.Board) int { return b.Rows() * b.Columns() }

// Work returns that of a plain simulation on a board, as a part of that on the
// largest: placements times turns times cells.
func Work(b *game.Board) float64 {
	work := func(rows, columns int) float64 {
		return float64(columns * (columns - 1) * (columns - 2) * rows * rows * columns)
	}
	return work(b.Rows(), b.Columns()) / work(judge.MaxSide, judge.MaxSide)
}

// A Weight says what a board costs a learner's program.
type Weight int

const (
	Quick   Weight = iota // up to 6 x 6 with a short range: little more than a start, even for a search that marks no cell
	Light                 // up to 7 x 7 or as much work: some milliseconds
	Heavy                 // anything more
	Extreme               // at all of the judge's limits
)

// WeightOf returns that of a board.
func WeightOf(b *game.Board) Weight {
	const quick, light, shortRange = 0.003, 0.01, 5
	switch {
	case Work(b) <= quick && b.Range() <= shortRange:
		return Quick
	case Work(b) <= light:
		return Light
	case Work(b) < 1 || b.Range() < judge.MaxRange:
		return Heavy
	}
	return Extreme
}

// Includes reports whether a board weighs no more than w.
func (w Weight) Includes(b *game.Board) bool { return WeightOf(b) <= w }

// Among returns those of some boards that w includes.
func (w Weight) Among(boards []*game.Board) []*game.Board {
	return slices.DeleteFunc(slices.Clone(boards), func(b *game.Board) bool { return !w.Includes(b) })
}

// ByWeight sorts some boards, so that a program's logic is tested before it has the chance to be too slow.
func ByWeight(boards []*game.Board) []*game.Board {
	slices.SortStableFunc(boards, func(a, b *game.Board) int { return int(WeightOf(a) - WeightOf(b)) })
	return boards
}

// Stalling returns boards that take a program long only if its work grows exponentially:
// with the range, for a slow language; with the columns; and with the range. Each weighs more than the last.
func Stalling() []*game.Board {
	return []*game.Board{Crowd(12, 4, judge.MaxRange, 0), Crowd(3, 11, 1, 0), Crowd(15, 7, judge.MaxRange, 0)}
}

// Slowest returns the boards that take most programs longest: a search has farthest to go
// on a nearly empty one, and a list of enemies is longest on a nearly full one. For one that is
// quite full, a program may have a shortcut.
func Slowest() []*game.Board {
	const side = judge.MaxSide
	return []*game.Board{Crowd(side, side, judge.MaxRange, 1), Crowd(side, side, judge.MaxRange, 99)}
}
