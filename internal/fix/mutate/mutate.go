// Package mutate proposes the edits that might mend a learner's program, the likeliest
// first. It runs nothing, and goes by no name that a learner chose.
//
// There are three sizes of edit. Most are small and general: another operator, number or
// variable, or a statement added, dropped or moved. Many of those are rules: a pattern with
// holes, and what it might have been meant to be (pattern.go, rules.go, and each language's
// file). Others write out a duty of the faulty part in the learner's own variables, such as
// the tie-break. The last resort is a new body for the search (scan.go).
package mutate

import (
	"cmp"
	"context"
	"math"
	"slices"

	"castledefense/game"
	"castledefense/internal/follow"
	"castledefense/internal/locate"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A Fault is what runs have shown of one. Any of it but the board may be missing.
type Fault struct {
	Board *game.Board // on which the program fails
	Place locate.Place
	Roles follow.Roles
	Kills []int // the lines in which it removes a target

	Slow    bool // it goes over a limit on a board that is not quick
	Crashes bool // or has undefined behaviour
}

// A Candidate is a change that might be the fix.
type Candidate struct {
	Edits   []source.Edit
	Line    int     // the first that they change
	Cost    float64 // a point more is half as likely
	Rewrite bool    // it replaces the learner's own search
	IsDuty  bool    // of the faulty part

	change    source.Edit // the edits as one, without what stays as it was at either end
	kind, way string
}

// And returns the candidate that makes the edits of two, at the cost of the likelier.
func (c Candidate) And(other Candidate) (both Candidate, areApart bool) {
	both = Candidate{Edits: slices.Concat(c.Edits, other.Edits), Line: min(c.Line, other.Line), Cost: min(c.Cost, other.Cost)}
	return both, c.Line != other.Line && (c.change.To < other.change.From || other.change.To < c.change.From)
}

// An offer takes a candidate, and the way in which its kind came to it, such as a rule.
type offer func(way string, edits ...source.Edit)

// A kind proposes the edits that would undo one kind of slip.
type kind struct {
	name    string
	propose func(*program, offer)
	helps   symptom
	dutyOf  []follow.Part // whose work it writes out; nil if it is general
}

// A symptom is a set of the ways to fail.
type symptom int

const (
	wrong symptom = 1 << iota
	slow
)

// The parts in which a duty's neglect shows.
var (
	aiming   = []follow.Part{follow.Aiming}
	shooting = []follow.Part{follow.Aiming, follow.Killing}
	playing  = []follow.Part{follow.Aiming, follow.Killing, follow.Counting, follow.Reset, follow.Ending, follow.Output}
)

var kinds = []kind{
	{"another word", (*program).otherWords, wrong | slow, nil},
	{"another name", (*program).otherNames, wrong, nil},
	{"another expression", (*program).otherExpressions, wrong, nil},
	{"a forgotten number", (*program).forgottenNumbers, wrong | slow, nil},
	{"more room", (*program).moreRoom, wrong, nil},
	{"a missing test", (*program).missingTests, wrong | slow, nil},
	{"a missing statement", (*program).missingStatements, wrong | slow, nil},
	{"a jump", (*program).otherJumps, wrong | slow, nil},
	{"a needless statement", (*program).removals, wrong | slow, nil},
	{"a misplaced statement", (*program).moves, wrong | slow, nil},
	{"a hidden variable", (*program).hiddenVariables, wrong, nil},
	{"no debug output", (*program).quieter, wrong | slow, playing},
	{"a reset", (*program).missingResets, wrong, playing},
	{"a copy", (*program).copies, wrong, []follow.Part{follow.Reset}},
	{"the steps", (*program).stepTables, wrong, aiming},
	{"the tie-break", (*program).tieBreaks, wrong, aiming},
	{"the marks", (*program).visitedMarks, slow, aiming},
	{"a later kill", (*program).laterKills, wrong, shooting},
	{"a later count", (*program).laterCounts, wrong, playing},
	{scan, (*program).scans, wrong | slow, aiming},
}

const scan = "a scan by distance"

const (
	// What an edit costs right under a header in the lines of the place, in its spans, and outside them.
	// In those lines it costs nothing.
	underHeader, inSpans, elsewhere = 0.5, 1.5, 3.0
	// maxOfKind is far more than a search tries. A source made of one long expression has millions.
	maxOfKind = 5000
)

func byCost(a, b Candidate) int { return cmp.Compare(a.Cost, b.Cost) }

// Propose returns the candidates for a text, the cheapest first. It has none if ctx ends.
//
// No edit has a cost of its own. It costs by how far it is from the place, by how many others
// were found in the same way, since a rule that fits once says more than one that fits anywhere,
// and by how much it writes, unless that is a duty of the part.
func Propose(ctx context.Context, text source.Text, f Fault) (distinct []Candidate) {
	p := newProgram(text, f)
	var all []Candidate
	for _, k := range kinds {
		if ctx.Err() != nil {
			return nil
		}
		if f.Slow && k.helps&slow != 0 || !f.Slow && k.helps&wrong != 0 {
			all = append(all, p.candidates(k)...)
		}
	}
	slices.SortStableFunc(all, byCost)
	seen := map[source.Edit]bool{{}: true}
	for _, c := range all {
		if !seen[c.change] && len(distinct) < maxOfKind {
			seen[c.change], distinct = true, append(distinct, c)
		}
	}
	return distinct
}

func (p *program) candidate(kind, way string, edits []source.Edit) Candidate {
	change := p.Trim(p.Merge(edits...))
	return Candidate{Edits: edits, change: change, Line: p.lineAt(change.From), Rewrite: kind == scan, kind: kind, way: way}
}

func (p *program) lineAt(offset int) int { return p.Tokens[p.TokenAt(offset)].Line }

func (p *program) candidates(k kind) (all []Candidate) {
	type finding struct {
		way    string
		change source.Edit
	}
	seen, found := map[finding]bool{}, map[string]float64{}
	k.propose(p, func(way string, edits ...source.Edit) {
		if len(all) == maxOfKind {
			return
		}
		c := p.candidate(k.name, way, edits)
		if !seen[finding{way, c.change}] {
			seen[finding{way, c.change}] = true
			all = append(all, c)
			found[way]++
		}
	})
	isDue := slices.Contains(k.dutyOf, p.Place.Part)
	for i, c := range all {
		all[i].IsDuty = isDue
		away := p.away(c.Edits[0])
		switch {
		case isDue && !c.Rewrite && slices.ContainsFunc(p.Place.Lines, p.linesOf(c).Holds):
			away = 0
		case isDue:
			away /= 3
		}
		if p.Place.Part == "" { // its games were not read, so the place says less
			away /= 2
		}
		rivals := math.Floor(math.Log2(found[c.way]+3) / 2) // whole, so that within a kind the order of its rules counts
		all[i].Cost = away + rivals
		if k.dutyOf == nil || !isDue && p.Place.Part != "" && !p.Slow {
			all[i].Cost += math.Log2(1+p.growth(c.Edits[0])) / 2
		}
	}
	return append(all, p.repeated(all)...)
}

func (p *program) linesOf(c Candidate) locate.Span {
	return locate.Span{c.Line, p.lineAt(c.change.To)}
}

// growth returns by how many tokens an edit makes the program longer.
func (p *program) growth(e source.Edit) float64 {
	return float64(max(len(syntax.Tokens(e.With, p.Language))-len(syntax.Tokens(p.Code[e.From:e.To], p.Language)), 0))
}

// isSingledOut reports whether a token is in one of the lines of the place.
func (p *program) isSingledOut(i int) bool { return slices.Contains(p.Place.Lines, p.Tokens[i].Line) }

// away returns what an edit costs for where it is: the least for a token at either end of it.
func (p *program) away(e source.Edit) float64 {
	cost := elsewhere
	for _, i := range []int{p.TokenAt(e.From), p.TokenAt(e.To - 1)} {
		s, holds := p.StatementAt(i), func(s locate.Span) bool { return s.Holds(p.Tokens[i].Line) }
		switch {
		case p.isSingledOut(i):
			return 0
		case p.isSingledOut(s.From) || s.In.Of != nil && p.isSingledOut(s.In.Head):
			cost = underHeader
		case p.Place.Spans == nil || p.IsKind(i, syntax.Directive) || slices.ContainsFunc(p.Place.Spans, holds):
			cost = min(cost, inSpans)
		}
	}
	return cost
}

// repeated combines the candidates that change one word for another in like places: one
// slip is often made twice, or copied.
func (p *program) repeated(singles []Candidate) (combined []Candidate) {
	const mostPlaces = 6
	const everywhere, twoPlaces = 0.5, 1.5 // what each adds to the cost
	type likeness struct{ way, old, with, beside string }
	var order []likeness
	groups := map[likeness][]Candidate{}
	for _, c := range singles {
		e := c.Edits[0]
		at := p.TokenAt(e.From)
		if len(c.Edits) > 1 || p.Code[e.From:e.To] != p.Text(at) {
			continue
		}
		for _, beside := range []string{p.Text(at-1) + " _", p.Text(at-2) + p.Text(at-1) + " _", "_ " + p.Text(at+1) + p.Text(at+2)} {
			key := likeness{c.way, p.Text(at), e.With, beside}
			if groups[key] == nil {
				order = append(order, key)
			}
			groups[key] = append(groups[key], c)
		}
	}
	join := func(extra float64, parts ...Candidate) {
		var edits []source.Edit
		for _, part := range parts {
			edits = append(edits, part.Edits...)
		}
		sum := p.candidate(parts[0].kind, parts[0].way, edits)
		sum.Cost = slices.MinFunc(parts, byCost).Cost + extra
		combined = append(combined, sum)
	}
	for _, key := range order {
		if group := groups[key]; 1 < len(group) && len(group) <= mostPlaces {
			join(everywhere, group...)
			for i := range group {
				for j := range i {
					join(twoPlaces, group[j], group[i])
				}
			}
		}
	}
	return combined
}
