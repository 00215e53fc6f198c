package fix

import (
	"cmp"
	"strings"

	"castledefense/internal/syntax"
)

// This file has the kinds of edit that note what has happened: a cell visited or
// emptied, a kill counted, a choice undone.

// An ending is the end of a block, before any jump, where such a statement belongs.
type ending struct {
	*program
	block *syntax.Block
	scope []*variable
	add   func(cost float64, statement string)
}

func (p *program) missingMark(offer offer) {
	for _, b := range p.blocks {
		if len(b.Statements) == 0 || b.Around(syntax.Loop) == nil && b.Around(syntax.Function) == nil {
			continue
		}
		end := len(b.Statements)
		last := b.Statements[end-1]
		if p.IsJump(last) {
			end--
		}
		e := ending{p, b, p.usable(last), func(cost float64, statement string) {
			if !strings.Contains(p.text(inside(b)), statement) {
				offer(cost, p.insert(b, end, statement+p.end))
			}
		}}
		e.markCells()
		e.answerTests()
		e.undoAdding()
		e.setVariables()
		e.followOtherBranches()
	}
}

// concerns reports whether a token is in the block itself, or in a test that leads there.
func (e ending) concerns(i int) bool {
	b, s := e.block, e.owner[i]
	return s.In == b || s == b.Of && b.Head <= i && i < b.From || b.Role == syntax.Branch && b.Of.In.Role == syntax.Branch && s == b.Of.In.Of
}

func (e ending) markCells() {
	for _, element := range e.elements {
		if !e.concerns(element.From) || !e.fits(element, e.scope) {
			continue
		}
		for v, cell := range e.sameCell(element, e.scope) {
			cost := 4.5
			if v != e.named[element.From] {
				cost = 7
			}
			if v.base == "bool" {
				e.add(cost-0.5, cell+" = "+e.yes)
				e.add(cost+0.5, cell+" = "+e.no)
			} else {
				e.add(cost, cell+" = 0")
				e.add(cost+0.5, cell+" = 1")
			}
		}
	}
}

// answerTests adds what was found not to be in a set, and keeps a value that was
// found to be better than the best.
func (e ending) answerTests() {
	for _, test := range e.Tests {
		if !e.concerns(test.From) {
			continue
		}
		if sides := e.Split(test, "in not"); len(sides) == 2 && e.Language == syntax.Python {
			e.add(4, e.text(sides[1])+".add("+e.text(sides[0])+")")
			e.add(5, e.text(sides[1])+".append("+e.text(sides[0])+")")
		}
		if sides := e.Split(test, "< <= > >="); len(sides) == 2 && e.block.Role == syntax.Branch {
			for i, best := range sides {
				v, other := e.named[best.From], sides[1-i]
				if v != nil && best == token(best.From) && !e.isSize(v) && !e.isCounter(v) && !e.IsKind(other.From, syntax.Number) {
					e.add(5, v.name+" = "+e.text(other))
				}
			}
		}
	}
}

func (e ending) undoAdding() {
	for _, i := range e.calls(inside(e.block), adders) {
		if name := e.Text(i - 2); e.owner[i].In == e.block {
			undo := map[syntax.Language]string{syntax.CPP: ".pop_back()", syntax.Java: ".remove(" + name + ".size() - 1)"}
			e.add(6, name+cmp.Or(undo[e.Language], ".pop()"))
		}
	}
}

func (e ending) setVariables() {
	for _, v := range e.scope {
		switch {
		case e.block.Role == syntax.Function || e.isSize(v) || e.isCounter(v) || !v.isScalar():
		case v.base == "bool":
			e.add(5.5, v.name+" = "+e.yes)
		case v.isNumber():
			e.add(8, v.name+" += 1")
			e.add(8.5, v.name+" -= 1")
		}
	}
}

// followOtherBranches does what another branch in the same loop does.
func (e ending) followOtherBranches() {
	for _, other := range e.blocks {
		if e.block.Role != syntax.Branch || other.Role != syntax.Branch || other.Around(syntax.Loop) != e.block.Around(syntax.Loop) {
			continue
		}
		for _, s := range other.Statements {
			if len(s.Blocks) == 0 && !e.IsJump(s) && !e.Declares(s) && e.fits(whole(s), e.scope) {
				e.add(6.5, e.text(e.head(s)))
			}
		}
	}
}

// missingPop takes off a queue the front that was only looked at.
func (p *program) missingPop(offer offer) {
	for _, i := range p.calls(between(0, len(p.Tokens)), "front top peek") {
		s, pop := p.owner[i], ".pop();"
		if p.named[i-2].hasMember("push_back") {
			pop = ".pop_front();"
		}
		if !p.Has(inside(s.In), "pop pop_front poll") {
			offer(3, p.insert(s.In, place(s)+1, p.Text(i-2)+pop))
		}
	}
}

// staleTopRow empties it after a loop that moves the rows down.
func (p *program) staleTopRow(offer offer) {
	empty := map[syntax.Language]string{
		syntax.C:          "for (int c = 0; c <= WIDTH; c++) ROW[c] = 0;",
		syntax.CPP:        "for (auto &cell : ROW) cell = 0;",
		syntax.Java:       "java.util.Arrays.fill(ROW, 0);",
		syntax.JavaScript: "ROW = Array(WIDTH).fill(0);",
		syntax.Python:     "ROW = [0] * WIDTH",
	}[p.Language]
	for _, s := range p.statements {
		if empty == "" || len(p.sizes) < 2 || !isLoop(s) || !p.Has(p.head(s), "-- -") {
			continue
		}
		for _, v := range p.mentioned(whole(s)) {
			for _, top := range []string{"[0]", "[1]"} {
				if v.depth == 2 && v.changes {
					offer(5.5, p.insert(s.In, place(s)+1, strings.NewReplacer("ROW", v.name+top, "WIDTH", p.sizes[1].name).Replace(empty)))
				}
			}
		}
	}
}
