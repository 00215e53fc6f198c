package locate

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/runner"
)

// reversals is how many runs each way of suspecting a test may cost.
const reversals = 3

// inMiss looks for what decided a turn with the wrong kills.
func (p *program) inMiss(ctx context.Context, d *follow.Difference) (finding, error) {
	m, f := d.Miss, finding{part: d.Part, around: d.Lines[0]}
	if d.Turns[d.Turn-1].Shots == nil && f.part == follow.Aiming {
		f.alsoIn = follow.Killing
	}
	if m.Early != nil { // for which a reversal would blame an innocent test
		f.lines = m.Early
		f.seen = i18n.M("Here it removed an enemy in {0}, and only then did the next archer aim.", follow.Where(m.Early))
		return f, nil
	}
	suspects := slices.Concat(p.turnedAway(m, d.Part), oddest(m))
	suspects = slices.DeleteFunc(suspects, func(n int) bool { return p.onlyCutsShort(m.Log.Outcomes[n]) })
	reverse := func(ctx context.Context, n int) (follow.Run, error) { return p.Reversed(ctx, n+1) }
	for again, err := range runner.Each(ctx, runner.AtOnce(), suspects, reverse) {
		if err != nil {
			return f, err
		}
		if m.IsMended(again) {
			return p.decidedBy(m, suspects[0], f), nil
		}
		suspects = suspects[1:]
	}
	if d.Part == follow.Killing {
		f.lines = p.withHeaders(m.Removing)
		return f, nil
	}
	if m.OfRange {
		f = p.rangeTest(m, f)
	}
	if f.lines == nil {
		f = p.passedOver(m, f)
	}
	return f, nil
}

// made returns the indexes of the tests of a stretch, the latest first.
func made(s follow.Stretch) (indexes []int) {
	for n := s.Log.Since(s.To) - 1; n >= s.Log.Since(s.From); n-- {
		indexes = append(indexes, n)
	}
	return indexes
}

// onlyCutsShort reports whether a test lets a loop go on, well within its bound. To reverse
// that keeps an archer from a wrong target, whatever the fault is.
func (p *program) onlyCutsShort(o instrument.Outcome) bool {
	return p.tests[o.Site].OfLoop && o.IsTrue && o.Known[0] && o.Known[1] && o.Sides[0] != o.Sides[1]
}

// inHand returns the variables that were last set to a cell before a test, if that is the one sought, or nil.
func inHand(m *follow.Miss, n int, sought *follow.Look) *follow.Look {
	looks := m.Looks(int(m.Log.Outcomes[n].Step))
	if sought == nil || len(looks) == 0 || looks[0].Cell != sought.Cell {
		return nil
	}
	return &looks[0]
}

// turnedAway returns the last tests of a part that were made with the right target in hand.
func (p *program) turnedAway(m *follow.Miss, part follow.Part) (suspects []int) {
	for _, n := range made(m.Stretch) {
		if p.parts[m.Log.Outcomes[n].Site.Line()] == part && len(suspects) < 2*reversals && inHand(m, n, m.Wanted) != nil {
			suspects = append(suspects, n)
		}
	}
	return suspects
}

// An event is a test, its outcome, and whether each side was less than the next, equal or greater.
type event struct {
	site   instrument.Site
	isTrue bool
	order  [2]int
}

func eventOf(o instrument.Outcome) event {
	e := event{site: o.Site, isTrue: o.IsTrue}
	for i := range e.order {
		if o.Known[i] && o.Known[i+1] {
			e.order[i] = 2 + max(-1, min(o.Sides[i]-o.Sides[i+1], 1))
		}
	}
	return e
}

// oddest returns the last makings of the event that goes most with wrong turns, by Ochiai's
// formula, unless most right turns have it too.
func oddest(m *follow.Miss) (suspects []int) {
	count := func(turns []follow.Stretch) map[event]float64 {
		counts := map[event]float64{}
		for _, t := range turns {
			in := map[event]bool{}
			for _, n := range made(t) {
				in[eventOf(t.Log.Outcomes[n])] = true
			}
			for e := range maps.Keys(in) {
				counts[e]++
			}
		}
		return counts
	}
	right, wrong, all := count(m.Right), count(m.Wrong), made(m.Stretch)
	var best event
	most := 0.0
	for _, n := range all {
		e := eventOf(m.Log.Outcomes[n])
		if score := wrong[e] / math.Sqrt(wrong[e]+right[e]); score > most {
			best, most = e, score
		}
	}
	if 2*right[best] > float64(len(m.Right)) {
		return nil
	}
	suspects = slices.DeleteFunc(all, func(n int) bool { return eventOf(m.Log.Outcomes[n]) != best })
	return suspects[:min(len(suspects), reversals)]
}

