package fix

import (
	"slices"
	"strings"

	"castledefense/internal/source"
)

// names is what a program's use of its names says about them. No declaration is
// parsed, and a name means one thing throughout a function: a wrong guess costs
// only a candidate.
type names struct {
	variables []*variable // in the order of their first use
	fields    []*variable // the names after a dot that are not called
	named     []*variable // of each token, the variable or field that it is
	functions map[string]*source.Statement
	sizes     []*variable // those that seem to hold N, M and D
	partners  map[[2]*variable]bool
	scopes    map[*source.Statement][]*variable
}

// A variable is a name that holds a value.
type variable struct {
	name    string
	uses    []int
	field   bool
	base    string   // "int" or "bool", or the type's name; "" if it is not known
	depth   int      // the most subscripts that it takes
	members []string // what follows it after a dot
	many    bool     // it is looped over or measured
	changes bool     // it is assigned, counted up or added to within a loop or a function
}

func (v *variable) isScalar() bool { return v.depth == 0 && len(v.members) == 0 && !v.many }
func (v *variable) isNumber() bool { return v.isScalar() && (v.base == "" || v.base == "int") }

func (v *variable) hasMember(names string) bool {
	return slices.ContainsFunc(strings.Fields(names), func(name string) bool { return slices.Contains(v.members, name) })
}

const (
	keywords = "if elif else for while do switch case default break continue return goto try catch except finally throw throws raise with as pass " +
		"and or not in is of until downTo step lambda def del class struct new delete sizeof const static final public private protected " +
		"typedef yield operator var val let mut fun fn func function loop match when true false True False None null nil nullptr NULL undefined"
	typeWords    = "int long short char unsigned bool boolean float double void auto string String Integer Int Boolean i32 i64 usize"
	libraryWords = "System Math Arrays Collections Comparator Collectors std cin cout endl ios ios_base stdin stdout sys os fmt math itertools heapq collections " +
		"console process args __name__ _ length key reverse"
	assignments = "= := += -= *= /= //= %= |= &= ^="
	readers     = "cin scanf scanf_s input readline readLine readln nextInt nextToken parseInt split Scan Fscan parse"
	printers    = "print println printf cout log Println"
	adders      = "add append appendleft offer push push_back emplace emplace_back insert put addLast addFirst extend"
)

func (p *program) findNames() {
	p.named = make([]*variable, len(p.Tokens))
	p.functions, p.partners, p.scopes = map[string]*source.Statement{}, map[[2]*variable]bool{}, map[*source.Statement][]*variable{}
	others := map[string]bool{}
	for _, s := range p.statements {
		if name := p.defined(s); name != "" {
			p.functions[name] = s
		}
	}
	for i, t := range p.Tokens {
		if p.isKind(i+1, source.Name) && !p.Is(i+1, keywords) && !p.StartsLine(i+1) && p.Language != source.Go || p.Is(i-1, "class struct new throws") || p.Is(i-3, "throws") && p.Is(i-1, ",") ||
			p.Is(i+1, ":") && p.Is(i+2, "for while") && p.Language != source.Python {
			others[t.Text] = true // a type or a label
		}
	}
	// A name belongs to the function that declares it, if any does.
	type scoped struct {
		name  string
		field bool
		in    *source.Statement
	}
	known, local := map[scoped]*variable{}, map[scoped]bool{}
	for i, t := range p.Tokens {
		if p.owner[i] != nil && t.Kind == source.Name && p.introduces(i) {
			local[scoped{name: t.Text, in: p.definition(i)}] = true
		}
	}
	for i, t := range p.Tokens {
		field := p.Is(i-1, ".") || p.Is(i-1, "->") && (p.Language == source.C || p.Language == source.CPP)
		called := p.Is(i+1, "(") && (p.functions[t.Text] != nil || p.typeBefore(i) == "")
		if t.Kind != source.Name || p.owner[i] == nil || called || others[t.Text] || p.typeMark[i] || p.Is(i+1, "<") && p.typeMark[i+1] ||
			p.Is(i, keywords) || p.Is(i, typeWords) || p.Is(i, libraryWords) || p.Is(i-1, ":: @") || p.Is(i+1, "::") || field && p.Is(i-2, "System sys Integer") {
			continue
		}
		key, list := scoped{t.Text, field, p.definition(i)}, &p.variables
		if !local[key] {
			key.in = nil
		}
		if field {
			list = &p.fields
		}
		if known[key] == nil {
			known[key] = &variable{name: t.Text, field: field}
			*list = append(*list, known[key])
		}
		p.named[i] = known[key]
		p.observe(known[key], i)
	}
	p.findSizes()
	p.findPartners()
}

// definition returns the outermost function that holds a token, or nil.
func (p *program) definition(i int) (function *source.Statement) {
	for s := p.owner[i]; s != nil; s = s.In.Of {
		if p.defined(s) != "" {
			function = s
		}
	}
	return function
}

