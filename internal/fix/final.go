package fix

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/runner"
	"castledefense/internal/source"
)

// This file decides what is shown to the learner. A false fix is worse than none.

// Before the final check, a candidate gets so many boards like those that the original
// fails, and so many random ones.
const variedBoards, randomBoards = 45, 45

// furtherBoards returns those for a candidate that has passed the sample. The stalling ones
// come after the quick ones, so that a slow program's answers are tested before its speed.
func furtherBoards(r *rand.Rand, failed []Play) []*game.Board {
	boards := append(cases.Light.Among(boardsLike(r, failed, variedBoards)), quickBoards(r, randomBoards)...)
	if !failed[0].isSlow() { // or else its sample has one, and the final check decides
		boards = append(boards, cases.Stalling()...)
	}
	return cases.ByWeight(boards)
}

func quickBoards(r *rand.Rand, n int) (boards []*game.Board) {
	for range n {
		boards = append(boards, cases.RandomIf(r, cases.Quick.Includes))
	}
	return boards
}

// choose checks some versions that have passed their sample, the plainest first, until one is a
// fix. A second, which changes another line, is checked only if it would be shown.
func (s *search) choose(ctx context.Context, passing []*version) error {
	for _, v := range plainestFirst(passing) {
		if len(s.Fixes) > 0 && (v.rewrite || !s.changesAnotherLine(v.code)) {
			continue
		}
		verdict, err := s.finalCheck(ctx, v)
		if err != nil {
			return err
		}
		if verdict.Boards == 0 {
			if len(s.Fixes) > 0 || s.left <= 0 || v == s.slow { // the others are as slow
				return nil
			}
			continue
		}
		isDoubted := !v.rewrite && v.doubts(verdict.Followed) > 0
		if isDoubted && len(s.Fixes) > 0 {
			return nil
		}
		if s.Fixes = append(s.Fixes, s.fix(v, verdict.Boards)); isDoubted {
			return s.seekSounder(ctx, v, verdict.Followed, passing)
		}
		if len(s.Fixes) > 1 || !s.Others {
			return nil
		}
	}
	return nil
}

// rankOf returns what a version's edit costs, with more for each doubling of the tokens that it changes.
// What a duty says is given, so only its lines count.
func (s *search) rankOf(v *version) float64 {
	if v.edit.IsDuty {
		return v.edit.Cost + math.Log2(float64(len(source.LineEdits(v.parent.code, v.code))))
	}
	size := 0
	for _, c := range source.TokenChanges(v.parent.code, v.code, s.text.Language) {
		size += c.Written + c.Removed
	}
	return v.edit.Cost + math.Log2(float64(max(size, 2))/2)
}

// plainestFirst orders some versions by rank. One that changes a statement which another does without comes last.
func plainestFirst(versions []*version) []*version {
	rank := func(v *version) float64 {
		for _, other := range versions {
			if gone, e := other.edit.Edits[0], v.edit.Edits[0]; gone.With == "" && e.With != "" && gone.Holds(e) {
				return anyRank
			}
		}
		return v.rank
	}
	return slices.SortedStableFunc(slices.Values(versions), func(a, b *version) int { return cmp.Compare(rank(a), rank(b)) })
}

// finalCheck keeps a version that fails on some board to be edited further.
func (s *search) finalCheck(ctx context.Context, v *version) (verdict Verdict, err error) {
	v.isChecked = true
	verdict.Failed, err = firstFailure(ctx, v.player, s.further)
	if err == nil && verdict.Failed == nil {
		s.left -= perCheck
		if err = s.dropNeedless(ctx, v); err == nil {
			verdict, err = s.lab.Check(ctx, v.code)
		}
	}
	if err != nil || verdict.Failed == nil {
		return verdict, err
	}
	failed := *verdict.Failed
	v.sample, v.fault.Slow = append(v.sample, failed), failed.isSlow()
	if verdict.Line > 0 {
		v.strict, v.fault.Crashes, v.fault.Place.Lines = true, true, []int{verdict.Line}
	}
	if failed.isSlow() && s.slow == nil {
		s.slow = v
	}
	blame, err := s.blame(ctx, v.parent, failed)
	if verdict.Line == 0 {
		v.cost += blame
	}
	s.keep(ctx, v)
	if blame < 0 && v.parent.fault.Slow { // any other edit that makes it quick would meet this fault too
		v.parent.cost += anotherFault
	}
	return verdict, err
}

