package fix

import (
	"castledefense/internal/fix/mutate"
	"castledefense/internal/follow"
	"castledefense/internal/mistake"
	"castledefense/internal/source"
)

// A version is the program with some edits made, or none.
type version struct {
	code    string
	parent  *version
	edit    mutate.Candidate // that made it of its parent
	cost    float64
	rank    float64 // among those that pass their sample; see rankOf
	player  Player
	strict  bool // its fault may show only as undefined behaviour
	rewrite bool // one of its edits is

	isChecked bool // it has had the final check

	sample []Play // in the order in which a candidate is run
	fault  mutate.Fault
	known  *mistake.Theory // that gives its answers, or nil

	isOpen     bool // the rest is set
	followed   follow.Result
	partsLater bool // than its parent
	waiting    []pending
	tried      int
	helpers    []helper
}

// A pending is a candidate that waits to be tried.
type pending struct {
	mutate.Candidate
	isPair  bool // of two helpers
	isBuilt bool
	player  Player // nil if it does not compile
}

// with returns the version that a candidate makes of v, whose player has made some plays.
func (v *version) with(c pending, plays []Play) *version {
	return &version{
		code: source.Apply(v.code, c.Edits...), parent: v, edit: c.Candidate, player: c.player, sample: plays,
		strict: v.strict, rewrite: v.rewrite || c.Rewrite, fault: mutate.Fault{Roles: v.fault.Roles},
	}
}

// isWithinEdit reports whether what ends at an offset of a version's code was written by its last edit, which is in one place.
func (v *version) isWithinEdit(end int) bool {
	edits := v.edit.Edits
	return len(edits) == 1 && edits[0].From < end && end <= edits[0].From+len(edits[0].With)
}

// next returns what the middle one of a version's next batch would cost in all. A few cheap ones earn no whole batch.
func (v *version) next() float64 {
	if v.tried == 0 {
		return v.cost + 2 // about that of a first batch
	}
	batch := v.nextBatch()
	return v.cost + batch[len(batch)/2].Cost
}

func (v *version) nextBatch() []pending {
	return v.waiting[:min(len(v.waiting), firstBatch+v.tried, laterBatch)]
}
