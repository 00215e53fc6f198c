package mistake

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/solve"
)

// An Observation is a program's answer on a board, beside the right one.
type Observation struct {
	Board      *game.Board
	Right, Got int
	// Sampled is set if the board was chosen with no regard to earlier answers.
	// Only such boards say how often something happens.
	Sampled bool
}

func (o Observation) wrong() bool { return o.Got != o.Right }

// An Asker runs the program on boards. It leaves out those that get no answer.
type Asker func([]*game.Board) []Observation

// A Match says how well a theory explains a program.
type Match string

const (
	Exact Match = "exact" // it fits every answer, and has predicted fresh wrong ones
	Close Match = "close" // it fits nearly all
	None  Match = "none"
)

// A Diagnosis is what a program's answers say about it.
type Diagnosis struct {
	Match  Match
	Theory *Theory   // nil for None
	Rivals []*Theory // as simple as Theory, and not told apart from it

	Answers   int // how many were seen
	Fitted    int // how many of them Theory explains
	Predicted int // how many wrong ones it foretold, on fresh boards

	Misfit   *Observation   // for Close: a board that Theory does not explain
	Patterns []i18n.Message // for None: what the failures have in common
}

const (
	// MaxRuns is the most boards that a diagnosis asks about.
	MaxRuns = 84
	// predictions is how many fresh wrong answers an exact theory has to foretell.
	predictions = 20
	// maxWork caps the search for telling boards, at about a second. It counts
	// cells rather than time, so that a seed always gives the same diagnosis.
	maxWork = 400e6
)

// An inquiry is a diagnosis in progress.
type inquiry struct {
	ctx    context.Context
	asker  Asker
	rand   *rand.Rand
	solver solve.Solver

	seen     []Observation
	known    map[string]bool // the boards in seen, and those that got no answer
	suspects []*suspect      // the theories not ruled out, simplest first
	runs     int
	work     int
	turn     int // picks the next board's shape and size
}

type suspect struct {
	*Theory
	misses    []Observation
	predicted int
}

// Diagnose names the mistakes of a program that gave the answers seen, some of
// them wrong. A confident wrong name is worse than none, so a theory that fits
// must still survive boards on which it differs from the other theories, and
// then fresh boards on which it differs from the rules.
func Diagnose(ctx context.Context, seen []Observation, ask Asker, seed uint64) Diagnosis {
	q := &inquiry{ctx: ctx, asker: ask, rand: cases.NewRand(seed, 2), known: map[string]bool{}}
	for _, t := range Theories() {
		q.suspects = append(q.suspects, &suspect{Theory: t})
	}
	q.observe(seen)
	q.ask(slices.DeleteFunc(cases.Extremes(), func(b *game.Board) bool { return !q.claim(b) }), true)
	q.survey(len(cases.Shapes))

	for q.runs < MaxRuns && len(q.suspects) > 0 {
		if q.runs < MaxRuns-predictions && q.separate() {
			continue
		}
		if lead := q.lead(); lead.predicted >= predictions || !q.predict(lead) {
			break
		}
	}
	q.survey(len(cases.Shapes)) // one more chance to be proved wrong
	if d, ok := q.conclude(); ok {
		return d
	}
	q.survey(MaxRuns - q.runs)
	return Diagnosis{Match: None, Answers: len(q.seen), Patterns: patterns(q.seen)}
}

