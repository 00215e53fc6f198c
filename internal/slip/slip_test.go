package slip

import (
	"slices"
	"testing"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/combin"
	"castledefense/internal/judge"
	"castledefense/internal/testkit"
)

func someBoards(n int, work float64) (boards []*Board) {
	for r := cases.NewRand(1, 0); len(boards) < n; {
		boards = append(boards, Played(cases.RandomIf(r, func(b *game.Board) bool { return cases.Work(b) <= work })))
	}
	return boards
}

func TestNoSlipPlaysByTheRules(t *testing.T) {
	for _, b := range someBoards(200, 0.05) {
		for _, g := range b.games {
			if want := testkit.Kills(b.Board, g.at[:]); g.kills != want {
				t.Fatalf("%v kill %d, not %d, on\n%v", g.at, want, g.kills, b)
			}
		}
	}
}

// plainlyFails plays every game.
func (s Slip) plainlyFails(b *game.Board) bool {
	most := 0
	for archers := range combin.Of(b.Columns(), game.DefaultArchers) {
		most = max(most, s.play(new(fieldOf(b)), placement(archers), watcher{}))
	}
	return most != testkit.Best(b, game.DefaultArchers)
}

func TestOnlyGamesThatASlipCannotTouchAreSkipped(t *testing.T) {
	failures, boards := 0, someBoards(40, 0.01)
	for _, m := range Draw(cases.NewRand(2, 0), 200) {
		for _, b := range boards {
			if wrong := m.plainlyFails(b.Board); wrong != m.Fails(b) {
				t.Fatalf("%v is misjudged on\n%v", m.Slip, b)
			} else if wrong {
				failures++
			}
		}
	}
	if failures < 300 {
		t.Errorf("only %d failures were compared", failures)
	}
}

func TestABoardThatExposesASlipDoes(t *testing.T) {
	r, found := cases.NewRand(3, 0), 0
	mutants := Draw(r, 70)[:60]
	for _, m := range mutants {
		if b := m.Expose(t.Context(), r, m.Board, m.Archers); b != nil {
			if found++; !cases.Legal(b) || !m.plainlyFails(b) {
				t.Errorf("%v passes\n%v", m.Slip, b)
			}
		}
	}
	if found < 54 {
		t.Errorf("only %d of %d are exposed", found, len(mutants))
	}
}

// gamesOf returns what a program with a slip would be seen to play on the probes.
func gamesOf(s Slip) (games []Game) {
	for _, b := range cases.Probes() {
		for archers := range combin.Of(min(b.Columns(), 6), game.DefaultArchers) {
			g, f := Game{Board: b, Archers: slices.Clone(archers)}, fieldOf(b)
			before := f.enemies
			g.Count = s.play(&f, placement(archers), watcher{removes: func(turn int, left *grid) {
				var cells []game.Cell
				for i := range f.rows * f.columns {
					if r, c := i/f.columns, i%f.columns; (before[r]&^left[r])>>c&1 != 0 {
						cells = append(cells, game.Cell{Row: r + turn, Column: c})
					}
				}
				g.Turns, before = append(g.Turns, cells), *left
			}})
			games = append(games, g)
		}
	}
	return games
}

func TestGamesLeadToADecidingBoard(t *testing.T) {
	if boards := Deciding(t.Context(), cases.NewRand(1, 0), gamesOf(Slip{})); boards != nil {
		t.Errorf("the right games lead to %d boards", len(boards))
	}
	pastTheWidth, pastTheHeight := Condition{distance, columns, 1}, Condition{distance, rows, 1}
	for _, s := range []Slip{
		{overlooks, [2]Condition{pastTheWidth, pastTheWidth}},
		{overlooks, [2]Condition{pastTheHeight, pastTheHeight}},
		{countsArrow, [2]Condition{{trait: turn, value: 1}, {trait: archer, value: 2}}},
	} {
		if !slices.ContainsFunc(Deciding(t.Context(), cases.NewRand(1, 0), gamesOf(s)), s.plainlyFails) {
			t.Errorf("no board decides: %v", s)
		}
	}
}

func TestTheProbesTakeEveryShot(t *testing.T) {
	taken := map[Condition]bool{}
	for _, b := range cases.Probes() {
		for archers := range combin.Of(b.Columns(), game.DefaultArchers) {
			trace, _ := game.Play(t.Context(), b, archers)
			for _, turn := range trace.Turns {
				for _, s := range turn.Shots {
					for t, value := range map[trait]int{distance: s.Distance - 1, row: s.Target.Row, column: s.Target.Column, side: s.Target.Column - archers[s.Archer]} {
						taken[Condition{trait: t, value: value}] = true
					}
				}
			}
		}
	}
	for what, values := range map[trait][2]int{distance: {0, judge.MaxRange}, row: {0, judge.MaxSide}, column: {0, judge.MaxSide}, side: {1 - judge.MaxRange, judge.MaxRange}} {
		for value := values[0]; value < values[1]; value++ {
			if c := (Condition{trait: what, value: value}); !taken[c] {
				t.Errorf("no shot has %v", c)
			}
		}
	}
}
