package mistake

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/replay"
	"castledefense/internal/testkit"
)

func TestEachMistakeOnItsOwnBoard(t *testing.T) {
	want := map[string]struct {
		right, wrong int
		moment       string
	}{
		"kill-at-once":               {4, 5, "Archers 1, 2, 3 aim at the same enemy, (3,2). Your program removes it as soon as archer 1 shoots, so archer 2 shoots (3,1) instead."},
		"kill-at-once-reversed":      {4, 5, "removes it as soon as archer 2"},
		"count-per-arrow":            {1, 2, "Archers 1, 2 aim at the same enemy, (3,1). That is one kill, but your program counts 2."},
		"stale-kill-list":            {5, 6, "still on your program's list"},
		"stale-queue":                {3, 2, "left in the queue"},
		"tie-nearest-row":            {4, 5, "are both at distance 2"},
		"tie-farthest-row":           {5, 4, "are both at distance 2"},
		"tie-rightmost":              {5, 4, "are both at distance 2"},
		"leftmost-in-range":          {2, 1, "The nearest enemy for archer 3 is (3,3), at distance 1"},
		"row-then-left":              {2, 1, "The nearest enemy for archer 3 is (3,3), at distance 1"},
		"row-then-nearest":           {4, 5, "are both at distance 2"},
		"euclidean":                  {4, 5, "are both at distance 2"},
		"range-square":               {2, 1, "out of range with D = 1"},
		"range-short":                {1, 0, "it does not shoot"},
		"range-long":                 {3, 4, "out of range with D = 1"},
		"range-rows-only":            {3, 4, "out of range with D = 1"},
		"turns-from-width":           {1, 0, "stops after 3 turns, with 1 enemy"},
		"turns-fixed":                {1, 0, "stops after 5 turns"},
		"turns-one-short":            {1, 0, "stops after 2 turns"},
		"move-before-shoot":          {1, 0, "before anyone shoots"},
		"top-row-not-cleared":        {1, 2, "did not clear it"},
		"columns-from-height":        {1, 0, "never tries columns"},
		"last-column-skipped":        {1, 0, "no placement to try"},
		"board-not-restored":         {1, 0, "did not put the enemies back"},
		"kills-not-reset":            {1, 3, "2 kills already counted"},
		"last-placement-only":        {1, 0, "only the kills of its last placement"},
		"kills-all-in-range":         {3, 4, "only one arrow"},
		"kills-all-nearest":          {4, 5, "only one arrow"},
		"tie-nearest-row-rightmost":  {4, 5, "are both at distance 2"},
		"tie-farthest-row-rightmost": {5, 4, "are both at distance 2"},
		"row-then-right":             {2, 1, "The nearest enemy"},
		"first-from-top":             {2, 1, "The nearest enemy"},
		"farthest-in-range":          {2, 1, "The nearest enemy"},
		"bfs-step-order":             {4, 5, "are both at distance 2"},
		"bfs-as-stack":               {5, 4, "are both at distance 2"},
		"stale-visited":              {6, 5, "marked as visited"},
		"stale-nearest":              {2, 1, "still competes"},
		"stale-candidates":           {4, 5, "still competes"},
		"range-one":                  {4, 3, "it does not shoot"},
		"range-ignored":              {3, 4, "out of range with D = 1"},
		"range-from-height":          {7, 6, "it does not shoot"},
		"range-box":                  {7, 8, "out of range with D = 2"},
		"range-exact":                {1, 0, "it does not shoot"},
		"distance-signed":            {2, 1, "out of range"},
		"bfs-stops-at-range":         {4, 3, "it does not shoot"},
		"first-column-unseen":        {1, 0, "it does not shoot"},
		"last-column-unseen":         {1, 0, "it does not shoot"},
		"columns-seen-from-height":   {1, 0, "it does not shoot"},
		"top-row-unseen":             {1, 0, "it does not shoot"},
		"shot-without-target":        {3, 4, "out of range"},
		"stops-at-quiet-turn":        {1, 0, "stops after 1 turn"},
		"bottom-row-stays":           {3, 4, "left enemies in the bottom row"},
		"shoots-behind":              {3, 4, "already reached the castle"},
		"double-advance":             {1, 0, "two rows nearer"},
		"upside-down":                {3, 4, "upside down"},
		"first-column-skipped":       {1, 0, "no placement to try"},
		"placement-each-turn":        {3, 4, "for this turn alone"},
	}
	for _, m := range Catalogue() {
		b, theory := testkit.Board(t, m.Board), combine(t, m.ID)
		r, err := Replay(t.Context(), b, nil, m.ID)
		if w := want[m.ID]; err != nil || r.Best.Kills != w.right || r.Answer != w.wrong || w.right == w.wrong || !strings.Contains(r.Moment.Error(), w.moment) {
			t.Errorf("%s: right %d, wrong %d, %q, %v; want %v", m.ID, r.Best.Kills, r.Answer, r.Moment, err, w)
		}
		for _, step := range cases.Steps {
			if smaller, answers := withAnswers(step(b)); exposed(theory, smaller, answers) != nil {
				t.Errorf("%s: its board shrinks to\n%v", m.ID, exposed(theory, smaller, answers))
			}
		}
	}
}

