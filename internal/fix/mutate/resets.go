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
	for _, s := range p.Statements {
		begins := s.In.Role != syntax.Branch && !slices.ContainsFunc(s.In.Statements[:s.Index()], p.isAction)
		runsMore := s.IsLoop() || len(s.Blocks) == 0 && p.CallsOwn(s.Span)
		if !p.isAction(s) || s.In.Of == nil || !begins && !runsMore {
			continue
		}
		isInnermost := s.In.Role == syntax.Loop && !slices.ContainsFunc(s.In.Statements, func(s *syntax.Statement) bool {
			return p.CallsOwn(s.Span) || len(s.Blocks) > 0
		})
		if isInnermost {
			continue
		}
		scope := p.Visible(s)
		for _, v := range scope {
			if !v.Changes || p.IsCounter(v) || !p.Touches(between(s.From, s.In.To), v) {
				continue
			}
			for _, r := range slices.Concat(own[v], p.resetsByRule(v, s)) {
				if p.Fits(r.needs, scope) && !p.Says(between(s.In.From, s.To), r.text) {
					offer(fmt.Sprint(r.way, slices.ContainsFunc(v.Uses, p.isSingledOut)), p.Insert(s.In, s.Index(), r.text))
				}
			}
			if isGrid(v) && runsMore && !p.IsJump(s) && p.Touches(s.Span, v) {
				for _, save := range p.saves {
					grid := map[string]string{"$grid": v.Name}
					keep, restore := p.Insert(s.In, s.Index(), p.write(save[0], grid)), p.Insert(s.In, s.Index()+1, p.write(save[1], grid))
					offer("saved", p.Merge(keep, restore))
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
		if i := slices.IndexFunc(matches, func(m match) bool { return p.Named[m.From] == v }); i >= 0 {
			for _, code := range p.fill(r.result, matches[i], at, p.Visible(at)) {
				all = append(all, reset{filling: filling{code + p.end, r.name()}})
			}
		}
	}
	return all
}

// ownResets returns those that the program has elsewhere.
func (p *program) ownResets() map[*variable][]reset {
	all := map[*variable][]reset{}
	for _, s := range p.Statements {
		head, names := p.HeadOf(s), p.Mentioned(s.Span)
		if len(s.Blocks) > 0 || p.Reads(s) {
			continue
		}
		if f := p.Functions[p.Text(s.From)]; f != nil && len(f.Blocks) > 0 && !p.CallsOwn(f.Blocks[0].Span) { // init();
			for _, v := range p.Mentioned(f.Span) {
				all[v] = append(all[v], reset{filling{p.CodeOf(s.Span), "by a call"}, head})
			}
		}
		if p.Has(head, "memset memcpy fill clear") && len(names) > 0 {
			all[names[0]] = append(all[names[0]], reset{filling{p.CodeOf(s.Span), "emptied"}, head})
		}
		for _, set := range p.Assigned(s) {
			v, value := p.Named[set.Target.To-1], set.Value
			varies := slices.ContainsFunc(p.Mentioned(value), func(v *variable) bool {
				return v.IsScalar() && v.Changes && !p.isSize(v) && !p.Has(value, "for")
			})
			if v != nil && !p.Is(value.From, "{") && !p.CallsOwn(value) && !varies {
				if p.Has(value, "for") { // whose variables are its own
					value = span{}
				}
				all[v] = append(all[v], reset{filling{v.Name + " = " + p.CodeOf(set.Value) + p.end, "as elsewhere"}, value})
			}
		}
	}
	return all
}
