package render

import (
	"slices"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// changesSection says how a report differs from the one before it, on an earlier
// version of the same source.
func changesSection(before, now *check.Report) Section {
	if before == nil {
		return Section{}
	}
	var changes List
	if before.Verdict != now.Verdict {
		changes = append(changes, i18n.M("The verdict was {0}, and is now {1}.", before.Verdict, now.Verdict))
	}
	if was, is := before.Diagnosis, now.Diagnosis; was != nil && is != nil && was.Tried > 0 && is.Tried > 0 {
		changes = append(changes, i18n.M("Of the same {1} small boards it failed {0}, and now {2}.", was.Failed, was.Tried, is.Failed))
	}
	for _, n := range before.Notes {
		isKnown := now.Verdict.LogicPassed() || now.Verdict != judge.CE && n.ID != judge.UndefinedBehaviour && n.ID != judge.LeavesRules // those come later
		if isKnown && !slices.ContainsFunc(now.Notes, func(m judge.Note) bool { return m.ID == n.ID }) {
			changes = append(changes, i18n.M("The note {0} is gone.", n.ID))
		}
	}
	if changes == nil {
		changes = List{i18n.M("The verdict is still {0}.", now.Verdict)}
	}
	return Section{ID: "changes", Title: i18n.M("Since the last check"), Blocks: []Block{changes}}
}
