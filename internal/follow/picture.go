package follow

import (
	"cmp"
	"context"
	"slices"

	"castledefense/internal/i18n"
	"castledefense/internal/replay"
)

// complete adds to a difference the game in which it is, with a replay that opens
// at the turn of an index, unless that is -1.
func (c *comparison) complete(ctx context.Context, d *Difference, g played, shown int) (err error) {
	d.Archers, d.Turns, d.Count = g.archers, []Turn{}, c.countOf(g)
	if d.Kind == Kills {
		d.Miss, d.Part = c.missIn(g, shown)
	}
	// Turns with no enemy are of no interest, unless the difference is in one.
	turns := g.turns
	for n := len(turns); n > max(shown+1, d.Turn) && turns[n-1].killed.isEmpty() && (n > c.Board.Rows() || c.boardOf(g, n-1).isEmpty()); n-- {
		turns = turns[:n-1]
	}

	own := &replay.Game{Archers: g.archers, Left: cells{}.on(c.Board)}
	for n, t := range turns {
		shots := c.shots(c.run, g, n)
		d.Turns, own.Kills = append(d.Turns, Turn{t.kills, shots}), own.Kills+len(t.kills)
		board := c.boardOf(g, n).with(t.killed)
		f := replay.Frame{Board: board.on(c.Board), Score: own.Kills}
		f.Shots = shots
		for _, k := range t.kills {
			if f.Killed, f.Lines = append(f.Killed, k.Cell), append(f.Lines, k.Line); k.Row >= c.Board.Rows() {
				f.Past = append(f.Past, k.Cell)
			}
		}
		left := board.without(t.killed).above(c.Board.Rows())
		f.Escaping = slices.Collect(left.without(left.above(c.Board.Rows() - 1)).all())
		f.Escaped = len(f.Escaping)
		for _, column := range g.archers {
			f.Aims = append(f.Aims, replay.Aim{Column: column})
		}
		own.Frames, own.Left = append(own.Frames, f), left.down(1).on(c.Board)
	}
	if len(turns) == 0 {
		own.Left = c.Board
	}

	at := c.from.List(g.archers)
	switch {
	case d.Kind == Placement:
	case d.Kind == Movement && shown > 0:
		d.Setting = i18n.M("With archers in columns {0}, the games agree until the enemies move in turn {1}.", at, d.Turn)
	case d.Kind != Count && d.Turn > 1:
		d.Setting = i18n.M("With archers in columns {0}, the games agree until turn {1}.", at, d.Turn)
	case d.Kind != Count && d.Turn == 1:
		d.Setting = i18n.M("With archers in columns {0}, the games part in the first turn.", at)
	default:
		d.Setting = i18n.M("This is your game with archers in columns {0}.", at)
	}
	rules := g.archers
	if !isLegal(c.Board, rules) {
		rules = c.best.Archers
	}
	if d.Replay, err = replay.New(ctx, c.Board, rules, c.from); err == nil {
		d.Replay.Wrong, d.Replay.Parting, d.Replay.Moment = own, shown, d.Story
		d.Replay.Own = &replay.Own{Lines: d.Lines}
	}
	return cmp.Or(err, ctx.Err())
}

// boardOf returns the enemies at which the archers aim in the n-th turn: as they were
// seen, or else as the kills before it leave them.
func (c *comparison) boardOf(g played, n int) cells {
	expected := c.input
	if n > 0 {
		expected = c.after(c.boardOf(g, n-1), g.turns[n-1].killed)
	}
	if t := g.turns[n]; c.knowsBoard && !c.hasBoard(c.run, c.track, n, t, expected) {
		return t.board
	}
	return expected
}
