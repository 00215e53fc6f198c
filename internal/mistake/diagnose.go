package mistake

import (
	"context"
	"iter"
	"slices"

	"castledefense/game"
	"castledefense/internal/i18n"
)

// An Observation is what a program did on a board, beside the right answer.
type Observation struct {
	Board      *game.Board
	Right, Got int
	Crashed    bool // and then Got means nothing
	// Sampled is set if the board's cells were drawn at random or fixed in advance,
	// not shrunk or picked to fail. Only such boards say how often something happens.
	Sampled bool
}

func (o Observation) fails() bool { return o.Crashed || o.Got != o.Right }
func (o Observation) wrong() bool { return !o.Crashed && o.Got != o.Right }

// A Program is what a diagnosis knows of a learner's program.
type Program struct {
	Seen []Observation
	// Ask runs it on boards, and leaves out those on which it neither answers nor
	// crashes. It is not inTime if a clock kept it from running them all.
	Ask func([]*game.Board) (seen []Observation, inTime bool)
	// Speed is how many times as fast as Python it runs, at least 1. The faster,
	// the more large boards it gets.
	Speed int
	// HasSteps is set if its code has the steps of a search. Of two names that fit
	// equally, the one that suits its code leads.
	HasSteps bool

	// Plays, if its own games were seen, reports whether a theory leaves the rules as they do.
	Plays func(*Theory) bool
	// GamesAreRight is set if only its answer leaves them. No game then bears out a guess.
	GamesAreRight bool
}

// A Match says how well a theory explains a program.
type Match string

const (
	Exact Match = "exact" // it fits every answer, under attack
	Close Match = "close" // it fits nearly all, and is only a guess
	None  Match = "none"
)

// A Diagnosis is what a program's answers say about it.
type Diagnosis struct {
	Match  Match
	Theory *Theory   // nil for None
	Rivals []*Theory // other explanations that no board told apart from it

	Answers   int // how many were seen
	Crashes   int // how many runs gave none
	Wrong     int // how many of the answers
	Fitted    int // how many of them Theory explains
	Predicted int // how many wrong ones it foretold, on fresh boards

	// The program failed on Failed of the Tried first boards. Those depend
	// on the seed alone, so two checks can be compared.
	Tried, Failed int
	OutOfTime     bool // a clock ended the inquiry, so that None means "not known"

	// The rest is set unless the match is exact.
	Misfit   *Misfit
	Patterns []i18n.Message // what the failures have in common
}

// A Misfit is a board on which a close theory has the wrong number.
type Misfit struct {
	Observation
	Foretold int
}

const (
	// MaxMistakes is the most that a diagnosis names.
	MaxMistakes = 3
	// maxRounds is how many theories are attacked, one after another.
	maxRounds = 8
	// guessBoards is how many boards each mistake of a guess is asked to decide.
	guessBoards = 30
	// maxRivals keeps a report short.
	maxRivals = 3
)

// Diagnose names the mistakes of a program.
//
// If its games were seen, only theories that play them are named. It runs the
// program on small boards, and fits a theory to the answers one
// choice at a time. Then it attacks the theory: with fresh boards on which each of
// its mistakes decides the answer, with boards on which any game one choice away
// answers otherwise, and with boards at the judge's limits. An answer that does not
// fit sends it back to fitting. A theory is exact if it survives all that, and
// close if each of its mistakes foretells nine answers in ten.
func Diagnose(ctx context.Context, p Program, seed uint64) Diagnosis {
	q := newInquiry(ctx, p, seed)
	d := Diagnosis{Match: None}
	for _, o := range q.askFirst() {
		if d.Tried++; o.fails() {
			d.Failed++
		}
	}

	var a *attack
	if slices.ContainsFunc(q.seen, Observation.wrong) && q.anyPlaysGames() {
		d.Match, a = q.name()
	}
	if a != nil && !q.isBorneOut(a, d.Match) {
		d.Match, a = None, nil
	}
	if d.Match != Exact && q.Plays == nil {
		q.askLikeFailures()
		d.Patterns = patterns(q.seen)
	}
	q.conclude(&d, a)
	return d
}

// anyPlaysGames reports whether a mistake or a pair plays the games that were seen. If not, no name could stand.
func (q *inquiry) anyPlaysGames() bool {
	none := []*Theory{new(Theory)}
	for _, theories := range []iter.Seq[*Theory]{withOne(none, 0, 1), withTwo(none)} {
		for t := range theories {
			if q.Plays == nil || q.ctx.Err() != nil || q.Plays(t) {
				return true
			}
		}
	}
	return false
}

