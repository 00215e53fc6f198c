package fix

import (
	"context"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/runner"
	"castledefense/internal/source"
)

// This file decides what is shown to the learner. A false fix is worse than none.

const (
	// A second fix is named if it changes another line, and costs at most so much more.
	maxFixes, otherMargin = 2, 0.5
	// maxRefused bounds the checks of a Lab that fail, since each takes seconds.
	maxRefused = 4
	// Before that check, a candidate gets so many boards like those that the original
	// fails, and so many random ones.
	variedBoards, randomBoards = 60, 80
)

// furtherBoards returns those for a candidate that has passed the sample. The ones of
// long range come last, so that a slow program's answers are tested before its speed.
func furtherBoards(r *rand.Rand, failed []Play) (boards []*game.Board) {
	if failed = slices.DeleteFunc(failed, func(p Play) bool { return cases.Cells(p.Board) > 3*smallCells }); len(failed) > 0 {
		boards = boardsLike(r, failed, variedBoards)
	}
	for _, c := range cases.Suite() {
		if cases.Cells(c.Board) <= smallCells {
			boards = append(boards, c.Board)
		}
	}
	boards = append(boards, smallBoards(r, randomBoards)...)
	isShort := func(b *game.Board) bool { return b.Range() <= shortRange }
	isLong := func(b *game.Board) bool { return !isShort(b) }
	return slices.Concat(slices.DeleteFunc(slices.Clone(boards), isLong), []*game.Board{slowBoard()}, slices.DeleteFunc(boards, isShort))
}

func smallBoards(r *rand.Rand, n int) (boards []*game.Board) {
	for range n {
		boards = append(boards, cases.RandomIf(r, func(b *game.Board) bool { return cases.Cells(b) <= smallCells }))
	}
	return boards
}

// finalCheck keeps a version that has passed its sample as a fix, or else adds to its
// sample a board that it fails, if one is found.
func (s *search) finalCheck(ctx context.Context, v *version, plainer []source.Edit) error {
	if len(s.Fixes) > 0 && !s.changesAnotherLine(v.code) {
		return nil
	}
	failed, err := firstFailure(ctx, v.player, s.further)
	if err != nil {
		return err
	}
	if failed == nil {
		if found, err := s.tryPlainer(ctx, v, plainer); found || err != nil {
			return err
		}
		if failed, err = s.checkInLab(ctx, v); err != nil || failed == nil {
			return err
		}
	}
	v.sample = append(v.sample, *failed)
	before, err := v.parent.player(ctx, failed.Board)
	if failed.Stopped && (before.Stopped || !isQuick(failed.Board)) { // debug output is slow even on a quick board
		v.playsRightly, v.hints.Signs = true, []string{"TLE"}
		if before.Stopped && !isQuick(failed.Board) && s.slow == nil {
			s.slow = v
		}
	}
	if before.passed() && !v.strict { // the edit has only moved the fault
		v.cost += anotherFault
	}
	if failed.Stopped {
		return err
	}
	if v.parent.sample = append(slices.Clip(v.parent.sample), before); cases.Cells(failed.Board) <= 3*smallCells {
		s.further = slices.Insert(slices.DeleteFunc(s.further, func(b *game.Board) bool { return b == failed.Board }), 0, failed.Board)
	}
	return err
}

// firstFailure returns the first of some boards that a player fails, or nil.
func firstFailure(ctx context.Context, player Player, boards []*game.Board) (*Play, error) {
	for p, err := range runner.Each(ctx, runner.AtOnce(), boards, player) {
		if err == nil && p.Stopped { // which may be a hiccup
			p, err = player(ctx, p.Board)
		}
		if err != nil || !p.passed() {
			return &p, err
		}
	}
	return nil, nil
}

// checkInLab also follows a version's games, since an answer shows only the best of them.
func (s *search) checkInLab(ctx context.Context, v *version) (failed *Play, err error) {
	code := v.code
	for simpler := code; simpler != "" && v.parent != s.original; { // a later edit may have made an earlier one needless
		code = simpler
		if simpler, err = s.firstPassing(ctx, code, changes(code, s.text.Code), v); err != nil {
			return nil, err
		}
	}
	verdict, err := s.Check(ctx, code)
	if verdict.Line > 0 {
		v.strict, v.playsRightly, v.hints.Blamed, v.hints.Signs = true, true, []int{verdict.Line}, []string{"RE"}
	}
	if err == nil && verdict.Boards > 0 {
		followed, err := s.Follow(ctx, code, s.original.hints.Board)
		if err == nil && followed.Difference == nil {
			s.Fixes = append(s.Fixes, s.fix(code, verdict.Boards+len(s.further)))
		}
		if err != nil || followed.Difference == nil {
			return nil, err
		}
	}
	s.refused++
	v.overLimit = verdict.Failed != nil && verdict.Failed.Stopped
	return verdict.Failed, err
}

