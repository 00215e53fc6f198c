package check

import (
	"cmp"
	"slices"

	"castledefense/internal/judge"
	"castledefense/internal/locate"
)

// A Hint says where a report stops. Learners practise for a test at which nobody
// will fix their code.
type Hint int

const (
	Everything    Hint = iota // the fix too
	UpToBoard                 // the verdict, the notes and the counterexample
	UpToMove                  // also the mistake's name and where the games part, with no line of the source
	UpToLines                 // also the place in the source
	withholdsNone             // stands for Everything in the order of the hints
)

// Reaches reports whether h shows all that another does.
func (h Hint) Reaches(other Hint) bool {
	return cmp.Or(h, withholdsNone) >= cmp.Or(other, withholdsNone)
}

// At returns the report without what a hint withholds. A compiler's error is no
// puzzle, and stays.
func (r Report) At(h Hint) *Report {
	if r.Hint = h; h != Everything {
		r.Repair = nil
	}
	if !h.Reaches(UpToLines) && r.Verdict != judge.CE {
		r.Code, r.Error, r.Line, r.Place = "", "", 0, locate.Place{}
		if r.Following != nil {
			r.Following = new(*r.Following)
			r.Following.Difference = r.Following.Difference.WithoutLines()
		}
		if r.Finding != nil {
			r.Finding = &Finding{What: r.Finding.What, Board: r.Finding.Board}
		}
		r.harmless = r.harmless.WithoutLines()
	}
	if !h.Reaches(UpToMove) {
		r.Diagnosis, r.Following, r.Replay = nil, nil, nil
	}
	r.Notes = slices.Clip(r.packaging)
	if r.Finding != nil {
		r.Notes = append(r.Notes, r.Finding.note())
	}
	if r.harmless != nil {
		r.Notes = append(r.Notes, noteOn(r.harmless))
	}
	return &r
}
