package mutate

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file has the kinds of edit for a target that several archers share.

// An aimed is how a language notes targets, and goes through them afterwards.
type aimed struct {
	declare      string
	note, number string // $all is each number in turn, as $a, which is the $k-th
	each, item   string // the header of the loop, and the $k-th number of its target
	clear        string
}

// A kill is a statement that removes an enemy at once.
type kill struct {
	pattern      string
	target       string // what to note; "" for the subscripts
	alive, later string // the test that it is still there, and the statement that removes it
}

var killRules = []kill{
	{"$x[$a][$b] = 0", "", "$x[$a][$b] != 0", "$x[$a][$b] = 0"},
	{"$a = true", "", "!$a", "$a = true"},
	{"$a = false", "", "$a", "$a = false"},
	{"$cell = $k", "", "$cell != $k", "$cell = $k"},
}

// eachKill yields the statements that may be kills.
func (p *program) eachKill(yield func(kill, match) bool) {
	for _, k := range slices.Concat(killRules, p.kills) {
		for _, m := range p.matches(k.pattern) {
			s := p.Owner[m.From]
			mayFill := s.In.Role == syntax.Loop && len(s.In.Statements) == 1 && k != killRules[0]
			isSeen := p.Kills == nil || slices.Contains(p.Kills, p.Tokens[s.From].Line)
			if m.span == p.HeadOf(s) && len(p.Mentioned(m.span)) > 0 && !mayFill && isSeen && !yield(k, m) {
				return
			}
		}
	}
}

// laterCounts counts a kill where the enemy dies, and not where it is aimed at.
func (p *program) laterCounts(offer offer) {
	for k, m := range p.eachKill {
		kill := p.Owner[m.From]
		for _, s := range p.Statements {
			names := p.Mentioned(s.Span)
			isApart := p.IsCount(s) && s.In != kill.In && p.IsRemovable(s)
			if k.target == "" && isApart && len(names) > 0 && slices.Contains(p.Visible(kill), names[0]) {
				count := p.When(p.write(k.alive, p.texts(m)), names[0].Name+" += 1"+p.end)
				offer("", p.Remove(s.Span), p.Insert(kill.In, kill.Index(), count))
			}
		}
	}
}

// laterKills has all archers aim before any enemy dies. That is no small edit, but
// to kill at once is the commonest mistake of all.
func (p *program) laterKills(offer offer) {
	for k, m := range p.eachKill {
		kill := p.Owner[m.From]
		for _, aiming := range p.Statements {
			if !p.aims(aiming, kill) {
				continue
			}
			// The count goes with the kill, or else all that stands beside it does.
			beside := slices.DeleteFunc(slices.Clone(kill.In.Statements), func(s *syntax.Statement) bool {
				return s == kill || len(s.Blocks) > 0 || p.IsJump(s) || len(s.Variables) > 0
			})
			counts := slices.DeleteFunc(slices.Clone(beside), func(s *syntax.Statement) bool { return !p.IsCount(s) })
			p.postpone(offer, k, m, aiming, counts)
			if len(beside) > len(counts) {
				p.postpone(offer, k, m, aiming, beside)
			}
		}
	}
}

