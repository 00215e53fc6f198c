package locate

import (
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/syntax"
)

// SlowBoard returns a small board on which the work of a slow program can be counted. A
// search that marks no cell has far to go there.
func SlowBoard() *game.Board { return cases.MustParse("5 5 7 00001/00000/00000/00000/00000") }

// A loop is one of the source, and how often it went round in a log.
type loop struct {
	*syntax.Block
	lines        Span
	longest, all int // in one go, and in all
	last         int // in the go in which the log ends
}

// count takes for a round a step in the header that is followed by one in the body. A go
// ends with any other step of the same function.
func (p *program) count(b *syntax.Block, log *instrument.Log) loop {
	l := loop{Block: b, lines: p.linesOf(b.Of)}
	function, hasBegun := p.function(l.lines[0]), false
	isOwn := map[int]bool{}
	for line := range p.statementOn {
		isOwn[line] = p.function(line) == function
	}
	for _, site := range log.Steps {
		switch line := site.Line(); {
		case line == l.lines[0] && site == site.First():
			hasBegun = true
		case l.lines.Holds(line) && hasBegun:
			hasBegun, l.last, l.all = false, l.last+1, l.all+1
			l.longest = max(l.longest, l.last)
		case !l.lines.Holds(line) && isOwn[line]:
			hasBegun, l.last = false, 0
		}
	}
	return l
}

// busyLoop tells where a run that was stopped spends its steps.
func (p *program) busyLoop() (f finding) {
	r := p.Stopped
	if r == nil {
		return f
	}
	var loops []loop
	for s := range p.Top.All() {
		if s.IsLoop() {
			loops = append(loops, p.count(s.Blocks[0], r.Log))
		}
	}
	if loops == nil {
		return f
	}
	longest := slices.MaxFunc(loops, func(a, b loop) int { return a.longest - b.longest })
	busiest := slices.MaxFunc(loops, func(a, b loop) int { return a.all - b.all })
	const manyTimes = 6 // its cells, which no loop over a board or its placements needs
	board, cells := cases.OneLine(r.Board), cases.Cells(r.Board)
	var repeats i18n.Message
	if games, placements := p.Followed.GamesPlayed(); games > placements {
		repeats = i18n.M("On a board with {0} placements it plays {1} games.", placements, games)
	}
	switch d := p.Followed.Difference; {
	case d != nil && d.Kind != follow.End:
	case longest.longest > manyTimes*cells:
		f = finding{around: longest.lines[0], lines: p.feeders(longest)}
		f.seen = i18n.M("On the board {0}, which has {1} cells, the loop in line {2} went round {3} times in one go.",
			board, cells, f.around, longest.longest)
		if r.Log.Full && longest.last == longest.longest {
			f.seen = i18n.M("On the board {0}, which has {1} cells, the loop in line {2} was still going round after {3} times.",
				board, cells, f.around, longest.longest)
			f.seen = i18n.Join(f.seen, p.stuckTest(longest, r.Log))
		}
		if !repeats.IsZero() {
			f.seen, f.alsoIn = i18n.Join(f.seen, repeats), follow.Placements
		}
	case d != nil:
	case !repeats.IsZero():
		f = finding{part: follow.Placements, seen: repeats}
	case busiest.all > 0:
		f.around = busiest.lines[0]
		f.seen = i18n.M("The loop in line {0} runs most: on the board {1} it went round at least {2} times.", f.around, board, busiest.all)
	}
	return f
}

// earlyEnd tells of the test with which a game stops too soon: the last in its loop of turns,
// if that is the loop's own or leads to a jump.
func (p *program) earlyEnd() (f finding) {
	d := p.Followed.Difference
	if d == nil || d.Ended.Log == nil || p.statementOn[d.Lines[0]] == nil {
		return f
	}
	turns := p.statementOn[d.Lines[0]]
	if !turns.IsLoop() {
		if turns.In.Role != syntax.Loop {
			return f
		}
		turns = turns.In.Of
	}
	log := d.Ended.Log
	for _, n := range made(d.Ended) {
		o := log.Outcomes[n]
		s := p.tests[o.Site].Statement
		if !p.linesOf(turns).Holds(o.Site.Line()) || s == nil {
			continue
		}
		leaves := s.In.Around(syntax.Loop) == turns.Blocks[0] && p.Has(s.Span, "break return")
		jumps := int(o.Step)+1 < len(log.Steps) && len(s.Blocks) > 0 && p.linesOf(s).Holds(log.Steps[o.Step+1].Line())
		if s != turns && !(leaves && jumps) {
			break
		}
		origins := p.origins(log, p.tests[o.Site].Span, int(o.Step))
		return finding{part: d.Part, around: o.Site.Line(), lines: append([]int{o.Site.Line()}, origins...), stop: p.stopAt(log, n),
			seen: i18n.Join(i18n.M("This game ended when, in line {0}, {1}.", o.Site.Line(), p.was(o)), comeFrom(origins))}
	}
	return f
}

// feeders returns the header of a loop, and the lines in it that set what it tests. Each comes with the
// tests that can keep a run from it: the one around it, and those before it that skip the rest of the round.
func (p *program) feeders(l loop) []int {
	var setting, guarding []int
	names := p.names(l.Header())
	for i := l.To - 1; i >= l.From; i-- {
		s := p.StatementAt(i)
		if !slices.Contains(names, p.Text(i)) || !p.sets(i) {
			continue
		}
		setting = append(setting, p.line(i))
		if s.In.Role == syntax.Branch {
			guarding = append(guarding, p.line(s.In.Head))
		}
		for _, before := range slices.Backward(s.In.Statements) {
			if before.From < s.From && p.IsGuard(before) {
				guarding = append(guarding, p.line(before.From))
			}
		}
	}
	return slices.Concat(l.lines[:1], setting, guarding)
}

// stuckTest says so if the sides of a loop's test are the same in its last half.
func (p *program) stuckTest(l loop, log *instrument.Log) (m i18n.Message) {
	var made []instrument.Outcome
	for _, o := range log.Outcomes {
		if o.Step = 0; p.tests[o.Site].Statement == l.Of {
			made = append(made, o)
		}
	}
	made = slices.Compact(made[max(len(made)-l.last/2, 0):])
	if len(made) == 1 && slices.Contains(made[0].Known[:], true) {
		m = i18n.M("Nothing in its test changes any more: each time, {0}.", p.was(made[0]))
	}
	return m
}