// introduces reports whether a name becomes a new variable at a token.
func (p *program) introduces(i int) bool {
	function := p.definition(i)
	switch {
	case function == nil || p.Is(i-1, "."):
		return false
	case p.Language == source.Python:
		isShared := slices.ContainsFunc(function.Blocks[0].Statements, func(s *source.Statement) bool { return p.Is(s.From, "global") && p.has(whole(s), p.Text(i)) })
		return p.inSignature(i) && !p.Is(i+1, "[ .") && !isShared
	case p.typed:
		return p.isDeclared(i)
	}
	return p.owner[i] == function || p.Is(i-1, "var val let const mut for") || p.Is(i+1, ":= in")
}

// observe learns about a variable from one use.
func (p *program) observe(v *variable, i int) {
	v.uses = append(v.uses, i)
	end, depth := p.subscripts(i)
	v.depth = max(v.depth, depth)
	if p.Is(end, ".") && !p.Is(end+1, "abs toInt") {
		v.members = append(v.members, p.Text(end+1))
	}
	if depth == 0 && (p.Is(i-1, "in of") && !p.Is(end, "until .. downTo - +") || p.Is(i-2, "len") && p.Is(i-1, "(") && p.Is(end, ")") || p.owner[i].From == i && p.Is(i+1, "=") && p.Is(i+2, "[ { set list deque dict sorted")) {
		v.many = true
	}
	if p.Is(end, "=") && p.Is(end+1, "true false True False") && v.base == "" {
		v.base = "bool"
	}
	if base := p.typeBefore(i); base != "" {
		v.base = strings.TrimSuffix(base, "auto")
		for at := i - 1; p.Is(at, "]"); at -= 2 { // as in int[][] a
			v.depth = max(v.depth, (i+1-at)/2)
		}
	} else if p.owner[i].In != p.Top && (p.Is(end, assignments+" ++ --") || p.Is(i-1, "++ --") || p.Is(end, ".") && p.Is(end+1, adders)) {
		v.changes = true
	}
}

// subscripts returns where those after a name end, and how many they are.
func (p *program) subscripts(name int) (end, depth int) {
	for end = name + 1; p.Is(end, "[") && !p.StartsLine(end); depth++ {
		end = p.Skip(end)
	}
	return end, depth
}

// typeBefore returns the type with which a name is declared at a token, or "".
func (p *program) typeBefore(i int) string {
	if !p.typed || !p.isKind(i, source.Name) || p.owner[i] == nil {
		return ""
	}
	s := p.owner[i]
	if p.Is(i-1, ",") && !p.typeMark[i] && p.Declares(s) && len(s.Blocks) == 0 && p.depthAt(s.From, i) == 0 { // as in int n, m
		for first := s.From + 1; first < i; first++ {
			if !p.typeMark[first] && p.isKind(first, source.Name) && p.Is(first+1, "= , ( {") || p.Is(first+1, "[") && !p.Is(first, typeWords) && p.isKind(first, source.Name) {
				return p.typeBefore(first)
			}
		}
	}
	for i--; i > s.From && (p.typeMark[i] || p.Text(i)+p.Text(i+1) == "[]" || p.Text(i-1)+p.Text(i) == "[]" || p.Is(i, "&") && (p.Is(i-1, typeWords) || p.typeMark[i-1] || p.Is(i-2, "const") || p.defined(s) != "" || i-1 == s.From)); {
		i--
	}
	switch {
	case i < s.From || !p.isKind(i, source.Name) || p.Is(i, keywords):
		return ""
	case p.Is(i, "int long short char Integer ll"):
		return "int"
	case p.Is(i, "bool boolean"):
		return "bool"
	}
	return p.Text(i)
}

// depthAt returns how many more brackets have opened than closed between two tokens.
func (p *program) depthAt(from, to int) (depth int) {
	for i := from; i < to; i++ {
		if p.Is(i, "( [ {") {
			depth++
		} else if p.Is(i, ") ] }") {
			depth--
		}
	}
	return depth
}

// findSizes takes the problem's own names for N, M and D, or else the first
// numbers that are read.
func (p *program) findSizes() {
	var read []*variable
	for _, s := range p.statements {
		if len(s.Blocks) == 0 && p.has(whole(s), readers) && p.has(whole(s), "( >>") && !p.Is(s.From, "return") {
			for _, v := range p.mentioned(whole(s)) {
				if v.isNumber() && !p.isCounter(v) && !slices.Contains(read, v) && !slices.Contains([]string{"t", "tc"}, strings.ToLower(v.name)) {
					read = append(read, v)
				}
			}
		}
	}
	for _, letters := range []string{"NMD", "nmd"} {
		p.sizes = nil
		for _, letter := range letters {
			if i := slices.IndexFunc(p.variables, func(v *variable) bool { return v.name == string(letter) && (len(read) < 3 || slices.Contains(read, v)) }); i >= 0 {
				p.sizes = append(p.sizes, p.variables[i])
			}
		}
		if len(p.sizes) == 3 {
			return
		}
	}
	p.sizes = read[:min(len(read), 3)]
}

