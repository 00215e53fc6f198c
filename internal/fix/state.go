package fix

import (
	"slices"
	"strings"

	"castledefense/internal/source"
)

// This file has the kinds of edit that look after a program's state: what it
// resets, marks and copies.

// A reset is a statement that gives a variable a fresh value.
type reset struct {
	of    *variable
	lines string
	needs span // the tokens whose variables it uses
	cost  float64
}

// resets returns those that the program has, and those that its variables suggest.
func (p *program) resets() (list []reset) {
	add := func(v *variable, cost float64, needs span, lines string) {
		if !slices.ContainsFunc(list, func(r reset) bool { return r.lines == lines }) {
			list = append(list, reset{v, lines, needs, cost})
		}
	}
	for _, s := range p.statements {
		head, names := p.head(s), p.mentioned(whole(s))
		if f := p.functions[p.Text(s.From)]; f != nil && len(s.Blocks) == 0 { // init();
			for _, v := range p.mentioned(whole(f)) {
				if v.changes && !p.isCounter(v) && !p.callsOwn(inside(f.Blocks[0])) && p.reaches(v.uses[0], s) {
					add(v, 1, head, p.text(whole(s)))
				}
			}
		}
		if len(s.Blocks) > 0 || len(names) == 0 || p.has(head, readers) {
			continue
		}
		if p.has(head, "memset memcpy fill clear") {
			add(names[0], 0, head, p.text(whole(s)))
		}
		for _, pair := range p.assigned(&source.Block{Statements: []*source.Statement{s}}) {
			v, value := p.named[pair[0].to-1], pair[1]
			if v != nil && !v.field && v.changes && !p.Is(value.from, "{") && !p.callsOwn(value) &&
				(!v.isScalar() || !slices.ContainsFunc(p.mentioned(value), func(v *variable) bool { return !p.isSize(v) && v.changes })) {
				add(v, 0, value, v.name+" = "+p.text(value)+p.end)
			}
		}
	}
	isC := p.Language == source.C || p.Language == source.CPP
	for _, v := range p.variables {
		switch {
		case !v.changes || p.isSize(v) || p.isCounter(v):
		case v.base == "bool" && v.isScalar():
			add(v, 0.5, span{}, v.name+" = "+p.no+p.end)
		case v.isNumber() && slices.ContainsFunc(v.uses, func(i int) bool { return p.Is(i+1, "++ +=") || p.Is(i-1, "++") }):
			add(v, 0.2, span{}, v.name+" = 0"+p.end)
		case v.hasMember("push") && v.hasMember("pop") && p.Language == source.CPP:
			add(v, 0, span{}, "while (!"+v.name+".empty()) "+v.name+".pop();")
		case v.hasMember(adders) && p.Language == source.JavaScript:
			add(v, 0, span{}, v.name+".length = 0;")
		case v.hasMember(adders):
			add(v, -0.2, span{}, v.name+".clear()"+p.end)
		case v.depth > 0 && isC:
			add(v, 0.2, span{}, "memset("+v.name+", 0, sizeof("+v.name+"));")
		}
		for _, original := range p.variables {
			if v.depth == 2 && v.changes && alike(v, original) && v.base != "bool" {
				if isC {
					add(v, 0.5, token(original.uses[0]), "memcpy("+v.name+", "+original.name+", sizeof("+v.name+"));")
				} else if copies := p.copies(original); len(copies) > 0 {
					add(v, 0.5, token(original.uses[0]), v.name+" = "+copies[0]+p.end)
				}
			}
		}
	}
	return list
}

// missingReset adds one where a loop's round or a function begins, or before a
// loop or a call.
func (p *program) missingReset(offer offer) {
	resets := p.resets()
	for _, s := range p.statements {
		if !p.isAction(s) || s.In.Of == nil {
			continue
		}
		begins := s.In.Role != source.Branch && !slices.ContainsFunc(s.In.Statements[:place(s)], p.isAction)
		if !begins && !isLoop(s) && !(len(s.Blocks) == 0 && p.callsOwn(whole(s))) {
			continue
		}
		for _, r := range resets {
			cost := 4.3 + r.cost
			if !begins {
				cost += 0.7
			}
			if s.In.Role == source.Loop && !slices.ContainsFunc(s.In.Statements, func(s *source.Statement) bool { return p.callsOwn(whole(s)) || len(s.Blocks) > 0 }) {
				cost += 3 // an innermost loop
			}
			if slices.Contains(p.visible(s), r.of) && p.fits(r.needs, p.visible(s)) && p.touches(span{s.From, s.In.To}, r.of) && !strings.Contains(p.text(span{s.In.From, s.To}), r.lines) {
				offer(cost, p.insert(s.In, place(s), r.lines))
			}
		}
	}
}

