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
	"counter":   (*program).isCounter,
	"total":     (*program).isTotal,
	"number":    func(p *program, v *variable) bool { return v.isNumber() && !p.isSize(v) },
	"forgotten": func(p *program, v *variable) bool { return v.isNumber() && p.isNeverRead(v) },
	"flag":      func(_ *program, v *variable) bool { return v.isScalar() && v.base == "bool" },
	"array":     func(_ *program, v *variable) bool { return v.depth == 1 },
	"grid":      func(_ *program, v *variable) bool { return v.isGrid() },
	"marks":     func(_ *program, v *variable) bool { return v.isMarks() },
	"list":      func(_ *program, v *variable) bool { return v.depth < 2 && (v.hasMember(adders) || v.many) },
	"object":    func(_ *program, v *variable) bool { return v.depth < 2 && !v.isScalar() && !v.hasMember(adders) },
}

// describes reports whether an expression can stand in a hole.
func (p *program) describes(class string, s span) bool {
	left, right := p.Beside(s)
	_, isLiteral := p.number(s.To - 1)
	isSum := max(left, right) < syntax.Sum && p.Loosest(s) >= syntax.Sum && p.isNumeric(s) && !p.isRoom(s.To-1)
	switch class {
	case "a", "b", "c":
		return true
	case "k":
		return isLiteral && isSum && s.To == s.From+1
	case "sum":
		return isSum && !p.isElement(s)
	case "offset": // a sum that ends in a small number, and is not the first value of a total
		beginsTotal := s.From > 1 && p.Is(s.From-1, "= +=") && p.named[s.From-2] != nil && p.isTotal(p.named[s.From-2])
		return isSum && isLiteral && len(p.Text(s.To-1)) == 1 && !beginsTotal
	case "bound": // a sum that is likely to be one
		hasSize := slices.ContainsFunc(p.mentioned(s), p.isSize)
		return isSum && !p.Is(s.To, "< <= > >=") && (p.owner[s.From].IsLoop() || p.Loosest(s) == syntax.Sum || hasSize)
	case "limit": // a sum of sizes and numbers alone
		return isSum && !slices.ContainsFunc(p.mentioned(s), func(v *variable) bool { return !p.isSize(v) }) && !p.Has(s, "(")
	case "difference": // of two variables, and no subscript
		isPlain := p.Has(s, "-") && !p.Has(s, "+ abs") && !isLiteral
		return isSum && isPlain && p.Loosest(s) == syntax.Sum && !p.Is(s.From-2, "abs") && !p.Is(s.From-1, "[")
	case "distance":
		return isSum && (p.Has(s, "abs") && p.Loosest(s) == syntax.Sum || s.To == s.From+1 && p.hasRole(s, p.Roles.Distance))
	case "index": // a subscript that may be off the board
		return p.Is(s.From-1, "[") && p.Is(s.To, "]") && len(p.mentioned(s)) > 0
	case "cell":
		return p.isElement(s) && p.named[s.From].base != "bool"
	case "lookup": // of a number, in an array or a record
		return p.Loosest(s) == syntax.Suffix && p.named[s.From] != nil && p.isNumeric(s)
	case "mark":
		last := p.named[s.To-1]
		return p.isElement(s) && p.named[s.From].base == "bool" || last != nil && last.field && last.base == "bool"
	case "condition":
		return p.isCondition(s)
	case "test": // that can be made again without harm
		isTest := p.Loosest(s) == syntax.Comparison || p.describes("truth", s)
		return isTest && !p.Has(s, "++ -- =") && !p.Is(p.owner[s.From].From, "for")
	case "truth": // a test that compares nothing
		isJoined := max(left, right) == syntax.And || max(left, right) == syntax.Or
		return p.Loosest(s) > syntax.Comparison && (isJoined || p.isCondition(s))
	}
	panic("mutate: no hole is called " + class)
}

