package fix

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/fix/mutate"
	"castledefense/internal/follow"
	"castledefense/internal/locate"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

const faulty = `def f(a, b, seen):
    for k in b:
        if a < k:
            g(k)
        if seen == k:
            h(a - k)
`

// A fake is a program that answers wrongly wherever a function says so. Its games part
// in the turn that another gives, or else not at all.
type fake struct {
	wrong   func(code string, b *game.Board) bool
	partsIn func(code string) int
	slow    func(code string) bool

	distanceIn  string // the code with which a variable is the distance, and not one off
	bothWaysIn  string // the code with which the test in line 3 has both outcomes
	showsOthers bool
	hiccupIn    int  // the run of each player that is held up, from 1
	builds      *int // if set, counts them
	examines    *int // likewise
}

func (f fake) play(code string, b *game.Board) Play {
	switch {
	case f.slow != nil && f.slow(code) && b.Range() == 10:
		return Play{Board: b, Right: 5, Stopped: true}
	case f.wrong(code, b):
		return Play{Board: b, Right: 5, Got: 77, Answered: true}
	}
	return Play{Board: b, Right: 5, Got: 5, Answered: true}
}

func (f fake) Build(ctx context.Context, code string, variants [][]source.Edit, _ bool) (players []Player, err error) {
	for _, edits := range variants {
		var runs atomic.Int32
		players = append(players, func(_ context.Context, b *game.Board) (Play, error) {
			if int(runs.Add(1)) == f.hiccupIn {
				return Play{Board: b, Right: 5, Stopped: true}, nil
			}
			return f.play(source.Apply(code, edits...), b), nil
		})
	}
	if f.builds != nil {
		*f.builds++
	}
	return players, ctx.Err()
}

var followedBoard = cases.Empty(3, 3, 1)

func (f fake) Examine(_ context.Context, code string, _ bool, _ ...*game.Board) (r follow.Result, _ locate.Place, _ error) {
	if f.examines != nil {
		*f.examines++
	}
	if r.Readable = f.partsIn != nil; r.Readable && f.partsIn(code) > 0 {
		r.Difference = &follow.Difference{Kind: follow.Kills, Board: followedBoard, Turn: f.partsIn(code), Miss: &follow.Miss{OfRange: true}}
	}
	if f.distanceIn != "" && strings.Contains(code, f.distanceIn) {
		r.Roles.Distance = []follow.Variable{{Name: "a"}}
	} else if f.distanceIn != "" {
		r.Roles.OffDistance = []follow.Variable{{Name: "a"}}
	}
	if strings.Contains(code, " g(") {
		r.GoesBothWays = map[int]bool{3: strings.Contains(code, f.bothWaysIn)}
	}
	return r, locate.Place{}, nil
}

func (f fake) Check(ctx context.Context, code string) (Verdict, error) {
	for _, b := range append(cases.Slowest(), cases.SuiteBoards()...) {
		if p := f.play(code, b); !p.passed() {
			return Verdict{Failed: &p}, nil
		}
	}
	if strings.Contains(code, "a != k") {
		return Verdict{Failed: &Play{Board: cases.Empty(3, 3, 1)}, Line: 3}, nil
	}
	followed, _, _ := f.Examine(ctx, code, false)
	if followed.Difference != nil {
		return Verdict{}, nil
	}
	return Verdict{Boards: len(cases.Suite()), Followed: followed}, nil
}

func (f fake) search(ctx context.Context) (Result, error) {
	var failure Failure
	for _, b := range quickBoards(cases.NewRand(1, cases.ForSearch), 100) {
		failure.Plays = append(failure.Plays, f.play(faulty, b))
	}
	failure.Plays = slices.Insert(failure.Plays, 0, failures(failure.Plays)[0])
	failure.Followed, _, _ = f.Examine(ctx, faulty, false)
	o := Options{Others: f.showsOthers, IsLate: func() bool { return false }, Progress: func(int) {}}
	return Search(ctx, source.Text{Language: syntax.Python, Code: faulty}, failure, f, o)
}

func summary(r Result) string {
	var parts []string
	describe := func(f Fix) (lines string) {
		for _, e := range f.Edits {
			lines += fmt.Sprintf("[%d %s]", e.Line, strings.TrimSpace(*cmp.Or(e.After, new("gone"))))
		}
		if f.TooSlow {
			lines += " but slow"
		}
		return lines
	}
	for _, f := range r.Fixes {
		parts = append(parts, describe(f))
	}
	if r.Partial != nil {
		parts = append(parts, "partly "+describe(r.Partial.Fix))
	}
	return strings.Join(parts, " or ")
}