// atTest singles out the n-th test of a log and the lines that made its values, and says how it
// came out if it was made with some cell in hand.
func (p *program) atTest(m *follow.Miss, n int, sought *follow.Look, f finding) finding {
	o := m.Log.Outcomes[n]
	f.lines = append([]int{o.Site.Line()}, p.origins(m.Log, p.tests[o.Site].Span, int(o.Step))...)
	f.stop = p.stopAt(m.Log, n)
	isUsed := func(v follow.Variable) bool { // two numbers may stand for a cell by chance
		return slices.ContainsFunc(f.lines, func(line int) bool { return slices.Contains(p.names(p.tokensOn[line]), v.Name) })
	}
	if look := inHand(m, n, sought); look != nil && isUsed(look.Variables[0]) && isUsed(look.Variables[1]) {
		held := fmt.Sprintf("%s = %d, %s = %d", look.Variables[0].Name, look.Values[0], look.Variables[1].Name, look.Values[1])
		f.seen = i18n.M("Here it had {0} in hand ({1}), and in line {2} {3}.", look.Words, held, o.Site.Line(), p.was(o))
	}
	return f
}

// decidedBy tells of the n-th test of a log, whose other outcome mends the turn.
func (p *program) decidedBy(m *follow.Miss, n int, f finding) finding {
	f = p.atTest(m, n, m.Wanted, f)
	if f.seen.IsZero() {
		f.seen = i18n.M("Here, in line {0}, {1}.", f.lines[0], p.was(m.Log.Outcomes[n]))
	}
	f.seen = i18n.Join(f.seen, i18n.M("With the other outcome, this turn is right."), comeFrom(f.lines[1:]))
	return f
}

func comeFrom(origins []int) (m i18n.Message) {
	if len(origins) > 0 {
		m = i18n.M("Those values come from {0}.", follow.Where(origins))
	}
	return m
}

// rangeTest tells of the last test that has D in it: with the enemy in question in hand, if any was made so.
func (p *program) rangeTest(m *follow.Miss, f finding) finding {
	tests := slices.DeleteFunc(made(m.Stretch), func(n int) bool {
		site := m.Log.Outcomes[n].Site
		return !slices.ContainsFunc(p.names(p.tests[site].Span), func(name string) bool {
			h := p.history(m.Log, name, site.Line())
			return h != nil && slices.Contains(p.Followed.Roles.Range, h.Variable)
		})
	})
	if len(tests) == 0 {
		return f
	}
	sought := cmp.Or(m.TooFar, m.Wanted)
	n := tests[max(slices.IndexFunc(tests, func(n int) bool { return inHand(m, n, sought) != nil }), 0)]
	f = p.atTest(m, n, sought, f)
	line, was := f.lines[0], p.was(m.Log.Outcomes[n])
	switch {
	case !f.seen.IsZero():
	case m.Archer > 0:
		f.seen = i18n.M("While archer {0} aimed, line {1} used the value of D: {2}.", m.Archer, line, was)
	default:
		f.seen = i18n.M("In this turn, line {0} used the value of D: {1}.", line, was)
	}
	f.seen = i18n.Join(f.seen, comeFrom(f.lines[1:]))
	return f
}

// passedOver lists the cells that an archer came to, if the right target is not among them.
func (p *program) passedOver(m *follow.Miss, f finding) finding {
	const most = 8
	if m.Wanted == nil || m.Archer == 0 {
		return f
	}
	lists := map[[2]follow.Variable][]follow.Look{}
	var longest []follow.Look
	for _, n := range slices.Backward(made(m.Stretch)) {
		for _, look := range m.Looks(int(m.Log.Outcomes[n].Step)) {
			list := lists[look.Variables]
			if look.Cell == m.Wanted.Cell {
				return f
			}
			if !slices.ContainsFunc(list, func(other follow.Look) bool { return other.Cell == look.Cell }) {
				list = append(list, look)
			}
			if lists[look.Variables] = list; len(list) > len(longest) {
				longest = list
			}
		}
	}
	if len(longest) < 2 {
		return f
	}
	var cells []string
	for _, look := range longest {
		cells = append(cells, look.Short)
	}
	if len(cells) > most {
		cells = slices.Replace(cells, most-2, len(cells)-2, "...")
	}
	last := longest[len(longest)-1]
	f.seen = i18n.M("While archer {0} aimed, {1} and {2} stood for the cells {3}, in that order, and never for {4}.",
		m.Archer, last.Variables[0].Name, last.Variables[1].Name, strings.Join(cells, " "), m.Wanted.Short)
	line := m.Log.Steps[last.Since].Line()
	f.lines = append([]int{line}, p.origins(m.Log, p.tokensOn[line], last.Since)...)
	f.seen = i18n.Join(f.seen, comeFrom(f.lines))
	return f
}
