package fix

import (
	"context"

	"castledefense/internal/cases"
)

// comparedBoards is how many fresh ones a change gets that is no whole fix.
const comparedBoards = 200

// settleForLess is for a search that has found no whole fix. A change that mends every
// answer is worth showing, and so is one that mends one fault of several. Half a rewrite is not.
func (s *search) settleForLess(ctx context.Context) error {
	if s.slow != nil && !s.slow.rewrite && !s.original.fault.Slow {
		if err := s.keepSlow(ctx, s.slow); err != nil || s.Fixes != nil {
			return err
		}
	}
	var best *version
	for _, v := range s.versions {
		if v.parent == s.original && v.partsLater && !v.rewrite && (best == nil || v.cost < best.cost) {
			best = v
		}
	}
	if best == nil {
		return nil
	}
	return s.keepPartial(ctx, best)
}

// keepSlow keeps a version that passes quick boards, if the judge's own limit stops it, and
// if the original was slow too.
func (s *search) keepSlow(ctx context.Context, v *version) error {
	failed := &failures(v.sample)[0]
	before, err := s.original.player(ctx, failed.Board)
	if err != nil || !before.Stopped {
		return err
	}
	if cases.WeightOf(failed.Board) < cases.Extreme { // so far only a draft was stopped, and early
		verdict, err := s.lab.Check(ctx, v.code)
		if verdict.Boards > 0 {
			s.Fixes = []Fix{s.fix(v, verdict.Boards)}
		}
		if verdict.Failed == nil || !verdict.Failed.Stopped {
			return err
		}
	}
	boards := append(cases.Quick.Among(cases.SuiteBoards()), quickBoards(s.random, comparedBoards)...)
	if failed, err = firstFailure(ctx, v.player, boards); failed == nil {
		s.Fixes = []Fix{s.fix(v, len(boards))}
		s.Fixes[0].TooSlow = true
	}
	return err
}

// keepPartial keeps a version that has removed the difference that was seen if, on fresh boards,
// it leaves exactly one of the known mistakes that the original has: an edit may just trade one for a rarer one.
// If the original's are not known, an edit may bring in the mistake that it leaves. So it must then be small
// and mend most failures, and either leave a known mistake or spoil nothing.
func (s *search) keepPartial(ctx context.Context, v *version) error {
	const fewest, small = 10, 3 // mended boards that are evidence, and lines
	boards := quickBoards(s.random, comparedBoards)
	before, err := playAll(ctx, s.original.player, boards)
	if err != nil {
		return err
	}
	after, err := playAll(ctx, v.player, boards)
	if err != nil {
		return err
	}
	p := &Partial{s.fix(v, len(boards)), len(failures(before)), len(failures(after))}
	_, spoiled := compare(before, after)
	known := explain(ctx, before)
	mendsMost := known == nil && len(p.Edits) <= small && 3*p.After <= p.Before
	isEvidence := p.After > 0 && p.Before-p.After >= fewest && (known != nil || mendsMost)
	if isEvidence && (mendsMost && spoiled == 0 || isSimpler(explain(ctx, after), known)) {
		s.Partial = p
	}
	return nil
}
