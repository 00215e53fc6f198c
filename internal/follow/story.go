package follow

import (
	"fmt"
	"slices"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
)

// This file puts a difference into words. They say what a line did, and never that
// it is wrong: the line in which an enemy dies is seldom the one that chose it.

// maxLines is how many lines a story names.
const maxLines = 3

// difference is given the story twice: as a hint tells it, with nothing of the source, and whole.
func (c *comparison) difference(kind Kind, turn int, lines []int, gist, story i18n.Message) *Difference {
	return &Difference{
		Kind: kind, Board: c.Board, Archers: c.best.Archers, Turn: turn, Part: partOf[kind],
		Lines: slices.Compact(slices.Sorted(slices.Values(lines))), Story: story, gist: gist, after: len(c.agreed),
	}
}

func (c *comparison) place(at game.Cell) i18n.Message {
	return i18n.M("row {0}, column {1}", c.from.Number(at.Row), c.from.Number(at.Column))
}

// Where names some lines, of which there must be one.
func Where(lines []int) i18n.Message {
	lines = slices.Compact(slices.Sorted(slices.Values(lines)))
	if len(lines) == 1 {
		return i18n.M("line {0}", lines[0])
	}
	list := fmt.Sprint(lines[0])
	for _, line := range lines[1:] {
		list += fmt.Sprint(", ", line)
	}
	return i18n.M("lines {0}", list)
}

// lastLines returns those of the last few steps of a list that differ in their line.
func (c *comparison) lastLines(steps []int) (lines []int) {
	for _, step := range slices.Backward(steps) {
		if !slices.Contains(lines, c.line(step)) && len(lines) < maxLines {
			lines = append(lines, c.line(step))
		}
	}
	return lines
}

// crash names the line of a crash. Machine code names none, and its last step is the
// one before.
func (c *comparison) crash() (line int, at i18n.Message) {
	if c.Line > 0 {
		return c.Line, i18n.M("in line {0}", c.Line)
	}
	line = c.line(len(c.Log.Steps) - 1)
	return line, i18n.M("just after line {0}", line)
}

func (c *comparison) tellNoRange(roles Roles) *Difference {
	var steps []int
	for _, v := range []instrument.Variable{roles.Rows[0], roles.Columns[0]} {
		if h := c.histories[v]; h != nil && len(h.Changes) > 0 {
			steps = append(steps, h.Changes[len(h.Changes)-1].Step)
		}
	}
	if len(steps) == 0 {
		return nil
	}
	lines := c.lastLines(steps)
	gist := i18n.M("Your program never holds D, which is {0} here.", c.Board.Range())
	return c.difference(Input, 0, lines, gist, i18n.M("Your program takes N and M from the input ({0}), but none of its variables gets D, which is {1} here. On one board it ran the very same steps with D = 1 as with D = 3.", Where(lines), c.Board.Range()))
}

// tellOtherBoard is given the nearest that the program came to the input.
func (c *comparison) tellOtherBoard(nearest state) *Difference {
	if c.Crashed && (c.reading == nil || len(c.steps[c.gameFinder.site]) == 0) {
		line, at := c.crash()
		gist := i18n.M("Your program crashes before it holds the board that it was given.")
		return c.difference(Input, 0, []int{line}, gist, i18n.M("Your program crashes {0}, before it holds the board that it was given.", at))
	}
	lines := []int{c.line(nearest.step)}
	never := i18n.M("Your program never holds the board that it was given.")
	told := func(lines []int) i18n.Message { return i18n.Join(never, c.unlike(nearest.held, c.input, lines)) }
	return c.difference(Input, 0, lines, told(nil), told(lines))
}

// unlike names one cell in which the program's board is not the right one.
func (c *comparison) unlike(own, right cells, lines []int) (m i18n.Message) {
	at := own.unlike(right).first()
	if m = i18n.M("It has no enemy at {0}, where there should be one", c.place(at)); own.has(at) {
		m = i18n.M("It has an enemy at {0}, where there should be none", c.place(at))
	}
	if len(lines) > 0 {
		m = i18n.M("{0} (the board was last changed in {1})", m, Where(lines))
	}
	if others := own.unlike(right).count() - 1; others > 0 {
		return i18n.M("{0}. It differs in {1|other cell|other cells} too.", m, others)
	}
	return i18n.M("{0}.", m)
}

