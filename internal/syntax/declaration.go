package syntax

import "strings"

// A Declaration brings a variable into being. In Python every assignment to a name
// is one, unless a global statement excepts it.
type Declaration struct {
	Name     int  // its token
	HasValue bool // from the start

	// In C, C++ and Java:
	Type       int // the token that names it, as "vector" or "int"
	Dimensions int // how many pairs of square brackets it has
	Pointers   int // and how many stars
	Reference  bool
}

// Declared returns what a token declares, or nil.
func (t *Tree) Declared(i int) *Declaration {
	if i < 0 || i >= len(t.Tokens) {
		return nil
	}
	return t.declared[i]
}

// Declares reports whether a statement brings any name into its block, a type's
// or a function's too. One of Python never does, since its blocks have no names.
func (t *Tree) Declares(s *Statement) bool {
	defines := t.Is(s.From, "fun fn function class struct typedef using") && t.IsKeyword(s.From)
	return t.Language != Python && (len(s.Variables) > 0 || defines)
}

// Defined returns the name of the function that a statement defines, or "".
func (t *Tree) Defined(s *Statement) string {
	if len(s.Blocks) != 1 || s.Blocks[0].Role != Function || s.In.Role != Members && !t.Is(s.From, "def function fun fn") {
		return ""
	}
	return t.Text(t.parameters(s.Span) - 1)
}

// parameters returns the parenthesis that opens those of a function.
func (t *Tree) parameters(s Span) int {
	open := t.Find(s.From, s.To, "(")
	for open < s.To && (t.Is(open-2, "@") || t.Is(open-1, "func operator")) { // an annotation's, a receiver in Go, or C++'s operator()
		open = t.Find(t.Skip(open), s.To, "(")
	}
	return open
}

// InType reports whether a token is part of <Type, Arguments>.
func (t *Tree) InType(i int) bool { return 0 <= i && i < len(t.Tokens) && t.inType[i] }

// markTypes tells the < of List<int[]> from the one of i < n.
func (t *Tree) markTypes() {
	const longest = 60 // tokens
	mayBeInType := func(i int) bool { return !t.IsKind(i, Symbol) || t.Is(i, "< > >> >>> , :: . [ ] * ?") }
	t.inType = make([]bool, len(t.Tokens))
	for open := range t.Tokens {
		if t.Text(open) != "<" || t.Language == Python || t.Language == JavaScript {
			continue
		}
		for i, depth := open, 0; i < min(open+longest, len(t.Tokens)) && mayBeInType(i); i++ {
			depth += strings.Count(t.Text(i), "<") - strings.Count(t.Text(i), ">")
			if depth <= 0 {
				for ; i >= open; i-- {
					t.inType[i] = true
				}
				break
			}
		}
	}
}

func (t *Tree) findDeclarations() {
	functions := map[string]bool{}
	for s := range t.Top.All() {
		functions[t.Defined(s)] = true
	}
	for s := range t.Top.All() {
		for _, b := range s.Blocks {
			b.Variables = t.inHeader(b)
		}
		switch {
		case t.Defined(s) != "" || t.Is(s.From, "if for while switch"):
		case t.Language.IsTyped():
			for _, d := range t.declarators(s.Span) {
				isDefinedLater := s.In.Role == Members && functions[t.Text(d.Name)]
				isPrototype := t.Is(d.Name+1, "(") && (t.Language != CPP || t.Is(d.Name+2, ") int void") || isDefinedLater)
				if !isPrototype {
					s.Variables = append(s.Variables, d)
				}
			}
		case t.Language == Python && len(s.Blocks) > 0:
		default:
			s.Variables = t.targets(s, s.Span)
		}
		t.note(s.Variables)
		for _, b := range s.Blocks {
			t.note(b.Variables)
		}
	}
}

func (t *Tree) note(all []*Declaration) {
	for _, d := range all {
		t.declared[d.Name] = d
	}
}