func TestSearch(t *testing.T) {
	lacks := func(code string, any ...string) bool {
		for _, text := range any {
			if strings.Contains(code, text) {
				return false
			}
		}
		return true
	}
	always := func(fixes ...string) func(string, *game.Board) bool {
		return func(code string, _ *game.Board) bool { return lacks(code, fixes...) }
	}
	untilEdited := func(code string) int { return map[bool]int{true: 1}[code == faulty] }
	oneOfTwo := func(code string, b *game.Board) bool {
		return b.Range() < 4 && lacks(code, "a <= k:") || b.Range() == 5
	}
	for name, c := range map[string]struct {
		fake
		want string
	}{
		"the likeliest leads":  {fake{wrong: always("a > k:", "a <= k:", "a + k")}, "[3 if a <= k:]"},
		"another line follows": {fake{wrong: always("a <= k:", "a + k"), showsOthers: true}, "[3 if a <= k:] or [6 h(a + k)]"},
		"or leads, if a variable then is the distance": {
			fake{wrong: always("a <= k:", "a + k"), distanceIn: "a + k", partsIn: untilEdited},
			"[6 h(a + k)]",
		},
		"what is switched off is deleted": {
			fake{
				wrong:   func(code string, _ *game.Board) bool { return lacks(code, "a <= k:") && !lacks(code, " g(") },
				partsIn: untilEdited, bothWaysIn: "a < k:",
			},
			"[3 gone][4 gone]",
		},
		"not undefined behaviour, nor what only small boards pass": {
			fake{wrong: func(code string, b *game.Board) bool {
				return lacks(code, "a != k:", "a == k:") && (lacks(code, "a <= k:") || b.Rows() == 15 && b.Columns() == 15)
			}},
			"[3 if a == k:]",
		},
		"nor right answers from a wrong game": {
			fake{wrong: always("a <= k:", "a > k:"), partsIn: func(code string) int { return strings.Count(code, "a <") }},
			"[3 if a > k:]",
		},
		"three faults": {
			fake{wrong: func(code string, b *game.Board) bool {
				return b.Range() <= 3 && lacks(code, []string{"a <= k:", "a + k", "seen != k"}[b.Range()-1])
			}},
			"[3 if a <= k:][5 if seen != k:][6 h(a + k)]",
		},
		"one of two":                      {fake{wrong: oneOfTwo, partsIn: func(code string) int { return 1 + strings.Count(code, "a <= k:") }}, "partly [3 if a <= k:]"},
		"but not if the difference stays": {fake{wrong: oneOfTwo, partsIn: func(string) int { return 1 }}, ""},
		"nor if none was seen":            {fake{wrong: oneOfTwo}, ""},
		"the answers of a slow program":   {fake{wrong: always("a <= k:"), slow: func(string) bool { return true }}, "[3 if a <= k:] but slow"},
		"but not by making it slow":       {fake{wrong: always("a <= k:"), slow: func(code string) bool { return code != faulty }}, ""},
		"none":                            {fake{wrong: always()}, ""},
	} {
		if r, err := c.search(t.Context()); err != nil || summary(r) != c.want || r.Stopped {
			t.Errorf("%s: got %s, %v; want %s", name, summary(r), err, c.want)
		}
	}
}

func TestARunThatIsHeldUpChangesNoFix(t *testing.T) {
	wrong := func(code string, b *game.Board) bool {
		return b.Range() == 2 && !strings.Contains(code, "a <= k:") && !strings.Contains(code, "a + k")
	}
	idle, _ := fake{wrong: wrong}.search(t.Context())
	for run := 2; run < 60; run += 3 {
		busy, err := fake{wrong: wrong, hiccupIn: run}.search(t.Context())
		if err != nil || summary(busy) != "[3 if a <= k:]" || busy.Tried != idle.Tried {
			t.Errorf("run %d: got %s after %d candidates, not %d; %v", run, summary(busy), busy.Tried, idle.Tried, err)
		}
	}
}

func TestARewriteIsShownOnlyIfNoSmallFixPasses(t *testing.T) {
	const code = "n, m, d = map(int, input().split())\nprint(n)\ndef f(b, a):\n for r in range(n):\n  for c in range(m):\n   if b[r][c] and abs(c - a) < d:\n    return r, c\n"
	for small, isRewrite := range map[string]bool{"abs(r - a)": false, "nothing": true} {
		f := fake{wrong: func(code string, _ *game.Board) bool {
			return !strings.Contains(code, small) && !strings.Contains(code, "far")
		}}
		failure := Failure{Plays: []Play{f.play(code, followedBoard)}}
		o := Options{IsLate: func() bool { return false }, Progress: func(int) {}}
		r, err := Search(t.Context(), source.Text{Language: syntax.Python, Code: code}, failure, f, o)
		if err != nil || len(r.Fixes) != 1 || r.Fixes[0].Rewrite != isRewrite {
			t.Errorf("got %s, %v", summary(r), err)
		}
	}
}