// missingMark adds a statement that notes what has happened: a cell visited or
// emptied, a kill counted, a choice undone.
func (p *program) missingMark(offer offer) {
	for _, b := range p.blocks {
		if b.Of == nil || len(b.Statements) == 0 || around(b, source.Loop) == nil && around(b, source.Function) == nil {
			continue
		}
		end := len(b.Statements)
		if p.isJump(b.Statements[end-1]) {
			end--
		}
		last := b.Statements[len(b.Statements)-1]
		add := func(cost float64, lines string) {
			if !strings.Contains(p.text(inside(b)), lines) {
				offer(cost, p.insert(b, end, lines+p.end))
			}
		}
		direct := func(i int) bool {
			return p.owner[i].In == b || p.owner[i] == b.Of && b.Head <= i && i < b.From || b.Role == source.Branch && b.Of.In.Role == source.Branch && p.owner[i] == b.Of.In.Of
		}
		for _, e := range p.elements {
			if !direct(e.from) || !p.fits(e, p.usable(last)) {
				continue
			}
			array := p.named[e.from]
			for _, v := range p.usable(last) {
				cost, cell := 4.5, v.name+p.text(span{e.from + 1, e.to})
				if v != array {
					cost = 7
				}
				switch {
				case v.depth != array.depth || v != array && v.depth < 2:
				case v.base == "bool":
					add(cost-0.5, cell+" = "+p.yes)
					add(cost+0.5, cell+" = "+p.no)
				default:
					add(cost, cell+" = 0")
					add(cost+0.5, cell+" = 1")
				}
			}
		}
		for _, test := range p.tests {
			if sides := p.splitAt(test, "in not"); len(sides) == 2 && direct(test.from) && p.Language == source.Python {
				add(4, p.text(sides[1])+".add("+p.text(sides[0])+")")
				add(5, p.text(sides[1])+".append("+p.text(sides[0])+")")
			}
			// The best value so far, which a better one must replace.
			if sides := p.splitAt(test, "< <= > >="); len(sides) == 2 && b.Role == source.Branch && direct(test.from) {
				for i, side := range sides {
					if v := p.named[side.from]; side.to-side.from == 1 && v != nil && !p.isSize(v) && !p.isCounter(v) && !p.isKind(sides[1-i].from, source.Number) {
						add(5, v.name+" = "+p.text(sides[1-i]))
					}
				}
			}
		}
		for _, i := range p.calls(inside(b), adders+" front top peek") {
			if undo := map[source.Language]string{source.CPP: ".pop_back()", source.Java: ".remove(" + p.Text(i-2) + ".size() - 1)"}[p.Language]; p.owner[i].In == b {
				if undo == "" || !p.Is(i, adders) {
					undo = ".pop()"
				}
				add(6, p.Text(i-2)+undo)
			}
		}
		for _, v := range p.usable(last) {
			switch {
			case b.Role == source.Function || p.isSize(v) || p.isCounter(v) || !v.isScalar():
			case v.base == "bool":
				add(5.5, v.name+" = "+p.yes)
			case v.isNumber():
				add(8, v.name+" += 1")
				add(8.5, v.name+" -= 1")
			}
		}
		// What a like branch keeps, this one should keep too.
		for _, other := range p.blocks {
			if b.Role == source.Branch && other.Role == source.Branch && other != b && around(other, source.Loop) == around(b, source.Loop) {
				for _, s := range other.Statements {
					if len(s.Blocks) == 0 && !p.isJump(s) && !p.Declares(s) && p.fits(whole(s), p.usable(last)) {
						add(6.5, p.text(p.head(s)))
					}
				}
			}
		}
	}
	// Rows that move down leave the top one as it was.
	for _, s := range p.statements {
		for _, v := range p.mentioned(whole(s)) {
			if isLoop(s) && v.depth == 2 && v.changes && p.has(p.head(s), "-- -") && len(p.sizes) > 1 {
				m := p.sizes[1].name
				for _, top := range []string{v.name + "[0]", v.name + "[1]"} {
					if lines := map[source.Language]string{
						source.Python: top + " = [0] * " + m, source.Java: "java.util.Arrays.fill(" + top + ", 0);", source.JavaScript: top + " = Array(" + m + ").fill(0);",
						source.C: "for (int c = 0; c <= " + m + "; c++) " + top + "[c] = 0;", source.CPP: "for (auto &cell : " + top + ") cell = 0;",
					}[p.Language]; lines != "" {
						offer(5.5, p.insert(s.In, place(s)+1, lines))
					}
				}
			}
		}
	}
}

