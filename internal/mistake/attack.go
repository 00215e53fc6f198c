package mistake

import (
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/judge"
)

const (
	// predictions is how many fresh wrong answers an exact theory has to foretell.
	// Each of its mistakes is asked to decide as many boards.
	predictions = 20
	// leastEvidence is how many of those a mistake needs to be named at all.
	leastEvidence = 8
	// crashTries is how often that is tried, with twice the boards each time, to make
	// up for those on which the program crashes.
	crashTries = 4
	// fragileBoards would catch, 19 times in 20, a further fault that spoils one random
	// board in 80. They are picked to be fragile, and so catch rarer ones.
	fragileBoards = 240
	// fragileTries is how many boards are drawn for each, in search of a fragile one.
	fragileTries = 8

	// What a program as slow as Python is asked to spend on them, and on the
	// boards at the judge's limits: under a second each.
	fragileCost  = 6_000_000
	extremesCost = 4_000_000
	// share keeps a board from taking more than that part of the cost that is left.
	share = 6

	// huntWork ends a search for telling boards, after some 30 ms.
	huntWork = 8_000_000
)

// An attack is an attempt to prove a theory wrong.
type attack struct {
	theory    *Theory
	evidence  []tally   // for each mistake, over fresh boards on which it decides the answer
	predicted int       // fresh wrong answers that the theory foretold
	rivals    []*Theory // those that no board told apart from it
	survived  bool
}

// attack asks about ever costlier boards, until one does not fit.
func (q *inquiry) attack(t *Theory, rivals []*Theory) *attack {
	a := &attack{theory: t, rivals: rivals}
	if !q.fitsMostly(t) {
		return a
	}
	predict := func(a *attack) { q.predict(a, predictions, true) }
	for _, step := range []func(*attack){predict, q.separate, q.askFragile, q.askSuite} {
		step(a)
		if _, misfits := q.verify(t); len(misfits) > 0 || q.outOfTime {
			return a
		}
	}
	a.survived = a.predicted >= predictions && !slices.ContainsFunc(a.evidence, func(e tally) bool { return e.asked < leastEvidence })
	return a
}

// hunt offers new boards until it is told to stop or its work is done. Every other
// one is a small change to one of some misfits, if there are any, since a rare
// mistake shows, and a crashing program survives, mostly on boards like those.
func (q *inquiry) hunt(near []Misfit, offer func(*game.Board) (more bool)) {
	near = near[:min(len(near), sampleWrong)]
	for i, spent := 0, q.limit(huntWork); !spent(); i++ {
		var b *game.Board
		if i%2 == 0 || len(near) == 0 {
			b = q.draw([]int{tiny, small}[i/2%2])
		} else {
			b = cases.Nearby(q.rand, near[q.rand.IntN(len(near))].Board)
		}
		if q.work += drawWork; q.isNew(b) && !offer(b) {
			return
		}
	}
}

// predict asks, for each mistake of a theory, about n boards on which the theory
// expects a wrong answer, and would expect another without that mistake.
func (q *inquiry) predict(a *attack, n int, nearFailures bool) {
	t, right := a.theory, new(Theory)
	a.evidence = make([]tally, len(t.Mistakes))
	for i, without := range t.Parts() {
		e := &a.evidence[i]
		var near []Misfit
		if nearFailures {
			_, near = q.verify(without)
		}
		for tries := 0; e.asked < n && tries < crashTries; tries++ {
			foretold := map[string]int{}
			var boards []*game.Board
			q.hunt(near, func(b *game.Board) bool {
				if answer := q.play(t, b, brief); answer != unknown && answer != q.play(without, b, brief) && answer != q.play(right, b, brief) {
					foretold[b.String()], boards = answer, append(boards, b)
				}
				return len(foretold) < (n-e.asked)<<tries
			})
			for _, o := range filter(q.ask(boards, false), func(o Observation) bool { return !o.Crashed }) {
				if e.asked++; o.Got == foretold[o.Board.String()] {
					e.held++
					a.predicted++
				}
			}
			if len(boards) < leastEvidence/2 {
				break
			}
		}
	}
}

// separate asks about boards on which a rival answers otherwise. Some differ on
// only one board in hundreds.
func (q *inquiry) separate(a *attack) {
	a.rivals = filter(a.rivals, func(t *Theory) bool { return t.rules != a.theory.rules })
	differs := func(t *Theory, b *game.Board, answer int) bool {
		other := q.play(t, b, brief)
		return other != answer && other != unknown && answer != unknown
	}
	// Rivals with other mistakes would change the name, so they get a hunt of their own.
	renames := func(t *Theory) bool {
		return slices.ContainsFunc(a.theory.Mistakes, func(f Form) bool { return !t.has(f.Mistake) })
	}
	var boards []*game.Board
	var left []*Theory
	_, failures := q.verify(new(Theory))
	for _, renaming := range []bool{true, false} {
		rivals := filter(a.rivals, func(t *Theory) bool { return renames(t) == renaming })
		q.hunt(failures, func(b *game.Board) bool {
			before, answer := len(rivals), q.play(a.theory, b, brief)
			if rivals = slices.DeleteFunc(rivals, func(t *Theory) bool { return differs(t, b, answer) }); len(rivals) < before {
				boards = append(boards, b)
			}
			return len(rivals) > 0
		})
		left = append(left, rivals...)
	}
	q.ask(boards, false)
	a.rivals = left
}

// askFragile asks about boards of all sizes on which the theory is fragile: one more
// mistake, each in its turn, would change the answer. So the edge of the range, a tie,
// the last turn or the last column decides them, and an unknown fault there shows too.
// One more board is as large and as crowded as can be.
func (q *inquiry) askFragile(a *attack) {
	var boards []*game.Board
	budget := q.affordable(fragileCost)
	for i := range q.fewer(fragileBoards) {
		twisted := a.theory.with(Form{Mistake: Catalogue()[i%len(Catalogue())]})
		b := q.draw(max(budget/share, tiny))
		for try := 1; try < fragileTries && cost(b) <= small && q.play(twisted, b, brief) == q.play(a.theory, b, brief); try++ {
			b = q.draw(min(small, max(budget/share, tiny)))
		}
		boards, budget = append(boards, b), budget-cost(b)
	}
	q.ask(append(boards, cases.Crowded(q.rand, judge.MaxSide)), false)
}

// fewer halves a number of boards for a program whose wrong games were seen, since those
// have borne the theory out too.
func (q *inquiry) fewer(n int) int {
	if q.Plays != nil && !q.GamesAreRight {
		return n / 2
	}
	return n
}

// affordable returns what the program is asked to spend, given that for one as slow as Python.
func (q *inquiry) affordable(cost int) int { return q.fewer(q.fewer(cost * q.Speed)) }

// askSuite asks about as much of the suite as the program can afford.
func (q *inquiry) askSuite(*attack) {
	const oneIn = 6 // of the many that are for rare faults
	var boards []*game.Board
	budget := q.affordable(extremesCost)
	for i, c := range slices.SortedStableFunc(slices.Values(cases.Suite()), func(a, b cases.Case) int { return cost(a.Board) - cost(b.Board) }) {
		if b := c.Board; b.Enemies() > 0 && cost(b) <= budget && (!c.IsForMutants() || i%oneIn == 0) {
			boards, budget = append(boards, b), budget-cost(b)
		}
	}
	q.ask(boards, true)
}
