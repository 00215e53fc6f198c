package fix

import (
	"iter"
	"slices"

	"castledefense/internal/source"
)

// expressions are the parts of a program's statements, found by splitting at
// operators from the loosest to the tightest.
type expressions struct {
	conditions []span   // of an if or a while
	chains     [][]span // tests joined by && or ||
	tests      []span   // what is true or false, and no chain
	sums       [][]span // terms joined by + or -; a single term too
	lists      [][]span // what commas separate
	elements   []span   // an array with all its subscripts
}

const (
	separators  = "; , : ? -> => if elif else while for return case do lambda of until downTo step .. ..= ..< " + assignments
	comparisons = "< <= > >= == != === !== in is"
)

func (p *program) findExpressions() {
	for _, s := range p.statements {
		from := s.From
		for _, b := range s.Blocks {
			p.scan(span{from, b.From})
			from = b.To
		}
		p.scan(span{from, s.To})
	}
	for i, v := range p.named {
		if end, depth := p.subscripts(i); v != nil && !v.field && depth > 0 && depth == v.depth && !p.isDeclared(i) && !p.has(span{i, end}, ": ++ --") {
			p.elements = append(p.elements, span{i, end})
		}
	}
}

// split cuts a span at the tokens outside brackets that pass a test. A bracket
// that is not closed within the span cuts it too.
func (p *program) split(s span, cuts func(i int) bool) (parts []span) {
	from := s.from
	for i := s.from; i < s.to; {
		if next := p.Skip(i); next <= s.to && !p.Is(i, ") ] }") && (p.typeMark[i] || !cuts(i)) {
			i = next
			continue
		}
		parts = append(parts, span{from, i})
		i++
		from = i
	}
	return slices.DeleteFunc(append(parts, span{from, s.to}), func(part span) bool { return part.from >= part.to })
}

func (p *program) splitAt(s span, words string) []span {
	return p.split(s, func(i int) bool { return p.Is(i, words) })
}

func (p *program) scan(s span) {
	var list []span
	for _, part := range p.split(s, func(i int) bool { return p.Is(i, separators) || p.isLoopIn(i) }) {
		if list = append(list, part); !p.Is(part.to, ",") {
			if len(list) > 1 {
				p.lists = append(p.lists, list)
			}
			list = nil
		}
		isCondition := p.Is(part.from-1, "if elif while") || p.Is(part.from-1, ";") && p.Is(part.to, ";") && p.Is(p.owner[part.from].From, "for")
		if isCondition && p.Is(part.from, "(") && p.Skip(part.from) == part.to {
			part = span{part.from + 1, part.to - 1}
		}
		if isCondition && part.from < part.to {
			p.conditions = append(p.conditions, part)
		}
		p.scanChain(part, isCondition)
	}
}

// isLoopIn reports whether a token is the "in" of a for, which compares nothing.
func (p *program) isLoopIn(i int) bool {
	if !p.Is(i, "in") {
		return false
	}
	for i--; i > 0 && (p.Is(i, ", ( ) _") || p.named[i] != nil); {
		i--
	}
	return p.Is(i, "for")
}

func (p *program) scanChain(s span, isTest bool) {
	for _, joins := range []string{"|| or", "&& and"} {
		if parts := p.splitAt(s, joins); len(parts) > 1 {
			p.chains = append(p.chains, parts)
			for _, part := range parts {
				p.scanChain(part, true)
			}
			return
		}
	}
	if s.from < s.to && (isTest || len(p.splitAt(s, comparisons)) > 1) {
		p.tests = append(p.tests, s)
	}
	for _, side := range p.splitAt(s, comparisons+" << >> not") {
		if terms := p.split(side, p.isPlusOrMinus); len(terms) > 0 {
			p.sums = append(p.sums, terms)
		}
		for i := side.from; i < side.to; i = p.Skip(i) {
			if p.Skip(i) > i+2 {
				p.scan(span{i + 1, p.Skip(i) - 1})
			}
		}
	}
}

// isPlusOrMinus reports whether a token is one that stands between two terms.
func (p *program) isPlusOrMinus(i int) bool {
	return p.Is(i, "+ -") && (p.Is(i-1, ") ]") || !p.isKind(i-1, source.Symbol) && !p.Is(i-1, keywords))
}

func joined(parts []span) span { return span{parts[0].from, parts[len(parts)-1].to} }

// isDeclared reports whether a name gets its type at a token.
func (p *program) isDeclared(i int) bool { return p.typeBefore(i) != "" }

// isNumeric reports whether a span seems to be a number that is read, not assigned.
func (p *program) isNumeric(s span) bool {
	if p.Is(s.to, assignments) || p.isLoopIn(s.to) || p.has(s, "++ --") || p.isDeclared(s.from) || p.inSignature(s.from) {
		return false
	}
	if p.Is(s.from, "-") {
		s.from++
	}
	v := p.named[min(s.from, s.to-1)]
	end, depth := p.subscripts(s.from)
	switch {
	case v == nil:
		return p.isKind(s.from, source.Number) || p.Is(s.from, "abs len ( Math min max")
	case p.Is(end, ".") && end+1 < s.to:
		return p.named[end+1] != nil && p.named[end+1].isNumber() || p.Is(end+1, "size length len")
	}
	return v.base != "bool" && (v.isNumber() || depth > 0 && depth == v.depth)
}

// inSignature reports whether a token is among a function's name and parameters,
// or the names to which a statement of Python assigns.
func (p *program) inSignature(i int) bool {
	s := p.owner[i]
	if p.defined(s) != "" {
		return true
	}
	to := p.Find(s.From, p.head(s).to, "= in")
	return p.Language == source.Python && i < to && (p.Is(to, "=") || p.isLoopIn(to)) && !p.has(span{s.From, i}, "[")
}

// assigned returns the targets and values of a block's assignments.
func (p *program) assigned(b *source.Block) (pairs [][2]span) {
	for _, s := range b.Statements {
		parts := []span{p.head(s)}
		if p.Language != source.Python {
			parts = p.splitAt(parts[0], ",")
		}
		for _, part := range parts {
			if sides := p.splitAt(part, "="); len(sides) == 2 && len(s.Blocks) == 0 {
				targets, values := p.splitAt(sides[0], ","), p.splitAt(sides[1], ",")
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
	for i := max(s.from, 2); i < s.to; i++ {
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
			array := p.named[e.from]
			if (v == array || v.depth == array.depth && v.depth > 1) && !yield(v, v.name+p.text(span{e.from + 1, e.to})) {
				return
			}
		}
	}
}
