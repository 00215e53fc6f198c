package follow

import (
	"math/bits"
)

// A fit is a reading, and how well its games agree with the right ones.
type fit struct {
	reading
	tracks  []track // of each run
	promise int     // an estimate of likeness

	turns, agreed int // the turns with a kill by either side, and those with the same kills
	likeness      int // of their kills, cell by cell
	boards        int // how many turns begin on the right board
	impossible    int // kills in cells to which no enemy of the input has come
	idle          int // games and turns in which nothing is killed

	// How many turns follow one whose board is known as well as their own, and how
	// many of those begin on what that one left.
	laterTurns, steady int
	// escapes is how many enemies leave the last row alive. If none do, the line
	// that takes away the dead may take those too.
	escapes int

	// endless is how many runs never end their first game, but begin it rightly.
	endless int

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

// turnLikeness is for all the kills of a turn, so those that are missing count too.
// Without that, a site that comes once for each archer would do as well as the right one.
func turnLikeness(killed, right cells) int {
	return likeness(killed, right) - 2*max(right.count()-killed.count(), 0)
}

// expected returns the right kills of a turn or, if some enemies are more like
// those, the right kills for the program's own board. Once a game has gone wrong,
// its later turns can still be right in that way.
func (f *fit) expected(r *run, archers []int, board, lost, right cells) cells {
	if lost == right || f.enemyStore.ofDead {
		return right
	}
	if own := r.byRules(board, archers, 0).killed; turnLikeness(lost, own) > turnLikeness(lost, right) {
		return own
	}
	return right
}

// estimate takes for kills the losses at each site that are like the right kills.
func (f *fit) estimate(runs []*run, windows [][]window) {
	expected := func(i int, w *window, lost cells) cells {
		board, _ := f.tracks[i].before(w.from + 1)
		return f.expected(runs[i], w.archers, f.seen(board, w.turn).above(runs[i].Board.Rows()), lost, w.right)
	}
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
					lost := f.seen(t.lost, w.turn)
					t.likeness += likeness(lost, expected(i, &w, lost))
					t.lost = cells{}
				}
			}
		}
	}
	if f.kills = all.kills(); len(f.kills) == 0 {
		return
	}
	for i, r := range runs {
		for _, w := range windows[i] {
			var lost cells
			for _, s := range f.tracks[i].between(w.from, w.to) {
				if f.isKill(r, s) {
					lost = lost.with(f.seen(s.lost, w.turn))
				}
			}
			f.promise += turnLikeness(lost, expected(i, &w, lost))
		}
	}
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
				f.impossible += t.killed.without(r.input.down(n)).count()
				f.escapes += t.board.without(t.killed).count() - r.after(t.board, t.killed).count()
				if n > 0 && len(t.kills) > 0 && len(g.turns[n-1].kills) > 0 {
					if f.laterTurns++; t.board == r.after(g.turns[n-1].board, g.turns[n-1].killed) {
						f.steady++
					}
				}
				if isLegal(r.Board, g.archers) && !g.isCut(n) {
					f.measureTurn(r, g.archers, t, r.byRules(r.input, g.archers, n))
				}
			}
		}
		if r.Log.Full && len(games) == 1 && len(games[0].turns) > 1 && isLegal(r.Board, games[0].archers) {
			if first := games[0].turns[0]; len(first.kills) > 1 && first.killed == r.byRules(r.input, games[0].archers, 0).killed {
				f.endless++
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
	if f.turns, f.likeness = f.turns+1, f.likeness+turnLikeness(t.killed, expected); t.killed == expected {
		f.agreed++
	}
}

func (f *fit) explainsAll() bool { return f.answers >= 2 && f.explained == f.answers }

// score puts a reading that gives every answer before any that does not.
func (f *fit) score() int {
	if f.explainsAll() {
		return f.likeness + 1<<20
	}
	return f.likeness + 8*f.explained
}
