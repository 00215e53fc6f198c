package fix

import (
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// A requirement is a test that some code might lack, and its opposite.
type requirement struct {
	holds, fails string
	cost         float64
}

// needs collects the requirements of some code, which begins at a statement.
type needs struct {
	*program
	at    *syntax.Statement
	code  span
	scope []*variable
	list  []requirement
}

// requirements returns those that come from what some code touches, and from the
// program's other tests.
func (p *program) requirements(at *syntax.Statement, code span) []requirement {
	n := needs{program: p, at: at, code: code, scope: p.visible(at)}
	n.ofElements()
	n.ofCollections()
	n.ofObjects()
	n.ofDistances()
	n.ofOtherTests()
	n.ofVariables()
	return n.list
}

func (n *needs) add(cost float64, holds, fails string) {
	head := n.text(n.head(n.at))
	if !strings.Contains(head, holds) && !strings.Contains(head, fails) && !slices.ContainsFunc(n.list, func(r requirement) bool { return r.holds == holds }) {
		n.list = append(n.list, requirement{holds, fails, cost})
	}
}

func (n *needs) compare(cost float64, a, operator, b string) {
	n.add(cost, a+" "+operator+" "+b, a+" "+opposite(operator)+" "+b)
}

// ofElements: a cell holds an enemy, is not visited yet, and lies on the board.
func (n *needs) ofElements() {
	for _, e := range n.elements {
		if !n.code.Holds(e) || !n.fits(e, n.scope) {
			continue
		}
		for v, cell := range n.sameCell(e, n.scope) {
			cost := 0.0
			if v != n.named[e.From] {
				cost = 1.5
			}
			switch {
			case v.base == "bool":
				n.add(cost, n.not+cell, cell)
			case v.isObject() && n.Language == syntax.Java:
				n.compare(cost, cell, "!=", "null")
			default:
				n.compare(cost, cell, "==", "1")
				n.compare(cost+1, cell, "==", "0")
				n.compare(cost+1.5, cell, "!=", "0")
			}
		}
		for i := e.From + 1; i < e.To; i = n.Skip(i) {
			index := between(i+1, n.Skip(i)-1)
			if n.Has(index, "-") || slices.ContainsFunc(n.mentioned(index), func(v *variable) bool { return !n.isCounter(v) }) {
				n.compare(1, n.text(index), ">=", "0")
				for _, size := range n.sizes[:min(2, len(n.sizes))] {
					n.compare(1.5, n.text(index), "<", size.name)
				}
			}
		}
	}
}

// ofCollections: an item is not added twice, nor taken where there is none.
func (n *needs) ofCollections() {
	for _, i := range n.calls(n.code, "add append offer") {
		switch item := (between(i+2, n.Skip(i+1)-1)); {
		case !n.fits(between(i-2, item.To), n.scope) || n.Has(item, "new"):
		case n.Language == syntax.Python:
			n.compare(1, n.text(item), "not in", n.Text(i-2))
		case n.Language == syntax.Java:
			has := n.Text(i-2) + ".contains(" + n.text(item) + ")"
			n.add(2, "!"+has, has)
		}
	}
	for _, i := range n.calls(n.code, "pop popleft poll peek front top remove get") {
		switch name := n.Text(i - 2); n.Language {
		case syntax.Python:
			n.add(2, name, "not "+name)
		case syntax.Java:
			n.add(2, "!"+name+".isEmpty()", name+".isEmpty()")
		case syntax.CPP:
			n.add(2, "!"+name+".empty()", name+".empty()")
		}
	}
}

// ofObjects: what stands before a dot is not null.
func (n *needs) ofObjects() {
	for i := n.code.From; i < n.code.To && n.Language == syntax.Java; i++ {
		switch v := n.named[i]; {
		case v == nil || !n.Is(i+1, ".") || v.hasMember(adders):
		case !v.field && v.isObject() && slices.Contains(n.scope, v):
			n.compare(1, v.name, "!=", "null")
		case v.field && i >= 2 && slices.Contains(n.scope, n.named[i-2]):
			n.compare(0, n.text(between(i-2, i+1)), "!=", "null")
		}
	}
}

// ofDistances: a target is in range, and not behind the archer, which abs would hide.
func (n *needs) ofDistances() {
	for _, terms := range n.Sums {
		switch sum := joined(terms); {
		case len(terms) < 2 || !n.fits(sum, n.scope) || n.owner[sum.From].In.Around(syntax.Loop) != n.at.In.Around(syntax.Loop):
		case n.Has(sum, "abs") && len(n.sizes) == 3 && !n.Is(sum.From-1, "="):
			n.compare(1.5, n.text(sum), "<=", n.sizes[2].name)
		case len(terms) == 2 && n.Is(sum.From-2, "abs") && n.Is(terms[0].To, "-"):
			n.compare(1.5, n.text(terms[0]), ">", n.text(terms[1]))
			n.compare(1.5, n.text(terms[0]), "<", n.text(terms[1]))
		}
	}
}

// ofOtherTests: whatever the program asks elsewhere about the same variables.
func (n *needs) ofOtherTests() {
	near := slices.DeleteFunc(n.mentioned(n.code), n.isSize)
	for _, test := range n.Tests {
		mayAct := n.Has(test, "++ -- =") || n.Has(test, "(") && !n.Has(test, "in empty isEmpty size len")
		isNear := slices.ContainsFunc(n.mentioned(test), func(v *variable) bool { return slices.Contains(near, v) })
		if isNear && !mayAct && !n.Is(n.owner[test.From].From, "for") && n.fits(test, n.scope) {
			n.add(2, n.text(test), n.negated(test))
			n.add(2, n.negated(test), n.text(test))
		}
	}
}

// ofVariables: a flag is set or not, a number is in range, and a search has found something.
func (n *needs) ofVariables() {
	near := n.mentioned(n.code)
	for _, v := range n.scope {
		cost := 4.0
		if slices.Contains(near, v) {
			cost = 2
		}
		switch {
		case v.base == "bool" && v.isScalar():
			n.add(1.5, n.not+v.name, v.name)
			n.add(2, v.name, n.not+v.name)
		case !n.typed && !v.isScalar() && v.depth < 2 && slices.Contains(near, v):
			n.add(2, v.name, n.not+v.name)
		case v.isNumber() && !n.isSize(v) && len(n.sizes) == 3 && v.name != "i" && v.name != "j":
			n.compare(cost, v.name, "<=", n.sizes[2].name)
			n.compare(cost+1, v.name, "<", n.sizes[2].name)
			n.compare(cost+0.5, v.name, "!=", "-1")
			if n.Language == syntax.Python && n.Has(between(0, len(n.Tokens)), "None") {
				n.compare(cost, v.name, "is not", "None")
			}
		}
	}
}
