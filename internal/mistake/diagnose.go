package mistake

import (
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// An Observation is a program's answer on a board, beside the right one.
type Observation struct {
	Board      *game.Board
	Right, Got int
	// Sampled is set if the board's cells were drawn at random or fixed in advance,
	// not shrunk or picked to fail. Only such boards say how often something happens.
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
	Rivals []*Theory // other explanations that no board told apart from it

	Answers   int // how many were seen
	Fitted    int // how many of them Theory explains
	Predicted int // how many wrong ones it foretold, on fresh boards

	Misfit   *Observation   // for Close: a board that Theory does not explain
	Patterns []i18n.Message // for None: what the failures have in common
}

const (
	// MaxRuns is the most boards that a diagnosis asks about.
	MaxRuns = 88
	// predictions is how many fresh wrong answers an exact theory has to foretell.
	predictions = 20
	// maxMisses is the most answers that a close theory may leave unexplained.
	maxMisses = 11
	maxRivals = 3
)

// Diagnose names the mistakes of a program that gave the answers seen, some of
// them wrong. A confident wrong name is worse than none, so a theory that fits
// must still survive the boards on which it differs from other theories, fresh
// boards on which it differs from the rules, and boards at the judge's limits.
func Diagnose(ctx context.Context, seen []Observation, ask Asker, seed uint64) Diagnosis {
	q := newInquiry(ctx, ask, seed)
	q.observe(seen)
	q.survey(len(cases.Shapes), 6)
	q.narrow()
	q.askNew(cases.Extremes())
	q.survey(len(cases.Shapes), judge.MaxSide)
	q.narrow() // in case those have changed the lead
	q.challenge()
	if d, ok := q.conclude(); ok {
		return d
	}
	q.surveyLike(slices.DeleteFunc(slices.Clone(seen), func(o Observation) bool { return !o.wrong() }))
	q.survey(MaxRuns-q.runs, judge.MaxSide, 8)
	return Diagnosis{Match: None, Answers: len(q.seen), Patterns: patterns(q.seen)}
}

// narrow tells the leading theories apart, and then puts the winner to the test.
func (q *inquiry) narrow() {
	for q.runs < MaxRuns && len(q.leaders) > 0 {
		if q.runs < MaxRuns-2*predictions && q.separate() {
			continue
		}
		if lead := q.leaders[0]; lead.predicted >= predictions || !q.predict(lead) {
			return
		}
	}
}

// conclude returns the diagnosis, if the evidence is enough for one.
func (q *inquiry) conclude() (d Diagnosis, ok bool) {
	if len(q.leaders) == 0 {
		return d, false
	}
	lead := q.leaders[0]
	d = Diagnosis{Theory: lead.Theory, Answers: len(q.seen), Fitted: len(q.seen) - len(lead.misses), Predicted: lead.predicted}
	switch {
	case len(lead.misses) == 0 && lead.predicted >= predictions:
		d.Match = Exact
	case lead.predicted >= predictions*3/4 && 10*d.Fitted >= 9*d.Answers:
		d.Match = Close
		if len(lead.misses) > 0 {
			d.Misfit = new(slices.MinFunc(lead.misses, func(a, b Observation) int { return cases.Cells(a.Board) - cases.Cells(b.Board) }))
		}
	default:
		return d, false
	}
	// A theory that only adds a mistake to one already named is no rival.
	named := []*Theory{lead.Theory}
	for _, s := range q.leaders {
		if len(named) <= maxRivals && !slices.ContainsFunc(named, s.includes) {
			named = append(named, s.Theory)
		}
	}
	d.Rivals = named[1:]
	return d, true
}