// isBorneOut reports whether an attack's theory plays those games. A rival that does takes its place.
// Where none were seen the answers must do, unless every enemy dies, as it does by many faults.
func (q *inquiry) isBorneOut(a *attack, m Match) bool {
	if q.Plays == nil {
		return !all(q.seen, func(o Observation) bool { return o.Crashed || o.Got == o.Board.Enemies() })
	}
	a.rivals = filter(a.rivals, q.Plays)
	if q.Plays(a.theory) {
		return m == Exact || !q.GamesAreRight
	}
	for _, t := range a.rivals {
		if _, misfits := q.verify(t); len(misfits) == 0 {
			a.theory = t
			return true
		}
	}
	return false
}

// name fits and attacks theories until one survives, or the fit stays as it is.
// It returns the attack on the theory to name, or nil for None.
func (q *inquiry) name() (Match, *attack) {
	var a *attack
	for range maxRounds {
		t, rivals := q.fit()
		if len(t.Mistakes) == 0 || a != nil && t.rules == a.theory.rules {
			break
		}
		if a = q.attack(t, rivals); a.survived {
			return Exact, a
		}
	}
	// A program that always prints one thing plays no game, however near some game comes.
	if a == nil || !always(q.seen).IsZero() {
		return None, nil
	}
	return q.guess(a)
}

// guess drops from a theory the mistakes that only improve its fit, and keeps what
// remains if that explains enough. It tests them on random boards alone, since near
// the program's own failures any mistake that resembles its fault does well.
func (q *inquiry) guess(a *attack) (Match, *attack) {
	for t := a.theory; len(t.Mistakes) > 0 && q.fitsMostly(t); {
		a = &attack{theory: t}
		q.predict(a, guessBoards, false)
		weak := slices.IndexFunc(a.evidence, func(e tally) bool { return e.asked < leastEvidence || !e.mostly() })
		if weak < 0 {
			return Close, a
		}
		t = t.Parts()[weak]
	}
	return None, nil
}

func (q *inquiry) conclude(d *Diagnosis, a *attack) {
	d.OutOfTime = q.outOfTime
	for _, o := range q.seen {
		if o.Crashed {
			d.Crashes++
		} else if d.Answers++; o.wrong() {
			d.Wrong++
		}
	}
	if a == nil {
		return
	}
	suits := func(t *Theory) bool {
		return (t.rules.bfs != bfs{}) == q.HasSteps && len(t.Mistakes) <= len(a.theory.Mistakes)
	}
	if i := slices.IndexFunc(a.rivals, suits); i >= 0 && !suits(a.theory) && d.Match == Exact {
		if _, misfits := q.verify(a.rivals[i]); len(misfits) == 0 {
			a.theory, a.rivals[i] = a.rivals[i], a.theory
		}
	}
	fitted, misfits := q.verify(a.theory)
	d.Theory, d.Fitted, d.Answers, d.Predicted = a.theory, fitted, fitted+len(misfits), a.predicted
	if len(misfits) > 0 {
		d.Misfit = &misfits[0]
	}
	// A theory that only varies one already named, or adds to it, is no rival.
	named := []*Theory{a.theory}
	for _, t := range a.rivals {
		includes := func(other *Theory) bool {
			return !slices.ContainsFunc(other.Mistakes, func(f Form) bool { return !t.has(f.Mistake) })
		}
		if len(named) <= maxRivals && len(t.Mistakes) <= len(a.theory.Mistakes) && !slices.ContainsFunc(named, includes) {
			named = append(named, t)
		}
	}
	d.Rivals = named[1:]
}

// Explain returns a known mistake or pair that gives the answers seen, or nil if
// those are all right or there is none. It takes milliseconds, since it asks the
// program nothing and leaves out the rarer forms; so the theory is untested.
func Explain(ctx context.Context, seen []Observation) *Theory {
	if !slices.ContainsFunc(seen, Observation.wrong) {
		return nil
	}
	q, none := newInquiry(ctx, Program{Seen: seen}, 0), []*Theory{new(Theory)}
	q.sample = q.cheapest(func(o Observation) bool { return !o.Crashed })
	ended := func() bool { return ctx.Err() != nil }
	if t := q.firstPerfect(withOne(none, 0, 1), ended); t != nil {
		return t
	}
	return q.firstPerfect(withTwo(none), ended)
}
