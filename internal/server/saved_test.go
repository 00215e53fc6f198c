package server

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"castledefense/internal/check"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/render"
	"castledefense/internal/replay"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
	"castledefense/internal/web"
)

// Saved pages need no server. They are tested here so that one browser does for all.

func saved(t *testing.T, write func(io.Writer) error) tab {
	var page bytes.Buffer
	name := filepath.Join(t.TempDir(), "page.html")
	if err := write(&page); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, page.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	return openTab(t, "file://"+name)
}

func played(t *testing.T, board string, mistakes ...string) *replay.Replay {
	r, err := mistake.Replay(t.Context(), testkit.Board(t, board), nil, mistakes...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func savedReplay(t *testing.T, board string, mistakes ...string) tab {
	return saved(t, func(w io.Writer) error { return web.Replay(w, i18n.English, played(t, board, mistakes...)) })
}

func TestSavedReplayPlays(t *testing.T) {
	b := savedReplay(t, "5 5 2 10111/01111/10101/11010/10101")
	b.shows(".counter", "Turn 1 of 5")
	b.press(kb.ArrowRight)
	b.shows(".counter", "Turn 2 of 5")
	b.click("#back")
	b.shows(".counter", "Turn 1 of 5")
	b.choose("#speed", "4")
	b.click("#play")
	b.shows(".score", "Game over: 14 kills")
	b.until("document.querySelector('#play').ariaLabel", "Play")
}

func TestPauseWhileATurnGoesBy(t *testing.T) {
	b := savedReplay(t, testkit.Uniform(30, 5, 2, 500, 1).String())
	b.inView(".board")
	b.click("#play")
	b.until("document.querySelector('#play').ariaLabel", "Pause")
	centre, err := chromedp.Run(b.ctx, chromedp.Evaluate[[2]float64]("(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector('#play').getBoundingClientRect())"))
	if err != nil {
		t.Fatal(err)
	}
	mouse := func(event input.DispatchMouseEventType) {
		b.do(chromedp.MouseEvent(event, centre[0], centre[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
	mouse(input.DispatchMouseEventTypeMousePressed)
	b.holds("document.querySelector('#turn').value > " + b.eval("document.querySelector('#turn').value"))
	mouse(input.DispatchMouseEventTypeMouseReleased)
	b.until("document.querySelector('#play').ariaLabel", "Play")
	b.shows(".counter", "of 30") // and not because the game is over
}

func TestSavedReport(t *testing.T) {
	const markup = `</script><img src=x onerror="console.log(1)">{{data}}`
	text := i18n.M("{0}", markup)
	r := played(t, "3 4 3 0000/1100/0111", "kill-at-once")
	d := render.Document{Head: render.Head{Verdict: judge.WA, Title: judge.WA.Name(), Name: markup}, Sections: []render.Section{
		{ID: "summary", Blocks: []render.Block{render.Paragraph{Text: text}}},
		{ID: "counterexample", Title: text, Blocks: []render.Block{render.Verbatim(r.Board.String()), render.Rows{{i18n.M("Rule"), text}}}},
		{ID: "fix", Title: text, Blocks: []render.Block{render.Diff{{Number: 7, Sign: "-", Text: markup}, {Number: 7, Sign: "+", Text: "mended"}}}},
		{ID: "place", Title: text, Blocks: []render.Block{render.Paragraph{Text: i18n.M("{0}", "so `"+markup+"` was true")}}},
		{ID: "notes", Title: text, Blocks: []render.Block{render.List{text}}},
		{ID: "game", Title: text, Blocks: []render.Block{render.Game{Replay: r}}},
		{ID: "output", Title: text, Blocks: []render.Block{render.Quote(markup)}},
	}}
	b := saved(t, func(w io.Writer) error { return web.Document(w, i18n.Korean, d) })
	b.shows("h1", "틀렸습니다")
	b.shows(".moment.now", "2턴에서")
	b.shows("ins", "7+mended")
	for _, selector := range []string{".name", "#head p", "h2", "dd", "del", "li", "#output pre", "#place code"} {
		b.shows(selector, markup)
	}
	b.holds("document.images.length === 0")
	if got := b.copied(".copy"); got != r.Board.String() {
		t.Errorf("copied %q", got)
	}
	b.looks("report")
	b.click("#language")
	b.shows("h1", "Wrong answer")

	b.eval("document.activeElement.blur()")
	for _, key := range []string{" ", kb.End} { // they scroll, and leave the game alone
		b.eval("scrollTo(0, 0)")
		b.press(key)
		b.holds("scrollY > 0")
		b.shows(".counter", "Turn 2 of 2")
	}
}

func TestOwnGameMarksItsLines(t *testing.T) {
	needs(t, "python3")
	const markup = "# </script><img src=x>"
	code := markup + "\n" + strings.Replace(testkit.ReadFile(t, testkit.Path("testdata/styles/shift.py")), "in row for row in grid):", "in row for row in grid) and kills == 0:", 1)
	o := check.Options{NoFix: true, StageTime: time.Hour}
	r, err := check.Source(t.Context(), source.Text{Name: "main.py", Language: syntax.Python, Code: code}, o)
	if err != nil {
		t.Fatal(err)
	}
	b := saved(t, func(w io.Writer) error { return web.Document(w, i18n.English, render.View{}.Describe(r)) })
	d := r.Following.Difference
	b.shows(".counter", fmt.Sprint("Turn ", d.Turn))
	b.shows(".listing [aria-current]", strings.TrimSpace(strings.Split(code, "\n")[r.Place.Line()-1]))
	b.shows(".listing li", markup)
	b.holds("document.images.length === 0")
	b.looks("own-game")

	turn := slices.IndexFunc(d.Turns, func(t follow.Turn) bool { return len(t.Kills) > 0 })
	for range d.Turn - 1 - turn {
		b.click("#back")
	}
	b.shows(".listing [aria-current]", "grid[r][c] = 0")
	b.shows(".kills li", "Line 24 removes")
}

// cellsOf gives the places, as "row,column", of what a selector finds on a board.
func cellsOf(selector string) string {
	return `"[" + [...document.querySelectorAll("` + selector + `")]
		.map((e) => e.closest("[transform]").transform.baseVal[0].matrix).map((m) => m.f / 40 + "," + m.e / 40).join(" ") + "]"`
}

func TestSearchIsNumbered(t *testing.T) {
	r, err := replay.New(t.Context(), testkit.Board(t, "3 5 3 00000/00100/00010"), []int{0, 2, 4}, replay.Zero)
	if err != nil {
		t.Fatal(err)
	}
	b := saved(t, func(w io.Writer) error { return web.Replay(w, i18n.English, r) })
	b.shows(".axis", "01234012")
	b.click("#aim-0-1")
	b.shows("#aim-0-1", "(1,2) at distance 2")
	b.until(cellsOf(".order text"), "[3,3 3,2 2,3]")
	b.shows(".order", "123")
	b.until(cellsOf(".board .tie"), "[3,4]")
}

func TestWrongSearchBesideTheRightOne(t *testing.T) {
	b := savedReplay(t, "3 3 2 000/010/101", "stale-queue")
	b.click("#aim-0-2")
	b.shows("#aim-1-2 small", "queue")
	b.holds(cellsOf(".wrong .held path") + " !== '[]' && !document.querySelector('.right .held path')")
	b.holds(cellsOf(".wrong .order text") + " !== " + cellsOf(".right .order text"))
	b.looks("search")
}

func TestThePictureIsTrue(t *testing.T) {
	b := savedReplay(t, "3 3 1 100/000/000", "turns-one-short")
	b.shows(".wrong .score", "Game over")
	b.until(cellsOf(".wrong .enemy"), "[3,1]") // it is left standing

	// From column 1, (2,2) is 3 steps away like (1,1), but nearer in a straight line.
	r, err := mistake.Replay(t.Context(), testkit.Board(t, "3 8 3 10000000/01000000/00000000"), []int{0, 6, 7}, "euclidean")
	if err != nil {
		t.Fatal(err)
	}
	b = saved(t, func(w io.Writer) error { return web.Replay(w, i18n.English, r) })
	b.until(cellsOf(".right .tie"), "[2,2]")
	b.until(cellsOf(".wrong .tie"), "[]")

	// The enemy in row 2 moves to row 3 before the first shot, and is gone before the second.
	r, err = mistake.Replay(t.Context(), testkit.Board(t, "3 5 1 00000/00001/00000"), []int{0, 1, 2}, "move-before-shoot")
	if err != nil {
		t.Fatal(err)
	}
	b = saved(t, func(w io.Writer) error { return web.Replay(w, i18n.English, r) })
	b.press(kb.Home)
	b.until(cellsOf(".wrong .escapes"), "[3,5]")
	b.shows(".wrong .score", "escaped 1")
	b.until(cellsOf(".right .escapes"), "[]")
}
