package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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
		t.turnHeading(r, turn)
		t.turn(r, turn, true)
	}
	t.line("")
	if r.Wrong == nil {
		t.paragraph(strong, "", i18n.M("Total: {0|kill|kills}", r.Right.Kills))
	} else if r.Own != nil {
		t.paragraph(strong, "", i18n.M("Total: {0} by the rules, {1} by your program", r.Right.Kills, r.Wrong.Kills))
	} else {
		t.paragraph(strong, "", i18n.M("Total: {0} by the rules, {1} with the mistake", r.Right.Kills, r.Wrong.Kills))
	}
	if r.Elsewhere != nil {
		t.Paragraph(i18n.M("To see the games part, give --at {0}.", strings.ReplaceAll(r.From.List(r.Elsewhere), " ", "")))
	}
}

// Placement says how the right game's placement compares with the best.
func Placement(r *replay.Replay) i18n.Message {
	at := r.From.List(r.Right.Archers)
	if r.Right.Kills == r.Best.Kills {
		return i18n.M("Archers in columns {0} get {1|kill|kills}, the most possible.", at, r.Right.Kills)
	}
	return i18n.M("Archers in columns {0} get {1|kill|kills}. The most is {2}, from columns {3}.", at, r.Right.Kills, r.Best.Kills, r.From.List(r.Best.Archers))
}

// moment writes the turn in which the games part, or else how each begins.
func (t *Text) moment(r *replay.Replay) {
	t.paragraphs(r.Setting)
	if r.Parting < 0 && r.Own != nil {
		t.paragraph(strong, "", r.Moment)
		return
	} else if r.Parting < 0 {
		t.Paragraph(r.Moment)
	}
	if r.Own == nil { // a program's own game has said which turn this is
		t.turnHeading(r, max(r.Parting, 0))
	}
	t.turn(r, max(r.Parting, 0), r.Own == nil)
	t.legend(r)
}

func (t *Text) legend(r *replay.Replay) {
	key := i18n.M("o enemy, 1 2 3 that archer's target, * shared target, = castle")
	hasCross := r.Wrong != nil && slices.ContainsFunc(r.Wrong.Frames, func(f replay.Frame) bool {
		return slices.ContainsFunc(f.Killed, func(c game.Cell) bool { return len(f.Aiming(c)) == 0 })
	})
	if hasCross && r.Own != nil {
		key = i18n.M("o enemy, 1 2 3 archers and their targets, * shared target, x your kill")
	} else if hasCross {
		key = i18n.M("{0}, x dies with no arrow", key)
	}
	t.paragraph(faint, "", i18n.M("Key: {0}", key))
}

func (t *Text) turnHeading(r *replay.Replay, turn int) {
	t.line("")
	if turn == r.Parting {
		t.paragraph(bad, "", i18n.M("Turn {0}: the games part here", turn+1))
	} else {
		t.paragraph(strong, "", i18n.M("Turn {0}", turn+1))
	}
}

func (t *Text) turn(r *replay.Replay, turn int, withScore bool) {
	grid, captions := t.frame(r, &r.Right, turn, withScore)
	if r.Wrong == nil {
		if width := cellsOf(grid[0]) + 4; width <= half {
			t.beside(grid, append([]string{""}, captions...), width)
		} else {
			t.beside(append(grid, captions...), nil, 0)
		}
		return
	}

	left := slices.Concat([]string{t.paint(good, t.say(i18n.M("The rules")))}, grid, captions)
	grid, captions = t.frame(r, r.Wrong, turn, withScore)
	title := i18n.M("With the mistake")
	if r.Own != nil {
		title = i18n.M("Your program")
	}
	right := slices.Concat([]string{t.paint(bad, t.say(title))}, grid, captions)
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
func (t *Text) frame(r *replay.Replay, g *replay.Game, turn int, withScore bool) (grid, captions []string) {
	columns, castle, f := r.Width(), r.Board.Rows(), g.Frame(turn)
	row := func(label string, cell func(column int) string) {
		line := t.paint(faint, fmt.Sprintf("%2s", label))
		for column := range columns {
			line += " " + cell(column)
		}
		grid = append(grid, line)
	}
	if r.From.Number(columns-1) >= 10 {
		row("", func(c int) string { return t.paint(faint, fmt.Sprintf("%2d", r.From.Number(c))[:1]) })
	}
	row("", func(c int) string { return t.paint(faint, strconv.Itoa(r.From.Number(c)%10)) })

	height := castle + 1
	for _, c := range f.Past {
		height = max(height, c.Row+1)
	}
	for y := range height {
		label := strconv.Itoa(r.From.Number(y))
		if y == castle && len(f.Past) == 0 {
			label = ""
		}
		row(label, func(x int) string {
			c := game.Cell{Row: y, Column: x}
			switch archer := slices.IndexFunc(f.Aims, func(a replay.Aim) bool { return a.Column == x }); {
			case y == castle && archer >= 0:
				return t.archer(archer)
			case y == castle && f.Enemy(c): // a number there would look like an archer
				return "o"
			case y == castle:
				return t.paint(faint, "=")
			case x >= r.Board.Columns():
				return " "
			}
			return t.cell(f, c)
		})
	}
	if turn >= len(g.Frames) {
		return grid, []string{t.say(i18n.M("Game over: {0|kill|kills}", g.Kills))}
	}
	captions, score := t.captions(f, r.From), i18n.M("killed {0}, escaped {1}, score {2}", len(f.Killed), f.Escaped, f.Score)
	if r.Own != nil && g == r.Wrong {
		if score = i18n.M("removed {0}, in all {1}", len(f.Killed), f.Score); f.Shots == nil {
			captions = nil
		}
		for i, line := range f.Lines {
			if len(f.Aiming(f.Killed[i])) == 0 {
				captions = append(captions, t.paint(bad, "x")+" "+t.say(i18n.M("{0} in line {1}", r.From.Place(f.Killed[i]), line)))
			}
		}
	}
	if withScore {
		captions = append(captions, t.say(score))
	}
	return grid, captions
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
	case f.Enemy(c):
		return "o"
	}
	return t.paint(faint, ".")
}

func (t *Text) captions(f replay.Frame, from replay.Origin) (lines []string) {
	for archer := range f.Aims {
		shot, shoots := f.Shot(archer)
		what := i18n.M("no target")
		if shoots {
			target := i18n.M("({0},{1})", from.Number(shot.Target.Row), from.Number(shot.Target.Column))
			what = i18n.M("{0} distance {1}", target, shot.Distance)
			if len(f.Aiming(shot.Target)) > 1 {
				what = i18n.M("{0}, shared", what)
			}
			if more := len(slices.DeleteFunc(slices.Clone(f.Shots), func(s game.Shot) bool { return s.Archer != archer })) - 1; more > 0 {
				what = i18n.M("{0} and {1} more", target, more)
			}
		}
		lines = append(lines, t.archer(archer)+t.say(i18n.M(" -> {0}", what)))
	}
	return lines
}
