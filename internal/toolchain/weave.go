package toolchain

import (
	"fmt"
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A compiler takes far longer to start than to compile a few more lines, so many
// variants of a program are woven into one, which a run tells what to be:
//
//	if (variant >= 1 && variant <= 2) {
//	    if (variant == 1) { kills += 2; } else { kills--; }
//	} else { kills++; }
//
// A weaving is what that takes in one language.
type weaving struct {
	selector string // the expression that gives the variant's number
	// selectable gives some code what the selector needs. No line moves.
	selectable func(*syntax.Tree) string
	// alone is how many variants of a batch may have a build of their own: about a second's worth.
	alone int

	hasChoice bool   // it has the operator ?:
	toNumber  string // the cast that makes the values of that operator alike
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
)

// A branch is what a variant has at a site.
type branch struct {
	site
	text string
}

// branches returns those that make some edits. It reports false if an edit is in
// no function, so that no run could choose it.
func (g *weaving) branches(t *syntax.Tree, edits []source.Edit) (list []branch, ok bool) {
	for _, e := range edits {
		b, first, last := locate(t, t.Top, e)
		if b == nil {
			return nil, false
		}
		at, from, to := site{kind: gap, block: b, index: first}, e.From, e.To
		if first < last {
			at.kind, from, to = statement, min(from, start(t, b.Statements[first].From)), max(to, end(t, b.Statements[last-1].To))
		}
		if inner, ok := valueAround(t, at, e); ok && g.hasChoice && last == first+1 {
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
		if !slices.ContainsFunc(list, func(known branch) bool { return known.site == at }) {
			list = append(list, branch{at, source.Apply(t.Code[from:to], within...)})
		}
		for i := first + 1; i < last; i++ { // the first one's text has taken these in
			list = append(list, branch{site: site{kind: statement, block: b, index: i}})
		}
	}
	return list, true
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
		open := t.Find(b.Head, b.From, "(")
		switch closer := t.Skip(open) - 1; {
		case t.Is(open-1, "if while") && open < b.From:
			add(condition, open+1, closer)
		case t.Is(open-1, "for") && t.Find(open+1, closer, ";") < closer:
			first := t.Find(open+1, closer, ";")
			declared(open+1, first)
			add(condition, first+1, t.Find(first+1, closer, ";"))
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

// A weaver writes a program with all its variants.
type weaver struct {
	*syntax.Tree
	*weaving
	sites  map[site][]numbered
	values map[*syntax.Statement][]site

	text   strings.Builder
	done   int           // the offset up to which the original is written
	line   int           // of the text
	owners map[int][]int // of a line, the variants that an error in it is due to
}

type numbered struct {
	number int
	text   string
}

// weave returns a program that can be any of some variants, numbered from 1.
func (g *weaving) weave(t *syntax.Tree, variants [][]branch) (code string, owners map[int][]int) {
	w := &weaver{Tree: t, weaving: g, sites: map[site][]numbered{}, values: map[*syntax.Statement][]site{}, line: 1, owners: map[int][]int{}}
	for i, branches := range variants {
		for _, b := range branches {
			if b.kind >= condition && w.sites[b.site] == nil {
				s := b.block.Statements[b.index]
				w.values[s] = append(w.values[s], b.site)
				slices.SortFunc(w.values[s], func(a, b site) int { return a.from - b.from })
			}
			w.sites[b.site] = append(w.sites[b.site], numbered{i + 1, b.text})
		}
	}
	w.block(t.Top, 0)
	w.copyTo(len(t.Code))
	return w.text.String(), w.owners
}

func (w *weaver) write(text string) {
	w.text.WriteString(text)
	w.line += strings.Count(text, "\n")
}

func (w *weaver) copyTo(offset int) {
	w.write(w.Code[w.done:max(w.done, offset)])
	w.done = max(w.done, offset)
}

// own writes lines for which some variants are to blame.
func (w *weaver) own(text string, variants ...int) {
	for i := range strings.Count(text, "\n") + 1 {
		w.owners[w.line+1+i] = variants
	}
	w.write("\n" + text)
}

// block writes a block's statements from an index on.
func (w *weaver) block(b *syntax.Block, index int) {
	if index == len(b.Statements) {
		if b.Of != nil {
			w.copyTo(end(w.Tree, b.To))
		}
		w.choose(site{kind: gap, block: b, index: index}, func() {})
		return
	}
	s := b.Statements[index]
	w.copyTo(start(w.Tree, s.From))
	w.choose(site{kind: gap, block: b, index: index}, func() {})
	w.choose(site{kind: tail, block: b, index: index}, func() {
		w.choose(site{kind: statement, block: b, index: index}, func() { w.statement(s) })
		w.block(b, index+1)
	})
}

func (w *weaver) statement(s *syntax.Statement) {
	values := w.values[s]
	valuesBefore := func(token int) {
		for ; len(values) > 0 && values[0].from < token; values = values[1:] {
			w.copyTo(start(w.Tree, values[0].from))
			w.choose(values[0], func() { w.copyTo(end(w.Tree, values[0].to)) })
		}
	}
	for _, b := range s.Blocks {
		valuesBefore(b.From)
		w.block(b, 0)
	}
	valuesBefore(s.To)
	w.copyTo(end(w.Tree, s.To))
}

// choose writes the choice at a site, if there is one, around the original.
func (w *weaver) choose(at site, original func()) {
	all := w.sites[at]
	if len(all) == 0 {
		original()
		return
	}
	// The forms of the whole choice, of a branch, of the last branch, and of the end.
	forms := [4]string{"if (%s) {", "if (%s) { %s\n} else", "{ %s\n} } else {", "}\n"}
	if at.kind >= condition {
		cast := "!!"
		if at.kind == value {
			cast = w.toNumber
		}
		forms = [4]string{"((%s) ? (", "%s ? " + cast + "(%s) :", cast + "(%s)) : " + cast + "(", "))"}
	}
	var numbers []int
	var runs []string
	for i, first := 0, 0; i < len(all); i++ {
		if numbers = append(numbers, all[i].number); i+1 == len(all) || all[i+1].number != all[i].number+1 {
			runs, first = append(runs, fmt.Sprintf("%s >= %d && %[1]s <= %[3]d", w.selector, all[first].number, all[i].number)), i+1
		}
	}
	w.own(fmt.Sprintf(forms[0], strings.Join(runs, " || ")), numbers...)
	for i, b := range all {
		if i < len(all)-1 {
			w.own(fmt.Sprintf(forms[1], fmt.Sprintf("%s == %d", w.selector, b.number), b.text), b.number)
		} else {
			w.own(fmt.Sprintf(forms[2], b.text), b.number)
		}
	}
	w.write("\n")
	original()
	w.write(forms[3])
}
