package fix

import (
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit for a target that several archers share.

// A volley is how a language notes targets, and goes through them afterwards. Its
// texts have ROW and COLUMN for a target's place, and KILL for what kills it.
type volley struct{ declare, note, sweep string }

func volleyIn(l syntax.Language) volley {
	switch l {
	case syntax.Python:
		return volley{"aimed = []", "aimed.append((ROW, COLUMN))", "for aim_r, aim_c in aimed:\n\tKILL\naimed.clear()"}
	case syntax.JavaScript:
		return volley{"const aimed = [];", "aimed.push([ROW, COLUMN]);", "for (const [aim_r, aim_c] of aimed.splice(0)) {\n\tKILL\n}"}
	case syntax.Java:
		return volley{"static java.util.Stack<int[]> aimed = new java.util.Stack<>();", "aimed.push(new int[] {ROW, COLUMN});",
			"while (!aimed.isEmpty()) {\n\tint aim_r = aimed.peek()[0], aim_c = aimed.pop()[1];\n\tKILL\n}"}
	case syntax.C, syntax.CPP:
		return volley{"int aimed_r[3], aimed_c[3], aimed;", "aimed_r[aimed] = ROW, aimed_c[aimed] = COLUMN, aimed++;",
			"for (; aimed > 0; aimed--) {\n\tint aim_r = aimed_r[aimed - 1], aim_c = aimed_c[aimed - 1];\n\tKILL\n}"}
	}
	return volley{}
}

// emptiedCells returns the elements of boards that a statement sets to nothing.
func (p *program) emptiedCells() []span {
	return slices.DeleteFunc(slices.Clone(p.elements), func(cell span) bool {
		return p.named[cell.From].depth != 2 || p.owner[cell.From].From != cell.From || !p.Is(cell.To, "=") || !p.Is(cell.To+1, "0 "+p.no)
	})
}

// alive returns the test that a cell of a board holds an enemy.
func alive(board *variable, cell string) string {
	if board.base == "bool" {
		return cell
	}
	return cell + " == 1"
}

func (p *program) isCount(s *syntax.Statement) bool {
	return len(s.Blocks) == 0 && (p.Is(s.From+1, "++ -- += -=") || p.Is(s.From, "++ --"))
}

// laterCount counts a kill where the enemy dies, and not where it is aimed at.
func (p *program) laterCount(offer offer) {
	for _, cell := range p.emptiedCells() {
		kill := p.owner[cell.From]
		for _, s := range p.statements {
			names := p.mentioned(whole(s))
			if p.isCount(s) && s.In != kill.In && p.isRemovable(s) && len(names) > 0 && slices.Contains(p.visible(kill), names[0]) {
				count := p.when(alive(p.named[cell.From], p.text(cell)), names[0].name+" += 1"+p.end)
				offer(5.5, p.remove(s), p.insert(kill.In, place(kill), count))
			}
		}
	}
}

// laterKill has all archers aim before any enemy dies. That is no small edit, but
// to kill at once is the commonest mistake of all.
func (p *program) laterKill(offer offer) {
	v := volleyIn(p.Language)
	for _, cell := range p.emptiedCells() {
		board, middle := p.named[cell.From], p.Skip(cell.From+1)
		noted := v
		noted.note = strings.NewReplacer("ROW", p.text(between(cell.From+2, middle-1)), "COLUMN", p.text(between(middle+1, cell.To-1))).Replace(v.note)
		p.postpone(offer, p.owner[cell.From], board, noted, func(name string) (test, kill string) {
			target := name + "[aim_r][aim_c]"
			return alive(board, target), target + " = " + p.Text(cell.To+1) + p.end
		})
	}
	for _, i := range p.calls(between(0, len(p.Tokens)), "remove discard pop") {
		list, s := p.named[i-2], p.owner[i]
		target := p.text(between(i+2, p.Skip(i+1)-1))
		switch {
		case s.From != i-2 || target == "":
		case p.Language == syntax.Python:
			if p.Is(i, "pop") {
				target = list.name + "[" + target + "]"
			}
			p.postpone(offer, s, list, volley{v.declare, "aimed.append(" + target + ")", "for aim in aimed:\n\tKILL\naimed.clear()"}, func(name string) (test, kill string) {
				return "aim in " + name, name + ".remove(aim)"
			})
		case p.Language == syntax.Java:
			if p.isNumeric(token(i + 2)) {
				target = list.name + ".get(" + target + ")"
			}
			objects := volley{"static java.util.List<Object> aimed = new java.util.ArrayList<>();", "aimed.add(" + target + ");", "for (Object aim : aimed) {\n\tKILL\n}\naimed.clear();"}
			p.postpone(offer, s, list, objects, func(name string) (test, kill string) { return name + ".contains(aim)", name + ".remove(aim);" })
		}
	}
}

// postpone offers to note a target in place of a kill, and to kill after each
// statement that may be the aiming. The enemies may have another name there.
func (p *program) postpone(offer offer, kill *syntax.Statement, enemies *variable, v volley, spell func(name string) (test, kill string)) {
	const cost = 4.5
	for _, aiming := range p.statements {
		if v.declare == "" || kill.In.Role == syntax.Loop && len(kill.In.Statements) == 1 || !p.aims(aiming, kill) {
			continue
		}
		counts, uncounted := p.takeCounts(kill, aiming)
		top := slices.MinFunc([]*syntax.Statement{p.topmost(kill), p.topmost(aiming)}, func(a, b *syntax.Statement) int { return a.From - b.From })
		for _, other := range p.visible(aiming) {
			if len(counts) == 0 || other.name != enemies.name && (!alike(other, enemies) || slices.Contains(p.visible(aiming), enemies)) {
				continue
			}
			test, kills := spell(other.name)
			kills = p.when(test, strings.Join(append([]string{kills}, counts...), "\n"))
			sweep := strings.Replace(strings.ReplaceAll(v.sweep, "\t", p.step()), "KILL", indented(kills, p.step()), 1)
			offer(cost, p.merge(append(uncounted, p.replace(whole(kill), v.note), p.insert(top.In, place(top), v.declare), p.insert(aiming.In, place(aiming)+1, sweep))...))
		}
	}
}

// aims reports whether a statement may be where the archers of a turn shoot: the
// last in a loop's body, or in a function's, that leads to a kill more than once.
func (p *program) aims(s, kill *syntax.Statement) bool {
	leads := func(s *syntax.Statement) bool { return p.leads(whole(s), kill) }
	return p.isAction(s) && (s.In.Role == syntax.Loop || s.In.Role == syntax.Function) && leads(s) && !slices.ContainsFunc(s.In.Statements[place(s)+1:], leads) &&
		(isLoop(s) || slices.ContainsFunc(s.In.Statements[:place(s)], leads) || p.isCount(s) && p.Has(whole(s), "+"))
}

// takeCounts returns the statements that count a kill, beside it or where its
// function is called, and the edits that take them away from there.
func (p *program) takeCounts(kill, aiming *syntax.Statement) (counts []string, edits []source.Edit) {
	for _, s := range kill.In.Statements {
		if p.isCount(s) && p.fits(whole(s), p.visible(aiming)) {
			counts, edits = append(counts, p.text(whole(s))), append(edits, p.remove(s))
		}
	}
	if len(counts) > 0 {
		return counts, edits
	}
	for _, s := range p.statements {
		switch head := p.head(s); {
		case !inside(aiming.In).Holds(whole(s)) || !p.callsOwn(head) || !p.leads(head, kill):
		case p.isCount(s): // kills += shoot(a) + shoot(b)
			var calls []string
			for _, call := range p.Split(between(s.From+2, head.To), "+") {
				calls = append(calls, p.text(call))
			}
			counts, edits = []string{p.Text(s.From) + " += 1" + p.end}, append(edits, p.replace(head, strings.Join(calls, "; ")))
		case p.Is(s.From, "if") && len(s.Blocks) == 1 && len(s.Blocks[0].Statements) == 1 && p.isCount(s.Blocks[0].Statements[0]): // if (shoot(a)) kills++
			call := s.From + slices.IndexFunc(p.Tokens[s.From:], func(t syntax.Token) bool { return p.functions[t.Text] != nil })
			counts, edits = []string{p.text(inside(s.Blocks[0]))}, append(edits, p.replace(whole(s), p.text(between(call, p.Skip(call+1)))+p.end))
		}
	}
	return counts, edits
}

// leads reports whether running some code may run a statement.
func (p *program) leads(code span, s *syntax.Statement) bool {
	return slices.ContainsFunc(p.reached(code), func(code span) bool { return code.Holds(whole(s)) })
}

// topmost returns the definition that holds a statement or, in a script, the
// outermost statement.
func (p *program) topmost(s *syntax.Statement) *syntax.Statement {
	for s.In.Role != syntax.Members && s.In != p.Top {
		s = s.In.Of
	}
	return s
}
