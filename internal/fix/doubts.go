package fix

import (
	"context"
	"slices"

	"castledefense/internal/follow"
)

// A change can give the right answers and still teach the wrong thing. This file tells that from its logs.

// doubts counts the ways in which a version's code does not do what it stands for: its archers now
// share a column, a fault of range is made up for while its distance is still off, or it keeps
// lines that it has switched off.
func (s *search) doubts(v *version, now follow.Result) (n int) {
	before := s.followed
	wasOfRange := before.Difference != nil && before.Difference.Miss != nil && before.Difference.Miss.OfRange
	for _, isDoubt := range []bool{
		now.PlaysForbidden && !before.PlaysForbidden,
		wasOfRange && len(now.Roles.Distance) == 0 && len(now.Roles.OffDistance) > 0,
		switchesOff(LineEdits(s.text.Code, v.code), before.LinesRun, now.LinesRun),
	} {
		if isDoubt && now.Readable {
			n++
		}
	}
	return n
}

// switchesOff reports whether some edits leave a line as it is that ran before them, and no longer does.
func switchesOff(edits []LineEdit, ran, runs map[int]bool) bool {
	for line := range ran {
		now, isEdited := line, false
		for _, e := range edits {
			switch {
			case e.Line == line && e.Before != nil:
				isEdited = true
			case e.Line < line && e.Before == nil:
				now++
			case e.Line < line && e.After == nil:
				now--
			}
		}
		if !isEdited && !runs[now] {
			return true
		}
	}
	return false
}

// seekSounder is for a fix with doubts. It tries another batch, and lets a version with fewer lead.
func (s *search) seekSounder(ctx context.Context, doubtful *version, followed follow.Result, passing []*version) error {
	const mostRivals = 3
	more, err := s.tryBatch(ctx, doubtful.parent, anyRank)
	rivals := slices.DeleteFunc(plainestFirst(slices.Concat(passing, more)), func(v *version) bool { return v.isChecked })
	for i := 0; i < min(len(rivals), mostRivals) && err == nil; i++ {
		var now follow.Result
		now, err = s.lab.Follow(ctx, rivals[i].code)
		if err != nil || !now.Readable || s.doubts(rivals[i], now) >= s.doubts(doubtful, followed) {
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
