package mistake

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

const (
	// The sample starts with so many of the smallest wrong answers, which tell the
	// mistakes apart, and right ones, which rule out those that do too much.
	sampleWrong, sampleRight = 32, 16
	// sampleGrowth is how many misfits join it when its best theory fails elsewhere.
	sampleGrowth = 8
	// beamWidth is how many theories are followed at once. The best first step
	// is often a mistake that only resembles the sum of the real ones.
	beamWidth = 6
	// commonVariations is how far from its usual form a real search mostly is, at most.
	commonVariations = 4
	// The work that one climb may take, one wider look, and all fitting together: about
	// 0.15 s, 0.25 s and 0.5 s.
	climbWork, widerWork, fitWork = 35_000_000, 65_000_000, 120_000_000
)

// fit returns the simplest theory that explains the answers seen or, failing
// that, the nearest that it finds. Its rivals explain the whole sample too.
func (q *inquiry) fit() (best *Theory, rivals []*Theory) {
	if q.leaders == nil {
		q.chooseSample()
		q.leaders = []*Theory{new(Theory)}
	}
	end := q.work + fitWork - q.fitting
	defer func() { q.fitting = fitWork - (end - q.work) }()
	q.growSample(q.leaders[0])
	for {
		b := &beam{inquiry: q, end: end, tried: map[rules]int{}}
		for _, t := range append(q.leaders, new(Theory)) {
			b.consider(t)
		}
		if b.climb(); !b.perfect() && b.lookWider() {
			b.climb() // for a simpler one, and for its rivals
		}
		q.leaders = nil
		for _, s := range b.suspects {
			q.leaders = append(q.leaders, s.Theory)
		}
		if !b.perfect() || q.work >= end || !q.growSample(q.leaders[0]) {
			slices.SortStableFunc(b.rivals, (*Theory).compare)
			return q.leaders[0], b.rivals
		}
	}
}

func (q *inquiry) chooseSample() {
	// Nearly any theory is right on an empty board, or with one placement.
	telling := func(o Observation) bool { return !o.fails() && o.Right > 0 && o.Board.Columns() > len(placement{}) }
	wrong, right := q.cheapest(Observation.wrong), q.cheapest(telling)
	n := min(len(filter(wrong, func(o Observation) bool { return cost(o.Board) <= small })), sampleWrong)
	q.sample = slices.Concat(wrong[:n], right[:min(len(right), sampleRight)])
	if n == 0 { // a large board comes last, where few theories get
		q.sample = append(q.sample, wrong[0])
	}
}

// growSample adds some answers that a theory does not explain, and
// reports whether there were any.
func (q *inquiry) growSample(t *Theory) bool {
	if len(t.Mistakes) == 0 {
		return false
	}
	_, misfits := q.verify(t)
	var more []Observation
	for _, m := range misfits {
		inSample := slices.ContainsFunc(q.sample, func(o Observation) bool { return o.Board == m.Board })
		if !inSample && len(more) < sampleGrowth && (len(more) == 0 || cost(m.Board) <= small) {
			more = append(more, m.Observation)
		}
	}
	q.sample = append(q.sample, more...)
	return len(more) > 0
}

// A beam is a search for the theory that does best on the sample.
type beam struct {
	*inquiry
	end      int           // the work at which fitting must stop
	suspects []*suspect    // the best so far, in order
	rivals   []*Theory     // all that are perfect
	tried    map[rules]int // the least complexity in which a game has come up
}

// A suspect is a theory that has been held against the sample.
type suspect struct {
	*Theory
	misses  int    // weighted by how far they are off
	answers uint64 // a hash of them
	last    int    // the board of the sample that was played last
	varied  bool
}

func (b *beam) perfect() bool { return len(b.suspects) > 0 && b.suspects[0].misses == 0 }

// allow returns a test of whether some work is spent, or all that fitting may take.
func (b *beam) allow(work int) (spent func() bool) {
	return b.limit(min(work, b.end-b.work))
}

// climb settles one choice at a time. It tries every change of one choice to the
// best theory that it has not yet varied, until that is a perfect one or none is left.
func (b *beam) climb() {
	for spent := b.allow(climbWork); ; {
		i := slices.IndexFunc(b.suspects, func(s *suspect) bool { return !s.varied })
		if i < 0 || b.perfect() && i > 0 {
			return
		}
		s, variations := b.suspects[i], 0
		if s.varied = true; i == 0 { // the leader is worth three times the neighbours
			variations = 1
		}
		if b.perfect() { // its rivals are needed, whatever finding it took
			spent = b.limit(climbWork)
		}
		for _, t := range s.neighbours(variations) {
			if spent() {
				return
			}
			b.consider(t)
		}
	}
}