// postpone offers to note a target in place of a kill and some statements beside it,
// and to run them after the aiming.
func (p *program) postpone(offer offer, k kill, m match, aiming *syntax.Statement, beside []*syntax.Statement) {
	kill, texts, how := p.Owner[m.From], p.texts(m), p.aimed
	var noted []string
	if k.target != "" {
		how, noted = p.aimedAt, []string{p.write(k.target, texts)}
	}
	with := map[string]string{}
	for _, s := range append([]*syntax.Statement{kill}, beside...) {
		for i := s.From; i < s.To && k.target == ""; i++ {
			index := between(i+1, p.Skip(i)-1)
			if (p.Is(i, "[") || p.Is(i-1, "get")) && len(p.Mentioned(index)) > 0 && with[p.Words(p.CodeOf(index))] == "" {
				with[p.Words(p.CodeOf(index))] = p.write(how.item, map[string]string{"$k": strconv.Itoa(len(noted))})
				noted, i = append(noted, p.CodeOf(index)), index.To
			}
		}
	}
	if how.declare == "" || len(noted) == 0 || len(noted) > 4 {
		return
	}
	for i, number := range noted {
		noted[i] = p.write(how.number, map[string]string{"$k": strconv.Itoa(i), "$a": number})
	}
	for name, s := range m.holes {
		texts[name] = p.Substituted(s, with)
	}
	texts["$all"], texts["$type"] = strings.Join(noted, ", "), "Object"
	if object, ok := m.holes["$object"]; ok {
		texts["$type"] = cmp.Or(p.Named[object.From].Type, "Object")
	}

	edits, body := []source.Edit{p.Replace(kill.Span, p.write(how.note, texts))}, []string{p.write(k.later, texts) + p.end}
	for _, s := range beside {
		edits, body = append(edits, p.Remove(s.Span)), append(body, p.Substituted(s.Span, with))
	}
	if !slices.ContainsFunc(beside, p.IsCount) {
		count, uncounted := p.takeCounts(kill, aiming)
		edits, body = append(edits, uncounted...), append(body, count)
	}
	sweep := p.Block(p.write(how.each, texts), p.When(p.write(k.alive, texts), body...))
	declare, first := p.write(how.declare, texts), aiming
	if !aiming.Span.Holds(kill.Span) { // so the list must be global
		first = p.topmost(kill)
		if other := p.topmost(aiming); other.From < first.From {
			first = other
		}
		sweep += "\n" + p.write(how.clear, nil)
		if p.Language == syntax.Java {
			declare = "static " + declare
		}
	}
	edits = append(edits, p.Insert(first.In, first.Index(), declare))

	// The enemies may have another name where the archers are done.
	enemies := p.Mentioned(m.span)[0]
	for _, other := range p.Visible(aiming) {
		needsNone := k.target != "" && texts["$x"] == "" && other == p.Visible(aiming)[0]
		if other.Name == enemies.Name || needsNone || other.IsLike(enemies) && !slices.Contains(p.Visible(aiming), enemies) {
			renamed := regexp.MustCompile(`\b`+regexp.QuoteMeta(enemies.Name)+`\b`).ReplaceAllLiteralString(sweep, other.Name)
			offer("", p.Merge(append(slices.Clip(edits), p.Insert(aiming.In, aiming.Index()+1, renamed))...))
		}
	}
}

// aims reports whether a statement may be where the archers of a turn shoot: the
// last in a loop's body, or in a function's, that leads to a kill more than once.
func (p *program) aims(s, kill *syntax.Statement) bool {
	leads := func(s *syntax.Statement) bool { return p.Leads(s.Span, kill) }
	isLast := leads(s) && !slices.ContainsFunc(s.In.Statements[s.Index()+1:], leads)
	repeats := s.IsLoop() || slices.ContainsFunc(s.In.Statements[:s.Index()], leads) || p.IsCount(s) && p.Has(s.Span, "+")
	return p.isAction(s) && (s.In.Role == syntax.Loop || s.In.Role == syntax.Function) && isLast && repeats
}

// takeCounts returns a statement that counts a kill, if the program counts them where
// their function is called, and the edits that take the count away from there.
func (p *program) takeCounts(kill, aiming *syntax.Statement) (count string, edits []source.Edit) {
	for _, s := range p.Statements {
		switch head := p.HeadOf(s); {
		case !aiming.In.Span.Holds(s.Span) || !p.CallsOwn(head) || !p.Leads(head, kill):
		case p.IsCount(s): // kills += shoot(a) + shoot(b)
			var calls []string
			for _, call := range p.Split(between(s.From+2, head.To), "+") {
				calls = append(calls, p.CodeOf(call))
			}
			count, edits = p.Text(s.From)+" += 1"+p.end, append(edits, p.Replace(head, strings.Join(calls, "; ")))
		case p.Is(s.From, "if") && len(s.Blocks) == 1 && len(s.Blocks[0].Statements) == 1 && p.IsCount(s.Blocks[0].Statements[0]):
			// if (shoot(a)) kills++
			call := s.From + slices.IndexFunc(p.Tokens[s.From:], func(t syntax.Token) bool { return p.Functions[t.Text] != nil })
			count, edits = p.CodeOf(s.Blocks[0].Span), append(edits, p.Replace(s.Span, p.CodeOf(between(call, p.Skip(call+1)))+p.end))
		}
	}
	return count, edits
}

// topmost returns the definition that holds a statement or, in a script, the
// outermost statement.
func (p *program) topmost(s *syntax.Statement) *syntax.Statement {
	for s.In.Role != syntax.Members && s.In != p.Top {
		s = s.In.Of
	}
	return s
}
