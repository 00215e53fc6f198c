package render

import (
	"fmt"
	"slices"
	"strconv"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/replay"
)

// half is the width of one of two games side by side.
const half = Width / 2

// Replay writes every turn of a replay.
func (t *Text) Replay(r *replay.Replay) {
	b := r.Board
	t.paragraph(strong, "", i18n.M("{0} x {1} board, D = {2}, {3|enemy|enemies}", b.Rows(), b.Columns(), b.Range(), b.Enemies()))
	if r.Wrong == nil {
		t.Paragraph(Placement(r))
	}
	t.paragraphs(r.Setting)
	if r.Wrong != nil && r.Parting < 0 {
		t.Paragraph(r.Moment)
	}
	t.legend(r)
	for turn := range r.Turns() {
		t.turn(r, turn)
	}
	t.line("")
	if r.Wrong == nil {
		t.paragraph(strong, "", i18n.M("Total: {0|kill|kills}", r.Right.Kills))
	} else {
		t.paragraph(strong, "", i18n.M("Total: {0} by the rules, {1} with the mistake", r.Right.Kills, r.Wrong.Kills))
	}
}

// Placement says how the right game's placement compares with the best.
func Placement(r *replay.Replay) i18n.Message {
	at := replay.List(r.Right.Archers)
	if r.Right.Kills == r.Best.Kills {
		return i18n.M("Archers in columns {0} get {1|kill|kills}, the most possible.", at, r.Right.Kills)
	}
	return i18n.M("Archers in columns {0} get {1|kill|kills}. The most is {2}, from columns {3}.", at, r.Right.Kills, r.Best.Kills, replay.List(r.Best.Archers))
}

// moment writes the turn in which the games part, or else how each begins.
func (t *Text) moment(r *replay.Replay) {
	t.paragraphs(r.Setting)
	if r.Parting < 0 {
		t.Paragraph(r.Moment)
	}
	t.turn(r, max(r.Parting, 0))
	t.legend(r)
}

func (t *Text) legend(r *replay.Replay) {
	key := i18n.M("o enemy, 1 2 3 that archer's target, * shared target, = castle")
	if r.Wrong != nil && slices.ContainsFunc(r.Wrong.Frames, func(f replay.Frame) bool {
		return slices.ContainsFunc(f.Killed, func(c game.Cell) bool { return len(f.Aiming(c)) == 0 })
	}) {
		key = i18n.M("{0}, x dies with no arrow", key)
	}
	t.paragraph(faint, "", i18n.M("Key: {0}", key))
}

func (t *Text) turn(r *replay.Replay, turn int) {
	t.line("")
	if turn == r.Parting {
		t.paragraph(bad, "", i18n.M("Turn {0}: the games part here", turn+1))
	} else {
		t.paragraph(strong, "", i18n.M("Turn {0}", turn+1))
	}
	grid, captions := t.frame(r, &r.Right, turn)
	if r.Wrong == nil {
		if width := cellsOf(grid[0]) + 4; width <= half {
			t.beside(grid, append([]string{""}, captions...), width)
		} else {
			t.beside(append(grid, captions...), nil, 0)
		}
		return
	}

	left := slices.Concat([]string{t.paint(good, t.say(i18n.M("The rules")))}, grid, captions)
	grid, captions = t.frame(r, r.Wrong, turn)
	right := slices.Concat([]string{t.paint(bad, t.say(i18n.M("With the mistake")))}, grid, captions)
	if cellsOf(grid[0]) < half {
		t.beside(left, right, half)
	} else {
		t.beside(append(left, right...), nil, 0)
	}
	if turn == r.Parting {
		t.paragraph(strong, "> ", r.Moment)
	}
}

func (t *Text) beside(left, right []string, width int) {
	for i := range max(len(left), len(right)) {
		var a, b string
		if i < len(left) {
			a = left[i]
		}
		if i < len(right) {
			b = right[i]
		}
		t.line(pad(a, width) + b)
	}
}

// frame returns the lines of one game's board in a turn, and what happens on it.
// It is all ASCII, since Korean terminals draw most symbols two cells wide.
func (t *Text) frame(r *replay.Replay, g *replay.Game, turn int) (grid, captions []string) {
	columns := r.Width()
	row := func(label string, cell func(column int) string) string {
		line := t.paint(faint, fmt.Sprintf("%2s", label))
		for column := range columns {
			line += " " + cell(column)
		}
		return line
	}
	if columns >= 10 {
		grid = append(grid, row("", func(c int) string { return t.paint(faint, fmt.Sprintf("%2d", c+1)[:1]) }))
	}
	grid = append(grid, row("", func(c int) string { return t.paint(faint, strconv.Itoa((c+1)%10)) }))

	var f replay.Frame
	if turn < len(g.Frames) {
		f = g.Frames[turn]
		captions = t.captions(g, f)
	} else {
		captions = []string{t.say(i18n.M("Game over: {0|kill|kills}", g.Kills))}
	}
	for y := range r.Board.Rows() {
		grid = append(grid, row(strconv.Itoa(y+1), func(x int) string {
			if x >= r.Board.Columns() {
				return " "
			}
			return t.cell(f, game.Cell{Row: y, Column: x})
		}))
	}
	return append(grid, row("", func(c int) string {
		if archer := slices.Index(g.Archers, c); archer >= 0 {
			return t.archer(archer)
		}
		return t.paint(faint, "=")
	})), captions
}

func (t *Text) archer(i int) string {
	return t.paint(archerTones[i%len(archerTones)], strconv.Itoa(i+1))
}

func (t *Text) cell(f replay.Frame, c game.Cell) string {
	switch aiming := f.Aiming(c); {
	case len(aiming) > 1:
		return t.paint(bad, "*")
	case len(aiming) == 1:
		return t.archer(aiming[0])
	case slices.Contains(f.Killed, c):
		return t.paint(bad, "x")
	case f.Board != nil && f.Board.Enemy(c.Row, c.Column):
		return "o"
	}
	return t.paint(faint, ".")
}

func (t *Text) captions(g *replay.Game, f replay.Frame) (lines []string) {
	for archer := range g.Archers {
		shot, shoots := f.Shot(archer)
		what := i18n.M("no target")
		if shoots {
			what = i18n.M("{0} distance {1}", replay.Place(shot.Target), shot.Distance)
			if len(f.Aiming(shot.Target)) > 1 {
				what = i18n.M("{0}, shared", what)
			}
		}
		lines = append(lines, t.archer(archer)+" -> "+t.say(what))
	}
	return append(lines, t.say(i18n.M("killed {0}, escaped {1}, score {2}", len(f.Killed), f.Escaped, f.Score)))
}
