package mutate

import (
	"slices"
	"strings"

	"castledefense/internal/follow"
	"castledefense/internal/syntax"
)

// names is what a program's use of its names says about them. A name means one
// thing throughout a function: a wrong guess costs only a candidate.
type names struct {
	variables []*variable // in the order of their first use
	fields    []*variable // the names after a dot that are not called
	named     []*variable // of each token, the variable or field that it is
	functions map[string]*syntax.Statement
	scopes    map[*syntax.Statement][]*variable
}

// A variable is a name that holds a value.
type variable struct {
	name    string
	uses    []int
	field   bool
	local   bool     // to one function
	base    string   // "int" or "bool", or the type's name; "" if it is not known
	depth   int      // the most subscripts that it takes
	members []string // what follows it after a dot
	many    bool     // it is looped over or measured
	changes bool     // it is assigned, counted up or added to within a loop or a function
}

func (v *variable) isScalar() bool { return v.depth == 0 && len(v.members) == 0 && !v.many }
func (v *variable) isNumber() bool { return v.isScalar() && (v.base == "" || v.base == "int") }
func (v *variable) isGrid() bool   { return v.depth == 2 && v.base != "bool" }
func (v *variable) isMarks() bool  { return v.depth == 2 && v.base == "bool" }

func (v *variable) hasMember(names string) bool {
	return slices.ContainsFunc(strings.Fields(names), func(name string) bool { return slices.Contains(v.members, name) })
}

const (
	typeWords    = "int long short char unsigned bool boolean float double void auto string String Integer Int Boolean i32 i64 usize"
	libraryWords = "System Math Arrays Collections Comparator Collectors std cin cout endl ios ios_base stdin stdout " +
		"sys os fmt math itertools heapq collections console process args __name__ _ length key reverse"
	readers  = "cin scanf scanf_s input readline readLine readln nextInt nextToken parseInt split Scan Fscan parse"
	printers = "print println printf puts cout log Println"
	adders   = "add append appendleft offer push push_back emplace emplace_back insert put addLast addFirst extend"
)

func (p *program) findNames() {
	p.named = make([]*variable, len(p.Tokens))
	p.functions, p.scopes = map[string]*syntax.Statement{}, map[*syntax.Statement][]*variable{}
	others, declared := map[string]bool{}, map[string]bool{}
	for _, s := range p.statements {
		if name := p.Defined(s); name != "" {
			p.functions[name] = s
		}
	}
	for i, t := range p.Tokens {
		declared[t.Text] = declared[t.Text] || p.Declared(i) != nil && !p.Is(i+1, ".")
		others[t.Text] = others[t.Text] || p.isTypeOrLabel(i)
	}
	// A name belongs to the function that declares it, if any does.
	type scoped struct {
		name  string
		field bool
		in    *syntax.Statement
	}
	known, local := map[scoped]*variable{}, map[scoped]bool{}
	for i, t := range p.Tokens {
		if p.owner[i] != nil && p.Declared(i) != nil && p.FunctionAt(i) != nil {
			local[scoped{name: t.Text, in: p.FunctionAt(i)}] = true
		}
	}
	for i, t := range p.Tokens {
		field := p.Is(i-1, ".") || p.Is(i-1, "->") && (p.Language == syntax.C || p.Language == syntax.CPP)
		if others[t.Text] || p.Is(i, libraryWords) && !declared[t.Text] || !p.mayBeVariable(i) {
			continue
		}
		key, list := scoped{t.Text, field, p.FunctionAt(i)}, &p.variables
		if !local[key] {
			key.in = nil
		}
		if field {
			list = &p.fields
		}
		if known[key] == nil {
			known[key] = &variable{name: t.Text, field: field, local: key.in != nil}
			*list = append(*list, known[key])
		}
		p.named[i] = known[key]
		p.observe(known[key], i)
	}
	if len(p.Roles.Rows) == 0 || len(p.Roles.Columns) == 0 {
		p.guessSizes()
	}
	for _, field := range p.fields { // whose types stand in their classes
		if i := slices.IndexFunc(p.variables, func(v *variable) bool { return v.name == field.name && v.base == "bool" }); i >= 0 {
			field.base = "bool"
		}
	}
}

// isTypeOrLabel reports whether one use shows that a name is no variable's.
func (p *program) isTypeOrLabel(i int) bool {
	declares := p.IsKind(i+1, syntax.Name) && !p.IsKeyword(i+1) && !p.StartsLine(i+1) && p.Language != syntax.Go
	labels := p.Is(i+1, ":") && p.Is(i+2, "for while") && p.Language != syntax.Python
	return declares || labels || p.Is(i-1, "class struct new throws") || p.Is(i-3, "throws") && p.Is(i-1, ",")
}

// mayBeVariable is false for a token that is no name, or a keyword, a call, a
// part of a type or a name from the library.
func (p *program) mayBeVariable(i int) bool {
	if !p.IsKind(i, syntax.Name) || p.owner[i] == nil {
		return false
	}
	called := p.Is(i+1, "(") && (p.functions[p.Text(i)] != nil || !p.isDeclared(i))
	inType := p.Is(i, typeWords) || p.InType(i) || p.Is(i+1, "<") && p.InType(i+1)
	borrowed := p.Is(i-1, ":: @") || p.Is(i+1, "::") || p.Is(i-1, ".") && p.Is(i-2, "System sys Integer")
	return !called && !inType && !borrowed && !p.IsKeyword(i)
}

