package fix

import (
	"iter"

	"castledefense/internal/syntax"
)

func (p *program) findExpressions() {
	p.Expressions = p.ExpressionsOf(p.statements)
	for i, v := range p.named {
		if end, depth := p.subscripts(i); v != nil && !v.field && depth > 0 && depth == v.depth && !p.isDeclared(i) && !p.Has(between(i, end), ": ++ --") {
			p.elements = append(p.elements, between(i, end))
		}
	}
}

func joined(parts []span) span { return between(parts[0].From, parts[len(parts)-1].To) }

// isDeclared reports whether a name gets its type at a token.
func (p *program) isDeclared(i int) bool { return p.typeOf(i) != "" }

// isNumeric reports whether a span seems to be a number that is read, not assigned.
func (p *program) isNumeric(s span) bool {
	if p.Is(s.To, syntax.Assignments) || p.IsLoopIn(s.To) || p.Has(s, "++ --") || p.isDeclared(s.From) || p.inSignature(s.From) {
		return false
	}
	if p.Is(s.From, "-") {
		s.From++
	}
	v := p.named[min(s.From, s.To-1)]
	end, depth := p.subscripts(s.From)
	switch {
	case v == nil:
		return p.IsKind(s.From, syntax.Number) || p.Is(s.From, "abs len ( Math min max")
	case p.Is(end, ".") && end+1 < s.To:
		return p.named[end+1] != nil && p.named[end+1].isNumber() || p.Is(end+1, "size length len")
	}
	return v.base != "bool" && (v.isNumber() || depth > 0 && depth == v.depth)
}

// inSignature reports whether a token is among a function's name and parameters,
// or the names to which a statement of Python assigns.
func (p *program) inSignature(i int) bool {
	s := p.owner[i]
	if p.Defined(s) != "" {
		return true
	}
	to := p.Find(s.From, p.head(s).To, "= in")
	return p.Language == syntax.Python && i < to && (p.Is(to, "=") || p.IsLoopIn(to)) && !p.Has(between(s.From, i), "[")
}

// assigned returns the targets and values of a block's assignments.
func (p *program) assigned(b *syntax.Block) (pairs [][2]span) {
	for _, s := range b.Statements {
		parts := []span{p.head(s)}
		if p.Language != syntax.Python {
			parts = p.Split(parts[0], ",")
		}
		for _, part := range parts {
			if sides := p.Split(part, "="); len(sides) == 2 && len(s.Blocks) == 0 {
				targets, values := p.Split(sides[0], ","), p.Split(sides[1], ",")
				if len(targets) != len(values) {
					targets, values = sides[:1], sides[1:]
				}
				for i := range targets {
					pairs = append(pairs, [2]span{targets[i], values[i]})
				}
			}
		}
	}
	return pairs
}

// calls returns where a span calls one of some methods of a variable.
func (p *program) calls(s span, methods string) (at []int) {
	for i := max(s.From, 2); i < s.To; i++ {
		if p.Is(i+1, "(") && p.Is(i-1, ".") && p.named[i-2] != nil && p.Is(i, methods) {
			at = append(at, i)
		}
	}
	return at
}

// sameCell yields an element and, if it is a board's, that of each other board
// with the same subscripts.
func (p *program) sameCell(e span, scope []*variable) iter.Seq2[*variable, string] {
	return func(yield func(*variable, string) bool) {
		for _, v := range scope {
			array := p.named[e.From]
			if (v == array || v.depth == array.depth && v.depth > 1) && !yield(v, v.name+p.text(between(e.From+1, e.To))) {
				return
			}
		}
	}
}
