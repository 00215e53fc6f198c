package web

import (
	"castledefense/internal/check"
	"castledefense/internal/render"
)

// A Step is a report as far as one hint goes, with the lines that the code box then marks.
type Step struct {
	Document Layout `json:"document"`
	Marked
}

// Steps returns a report at each hint and, last, whole. One with nothing to withhold has one step.
func Steps(r *check.Report, describe func(*check.Report) render.Document) (steps []Step) {
	hints := []check.Hint{check.UpToBoard, check.UpToMove, check.UpToLines, check.Everything}
	if r.Counterexample == nil {
		hints = hints[len(hints)-1:]
	}
	for _, h := range hints {
		shown, fixed := r.At(h), ""
		if shown.Repair != nil {
			fixed = shown.Repair.Code
		}
		if shown.Repair != nil && shown.Repair.Partial != nil {
			fixed = shown.Repair.Partial.Code
		}
		suspects := shown.Place.Lines
		if suspects == nil && shown.Line > 0 { // of a compiler's error
			suspects = []int{shown.Line}
		}
		steps = append(steps, Step{NewLayout(describe(shown)), Mark(r.Code, suspects, fixed)})
	}
	return steps
}
