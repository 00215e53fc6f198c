package slip

import (
	"context"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
)

// A Game is one that a program played to its end, with three archers that the rules allow.
type Game struct {
	Board   *game.Board
	Archers []int
	Turns   [][]game.Cell // the enemies that it removed, where they stood in each turn
	Count   int           // what it counted; if that is not known, the same
}

// A history is the enemies that are left after each turn of a game, and its count.
type history struct {
	left  [len(grid{})]grid
	count int
}

// A seen is a game in the form in which slips are held against it.
type seen struct {
	field
	at placement
	history
}

func seenOf(g Game) seen {
	s := seen{fieldOf(g.Board), placement(g.Archers), history{count: g.Count}}
	left := s.enemies
	for t := range s.rows {
		for i := 0; t < len(g.Turns) && i < len(g.Turns[t]); i++ {
			if c := g.Turns[t][i]; t <= c.Row && c.Row < s.rows {
				left[c.Row-t] &^= 1 << c.Column
			}
		}
		s.left[t] = left
	}
	return s
}

// replay returns the history of a game with the slip in it.
func (s Slip) replay(f *field, at placement) (h history) {
	leave := func(turn int, left *grid) {
		for t := turn; t < f.rows; t++ {
			h.left[t] = *left
		}
	}
	leave(0, &f.enemies)
	h.count = s.play(f, at, watcher{removes: leave})
	return h
}

// plays reports whether the slip makes that very game. One that is skipped has no count to go by.
func (s Slip) plays(g *seen) bool {
	h := s.replay(&g.field, g.at)
	return h.left == g.left && (h.count == g.count || s.Deed == skipsPlacement)
}

// explain returns the slips that make one of some games which leaves the rules, and that
// game. Those that make the most of the others come first, and then the plainest.
func explain(games []seen) (likely []Slip, odd seen) {
	i := slices.IndexFunc(games, func(g seen) bool { return !(Slip{}).plays(&g) })
	if i < 0 {
		return nil, odd
	}
	odd = games[i]
	misfits := map[Slip]int{}
	Slip{}.play(&odd.field, odd.at, watcher{weighs: func(s *shot) {
		for _, where := range s.places() {
			for deed := none + 1; deed < deeds; deed++ {
				candidate := Slip{deed, where}
				if _, known := misfits[candidate]; known {
					continue
				}
				if misfits[candidate] = 0; candidate.partsAs(&odd) {
					likely = append(likely, candidate)
				}
			}
		}
	}})
	for _, s := range likely {
		for i := range games {
			if !s.plays(&games[i]) {
				misfits[s]++
			}
		}
	}
	slices.SortStableFunc(likely, func(a, b Slip) int { return misfits[a] - misfits[b] })
	return likely, odd
}

// partsAs reports whether the slip leaves the rules as a game does. What comes after that
// turn may be of a wider fault than the slip describes.
func (s Slip) partsAs(g *seen) bool {
	own, right := s.replay(&g.field, g.at), Slip{}.replay(&g.field, g.at)
	for t := range g.rows {
		if own.left[t] != g.left[t] || own.left[t] != right.left[t] {
			return own.left[t] == g.left[t]
		}
	}
	return own.count == g.count
}

// Deciding returns boards on which a program that played some games may well give a wrong
// answer, or none if they are all by the rules. It costs no runs to find them.
func Deciding(ctx context.Context, r *rand.Rand, games []Game) (boards []*game.Board) {
	const (
		maxSlips = 12
		tries    = 4  // for each, since the program's own fault may be narrower
		nearby   = 60 // for a fault that is like no slip
	)
	var all []seen
	for _, g := range games {
		all = append(all, seenOf(g))
	}
	likely, odd := explain(all)
	if odd.rows == 0 {
		return nil
	}
	for try := range tries {
		for _, s := range likely[:min(len(likely), maxSlips>>try)] {
			if b := s.Expose(ctx, r, odd.board(), odd.at[:]); b != nil {
				boards = append(boards, b)
			}
		}
	}
	for range nearby {
		boards = append(boards, cases.Nearby(r, odd.board()))
	}
	return boards
}
