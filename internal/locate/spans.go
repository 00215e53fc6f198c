package locate

import (
	"maps"
	"slices"

	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/syntax"
)

// sharesWith are the parts whose lines also do some of another's work.
var sharesWith = map[follow.Part][]follow.Part{
	follow.Killing:  {follow.Counting},
	follow.Counting: {follow.Killing},
	follow.Moving:   {follow.Ending},
	follow.Ending:   {follow.Moving},
}

// spansOf returns those of a part. Lines that never ran go with their neighbours in a function.
func (p *program) spansOf(part follow.Part) (spans []Span) {
	lines := slices.Sorted(maps.Keys(p.statementOn))
	goesWith := func(i, line int) bool {
		if i < 0 || i >= len(lines) {
			return false
		}
		_, ran := p.parts[lines[i]]
		return !ran && p.function(lines[i]) == p.function(line)
	}
	end := -1 // the index of the last line so far
	for i, line := range lines {
		if i <= end || part == "" || p.parts[line] != part && !slices.Contains(sharesWith[part], p.parts[line]) {
			continue
		}
		first, last := i, i
		for goesWith(first-1, line) && !p.Is(p.tokensOn[lines[first-1]].From, "}") {
			first--
		}
		for goesWith(last+1, line) {
			last++
		}
		const gap = 2 // lines of another part do not end a span
		if n := len(spans); n > 0 && first-end-1 <= gap {
			spans[n-1][1] = lines[last]
		} else {
			spans = append(spans, Span{lines[first], lines[last]})
		}
		end = last
	}
	return spans
}

// partNear returns that of a line or, if no step is logged there, of the nearest in its function that has one.
// What runs once before the first game is not told from the placements, so that part is never guessed.
func (p *program) partNear(line int) follow.Part {
	for away := 0; line > 0 && away <= MaxLines; away++ {
		for _, near := range []int{line + away, line - away} {
			part, ran := p.parts[near]
			s := p.statementOn[near]
			switch {
			case !ran || s == nil || p.Defined(s) != "" || p.function(near) != p.function(line):
			case part == follow.Placements:
				return ""
			default:
				return part
			}
		}
	}
	return ""
}

// functionAround returns the largest statement around a line that is at most half of the source.
func (p *program) functionAround(line int) []Span {
	span := Span{line, line}
	for s := p.statementOn[line]; s != nil; s = s.In.Of {
		if lines := p.linesOf(s); 2*(lines[1]-lines[0]+1) <= p.line(len(p.Tokens)) {
			span = lines
		}
	}
	return []Span{span}
}

func holds(spans []Span, line int) bool {
	return slices.ContainsFunc(spans, func(s Span) bool { return s.Holds(line) })
}

func linesIn(spans []Span) (lines []int) {
	for _, s := range spans {
		for line := s[0]; line <= s[1]; line++ {
			lines = append(lines, line)
		}
	}
	return lines
}

// withHeaders returns some lines, and then those of the tests and loops around them that are of their part.
func (p *program) withHeaders(lines []int) []int {
	all := slices.Clone(lines)
	for _, line := range lines {
		spans := p.spansOf(p.parts[line])
		for s := p.statementOn[line]; s != nil && (s.In.Role == syntax.Branch || s.In.Role == syntax.Loop); s = s.In.Of {
			if header := p.line(s.In.Head); holds(spans, header) {
				all = append(all, header)
			}
		}
	}
	return all
}

// withLines returns some spans in order, and with some lines added.
func withLines(spans []Span, lines []int) (joined []Span) {
	spans = slices.Clone(spans)
	for _, line := range lines {
		spans = append(spans, Span{line, line})
	}
	slices.SortFunc(spans, func(a, b Span) int { return a[0] - b[0] })
	for _, s := range spans {
		if n := len(joined); n > 0 && s[0] <= joined[n-1][1]+1 {
			joined[n-1][1] = max(joined[n-1][1], s[1])
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

// links returns the lines outside some spans that call their functions or set their variables, tables first.
// What is set in many places, as the board is, leads nowhere.
func (p *program) links(spans []Span) (lines []int) {
	const few = 3
	used, outside := map[int]bool{}, map[int][]int{} // by the first token of a variable or a function
	for i, t := range p.Tokens {
		name, isDefined := -1, false
		if f := p.Callee(i); f != nil && p.Is(i+1, "(") {
			name, isDefined = f.From, f == p.StatementAt(i)
		} else if v := p.Named[i]; v != nil && !v.IsField && !p.isSize(v.Name) {
			name = v.Uses[0]
		}
		switch {
		case name < 0:
		case holds(spans, t.Line):
			if _, known := used[name]; !known { // one that they begin by declaring is their own
				used[name] = isDefined || !p.Is(i+1, "(") && p.Declared(i) == nil
			}
		case !isDefined && (p.Is(i+1, "(") || p.sets(i)) && !slices.Contains(outside[name], t.Line):
			outside[name] = append(outside[name], t.Line)
		}
	}
	for v, set := range outside {
		if used[v] && len(set) <= few {
			lines = append(lines, set...)
		}
	}
	slices.Sort(lines)
	tables := slices.DeleteFunc(slices.Clone(lines), func(line int) bool { return !p.isTable(line) })
	return append(tables, lines...)
}

// sets reports whether a name is given a value, or has one of its items or methods used for effect.
func (p *program) sets(name int) bool {
	if d := p.Declared(name); d != nil {
		return d.HasValue && p.Defined(p.StatementAt(name)) == ""
	}
	after, _ := p.Subscripts(name)
	return p.IsSet(name) || p.Is(after, ".") && p.StatementAt(name).From == name
}

// wording names the lines of some spans.
func wording(spans []Span) (m i18n.Message) {
	if len(spans) == 1 && spans[0][0] == spans[0][1] {
		return follow.Where(spans[0][:1])
	}
	for i, s := range spans {
		next := i18n.M("{0}-{1}", s[0], s[1])
		if s[0] == s[1] {
			next = i18n.M("{0}", s[0])
		}
		if i == 0 {
			m = next
		} else {
			m = i18n.M("{0}, {1}", m, next)
		}
	}
	return i18n.M("lines {0}", m)
}
