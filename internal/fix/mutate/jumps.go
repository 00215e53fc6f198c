package mutate

import (
	"cmp"
	"strings"

	"castledefense/internal/syntax"
)

// jumps returns the breaks, continues and returns that can stand in a block. A return
// gives what the function returns elsewhere.
func (p *program) jumps(b *syntax.Block) (list []string) {
	if b.Around(syntax.Loop) != nil {
		list = append(list, "break"+p.end, "continue"+p.end)
	}
	function := b.Around(syntax.Function)
	if function == nil {
		return list
	}
	for _, s := range p.Statements {
		isOwn := p.Is(s.From, "return") && s.In.Around(syntax.Function) == function && len(s.Blocks) == 0
		if isOwn && (b != function || p.Fits(s.Span, p.ScopeAt(b, len(b.Statements)))) {
			list = append(list, p.CodeOf(s.Span))
		}
	}
	if blank := p.blankResult(function); blank == "-1" { // one number may be a count
		list = append(list, "return -1"+p.end, "return 0"+p.end)
	} else if blank != "" {
		list = append(list, "return "+blank+p.end)
	}
	switch {
	case !p.Language.IsTyped() || p.Has(function.Header(), "void"):
		list = append(list, "return"+p.end)
	case !p.Has(function.Span, "return"):
		list = append(list, "return 0"+p.end)
	}
	return list
}

// blankResult returns what says "nothing found" in the shape of a function's
// result, or "" if it has none.
func (p *program) blankResult(function *syntax.Block) string {
	yes, no := p.spell("true"), p.spell("false")
	for _, s := range p.Statements {
		value := between(s.From+1, p.HeadOf(s).To)
		if p.Is(s.From, "return") && value.From < value.To && function.Span.Holds(value) {
			opening, closing := "", ""
			if p.Is(value.From, "( [ {") && p.Skip(value.From) == value.To {
				opening, closing, value = p.Text(value.From), p.Text(value.To-1), between(value.From+1, value.To-1)
			}
			var parts []string
			for _, part := range p.Split(value, ",") {
				parts = append(parts, cmp.Or(map[string]string{yes: no, no: yes}[p.CodeOf(part)], "-1"))
			}
			return opening + strings.Join(parts, ", ") + closing
		}
	}
	return ""
}

// otherJumps adds a jump at the end of a block, or puts one for another.
func (p *program) otherJumps(offer offer) {
	for _, last := range p.Statements {
		b, end := last.In, len(last.In.Statements)
		if last.To < b.To || b.Role == syntax.Members {
			continue
		}
		for _, jump := range p.jumps(b) {
			switch word := strings.Fields(jump)[0]; {
			case strings.HasPrefix(jump, "continue") && b.Of.To == b.Of.In.To && b.Of.In.Role == syntax.Loop: // which it does anyway
			case p.IsJump(last):
				offer("another", p.Replace(last.Span, jump))
			case b.Role == syntax.Function && word == "return" && word != jump:
				offer("a result", p.Insert(b, end, jump))
			case b.Role == syntax.Branch:
				offer(word, p.Insert(b, end, jump))
			}
		}
		if p.Is(last.From, "break") && p.label != "" {
			p.longerBreaks(offer, last)
		}
	}
	for _, s := range p.Statements { // a loop that steps on before its first round
		head := p.Header(s)
		stepsOn := p.CallsOwn(head) || p.Has(head, "next_permutation prev_permutation")
		if p.Is(s.From, "while") && p.Is(s.To-1, "}") && p.Language.BracketsConditions() && stepsOn {
			offer("do", p.Merge(p.Replace(head, "do"), p.Replace(token(s.To-1), "} "+p.CodeOf(head)+p.end)))
		}
	}
}

// longerBreaks has a break leave the loops around its own too.
func (p *program) longerBreaks(offer offer, s *syntax.Statement) {
	for i, loop := range s.Loops() {
		label := p.write(p.label, nil)
		switch {
		case i == 0:
		case p.Is(loop.From+1, ":"):
			offer("label", p.Replace(s.Span, "break "+p.Text(loop.From)+p.end))
		default:
			leave := p.Replace(s.Span, "break "+strings.Trim(label, ": ")+p.end)
			offer("label", p.Merge(p.Replace(token(loop.From), label+p.Text(loop.From)), leave))
		}
	}
}
