package instrument

import (
	"fmt"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// cFamily hands the log each variable's address once, and the log watches it until
// its block ends.
type cFamily struct {
	*syntax.Tree
	allocates bool // it has arrays on the heap, so that its pointers are worth watching
}

func copyC(t *syntax.Tree) string {
	c := cFamily{Tree: t}
	var edits []source.Edit
	for i, token := range t.Tokens {
		isLibrary := t.Is(i, "malloc calloc realloc free") && t.Is(i+1, "(") && t.Declared(i) == nil && !t.Is(i-1, ". ->")
		switch {
		case isLibrary: // the log's own know how long an array is
			edits = append(edits, source.Edit{From: token.Offset, To: token.End(), With: "runlog_" + token.Text})
		case token.Text == "register": // which has no address
			edits = append(edits, source.Edit{From: token.Offset, To: token.End()})
		}
		c.allocates = c.allocates || isLibrary || token.Text == "new"
	}
	return instrument(t, c, edits...)
}

func (c cFamily) enter(b *syntax.Block) (before, after string) {
	before = "RUNLOG_BLOCK "
	for _, d := range b.Variables {
		parameter := *d
		if b.Role == syntax.Function && d.Dimensions > 0 { // an array comes as a pointer
			parameter.Dimensions, parameter.Pointers = 0, d.Pointers+1
		}
		before += c.watch(&parameter, key(c.Tree, d), "")
	}
	return before, ""
}

func (c cFamily) step(site Site, b *syntax.Block, index int, done bool) (text string) {
	if done && !c.Is(b.From, "case default") {
		for _, d := range b.Statements[index-1].Variables {
			if !d.Reference { // which often outlives what it refers to
				text += c.watch(d, key(c.Tree, d), "")
			}
		}
	}
	return text + fmt.Sprintf("runlog_step(%d);", site)
}

func (cFamily) test() (test, side, end string) { return "runlog_test", "RUNLOG_SIDE", ") ? 1 : 0)" }

// member has a global watched from the start, and lets a class of C++ list its fields.
func (c cFamily) member(s *syntax.Statement) (text string) {
	switch class := s.In; {
	case class == c.Top && len(s.Variables) > 0:
		scope := ""
		if c.Language == syntax.CPP { // the library may have the same name
			scope = "::"
		}
		for _, d := range s.Variables {
			text += c.watch(d, c.Text(d.Name), scope)
		}
		return fmt.Sprintf("RUNLOG_AT_START(%d) { %s}", s.From, text)
	case class != c.Top && c.Language == syntax.CPP && s.To == class.To && !c.Is(class.Head, "namespace") &&
		!c.Is(s.To-1, ":") && c.IsKind(s.To-1, syntax.Symbol):
		for _, field := range class.Statements {
			if c.Is(field.From, "static constexpr") {
				continue
			}
			for _, d := range field.Variables {
				text += fmt.Sprintf(`runlog::field("%s", %[1]s); `, c.Text(d.Name))
			}
		}
		return "public: void runlog_fields() const { " + text + "}"
	}
	return ""
}

// watch spells out an array's shape with sizeof, which also works where the length
// is no constant.
func (c cFamily) watch(d *syntax.Declaration, key, scope string) string {
	const maxLevels = 3
	shape := strings.Repeat("a", d.Dimensions) + strings.Repeat("p", d.Pointers)
	if len(shape) > maxLevels || d.Pointers > 0 && (!c.allocates || c.Is(d.Type, "void FILE")) {
		return ""
	}
	name := scope + c.Text(d.Name)
	var sizes []string
	for level := range maxLevels + 1 {
		sizes = append(sizes, "sizeof("+name+strings.Repeat("[0]", min(level, len(shape)))+")")
	}
	element := name + strings.Repeat("[0]", len(shape))
	return fmt.Sprintf(`runlog_watch("%s", &%s, "%s", RUNLOG_TYPE(%s), %s); `, key, name, shape, element, strings.Join(sizes, ", "))
}
