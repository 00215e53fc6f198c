package fix

import (
	"context"
	"slices"

	"castledefense/internal/follow"
	"castledefense/internal/source"
)

// A change can give the right answers and still teach the wrong thing. This file tells that from its logs.

// doubts counts the ways in which a version's code does not do what it stands for: its archers now
// share a column, a fault of range is made up for while its distance is still off, or it keeps
// a test that it has switched off. Games that can no longer be read are doubtful too.
func (v *version) doubts(now follow.Result) (n int) {
	before := v.parent.followed
	wasOfRange := before.Difference != nil && before.Difference.Miss != nil && before.Difference.Miss.OfRange
	for _, isDoubt := range []bool{
		before.Readable && !now.Readable,
		now.PlaysForbidden && !before.PlaysForbidden,
		wasOfRange && len(now.Roles.Distance) == 0 && len(now.Roles.OffDistance) > 0,
		switchesOff(source.LineEdits(v.parent.code, v.code), before.GoesBothWays, now.GoesBothWays),
	} {
		if isDoubt {
			n++
		}
	}
	return n
}

// switchesOff reports whether a test that went both ways before some edits goes only one way after them.
func switchesOff(edits []source.LineEdit, before, after map[int]bool) bool {
	for line, wentBothWays := range before {
		if goesBothWays, isTested := after[source.LineAfter(edits, line)]; wentBothWays && isTested && !goesBothWays {
			return true
		}
	}
	return false
}

// seekSounder is for a fix with doubts. It tries another batch, and lets a version with fewer lead.
func (s *search) seekSounder(ctx context.Context, doubtful *version, followed follow.Result, passing []*version) error {
	const mostRivals = 3
	doubts := doubtful.doubts(followed)
	if err := s.build(ctx, doubtful.parent, doubtful.parent.nextBatch()); err != nil { // more than the rest of the last
		return err
	}
	more, err := s.tryBatch(ctx, doubtful.parent, anyRank)
	rivals := slices.DeleteFunc(plainestFirst(slices.Concat(passing, more)), func(v *version) bool { return v.isChecked })
	for i := 0; i < min(len(rivals), mostRivals) && err == nil; i++ {
		var now follow.Result
		now, _, err = s.lab.Examine(ctx, rivals[i].code, false, s.shown)
		if err != nil || !now.Readable || rivals[i].doubts(now) >= doubts {
			continue
		}
		var verdict Verdict
		if verdict, err = s.finalCheck(ctx, rivals[i]); verdict.Boards > 0 {
			s.Fixes = []Fix{s.fix(rivals[i], verdict.Boards)}
			break
		}
	}
	return err
}
