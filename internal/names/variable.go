package names

import (
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// A Variable is a name that holds a value.
type Variable struct {
	Name    string
	Uses    []int // its tokens
	IsField bool
	IsLocal bool   // to one function
	Type    string // of its elements too: "int" or "bool", or the type's name; "" if it is not known
	Depth   int    // the most subscripts that it takes
	Changes bool   // it is assigned, counted up or added to within a loop or a function

	members []string // what follows it after a dot
	isMany  bool     // it is looped over or measured
}

func (v *Variable) IsScalar() bool { return v.Depth == 0 && len(v.members) == 0 && !v.isMany }
func (v *Variable) IsNumber() bool { return v.IsScalar() && (v.Type == "" || v.Type == "int") }
func (v *Variable) IsBool() bool   { return v.Type == "bool" }
func (v *Variable) IsList() bool   { return v.Depth < 2 && (v.hasMember(Adders) || v.isMany) }
func (v *Variable) IsObject() bool { return v.Depth < 2 && !v.IsScalar() && !v.hasMember(Adders) }

func (v *Variable) hasMember(words string) bool {
	return slices.ContainsFunc(v.members, func(member string) bool { return syntax.Among(member, words) })
}

// IsLike reports whether another variable may stand for v.
func (v *Variable) IsLike(other *Variable) bool {
	usedAlike := v.isMany && other.isMany || len(v.members)+len(other.members) == 0 || v.hasMember(strings.Join(other.members, " "))
	typedAlike := v.Depth == other.Depth && (v.Type == other.Type || v.Type == "" || other.Type == "")
	return v.Name != other.Name && typedAlike && (v.Depth > 0 || v.IsScalar() == other.IsScalar() && usedAlike)
}

// IsCounter reports whether a variable is first met as that of a counting loop.
func (t *Table) IsCounter(v *Variable) bool {
	s := t.Owner[v.Uses[0]]
	return s.IsLoop() && t.Has(t.HeadOf(s), "; range .. until") && t.Mentioned(s.Span)[0] == v
}

// IsTotal reports whether a variable is added to or taken from, and by no loop's header.
func (t *Table) IsTotal(v *Variable) bool {
	counts := func(i int) bool { return t.Is(i+1, "++ += -- -=") || t.Is(i-1, "++ --") }
	return v.IsNumber() && !t.IsCounter(v) && slices.ContainsFunc(v.Uses, counts)
}

// IsCount reports whether a statement adds to a variable, or takes from it.
func (t *Table) IsCount(s *syntax.Statement) bool {
	return len(s.Blocks) == 0 && (t.Is(s.From+1, "++ -- += -=") || t.Is(s.From, "++ --"))
}

// IsNeverRead reports whether a variable was made for something, and forgotten.
func (t *Table) IsNeverRead(v *Variable) bool {
	return !t.IsCounter(v) && !slices.ContainsFunc(v.Uses, func(i int) bool {
		end, _ := t.Subscripts(i)
		countsInPassing := t.Is(end, "++ --") && !t.IsCount(t.Owner[i])
		return !t.GetsType(i) && (t.IsRead(syntax.Span{From: i, To: end}) || countsInPassing)
	})
}

// IsSet reports whether the name at a token, or an element of it, is assigned to or counted there.
func (t *Table) IsSet(name int) bool {
	end, _ := t.Subscripts(name)
	return t.Is(end, syntax.Assignments+" ++ --") || t.Is(name-1, "++ --")
}

// IsRead reports whether an expression is not assigned to, nor counted by its own loop.
func (t *Table) IsRead(e syntax.Span) bool {
	s := t.Owner[e.From]
	if v := t.Named[e.From]; v != nil && e.To == e.From+1 && t.IsCounter(v) && s.IsLoop() && t.Mentioned(s.Span)[0] == v {
		return false
	}
	to, before := t.Find(s.From, t.HeadOf(s).To, "= in"), syntax.Span{From: s.From, To: e.From}
	isTarget := t.Language == syntax.Python && e.To <= to && (t.Is(to, "=") || t.IsLoopIn(to)) && !t.Has(before, "[")
	return !isTarget && !t.Is(e.To, syntax.Assignments+" ++ --")
}

// IsElement reports whether a span is an array with all its subscripts.
func (t *Table) IsElement(s syntax.Span) bool {
	end, depth := t.Subscripts(s.From)
	return t.Named[s.From] != nil && end == s.To && depth > 0 && depth == t.Named[s.From].Depth && !t.Has(s, ": ++ --")
}

// IsNumeric reports whether an expression seems to be a number.
func (t *Table) IsNumeric(e *syntax.Expression) bool {
	switch v := t.Named[e.To-1]; {
	case e.Binding < syntax.Sum || e.Binding == syntax.Prefix && !t.Is(e.From, "- ("):
		return false
	case e.Binding < syntax.Suffix:
		return t.IsNumeric(e.Operands[0])
	case e.Operator == "[":
		return t.IsElement(e.Span) && !t.Named[e.From].IsBool()
	case e.Operator == "(" && e.Binding == syntax.Operand:
		return t.IsNumeric(t.ExpressionOf(syntax.Span{From: e.From + 1, To: e.To - 1}))
	case e.Operator == "(":
		return t.Is(e.Operands[0].To-1, "abs len size min max")
	case e.Operator == "." && t.Named[e.From] == nil: // of the library
		return false
	default:
		return t.IsKind(e.To-1, syntax.Number) || v != nil && v.IsNumber() || e.Operator == "." && t.Is(e.To-1, "length")
	}
}
