package fix

import (
	"slices"
	"strings"

	"castledefense/internal/source"
)

// A volley is how a language notes targets, and goes through them afterwards. Its
// texts have ROW and COLUMN for a target's place, and KILL for what kills it.
type volley struct{ declare, note, sweep string }

func volleyIn(l source.Language) volley {
	switch l {
	case source.Python:
		return volley{"aimed = []", "aimed.append((ROW, COLUMN))", "for aim_r, aim_c in aimed:\n\tKILL\naimed.clear()"}
	case source.JavaScript:
		return volley{"const aimed = [];", "aimed.push([ROW, COLUMN]);", "for (const [aim_r, aim_c] of aimed.splice(0)) {\n\tKILL\n}"}
	case source.Java:
		return volley{"static java.util.Stack<int[]> aimed = new java.util.Stack<>();", "aimed.push(new int[] {ROW, COLUMN});",
			"while (!aimed.isEmpty()) {\n\tint aim_r = aimed.peek()[0], aim_c = aimed.pop()[1];\n\tKILL\n}"}
	case source.C, source.CPP:
		return volley{"int aimed_r[3], aimed_c[3], aimed;", "aimed_r[aimed] = ROW, aimed_c[aimed] = COLUMN, aimed++;",
			"for (; aimed > 0; aimed--) {\n\tint aim_r = aimed_r[aimed - 1], aim_c = aimed_c[aimed - 1];\n\tKILL\n}"}
	}
	return volley{}
}

// laterKill has all archers aim before any enemy dies. That is no small edit, but
// to kill at once is the commonest mistake of all.
func (p *program) laterKill(offer offer) {
	const cost = 4.5
	v := volleyIn(p.Language)
	for _, cell := range p.elements {
		kill, board := p.owner[cell.from], p.named[cell.from]
		if v.note == "" || board.depth != 2 || kill.From != cell.from || !p.Is(cell.to, "=") || !p.Is(cell.to+1, "0 "+p.no) || around(kill.In, source.Branch) == nil {
			continue
		}
		middle := p.Skip(cell.from + 1)
		note := p.replace(whole(kill), strings.NewReplacer("ROW", p.text(span{cell.from + 2, middle - 1}), "COLUMN", p.text(span{middle + 1, cell.to - 1})).Replace(v.note))
		for _, aiming := range p.statements {
			if !p.aims(aiming, kill) {
				continue
			}
			counts, uncounted := p.takeCounts(kill, aiming)
			for _, name := range p.visible(aiming) {
				if len(counts) == 0 || name != board && (!alike(name, board) || slices.Contains(p.visible(aiming), board)) {
					continue
				}
				target := name.name + "[aim_r][aim_c]"
				alive := target + " == 1"
				if board.base == "bool" {
					alive = target
				}
				kills := p.when(alive, strings.Join(append([]string{target + " = " + p.Text(cell.to+1) + p.end}, counts...), "\n"))
				sweep := strings.Replace(strings.ReplaceAll(v.sweep, "\t", p.step()), "KILL", indented(kills, p.step()), 1)
				top := p.topmost(kill)
				if other := p.topmost(aiming); other.From < top.From {
					top = other
				}
				offer(cost, p.merge(append(uncounted, note, p.insert(top.In, place(top), v.declare), p.insert(aiming.In, place(aiming)+1, sweep))...))
			}
		}
	}
}

// aims reports whether a statement may be where the archers of a turn shoot: the
// last in a loop's body, or in a function's, that leads to a kill.
func (p *program) aims(s, kill *source.Statement) bool {
	leads := func(s *source.Statement) bool {
		return slices.ContainsFunc(p.reached(whole(s)), func(code span) bool { return code.holds(whole(kill)) })
	}
	return p.isAction(s) && (s.In.Role == source.Loop || s.In.Role == source.Function) && leads(s) && !slices.ContainsFunc(s.In.Statements[place(s)+1:], leads) &&
		(isLoop(s) && !p.has(p.head(s), "while") || slices.ContainsFunc(s.In.Statements[:place(s)], leads))
}

// takeCounts returns the statements that count a kill, beside it or where its
// function is called, and the edits that take them away from there.
func (p *program) takeCounts(kill, aiming *source.Statement) (counts []string, edits []source.Edit) {
	isCount := func(s *source.Statement) bool {
		return len(s.Blocks) == 0 && (p.Is(s.From+1, "++ -- += -=") || p.Is(s.From, "++ --"))
	}
	for _, s := range kill.In.Statements {
		if isCount(s) && p.fits(whole(s), p.visible(aiming)) {
			counts, edits = append(counts, p.text(whole(s))), append(edits, p.remove(s))
		}
	}
	for _, s := range p.statements {
		switch head := p.head(s); {
		case len(counts) > 0 || !whole(aiming).holds(whole(s)) || !p.callsOwn(head):
		case isCount(s): // kills += shoot(a)
			return []string{p.Text(s.From) + " += 1" + p.end}, []source.Edit{p.replace(head, p.text(span{s.From + 2, head.to}))}
		case p.Is(s.From, "if") && len(s.Blocks) == 1 && len(s.Blocks[0].Statements) == 1 && isCount(s.Blocks[0].Statements[0]): // if (shoot(a)) kills++
			call := s.From + slices.IndexFunc(p.Tokens[s.From:], func(t source.Token) bool { return p.functions[t.Text] != nil })
			return []string{p.text(inside(s.Blocks[0]))}, []source.Edit{p.replace(whole(s), p.text(span{call, p.Skip(call + 1)})+p.end)}
		}
	}
	return counts, edits
}

// topmost returns the definition that holds a statement or, in a script, the
// outermost statement.
func (p *program) topmost(s *source.Statement) *source.Statement {
	for s.In.Role != source.Members && s.In != p.Top {
		s = s.In.Of
	}
	return s
}