// fitting returns the spans that begin at a token, and can stand in a hole.
func (p *program) fitting(class string, at int) (all []span) {
	switch suits := variableHoles[class]; {
	case class == "declared": // a variable, where it gets its type
		if p.isDeclared(at) {
			all = append(all, token(at))
		}
	case class == "part": // of an object or a tuple
		if _, isLiteral := p.number(at + 1); p.Is(at, "[") && isLiteral && p.Is(at+2, "]") && p.BindingOf(at) == syntax.Suffix {
			all = append(all, between(at, at+3))
		} else if p.Is(at, ".") && at+1 < len(p.named) && p.named[at+1] != nil {
			all = append(all, between(at, at+2))
		}
	case p.isDeclared(at) || p.Defined(p.owner[at]) != "":
	case suits != nil:
		if v := p.named[at]; v != nil && !v.field && suits(p, v) {
			all = append(all, token(at))
		}
	default:
		for _, s := range p.expressions[at] {
			if p.describes(class, s) {
				all = append(all, s)
			}
		}
	}
	return all
}

// choices returns what can stand, at a statement, in a hole that nothing has matched.
func (p *program) choices(class string, bound map[string]string, at *syntax.Statement, scope []*variable) (all []string) {
	add := func(code string, material span) {
		if !slices.Contains(all, code) && p.fits(material, scope) {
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
			names = append(names, v.name)
		}
	}
	return names
}

// number returns the value of a token that is a whole number.
func (p *program) number(i int) (int, bool) {
	n, err := strconv.Atoi(p.Text(i))
	return n, err == nil
}

// isElement reports whether a span is an array with all its subscripts.
func (p *program) isElement(s span) bool {
	end, depth := p.subscripts(s.From)
	return p.named[s.From] != nil && end == s.To && depth > 0 && depth == p.named[s.From].depth && !p.Has(s, ": ++ --")
}

// isCondition reports whether an expression is all that an if, a while or a for tests.
func (p *program) isCondition(s span) bool {
	if p.bracketed && p.Is(s.From-1, "(") && p.Is(s.To, ")") {
		return p.Is(s.From-2, "if while")
	}
	_, right := p.Beside(s)
	inFor := p.Is(s.From-1, ";") && p.Is(s.To, ";") && p.owner[s.From].IsLoop()
	return right == syntax.Separator && (!p.bracketed && p.Is(s.From-1, "if elif while") || inFor)
}

// isNumeric reports whether an expression seems to be a number that is read.
func (p *program) isNumeric(s span) bool {
	if !p.isRead(s) || p.Has(s, "++ --") || p.isCondition(s) {
		return false
	}
	if p.Is(s.From, "-") {
		s.From++
	}
	v := p.named[s.From]
	end, depth := p.subscripts(s.From)
	switch {
	case end > s.To:
		return false
	case v == nil:
		return p.IsKind(s.From, syntax.Number) || p.Is(s.From, "abs len Math min max") || p.Is(s.From, "(") && p.Skip(s.From) < s.To
	case p.Is(end, ".") && end+1 < s.To:
		return p.named[end+1] != nil && p.named[end+1].isNumber() || p.Is(end+1, "size length len")
	}
	return v.base != "bool" && (v.isNumber() || depth > 0 && depth == v.depth)
}

// isRead reports whether an expression is not assigned to, nor counted by its own loop.
func (p *program) isRead(e span) bool {
	s := p.owner[e.From]
	if v := p.named[e.From]; v != nil && e.To == e.From+1 && p.isCounter(v) && s.IsLoop() && p.mentioned(s.Span)[0] == v {
		return false
	}
	to := p.Find(s.From, p.HeadOf(s).To, "= in")
	isTarget := p.Language == syntax.Python && e.To <= to && (p.Is(to, "=") || p.IsLoopIn(to)) && !p.Has(between(s.From, e.From), "[")
	return !isTarget && !p.Is(e.To, syntax.Assignments+" ++ --")
}