// observe takes in answers, and rules out the theories that miss too many.
func (q *inquiry) observe(answers []Observation) {
	answers = slices.Clone(answers)
	// Small wrong answers first: they rule out the most for the least work.
	cost := func(o Observation) int {
		if o.wrong() {
			return cases.Cells(o.Board) - 1<<16
		}
		return cases.Cells(o.Board)
	}
	slices.SortStableFunc(answers, func(a, b Observation) int { return cost(a) - cost(b) })
	for _, o := range answers {
		q.claim(o.Board)
		q.seen = append(q.seen, o)
		for _, s := range q.suspects {
			if q.answer(s, o.Board) != o.Got {
				s.misses = append(s.misses, o)
			}
		}
		if len(q.suspects) > 0 {
			// A theory may miss a few and still be close, but not far more than the best.
			allowed := min(2+len(q.seen)/10, len(q.lead().misses)+2)
			q.suspects = slices.DeleteFunc(q.suspects, func(s *suspect) bool { return len(s.misses) > allowed })
		}
	}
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

func (q *inquiry) answer(s *suspect, b *game.Board) int {
	m := b.Columns()
	q.work += (m*(m-1)*(m-2)/6*b.Rows() + 20*m) * cases.Cells(b)
	return s.Answer(b)
}

// lead returns the suspect with the fewest misses, and of those the simplest.
func (q *inquiry) lead() *suspect {
	return slices.MinFunc(q.suspects, func(a, b *suspect) int { return cmp.Compare(len(a.misses), len(b.misses)) })
}

// fitting returns the suspects that miss nothing.
func (q *inquiry) fitting() []*suspect {
	return slices.DeleteFunc(slices.Clone(q.suspects), func(s *suspect) bool { return len(s.misses) > 0 })
}

// search tries up to so many new boards, and returns the first n that are wanted.
// It changes shape and size after each find, and now and then in between, so
// that the finds are varied even if some shapes yield more.
func (q *inquiry) search(n, tries int, sides []int, wanted func(*game.Board) bool) (found []*game.Board) {
	for try := 0; try < tries && len(found) < n && q.ctx.Err() == nil; try++ {
		b := cases.Shapes[q.turn%len(cases.Shapes)].Board(q.rand, sides[q.turn%len(sides)])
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

// claim reports whether a board is new. From then on it is not.
func (q *inquiry) claim(b *game.Board) bool {
	isNew := !q.known[b.String()]
	q.known[b.String()] = true
	return isNew
}

// survey asks about boards of every shape and size.
func (q *inquiry) survey(n int) {
	q.ask(q.search(n, 8*n, []int{judge.MaxSide, 8}, func(*game.Board) bool { return true }), true)
}

// separate asks about a board on which the theories that fit disagree, and
// reports whether it found one. Some differ on only one board in hundreds.
func (q *inquiry) separate() bool {
	fitting := q.fitting()
	if len(fitting) < 2 {
		return false
	}
	boards := q.search(1, 2500, []int{5, 6, 7, 8}, func(b *game.Board) bool {
		if q.work > maxWork {
			return false
		}
		first := q.answer(fitting[0], b)
		return slices.ContainsFunc(fitting[1:], func(s *suspect) bool { return q.answer(s, b) != first })
	})
	q.ask(boards, false)
	return len(boards) > 0
}

// predict asks about fresh boards on which a suspect expects a wrong answer,
// and reports whether it found any.
func (q *inquiry) predict(s *suspect) bool {
	expected := map[*game.Board]int{}
	boards := q.search(predictions+4-s.predicted, 6000, []int{6, 8, 12, 5, 7, 9, judge.MaxSide}, func(b *game.Board) bool {
		if q.work > 2*maxWork {
			return false
		}
		right, _ := q.solver.Solve(q.ctx, b)
		expected[b] = q.answer(s, b)
		return expected[b] != right.Kills
	})
	for _, o := range q.ask(boards, false) {
		if o.Got == expected[o.Board] {
			s.predicted++
		}
	}
	return len(boards) > 0
}

// conclude returns the diagnosis, if the evidence is enough for one.
func (q *inquiry) conclude() (d Diagnosis, ok bool) {
	if len(q.suspects) == 0 {
		return d, false
	}
	lead := q.lead()
	d = Diagnosis{Theory: lead.Theory, Answers: len(q.seen), Fitted: len(q.seen) - len(lead.misses), Predicted: lead.predicted}
	switch {
	case len(lead.misses) == 0 && lead.predicted >= predictions:
		d.Match = Exact
	case lead.predicted >= predictions*3/4 && 10*d.Fitted >= 9*d.Answers && 3*len(lead.misses) <= lead.predicted:
		d.Match = Close
		if len(lead.misses) > 0 {
			misfit := slices.MinFunc(lead.misses, func(a, b Observation) int { return cases.Cells(a.Board) - cases.Cells(b.Board) })
			d.Misfit = &misfit
		}
	default:
		return d, false
	}
	named := [][]string{lead.IDs()}
	for _, s := range q.suspects {
		isNamed := slices.ContainsFunc(named, func(ids []string) bool { return slices.Equal(ids, s.IDs()) })
		if len(s.Mistakes) == len(lead.Mistakes) && slices.Equal(s.misses, lead.misses) && !isNamed {
			d.Rivals, named = append(d.Rivals, s.Theory), append(named, s.IDs())
		}
	}
	return d, true
}
