package fix

import (
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit that change an order, and so which target wins a tie.

// otherOrder swaps two arguments, two parts of a tuple or a key, or two subscripts.
func (p *program) otherOrder(offer offer) {
	const longest = 5
	steps := p.stepLists()
	for _, list := range p.Lists {
		s := p.owner[list[0].From]
		if len(list) > longest || p.IsKind(list[0].From, syntax.String) || p.Is(list[0].From-2, "range min max memset") ||
			p.typed && (p.Defined(s) != "" || p.Declares(s) && p.depthAt(s.From, list[0].From) == 0) ||
			slices.ContainsFunc(steps, func(l []span) bool { return joined(list).Holds(joined(l)) }) {
			continue
		}
		for i, b := range list {
			for j, a := range list[:i] {
				if !p.typed || p.isNumeric(a) == p.isNumeric(b) {
					offer(3.5+float64(i-j), p.exchange(a, b))
				}
			}
		}
	}
	for _, e := range p.elements {
		if middle := p.Skip(e.From + 1); middle < e.To && p.Skip(middle) == e.To {
			offer(4.5, p.exchange(between(e.From+1, middle), between(middle, e.To)))
		}
	}
}

// stepLists returns the lists that hold only -1, 0 and 1.
func (p *program) stepLists() [][]span {
	return slices.DeleteFunc(slices.Clone(p.Lists), func(list []span) bool {
		return len(list) > 4 || !p.Is(list[0].From-1, "( [ {") || p.Is(list[0].From-2, "range") || len(list) == 2 && !p.Is(list[0].From-2, ", ( [ {") || slices.ContainsFunc(list, func(s span) bool {
			return !slices.Contains([]string{"-1", "0", "1", "+1"}, p.text(s))
		})
	})
}

// stepTable writes the steps left, up and right into a table of directions. That
// is two lists, or a list of pairs; and nothing says which number is the row.
func (p *program) stepTable(offer offer) {
	write := func(first, second []span) {
		rows, columns := []int{0, -1, 0, 1}, []int{-1, 0, 1, 0}
		for i, table := range [][2][]int{{rows, columns}, {columns, rows}, {{0, 1, 0, -1}, columns}, {columns, {0, 1, 0, -1}}} {
			var edits []source.Edit
			for k := range first {
				edits = append(edits, p.replace(first[k], strconv.Itoa(table[0][k])), p.replace(second[k], strconv.Itoa(table[1][k])))
			}
			offer(3+float64(i/2*3), p.merge(edits...))
		}
	}
	lists := p.stepLists()
	slices.SortFunc(lists, func(a, b []span) int { return a[0].From - b[0].From })
	for i := 0; i < len(lists); i++ {
		var first, second []span
		for ; i < len(lists) && len(lists[i]) == 2 && len(first) < 4; i++ {
			first, second = append(first, lists[i][0]), append(second, lists[i][1])
			if !p.Is(lists[i][1].To+1, ",") {
				break
			}
		}
		if first == nil && i+1 < len(lists) && len(lists[i]) == len(lists[i+1]) {
			first, second = lists[i], lists[i+1]
			i++
		}
		if len(first) > 2 {
			write(first, second)
		}
	}
}

// tieBreak adds the second key that a search for the least lacks.
func (p *program) tieBreak(offer offer) {
	for _, test := range p.Tests {
		sides, s := p.Split(test, "< <= > >="), p.owner[test.From]
		if len(sides) != 2 || len(s.Blocks) == 0 || s.Blocks[0].Role != syntax.Branch {
			continue
		}
		// The body of "if (d < best)" shows what else is kept of the best one.
		a, b := p.text(sides[0]), p.text(sides[1])
		kept := p.assigned(s.Blocks[0])
		if !slices.ContainsFunc(kept, func(k [2]span) bool { return p.text(k[0]) == a || p.text(k[0]) == b }) {
			continue
		}
		for _, k := range kept {
			for _, further := range p.keysOf(k[0], k[1]) {
				both := a + " " + p.Text(sides[0].To)[:1] + " " + b + p.or + "(" + a + " == " + b + p.and + further + ")"
				if !slices.Contains(p.Conditions, test) {
					both = "(" + both + ")"
				}
				if p.text(k[0]) != a && p.text(k[0]) != b {
					offer(4.5, p.replace(test, both))
				}
			}
		}
	}
}

// secondKey adds one to a comparator, or to the key of a sort.
func (p *program) secondKey(offer offer) {
	for i := range p.Tokens {
		if !p.Is(i, "return -> =>") || p.owner[i] == nil || p.Language == syntax.Python {
			continue
		}
		value := between(i+1, p.Find(i+1, p.owner[i].To, "; , ) }"))
		sides := p.Split(value, "- < >")
		if open := p.Find(value.From, value.To, "("); p.Is(open-1, "compare") {
			sides = p.Split(between(open+1, value.To-1), ",")
		}
		if len(sides) != 2 {
			continue
		}
		for _, other := range p.parts() {
			if key := p.text(between(sides[1].From+1, sides[1].To)); key != other && slices.Contains(p.parts(), key) {
				differ := p.text(sides[0]) + " != " + p.text(sides[1])
				offer(4.5, p.replace(value, differ+" ? "+p.text(value)+" : "+strings.ReplaceAll(p.text(value), key, other)))
			}
		}
	}
	for i := range p.Tokens {
		// key=lambda x: x[0]
		if key := (between(i+3, i+7)); p.Is(i, "lambda") && p.Is(i+4, "[") && p.Is(i+7, ") ,") {
			for k := range 3 {
				offer(4, p.replace(key, "("+p.text(key)+", "+p.Text(i+3)+"["+strconv.Itoa(k)+"])"))
			}
		}
	}
}

// keysOf returns the tests that a new value, or some part of it, is less than the
// one that is kept.
func (p *program) keysOf(kept, value span) (tests []string) {
	old, fresh := p.text(kept), p.text(value)
	parts := p.parts()
	if i := slices.IndexFunc(p.Lists, func(list []span) bool { return value.Holds(joined(list)) }); i >= 0 {
		for k, item := range p.Lists[i] {
			for _, part := range append([]string{"[" + strconv.Itoa(k) + "]"}, parts[3:]...) {
				tests = append(tests, p.text(item)+" < "+old+part)
			}
		}
		return tests
	}
	if v := p.named[value.From]; v != nil && value.To == value.From+1 && !v.isNumber() {
		for _, part := range parts {
			tests = append(tests, fresh+part+" < "+old+part)
		}
		return tests
	}
	for _, e := range p.elements { // an index is kept, and its element has the key
		if p.Is(e.To, ".") && p.named[e.To-2] != nil && p.Text(e.To-2) == fresh {
			e.To += 2
		}
		if key := p.text(e); strings.Contains(key, "["+fresh+"]") && e.To-e.From > 4 && !strings.Contains(key, "]["+fresh) {
			tests = append(tests, key+" < "+strings.Replace(key, "["+fresh+"]", "["+old+"]", 1))
		}
	}
	return append(tests, fresh+" < "+old)
}

// parts returns the ways to name a part of a target: three subscripts, and then the fields.
func (p *program) parts() []string {
	parts := []string{"[0]", "[1]", "[2]"}
	for _, field := range p.fields {
		parts = append(parts, "."+field.name)
	}
	return parts
}

// oppositeLoop runs a loop the other way.
func (p *program) oppositeLoop(offer offer) {
	plus := func(s span, n int) string { // folds the 1 into a number at the end
		if k, ok := p.number(s.To - 1); ok && (s.To-s.From == 1 || p.Is(s.To-2, "+ -")) {
			if p.Is(s.To-2, "-") && s.To-s.From > 1 {
				k = -k
			}
			switch rest := p.text(between(s.From, s.To-2)); {
			case rest == "":
				return strconv.Itoa(k + n)
			case k+n == 0:
				return rest
			}
		}
		return p.text(s) + map[int]string{-1: " - 1", 1: " + 1"}[n]
	}
	for _, s := range p.statements {
		head := p.head(s)
		open := p.Find(head.From, head.To, "(")
		if !p.Is(s.From, "for") || len(s.Blocks) == 0 {
			continue
		}
		inner := between(open+1, p.Skip(open)-1)
		if p.Language == syntax.Go {
			inner = between(head.From+1, head.To-1)
		}
		switch parts := p.Split(inner, ";"); {
		case p.Language == syntax.Python:
			over, limits := between(p.Find(head.From, head.To, "in")+1, head.To-1), p.Split(inner, ",")
			switch isRange := p.Is(over.From, "range"); {
			case isRange && len(limits) == 3 && p.text(limits[2]) == "-1":
				offer(4.5, p.replace(inner, strings.TrimPrefix(plus(limits[1], 1)+", ", "0, ")+plus(limits[0], 1)))
			case isRange && len(limits) == 1:
				offer(4.5, p.replace(inner, plus(limits[0], -1)+", -1, -1"))
			case isRange && len(limits) == 2:
				offer(4.5, p.replace(inner, plus(limits[1], -1)+", "+plus(limits[0], -1)+", -1"))
			case over.From < over.To && !p.Has(over, "combinations"):
				offer(6.5, p.replace(over, "reversed("+p.text(over)+")"))
			}
		case len(parts) == 3:
			start, test := p.Split(parts[0], "= :="), p.Split(parts[1], "< <= > >=")
			if len(start) != 2 || len(test) != 2 {
				continue
			}
			i, operator := p.text(test[0]), p.Text(test[0].To)
			until := " >= " + p.text(start[1]) + "; " + i + "--"
			if operator[0] == '>' {
				until = " <= " + p.text(start[1]) + "; " + i + "++"
			}
			first := map[string]string{"<": plus(test[1], -1), ">": plus(test[1], 1), "<=": p.text(test[1]), ">=": p.text(test[1])}[operator]
			offer(4.5, p.replace(between(start[1].From, inner.To), first+"; "+i+until))
		}
	}
}

func (p *program) exchangedLoops(offer offer) {
	header := func(s *syntax.Statement) span {
		if head := p.head(s); p.Is(head.To-1, "{") {
			return between(head.From, head.To-1)
		}
		return p.head(s)
	}
	for _, s := range p.statements {
		if outer := s.In.Of; isLoop(s) && s.In.Role == syntax.Loop && place(s) == 0 && p.fits(header(outer), p.visible(s)) {
			offer(4.5, p.exchange(header(outer), header(s)))
		}
	}
}