// copies returns the expressions that may copy a variable, the deepest first.
func (p *program) copies(v *variable) []string {
	var deep, flat []string
	switch p.Language {
	case source.Python:
		deep, flat = []string{"[row[:] for row in @]"}, []string{"@[:]", "@.copy()"}
	case source.JavaScript:
		deep, flat = []string{"@.map(row => [...row])"}, []string{"[...@]"}
	case source.Kotlin:
		deep, flat = []string{"@.map { it.clone() }.toTypedArray()"}, []string{"@.toMutableList()"}
	case source.Java:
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
			if copies := p.copies(&variable{name: p.text(span{i, end}), depth: 1}); len(copies) > 0 { // a row
				offer(3.5, p.replace(span{i, end}, copies[max(0, len(copies)-2)]))
			}
		}
		value, cost := token(i), 3.0
		switch {
		case p.text(span{i + 1, min(i+4, len(p.Tokens))}) == "[:]":
			value.to += 3
		case p.Is(i+1, ".") && p.Is(i+2, "clone copy slice") && p.Is(i+4, ")"):
			value.to += 4
		case p.Is(i-2, "list copy [") && p.Is(i-1, "( ...") && p.Is(i+1, ") ]"):
			if value = (span{i - 2, i + 2}); p.Is(i-3, ".") {
				value.from -= 2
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

// idioms are the slips that belong to one language.
func (p *program) idioms(offer offer) {
	for i, t := range p.Tokens {
		s := p.owner[i]
		if s == nil {
			continue
		}
		call := span{i, min(p.Skip(i+1), len(p.Tokens))}
		switch text := p.text(call); {
		case text == "pop()" && p.Language == source.Python:
			offer(3, p.replace(call, "pop(0)"))
		case text == "pop(0)":
			offer(3.5, p.replace(call, "pop()"))
		case t.Text == "split" && p.isKind(i+2, source.String) && p.Language == source.Python:
			offer(4, p.replace(call, "split()"))
		case t.Text == "split" && p.Is(i-1, ".") && p.Language != source.Python:
			offer(5, p.replace(token(i), "trim().split"))
		case text == "sort()" && p.Language == source.JavaScript:
			offer(3, p.replace(call, "sort((a, b) => a - b)"))
		case t.Text == "deepcopy" || t.Text == "copy" && p.Is(i-2, "copy"):
			offer(2.5, p.replace(token(i), "deepcopy"))
		case t.Text == "[" && p.Is(i+1, "[") && p.Is(p.Skip(i), "*") && p.Language == source.Python: // [[0] * m] * n
			rows := span{p.Skip(i) + 1, p.head(s).to}
			offer(2, p.replace(span{i, rows.to}, "["+p.text(span{i + 1, p.Skip(i) - 1})+" for _ in range("+p.text(rows)+")]"))
		case t.Text == "&" && p.Language == source.CPP && p.isDeclared(i+1) && p.named[i+1] != nil:
			offer(4.5, p.replace(span{i, i + 2}, " "+p.Text(i+1)))
		case p.Language == source.CPP && p.named[i] != nil && p.isDeclared(i) && !p.Is(i-1, "&") && !p.named[i].isScalar() && p.Is(i+1, ": , ) =") && (p.defined(s) != "" || isLoop(s) || p.Is(i+1, "=") && p.isAction(s)):
			offer(5.5, p.replace(token(i), "&"+t.Text))
		case p.Language == source.Python && p.named[i] != nil && p.named[i].hasMember("append") && (p.Is(i-2, "len") || p.isLoopIn(i-1) && p.Is(i+1, ":")):
			offer(4.5, p.replace(token(i), "set("+t.Text+")"))
			offer(5.5, p.replace(token(i), "sorted("+t.Text+")"))
		case p.Is(i, "remove erase splice") && p.Language != source.Python && len(s.Blocks) == 0: // the next one slips past the loop's index
			if loop := around(s.In, source.Loop); loop != nil {
				if names := p.mentioned(p.head(loop.Of)); len(names) > 0 {
					offer(3.5, p.insert(s.In, place(s)+1, names[0].name+"--"+p.end))
				}
			}
		case p.named[i] != nil && p.named[i].hasMember(adders) && p.Is(i+2, "0 get front pop") && p.isAction(s): // the first of a list that is not sorted
			if lines := map[source.Language]string{source.Python: "@.sort()", source.Java: "java.util.Collections.sort(@);", source.CPP: "sort(@.begin(), @.end());"}[p.Language]; lines != "" {
				offer(5.5, p.insert(s.In, place(s), strings.ReplaceAll(lines, "@", t.Text)))
			}
		}
	}
}