// tellBoard is for a turn that begins on another board than the right one.
func (c *comparison) tellBoard(g played, n int, right rightTurn) *Difference {
	t := g.turns[n]
	isStart := n == 0 && !c.held(c.run, c.track, n, t, c.input)
	from, to := t.moved, t.aimed
	if isStart {
		from = 0
	}
	if len(t.kills) == 0 {
		to = t.from + 1
	}
	var steps []int
	for _, s := range c.track.between(from, to) {
		steps = append(steps, s.step)
	}
	lines := c.lastLines(steps)
	if isStart {
		lines = lines[:min(len(lines), 1)]
	}
	kind, turn, does := Start, 1, i18n.M("Your program does not begin this game on the board of the input.")
	switch {
	case isStart && c.hadInput:
		does = i18n.M("Your program has played other placements before, and does not begin this game on the board of the input.")
	case isStart:
	case n == 0:
		kind, does = Movement, i18n.M("By the rules the archers shoot first, but your program has changed the board by then.")
	default:
		kind, turn = Movement, n
		does = i18n.M("After turn {0} every enemy that is left should stand one row lower, but your program has them elsewhere.", n)
	}
	tell := func(lines []int) i18n.Message {
		return i18n.Join(does, c.unlike(t.board, right.board, lines), c.goesOn(g))
	}
	story := tell(lines)
	if len(lines) == 0 {
		lines = []int{c.turnSite.Line()}
	}
	return c.difference(kind, turn, lines, tell(nil), story)
}

// goesOn says how far an endless game got.
func (c *comparison) goesOn(g played) (m i18n.Message) {
	if g.unfinished && c.Log.Full && g.turnCount > maxTurns(c.Board) {
		m = i18n.M("The game does not end: it was stopped in turn {0} of a board with {1} rows.", g.turnCount, c.Board.Rows())
	}
	return m
}

// tellAny is for a game whose kills are right as far as it goes, whatever the answer. It also
// returns the index of the turn that shows a difference, or -1.
func (c *comparison) tellAny(g played) (_ *Difference, shown int) {
	switch {
	case c.nextKill(g) >= 0:
		return c.tellEarlyEnd(g), g.turnCount
	case c.countOf(g) != g.total() && c.isWrong(): // or else that variable may be no count
		return c.tellCount(g)
	}
	story := i18n.M("Your program plays this game rightly, with {0|kill|kills}.", g.total())
	return c.difference("", 0, nil, story, story), -1
}

func (c *comparison) tellEndless(g played) *Difference {
	if g.turnCount > maxTurns(c.Board) {
		line := c.firstSite.Line()
		return c.difference(End, c.Board.Rows()+1, []int{line}, c.goesOn(g), i18n.Join(i18n.M("By the rules no enemy is left after turn {0}, but your program begins one turn after another (line {1}).", c.Board.Rows(), line), c.goesOn(g)))
	}
	// The loop is in the lines of the last steps.
	var lines []int
	for step := (g.step + 3*g.end) / 4; step < g.end; step++ {
		lines = append(lines, c.line(step))
	}
	first, last := slices.Min(lines), slices.Max(lines)
	gist := i18n.M("Your program gets no further: it runs round and round.")
	return c.difference(End, g.turnCount, []int{first, last}, gist, i18n.M("Your program gets no further. It was stopped while it ran round and round, within lines {0} to {1}.", first, last))
}

func (c *comparison) tellCrash(g played) *Difference {
	line, at := c.crash()
	turn, gist := g.turnCount, i18n.M("Your program crashes in turn {0}.", g.turnCount)
	if g.turnCount == 0 {
		gist = i18n.M("Your program crashes before its first shot.")
	} else if g.turnCount > c.Board.Rows() {
		turn, gist = 0, i18n.M("Your program plays this game to its end, and then crashes.")
	}
	return c.difference(End, turn, []int{line}, gist, i18n.Join(gist, i18n.M("That is {0}.", at)))
}

func (c *comparison) tellEarlyEnd(g played) *Difference {
	n := c.nextKill(g)
	shot := c.byRules(c.input, g.archers, n).shots[0]
	line := c.firstSite.Line()
	stops := i18n.M("Your program stops this game after {0|turn|turns}.", g.turnCount)
	where := i18n.M("Each turn begins in line {0}.", line)
	if g.turnCount == 0 {
		stops = i18n.M("Your program plays no turn of this game.")
	}
	rule := i18n.M("By the rules it goes on, and in turn {0} the archer in column {1} shoots {2}.",
		n+1, c.from.Number(g.archers[shot.Archer]), c.place(shot.Target))
	d := c.difference(End, g.turnCount+1, []int{line}, i18n.Join(stops, rule), i18n.Join(stops, where, rule))
	d.Ended = Stretch{c.Log, g.step, g.end}
	return d
}