// lookWider looks further afield for a perfect theory, and reports whether it found one.
// Two mistakes can hide each other, so that neither helps alone, and so can the
// variations of one. Asking only for perfection is cheap, since most theories miss
// the first or second board.
func (b *beam) lookWider() bool {
	bases := []*Theory{new(Theory)}
	for _, s := range b.suspects {
		for _, base := range append(s.Parts(), s.Theory) {
			if !slices.ContainsFunc(bases, func(t *Theory) bool { return t.rules == base.rules }) {
				bases = append(bases, base)
			}
		}
	}
	spent := b.allow(widerWork)
	for _, theories := range []iter.Seq[*Theory]{
		withOne(bases, 0, 1), withTwo(bases[:1]), withOne(bases[:1], 2, commonVariations), // the likelier first
		withTwo(bases[1:]), withOne(bases[:1], commonVariations+1, maxMenus), withOne(bases[1:], 2, maxMenus),
	} {
		if t := b.firstPerfect(theories, spent); t != nil {
			clear(b.tried)
			b.consider(t)
			return true
		}
	}
	return false
}

// firstPerfect returns the first of some theories that explains the whole sample, or nil.
func (q *inquiry) firstPerfect(theories iter.Seq[*Theory], spent func() bool) *Theory {
	for t := range theories {
		if q.work += theoryWork; spent() {
			break
		}
		s := q.score(t, 0)
		if s.misses == 0 {
			return t
		}
		if i := s.last; cost(q.sample[i].Board) <= tiny { // it is likely to refute the next theory too
			q.sample[i], q.sample[i/2] = q.sample[i/2], q.sample[i]
		}
	}
	return nil
}

// consider takes a theory into the beam if it is among the best.
func (b *beam) consider(t *Theory) {
	if least, ok := b.tried[t.rules]; ok && least <= t.complexity() || len(t.Mistakes) > MaxMistakes {
		return
	}
	b.tried[t.rules] = t.complexity()
	bar := math.MaxInt
	if b.perfect() {
		bar = 0
	} else if len(b.suspects) == beamWidth {
		bar = b.suspects[beamWidth-1].misses
	}
	s := new(b.score(t, bar))
	if s.misses > bar {
		return
	}
	if s.misses == 0 {
		b.rivals = append(b.rivals, t)
	}
	// Theories that answer alike, or the forms of one family, would fill the beam.
	alike := func(other *suspect) bool { return other.answers == s.answers || slices.Equal(other.IDs(), s.IDs()) }
	order := func(s, other *suspect) int { return cmp.Or(s.misses-other.misses, s.compare(other.Theory)) }
	if slices.ContainsFunc(b.suspects, func(other *suspect) bool { return alike(other) && order(other, s) <= 0 }) {
		return
	}
	b.suspects = append(slices.DeleteFunc(b.suspects, alike), s)
	slices.SortStableFunc(b.suspects, order)
	b.suspects = b.suspects[:min(len(b.suspects), beamWidth)]
}

// score holds a theory against the sample, until its misses pass a bar. A near
// miss counts less than a far one, so that one of three mistakes already helps.
func (q *inquiry) score(t *Theory, bar int) suspect {
	const (
		missWeight = 2 // for any miss
		farOff     = 3 // and one for each kill that it is off, up to so many
		prime      = 1099511628211
	)
	s := suspect{Theory: t}
	take := func(i, answer int) {
		s.answers, s.last = s.answers*prime+uint64(answer), i
		if got := q.sample[i].Got; answer != got {
			s.misses += missWeight + min(abs(answer-got), farOff)
		}
	}
	var slow []int // those are played last, and so mostly not at all
	for i := 0; i < len(q.sample) && s.misses <= bar; i++ {
		if answer := q.play(t, q.sample[i].Board, brief); answer != unknown {
			take(i, answer)
		} else {
			slow = append(slow, i)
		}
	}
	for ; len(slow) > 0 && s.misses <= bar; slow = slow[1:] {
		take(slow[0], q.play(t, q.sample[slow[0]].Board, patient))
	}
	return s
}
