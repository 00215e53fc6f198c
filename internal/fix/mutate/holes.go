package mutate

import (
	"slices"
	"strconv"

	"castledefense/internal/syntax"
)

// This file says what the holes of a pattern stand for.

// variableHoles say which variables can stand in the holes that are for variables.
var variableHoles = map[string]func(*program, *variable) bool{
	"x":         func(*program, *variable) bool { return true },
	"N":         func(p *program, v *variable) bool { return p.isSize(v) && plays(v, p.Roles.Rows) },
	"M":         func(p *program, v *variable) bool { return p.isSize(v) && plays(v, p.Roles.Columns) },
	"D":         func(p *program, v *variable) bool { return p.isSize(v) && plays(v, p.Roles.Range) },
	"size":      (*program).isSize,
	"counter":   (*program).IsCounter,
	"total":     (*program).IsTotal,
	"number":    func(p *program, v *variable) bool { return v.IsNumber() && !p.isSize(v) },
	"forgotten": func(p *program, v *variable) bool { return v.IsNumber() && p.IsNeverRead(v) },
	"flag":      func(_ *program, v *variable) bool { return v.IsScalar() && v.IsBool() },
	"array":     func(_ *program, v *variable) bool { return v.Depth == 1 },
	"grid":      func(_ *program, v *variable) bool { return isGrid(v) },
	"marks":     func(_ *program, v *variable) bool { return isMarks(v) },
	"list":      func(_ *program, v *variable) bool { return v.IsList() },
	"object":    func(_ *program, v *variable) bool { return v.IsObject() },
}

// describes reports whether an expression can stand in a hole.
func (p *program) describes(class string, e *syntax.Expression) bool {
	first, last := p.Named[e.From], p.Named[e.To-1]
	_, endsInNumber := p.number(e.To - 1)
	isSum := e.Outer() < syntax.Sum && p.isQuantity(e) && !p.isRoom(e.To-1)
	switch class {
	case "a", "b", "c":
		return true
	case "k":
		return isSum && endsInNumber && e.Operator == ""
	case "sum":
		return isSum && !p.IsElement(e.Span)
	case "offset": // a sum that ends in a small number, and is not the first value of a total
		beginsTotal := e.From > 1 && p.Is(e.From-1, "= +=") && p.Named[e.From-2] != nil && p.IsTotal(p.Named[e.From-2])
		return isSum && endsInNumber && len(p.Text(e.To-1)) == 1 && !beginsTotal
	case "bound": // a sum that is likely to be one
		hasSize := slices.ContainsFunc(p.Mentioned(e.Span), p.isSize)
		return isSum && !p.Is(e.To, "< <= > >=") && (p.Owner[e.From].IsLoop() || e.Binding == syntax.Sum || hasSize)
	case "limit": // a sum of sizes and numbers alone
		return isSum && !p.varies(e.Span) && !p.Has(e.Span, "(")
	case "difference": // of two variables, and no subscript
		isPlain := e.Binding == syntax.Sum && !p.Has(e.Span, "+ abs") && !endsInNumber
		return isSum && isPlain && !p.Is(e.From-2, "abs") && !p.Is(e.From-1, "[")
	case "distance":
		return isSum && (e.Binding == syntax.Sum && p.Has(e.Span, "abs") || e.Operator == "" && plays(first, p.Roles.Distance))
	case "index": // a subscript that may be off the board
		return p.Is(e.From-1, "[") && p.Is(e.To, "]") && len(p.Mentioned(e.Span)) > 0
	case "cell":
		return p.IsElement(e.Span) && !first.IsBool()
	case "lookup": // of a number, in an array or a record
		return e.Binding == syntax.Suffix && first != nil && p.isQuantity(e)
	case "best": // where one number may be kept: a variable, or a part of a record or a short array
		isVariable := first != nil && e.Operator == "" && variableHoles["number"](p, first) && !first.IsField
		return isVariable || e.Binding == syntax.Suffix && first != nil && p.IsNumeric(e) && !p.Has(e.Span, "(") && !isGrid(first)
	case "mark":
		return p.IsElement(e.Span) && first.IsBool() || last != nil && last.IsField && last.IsBool()
	case "condition":
		return p.isCondition(e)
	case "test": // that can be made again without harm
		isTest := e.Binding == syntax.Comparison || p.describes("truth", e)
		return isTest && !p.Has(e.Span, "++ -- =") && !p.Is(p.Owner[e.From].From, "for")
	case "truth": // a test that compares nothing
		return e.Binding > syntax.Comparison && (e.Outer() == syntax.And || e.Outer() == syntax.Or || p.isCondition(e))
	}
	panic("mutate: no hole is called " + class)
}

