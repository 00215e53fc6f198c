package fix

import (
	"cmp"
	"slices"

	"castledefense/game"
	"castledefense/internal/fix/mutate"
)

// This file has what the edits that help, but are not enough, say of a version's other candidates.

// A helper is such an edit.
type helper struct {
	mutate.Candidate
	mended  float64 // see compare
	spoiled int
	passes  []*game.Board // that the version fails
}

// helpsInLine is taken off the candidates for a line in which an edit mends every failure, or a share of it.
const helpsInLine = 2

// learn takes note of what some small edits have made of a version, and puts its candidates in order again.
func (v *version) learn(helping []*version) {
	for _, edited := range helping {
		if edited.edit.Rewrite {
			continue
		}
		h := helper{Candidate: edited.edit, passes: boardsOf(failures(v.sample))}
		h.mended, h.spoiled = compare(v.sample, edited.sample)
		stillFails := boardsOf(failures(edited.sample))
		h.passes = slices.DeleteFunc(h.passes, func(b *game.Board) bool { return slices.Contains(stillFails, b) })
		if !slices.ContainsFunc(v.helpers, h.isBelow) {
			v.favour(h)
			v.pair(h)
			v.helpers = append(v.helpers, h)
		}
	}
	slices.SortStableFunc(v.waiting, func(a, b pending) int { return cmp.Compare(a.Cost, b.Cost) })
}

// favour makes the candidates for a helper's line cheaper. One that is nearly right is mostly beside the one that is.
func (v *version) favour(h helper) {
	gain := h.mended
	for _, other := range v.helpers {
		if other.Line == h.Line {
			gain = min(gain, h.mended-other.mended)
		}
	}
	for i, c := range v.waiting {
		if c.Line == h.Line && !c.isPair {
			v.waiting[i].Cost -= helpsInLine * max(gain, 0)
		}
	}
}

// pair adds a candidate for each earlier helper that mends other boards than a new one. The two may mend a fault each.
func (v *version) pair(h helper) {
	for _, other := range v.helpers {
		if both, areApart := h.And(other.Candidate); areApart && h.addsTo(other) && other.addsTo(h) {
			both.Cost += spoils * float64(h.spoiled+other.spoiled)
			v.waiting = append(v.waiting, pending{Candidate: both, isPair: true})
		}
	}
}

// isBelow reports whether another helper of the same line does all that h does.
func (h helper) isBelow(other helper) bool {
	return h.Line == other.Line && h.mended <= other.mended && h.spoiled >= other.spoiled && !h.addsTo(other)
}

func (h helper) addsTo(other helper) bool {
	return slices.ContainsFunc(h.passes, func(b *game.Board) bool { return !slices.Contains(other.passes, b) })
}
