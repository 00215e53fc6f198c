package fix

import (
	"cmp"
	"maps"
	"slices"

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
	helped     map[int]float64 // for each line, the largest share of its failures that an edit there has mended
}

// A pending is a candidate that waits to be tried.
type pending struct {
	mutate.Candidate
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

// next returns what a version's next candidate would cost in all.
func (v *version) next() float64 {
	if v.tried == 0 {
		return v.cost + 1.5 // about what the first candidates cost
	}
	return v.cost + v.waiting[0].Cost
}

func (v *version) nextBatch() []pending {
	return v.waiting[:min(len(v.waiting), firstBatch+v.tried, laterBatch)]
}

// helpsInLine is taken off the candidates for a line in which an edit mends every failure, or a share of it.
const helpsInLine = 2

// favour makes a version's candidates cheaper in the lines in which edits have helped. One that is
// nearly right is mostly beside the one that is.
func (v *version) favour(helping []*version) {
	before := maps.Clone(v.helped)
	for _, h := range helping {
		if mended, _ := compare(v.sample, h.sample); !h.edit.Rewrite {
			v.helped[h.edit.Line] = max(v.helped[h.edit.Line], mended)
		}
	}
	for i, c := range v.waiting {
		v.waiting[i].Cost -= helpsInLine * (v.helped[c.Line] - before[c.Line])
	}
	slices.SortStableFunc(v.waiting, func(a, b pending) int { return cmp.Compare(a.Cost, b.Cost) })
}
