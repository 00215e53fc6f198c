// Package names tells from a program's use of its names what they hold, where they are in
// scope, and which functions some code reaches. It needs no types, so it guesses: a name means
// one thing throughout a function.
package names

import (
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/syntax"
)

// A Table is the names of a program.
type Table struct {
	*syntax.Tree
	Variables []*Variable // in the order of their first use
	Fields    []*Variable // the names after a dot that are not called
	Named     []*Variable // of each token, the variable or field that it is
	Functions map[string]*syntax.Statement

	Statements []*syntax.Statement // those that are not idle, in the order of the text
	Owner      []*syntax.Statement // of each token, the innermost of those; nil if it is idle

	scopes map[*syntax.Statement][]*Variable
}

const (
	typeWords    = "int long short char unsigned bool boolean float double void auto string String Integer Int Boolean i32 i64 usize"
	libraryWords = "System Math Arrays Collections Comparator Collectors std cin cout endl ios ios_base stdin stdout " +
		"sys os fmt math itertools heapq collections console process args __name__ _ length key reverse"
	readers  = "cin scanf scanf_s input readline readLine readln nextInt nextToken parseInt split Scan Fscan parse"
	printers = "print println printf puts cout log Println"
	// Adders are the methods that add to a collection.
	Adders = "add append appendleft offer push push_back emplace emplace_back insert put addLast addFirst extend"
)

// Of returns the names of a tree.
func Of(tree *syntax.Tree) *Table {
	t := &Table{
		Tree: tree, Named: make([]*Variable, len(tree.Tokens)), Owner: make([]*syntax.Statement, len(tree.Tokens)),
		Functions: map[string]*syntax.Statement{}, scopes: map[*syntax.Statement][]*Variable{},
	}
	t.collect(t.Top)
	t.findVariables()
	for _, field := range t.Fields { // whose types stand in their classes
		if slices.ContainsFunc(t.Variables, func(v *Variable) bool { return v.Name == field.Name && v.IsBool() }) {
			field.Type = "bool"
		}
	}
	return t
}

func (t *Table) collect(b *syntax.Block) {
	for _, s := range b.Statements {
		if t.isIdle(s) {
			clear(t.Owner[s.From:s.To])
			continue
		}
		t.Statements = append(t.Statements, s)
		if name := t.Defined(s); name != "" {
			t.Functions[name] = s
		}
		for i := s.From; i < s.To; i++ {
			t.Owner[i] = s
		}
		for _, inner := range s.Blocks {
			t.collect(inner)
		}
	}
}

// isIdle reports whether a statement does none of a program's work: an import, say, or
// a function for debugging that nothing calls.
func (t *Table) isIdle(s *syntax.Statement) bool {
	if t.Is(s.From, "import from package using use global nonlocal") || t.IsKind(s.From, syntax.Directive) {
		return true
	}
	name := t.Defined(s)
	isUncalled := name != "" && name != "main" && name != "run" && t.Count(t.Top.Span, name) == t.Count(s.Span, name)
	return isUncalled && t.Has(s.Blocks[0].Span, printers) && !t.Has(s.Blocks[0].Span, readers)
}

