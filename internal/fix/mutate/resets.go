package mutate

import (
	"fmt"
	"slices"

	"castledefense/internal/syntax"
)

// missingResets gives a variable its first value again, where a loop's round or a
// function begins, or before a loop or a call.
func (p *program) missingResets(offer offer) {
	own := p.ownResets()
	for _, s := range p.statements {
		begins := s.In.Role != syntax.Branch && !slices.ContainsFunc(s.In.Statements[:s.Index()], p.isAction)
		runsMore := s.IsLoop() || len(s.Blocks) == 0 && p.callsOwn(s.Span)
		if !p.isAction(s) || s.In.Of == nil || !begins && !runsMore {
			continue
		}
		isInnermost := s.In.Role == syntax.Loop && !slices.ContainsFunc(s.In.Statements, func(s *syntax.Statement) bool {
			return p.callsOwn(s.Span) || len(s.Blocks) > 0
		})
		if isInnermost {
			continue
		}
		scope := p.visible(s)
		for _, v := range scope {
			if !v.changes || p.isCounter(v) || !p.touches(between(s.From, s.In.To), v) {
				continue
			}
			for _, r := range slices.Concat(own[v], p.resetsByRule(v, s)) {
				if p.fits(r.needs, scope) && !p.says(between(s.In.From, s.To), r.text) {
					offer(fmt.Sprint(r.way, slices.ContainsFunc(v.uses, p.isSingledOut)), p.insert(s.In, s.Index(), r.text))
				}
			}
			if v.isGrid() && runsMore && !p.IsJump(s) && p.touches(s.Span, v) {
				for _, save := range p.saves {
					grid := map[string]string{"$grid": v.name}
					keep, restore := p.insert(s.In, s.Index(), p.write(save[0], grid)), p.insert(s.In, s.Index()+1, p.write(save[1], grid))
					offer("saved", p.merge(keep, restore))
				}
			}
		}
	}
}

// A reset is a statement that gives a variable a fresh value.
type reset struct {
	filling
	needs span // the tokens whose variables it uses
}

func (p *program) resetsByRule(v *variable, at *syntax.Statement) (all []reset) {
	for _, r := range p.resetting {
		matches := p.matches(r.pattern)
		if i := slices.IndexFunc(matches, func(m match) bool { return p.named[m.From] == v }); i >= 0 {
			for _, code := range p.fill(r.result, matches[i], at, p.visible(at)) {
				all = append(all, reset{filling: filling{code + p.end, r.name()}})
			}
		}
	}
	return all
}

// ownResets returns those that the program has elsewhere.
func (p *program) ownResets() map[*variable][]reset {
	all := map[*variable][]reset{}
	for _, s := range p.statements {
		head, names := p.HeadOf(s), p.mentioned(s.Span)
		if len(s.Blocks) > 0 || p.reads(s) {
			continue
		}
		if f := p.functions[p.Text(s.From)]; f != nil && len(f.Blocks) > 0 && !p.callsOwn(f.Blocks[0].Span) { // init();
			for _, v := range p.mentioned(f.Span) {
				all[v] = append(all[v], reset{filling{p.CodeOf(s.Span), "by a call"}, head})
			}
		}
		if p.Has(head, "memset memcpy fill clear") && len(names) > 0 {
			all[names[0]] = append(all[names[0]], reset{filling{p.CodeOf(s.Span), "emptied"}, head})
		}
		for _, pair := range p.assigned(&syntax.Block{Statements: []*syntax.Statement{s}}) {
			v, value := p.named[pair[0].To-1], pair[1]
			varies := slices.ContainsFunc(p.mentioned(value), func(v *variable) bool {
				return v.isScalar() && v.changes && !p.isSize(v) && !p.Has(value, "for")
			})
			if v != nil && !p.Is(value.From, "{") && !p.callsOwn(value) && !varies {
				if p.Has(value, "for") { // whose variables are its own
					value = span{}
				}
				all[v] = append(all[v], reset{filling{v.name + " = " + p.CodeOf(pair[1]) + p.end, "as elsewhere"}, value})
			}
		}
	}
	return all
}
