package fix

import (
	"cmp"
	"slices"
	"strings"

	"castledefense/internal/source"
)

// This file has the kinds of edit that look after a program's state: what it
// resets and marks.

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
			if undo := map[source.Language]string{source.CPP: ".pop_back()", source.Java: ".remove(" + p.Text(i-2) + ".size() - 1)"}[p.Language]; p.owner[i].In == b && p.Is(i, adders) {
				add(6, p.Text(i-2)+cmp.Or(undo, ".pop()"))
			} else if p.owner[i].In == b && !p.has(inside(b), "pop poll") { // the front of a queue that is never taken off
				offer(3, p.insert(b, place(p.owner[i])+1, p.Text(i-2)+map[bool]string{true: ".pop_front();", false: ".pop();"}[p.named[i-2].hasMember("push_back")]))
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
