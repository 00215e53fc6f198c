package locate

import (
	"slices"
	"strings"

	"castledefense/internal/follow"
	"castledefense/internal/instrument"
	"castledefense/internal/names"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A program is a source, with what ties its logs to it.
type program struct {
	*names.Table
	Evidence
	parts       map[int]follow.Part // of each line that ran
	tests       map[instrument.Site]instrument.Test
	statementOn map[int]*syntax.Statement // the first that has a token of its own on each line
	tokensOn    map[int]syntax.Span
}

func newProgram(text source.Text, e Evidence) *program {
	p := &program{
		Table: names.Of(syntax.Parse(text.Code, text.Language)), Evidence: e, parts: e.Followed.Parts(),
		tests: map[instrument.Site]instrument.Test{}, statementOn: map[int]*syntax.Statement{}, tokensOn: map[int]syntax.Span{},
	}
	for _, t := range instrument.Tests(p.Tree) {
		p.tests[t.Site] = t
	}
	for i, t := range p.Tokens {
		if p.statementOn[t.Line] == nil {
			p.statementOn[t.Line], p.tokensOn[t.Line] = p.StatementAt(i), syntax.Span{From: i}
		}
		p.tokensOn[t.Line] = syntax.Span{From: p.tokensOn[t.Line].From, To: i + 1}
	}
	return p
}

func (p *program) line(token int) int { return p.Tokens[min(token, len(p.Tokens)-1)].Line }

func (p *program) linesOf(s *syntax.Statement) Span { return Span{p.line(s.From), p.line(s.To - 1)} }

// function returns the one that holds a line, or nil.
func (p *program) function(line int) *syntax.Statement {
	if p.statementOn[line] == nil {
		return nil
	}
	return p.FunctionAt(p.tokensOn[line].From)
}

// quote returns the code of a span, on one line.
func (p *program) quote(s syntax.Span) string {
	return "`" + strings.Join(strings.Fields(p.CodeOf(s)), " ") + "`"
}

// names returns the variables in a span as a log names them, with "cur.row" beside "cur".
func (p *program) names(s syntax.Span) (all []string) {
	for i := s.From; i < s.To; i++ {
		name := p.Text(i)
		if p.Is(i-1, ". ->") {
			name = p.Text(i-2) + "." + name
		}
		if p.IsName(i) && !p.Is(i+1, "(") && !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	return all
}

// history returns that of the variable which a name means in a line, or nil.
func (p *program) history(log *instrument.Log, name string, line int) (found *instrument.History) {
	isNearer := func(h *instrument.History) bool { return found == nil || h.Line > found.Line }
	for _, h := range log.Variables {
		if h.Name == name && h.Line <= line && (h.Line == 0 || p.function(h.Line) == p.function(line)) && isNearer(h) {
			found = h
		}
	}
	return found
}

// isSize reports whether a name stands for N, M or D.
func (p *program) isSize(name string) bool {
	roles := p.Followed.Roles
	sizes := slices.Concat(roles.Rows, roles.Columns, roles.Range)
	return slices.ContainsFunc(sizes, func(v follow.Variable) bool { return v.Name == name })
}

// origins returns the lines that made the values which some code has before a step, and then
// those that made theirs.
func (p *program) origins(log *instrument.Log, code syntax.Span, step int) (lines []int) {
	type use struct {
		syntax.Span
		step int
	}
	for uses := []use{{code, step}}; len(uses) > 0 && len(lines) < 2*MaxLines; uses = uses[1:] {
		u, known := uses[0], len(uses)
		for _, name := range p.names(u.Span) {
			h := p.history(log, name, p.line(u.From))
			if h.Since(u.step) == 0 || p.isSize(name) {
				continue
			}
			last := h.Since(u.step) - 1
			for last > 0 && log.Steps[h.Changes[last].Step].Line() == p.line(u.From) { // as a queue is by taking from it
				last--
			}
			made := h.Changes[last].Step
			line := log.Steps[made].Line()
			if variable, _, _ := strings.Cut(name, "."); !p.Has(p.tokensOn[line], variable) {
				line = p.declaration(variable)
			}
			isNew := line > 0 && line != p.line(code.From) && !slices.Contains(lines, line)
			if isNew && (p.parts[line] != follow.Reading || p.isTable(line)) {
				uses = append(uses, use{p.tokensOn[line], made})
				lines = append(lines, line)
			}
		}
		slices.SortStableFunc(uses[known:], func(a, b use) int { return b.step - a.step })
	}
	// A table of steps has no test of its own that could be suspected, so it gets a place.
	for i := MaxLines - 1; i < len(lines); i++ {
		if p.isTable(lines[i]) {
			lines = slices.Insert(slices.Delete(slices.Clone(lines), i, i+1), 0, lines[i])
		}
	}
	return lines[:min(len(lines), MaxLines-1)]
}

// declaration returns the line of a table of constants that is in no function, or 0.
func (p *program) declaration(name string) int {
	for i, t := range p.Tokens {
		if t.Text == name && p.Declared(i) != nil && p.FunctionAt(i) == nil && p.isTable(t.Line) {
			return t.Line
		}
	}
	return 0
}

// arraysOf returns the lines that give their sizes to the arrays which a line uses.
func (p *program) arraysOf(line int) (lines []int) {
	used := p.tokensOn[line]
	for i, t := range p.Tokens[:used.From] {
		isInReach := p.FunctionAt(i) == nil || p.FunctionAt(i) == p.function(line)
		if p.Declared(i) != nil && p.Is(i+1, "[") && isInReach && p.Has(used, t.Text) {
			lines = append(lines, t.Line)
		}
	}
	return lines
}

// isTable reports whether a line gives a variable a list of several numbers.
func (p *program) isTable(line int) bool {
	s, numbers := p.statementOn[line], 0
	for i := p.Find(s.From, s.To, "="); i < s.To && len(s.Blocks) == 0; i++ {
		if p.IsKind(i, syntax.Number) && p.Is(i+1, ",") {
			numbers++
		}
	}
	return numbers > 1
}