func (s *search) fix(code string, boards int) Fix {
	return Fix{Edits: LineEdits(s.text.Code, code), Code: code, Boards: boards}
}

// tryPlainer reports whether one of some edits makes a fix in place of a version's own.
func (s *search) tryPlainer(ctx context.Context, v *version, edits []source.Edit) (bool, error) {
	code, err := s.firstPassing(ctx, v.parent.code, edits, v)
	if known := len(s.Fixes); code != "" && err == nil {
		plain := *v
		plain.code = code
		_, err = s.checkInLab(ctx, &plain)
		return len(s.Fixes) > known, err
	}
	return false, err
}

// firstPassing returns some code with the first of some edits that passes all that a
// version has, or "".
func (s *search) firstPassing(ctx context.Context, code string, edits []source.Edit, v *version) (string, error) {
	players, err := s.Build(ctx, code, slices.Collect(slices.Chunk(edits, 1)), v.strict)
	if err != nil {
		return "", err
	}
	hold := func(ctx context.Context, player Player) ([]Play, error) {
		return holdAgainst(ctx, v.sample, nil, player)
	}
	i := -1
	for plays, err := range runner.Each(ctx, runner.AtOnce(), players, hold) {
		var failed *Play
		if i++; plays != nil {
			failed, err = firstFailure(ctx, players[i], s.further)
		}
		if err != nil {
			return "", err
		}
		if plays != nil && failed == nil {
			return source.Apply(code, edits[i]), nil
		}
	}
	return "", nil
}

// changesAnotherLine reports whether some code leaves the lines of the first fix alone.
// Two spellings of one fix teach nothing more.
func (s *search) changesAnotherLine(code string) bool {
	return !slices.ContainsFunc(LineEdits(s.text.Code, code), func(e LineEdit) bool {
		return slices.ContainsFunc(s.Fixes[0].Edits, func(known LineEdit) bool { return max(known.Line-e.Line, e.Line-known.Line) <= 1 })
	})
}

// settleForLess is for a search that has found no whole fix. A change that mends every
// answer is worth showing, and so is one that mends one fault of several.
func (s *search) settleForLess(ctx context.Context) error {
	if v := s.slow; v != nil && slices.ContainsFunc(s.original.sample, func(p Play) bool { return !p.passed() && isQuick(p.Board) }) {
		if !v.overLimit {
			if _, err := s.checkInLab(ctx, v); err != nil || !v.overLimit {
				return err
			}
		}
		boards := slices.DeleteFunc(slices.Concat(s.further, smallBoards(s.random, 3*randomBoards)), func(b *game.Board) bool { return !isQuick(b) })
		plays, err := playAll(ctx, v.player, boards)
		if err == nil && len(failures(plays)) == 0 {
			s.Fixes = []Fix{s.fix(v.code, len(plays))}
			s.Fixes[0].TooSlow = true
		}
		return err
	}
	var best *version
	for _, v := range s.versions {
		if v.parent == s.original && v.partsLater && (best == nil || v.cost < best.cost) {
			best = v
		}
	}
	if best == nil {
		return nil
	}
	return s.comparePartial(ctx, best)
}

// comparePartial keeps as a partial fix a version that has removed the difference that
// was seen if, on fresh boards, it leaves exactly a known mistake, or mends most failures
// and spoils nothing. The second is not enough against a known mistake, which an edit may
// just trade for a rarer one. And a large edit may bring in the mistake that it leaves.
func (s *search) comparePartial(ctx context.Context, v *version) error {
	const fewest, small = 10, 3 // mended boards that are evidence, and lines
	boards := slices.DeleteFunc(smallBoards(s.random, 2*randomBoards), func(b *game.Board) bool { return !isQuick(b) })
	before, err := playAll(ctx, s.original.player, boards)
	if err != nil {
		return err
	}
	after, err := playAll(ctx, v.player, boards)
	if err != nil {
		return err
	}
	p := &Partial{s.fix(v.code, len(boards)), len(failures(before)), len(failures(after))}
	_, spoiled := compare(before, after)
	known := explain(ctx, before)
	mendsMost := known == nil && spoiled == 0 && 3*p.After <= p.Before
	if p.After > 0 && p.Before-p.After >= fewest && (known != nil || len(p.Edits) <= small) && (mendsMost || isSimpler(explain(ctx, after), known)) {
		s.Partial = p
	}
	return nil
}