// findVariables gives a name to the function that declares it, if any does.
func (t *Table) findVariables() {
	type scoped struct {
		name    string
		isField bool
		in      *syntax.Statement
	}
	known, isLocal := map[scoped]*Variable{}, map[scoped]bool{}
	isOther, isDeclared := map[string]bool{}, map[string]bool{}
	for i, token := range t.Tokens {
		isDeclared[token.Text] = isDeclared[token.Text] || t.Declared(i) != nil && !t.Is(i+1, ".")
		isOther[token.Text] = isOther[token.Text] || t.isTypeOrLabel(i)
		if t.Owner[i] != nil && t.Declared(i) != nil && t.FunctionAt(i) != nil {
			isLocal[scoped{name: token.Text, in: t.FunctionAt(i)}] = true
		}
	}
	for i, token := range t.Tokens {
		if isOther[token.Text] || t.Is(i, libraryWords) && !isDeclared[token.Text] || !t.mayBeVariable(i) {
			continue
		}
		key, list := scoped{token.Text, t.Is(i-1, ". ->") && t.BindingOf(i-1) == syntax.Suffix, t.FunctionAt(i)}, &t.Variables
		if !isLocal[key] {
			key.in = nil
		}
		if key.isField {
			list = &t.Fields
		}
		if known[key] == nil {
			known[key] = &Variable{Name: key.name, IsField: key.isField, IsLocal: key.in != nil}
			*list = append(*list, known[key])
		}
		t.Named[i] = known[key]
		t.observe(known[key], i)
	}
}

// isTypeOrLabel reports whether one use shows that a name is no variable's.
func (t *Table) isTypeOrLabel(i int) bool {
	declares := t.IsName(i+1) && !t.StartsLine(i+1) && t.Language != syntax.Go
	labels := t.Is(i+1, ":") && t.Is(i+2, "for while") && t.Language != syntax.Python
	return declares || labels || t.Is(i-1, "class struct new throws") || t.Is(i-3, "throws") && t.Is(i-1, ",")
}

// mayBeVariable is false for a token that is no name, or a keyword, a call, a
// part of a type or a name from the library.
func (t *Table) mayBeVariable(i int) bool {
	if !t.IsName(i) || t.Owner[i] == nil {
		return false
	}
	called := t.Is(i+1, "(") && (t.Functions[t.Text(i)] != nil || !t.GetsType(i))
	inType := t.Is(i, typeWords) || t.InType(i) || t.Is(i+1, "<") && t.InType(i+1)
	borrowed := t.Is(i-1, ":: @") || t.Is(i+1, "::") || t.Is(i-1, ".") && t.Is(i-2, "System sys Integer")
	return !called && !inType && !borrowed
}

// observe learns about a variable from one use.
func (t *Table) observe(v *Variable, i int) {
	v.Uses = append(v.Uses, i)
	end, depth := t.Subscripts(i)
	v.Depth = max(v.Depth, depth)
	if t.Is(end, ".") && !t.Is(end+1, "abs toInt") {
		v.members = append(v.members, t.Text(end+1))
	}
	looped := t.Is(i-1, "in of") && !t.Is(end, "until .. downTo - +")
	measured := t.Is(i-2, "len") && t.Is(i-1, "(") && t.Is(end, ")")
	made := t.Owner[i].From == i && t.Is(end, "=") && t.Is(end+1, "[ { set list deque dict sorted")
	v.isMany = v.isMany || depth == 0 && (looped || measured || made)
	if t.Is(end, "=") && t.Is(end+1, "true false True False") && v.Type == "" {
		v.Type = "bool"
	}
	if t.GetsType(i) {
		v.Type = strings.TrimSuffix(t.typeAt(t.Declared(i).Type), "auto")
		v.Depth = max(v.Depth, t.Declared(i).Dimensions)
	} else if t.Owner[i].In != t.Top {
		v.Changes = v.Changes || t.IsSet(i) || t.Is(end, ".") && t.Is(end+1, Adders)
	}
}

func (t *Table) typeAt(i int) string {
	switch {
	case t.Is(i, "int long short char Integer ll"):
		return "int"
	case t.Is(i, "bool boolean"):
		return "bool"
	}
	return t.Text(i)
}

// GetsType reports whether a name is declared with one at a token.
func (t *Table) GetsType(i int) bool {
	return t.Declared(i) != nil && t.Language.IsTyped() && t.Owner[i] != nil
}

// Fresh returns a name that the program does not have.
func (t *Table) Fresh(stem string) string {
	name := stem
	for i := 2; t.Has(t.Top.Span, name); i++ {
		name = stem + strconv.Itoa(i)
	}
	return name
}