// findPartners finds the names that are easily taken for each other: those that
// stand side by side in a list or in subscripts, and those spelled alike.
func (p *program) findPartners() {
	pair := func(a, b *variable) { p.partners[[2]*variable{a, b}], p.partners[[2]*variable{b, a}] = true, true }
	for i, v := range p.named {
		switch {
		case v == nil:
		case p.Is(i+1, ",") && i+2 < len(p.named):
			pair(v, p.named[i+2])
		case p.Is(i+1, "]") && p.Is(i+2, "[") && i+3 < len(p.named):
			pair(v, p.named[i+3])
		}
	}
	stem := strings.NewReplacer("column", "x", "col", "x", "row", "x", "y", "x", "r", "x", "c", "x", "i", "x", "j", "x", "k", "x", "1", "x", "2", "x", "3", "x")
	for _, all := range [][]*variable{p.variables, p.fields} {
		for i, a := range all {
			for _, b := range all[:i] {
				x, y := strings.ToLower(a.name), strings.ToLower(b.name)
				if a.field || a.depth > 1 && b.depth > 1 || p.isSize(a) && p.isSize(b) || stem.Replace(x) == stem.Replace(y) ||
					strings.HasSuffix(x, y) || strings.HasSuffix(y, x) {
					pair(a, b)
				}
			}
		}
	}
}

// isSize goes by the name, since sizes are often passed on as parameters.
func (p *program) isSize(v *variable) bool {
	return v.isNumber() && !v.field && slices.ContainsFunc(p.sizes, func(size *variable) bool { return size.name == v.name }) && !p.isCounter(v)
}

// visible returns the variables that exist when a statement begins: those that
// the statements around and before it mention outside their blocks.
func (p *program) visible(s *source.Statement) []*variable {
	if p.scopes[s] == nil {
		p.scopes[s] = slices.DeleteFunc(slices.Clone(p.variables), func(v *variable) bool {
			return !slices.ContainsFunc(v.uses, func(i int) bool { return p.reaches(i, s) })
		})
	}
	return p.scopes[s]
}

// usable returns those and the statement's own.
func (p *program) usable(s *source.Statement) []*variable {
	own := slices.DeleteFunc(p.mentioned(p.head(s)), func(v *variable) bool { return slices.Contains(p.visible(s), v) })
	return append(own, p.visible(s)...)
}

// reaches reports whether a name at one token is still in scope at a statement.
func (p *program) reaches(i int, s *source.Statement) bool {
	at := p.owner[i]
	switch loop := around(at.In, source.Loop); {
	case at == s:
		return false
	case len(at.Blocks) > 0:
		return whole(at).holds(whole(s))
	case p.Language == source.Python && p.has(whole(at), "for lambda") && len(at.Blocks) == 0 && i > p.Find(at.From, at.To, "="):
		return false // it may be a comprehension's own
	case p.Language == source.Python && loop != nil && !inside(loop).holds(whole(s)) && (p.named[i].isScalar() || at.From > s.From && around(s.In, source.Function) == nil):
		return false // it lives on, but nobody means that
	case p.Language == source.Python:
		if function := around(at.In, source.Function); function != nil {
			return inside(function).holds(whole(s)) && at.From <= s.From
		}
		return at.From <= s.From || around(s.In, source.Function) != nil && (at.In == p.Top || p.isSize(p.named[i]) || !p.named[i].isScalar())
	}
	return inside(at.In).holds(whole(s)) && (at.From <= s.From || at.In.Role == source.Members && p.Language != source.C && p.Language != source.CPP)
}

// fits reports whether every variable of a span is among some.
func (p *program) fits(material span, scope []*variable) bool {
	return !slices.ContainsFunc(p.mentioned(material), func(v *variable) bool {
		return !slices.ContainsFunc(scope, func(other *variable) bool { return other.name == v.name })
	})
}

// mentioned returns the variables in a span, each once.
func (p *program) mentioned(s span) (list []*variable) {
	for _, v := range p.named[min(s.from, s.to):s.to] {
		if v != nil && !v.field && !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}

// reached returns a span, and the functions that it calls, directly or not.
func (p *program) reached(s span) []span {
	list := []span{s}
	for i := 0; i < len(list); i++ {
		for _, t := range p.Tokens[list[i].from:list[i].to] {
			if f := p.functions[t.Text]; f != nil && !slices.Contains(list, whole(f)) {
				list = append(list, whole(f))
			}
		}
	}
	return list
}

// touches reports whether running a span may use a variable.
func (p *program) touches(s span, v *variable) bool {
	return slices.ContainsFunc(p.reached(s), func(code span) bool { return slices.Contains(p.named[code.from:code.to], v) })
}

// alike reports whether one variable may stand for another.
func alike(a, b *variable) bool {
	return a.name != b.name && a.depth == b.depth && (a.base == b.base || a.base == "" || b.base == "") &&
		(a.depth > 0 || a.isScalar() == b.isScalar() && (a.many && b.many || len(a.members)+len(b.members) == 0 || a.hasMember(strings.Join(b.members, " "))))
}
