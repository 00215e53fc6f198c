package slip

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/combin"
)

// This file lets thousands of slips stand in for wrong programs, to choose the suite and to measure it.

// A Mutant is a slip, with a game in which it has its chance.
type Mutant struct {
	Slip
	Board   *game.Board
	Archers []int
	Drawn   int // how often
}

// Draw returns the different ones among n, each at a shot of some random game.
func Draw(r *rand.Rand, n int) (all []Mutant) {
	index := map[Slip]int{}
	for range n {
		m := Mutant{Board: cases.Random(r)}
		m.Archers = slices.Sorted(slices.Values(r.Perm(m.Board.Columns())[:game.DefaultArchers]))
		var shots []shot
		Slip{}.play(new(fieldOf(m.Board)), placement(m.Archers), watcher{weighs: func(s *shot) { shots = append(shots, *s) }})
		if len(shots) == 0 {
			continue
		}
		places := shots[r.IntN(len(shots))].places()
		m.Slip = Slip{1 + Deed(r.IntN(int(deeds)-1)), places[r.IntN(len(places))]}
		if _, known := index[m.Slip]; !known {
			index[m.Slip], all = len(all), append(all, m)
		}
		all[index[m.Slip]].Drawn++
	}
	return all
}

// A Board is one with what makes it quick to try many slips on.
type Board struct {
	*game.Board
	Best int

	field field
	games []rightGame // in the order of their placements
}

type rightGame struct {
	at     placement
	kills  int
	values [traits]uint32 // a bit for each that some shot has
}

// Played returns a board with its right games.
func Played(given *game.Board) *Board {
	b := &Board{Board: given, field: fieldOf(given)}
	for archers := range combin.Of(b.Columns(), game.DefaultArchers) {
		g := rightGame{at: placement(archers)}
		g.kills = Slip{}.play(&b.field, g.at, watcher{weighs: func(s *shot) {
			for t, value := range s {
				g.values[t] |= 1 << value
			}
		}})
		b.games, b.Best = append(b.games, g), max(b.Best, g.kills)
	}
	return b
}

// Near returns b without the games that are more than some kills behind the best, and how
// many are left. Few slips gain more than one.
func (b Board) Near(behind int) (*Board, int) {
	b.games = slices.DeleteFunc(slices.Clone(b.games), func(g rightGame) bool { return g.kills < b.Best-behind })
	b.games = slices.Clone(b.games)
	return &b, len(b.games)
}

// touches reports whether the slip may have its chance in a game.
func (s Slip) touches(g *rightGame) bool {
	for _, c := range s.Where {
		values := g.values[c.trait]
		if c.size == 0 && values>>c.value&1 == 0 || c.size != 0 && bits.Len32(values) < bits.Len32(g.values[c.size])+c.value {
			return false
		}
	}
	return true
}

// Fails reports whether the slip changes a board's answer.
func (s Slip) Fails(b *Board) bool {
	most := 0
	for i := range b.games {
		kills := b.games[i].kills
		if s.touches(&b.games[i]) {
			kills = s.play(&b.field, b.games[i].at, watcher{})
		}
		most = max(most, kills)
	}
	return most != b.Best
}

// Shows reports whether the slip changes a turn or the count of one of a board's first so many games.
func (s Slip) Shows(b *Board, games int) bool {
	return slices.ContainsFunc(b.games[:min(games, len(b.games))], func(g rightGame) bool {
		return s.touches(&g) && s.replay(&b.field, g.at) != Slip{}.replay(&b.field, g.at)
	})
}
