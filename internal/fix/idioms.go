package fix

import (
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// This file has the kinds of edit that depend on what a language shares and copies,
// and on its library.

// copies returns the expressions that may copy a variable, the deepest first.
func (p *program) copies(v *variable) []string {
	var deep, flat []string
	switch p.Language {
	case syntax.Python:
		deep, flat = []string{"[row[:] for row in @]"}, []string{"@[:]", "@.copy()"}
	case syntax.JavaScript:
		deep, flat = []string{"@.map(row => [...row])"}, []string{"[...@]"}
	case syntax.Kotlin:
		deep, flat = []string{"@.map { it.clone() }.toTypedArray()"}, []string{"@.toMutableList()"}
	case syntax.Java:
		deep, flat = []string{"java.util.Arrays.stream(@).map(int[]::clone).toArray(int[][]::new)"}, []string{"@.clone()", "new java.util.ArrayList<>(@)"}
		if v.depth != 2 {
			deep = nil
		}
	}
	if v.depth == 2 {
		flat = nil
	}
	all := append(deep, flat...)
	for i := range all {
		all[i] = strings.ReplaceAll(all[i], "@", v.name)
	}
	return all
}

// missingCopy copies what is shared by mistake, or copied only on its surface.
func (p *program) missingCopy(offer offer) {
	for i, v := range p.named {
		if v == nil || v.field || p.isDeclared(i) || p.inSignature(i) || !p.isAction(p.owner[i]) {
			continue
		}
		if end, depth := p.subscripts(i); depth == 1 && v.depth == 2 && p.Is(i-1, "= (") && (p.Is(end, "; )") || p.StartsLine(end)) && !p.Is(i+2, ":") && !p.Is(i-2, "len") {
			if copies := p.copies(&variable{name: p.text(between(i, end)), depth: 1}); len(copies) > 0 { // a row
				offer(3.5, p.replace(between(i, end), copies[max(0, len(copies)-2)]))
			}
		}
		value, cost := token(i), 3.0
		switch {
		case p.text(between(i+1, min(i+4, len(p.Tokens)))) == "[:]":
			value.To += 3
		case p.Is(i+1, ".") && p.Is(i+2, "clone copy slice") && p.Is(i+4, ")"):
			value.To += 4
		case p.Is(i-2, "list copy [") && p.Is(i-1, "( ...") && p.Is(i+1, ") ]"):
			if value = (between(i-2, i+2)); p.Is(i-3, ".") {
				value.From -= 2
			}
		case v.isScalar() && p.typed || p.Is(i-2, "len print") || !p.Is(i-1, "= ( , in :") || !p.Is(i+1, "; , ) :") && !p.StartsLine(i+1):
			continue
		case v.isScalar() && (p.isSize(v) || p.isCounter(v) || v.changes || !p.Is(i-1, "= (")):
			continue
		default:
			cost = 4
		}
		for k, text := range p.copies(v) {
			offer(cost+float64(k)/4, p.replace(value, text))
		}
	}
}

// objectCopies returns the ways to copy a Java object, from the calls of its
// class's constructor: it may take the object's fields, or the object itself.
func (p *program) objectCopies(class, name string) []string {
	for _, s := range p.statements {
		if open := p.Find(s.From, s.To, "("); class != "" && p.Defined(s) == class {
			var fields []string
			for _, parameter := range p.Split(between(open+1, p.Skip(open)-1), ",") {
				field := p.Text(parameter.To - 1)
				for _, pair := range p.assigned(s.Blocks[0]) {
					if p.text(pair[1]) == p.Text(parameter.To-1) {
						field = p.Text(pair[0].To - 1)
					}
				}
				fields = append(fields, name+"."+field)
			}
			return []string{"new " + class + "(" + strings.Join(fields, ", ") + ")"}
		}
	}
	if class == "Point" {
		return []string{"new Point(" + name + ")"}
	}
	return []string{name + ".clone()"}
}

// sharedObjects copies the objects of a Java list along with the list.
func (p *program) sharedObjects(offer offer) {
	for i, v := range p.named {
		if v == nil || v.field || p.Language != syntax.Java || !p.Is(i-1, "(") || !p.isAction(p.owner[i]) {
			continue
		}
		first, argument := v.uses[0], between(i, p.Skip(i-1)-1)
		class, isList := v.base, first > 0 && p.InType(first-1)
		if isList {
			class = strings.Trim(p.Text(first-2), "]")
		}
		for _, text := range p.objectCopies(class, "each") {
			switch each := v.name + ".stream().map(each -> " + text + ")"; {
			case p.Is(i-2, "add offer") && (argument.To == i+1) != isList:
				offer(3.5, p.replace(argument, strings.ReplaceAll(text, "each", p.text(argument))))
			case isList && argument.To == i+1 && (p.Is(i-2, "> >>") || p.Is(i-2, "addAll")):
				offer(4, p.replace(argument, each+".collect(java.util.stream.Collectors.toList())"))
			}
		}
	}
}

// missingGlobal lets a function of Python assign to a variable of the module.
func (p *program) missingGlobal(offer offer) {
	for _, b := range p.blocks {
		if p.Language != syntax.Python || b.Role != syntax.Function || len(b.Statements) == 0 {
			continue
		}
		for _, v := range p.mentioned(inside(b)) {
			assigns := func(i int) bool { return inside(b).Holds(token(i)) && p.Is(i+1, syntax.Assignments) }
			if slices.ContainsFunc(v.uses, assigns) && slices.ContainsFunc(p.visible(b.Statements[0]), func(outer *variable) bool { return outer != v && outer.name == v.name }) {
				offer(3.5, p.insert(b, 0, "global "+v.name))
			}
		}
	}
}

// otherCall mends the calls of a library that are often slightly wrong.
func (p *program) otherCall(offer offer) {
	for i, t := range p.Tokens {
		if p.owner[i] == nil || !p.Is(i+1, "(") {
			continue
		}
		call, isPython := between(i, p.Skip(i+1)), p.Language == syntax.Python
		switch text := p.text(call); {
		case text == "pop()" && isPython:
			offer(3, p.replace(call, "pop(0)"))
		case text == "pop(0)":
			offer(3.5, p.replace(call, "pop()"))
		case t.Text == "split" && isPython:
			offer(4, p.replace(call, "split()"))
		case t.Text == "split":
			offer(5, p.replace(token(i), "trim().split"))
		case text == "sort()" && p.Language == syntax.JavaScript:
			offer(3, p.replace(call, "sort((a, b) => a - b)"))
		case t.Text == "copy" && p.Is(i-2, "copy"):
			offer(2.5, p.replace(token(i), "deepcopy"))
		}
	}
}

// sharedRows mends [[0] * m] * n in Python.
func (p *program) sharedRows(offer offer) {
	for i, s := range p.owner {
		if s != nil && p.Language == syntax.Python && p.Is(i, "[") && p.Is(i+1, "[") && p.Is(p.Skip(i), "*") {
			row, rows := between(i+1, p.Skip(i)-1), between(p.Skip(i)+1, p.head(s).To)
			offer(2, p.replace(between(i, max(rows.From, rows.To)), "["+p.text(row)+" for _ in range("+p.text(rows)+")]"))
		}
	}
}

// otherReference adds or drops the & of a declaration in C++.
func (p *program) otherReference(offer offer) {
	for i, v := range p.named {
		switch s := p.owner[i]; {
		case v == nil || p.Language != syntax.CPP || !p.isDeclared(i):
		case p.Is(i-1, "&"):
			offer(4.5, p.replace(between(i-1, i+1), " "+v.name))
		case v.isScalar() && p.Defined(s) == "" || p.isSize(v):
		case p.Is(i+1, ": , )") && len(s.Blocks) > 0, p.Is(i+1, "=") && p.isAction(s):
			offer(4.5, p.replace(token(i), "&"+v.name))
		}
	}
}

// unorderedList sorts a list before its first item is taken, or drops its repeats.
func (p *program) unorderedList(offer offer) {
	sort := map[syntax.Language]string{syntax.Python: "@.sort()", syntax.Java: "java.util.Collections.sort(@);", syntax.CPP: "sort(@.begin(), @.end());"}[p.Language]
	for i, v := range p.named {
		switch s := p.owner[i]; {
		case v == nil || !v.hasMember(adders) || !p.isAction(s):
		case p.Language == syntax.Python && (p.Is(i-2, "len") || p.IsLoopIn(i-1) && p.Is(i+1, ":")):
			offer(4.5, p.replace(token(i), "set("+v.name+")"))
			offer(5.5, p.replace(token(i), "sorted("+v.name+")"))
		case sort != "" && p.Is(i+2, "0 get front pop"):
			offer(5.5, p.insert(s.In, place(s), strings.ReplaceAll(sort, "@", v.name)))
		}
	}
}

// skippedIndex steps a loop's index back after a removal, which moves the next item there.
func (p *program) skippedIndex(offer offer) {
	for _, i := range p.calls(between(0, len(p.Tokens)), "remove erase splice") {
		s := p.owner[i]
		if loop := s.In.Around(syntax.Loop); loop != nil && p.Language != syntax.Python {
			if names := p.mentioned(p.head(loop.Of)); len(names) > 0 {
				offer(3.5, p.insert(s.In, place(s)+1, names[0].name+"--"+p.end))
			}
		}
	}
}
