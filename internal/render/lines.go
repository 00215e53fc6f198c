package render

import (
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// linesSection shows the lines to look at, unless a fix points to better ones.
func linesSection(r *check.Report) Section {
	if r.Verdict.LogicPassed() || r.Verdict == judge.CE || !r.Hint.Reaches(check.UpToLines) || isFixed(r) {
		return Section{}
	}
	var shown Diff
	lines := strings.Split(r.Code, "\n")
	for _, n := range r.Suspects() {
		if r.Code != "" && n <= len(lines) {
			shown = append(shown, DiffLine{n, " ", strings.TrimSpace(lines[n-1])})
		}
	}
	s := Section{ID: "lines", Title: i18n.M("Lines to look at; the cause is often near them")}
	switch {
	case shown != nil:
		s.add(shown)
	case r.Hint == check.UpToLines:
		s.Title = i18n.M("No line could be singled out")
	default:
		return Section{}
	}
	return s
}