// fitting returns the spans that begin at a token, and can stand in a hole.
func (p *program) fitting(class string, at int) (all []span) {
	switch suits := variableHoles[class]; {
	case class == "declared": // a variable, where it gets its type
		if p.GetsType(at) {
			all = append(all, token(at))
		}
	case class == "part": // of an object or a tuple
		if _, isLiteral := p.number(at + 1); p.Is(at, "[") && isLiteral && p.Is(at+2, "]") && p.BindingOf(at) == syntax.Suffix {
			all = append(all, between(at, at+3))
		} else if p.Is(at, ".") && at+1 < len(p.Named) && p.Named[at+1] != nil {
			all = append(all, between(at, at+2))
		}
	case p.GetsType(at) || p.Defined(p.Owner[at]) != "":
	case suits != nil:
		if v := p.Named[at]; v != nil && !v.IsField && suits(p, v) {
			all = append(all, token(at))
		}
	default:
		for _, e := range p.ExpressionsAt(at) {
			if p.describes(class, e) {
				all = append(all, e.Span)
			}
		}
	}
	return all
}

// choices returns what can stand, at a statement, in a hole that nothing has matched.
func (p *program) choices(class string, bound map[string]string, at *syntax.Statement, scope []*variable) (all []string) {
	add := func(code string, material span) {
		if !slices.Contains(all, code) && p.Fits(material, scope) {
			all = append(all, code)
		}
	}
	switch class {
	case "part":
		for _, m := range p.matches("$object$part") {
			add(p.CodeOf(m.holes["$part"]), span{})
		}
	case "lookup": // that its function has elsewhere: of a record's part, or by the number that has matched
		for _, m := range slices.Concat(p.matches("$array[$number]"), p.matches("$object$part")) {
			index, hasIndex := m.holes["$number"]
			if (!hasIndex || p.CodeOf(index) == bound["$number"]) && p.FunctionAt(m.From) == p.FunctionAt(at.From) {
				add(p.CodeOf(m.span), m.span)
			}
		}
	case "stored": // a constant that it puts in some cell
		for _, m := range p.matches("$cell = $limit") {
			add(p.CodeOf(m.holes["$limit"]), m.holes["$limit"])
		}
	case "start": // that a number is as it was before a search
		for _, m := range p.matches("$number = $k") {
			if at.In.Span.Holds(m.span) && m.To < at.From {
				add(p.write("$number == $k", p.texts(m)), m.span)
				add(p.write("$number != $k", p.texts(m)), m.span)
			}
		}
	default:
		return p.namesFor(class, scope)
	}
	return all
}

// namesFor returns those of a scope that can stand in a hole for a variable.
func (p *program) namesFor(class string, scope []*variable) (names []string) {
	for _, v := range scope {
		if variableHoles[class](p, v) {
			names = append(names, v.Name)
		}
	}
	return names
}

// number returns the value of a token that is a whole number.
func (p *program) number(i int) (int, bool) {
	n, err := strconv.Atoi(p.Text(i))
	return n, err == nil
}

// varies reports whether a span has a variable that is no size.
func (p *program) varies(s span) bool {
	return slices.ContainsFunc(p.Mentioned(s), func(v *variable) bool { return !p.isSize(v) })
}

// isCondition reports whether an expression is all that a block, or an if within a line of Python, tests.
func (p *program) isCondition(e *syntax.Expression) bool {
	isItsCondition := func(b *syntax.Block) bool { return p.ConditionOf(b) == e.Span }
	isInline := p.Language == syntax.Python && p.Is(e.From-1, "if") && e.Outer() == syntax.Unbound
	return isInline || slices.ContainsFunc(p.Owner[e.From].Blocks, isItsCondition)
}

// isQuantity reports whether an expression seems to be a number that is read as one.
func (p *program) isQuantity(e *syntax.Expression) bool {
	return p.IsNumeric(e) && p.IsRead(e.Span) && !p.Has(e.Span, "++ --") && !p.isCondition(e)
}
