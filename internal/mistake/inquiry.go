package mistake

import (
	"context"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/replay"
)

// An inquiry is a diagnosis in progress: the answers so far, and the ways to get more.
type inquiry struct {
	ctx context.Context
	Program
	rand *rand.Rand

	seen      []Observation
	index     map[string]int // of each board in seen, or -1 if it got no answer
	outOfTime bool

	sample   []Observation   // the answers by which theories are compared
	leaders  []*Theory       // of the last fit, from which the next starts
	foretold map[rules][]int // what the theories that were verified answer on the boards seen
	fitting  int             // the work that has gone into fitting

	player player
	work   int // see nodeWork
}

func newInquiry(ctx context.Context, p Program, seed uint64) *inquiry {
	q := &inquiry{ctx: ctx, Program: p, rand: cases.NewRand(seed, cases.ForNaming), index: map[string]int{}, foretold: map[rules][]int{}}
	q.observe(p.Seen)
	return q
}

func (q *inquiry) observe(seen []Observation) {
	for _, o := range seen {
		text := o.Board.String()
		if i, asked := q.index[text]; (!asked || i < 0) && max(o.Board.Rows(), o.Board.Columns()) <= replay.MaxSide {
			q.index[text], q.seen = len(q.seen), append(q.seen, o)
		}
	}
}

func (q *inquiry) isNew(b *game.Board) bool {
	_, asked := q.index[b.String()]
	return !asked
}

func (q *inquiry) lookUp(b *game.Board) (o Observation, ok bool) {
	if i, asked := q.index[b.String()]; asked && i >= 0 {
		return q.seen[i], true
	}
	return o, false
}

// ask returns what the program does on some boards. It runs only the new ones,
// the cheapest first, so that a slow program answers as many as it can. But the
// costliest leads, so that the others run beside it.
func (q *inquiry) ask(boards []*game.Board, sampled bool) (seen []Observation) {
	var fresh []*game.Board
	for _, b := range boards {
		if q.isNew(b) {
			q.index[b.String()], fresh = -1, append(fresh, b)
		}
	}
	if len(fresh) > 0 && !q.outOfTime {
		slices.SortStableFunc(fresh, func(a, b *game.Board) int { return cost(a) - cost(b) })
		answers, inTime := q.Ask(slices.Concat(fresh[len(fresh)-1:], fresh[:len(fresh)-1]))
		for i := range answers {
			answers[i].Sampled = sampled
		}
		q.observe(answers)
		q.outOfTime = !inTime
	}
	taken := map[*game.Board]bool{}
	for _, b := range boards {
		if o, ok := q.lookUp(b); ok && !taken[o.Board] {
			taken[o.Board], seen = true, append(seen, o)
		}
	}
	return seen
}

// cost estimates what a board takes a learner's program, which searches the whole
// board for each archer, turn and placement. In Python a unit is about 0.1 µs.
func cost(b *game.Board) int {
	const overhead = 20 // of a search, in cells
	m := b.Columns()
	return m * (m - 1) * (m - 2) / 6 * b.Rows() * game.DefaultArchers * (overhead + cases.Cells(b))
}

// The costs up to which a board is tiny, like one of 5 x 5 cells, or small, like one of 7 x 7.
const (
	tiny  = 8_000
	small = 52_000
)

// draw returns a random board that costs no more than that.
func (q *inquiry) draw(most int) *game.Board {
	return cases.RandomIf(q.rand, func(b *game.Board) bool { return cost(b) <= most })
}

// firstBoards is how many random ones are asked first. With as many, a fault
// that spoils one board in twenty is nearly sure to show.
const firstBoards = 64

// askFirst asks about the board of each mistake, and about random ones.
func (q *inquiry) askFirst() []Observation {
	var boards []*game.Board
	for _, m := range Catalogue() {
		boards = append(boards, cases.MustParse(m.Board))
	}
	for i := range firstBoards {
		boards = append(boards, q.draw([]int{tiny, small}[i%2]))
	}
	return q.ask(boards, true)
}

// askLikeFailures asks about boards like those on which the program fails. A rare
// fault shows too seldom elsewhere for a pattern to be told from chance.
func (q *inquiry) askLikeFailures() {
	failures := q.cheapest(Observation.fails)
	var boards []*game.Board
	for budget := extremesCost * q.Speed; len(failures) > 0 && len(boards) < firstBoards/4 && budget > 0; {
		b := cases.Shuffled(q.rand, failures[len(boards)%len(failures)].Board)
		boards, budget = append(boards, b), budget-cost(b)
	}
	q.ask(boards, true)
}

// cheapest returns the observations of some kind, the smallest boards first.
func (q *inquiry) cheapest(keep func(Observation) bool) []Observation {
	kept := filter(q.seen, keep)
	slices.SortStableFunc(kept, func(a, b Observation) int { return cost(a.Board) - cost(b.Board) })
	return kept
}

func filter[T any](all []T, keep func(T) bool) (kept []T) {
	for _, x := range all {
		if keep(x) {
			kept = append(kept, x)
		}
	}
	return kept
}

// limit returns a test of whether that much more work has been done, or the context has ended.
func (q *inquiry) limit(work int) (spent func() bool) {
	end := q.work + work
	return func() bool { return q.work >= end || q.ctx.Err() != nil }
}

// unknown stands for the answer of a game that takes too long to play.
const unknown = -1

// A patience is how much work a game may take, as a multiple of its board's cost.
// A BFS that marks its cells needs less than brief, and one that does not can need
// a million times as much.
type patience int

const (
	brief   patience = 8
	patient patience = 100
	// maxPlayWork ends any game after some 10 ms.
	maxPlayWork = 2_500_000
)

// play returns a theory's answer, and counts the work.
func (q *inquiry) play(t *Theory, b *game.Board, p patience) int {
	r, ok := q.player.load(&t.rules, b, min(int(p)*cost(b), maxPlayWork)).run(q.ctx, nil, replay.One)
	if q.work += q.player.work + loadWork; !ok {
		return unknown
	}
	return r.answer
}

// verify holds a theory against every answer seen. The misfits come smallest first.
func (q *inquiry) verify(t *Theory) (fitted int, misfits []Misfit) {
	foretold := q.foretold[t.rules]
	for i, o := range q.seen {
		if i == len(foretold) {
			foretold = append(foretold, unknown)
			if !o.Crashed {
				foretold[i] = q.play(t, o.Board, patient)
			}
		}
		if foretold[i] == o.Got && !o.Crashed {
			fitted++
		} else if foretold[i] != unknown {
			misfits = append(misfits, Misfit{o, foretold[i]})
		}
	}
	q.foretold[t.rules] = foretold
	slices.SortStableFunc(misfits, func(a, b Misfit) int { return plainer(a.Board, b.Board) })
	return fitted, misfits
}

// plainer orders boards by how easy they are to follow by hand.
func plainer(a, b *game.Board) int {
	return slices.Compare([]int{cases.Cells(a), a.Enemies(), a.Range()}, []int{cases.Cells(b), b.Enemies(), b.Range()})
}

// A tally counts the boards on which something held.
type tally struct{ held, asked int }

// mostly is the bar for a close theory: nine in ten.
func (t tally) mostly() bool { return 10*t.held >= 9*t.asked }

func (q *inquiry) fitsMostly(t *Theory) bool {
	fitted, misfits := q.verify(t)
	return tally{fitted, fitted + len(misfits)}.mostly()
}
