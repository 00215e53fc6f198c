// Package mutate proposes the edits that might mend a learner's program, the likeliest
// first. It runs nothing, and goes by no name that a learner chose.
//
// Most edits are rules: a pattern with holes, and what it might have been meant to be,
// or to have beside it (pattern.go, rules.go, and each language's file). The rest change a
// program's structure. What a run has shown moves some edits to the front (aim.go).
package mutate

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"castledefense/internal/source"
)

// A Candidate is a change that might be the fix.
type Candidate struct {
	Edits []source.Edit
	// Cost says how surprised a teacher would be by it, and a point more is about half as
	// likely: 2 is <= for <, 4.5 a missing reset, and 8 any other variable in a name's place.
	Cost float64

	// Plainer are the edits that would be a better fix, if one passed too. They drop what
	// this one only switches off or undoes, or mend the search that it replaces.
	Plainer []source.Edit

	kind string
}

// An offer takes a candidate.
type offer func(cost float64, edits ...source.Edit)

// A kind proposes the edits that would undo one kind of slip.
type kind struct {
	name    string
	propose func(*program, offer)
	signs   string // see [Hints.suggest]
}

var kinds = []kind{
	{"another word", (*program).otherWords, ""},
	{"another name", (*program).otherNames, ""},
	{"a rewrite", (*program).rewrites, ""},
	{"a missing test", (*program).missingTests, ""},
	{"a missing statement", (*program).missingStatements, ""},
	{"a missing reset", (*program).missingResets, "stale- board- kills-not start"},
	{"a jump", (*program).otherJumps, "kills-all bfs-stops stops-"},
	{"a needless statement", (*program).removals, "double-advance stops- placement"},
	{"a hidden variable", (*program).hiddenVariables, ""},
	{"a misplaced statement", (*program).moves, "move-before stale- kills-not"},
	{"more room", (*program).moreRoom, ""},
	{"a size of the samples", (*program).fixedSizes, "turns-fixed placement"},
	{"another sign for none", (*program).otherNone, ""},
	{"the steps of a search", (*program).stepTables, "tie- bfs-"},
	{"a tie-break", (*program).tieBreaks, "tie-"},
	{"exchanged loops", (*program).exchangedLoops, "tie- row-"},
	{"visited marks", (*program).visitedMarks, "TLE MLE"},
	{"no debug output", (*program).quieter, "OLE TLE"},
	{scan, (*program).scans, "tie- row- leftmost first-from farthest range-one range-rows range-box euclid bfs- kills-all TLE MLE"},
	{"a growing range", (*program).growingRanges, "leftmost first-from farthest row-"},
	{laterKill, (*program).laterKills, "kill-at-once"},
	{"a later count", (*program).laterCounts, "count"},
}

const (
	maxCost = 8.5 // that is worth a run
	// maxOfKind is far more than a search tries, and than any solution has. A source made of
	// one long expression has millions.
	maxOfKind = 5000
	// A long program has more small edits than there is time for. If it kills other enemies
	// than the rules do, the two large edits that mend most such faults wait for so many.
	smallFirst      = 300
	scan, laterKill = "a scan by distance", "a later kill"
)

func byCost(a, b Candidate) int { return cmp.Compare(a.Cost, b.Cost) }

// Propose returns the candidates for a text, the cheapest first. It has none if ctx ends.
func Propose(ctx context.Context, text source.Text, h Hints) (all []Candidate) {
	p := newProgram(text, h)
	for _, k := range kinds {
		if ctx.Err() != nil {
			return nil
		}
		start, bonus := len(all), h.suggest(k.signs)
		k.propose(p, func(cost float64, edits ...source.Edit) {
			if cost += p.offTarget(edits[0]) - bonus; cost <= maxCost && len(all)-start < maxOfKind {
				all = append(all, Candidate{Edits: edits, Cost: cost, kind: k.name})
			}
		})
		all = append(all, p.repeated(all[start:])...)
	}
	slices.SortStableFunc(all, byCost)
	if h.suggest("kills") > 0 && len(all) > smallFirst {
		small := all[smallFirst].Cost
		for i, c := range all {
			if c.kind == scan || c.kind == laterKill {
				all[i].Cost = min(c.Cost, small+(c.Cost-small)/5)
			}
		}
		slices.SortStableFunc(all, byCost)
	}
	seen := map[source.Edit]bool{{}: true}
	all = slices.DeleteFunc(all, func(c Candidate) (known bool) {
		change := p.trim(p.merge(c.Edits...))
		known, seen[change] = seen[change], true
		return known
	})
	all = all[:min(len(all), maxOfKind)]
	p.notePlainer(all)
	return all
}

// repeated combines the candidates that make the same edit in like places: one
// slip is often made twice, or copied.
func (p *program) repeated(singles []Candidate) (combined []Candidate) {
	const (
		everywhere, twoPlaces = 0.5, 2.5 // what each adds to the cost
		mostPlaces, mostCost  = 6, 5.5   // of an edit that may be a repeated slip
	)
	type likeness struct{ old, with, beside string }
	var order []likeness
	groups := map[likeness][]Candidate{}
	for _, c := range singles {
		e := c.Edits[0]
		key := likeness{old: p.Code[e.From:e.To], with: e.With}
		if c.Cost > mostCost || len(c.Edits) > 1 || strings.Contains(key.old, "\n") || key.old == "" && !strings.Contains(e.With, "break") {
			continue
		}
		before, after := p.tokenAt(e.From)-1, p.tokenAt(e.To)
		for _, key.beside = range []string{"< " + p.Text(before), "< " + p.Text(before-1) + " " + p.Text(before), "> " + p.Text(after) + " " + p.Text(after+1)} {
			if groups[key] == nil {
				order = append(order, key)
			}
			if !slices.ContainsFunc(groups[key], func(other Candidate) bool { return other.Edits[0] == e }) {
				groups[key] = append(groups[key], c)
			}
		}
	}
	join := func(extra float64, parts ...Candidate) {
		sum := Candidate{kind: parts[0].kind}
		for _, part := range parts {
			sum.Edits, sum.Cost = append(sum.Edits, part.Edits...), sum.Cost+(part.Cost+extra)/float64(len(parts))
		}
		combined = append(combined, sum)
	}
	for _, key := range order {
		if group := groups[key]; 1 < len(group) && len(group) <= mostPlaces {
			join(everywhere+float64(len(group))/4, group...)
			for i := range group {
				for j := range i {
					join(twoPlaces, group[j], group[i])
				}
			}
		}
	}
	return combined
}

// notePlainer gives each candidate the short deletions that hold it or of what it undoes,
// and each scan the small edits that it holds.
func (p *program) notePlainer(all []Candidate) {
	holds := func(outer, inner source.Edit) bool { return outer.From <= inner.From && inner.To <= outer.To }
	undoes := func(added, removed source.Edit) bool {
		target, _, assigns := strings.Cut(strings.TrimSpace(added.With), "=")
		return assigns && added.From == added.To && strings.HasPrefix(strings.TrimSpace(p.Code[removed.From:removed.To]), target+"=")
	}
	for _, plain := range all {
		small := p.trim(p.merge(plain.Edits...))
		if strings.Count(p.Code[small.From:small.To], "\n") > 3 || plain.kind == scan {
			continue
		}
		for i, c := range all {
			e := c.Edits[0]
			switchesOff := holds(small, e) && e.From < e.To && e != plain.Edits[0]
			if c.kind == scan && holds(e, small) || small.With == "" && (switchesOff || undoes(e, plain.Edits[0])) {
				all[i].Plainer = append(c.Plainer, small)
			}
		}
	}
}
