package render

import (
	"slices"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// Changes says how a report differs from the one before it, on an earlier
// version of the same source.
func Changes(before, now *check.Report) Section {
	var changes List
	if before.Verdict != now.Verdict {
		changes = append(changes, i18n.M("The verdict was {0}, and is now {1}.", before.Verdict, now.Verdict))
	}
	if was, is := before.Diagnosis, now.Diagnosis; was != nil && is != nil && was.Tried > 0 && is.Tried > 0 {
		changes = append(changes, i18n.M("{0} of {1} boards failed, now {2}.", was.Failed, was.Tried, is.Failed))
	}
	for _, n := range before.Notes {
		if now.Verdict != judge.CE && !slices.ContainsFunc(now.Notes, func(m judge.Note) bool { return m.ID == n.ID }) {
			changes = append(changes, i18n.M("The note {0} is gone.", n.ID))
		}
	}
	if changes == nil {
		changes = List{i18n.M("The verdict is still {0}.", now.Verdict)}
	}
	return Section{"changes", i18n.M("Since the last check"), []Block{changes}}
}
