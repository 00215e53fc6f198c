package mutate

import (
	"cmp"
	"strings"

	"castledefense/internal/syntax"
)

// A jump is a break, a continue or a return, and what it adds to an edit's cost.
type jump struct {
	text string
	cost float64
}

// jumps returns those that can stand in a block. A return
// gives what the function returns elsewhere.
func (p *program) jumps(b *syntax.Block) (list []jump) {
	if b.Around(syntax.Loop) != nil {
		list = append(list, jump{text: "break" + p.end}, jump{text: "continue" + p.end, cost: 0.3})
	}
	function := b.Around(syntax.Function)
	if function == nil {
		return list
	}
	for _, s := range p.statements {
		if p.Is(s.From, "return") && s.In.Around(syntax.Function) == function && len(s.Blocks) == 0 {
			list = append(list, jump{text: p.text(whole(s)), cost: 0.5 + min(1, float64(len(p.mentioned(whole(s)))))})
		}
	}
	if blank := p.blankResult(function); blank != "" {
		list = append(list, jump{text: "return " + blank + p.end, cost: 1})
		list = append(list, jump{text: "return " + strings.ReplaceAll(blank, "-1", "0") + p.end, cost: 1.2})
	}
	if !p.Has(inside(function), "return") || !p.Language.IsTyped() {
		list = append(list, jump{text: "return" + p.end, cost: 0.7})
	}
	return list
}

// blankResult returns what says "nothing found" in the shape of a function's
// result, or "" if it has none.
func (p *program) blankResult(function *syntax.Block) string {
	yes, no := p.spell("true"), p.spell("false")
	for _, s := range p.statements {
		if value := (between(s.From+1, p.head(s).To)); p.Is(s.From, "return") && value.From < value.To && inside(function).Holds(value) {
			opening, closing := "", ""
			if p.Is(value.From, "( [ {") && p.Skip(value.From) == value.To {
				opening, closing, value = p.Text(value.From), p.Text(value.To-1), between(value.From+1, value.To-1)
			}
			var parts []string
			for _, part := range p.Split(value, ",") {
				parts = append(parts, cmp.Or(map[string]string{yes: no, no: yes}[p.text(part)], "-1"))
			}
			return opening + strings.Join(parts, ", ") + closing
		}
	}
	return ""
}

// otherJumps adds a jump at the end of a block, or puts one for another.
func (p *program) otherJumps(offer offer) {
	for _, b := range p.blocks {
		if len(b.Statements) == 0 {
			continue
		}
		end, last := len(b.Statements), b.Statements[len(b.Statements)-1]
		for _, j := range p.jumps(b) {
			switch returnsValue := strings.HasPrefix(j.text, "return "); {
			case p.IsJump(last):
				offer(3.5+j.cost, p.replace(whole(last), j.text))
			case strings.HasPrefix(j.text, "continue") && b.Of.To == b.Of.In.To: // which it does anyway
			case b.Role == syntax.Function && returnsValue:
				offer(3+j.cost-p.suggest("RE"), p.insert(b, end, j.text))
			case b.Role == syntax.Branch:
				offer(3.8+j.cost, p.insert(b, end, j.text))
			case b.Role == syntax.Loop && j.cost == 0:
				offer(6, p.insert(b, end, j.text))
			}
		}
		if p.Is(last.From, "break") && p.label != "" {
			p.longerBreaks(offer, last)
		}
	}
	for _, s := range p.statements { // a loop that steps on before its first round
		if head := p.header(s); p.Is(s.From, "while") && p.Is(s.To-1, "}") && p.bracketed && (p.callsOwn(head) || p.Has(head, "next_permutation prev_permutation")) {
			offer(4.5-p.suggest("placement"), p.merge(p.replace(head, "do"), p.replace(token(s.To-1), "} "+p.text(head)+p.end)))
		}
	}
}

// longerBreaks has a break leave the loops around its own too.
func (p *program) longerBreaks(offer offer, s *syntax.Statement) {
	for i, loop := range loopsAround(s) {
		cost, label := 2.5+float64(i)/2, p.write(p.label, nil)
		switch {
		case i == 0:
		case p.Is(loop.From+1, ":"):
			offer(cost-1, p.replace(whole(s), "break "+p.Text(loop.From)+p.end))
		default:
			offer(cost, p.merge(p.replace(token(loop.From), label+p.Text(loop.From)), p.replace(whole(s), "break "+strings.Trim(label, ": ")+p.end)))
		}
	}
}
