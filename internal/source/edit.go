package source

import (
	"castledefense/internal/syntax"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/aymanbagabas/go-udiff"
)

// An Edit puts a text in place of the one between two offsets.
type Edit struct {
	From, To int
	With     string
}

// Holds reports whether another edit changes some of the text that e does, and no other.
func (e Edit) Holds(other Edit) bool {
	return e.From <= other.From && other.From < other.To && other.To <= e.To
}

// Apply returns code with some edits made. Of two that overlap, it makes only
// the one that starts first.
func Apply(code string, edits ...Edit) string {
	var result strings.Builder
	done := 0
	for _, e := range slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int { return a.From - b.From }) {
		if e.From >= done {
			result.WriteString(code[done:e.From])
			result.WriteString(e.With)
			done = e.To
		}
	}
	return result.String() + code[done:]
}

// Changes returns the edits of whole lines that make one text of another, none next to another.
func Changes(before, after string) (all []Edit) {
	for _, e := range udiff.Lines(before, after) {
		if last := len(all) - 1; last >= 0 && all[last].To == e.Start {
			all[last].To, all[last].With = e.End, all[last].With+e.New
		} else {
			all = append(all, Edit{e.Start, e.End, e.New})
		}
	}
	return all
}

// A TokenChange is an edit of whole tokens, with how many it removes and writes.
type TokenChange struct {
	Edit
	Removed, Written int
}

// TokenChanges returns those that make one code of another, but for its layout and comments.
// Where some tokens take the place of as many, each is a change.
func TokenChanges(before, after string, l syntax.Language) (all []TokenChange) {
	// With a line for each token, they are changes of lines.
	list := func(code string) (lines string, ends []int) {
		var text strings.Builder
		ends = []int{0}
		for _, t := range syntax.Tokens(code, l) {
			text.WriteString(strconv.Quote(t.Text) + "\n")
			ends = append(ends, t.End())
		}
		return text.String(), ends
	}
	old, oldEnds := list(before)
	fresh, freshEnds := list(after)
	shift := 0
	add := func(at, removed, written int) {
		with := after[freshEnds[at+shift]:freshEnds[at+shift+written]]
		all = append(all, TokenChange{Edit{oldEnds[at], oldEnds[at+removed], with}, removed, written})
		shift += written - removed
	}
	for _, e := range Changes(old, fresh) {
		at, removed, written := strings.Count(old[:e.From], "\n"), strings.Count(old[e.From:e.To], "\n"), strings.Count(e.With, "\n")
		for ; removed == written && removed > 1; at, removed, written = at+1, removed-1, written-1 {
			add(at, 1, 1)
		}
		add(at, removed, written)
	}
	return all
}

// SharesMostLines reports whether more than two thirds of the lines of an
// earlier copy are still in code. Lines without a letter are in every program.
func SharesMostLines(earlier, code string) bool {
	inCode := map[string]bool{}
	for line := range strings.Lines(code) {
		inCode[strings.TrimSpace(line)] = true
	}
	shared, all := 0, 0
	for line := range strings.Lines(earlier) {
		if strings.ContainsFunc(line, unicode.IsLetter) {
			if all++; inCode[strings.TrimSpace(line)] {
				shared++
			}
		}
	}
	return 3*shared > 2*all
}
