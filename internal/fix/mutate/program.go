package mutate

import (
	"slices"
	"strings"

	"castledefense/internal/follow"
	"castledefense/internal/layout"
	"castledefense/internal/names"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A program is a source as the kinds of edit see it.
type program struct {
	*syntax.Tree
	*names.Table
	*layout.Editor
	*dialect
	Fault
	end   string             // of a statement
	steps [][]span           // see findSteps
	found map[string][]match // by pattern
}

type (
	span     = syntax.Span
	variable = names.Variable
)

func between(from, to int) span { return span{From: from, To: to} }
func token(i int) span          { return between(i, i+1) }

func newProgram(text source.Text, f Fault) *program {
	t := syntax.Parse(text.Code, text.Language)
	p := &program{Tree: t, Table: names.Of(t), Editor: layout.Of(t), dialect: dialects[t.Language](), Fault: f}
	p.end, p.found = t.Language.Semicolon(), map[string][]match{}
	p.steps = p.findSteps()
	if len(p.Roles.Rows) == 0 || len(p.Roles.Columns) == 0 {
		p.guessSizes()
	}
	p.addCommonRules()
	return p
}

// guessSizes takes the first three numbers that are read for N, M and D.
func (p *program) guessSizes() {
	var read []follow.Variable
	for _, s := range p.Statements {
		if len(s.Blocks) > 0 || !p.Reads(s) || !p.Has(s.Span, "( >>") || p.Is(s.From, "return") {
			continue
		}
		for _, v := range p.Mentioned(s.Span) {
			if countsCases := len(v.Uses) <= 2 && len(read) == 0; v.IsNumber() && !p.IsCounter(v) && !plays(v, read) && !countsCases {
				read = append(read, follow.Variable{Name: v.Name})
			}
		}
	}
	if len(read) >= 3 {
		p.Roles.Rows, p.Roles.Columns, p.Roles.Range = read[0:1], read[1:2], read[2:3]
	}
}

// plays reports whether a variable or a field has a role. It goes by the name, which
// a value often keeps when it is passed on.
func plays(v *variable, role []follow.Variable) bool {
	return v != nil && slices.ContainsFunc(role, func(r follow.Variable) bool {
		return r.Name == v.Name || v.IsField && strings.HasSuffix(r.Name, "."+v.Name)
	})
}

// hasRole reports whether a span has a variable or a field with a role.
func (p *program) hasRole(s span, role []follow.Variable) bool {
	return slices.ContainsFunc(p.Named[s.From:s.To], func(v *variable) bool { return plays(v, role) })
}

func (p *program) isSize(v *variable) bool {
	return v.IsNumber() && !v.IsField && (plays(v, p.Roles.Rows) || plays(v, p.Roles.Columns) || plays(v, p.Roles.Range)) && !p.IsCounter(v)
}

func isGrid(v *variable) bool  { return v.Depth == 2 && !v.IsBool() }
func isMarks(v *variable) bool { return v.Depth == 2 && v.IsBool() }

// isAction reports whether a statement is code that runs where it stands.
func (p *program) isAction(s *syntax.Statement) bool {
	return s.In.Role != syntax.Members && p.Owner[s.From] == s && p.Defined(s) == "" && !p.Is(s.From, "class case default super ;")
}
