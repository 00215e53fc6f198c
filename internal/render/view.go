package render

import (
	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// A View puts reports into words for one reader. The usual report fits a screen: the
// verdict, the counterexample, where the games part, the fix, and one next step. All else
// is in sections of detail.
type View struct {
	Command string        // that repeats the check, if there is one
	Before  *check.Report // on an earlier version of the source, if there is one

	// A reader of a group's report has neither the command's flags nor the page's controls.
	HasFlags, InPage bool
	IsSaved          bool // the counterexample is being written to a file
}

// Opening says what stands early in a check: the verdict and the counterexample.
func (v View) Opening(r *check.Report) Document {
	d := Document{Head: Head{Verdict: r.Verdict, Title: r.Verdict.Name(), Name: r.Name}}
	if isPasted(r) {
		d.Head.Name = r.Language
	} else if r.Language != "" {
		d.Head.Name += " (" + r.Language + ")"
	}
	if r.Verdict.LogicPassed() {
		d.add(Section{ID: "summary", Blocks: v.summary(r)})
	}
	d.add(changesSection(v.Before, r), counterexampleSection(r))
	return d
}

// Findings says what stands before a fix is searched for, and is said the same whatever
// comes of that. It begins with the opening.
func (v View) Findings(r *check.Report) Document {
	d := v.Opening(r)
	d.add(errorSection(r), slownessSection(r), ownGameSection(r), nameSection(r))
	return d
}

// Describe says it all. It begins with the findings.
func (v View) Describe(r *check.Report) Document {
	d := v.Findings(r)
	if r.Verdict == judge.NR { // the notes say why
		d.add(notesSection(r), fixSection(r), v.nextSection(r))
	} else {
		d.add(placeSection(r), fixSection(r), notesSection(r), v.nextSection(r))
	}
	usual := len(d.Sections)
	d.add(searchSection(r))
	d.add(evidenceSections(r)...)
	d.add(gameSections(r)...)
	if !r.Verdict.LogicPassed() {
		s := Section{ID: "repeat", Title: i18n.M("About this check"), Blocks: v.summary(r)}
		if v.Command != "" {
			s.add(Verbatim(v.Command))
		}
		if len(s.Blocks) > 0 {
			d.add(s)
		}
	}
	for i := range d.Sections[usual:] {
		d.Sections[usual+i].Detail = true
	}
	return d
}