func TestALineInWhichAnEditHelpsIsTriedSooner(t *testing.T) {
	boards := quickBoards(cases.NewRand(1, cases.ForSearch), 9)
	playing := func(line, got int) (v version) {
		for _, b := range boards {
			v.sample = append(v.sample, Play{Board: b, Right: 5, Got: got, Answered: true})
		}
		v.edit.Line = line
		return v
	}
	v, helper := playing(0, 4), playing(7, 5)
	for _, c := range []mutate.Candidate{{Line: 3, Cost: 2}, {Line: 7, Cost: 3}, {Line: 7, Cost: 4}} {
		v.waiting = append(v.waiting, pending{Candidate: c})
	}
	for range 2 { // the same evidence counts once
		v.learn([]*version{&helper})
		if got := fmt.Sprintf("%d %d %d", v.waiting[0].Line, v.waiting[1].Line, v.waiting[2].Line); got != "7 3 7" {
			t.Errorf("the lines come in the order %s", got)
		}
	}
}

func TestEditsThatMendDifferentBoardsAreTriedTogether(t *testing.T) {
	followings := 0
	f := fake{
		wrong: func(code string, b *game.Board) bool {
			return b.Range() == 1 && !strings.Contains(code, "a <= k:") || b.Range() == 2 && !strings.Contains(code, "a + k")
		},
		examines: &followings,
	}
	const before = 2 // of the original, and in the final check
	if r, err := f.search(t.Context()); err != nil || summary(r) != "[3 if a <= k:][6 h(a + k)]" || followings != before {
		t.Errorf("got %s after following %d times, %v", summary(r), followings, err)
	}
}

func TestTheOriginalAndTheRestOfABatchNeedNoBuildOfTheirOwn(t *testing.T) {
	builds := 0
	f := fake{builds: &builds, wrong: func(code string, b *game.Board) bool {
		return !strings.Contains(code, "g(a)") && (!strings.Contains(code, "a <= k:") || b.Rows() == 15)
	}}
	if r, err := f.search(t.Context()); err != nil || summary(r) != "[4 g(a)]" || builds != 1 {
		t.Errorf("got %s after %d builds, %v", summary(r), builds, err)
	}
}

func TestAWordThatALaterEditMakesNeedlessIsTakenBack(t *testing.T) {
	f := fake{wrong: func(code string, _ *game.Board) bool { return !strings.Contains(code, " seen:") }}
	s := &search{lab: f, text: source.Text{Language: syntax.Python, Code: faulty}}
	s.original = &version{sample: []Play{f.play(faulty, followedBoard)}}
	v := &version{code: strings.Replace(faulty, "a < k:", "a <= seen:", 1)}
	if err := s.dropNeedless(t.Context(), v); err != nil || !strings.Contains(v.code, "a < seen:") {
		t.Errorf("got %v, and\n%s", err, v.code)
	}
}

func TestNoHalfOfAnEditIsTakenBack(t *testing.T) {
	f := fake{wrong: func(code string, _ *game.Board) bool { return !strings.Contains(code, "h(k") }}
	s := &search{lab: f, text: source.Text{Language: syntax.Python, Code: faulty}}
	s.original = &version{sample: []Play{f.play(faulty, followedBoard)}}
	at := strings.Index(faulty, "a - k")
	edit := mutate.Candidate{Edits: []source.Edit{{From: at, To: at + len("a - k"), With: "k - a"}}}
	v := (&version{code: faulty}).with(pending{Candidate: edit}, nil)
	if err := s.dropNeedless(t.Context(), v); err != nil || !strings.Contains(v.code, "h(k - a)") {
		t.Errorf("got %v, and\n%s", err, v.code)
	}
}

func TestAnInterruptedSearchSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r, err := fake{wrong: func(code string, _ *game.Board) bool {
		if code != faulty {
			cancel()
		}
		return true
	}}.search(ctx)
	if !r.Stopped || summary(r) != "" || !errors.Is(err, context.Canceled) {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestRefusal(t *testing.T) {
	for _, c := range []struct {
		language   syntax.Language
		code, want string
	}{
		{syntax.Python, "import os\nos.system(command)", "Line 2 uses system"},
		{syntax.Python, "import subprocess\nsubprocess.run(a)", "subprocess"},
		{syntax.Python, "open(os.environ['HOME'] + name, 'w')", "HOME"},
		{syntax.Python, "import shutil\ndef fetch(): pass\nfetch(); requests = 1; os.write(1, a)  # os.system('x')", ""},
		{syntax.C, `int main() { fork(); }`, "fork"},
		{syntax.CPP, `int main() { freopen("o.txt", "w", stdout); system("pause"); v.erase(remove(a, b, 1)); }`, ""},
		{syntax.Java, `class A { void exec() { Runtime.getRuntime().exec(c); } }`, "exec"},
		{syntax.JavaScript, `const c = require('node:child_process')`, "child_process"},
		{syntax.Go, `func main() { net.Dial(a, b) }`, "Dial"},
		{syntax.Rust, `fn main() { std::fs::remove_dir_all(a); }`, "remove_dir_all"},
		{syntax.C, strings.Repeat("a;", 8000), "too long"},
	} {
		text := source.Text{Language: c.language, Code: c.code}
		if got := refusal(text, false).Error(); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%.80s: got %q, want %q", c.code, got, c.want)
		}
		if got := refusal(text, true); !got.IsZero() && !text.IsTooLong() {
			t.Errorf("%s: confined, got %q", c.code, got)
		}
	}
}
