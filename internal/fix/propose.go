package fix

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A candidate is a small change that might be the fix.
type candidate struct {
	edits []source.Edit
	// cost says how surprised a teacher would be by it. A point more is about
	// half as likely. It orders the search, and ranks the changes that pass.
	cost     float64
	reviewed bool // its cost has been raised, since it may only switch code off
}

// An offer takes a candidate.
type offer func(cost float64, edits ...source.Edit)

// A kind proposes the edits that would undo one kind of slip.
type kind struct {
	propose func(*program, offer)
	signs   string // how the verdicts and mistakes begin that make it likelier
}

func kinds() []kind {
	return []kind{
		{(*program).otherWord, ""},
		{(*program).otherNumber, ""},
		{(*program).otherName, ""},
		{(*program).exchangedNames, ""},
		{(*program).offByOne, ""},
		{(*program).otherTerms, "distance-signed"},
		{(*program).indexForElement, ""},
		{(*program).otherOrder, "tie- leftmost row-"},
		{(*program).stepTable, "tie- bfs-"},
		{(*program).tieBreak, "tie-"},
		{(*program).secondKey, "tie-"},
		{(*program).oppositeLoop, "tie-"},
		{(*program).exchangedLoops, "tie- row-"},
		{(*program).otherTests, ""},
		{(*program).extraTest, "TLE RE range-ignored shoots-behind"},
		{(*program).guard, "count-per-arrow shot-without"},
		{(*program).otherBranching, ""},
		{(*program).otherJump, "bfs-stops stops-"},
		{(*program).missingJump, "kills-all"},
		{(*program).longerBreak, "kills-all"},
		{(*program).extraStatement, "double-advance stops-"},
		{(*program).misplacedStatement, "move-before stale- kills-not"},
		{(*program).missingReset, "stale- board- kills-not"},
		{(*program).missingMark, "TLE MLE top-row-not"},
		{(*program).missingPop, "TLE MLE"},
		{(*program).staleTopRow, "top-row-not"},
		{(*program).missingCopy, "board-"},
		{(*program).sharedObjects, "board-"},
		{(*program).laterCount, "count-per-arrow"},
		{(*program).laterKill, "kill-at-once"},
		{(*program).missingGlobal, ""},
		{(*program).otherCall, ""},
		{(*program).sharedRows, ""},
		{(*program).otherReference, ""},
		{(*program).unorderedList, ""},
		{(*program).skippedIndex, ""},
	}
}

// What the hints take off a candidate's cost, and what repeating an edit adds.
const (
	onBlamedLine   = 1.5
	sharesBlame    = 0.5 // its statement has an array or an object of the blamed line
	hasSigns       = 1.5
	everywhere     = 0.5 // the same edit wherever it fits
	twoPlaces      = 2.5 // or in two of those places
	mostRepeats    = 6   // an edit that fits in more places is no repeated slip
	repeatableCost = 5   // nor is one that is unlikely even once
)

// propose returns the candidates, the likeliest first.
func (p *program) propose(f Failure) []candidate {
	var all []candidate
	take := func(bonus float64) offer {
		return func(cost float64, edits ...source.Edit) {
			all = append(all, candidate{edits: edits, cost: cost - bonus - p.blame(edits[0], f.Lines)})
		}
	}
	for _, k := range kinds() {
		bonus, start := 0.0, len(all)
		for sign := range strings.FieldsSeq(k.signs) {
			if slices.ContainsFunc(f.Signs, func(s string) bool { return strings.HasPrefix(s, sign) }) {
				bonus = hasSigns
			}
		}
		k.propose(p, take(bonus))
		all = append(all, p.repeated(all[start:])...)
	}
	p.moreRoom(f, take(0))

	slices.SortStableFunc(all, byCost)
	seed := maphash.MakeSeed()
	seen := map[uint64]bool{maphash.String(seed, p.Code): true}
	return slices.DeleteFunc(all, func(c candidate) (known bool) {
		key := maphash.String(seed, source.Apply(p.Code, c.edits...))
		known, seen[key] = seen[key], true
		return known
	})
}

func byCost(a, b candidate) int { return cmp.Compare(a.cost, b.cost) }

// tokenAt returns the first token that ends after an offset, or else the last.
func (p *program) tokenAt(offset int) int {
	i, _ := slices.BinarySearchFunc(p.Tokens, offset+1, func(t syntax.Token, offset int) int { return t.End() - offset })
	return min(i, len(p.Tokens)-1)
}

// blame returns how much likelier an edit is for the lines that a crash or a
// sanitizer names.
func (p *program) blame(e source.Edit, lines []int) float64 {
	i := p.tokenAt(e.From)
	if slices.Contains(lines, p.Tokens[i].Line) {
		return onBlamedLine
	}
	if len(lines) > 0 && p.owner[i] != nil && slices.ContainsFunc(p.mentioned(p.head(p.owner[i])), func(v *variable) bool { return !v.isScalar() && p.isBlamed(v, lines) }) {
		return sharesBlame
	}
	return 0
}

func (p *program) isBlamed(v *variable, lines []int) bool {
	return slices.ContainsFunc(v.uses, func(i int) bool { return slices.Contains(lines, p.Tokens[i].Line) })
}

// repeated combines the candidates that make the same edit in like places: one
// slip is often made twice, or copied.
func (p *program) repeated(singles []candidate) (combined []candidate) {
	type likeness struct{ old, with, beside string }
	var order []likeness
	groups := map[likeness][]candidate{}
	for _, c := range singles {
		e := c.edits[0]
		key := likeness{old: p.Code[e.From:e.To], with: e.With}
		if c.cost > repeatableCost || len(c.edits) > 1 || strings.Contains(key.old, "\n") || key.old == "" && !strings.Contains(e.With, "break") {
			continue
		}
		// An operator is known by what follows it, and all else by what it follows.
		first, step := p.tokenAt(e.From)-1, -1
		if p.IsKind(first+1, syntax.Symbol) {
			first, step = p.tokenAt(e.To), 1
		}
		for _, key.beside = range []string{p.Text(first), p.Text(first) + " " + p.Text(first+step)} {
			if groups[key] == nil {
				order = append(order, key)
			}
			groups[key] = append(groups[key], c)
		}
	}
	join := func(extra float64, parts ...candidate) {
		sum := candidate{cost: slices.MaxFunc(parts, byCost).cost + extra}
		for _, part := range parts {
			sum.edits = append(sum.edits, part.edits...)
		}
		combined = append(combined, sum)
	}
	for _, key := range order {
		if group := groups[key]; 1 < len(group) && len(group) <= mostRepeats {
			join(everywhere+float64(len(group))/2, group...)
			for i := range group {
				for j := range i {
					join(twoPlaces, group[j], group[i])
				}
			}
		}
	}
	return combined
}
