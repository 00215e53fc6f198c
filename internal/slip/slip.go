// Package slip describes the faults that seldom change an answer: a game that follows the
// rules but for one kind of shot. It tells from the games of a program which slips it may
// have (explain.go), and finds a board on which a slip decides the answer (expose.go).
package slip

import (
	"fmt"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/judge"
)

// A Slip is a deed at the shots that meet two conditions, which may be one and the same.
// The zero value plays by the rules.
type Slip struct {
	Deed  Deed
	Where [2]Condition
}

// A Deed is what a slip does at its shots.
type Deed int

const (
	none Deed = iota
	holdsFire
	overlooks
	losesTies
	reachesFurther
	killsAtOnce
	countsArrow
	forgetsKill
	leavesAlive
	endsGame
	skipsPlacement
	deeds
)

func (d Deed) String() string {
	return [deeds]string{
		"is right", "holds fire", "overlooks the enemy", "loses a tie", "reaches one further", "kills at once",
		"counts the arrow", "forgets the kill", "leaves it alive", "ends the game", "skips the placement",
	}[d]
}

// A shot is a target that an archer might pick: a value for each trait, counted from 0.
type shot [traits]int

// A trait is something that can be said of a shot. Those of its board come last.
type trait int

const (
	turn trait = iota
	archer
	row
	inputRow // where the target began
	up
	column
	across
	distance
	fromRight
	side // plus the longest range, so that it is not negative
	rows
	columns
	reach
	traits
)

func (t trait) String() string {
	return [traits]string{"turn", "archer", "row", "inputRow", "up", "column", "across", "distance", "fromRight", "side", "n", "m", "d"}[t]
}

// A Condition is that a trait has a value. If it has a size, it is instead that the trait
// is at least that size plus the value, as it is past a bound that mixes up N, M and D.
type Condition struct {
	trait, size trait
	value       int
}

func (c Condition) holds(s *shot) bool {
	if c.size == 0 {
		return s[c.trait] == c.value
	}
	return s[c.trait] >= s[c.size]+c.value
}

func (c Condition) String() string {
	if c.size == 0 {
		return fmt.Sprintf("%v == %d", c.trait, c.value)
	}
	return fmt.Sprintf("%v >= %v + %d", c.trait, c.size, c.value)
}

func (s Slip) String() string { return fmt.Sprintf("%v at %v, %v", s.Deed, s.Where[0], s.Where[1]) }

// places returns every way to single out a shot: by one trait, by a bound, and by two traits.
func (s *shot) places() (all [][2]Condition) {
	is := func(t trait) Condition { return Condition{trait: t, value: s[t]} }
	for t := range traits {
		all = append(all, [2]Condition{is(t), is(t)})
	}
	for t := range distance + 1 {
		for size := rows; size < traits; size++ {
			for offset := -1; offset <= 1; offset++ {
				if c := (Condition{t, size, offset}); c.holds(s) {
					all = append(all, [2]Condition{c, c})
				}
			}
		}
	}
	for second := range rows {
		for first := range second {
			all = append(all, [2]Condition{is(first), is(second)})
		}
	}
	return all
}

// A grid is enemies by their rows in the input, with a bit for each column.
type grid [judge.MaxSide]uint16

// A field is a board within the judge's limits, in a form that is quick to copy and to play.
type field struct {
	rows, columns, reach int
	enemies              grid
}

func fieldOf(b *game.Board) field {
	f := field{rows: b.Rows(), columns: b.Columns(), reach: b.Range()}
	for r := range f.rows {
		for c := range b.Row(r) {
			f.enemies[r] |= 1 << c
		}
	}
	return f
}

func (f *field) board() *game.Board {
	b := cases.Empty(f.rows, f.columns, f.reach)
	for r := range f.rows {
		for c := range f.columns {
			b.Set(r, c, f.enemies[r]>>c&1 != 0)
		}
	}
	return b
}

// A placement is the archers' columns, from left to right.
type placement [game.DefaultArchers]int

// A watcher is shown a game. Either function may be nil.
type watcher struct {
	weighs  func(*shot)
	removes func(turn int, left *grid)
}

// play returns the kills that a program with the slip counts in a game.
func (s Slip) play(f *field, at placement, w watcher) (kills int) {
	enemies := f.enemies
	for t := range f.rows {
		left := enemies
		for _, a := range at {
			r, c, deed := s.aim(f, &enemies, t, a, w.weighs)
			switch {
			case r < 0 || deed == holdsFire:
				continue
			case deed == endsGame:
				return kills
			case deed == skipsPlacement:
				return 0
			case deed == countsArrow || deed != forgetsKill && left[r]>>c&1 != 0:
				kills++
			}
			if deed != leavesAlive {
				left[r] &^= 1 << c
			}
			if deed == killsAtOnce {
				enemies[r] &^= 1 << c
			}
		}
		if enemies = left; w.removes != nil {
			seen := left // so that left stays off the heap
			w.removes(t, &seen)
		}
	}
	return kills
}

// aim returns the cell of the input that an archer picks in a turn, or -1, and the slip's deed there.
func (s Slip) aim(f *field, enemies *grid, t, a int, weighs func(*shot)) (pickedRow, pickedColumn int, deed Deed) {
	n, m := f.rows, f.columns
	pickedRow = -1
	for d := 1; d <= f.reach+1 && pickedRow < 0; d++ {
		for c := max(a-d+1, 0); c < min(a+d, m); c++ {
			wide := max(c-a, a-c)
			r := n - d + wide
			if r < t || enemies[r-t]>>c&1 == 0 {
				continue
			}
			this := shot{t, a, r, r - t, n - r, c, wide, d, m - 1 - c, c - a + judge.MaxRange, n, m, f.reach}
			if deed = none; s.Where[0].holds(&this) && s.Where[1].holds(&this) {
				deed = s.Deed
			}
			if weighs != nil {
				seen := this // so that this stays off the heap
				weighs(&seen)
			}
			if deed == overlooks || d > f.reach && deed != reachesFurther {
				continue
			}
			if pickedRow, pickedColumn = r-t, c; deed != losesTies {
				return pickedRow, pickedColumn, deed
			}
		}
	}
	return pickedRow, pickedColumn, none
}
