// Package weave writes many variants of a program as one, which a run tells what to be,
// since a compiler takes far longer to start than to compile a few more lines:
//
//	if (variant >= 1 && variant <= 2) {
//	    if (variant == 1) { kills += 2; } else { kills--; }
//	} else { kills++; }
package weave

import (
	"slices"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A Language is what weaving needs to know of one.
type Language struct {
	Selector string // the expression that gives the variant's number
	// Selectable gives some code what the selector needs. No line moves.
	Selectable func(*syntax.Tree) string
	// Alone is how many variants of a batch may have a build of their own: about a second's worth.
	Alone int

	HasChoice bool   // it has the operator ?:
	ToNumber  string // the cast that makes the values of that operator alike
}

// A site is the smallest piece around an edit. Only that is repeated.
type site struct {
	kind     siteKind
	block    *syntax.Block
	index    int // of a statement in the block
	from, to int // for a value, its tokens
}

type siteKind int

const (
	gap       siteKind = iota // before the statement
	tail                      // from the statement to the block's end, where a declaration reaches
	statement                 // all of it
	condition                 // in its header
	value                     // that it gives to a new variable
	macro                     // the value of one, from an offset on
)

// A Branch is what a variant has at a site.
type Branch struct {
	site
	Text string
}

// Branches returns those that make some edits. It reports false if an edit is in
// no function, so that no run could choose it.
func (g *Language) Branches(t *syntax.Tree, edits []source.Edit) (list []Branch, ok bool) {
	for _, e := range edits {
		if branch, ok := inMacro(t, e); ok && len(edits) == 1 {
			return []Branch{branch}, true
		}
		b, first, last := locate(t, t.Top, e)
		if b == nil {
			return nil, false
		}
		at, from, to := site{kind: gap, block: b, index: first}, e.From, e.To
		if first < last {
			at.kind, from, to = statement, min(from, start(t, b.Statements[first].From)), max(to, end(t, b.Statements[last-1].To))
		}
		if inner, ok := valueAround(t, at, e); ok && g.HasChoice && last == first+1 {
			at, from, to = inner, start(t, inner.from), end(t, inner.to)
		} else if slices.ContainsFunc(b.Statements[first:last], t.Declares) {
			at.kind, to, last = tail, max(to, end(t, b.To)), first
		}
		var within []source.Edit
		for _, e := range edits {
			if from <= e.From && e.To <= to {
				within = append(within, source.Edit{From: e.From - from, To: e.To - from, With: e.With})
			}
		}
		if !slices.ContainsFunc(list, func(known Branch) bool { return known.site == at }) {
			list = append(list, Branch{at, source.Apply(t.Code[from:to], within...)})
		}
		for i := first + 1; i < last; i++ { // the first one's text has taken these in
			list = append(list, Branch{site: site{kind: statement, block: b, index: i}})
		}
	}
	return list, true
}

// inMacro returns the branch for an edit to a macro that computes a value.
func inMacro(t *syntax.Tree, e source.Edit) (Branch, bool) {
	for i, s := range t.Top.Statements {
		directive := t.Tokens[s.From]
		if from, ok := syntax.MacroValue(directive); ok && from <= e.From && e.To <= directive.End() {
			text := t.Code[from:e.From] + e.With + t.Code[e.To:directive.End()]
			return Branch{site{kind: macro, block: t.Top, index: i, from: from}, text}, true
		}
	}
	return Branch{}, false
}

func start(t *syntax.Tree, token int) int { return t.Tokens[token].Offset }
func end(t *syntax.Tree, token int) int   { return t.Tokens[token-1].End() }

// locate returns the innermost block of code that holds an edit, or nil, and the
// range of its statements that the edit touches.
func locate(t *syntax.Tree, b *syntax.Block, e source.Edit) (in *syntax.Block, first, last int) {
	for first < len(b.Statements) && end(t, b.Statements[first].To) <= e.From {
		first++
	}
	for last = first; last < len(b.Statements) && start(t, b.Statements[last].From) < e.To; {
		last++
	}
	for _, s := range b.Statements[first:last] {
		for _, inner := range s.Blocks {
			holds := inner.To < len(t.Tokens) && end(t, inner.From) <= e.From && e.To <= start(t, inner.To)
			if inner.Bare {
				holds = start(t, inner.From) <= e.From && e.To <= end(t, inner.To)
			}
			if holds && !t.Is(inner.Head, "switch") {
				if in, first, last := locate(t, inner, e); in != nil {
					return in, first, last
				}
			}
		}
	}
	if b.Role == syntax.Members {
		return nil, 0, 0
	}
	return b, first, last
}

// valueAround narrows a statement's site to the condition or the first value that
// holds an edit.
func valueAround(t *syntax.Tree, at site, e source.Edit) (site, bool) {
	if at.kind != statement {
		return at, false
	}
	var sites []site
	add := func(kind siteKind, from, to int) { sites = append(sites, site{kind, at.block, at.index, from, to}) }
	declared := func(from, to int) {
		if t.Is(from, "int long") && t.Is(from+2, "=") || t.Language == syntax.Java && t.Find(from, to, "<") > t.Find(from, to, "=") {
			for i := t.Find(from, to, "="); i < to; i = t.Find(i+1, to, "=") {
				add(value, i+1, t.Find(i, to, ", ;"))
			}
		}
	}
	s := at.block.Statements[at.index]
	if len(s.Blocks) == 0 && t.Declares(s) {
		declared(s.From, s.To)
	}
	for _, b := range s.Blocks {
		test := t.ConditionOf(b)
		if t.Is(b.Head, "for") && test.From > 0 {
			declared(b.Head+2, test.From-1)
		}
		if test.To <= b.From {
			add(condition, test.From, test.To)
		}
	}
	i := slices.IndexFunc(sites, func(s site) bool {
		return s.from < s.to && start(t, s.from) <= e.From && e.To <= end(t, s.to) && !t.Is(s.from, "{")
	})
	if i < 0 {
		return at, false
	}
	return sites[i], true
}