// observe learns about a variable from one use.
func (p *program) observe(v *variable, i int) {
	v.uses = append(v.uses, i)
	end, depth := p.subscripts(i)
	v.depth = max(v.depth, depth)
	if p.Is(end, ".") && !p.Is(end+1, "abs toInt") {
		v.members = append(v.members, p.Text(end+1))
	}
	looped := p.Is(i-1, "in of") && !p.Is(end, "until .. downTo - +")
	measured := p.Is(i-2, "len") && p.Is(i-1, "(") && p.Is(end, ")")
	made := p.owner[i].From == i && p.Is(end, "=") && p.Is(end+1, "[ { set list deque dict sorted")
	v.many = v.many || depth == 0 && (looped || measured || made)
	if p.Is(end, "=") && p.Is(end+1, "true false True False") && v.base == "" {
		v.base = "bool"
	}
	if base := p.typeOf(i); base != "" {
		v.base = strings.TrimSuffix(base, "auto")
		for at := i - 1; p.Is(at, "]"); at -= 2 { // as in int[][] a
			v.depth = max(v.depth, (i+1-at)/2)
		}
	} else if p.owner[i].In != p.Top {
		v.changes = v.changes || p.Is(end, syntax.Assignments+" ++ --") || p.Is(i-1, "++ --") || p.Is(end, ".") && p.Is(end+1, adders)
	}
}

// subscripts returns where those after a name end, and how many they are.
func (p *program) subscripts(name int) (end, depth int) {
	for end = name + 1; p.Is(end, "[") && !p.StartsLine(end); depth++ {
		end = p.Skip(end)
	}
	return end, depth
}

// typeOf returns the type with which a name is declared at a token, or "".
func (p *program) typeOf(i int) string {
	d := p.Declared(i)
	switch {
	case d == nil || !p.Language.IsTyped() || p.owner[i] == nil:
		return ""
	case p.Is(d.Type, "int long short char Integer ll"):
		return "int"
	case p.Is(d.Type, "bool boolean"):
		return "bool"
	}
	return p.Text(d.Type)
}

// guessSizes takes the first three numbers that are read for N, M and D.
func (p *program) guessSizes() {
	var read []follow.Variable
	for _, s := range p.statements {
		if len(s.Blocks) > 0 || !p.reads(s) || !p.Has(s.Span, "( >>") || p.Is(s.From, "return") {
			continue
		}
		for _, v := range p.mentioned(s.Span) {
			if countsCases := len(v.uses) <= 2 && len(read) == 0; v.isNumber() && !p.isCounter(v) && !plays(v, read) && !countsCases {
				read = append(read, follow.Variable{Name: v.name})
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
		return r.Name == v.name || v.field && strings.HasSuffix(r.Name, "."+v.name)
	})
}

// hasRole reports whether a span has a variable or a field with a role.
func (p *program) hasRole(s span, role []follow.Variable) bool {
	return slices.ContainsFunc(p.named[s.From:s.To], func(v *variable) bool { return plays(v, role) })
}

func (p *program) isSize(v *variable) bool {
	return v.isNumber() && !v.field && (plays(v, p.Roles.Rows) || plays(v, p.Roles.Columns) || plays(v, p.Roles.Range)) && !p.isCounter(v)
}

// isDeclared reports whether a name gets its type at a token.
func (p *program) isDeclared(i int) bool { return p.typeOf(i) != "" }

// alike reports whether one variable may stand for another.
func alike(a, b *variable) bool {
	usedAlike := a.many && b.many || len(a.members)+len(b.members) == 0 || a.hasMember(strings.Join(b.members, " "))
	typedAlike := a.depth == b.depth && (a.base == b.base || a.base == "" || b.base == "")
	return a.name != b.name && typedAlike && (a.depth > 0 || a.isScalar() == b.isScalar() && usedAlike)
}

// isCounter reports whether a variable is first met as that of a counting loop.
func (p *program) isCounter(v *variable) bool {
	s := p.owner[v.uses[0]]
	return s.IsLoop() && p.Has(p.HeadOf(s), "; range .. until") && p.mentioned(s.Span)[0] == v
}

// isTotal reports whether a variable is added to or taken from, and by no loop's header.
func (p *program) isTotal(v *variable) bool {
	counts := func(i int) bool { return p.Is(i+1, "++ += -- -=") || p.Is(i-1, "++ --") }
	return v.isNumber() && !p.isCounter(v) && slices.ContainsFunc(v.uses, counts)
}

// isNeverRead reports whether a variable was made for something, and forgotten.
func (p *program) isNeverRead(v *variable) bool {
	return !p.isCounter(v) && !slices.ContainsFunc(v.uses, func(i int) bool {
		end, _ := p.subscripts(i)
		countsInPassing := p.Is(end, "++ --") && !p.isCount(p.owner[i])
		return !p.isDeclared(i) && (p.isRead(between(i, end)) || countsInPassing)
	})
}