// tellCount also returns the index of the turn in which the count goes wrong, or -1.
func (c *comparison) tellCount(g played) (_ *Difference, shown int) {
	count, step, _ := c.counter.of(c.run, g)
	h, name := c.histories[c.counter.Variable], c.counter.Name
	changes := func(from, to int) (steps []int) {
		for _, change := range h.Changes[h.Since(from):h.Since(to)] {
			steps = append(steps, change.Step)
		}
		return steps
	}
	lines := c.lastLines(changes(g.step, step+1))
	if len(lines) == 0 {
		lines = []int{c.line(step)}
	}
	gist := i18n.M("Your program kills {0|enemy|enemies} in this game, as the rules do, but counts {1}.", g.total(), count)
	story := i18n.M("Your program kills {0|enemy|enemies} in this game, as the rules do, but the variable {1}, which counts them, ends as {2}.", g.total(), name, count)
	if len(g.turns) == 0 {
		return c.difference(Count, 0, lines, gist, i18n.M("{0} ({1})", story, Where(lines))), -1
	}
	if first := h.At(g.turns[0].from).Number; first != 0 && first+g.total() == count {
		return c.difference(Count, 0, lines, gist, i18n.Join(story, i18n.M("It is {0} already when the game begins, and rises from there ({1}).", first, Where(lines)))), -1
	}
	for n, t := range g.turns {
		before, after := h.At(t.from).Number, h.At(min(t.to-1, step)).Number
		if after-before == len(t.kills) {
			continue
		}
		// A count that is made only at the end goes wrong in no turn.
		if steps := changes(t.from, min(t.to, step+1)); len(steps) > 0 && c.inTurn[c.Log.Steps[steps[0]]] && (n > 0 || before == 0) {
			lines = c.lastLines(steps)
			return c.difference(Count, n+1, lines, gist, i18n.Join(story, i18n.M("In turn {0} it goes from {1} to {2} ({3}), for {4|kill|kills}.", n+1, before, after, Where(lines), len(t.kills)))), n
		}
		break
	}
	return c.difference(Count, 0, lines, gist, i18n.Join(story, i18n.M("It gets that value in {0}.", Where(lines[:1])))), -1
}

func (c *comparison) tellForbidden(g played) *Difference {
	line, last := c.gameFinder.site.Line(), g.archers[len(g.archers)-1]
	var why i18n.Message
	switch {
	case len(g.archers) != game.DefaultArchers:
		why = i18n.M("By the rules there are three archers.")
	case g.archers[0] < 0 || last >= c.Board.Columns():
		why = i18n.M("The board has only the columns {0} to {1}.", c.from.Number(0), c.from.Number(c.Board.Columns()-1))
	default:
		why = i18n.M("By the rules no two archers stand in one column.")
	}
	outcome := i18n.M("That game has {0|kill|kills}, more than any that the rules allow.", g.total())
	if g.unfinished {
		_, at := c.crash()
		outcome = i18n.M("It crashes in that game, {0}.", at)
	}
	plays := i18n.M("Your program plays a game with archers in columns {0}.", c.from.List(g.archers))
	return c.difference(Placement, 0, []int{line}, i18n.Join(plays, why), i18n.Join(plays, why, outcome))
}

func (c *comparison) tellUnplayed(games []played) *Difference {
	line := c.gameFinder.site.Line()
	if c.Crashed {
		crashed, at := c.crash()
		gist := i18n.M("Your program plays no placement on this board, and crashes.")
		return c.difference(Placement, 0, []int{line, crashed}, gist, i18n.M("Your program plays no placement on this board: it never comes to line {0}, where its games begin. It crashes {1}.", line, at))
	}
	tried := map[string]bool{}
	for _, g := range games {
		if isLegal(c.Board, g.archers) {
			tried[fmt.Sprint(g.archers)] = true
		}
	}
	never := i18n.M("Your program never plays with archers in columns {0}, who kill {1}, the most.", c.from.List(c.best.Archers), c.best.Kills)
	plays := i18n.M("It plays {0} of the {1} placements; each game begins in line {2}.", len(tried), c.placements(), line)
	if len(tried) == 0 {
		plays = i18n.M("It plays no placement at all here; its games would begin in line {0}.", line)
	}
	return c.difference(Placement, 0, []int{line}, never, i18n.Join(never, plays))
}

func (c *comparison) tellAnswer(g played) *Difference {
	story := i18n.M("Your program plays this game rightly, with {0|kill|kills}, the most.", g.total())
	if _, _, counted := c.counter.of(c.run, g); counted {
		story = i18n.M("Your program plays this game rightly and counts {0|kill|kills}, the most.", g.total())
	}
	lines := []int{c.line(len(c.Log.Steps) - 1)}
	if c.Answer == nil {
		story = i18n.Join(story, i18n.M("But it prints no answer."))
		return c.difference(Answer, 0, lines, story, story)
	}
	prints := i18n.M("But it prints {0}.", *c.Answer)
	gist := i18n.Join(story, prints)
	// Which variable is printed shows only in several runs.
	for _, v := range numbersOf(c.runs) {
		if h := c.histories[v]; h != nil && len(h.Changes) > 0 && c.isPrinted(v) {
			lines = []int{c.line(h.Changes[len(h.Changes)-1].Step)}
			prints = i18n.M("But it prints {0}, which {1} has held since line {2}.", *c.Answer, v.Name, lines[0])
			break
		}
	}
	return c.difference(Answer, 0, lines, gist, i18n.Join(story, prints))
}

// isPrinted reports whether a variable ends as the answer in every run, and those differ.
func (c *comparison) isPrinted(v instrument.Variable) bool {
	answers := map[int]bool{}
	for _, r := range c.runs {
		if r.Answer == nil {
			continue
		}
		if last := r.histories[v].At(len(r.Log.Steps)); !last.IsNumber || last.Number != *r.Answer {
			return false
		}
		answers[*r.Answer] = true
	}
	return len(answers) > 1
}
