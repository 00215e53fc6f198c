package game_test

import (
	"reflect"
	"strings"
	"testing"

	"castledefense/game"
	"castledefense/internal/testkit"
)

func TestPlay(t *testing.T) {
	b := testkit.Board(t, "2 5 2 00001/10100")
	before := b.String()
	got, err := game.Play(t.Context(), b, []int{1, 0})
	first := game.Cell{Row: 1, Column: 0}
	want := game.Trace{Archers: []int{0, 1}, Kills: 1, Turns: []game.Turn{
		{ // Archer 1 has a tie, takes the left, and so shares archer 0's target.
			Shots:   []game.Shot{{Archer: 0, Target: first, Distance: 1}, {Archer: 1, Target: first, Distance: 2}},
			Killed:  []game.Cell{first},
			Escaped: 1,
		},
		{Escaped: 1},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
	if b.String() != before {
		t.Error("Play changed the board")
	}
}

func TestPlayRefusesBadPlacements(t *testing.T) {
	b := testkit.Board(t, "1 3 1 111")
	for cause, archers := range map[string][]int{
		"no column 4":         {0, 3},
		"no column 0":         {-1},
		"stand in column 2":   {1, 0, 1},
		"from 1 to 8 archers": {},
	} {
		if _, err := game.Play(t.Context(), b, archers); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: got %v, want %q", archers, err, cause)
		}
	}
}

func TestRulesGivePublishedAnswers(t *testing.T) {
	testkit.Answered(t, func(t *testing.T, b *game.Board, answer int) {
		if got := testkit.Best(b, 3); got != answer {
			t.Errorf("got %d, want %d on\n%v", got, answer, b)
		}
	})
}
