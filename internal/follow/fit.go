package follow

import "math/bits"

// A fit is a reading, and how well its games agree with the right ones.
type fit struct {
	reading
	tracks  []track // of each run
	promise int     // an estimate of likeness

	turns, agreed int // the turns with a kill by either side, and those with the same kills
	likeness      int // of their kills, cell by cell
	boards        int // how many turns begin on the right board
	idle          int // games and turns in which nothing is killed

	// How many samples get an answer, and on how many that is the most kills of a game.
	answers, explained int
	// The same for the samples that get the right answer.
	rightAnswers, rightExplained int
}

// likeness says how like the right kills some enemies are. A wrong program's are
// often at least in the same columns.
func likeness(lost, right cells) int {
	wrong := lost.without(right)
	n, inColumn := wrong.count(), bits.OnesCount16(wrong.columns()&right.without(lost).columns())
	return 4*(lost.count()-n) + 3*inColumn - 2*n
}

// expected returns the right kills of a turn or, if some enemies are more like
// those, the right kills for the program's own board. Once a game has gone wrong,
// its later turns can still be right in that way.
func (f *fit) expected(r *run, archers []int, board, lost, right cells) cells {
	if lost == right || f.keeper.ofDead || lost.isEmpty() {
		return right
	}
	if own := r.byRules(board, archers, 0).killed; likeness(lost, own) > likeness(lost, right) {
		return own
	}
	return right
}

// estimate takes for kills the losses at each site that are like the right kills.
func (f *fit) estimate(runs []*run, windows [][]window) {
	var all tallies
	for i, r := range runs {
		for _, w := range windows[i] {
			for _, s := range f.tracks[i].between(w.from, w.to) {
				if !s.lost.isEmpty() {
					t := all.at(r.Log.Steps[s.step])
					t.lost = t.lost.with(s.lost)
				}
			}
			for at := range all {
				if t := &all[at]; !t.lost.isEmpty() {
					board, _ := f.tracks[i].before(w.from + 1)
					lost := f.seen(t.lost, w.turn)
					t.likeness += likeness(lost, f.expected(r, w.archers, f.seen(board, w.turn).above(r.Board.Rows()), lost, w.right))
					t.lost = cells{}
				}
			}
		}
	}
	f.kills, f.promise = all.kills()
}

// measure reads the games, and holds them against the rules and the program's answers.
func (f *fit) measure(runs []*run) {
	for i, r := range runs {
		games, most := f.games(r, f.tracks[i], sampleGames), 0
		for _, g := range games {
			if most = max(most, g.total()); g.total() == 0 {
				f.idle++
			}
			for n, t := range g.turns {
				if isLegal(r.Board, g.archers) && !(g.unfinished && n+1 == g.ticks) {
					f.measureTurn(r, g.archers, t, r.byRules(r.input, g.archers, n))
				}
			}
		}
		if r.Answer == nil || !r.ended() || !r.isSample || len(games) == sampleGames {
			continue
		}
		explained := 0
		if most == *r.Answer {
			explained = 1
		}
		if f.answers, f.explained = f.answers+1, f.explained+explained; *r.Answer == r.best.Kills {
			f.rightAnswers, f.rightExplained = f.rightAnswers+1, f.rightExplained+explained
		}
	}
}

func (f *fit) measureTurn(r *run, archers []int, t turn, right rightTurn) {
	if t.board == right.board && !t.board.isEmpty() {
		f.boards++
	}
	expected := f.expected(r, archers, t.board, t.killed, right.killed)
	if t.killed.isEmpty() && expected.isEmpty() {
		f.idle++
		return
	}
	if f.turns, f.likeness = f.turns+1, f.likeness+likeness(t.killed, expected); t.killed == expected {
		f.agreed++
	}
}

func (f *fit) score() int { return f.likeness + 8*f.explained }

// minTurns is how many turns must agree before a reading is believed.
const minTurns = 6

// isTrusted reports whether the games agree with the right ones in three turns of
// four, or give the answers that the program printed. An answer says nothing of where
// the enemies stood, so that is not enough for a keeper that never held the input.
// Nor are games believed that are wrong where the program's answers are right.
func (f *fit) isTrusted() bool {
	if f == nil || 2*f.rightExplained < f.rightAnswers {
		return false
	}
	agrees := func(quarters int) bool { return f.agreed >= minTurns && 4*f.agreed >= quarters*f.turns }
	return agrees(3) || f.answers >= 2 && f.explained == f.answers && (!f.keeper.ofDead || agrees(2))
}
