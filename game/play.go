package game

import (
	"context"
	"slices"

	"castledefense/internal/fault"
)

// A Trace is the record of one game.
type Trace struct {
	Archers []int // their columns, from left to right
	Kills   int
	Turns   []Turn
}

// A Turn is one volley and the move that follows it.
// Its cells are where the enemies stand in that turn, before they move.
type Turn struct {
	Shots   []Shot // an archer with nothing in range has none
	Killed  []Cell // one for each kill
	Escaped int    // how many enemies reached the castle
}

// A Shot is one archer's arrow.
type Shot struct {
	Archer   int // an index into Trace.Archers
	Target   Cell
	Distance int
}

// Play plays a game with archers in the given columns, and leaves b as it is.
// It is the plain statement of the rules, against which faster code is tested.
func Play(ctx context.Context, b *Board, archers []int) (Trace, error) {
	trace := Trace{Archers: slices.Sorted(slices.Values(archers))}
	if err := b.checkPlacement(trace.Archers); err != nil {
		return Trace{}, err
	}
	b = b.Clone()
	for left := b.Enemies(); left > 0; {
		if err := ctx.Err(); err != nil {
			return Trace{}, err
		}
		var turn Turn
		for archer, column := range trace.Archers {
			if target, distance := b.aim(column); distance <= b.reach {
				turn.Shots = append(turn.Shots, Shot{archer, target, distance})
			}
		}
		for _, shot := range turn.Shots {
			if t := shot.Target; b.Enemy(t.Row, t.Column) {
				b.Set(t.Row, t.Column, false)
				turn.Killed = append(turn.Killed, t)
			}
		}
		turn.Escaped = b.Advance()

		trace.Turns = append(trace.Turns, turn)
		trace.Kills += len(turn.Killed)
		left -= len(turn.Killed) + turn.Escaped
	}
	return trace, nil
}

// aim returns the enemy that the archer in a column picks, or a distance
// beyond the range if there is none to pick.
func (b *Board) aim(archer int) (target Cell, distance int) {
	distance = b.reach + 1
	for up := 1; up <= min(distance, b.rows); up++ {
		row := b.rows - up
		for column := range b.Row(row) {
			d := up + max(column-archer, archer-column)
			if d < distance || d == distance && column < target.Column {
				target, distance = Cell{row, column}, d
			}
		}
	}
	return target, distance
}

// Advance moves every enemy down a row, and returns how many reached the castle.
func (b *Board) Advance() (escaped int) {
	for range b.Row(b.rows - 1) {
		escaped++
	}
	copy(b.words[b.stride:], b.words)
	clear(b.row(0))
	return escaped
}

func (b *Board) checkPlacement(sorted []int) error {
	for i, column := range sorted {
		switch {
		case column < 0 || column >= b.columns:
			return fault.New(ErrArchers, "there is no column {0}: M is {1}", column+1, b.columns)
		case i > 0 && column == sorted[i-1]:
			return fault.New(ErrArchers, "two archers stand in column {0}", column+1)
		}
	}
	return b.CheckArchers(len(sorted))
}
