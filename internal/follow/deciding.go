package follow

import (
	"context"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/combin"
	"castledefense/internal/judge"
	"castledefense/solve"
)

// This file is for a program whose answers are all right. An answer tests only the total
// of the best placement, but a followed board tests every shot of every game.

// Probes returns boards with the shots that seldom decide an answer: at the top corners
// in the first turn, far to either side, in late turns, and among many ties.
func Probes() []*game.Board {
	return []*game.Board{
		cases.MustParse("3 7 10 1000000/0000000/0000000"),
		cases.MustParse("3 7 10 0000001/0000000/0000000"),
		cases.MustParse("3 6 3 111101/101011/010110"),
		cases.MustParse("8 4 5 1101/1011/0110/1001/0000/1010/0101/1001"),
	}
}

// Deciding returns boards on which the difference may well change the answer. It costs no
// runs to find them: on very many boards it plays by the rules, but for the turn that differs.
func (d *Difference) Deciding(ctx context.Context, r *rand.Rand) (boards []*game.Board) {
	const tries, wanted = 100_000, 150
	for range wanted {
		boards = append(boards, cases.Nearby(r, d.Board))
	}
	if d.Kind != Kills {
		return boards
	}
	var own, right cells
	for _, k := range d.Turns[d.Turn-1] {
		own.add(k.Cell)
	}
	if trace, _ := game.Play(ctx, d.Board, d.Archers); d.Turn <= len(trace.Turns) {
		right = setOf(trace.Turns[d.Turn-1].Killed)
	}
	s := slip{d.Turn, right.without(own), own.without(right)}

	var models []*game.Board
	for columns := d.Board.Columns(); columns <= min(d.Board.Columns()+3, judge.MaxSide); columns++ {
		for percent := 20; percent <= 60; percent += 10 {
			models = append(models, cases.Crowd(d.Board.Rows(), columns, d.Board.Range(), percent))
		}
	}
	var solver solve.Solver
	for i := 0; i < tries && len(boards) < 2*wanted; i++ {
		b := cases.Shuffled(r, models[i%len(models)])
		for c := range s.missed.with(s.extra).above(b.Rows()).all() {
			b.Set(max(c.Row-d.Turn+1, 0), min(c.Column, b.Columns()-1), true)
		}
		best, err := solver.Solve(ctx, b)
		if err != nil {
			break
		}
		// The fault may depend on where the archers stand, so later only that placement will do.
		if (len(boards) < wanted*3/2 || slices.Equal(best.Archers, d.Archers)) && s.decides(ctx, b, best) {
			boards = slices.Insert(boards, 0, b)
		}
	}
	return boards
}

// A slip is how the kills of a turn differ from those of the rules.
type slip struct {
	turn          int
	missed, extra cells
}

// decides reports whether a board's answer is another if the slip is made wherever it can be.
func (s slip) decides(ctx context.Context, b *game.Board, best solve.Result) bool {
	most := s.kills(ctx, b, best.Archers)
	for archers := range combin.Of(b.Columns(), game.DefaultArchers) {
		if most >= best.Kills {
			break
		}
		most = max(most, s.kills(ctx, b, archers))
	}
	return most != best.Kills
}

// kills returns those of a game with the slip in it.
func (s slip) kills(ctx context.Context, b *game.Board, archers []int) (kills int) {
	trace, _ := game.Play(ctx, b, archers)
	enemies := cellsOf(b)
	for n, t := range trace.Turns[:min(s.turn, len(trace.Turns))] {
		killed := setOf(t.Killed)
		if n+1 == s.turn && s.missed.without(killed).isEmpty() && s.extra.without(enemies).isEmpty() {
			killed = killed.without(s.missed).with(s.extra)
			rest, _ := game.Play(ctx, enemies.without(killed).down(1).on(b), archers)
			return kills + killed.count() + rest.Kills
		}
		kills, enemies = kills+len(t.Killed), enemies.without(killed).down(1)
	}
	return trace.Kills
}
