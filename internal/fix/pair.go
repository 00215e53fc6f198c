package fix

import (
	"cmp"
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/source"
)

const (
	maxHopeful   = 100 // how many of the edits that pass the counterexample are surveyed
	maxRejected  = 250 // and of the others, in case that board shows both faults
	maxExplained = 12  // how many of the best are held against the known mistakes, which takes longer
	maxBases     = 4   // and how many are edited further
	// What an edit's cost is lessened by if it would mend everything, or leaves
	// exactly a known mistake; and raised by for each board that it spoils.
	mendsAll, leavesKnown, spoils = 8, 4, 1.5
	// secondFault is what it costs to suppose one.
	secondFault = 1
	// maxSpoiled is how many boards an edit may spoil, where two faults cancelled out.
	maxSpoiled = 2
	// A partial fix is compared with the original on this many fresh boards.
	comparedBoards = 200
)

// A step is an edit that helps, but is not enough.
type step struct {
	candidate
	player Player
	plays  []Play   // on the boards of the survey's sample
	known  []string // the mistakes that give exactly those
	rank   float64
}

// steps returns as bases the edits that have helped most. Two faults in one program are
// common, and a smallest counterexample usually shows only one of them.
func (s *search) steps(ctx context.Context, first *base) (bases []*base, err error) {
	hopeful := min(len(first.hopeful), maxHopeful)
	candidates := slices.Concat(first.hopeful[:hopeful], first.rejected[:min(len(first.rejected), maxRejected)])
	players, done, err := s.build(ctx, first.Code, candidates)
	if err != nil {
		return nil, err
	}
	defer done()
	s.known = s.Explain(ctx, s.survey)
	steps := make([]*step, len(candidates))
	s.each(ctx, len(steps), func(i int) bool {
		if players[i] != nil && (i < hopeful || s.helps(ctx, players[i])) {
			steps[i] = s.weigh(ctx, candidates[i], players[i])
		}
		return true
	})
	steps = slices.DeleteFunc(steps, func(st *step) bool { return st == nil })
	byRank := func(a, b *step) int { return cmp.Compare(a.rank, b.rank) }
	slices.SortStableFunc(steps, byRank)
	s.each(ctx, min(len(steps), maxExplained), func(i int) bool {
		if steps[i].known = s.Explain(ctx, steps[i].plays); s.isSimpler(steps[i].known) {
			steps[i].rank -= leavesKnown
		}
		return true
	})
	slices.SortStableFunc(steps, byRank)
	if len(steps) > 0 && (s.isSimpler(steps[0].known) || 2*len(failed(steps[0].plays)) <= len(failed(s.sample()))) {
		s.Partial = s.compare(ctx, steps[0])
	}

	var taken []*step
	for _, st := range steps {
		// Edits that play alike are one edit in other words.
		if len(bases) < maxBases && !slices.ContainsFunc(taken, func(other *step) bool { return slices.Equal(other.plays, st.plays) }) {
			if board := s.counterexample(ctx, st); board != nil {
				b := s.open(source.Apply(first.Code, st.edits...), Failure{Boards: []*game.Board{board}, Signs: st.known})
				b.handicap = st.rank + secondFault
				taken, bases = append(taken, st), append(bases, b)
			}
		}
	}
	return bases, nil
}

// miss says how far a play is from right.
func miss(p Play) float64 {
	const far = 3
	if !p.Answered {
		return far + 1
	}
	return float64(min(max(p.Got-p.Right, p.Right-p.Got), far))
}

// sample returns the survey's first plays of either outcome.
func (s *search) sample() (plays []Play) {
	const each = 16
	taken := map[bool]int{}
	for _, p := range s.survey {
		if taken[p.passed()]++; taken[p.passed()] <= each {
			plays = append(plays, p)
		}
	}
	return plays
}

// helps reports whether, on the first few boards that the original fails, a
// player does better somewhere and worse nowhere.
func (s *search) helps(ctx context.Context, player Player) (better bool) {
	const few = 3
	failures := slices.DeleteFunc(slices.Clone(s.survey), Play.passed)
	for _, old := range failures[:min(len(failures), few)] {
		now := player(ctx, old.Board, Hasty)
		if miss(now) > miss(old) {
			return false
		}
		better = better || miss(now) < miss(old)
	}
	return better
}

// weigh surveys an edit. It returns nil if that does not help.
func (s *search) weigh(ctx context.Context, c candidate, player Player) *step {
	st := &step{candidate: c, player: player}
	var before, after, spoiled float64
	for _, old := range s.sample() {
		now := player(ctx, old.Board, Hasty)
		if miss(now) > miss(old) && old.Answered {
			if spoiled++; spoiled > maxSpoiled+(before-after)/8 {
				return nil
			}
		}
		st.plays, before, after = append(st.plays, now), before+miss(old), after+miss(now)
	}
	if after > before {
		return nil
	}
	st.rank = c.cost + spoils*spoiled - mendsAll*(before-after+1)/(before+1)
	return st
}

// isSimpler reports whether some known mistakes are what is left of the original's.
func (s *search) isSimpler(mistakes []string) bool {
	return len(mistakes) > 0 && (len(s.known) == 0 || len(mistakes) < len(s.known) && slices.Contains(s.known, mistakes[0]))
}

// counterexample returns a small board on which a step still fails, or nil.
func (s *search) counterexample(ctx context.Context, st *step) *game.Board {
	boards := failed(st.plays)
	if len(boards) == 0 {
		if s.passesPanel(ctx, st.player) && s.passesExam(ctx, st.player, false) {
			return nil
		}
		boards = failed(s.playAll(ctx, st.player, []*game.Board{s.panel[0], s.exam[0]}))
	}
	if len(boards) == 0 {
		return nil
	}
	// Not the least, but one with many kills: fewer edits pass that by chance.
	return slices.MinFunc(boards, func(a, b *game.Board) int {
		return cmp.Or(cases.Cells(a)/(smallCells/2)-cases.Cells(b)/(smallCells/2), b.Enemies()-a.Enemies())
	})
}

// compare returns a step as a partial fix if, on fresh boards, it leaves exactly
// a known mistake, or mends most failures and spoils nothing. The second is not
// enough against a known mistake, which an edit may just trade for a rarer one.
func (s *search) compare(ctx context.Context, st *step) *Partial {
	const fewest = 10 // mended boards that are evidence
	boards := s.smallBoards(comparedBoards)
	before, after := s.playAll(ctx, s.Original, boards), s.playAll(ctx, st.player, boards)
	p := &Partial{Before: len(failed(before)), After: len(failed(after))}
	spoiled := slices.ContainsFunc(failed(after), func(b *game.Board) bool { return before[slices.Index(boards, b)].passed() })
	leavesKnown := s.isSimpler(st.known) && s.isSimpler(s.Explain(ctx, after))
	mendsMost := len(s.known) == 0 && !spoiled && 3*p.After <= p.Before
	if ctx.Err() != nil || p.After == 0 || p.Before-p.After < fewest || !leavesKnown && !mendsMost {
		return nil
	}
	code := source.Apply(s.text.Code, st.edits...)
	p.Fix = Fix{lineEdits(s.text.Code, code), code, len(boards)}
	return p
}