// inHeader returns the parameters of a function, or the variables of a for.
func (t *Tree) inHeader(b *Block) (all []*Declaration) {
	header := b.Header()
	open := t.parameters(header)
	if b.Role == Function && t.Defined(b.Of) == "" { // a lambda's are the last
		for open = b.From - 1; open > b.Head && (!t.Is(open, "(") || t.Skip(open) > b.From); {
			open--
		}
	}
	inside := Span{open + 1, min(t.Skip(open)-1, b.From)}
	switch {
	case t.Is(b.Head, "for") && t.Language.IsTyped():
		end := t.Find(inside.From, inside.To, ";")
		if end == inside.To {
			end = t.Find(inside.From, inside.To, ":") + 1
		}
		return t.declarators(Span{inside.From, min(end, inside.To)})
	case t.Is(b.Head, "for"):
		return t.targets(b.Of, header)
	case b.Role != Function || !t.Is(open, "("):
		return nil
	}
	for _, parameter := range t.Split(inside, ",") {
		if t.Language.IsTyped() {
			all = append(all, t.declarators(parameter)...)
		} else if t.IsName(parameter.From) {
			all = append(all, &Declaration{Name: parameter.From})
		}
	}
	for _, d := range all {
		d.HasValue = true
	}
	return all
}

// declarators reads a type and the names after it, as in "int *a, b[3] = {}".
func (t *Tree) declarators(s Span) (all []*Declaration) {
	const numbers = "unsigned signed long short int char double"
	const modifiers = "static const constexpr final register volatile inline public private protected struct class union enum"
	i := s.From
	for t.IsKeyword(i) && t.Is(i, modifiers) {
		i++
	}
	kind := i
	if t.IsName(i) {
		for i++; t.Is(i, ". ::") && t.IsName(i+1) || t.InType(i) || t.Is(i-1, numbers) && t.Is(i, numbers); i++ {
			if t.Is(i, ". ::") && !t.InType(i) {
				i++
				kind = i
			}
		}
	} else if i == s.From || !t.Is(i, "{") {
		return nil
	}
	if t.Is(i, "{") { // the members of a struct
		i = t.Skip(i)
	}
	dimensions := 0
	for ; t.Is(i, "[") && t.Is(i+1, "]"); i += 2 {
		dimensions++
	}
	for _, part := range t.Split(Span{i, s.To}, ",") {
		d := Declaration{Name: part.From, Type: kind, Dimensions: dimensions}
		for ; t.Is(d.Name, "* & && const") && t.Language != Java; d.Name++ {
			d.Pointers += strings.Count(t.Text(d.Name), "*")
			d.Reference = d.Reference || t.Is(d.Name, "& &&")
		}
		if t.Is(kind, "auto") && t.Is(d.Name, "[") { // as in auto [r, c]
			for _, name := range t.Split(Span{d.Name + 1, min(t.Skip(d.Name)-1, part.To)}, ",") {
				all = append(all, &Declaration{Name: name.From, HasValue: true, Type: kind, Reference: d.Reference})
			}
			continue
		}
		end := d.Name + 1
		for ; t.Is(end, "["); end = t.Skip(end) {
			d.Dimensions++
		}
		d.HasValue = end < part.To && t.Is(end, "= ( { :")
		if d.Name >= part.To || !t.IsName(d.Name) || !d.HasValue && end < part.To && !t.Is(end, ";") {
			break
		}
		all = append(all, &d)
	}
	return all
}

// targets reads the names before an = or an "in", in a language that declares
// without a type.
func (t *Tree) targets(in *Statement, s Span) (all []*Declaration) {
	end := s.From
	for end < s.To && !t.Is(end, "= := in of ;") {
		end++
	}
	declares := t.Is(end, ":=") || t.Has(Span{s.From, end}, "var val let const for")
	if t.Language == Python {
		declares = t.Is(end, "=") || t.Is(s.From, "for")
	}
	for i := s.From; i < end && declares && !t.Is(i, ":"); i++ {
		if t.IsName(i) && t.Is(i+1, "[ . (") && t.Language == Python { // a part of something, or a call
			i = t.Find(i, end, ",")
		} else if t.IsName(i) && !t.isGlobal(in, t.Text(i)) {
			all = append(all, &Declaration{Name: i, HasValue: !t.Is(end, ";")})
		}
	}
	return all
}