func TestEachVariationHasAnExample(t *testing.T) {
	for _, theory := range filter(singles(), func(t *Theory) bool { return len(t.Mistakes[0].Picked()) > 0 }) {
		if r, err := theory.Mistakes[0].Example(t.Context()); err != nil || r.Answer == r.Best.Kills {
			t.Errorf("%v: no example: %v", theory, err)
		}
	}
}

// assertHonest requires that a comparison says why the answers differ, and that
// its pictures add up to what it claims.
func assertHonest(t *testing.T, theory *Theory, r *replay.Replay) {
	t.Helper()
	fail := func(why string) { t.Helper(); t.Fatalf("%v: %s: %v %v\n%v", theory, why, r.Setting, r.Moment, r.Board) }
	if r.Answer != r.Best.Kills && (r.Right.Kills == r.Wrong.Kills || strings.Contains(r.Moment.Error(), "changes nothing")) {
		fail("the difference is not shown")
	}
	if r.Answer != theory.Answer(r.Board) || r.Right.Kills != testkit.Kills(r.Board, r.Right.Archers) {
		fail("wrong kills")
	}
	for _, g := range r.Games() {
		for turn, f := range g.Frames {
			if turn > 0 && f.Score != g.Frames[turn-1].Score+len(f.Killed) || turn == len(g.Frames)-1 && f.Score != g.Kills {
				fail("the scores do not add up")
			}
			marked := slices.Clone(f.Escaping)
			for _, a := range f.Aims {
				marked = append(marked, a.Ties...)
			}
			if slices.ContainsFunc(marked, func(c game.Cell) bool { return !f.Enemy(c) }) {
				fail("a mark on an empty cell")
			}
		}
	}
}

func TestComparisonsAreHonest(t *testing.T) {
	pool := boards(97, tiny)
	for i, theory := range append(singles(), pairs()...) {
		for j := range 3 {
			b := pool[(3*i+j)%len(pool)]
			if !theory.Gives(b, theory.Answer(b)) {
				continue // too slow
			}
			r, err := theory.Replay(t.Context(), b, nil, replay.One)
			if err != nil {
				t.Fatal(err)
			}
			assertHonest(t, theory, r)
		}
	}
}

func TestFramesTellTheTruth(t *testing.T) {
	place := replay.One.Place
	search := func(f replay.Frame, archer int) string {
		a := f.Aims[archer]
		return fmt.Sprintf("held %s, visited %s, tied %s", place(a.Held...), place(a.Visited...), place(a.Ties...))
	}
	for _, c := range []struct {
		spelled, board string
		got            func(*replay.Replay) any
		want           string
	}{
		{"bfs-step-order", "3 3 2 000/010/001", func(r *replay.Replay) any { return search(r.Right.Frames[0], 1) },
			"held , visited (3,2) (3,1) (2,2), tied (3,3)"},
		{"bfs-step-order", "3 3 2 000/010/001", func(r *replay.Replay) any { return search(r.Wrong.Frames[0], 1) },
			"held , visited (3,2) (3,1) (3,3), tied (2,2)"},
		{"euclidean", "3 3 2 000/010/001", func(r *replay.Replay) any { return search(r.Wrong.Frames[0], 1) },
			"held , visited (3,2) (3,1) (3,3), tied "},
		{"stale-queue:front:no-down", "3 3 2 000/100/000", func(r *replay.Replay) any { return search(r.Wrong.Frames[0], 1) },
			"held (3,2), visited (3,2) (3,1) (2,2) (3,3), tied "},
		{"stale-kill-list", "3 3 1 000/100/101", func(r *replay.Replay) any { return place(r.Wrong.Frames[1].Aims[0].Held...) }, "(3,1) (3,3)"},
		{"turns-fixed:1", "3 3 1 100/000/010", func(r *replay.Replay) any { return r.Wrong.Frame(1).Board }, "3 3 1\n0 0 0\n1 0 0\n0 0 0\n"},
		{"move-before-shoot", "3 4 1 1000/0001/0100", func(r *replay.Replay) any {
			f := r.Wrong.Frames
			return fmt.Sprint(f[0].Escaped, place(f[0].Escaping...), f[1].Escaped, place(f[1].Escaping...))
		}, "1(3,4)1"},
		{"shoots-behind", "3 4 1 0000/1000/0001", func(r *replay.Replay) any { return place(r.Wrong.Frames[1].Past...) }, "(4,4)"},
	} {
		r, err := Replay(t.Context(), testkit.Board(t, c.board), []int{0, 1, 2}, c.spelled)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(c.got(r)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.spelled, got, c.want)
		}
	}
}

func TestEndlessQueueIsRefused(t *testing.T) {
	b := testkit.Uniform(30, 30, 60, 0, 1)
	b.Set(0, 0, true)
	_, err := Replay(t.Context(), b, nil, "stale-queue:unmarked")
	if err == nil || !strings.Contains(err.Error(), "too often to be played") {
		t.Errorf("got %v", err)
	}
}
