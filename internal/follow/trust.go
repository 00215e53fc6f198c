package follow

import (
	"fmt"
	"math"

	"castledefense/game"
	"castledefense/internal/combin"
)

// minTurns is how many turns must agree before a reading is believed.
const minTurns = 6

// missesKills reports whether the games are wrong where the program's answers are right.
func (f *fit) missesKills() bool { return f.rightExplained < f.rightAnswers }

// isTrusted reports whether a reading is beyond doubt. Its games must agree with the
// right ones in three turns of four, or give the answers that the program printed, or
// account for every enemy that leaves the program's board.
func (f *fit) isTrusted(runs []*run) bool {
	switch {
	case f == nil:
		return false
	case !f.enemyStore.ofDead && f.endless >= 3: // which is all that such a program can show
		return true
	case f.agreed < minTurns:
		return false
	}
	agrees := 4*f.agreed >= 3*f.turns
	// An answer says nothing of where the enemies stood, so a store that never held
	// the input must also find them there.
	explains := f.explainsAll() && (!f.enemyStore.ofDead || f.impossible == 0 || 2*f.agreed >= f.turns)
	accounts := !f.enemyStore.ofDead && min(f.steady, f.escapes) >= minTurns && 10*f.steady >= 9*f.laterTurns
	return (accounts || (agrees || explains) && !f.missesKills()) && (agrees || f.findsArchers(runs))
}

// findsArchers reports whether most games are more like the right game of their own
// placement than like that of any other. Fewer will do if every placement has a game.
func (f *fit) findsArchers(runs []*run) bool {
	games, found, playsAll := 0, 0, true
	for i, r := range samplesOf(runs) {
		placements := map[string]bool{}
		for _, g := range f.games(r, f.tracks[i], sampleGames) {
			if !isLegal(r.Board, g.archers) || g.total() == 0 {
				continue
			}
			placements[fmt.Sprint(g.archers)] = true
			like := func(archers []int) (sum int) {
				for n, t := range g.turns {
					sum += turnLikeness(t.killed, f.expected(r, archers, t.board, t.killed, r.byRules(r.input, archers, n).killed))
				}
				return sum
			}
			most := math.MinInt
			for archers := range combin.Of(r.Board.Columns(), game.DefaultArchers) {
				most = max(most, like(archers))
			}
			if games++; like(g.archers) == most {
				found++
			}
		}
		playsAll = playsAll && len(placements) == r.placements()
	}
	return 2*found > games || playsAll && 4*found > games
}
