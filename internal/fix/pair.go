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
	maxHopeful = 200 // how many of the edits that pass the counterexample are surveyed
	maxBases   = 4   // and how many of those are edited further
	// What an edit's cost is lessened by if it would mend everything, or leaves
	// exactly a known mistake; and raised by for each board that it spoils.
	mendsAll, leavesKnown, spoils = 8, 4, 1.5
	maxSpoiled                    = 4
	// A partial fix is compared with the original on this many fresh boards.
	comparedBoards = 200
)

// A step is an edit that helps, but is not enough.
type step struct {
	candidate
	player Player
	plays  []Play   // on the survey's boards
	known  []string // the mistakes that give exactly those
	rank   float64
}

// pairs goes on from the edits that help most. Two faults in one program are
// common, and a smallest counterexample usually shows only one of them.
func (s *search) pairs(ctx context.Context, first *base) error {
	hopeful := first.hopeful[:min(len(first.hopeful), maxHopeful)]
	players, done, err := s.build(ctx, first.Code, hopeful)
	if err != nil {
		return err
	}
	defer done()
	s.known = s.Explain(s.survey)
	steps := make([]*step, len(hopeful))
	s.each(ctx, len(steps), func(i int) bool {
		if players[i] != nil {
			steps[i] = s.weigh(ctx, hopeful[i], players[i])
		}
		return true
	})
	steps = slices.DeleteFunc(steps, func(st *step) bool { return st == nil })
	slices.SortStableFunc(steps, func(a, b *step) int { return cmp.Compare(a.rank, b.rank) })
	if len(steps) > 0 {
		s.Partial = s.compare(ctx, steps[0])
	}

	var bases []*base
	var taken []*step
	for _, st := range steps {
		// Edits that play alike are one edit in other words.
		if len(bases) < maxBases && !slices.ContainsFunc(taken, func(other *step) bool { return slices.Equal(other.plays, st.plays) }) {
			if board := s.counterexample(ctx, st); board != nil {
				taken, bases = append(taken, st), append(bases, s.open(source.Apply(first.Code, st.edits...), Failure{Boards: []*game.Board{board}, Signs: st.known}))
			}
		}
	}
	// Each base stays a wave behind the one before it.
	for round, spent := 0, 0; round < 2*maxBases; round++ {
		for _, b := range bases[:min(len(bases), round+1)] {
			if spent -= b.tried; spent+2*b.tried+firstWave <= s.Budget*3/2 && len(b.waiting) > 0 && b.tried < s.Budget {
				err = s.wave(ctx, b)
			}
			if spent += b.tried; len(s.Fixes) > 0 {
				s.Partial = nil
			}
			if err != nil || len(s.Fixes) > 0 {
				return err
			}
		}
	}
	return nil
}

// miss says how far a play is from right.
func miss(p Play) float64 {
	const far = 3
	if !p.Answered {
		return far + 1
	}
	return float64(min(max(p.Got-p.Right, p.Right-p.Got), far))
}

// weigh surveys an edit. It returns nil if that does not help.
func (s *search) weigh(ctx context.Context, c candidate, player Player) *step {
	st := &step{candidate: c, player: player}
	var before, after, spoiled float64
	for _, old := range s.survey {
		now := player(ctx, old.Board, Hasty)
		if miss(now) > miss(old) && old.Answered {
			if spoiled++; spoiled > maxSpoiled {
				return nil
			}
		}
		st.plays, before, after = append(st.plays, now), before+miss(old), after+miss(now)
	}
	if after > before {
		return nil
	}
	st.rank = c.cost + spoils*spoiled - mendsAll*(before-after+1)/(before+1)
	if after > 0 {
		st.known = s.Explain(st.plays)
	}
	if s.isSimpler(st.known) {
		st.rank -= leavesKnown
	}
	return st
}

// isSimpler reports whether some known mistakes say less against a program than
// what explains the original, if anything does.
func (s *search) isSimpler(mistakes []string) bool {
	return len(mistakes) > 0 && (len(s.known) == 0 || len(mistakes) < len(s.known))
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
// a known mistake, or mends most failures and spoils nothing.
func (s *search) compare(ctx context.Context, st *step) *Partial {
	const fewest = 10 // mended boards that are evidence
	boards := s.smallBoards(comparedBoards)
	before, after := s.playAll(ctx, s.Original, boards), s.playAll(ctx, st.player, boards)
	p := &Partial{Before: len(failed(before)), After: len(failed(after))}
	spoiled := slices.ContainsFunc(failed(after), func(b *game.Board) bool { return before[slices.Index(boards, b)].passed() })
	if ctx.Err() != nil || p.After == 0 || p.Before-p.After < fewest || !(s.isSimpler(st.known) && s.isSimpler(s.Explain(after)) || !spoiled && 3*p.After <= p.Before) {
		return nil
	}
	code := source.Apply(s.text.Code, st.edits...)
	p.Fix = Fix{lineEdits(s.text.Code, code), code, len(boards)}
	return p
}
