package mistake

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/testkit"
	"castledefense/solve"
)

func right(b *game.Board) int {
	r, _ := solve.Best(context.Background(), b)
	return r.Kills
}

func combine(t testing.TB, spelled string) *Theory {
	theory, err := Combine(strings.Split(spelled, ",")...)
	if err != nil {
		t.Fatal(err)
	}
	return theory
}

// boards returns random ones that cost no more than that, the same on each call.
func boards(n, most int) (all []*game.Board) {
	for r := cases.NewRand(7, 7); len(all) < n; {
		all = append(all, cases.RandomIf(r, func(b *game.Board) bool { return cost(b) <= most }))
	}
	return all
}

// singles returns each mistake in its usual form and with each single variation.
func singles() []*Theory { return slices.Collect(withOne([]*Theory{new(Theory)}, 0, 1)) }

func pairs() []*Theory { return slices.Collect(withTwo([]*Theory{new(Theory)})) }

// Walking and the forms of a search are no mistakes by themselves.
func TestNoMistakeIsTheRightGame(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		pick := func(n int) int8 { return int8(rapid.IntRange(0, n-1).Draw(t, "")) }
		b, theory := testkit.Draw(t, 12, 3, 9), Theory{rules: rules{walking: pick(2) == 1}}
		if pick(2) == 1 {
			theory.rules.bfs = bfs{
				steps: "lur", start: start(pick(4)), down: pick(5), testEarly: pick(2) == 1, fenced: theory.rules.walking,
				marking: []marking{markAdded, markTakenSkip, markTakenBoth}[pick(3)], limit: limit(pick(3)), counting: counting(pick(4)),
			}
		}
		if got, want := theory.Answer(b), testkit.Best(b, 3); got != want {
			t.Fatalf("%+v: got %d, want %d", theory.rules, got, want)
		}
	})
}

func TestGamesAreThoseOfLearners(t *testing.T) {
	programs := map[string]func(*game.Board) int{}
	for spelled, f := range known {
		programs[spelled] = newLearner(f).answer
	}
	for spelled, s := range searchers {
		programs[spelled] = s.answer
	}
	for spelled, program := range programs {
		theory := combine(t, spelled)
		for _, b := range append(boards(150, small), testkit.Board(t, theory.Mistakes[0].Board)) {
			if got, want := theory.Answer(b), program(b); got != want {
				t.Errorf("%s: got %d, want %d on\n%v", spelled, got, want, b)
				break
			}
		}
	}
}

func TestAnswersOnPublishedBoards(t *testing.T) {
	for _, c := range []struct {
		spelled, board string
		right, wrong   int
	}{
		{"tie-nearest-row-rightmost", "3 4 2 0100/1011/1110", 6, 7},
		{"bfs-step-order", "3 4 2 1000/0111/1101", 6, 7},
		{"bfs-stops-at-range", "3 4 2 0000/0011/1110", 5, 4},
		{"range-box", "3 4 2 1111/1110/0100", 7, 8},
		{"range-one", "3 4 2 0001/0010/1100", 4, 3},
		{"range-ignored", "3 4 1 0010/0100/1001", 3, 4},
		{"kills-all-in-range", "3 4 2 0000/1000/1111", 4, 5},
		{"shoots-behind", "3 4 1 0010/0100/1001", 3, 4},
		{"double-advance", "3 3 1 000/100/000", 1, 0},
		{"upside-down", "3 4 2 0000/1000/1111", 4, 5},
		{"placement-each-turn", "3 4 1 0010/0100/1001", 3, 4},
		{"board-not-restored:walking", "3 4 1 1000/0000/0001", 2, 1},
	} {
		b := testkit.Board(t, c.board)
		if got := combine(t, c.spelled).Answer(b); got != c.wrong || right(b) != c.right {
			t.Errorf("%+v: got %d for %d", c, got, right(b))
		}
	}
}

// exposed returns the first of some boards on which a theory is wrong, or nil.
func exposed(theory *Theory, boards []*game.Board, answers []int) *game.Board {
	for i, b := range boards {
		if !theory.Gives(b, answers[i]) {
			return b
		}
	}
	return nil
}

func withAnswers(boards []*game.Board) (_ []*game.Board, answers []int) {
	for _, b := range boards {
		answers = append(answers, right(b))
	}
	return boards, answers
}

func TestSuiteCatchesEveryMistakeAndPair(t *testing.T) {
	suite, answers := withAnswers(cases.SuiteBoards())
	others, theirs := withAnswers(boards(1000, small))
	for _, theory := range append(singles(), pairs()...) {
		if exposed(theory, suite, answers) != nil {
			continue
		}
		// Then it must be a pair whose mistakes undo each other.
		if b := exposed(theory, others, theirs); b != nil || len(theory.Mistakes) == 1 {
			t.Errorf("the suite misses %v, which fails on\n%v", theory, b)
		}
	}
}

func TestSuiteNeedsShotsFarToTheSide(t *testing.T) {
	for sight := 1; sight <= 8; sight++ {
		nearsighted := newLearner(blind(func(s shot) bool { return s.side() > sight }))
		if !slices.ContainsFunc(cases.SuiteBoards(), func(b *game.Board) bool { return nearsighted.answer(b) != right(b) }) {
			t.Errorf("the suite passes archers that look only %d columns to the side", sight)
		}
	}
}

func TestSpelling(t *testing.T) {
	for _, theory := range singles() {
		if again := combine(t, theory.String()); again.rules != theory.rules || again.String() != theory.String() {
			t.Errorf("%v comes back as %v", theory, again)
		}
	}
	for spelled, want := range map[string]string{
		"no-such":                       `no mistake called "no-such"`,
		"range-short,range-long":        "range-short and range-long change the same rule",
		"stale-queue,tie-rightmost":     "stale-queue and tie-rightmost change the same rule",
		"turns-fixed:7,turns-fixed":     "turns-fixed:7 and turns-fixed change the same rule",
		"stale-queue:turn:global":       "turn and global change the same rule",
		"stale-queue:":                  `no variation called ""`,
		"kill-at-once:front,range-long": `kill-at-once has no variation called "front"`,
	} {
		if _, err := Combine(strings.Split(spelled, ",")...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", spelled, err)
		}
	}
}

// Whatever can be spelled can be replayed, on any board, or is refused with a reason.
func FuzzReplay(f *testing.F) {
	f.Add("stale-queue:front:global:walking,turns-fixed:14,first-column-unseen:front", "3 4 2 0000/1100/0111")
	f.Add("shoots-behind:signed:extra-turn,columns-from-height,shot-without-target:last-cell", "5 3 1 100/010/001/110/011")
	f.Add("placement-each-turn,kill-at-once:any-order:same-column,move-before-shoot", "1 3 1000000000 101")
	f.Fuzz(func(t *testing.T, spelled, board string) {
		theory, err := Combine(strings.Split(spelled, ",")...)
		b, unread := game.Parse(board)
		if err != nil || unread != nil || b.Columns() < 3 || cases.Cells(b) > 30 {
			return
		}
		if r, err := theory.Replay(t.Context(), b, nil, 0); err == nil {
			assertHonest(t, theory, r)
		} else if !strings.Contains(err.Error(), "grows past") {
			t.Fatal(err)
		}
	})
}
