package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/combin"
	"castledefense/internal/judge"
)

// This file has the mutants that play by the rules but for one kind of shot.

// The traits of a shot. Those of its board come last.
const (
	turn = iota
	archer
	row
	inputRow // where the target began
	up
	column
	fromRight
	side // plus the longest range, so that it is not negative
	distance
	rows
	columns
	reach
	traits
)

var traitNames = [traits]string{"turn", "archer", "row", "input row", "up", "column", "from the right", "side + 10", "distance", "N", "M", "D"}

// A shot is a target that an archer might pick: a value for each trait, counted from 0.
type shot [traits]int

// What a fault does at its shots.
const (
	none = iota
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
	slips
)

var slipNames = [slips]string{"is right", "holds fire", "overlooks the enemy", "loses a tie", "reaches one further", "kills at once",
	"counts the arrow", "forgets the kill", "leaves it alive", "ends the game", "skips the placement"}

// A fault is a slip at the shots that have two values, which may be one and the same.
type fault struct {
	slip  int
	where [2]struct{ trait, value int }
}

func (f fault) String() string {
	a, b := f.where[0], f.where[1]
	return fmt.Sprintf("%s at %s = %d, %s = %d", slipNames[f.slip], traitNames[a.trait], a.value, traitNames[b.trait], b.value)
}

// drawFaults returns the different ones among n, each at a shot of some random game.
func drawFaults(r *rand.Rand, n int) (all []fault) {
	seen := map[fault]bool{}
	for range n {
		b := newBoard(cases.Random(r))
		var shots []shot
		fault{}.play(b, slices.Sorted(slices.Values(r.Perm(b.Columns())[:game.DefaultArchers])), func(s *shot) { shots = append(shots, *s) })
		if len(shots) == 0 {
			continue
		}
		f, s, chosen := fault{slip: 1 + r.IntN(slips-1)}, shots[r.IntN(len(shots))], []int{r.IntN(traits), r.IntN(traits)}
		if slices.Sort(chosen); chosen[1] >= rows {
			chosen[0] = chosen[1]
		}
		for i, trait := range chosen {
			f.where[i].trait, f.where[i].value = trait, s[trait]
		}
		if !seen[f] {
			seen[f], all = true, append(all, f)
		}
	}
	return all
}

// A board is one with what makes it quick to try many faults on.
type board struct {
	*game.Board
	enemies [judge.MaxSide]uint16
	games   []rightGame // the best first
}

type rightGame struct {
	archers [game.DefaultArchers]int
	kills   int
	values  [traits]uint32 // a bit for each that some shot has
}

func newBoard(b *game.Board) *board {
	own := &board{Board: b}
	for r := range b.Rows() {
		for c := range b.Row(r) {
			own.enemies[r] |= 1 << c
		}
	}
	return own
}

// played returns a board with its right games, but for those that are more than some
// kills behind the best. Few faults gain more than one.
func played(given *game.Board, behind int) *board {
	b := newBoard(given)
	for archers := range combin.Of(b.Columns(), game.DefaultArchers) {
		g := rightGame{archers: [game.DefaultArchers]int(archers)}
		g.kills = fault{}.play(b, archers, func(s *shot) {
			for trait, value := range s {
				g.values[trait] |= 1 << value
			}
		})
		b.games = append(b.games, g)
	}
	slices.SortStableFunc(b.games, func(a, b rightGame) int { return b.kills - a.kills })
	best := b.games[0].kills
	b.games = slices.Clone(slices.DeleteFunc(b.games, func(g rightGame) bool { return g.kills < best-behind }))
	return b
}

// fails reports whether the fault changes a board's answer.
func (f fault) fails(b *board) bool {
	most, x, y := 0, f.where[0], f.where[1]
	for i := range b.games {
		g := &b.games[i]
		kills := g.kills
		if g.values[x.trait]>>x.value&(g.values[y.trait]>>y.value)&1 != 0 {
			kills = f.play(b, g.archers[:], nil)
		}
		most = max(most, kills)
	}
	return most != b.games[0].kills
}

// play returns the kills of a game. If see is set, it is shown every shot that is weighed.
func (f fault) play(b *board, archers []int, see func(*shot)) (kills int) {
	enemies := b.enemies // by their rows in the input
	for t := range b.Rows() {
		hit := enemies
		for _, a := range archers {
			r, c, slip := f.aim(b, &enemies, t, a, see)
			switch {
			case r < 0 || slip == holdsFire:
				continue
			case slip == endsGame:
				return kills
			case slip == skipsPlacement:
				return 0
			case slip == countsArrow || slip != forgetsKill && hit[r]>>c&1 != 0:
				kills++
			}
			if slip != leavesAlive {
				hit[r] &^= 1 << c
			}
			if slip == killsAtOnce {
				enemies[r] &^= 1 << c
			}
		}
		enemies = hit
	}
	return kills
}

// aim returns the cell of the input that an archer picks in a turn, or -1, and the slip
// that the fault makes there.
func (f fault) aim(b *board, enemies *[judge.MaxSide]uint16, t, a int, see func(*shot)) (pickedRow, pickedColumn, slip int) {
	n, m := b.Rows(), b.Columns()
	pickedRow = -1
	for d := 1; d <= b.Range()+1 && pickedRow < 0; d++ {
		for c := max(a-d+1, 0); c < min(a+d, m); c++ {
			r := n - d + max(c-a, a-c)
			if r < t || enemies[r-t]>>c&1 == 0 {
				continue
			}
			s := shot{t, a, r, r - t, n - r, c, m - 1 - c, c - a + judge.MaxRange, d, n, m, b.Range()}
			if slip = none; s[f.where[0].trait] == f.where[0].value && s[f.where[1].trait] == f.where[1].value {
				slip = f.slip
			}
			if see != nil {
				seen := s // so that s stays off the heap
				see(&seen)
			}
			if slip == overlooks || d > b.Range() && slip != reachesFurther {
				continue
			}
			if pickedRow, pickedColumn = r-t, c; slip != losesTies {
				return pickedRow, pickedColumn, slip
			}
		}
	}
	return pickedRow, pickedColumn, none
}
