package mutate

import (
	"slices"
	"strings"

	"castledefense/game"
	"castledefense/internal/follow"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// Hints are what runs have shown of a program's fault. Any but the board may be missing.
type Hints struct {
	Board  *game.Board // on which it fails
	Signs  []string    // its verdict, the kind of its first difference, and the ids of its mistakes
	Blamed []int       // the lines that a crash or a sanitizer names
	Stage  []int       // the lines that ran where its game leaves the rules
	Roles  follow.Roles
}

// What the hints take off a candidate's cost, or add to it.
const (
	hasSigns     = 2
	onBlamedLine = 1.5
	feedsBlamed  = 0.5 // its statement has an array or an object of a blamed line
	setsRange    = 1   // its statement has D or a distance, and the mistake is one of range
	feedsStage   = 0.7 // its statement did not run in the stage, but has a variable of it
	offStage     = 2.5
)

// suggest returns how much likelier an edit is if it mends what some signs, given by
// how they begin, stand for.
func (h Hints) suggest(signs string) float64 {
	for prefix := range strings.FieldsSeq(signs) {
		if slices.ContainsFunc(h.Signs, func(sign string) bool { return strings.HasPrefix(sign, prefix) }) {
			if prefix == "TLE" { // few edits help with that, and the others each take a time limit
				return 2 * hasSigns
			}
			return hasSigns
		}
	}
	return 0
}

// plays reports whether a variable or a field has a role. It goes by the name, which
// a value often keeps when it is passed on.
func plays(v *variable, role []follow.Variable) bool {
	return v != nil && slices.ContainsFunc(role, func(r follow.Variable) bool {
		return r.Name == v.name || v.field && strings.HasSuffix(r.Name, "."+v.name)
	})
}

// hasRole reports whether a span has a variable or a field with a role.
func (p *program) hasRole(s span, role []follow.Variable) bool {
	return slices.ContainsFunc(p.named[s.From:s.To], func(v *variable) bool { return plays(v, role) })
}

// aim works out what the hints add to the cost of an edit in each statement.
func (p *program) aim() {
	on := func(lines []int) (is func(*syntax.Statement) bool, feeds func(*syntax.Statement, func(*variable) bool) bool) {
		is = func(s *syntax.Statement) bool {
			return slices.ContainsFunc(p.Tokens[s.From:max(p.head(s).To, s.From+1)], func(t syntax.Token) bool { return slices.Contains(lines, t.Line) })
		}
		used := map[*variable]bool{}
		for _, s := range p.statements {
			for _, v := range p.mentioned(p.head(s)) {
				used[v] = used[v] || is(s)
			}
		}
		return is, func(s *syntax.Statement, counts func(*variable) bool) bool {
			return slices.ContainsFunc(p.mentioned(p.head(s)), func(v *variable) bool { return used[v] && counts(v) })
		}
	}
	isBlamed, feedsBlame := on(p.Blamed)
	ran, feedsRun := on(p.Stage)
	// A step is a plain statement, so a test has run if its neighbours have, and a
	// branch may be at fault because it has not.
	inStage := func(s *syntax.Statement) bool {
		return ran(s) || slices.ContainsFunc(s.Blocks, func(b *syntax.Block) bool { return b.Role != syntax.Members && slices.ContainsFunc(b.Statements, ran) })
	}
	for _, s := range p.statements {
		cost := 0.0
		switch {
		case len(p.Stage) == 0 || inStage(s) || isBlamed(s) || s.In.Role == syntax.Branch && p.distance[s.In.Of] <= 0:
		case feedsRun(s, func(v *variable) bool { return !p.isSize(v) && !p.isCounter(v) }) || s.In.Of != nil && inStage(s.In.Of):
			cost = feedsStage
		default:
			cost = offStage
		}
		if isBlamed(s) {
			cost -= onBlamedLine
		} else if feedsBlame(s, func(v *variable) bool { return !v.isScalar() }) {
			cost -= feedsBlamed
		}
		if p.suggest("range-") > 0 && p.hasRole(p.head(s), slices.Concat(p.Roles.Range, p.Roles.Distance)) {
			cost -= setsRange
		}
		p.distance[s] = cost
	}
}

// offTarget returns what the hints add to the cost of an edit: the least for any
// statement at either end of it.
func (p *program) offTarget(e source.Edit) float64 {
	first, last := p.tokenAt(e.From), p.tokenAt(e.To-1)
	return min(p.distance[p.owner[first]], p.distance[p.owner[last]])
}