// blame returns what an edit of a version costs more for a failure: a fault, if it has brought that one,
// and a fault less if the version is seen to have it besides its first. It has the next edits tried on that board.
func (s *search) blame(ctx context.Context, v *version, failed Play) (float64, error) {
	if failed.isSlow() && !v.fault.Slow { // on its board the two may be near the limit, where the machine would decide
		plays, err := playAll(ctx, v.player, cases.Stalling())
		if err != nil || slices.ContainsFunc(plays, Play.isSlow) {
			return -anotherFault, err
		}
	}
	switch {
	case cases.WeightOf(failed.Board) == cases.Extreme:
		return 0, nil
	case failed.isSlow():
		return anotherFault, nil
	}
	before, err := v.player.surely(ctx, failed.Board)
	if err == nil && !failed.Stopped {
		v.sample = append(slices.Clip(v.sample), before)
		s.further = slices.Insert(s.further, 0, failed.Board)
	}
	switch {
	case before.passed():
		return anotherFault, err
	case failed.Answered && (before == failed || v.fault.Slow):
		return -anotherFault, err
	}
	return 0, err
}

// firstFailure returns the first of some boards that a player fails, or nil.
func firstFailure(ctx context.Context, player Player, boards []*game.Board) (*Play, error) {
	for p, err := range runner.Each(ctx, runner.AtOnce(), boards, player.surely) {
		if err != nil || !p.passed() {
			return &p, err
		}
	}
	return nil, nil
}

// dropNeedless takes back each of a version's changes that the others make needless. What saves time
// may seem needless on all but the largest boards, so a program that was slow keeps them all.
func (s *search) dropNeedless(ctx context.Context, v *version) error {
	const most = 10 // more are the debug output, or a rewrite
	changes := source.Changes(v.code, s.text.Code)
	isOneEdit := v.parent == s.original && len(v.edit.Edits) == 1
	if isOneEdit || s.slow != nil || s.original.fault.Slow || len(changes) > most {
		return nil
	}
	for _, c := range source.TokenChanges(v.code, s.text.Code, s.text.Language) {
		// A word may share its line with a change that is needed. But half an edit is nonsense, even if it passes these boards.
		if !v.rewrite && c.Removed == 1 && c.Written == 1 && !v.isWithinEdit(c.To) {
			changes = append(changes, c.Edit)
		}
	}
	isKnown := map[string]bool{s.text.Code: true} // a word may be all that its line changes
	changes = slices.DeleteFunc(changes, func(e source.Edit) bool {
		code := source.Apply(v.code, e)
		wasKnown := isKnown[code]
		isKnown[code] = true
		return wasKnown
	})
	players, err := s.lab.Build(ctx, v.code, slices.Collect(slices.Chunk(changes, 1)), v.strict)
	for i := 0; i < len(players) && err == nil; i++ {
		if players[i] == nil {
			continue
		}
		var failed *Play
		failed, err = firstFailure(ctx, players[i], slices.Concat(boardsOf(s.original.sample), boardsOf(v.sample), s.further))
		if failed == nil && err == nil {
			v.code, v.player = source.Apply(v.code, changes[i]), players[i]
			return s.dropNeedless(ctx, v)
		}
	}
	return err
}

func (s *search) fix(v *version, boards int) Fix {
	return Fix{Edits: source.LineEdits(s.text.Code, v.code), Code: v.code, Boards: boards, Rewrite: v.rewrite}
}

// changesAnotherLine reports whether some code leaves the lines of the first fix alone, and writes none of them elsewhere.
// Two spellings of one fix teach nothing more.
func (s *search) changesAnotherLine(code string) bool {
	return !slices.ContainsFunc(source.LineEdits(s.text.Code, code), func(e source.LineEdit) bool {
		return slices.ContainsFunc(s.Fixes[0].Edits, func(known source.LineEdit) bool {
			bothWrite := known.After != nil && e.After != nil
			return known.Line == e.Line || bothWrite && strings.TrimSpace(*known.After) == strings.TrimSpace(*e.After)
		})
	})
}
