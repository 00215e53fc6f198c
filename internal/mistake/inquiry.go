package mistake

import (
	"context"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/judge"
	"castledefense/solve"
)

// maxWork caps the games played in search of telling boards. Work is an estimate
// in nanoseconds and not a clock, so that a seed always gives the same diagnosis.
const maxWork = 600e6

// An inquiry is a diagnosis in progress: the answers so far, the theories that
// they leave, and the ways to get more answers.
type inquiry struct {
	ctx    context.Context
	asker  Asker
	rand   *rand.Rand
	solver solve.Solver

	seen     []Observation
	known    map[string]bool // the boards that have been asked about
	suspects []*suspect      // every theory, the simplest first
	leaders  []*suspect      // those with the fewest misses, if that is few enough
	alike    []*suspect      // the last leaders that no board could tell apart

	runs int
	work int64
	turn int // picks the next board's shape and size
}

type suspect struct {
	*Theory
	checked   int           // how many of the answers seen it has been held against
	misses    []Observation // those among them that it does not explain
	predicted int
}

func newInquiry(ctx context.Context, ask Asker, seed uint64) *inquiry {
	q := &inquiry{ctx: ctx, asker: ask, rand: cases.NewRand(seed, 2), known: map[string]bool{}}
	for _, t := range Theories() {
		q.suspects = append(q.suspects, &suspect{Theory: t})
	}
	return q
}

// observe takes in answers, and finds the leaders. A theory is held against
// further answers only while it could be one, so most never meet a large board.
func (q *inquiry) observe(answers []Observation) {
	cost := func(o Observation) int { // small wrong answers rule out the most for the least
		if o.wrong() {
			return cases.Cells(o.Board) - judge.MaxSide*judge.MaxSide
		}
		return cases.Cells(o.Board)
	}
	for _, o := range slices.SortedStableFunc(slices.Values(answers), func(a, b Observation) int { return cost(a) - cost(b) }) {
		q.claim(o.Board)
		q.seen = append(q.seen, o)
	}
	q.leaders = nil
	for allowed := 0; allowed <= maxMisses && q.leaders == nil; allowed++ {
		for _, s := range q.suspects {
			for ; s.checked < len(q.seen) && len(s.misses) <= allowed; s.checked++ {
				if o := q.seen[s.checked]; s.Answer(o.Board) != o.Got {
					s.misses = append(s.misses, o)
				}
			}
			if len(s.misses) <= allowed {
				q.leaders = append(q.leaders, s)
			}
		}
	}
}

// claim reports whether a board is new. From then on it is not.
func (q *inquiry) claim(b *game.Board) bool {
	isNew := !q.known[b.String()]
	q.known[b.String()] = true
	return isNew
}

// ask runs the program on as many of the boards as the budget allows.
func (q *inquiry) ask(boards []*game.Board, sampled bool) []Observation {
	boards = boards[:min(len(boards), MaxRuns-q.runs)]
	q.runs += len(boards)
	answers := q.asker(boards)
	for i := range answers {
		answers[i].Sampled = sampled
	}
	q.observe(answers)
	return answers
}

// askNew asks about those of some boards that are new.
func (q *inquiry) askNew(boards []*game.Board) {
	q.ask(slices.DeleteFunc(boards, func(b *game.Board) bool { return !q.claim(b) }), true)
}

// board returns a random board, whose shape and size go round with q.turn.
func (q *inquiry) board(sides []int) *game.Board {
	return cases.Shapes[q.turn%len(cases.Shapes)].Board(q.rand, sides[q.turn%len(sides)])
}

// survey asks about n boards of every shape, with sides up to those given.
func (q *inquiry) survey(n int, sides ...int) {
	var boards []*game.Board
	for range n {
		boards = append(boards, q.board(sides))
		q.turn++
	}
	q.askNew(boards)
}

// surveyLike asks about boards that resemble some failures. A rare fault shows too
// seldom elsewhere for a pattern to be told from chance.
func (q *inquiry) surveyLike(failures []Observation) {
	var boards []*game.Board
	for range 16 {
		boards = append(boards, cases.Shuffled(q.rand, failures[q.rand.IntN(len(failures))].Board))
	}
	q.askNew(boards)
}

// search tries up to so many boards, and returns the first n new ones that are
// wanted. It moves to another shape and size after each find, and now and then
// in between, so that the finds vary even if some shapes yield more.
func (q *inquiry) search(n, tries int, sides []int, wanted func(*game.Board) bool) (found []*game.Board) {
	for try := 0; try < tries && len(found) < n && q.work < maxWork && q.ctx.Err() == nil; try++ {
		b := q.board(sides)
		isFind := wanted(b) && q.claim(b)
		if isFind {
			found = append(found, b)
		}
		if isFind || try%8 == 7 {
			q.turn++
		}
	}
	return found
}

// play is Answer, with the work counted.
func (q *inquiry) play(t *Theory, b *game.Board) int {
	m, view := b.Columns(), min(b.Range()*b.Range(), cases.Cells(b))
	if t.rules.staleQueue {
		view *= 5 // a BFS takes that much longer for each cell
	}
	turns := m * (m - 1) * (m - 2) / 6 * b.Rows()
	q.work += int64((turns + 20*m) * (40 + 2*view))
	return t.Answer(b)
}

// separate asks about a board on which the leaders disagree, and reports
// whether it found one. Some differ on only one board in hundreds.
func (q *inquiry) separate() bool {
	if len(q.leaders) < 2 || slices.Equal(q.leaders, q.alike) {
		return false
	}
	boards := q.search(1, 2000, []int{5, 6, 7, 8}, func(b *game.Board) bool {
		first := q.play(q.leaders[0].Theory, b)
		return slices.ContainsFunc(q.leaders[1:], func(s *suspect) bool { return q.play(s.Theory, b) != first })
	})
	if len(boards) == 0 {
		q.alike = q.leaders
		return false
	}
	q.ask(boards, false)
	return true
}

// challenge spends the runs that are left on trying to prove the lead wrong.
// The boards so far were mostly small, so a second, unknown fault could hide in
// the far cells. It first asks about boards on which those decide the answer.
func (q *inquiry) challenge() {
	if _, ok := q.conclude(); !ok {
		return
	}
	lead := q.leaders[0]
	q.work = maxWork / 2
	q.ask(q.search((MaxRuns-q.runs)/3, 20_000, []int{7, 12}, func(b *game.Board) bool {
		nearsighted := *lead.Theory
		nearsighted.rules.sight = 3 + q.turn%4
		return min(b.Range(), b.Columns()) > nearsighted.rules.sight+1 && q.play(&nearsighted, b) != q.play(lead.Theory, b)
	}), false)
	q.survey(MaxRuns-q.runs, judge.MaxSide, 8)
}

// predict asks about fresh boards on which a suspect expects a wrong answer,
// and reports whether it found any.
func (q *inquiry) predict(s *suspect) bool {
	q.work = min(q.work, maxWork/2) // however hard separating was, this gets its share
	expected := map[*game.Board]int{}
	boards := q.search(predictions+2-s.predicted, 8000, []int{6, 8, 11, 5, 7}, func(b *game.Board) bool {
		right, _ := q.solver.Solve(q.ctx, b)
		expected[b] = q.play(s.Theory, b)
		return expected[b] != right.Kills
	})
	for _, o := range q.ask(boards, false) {
		if o.Got == expected[o.Board] {
			s.predicted++
		}
	}
	return len(boards) > 0
}
