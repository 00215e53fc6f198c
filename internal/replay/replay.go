// Package replay holds games in the form in which the terminal, the GIF and
// the page all draw them: a board and a game.Turn for each turn.
package replay

import (
	"context"
	"strconv"
	"strings"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/solve"
)

// MaxSide is the most rows or columns that can be drawn.
const MaxSide = 30

// A Replay is the right game on a board, and perhaps a wrong one beside it.
type Replay struct {
	Board *game.Board
	Best  solve.Result
	Right Game

	// The rest is set only with a wrong game.
	Wrong    *Game
	Mistakes []string       // their ids
	Answer   int            // what a program with those mistakes prints
	Parting  int            // the index of the first turn that differs, or -1
	Setting  []i18n.Message // which placements are shown, and how they score
	Moment   i18n.Message   // what goes wrong, if anything does
}

// A Game is one placement, played out.
type Game struct {
	Archers []int // a wrong game's may stand past the last column
	Kills   int
	Frames  []Frame

	// Reaches reports whether an archer can hit the cell that many rows up and
	// columns to the side.
	Reaches func(up, side int) bool
}

// A Frame is a turn together with the board on which the archers aim.
type Frame struct {
	game.Turn
	Board *game.Board
	Score int // the kills up to and including this turn
}

// New plays the right game with archers in the given columns, or in the best
// ones if none are given.
func New(ctx context.Context, b *game.Board, at []int) (*Replay, error) {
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
	g := Game{Archers: trace.Archers, Reaches: func(up, side int) bool { return up+side <= b.Range() }}
	now := b
	for _, turn := range trace.Turns {
		g.Kills += len(turn.Killed)
		g.Frames = append(g.Frames, Frame{turn, now, g.Kills})
		now = now.Clone()
		for _, cell := range turn.Killed {
			now.Set(cell.Row, cell.Column, false)
		}
		now.Advance()
	}
	return &Replay{Board: b, Best: best, Right: g, Parting: -1}, nil
}

// Games returns the right game, and the wrong one if there is one.
func (r *Replay) Games() []*Game {
	if r.Wrong == nil {
		return []*Game{&r.Right}
	}
	return []*Game{&r.Right, r.Wrong}
}

// Turns returns the length of the longer game.
func (r *Replay) Turns() (n int) {
	for _, g := range r.Games() {
		n = max(n, len(g.Frames))
	}
	return n
}

// Width returns how many columns a drawing needs for the board and all archers.
func (r *Replay) Width() int {
	n := r.Board.Columns()
	for _, g := range r.Games() {
		n = max(n, g.Archers[len(g.Archers)-1]+1)
	}
	return n
}

// Trace returns the game without its boards.
func (g *Game) Trace() game.Trace {
	trace := game.Trace{Archers: g.Archers, Kills: g.Kills}
	for _, f := range g.Frames {
		trace.Turns = append(trace.Turns, f.Turn)
	}
	return trace
}

// Shot returns an archer's shot in this frame, if it has one.
func (f Frame) Shot(archer int) (game.Shot, bool) {
	for _, s := range f.Shots {
		if s.Archer == archer {
			return s, true
		}
	}
	return game.Shot{}, false
}

// Aiming returns the archers that aim at a cell.
func (f Frame) Aiming(cell game.Cell) (archers []int) {
	for _, s := range f.Shots {
		if s.Target == cell {
			archers = append(archers, s.Archer)
		}
	}
	return archers
}

// Place names a cell for people, as "(3,2)".
func Place(c game.Cell) string {
	return "(" + strconv.Itoa(c.Row+1) + "," + strconv.Itoa(c.Column+1) + ")"
}

// FromOne converts columns or archers to the numbers that people use.
func FromOne(indexes []int) []int {
	numbers := make([]int, len(indexes))
	for i, n := range indexes {
		numbers[i] = n + 1
	}
	return numbers
}

// List names columns or archers for people, as "1, 3, 5".
func List(indexes []int) string {
	var names []string
	for _, n := range FromOne(indexes) {
		names = append(names, strconv.Itoa(n))
	}
	return strings.Join(names, ", ")
}
