package fix

import (
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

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
		if len(s.Blocks) > 0 || len(names) == 0 || p.Has(head, readers) {
			continue
		}
		if p.Has(head, "memset memcpy fill clear") {
			add(names[0], 0, head, p.text(whole(s)))
		}
		for _, pair := range p.assigned(&syntax.Block{Statements: []*syntax.Statement{s}}) {
			v, value := p.named[pair[0].To-1], pair[1]
			if v != nil && !v.field && v.changes && !p.Is(value.From, "{") && !p.callsOwn(value) &&
				(!v.isScalar() || !slices.ContainsFunc(p.mentioned(value), func(v *variable) bool { return !p.isSize(v) && v.changes })) {
				add(v, 0, value, v.name+" = "+p.text(value)+p.end)
			}
		}
	}
	isC := p.Language == syntax.C || p.Language == syntax.CPP
	for _, v := range p.variables {
		switch {
		case !v.changes || p.isSize(v) || p.isCounter(v):
		case v.base == "bool" && v.isScalar():
			add(v, 0.5, span{}, v.name+" = "+p.no+p.end)
		case v.isNumber() && slices.ContainsFunc(v.uses, func(i int) bool { return p.Is(i+1, "++ +=") || p.Is(i-1, "++") }):
			add(v, 0.2, span{}, v.name+" = 0"+p.end)
		case v.hasMember("push") && v.hasMember("pop") && p.Language == syntax.CPP:
			add(v, 0, span{}, "while (!"+v.name+".empty()) "+v.name+".pop();")
		case v.hasMember(adders) && p.Language == syntax.JavaScript:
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
		begins := s.In.Role != syntax.Branch && !slices.ContainsFunc(s.In.Statements[:place(s)], p.isAction)
		if !begins && !isLoop(s) && !(len(s.Blocks) == 0 && p.callsOwn(whole(s))) {
			continue
		}
		for _, r := range resets {
			cost := 4.3 + r.cost
			if !begins {
				cost += 0.7
			}
			if s.In.Role == syntax.Loop && !slices.ContainsFunc(s.In.Statements, func(s *syntax.Statement) bool { return p.callsOwn(whole(s)) || len(s.Blocks) > 0 }) {
				cost += 3 // an innermost loop
			}
			if slices.Contains(p.visible(s), r.of) && p.fits(r.needs, p.visible(s)) && p.touches(between(s.From, s.In.To), r.of) && !strings.Contains(p.text(between(s.In.From, s.To)), r.lines) {
				offer(cost, p.insert(s.In, place(s), r.lines))
			}
		}
	}
}
