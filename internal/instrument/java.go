package instrument

import (
	"fmt"
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// java hands the log a method's variables at every step, since nothing can point
// to them. The log finds static fields by reflection.
type java struct{ *syntax.Tree }

func copyJava(t *syntax.Tree) string {
	var edits []source.Edit
	for i, token := range t.Tokens {
		if token.Text == "System" && t.Is(i+2, "exit") && !t.Is(i-1, ".") {
			edits = append(edits, source.Edit{From: token.Offset, To: token.End(), With: "CastleLog"})
		}
	}
	return instrument(t, java{t}, edits...)
}

func (j java) enter(b *syntax.Block) (before, after string) {
	if b.Role != syntax.Function {
		return "", ""
	}
	class := "CastleLog"
	for outer := b; outer.Of != nil && class == "CastleLog"; outer = outer.Of.In {
		word := j.Find(outer.Head, outer.From, "class interface record")
		if outer.Role == syntax.Members && word < outer.From && j.IsName(word+1) {
			class = j.Text(word + 1)
		}
	}
	return "CastleLog.enter(" + class + ".class); try { ", "} finally { CastleLog.leave(); }"
}

func (j java) step(site Site, b *syntax.Block, index int, _ bool) string {
	var keys, names []string
	if method := b.Around(syntax.Function); method != nil && j.hasState(method) {
		keys, names = append(keys, fmt.Sprint("this:", j.Tokens[method.Of.In.Head].Line)), append(names, "this")
	}
	for _, d := range j.Locals(b, index) {
		if j.isAssigned(d, b, index) && !j.Is(d.Name, "_") {
			keys, names = append(keys, key(j.Tree, d)), append(names, j.Text(d.Name))
		}
	}
	return fmt.Sprintf(`CastleLog.step(%d, "%s", new java.lang.Object[] {%s});`, site, strings.Join(keys, " "), strings.Join(names, ", "))
}

func (java) test() (test, side, end string) { return "CastleLog.test", "CastleLog.side", "))" }

func (java) member(*syntax.Statement) string { return "" }

// hasState reports whether a block is the body of an instance method, in a class
// whose objects hold more than a few numbers.
func (j java) hasState(method *syntax.Block) bool {
	isStatic := func(s *syntax.Statement) bool {
		return j.Has(syntax.Span{From: s.From, To: min(s.From+3, s.To)}, "static")
	}
	return j.Defined(method.Of) != "" && !isStatic(method.Of) && slices.ContainsFunc(method.Of.In.Statements, func(s *syntax.Statement) bool {
		return len(s.Variables) > 0 && !isStatic(s) && (s.Variables[0].Dimensions > 0 || j.InType(s.Variables[0].Type+1))
	})
}

// isAssigned reports whether the compiler is sure that a variable has a value before
// a statement: it began with one, or got one in a statement that cannot be passed by.
func (j java) isAssigned(d *syntax.Declaration, b *syntax.Block, index int) bool {
	assigns := func(from, to int) bool {
		return slices.ContainsFunc(j.Split(syntax.Span{From: from, To: to}, ", ;"), func(part syntax.Span) bool {
			return part.From > d.Name && j.Text(part.From) == j.Text(d.Name) && j.Is(part.From+1, "=")
		})
	}
	for ; ; b, index = b.Of.In, slices.Index(b.Of.In.Statements, b.Of) {
		for _, s := range slices.Backward(b.Statements[:index]) {
			switch {
			case j.Is(s.From, "case default") && b.From <= d.Name:
				return false
			case j.Is(s.From, "case default"):
			case slices.Contains(s.Variables, d):
				return d.HasValue
			case len(s.Blocks) == 0 && !j.Is(b.Head, "switch") && assigns(s.From, s.To):
				return true
			}
		}
		if slices.Contains(b.Variables, d) {
			return d.HasValue
		}
		if j.Is(b.Head, "for") && assigns(b.Head+2, j.Find(b.Head+2, b.From, ";")) {
			return true
		}
	}
}
