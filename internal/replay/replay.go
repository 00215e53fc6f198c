// Package replay holds games as plain data, which the terminal, the GIF and
// the page all draw without knowing a rule.
//
// Every game is seen from the castle: the archers stand still in the row below
// the board, and the enemies come down, even if a wrong program walks its archers up.
package replay

import (
	"slices"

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
	From  Origin // how its messages number rows and columns

	// Placements may be set to what [Placements] gives, for a report to list.
	Placements []Placed

	// The rest is set only with a wrong game.
	Wrong     *Game
	Mistakes  []string       // their ids, with any variations
	Answer    int            // what a program with those mistakes prints
	Parting   int            // the index of the first turn that differs, or -1
	Setting   []i18n.Message // which placements are shown, and how they score
	Moment    i18n.Message   // what goes wrong, if anything does
	Elsewhere []int          // may be set, if the games do not part, to a placement at which they do
	Own       *Own           // set if the wrong game was read from a program's run
}

// Own goes with a program's own game. A turn of such a game has nil for its shots
// if the run does not show whose arrow it was.
type Own struct {
	Source string
	Lines  []int // where the program does what Moment says
}

// A Game is one placement, played out.
type Game struct {
	Archers []int // from left to right; a wrong game's may stand past the last column, or share one
	Kills   int
	Frames  []Frame
	Left    *game.Board // the enemies that remain after the last turn
}

// A Frame is a turn together with the board on which the archers aim.
// In a wrong game an archer may have several shots, and any cell of a frame but
// those of Board may lie in the castle's row or below it.
type Frame struct {
	game.Turn
	Board *game.Board
	Score int // the kills up to and including this turn

	Lines    []int       // in a program's own game, where it makes each kill
	Aims     []Aim       // one for each archer
	Escaping []game.Cell // the enemies of Board that reach the castle before the next frame
	Past     []game.Cell // enemies that have reached it, and that a wrong game still looks at
}

// An Aim is one archer's search for a target.
type Aim struct {
	Column  int         // where the archer stands in this turn
	Reach   []game.Cell // the cells in range, by this game's own test
	Visited []game.Cell // the cells that it looks at, each once and in order, up to its target
	Ties    []game.Cell // other enemies as near as the target, by this game's own measure
	Why     i18n.Message

	Held  []game.Cell  // what a stale queue, list or set of marks holds when it begins
	Holds i18n.Message // says which of them that is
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
		n = max(n, slices.Max(g.Archers)+1)
		for _, f := range g.Frames {
			n = max(n, f.Aims[len(f.Aims)-1].Column+1)
		}
	}
	return n
}

// Height returns how many rows a drawing needs for the board, the castle and
// all enemies past it.
func (r *Replay) Height() int {
	n := r.Board.Rows() + 1
	for _, g := range r.Games() {
		for _, f := range g.Frames {
			for _, c := range f.Past {
				n = max(n, c.Row+1)
			}
		}
	}
	return n
}

// Frame returns the picture of a turn. Once the game is over, that shows the
// enemies that are left, and archers that look at nothing.
func (g *Game) Frame(turn int) Frame {
	if turn < len(g.Frames) {
		return g.Frames[turn]
	}
	f := Frame{Board: g.Left, Score: g.Kills}
	for _, column := range g.Archers {
		f.Aims = append(f.Aims, Aim{Column: column})
	}
	return f
}

// Trace returns the game without its boards.
func (g *Game) Trace() game.Trace {
	trace := game.Trace{Archers: g.Archers, Kills: g.Kills}
	for _, f := range g.Frames {
		trace.Turns = append(trace.Turns, f.Turn)
	}
	return trace
}

// Enemy reports whether an enemy is to be drawn in a cell.
func (f Frame) Enemy(c game.Cell) bool {
	return f.Board.Enemy(c.Row, c.Column) || slices.Contains(f.Past, c)
}

// Shot returns an archer's first shot in this frame, if it has one.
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
