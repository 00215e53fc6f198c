package web

import (
	"bytes"
	"context"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"castledefense/game"
	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/program"
	"castledefense/internal/testkit"
)

func playground(t testing.TB, link string) tab {
	server := httptest.NewServer(Handler(i18n.English))
	t.Cleanup(server.Close)
	return openTab(t, server.URL+"/"+link)
}

func TestPlayground(t *testing.T) {
	b := playground(t, "")
	b.shows("#best", "14")

	b.paste("#input", "3 4 3\n0 0 0 0\n1 1 0")
	b.shows("#problem", "line 3 has 3 cells, but M is 4")
	b.shows("#input", "1 1 0")
	b.paste("#input", "반례\n3 4 3\n0 0 0 0\n1 1 0 0\n0 1 1 0\nans 4")
	b.shows("#rank + span", "of 4 placements")
	b.until("document.querySelector('#problem').textContent === ''", "true")

	b.click("[data-cell='3,4']") // draw
	b.shows("#input", "0 1 1 1")
	b.until("location.hash", "3+4+3+0000/1100/0111")
	b.paste("#range", "1")
	b.until("location.hash", "3+4+1+")
	b.paste("#range", "3")
	b.until("location.hash", "3+4+3+")

	b.click("[data-cell='4,1']") // pick up an archer, and put it down
	b.click("[data-cell='4,2']")
	b.shows("#current + span", "columns 2, 3, 4")
	b.shows("#current", "4")

	b.choose("#mistake-1", "kill-at-once")
	b.shows(".moment.now", "Archers 1 and 2 both aim at (3,2)")
	b.shows(".counter", "Turn 2 of 2")
	b.shows(".right .aims", "Shared target.")
	b.looks("playground-3x4")

	b.do(chromedp.Focus(chromedp.CSS("#turn")), chromedp.KeyEvent(kb.End)) // scrub
	b.shows(".right .score", "Game over: 4 kills")
	b.shows(".wrong .score", "Game over: 5 kills")

	link := b.eval("location.hash")
	if link != keptLink {
		t.Errorf("the link is %s", link)
	}
	b.click("#language")
	b.shows(".wrong strong", "실수한 게임")
	b.shows(".moment", "궁수는 둘 다")
}

// Users keep links, so this one must open in every release.
const keptLink = "#board=3+4+3+0000/1100/0111&at=2,3,4&mistake=kill-at-once"

func TestKeptLinksOpen(t *testing.T) {
	b := playground(t, keptLink)
	reopened := func() {
		b.shows("#input", "3 4 3\n0 0 0 0\n1 1 0 0\n0 1 1 1\n")
		b.shows("#current + span", "columns 2, 3, 4")
		b.shows("#mistake-1", "kill-at-once")
	}
	reopened()
	b.choose("#mistake-1", "")
	b.click("#to-best")
	b.click("#clear")
	b.shows("#best", "0")
	b.paste("#input", "http://127.0.0.1:1/"+keptLink) // from a server on another port
	reopened()
}

func TestLargestJudgeBoard(t *testing.T) {
	b := playground(t, "")
	b.shows("#best", "14")
	b.paste("#input", testkit.Uniform(15, 15, 5, 300, 1).String())
	b.shows("#rank + span", "of 455 placements")
	b.click("#aim-0-1")
	b.until("document.querySelectorAll('.distance').length", "25")
	b.looks("playground-15x15")
	b.click("#aim-0-1")
	b.choose("#mistake-1", "tie-rightmost")
	b.shows(".moment.now", "are both at distance")
	b.looks("playground-15x15-mistake")
}

func saved(t *testing.T, write func(*bytes.Buffer) error) tab {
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

func TestSavedReplayPlays(t *testing.T) {
	r, err := mistake.Replay(t.Context(), testkit.Board(t, "5 5 2 10111/01111/10101/11010/10101"), nil)
	if err != nil {
		t.Fatal(err)
	}
	b := saved(t, func(w *bytes.Buffer) error { return Replay(w, i18n.English, r) })
	b.shows(".counter", "Turn 1 of 5")
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.shows(".counter", "Turn 2 of 5")
	b.click("#back")
	b.shows(".counter", "Turn 1 of 5")
	b.choose("#speed", "4")
	b.click("#play")
	b.shows(".score", "Game over: 14 kills")
	b.until("document.querySelector('#play').ariaLabel", "Play")
}

// checked returns the report on a program that is a function.
func checked(t *testing.T, output func(*game.Board) string) *check.Report {
	browser(t) // or the check is work for nothing
	run := func(_ context.Context, input string) (program.Outcome, error) {
		b, err := game.Parse(input)
		if err != nil {
			return program.Outcome{}, nil
		}
		return program.Outcome{Stdout: output(b), Time: 60e6, Memory: 38 << 20}, nil
	}
	r, err := check.Run(t.Context(), check.Subject{Run: run}, check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	r.Limits = program.Limits{Time: 3e9, MemoryMB: 1040}
	return r
}

func TestSavedReport(t *testing.T) {
	const markup = `</script><img src=x onerror="console.log(1)">{{data}}`
	theory, _ := mistake.Combine("kill-at-once")
	r := checked(t, func(b *game.Board) string { return markup + "\n" + strconv.Itoa(theory.Answer(b)) })
	r.Name = markup + ".java"
	b := saved(t, func(w *bytes.Buffer) error { return Report(w, i18n.Korean, r, "castle check "+markup) })
	b.shows("h1", "틀렸습니다")
	b.shows("#counterexample", "3 4 3\n")
	b.shows("#mistake-kill-at-once", "kill-at-once")
	b.shows(".moment.now", "2턴에서")
	b.shows("li", "extra-output")
	for _, selector := range []string{".name", "#output", "#repeat"} {
		b.shows(selector, markup)
	}
	b.until("document.images.length", "0")
	b.looks("report-3x4")

	b.eval("navigator.clipboard.writeText = async (text) => { window.copied = text }")
	b.click(".copy")
	b.until("window.copied", r.Counterexample.Board.String())
	b.click("#language")
	b.shows("h1", "Wrong answer")
}

func TestSavedReportWithNoKnownMistake(t *testing.T) {
	r := checked(t, func(b *game.Board) string {
		if b.Enemies() > 220 {
			return "7"
		}
		return strconv.Itoa(new(mistake.Theory).Answer(b))
	})
	r.Name = "main.c"
	b := saved(t, func(w *bytes.Buffer) error { return Report(w, i18n.English, r, "castle check main.c") })
	b.shows("#diagnosis", "No known mistake")
	b.shows("#diagnosis", "a crowd of 221 or more enemies")
	b.looks("report-15x15")
}

// BenchmarkEdit times a click on a 15 x 15 board, with a mistake beside it,
// until the new result has been painted.
func BenchmarkEdit(b *testing.B) {
	page := playground(b, "#board="+strings.Join(strings.Fields(testkit.Uniform(15, 15, 10, 300, 1).String()), "+")+"&mistake=kill-at-once")
	page.shows("#rank + span", "of 455 placements")
	var times []float64
	for b.Loop() {
		ms, _ := strconv.ParseFloat(page.eval(`new Promise((done) => {
			const start = performance.now();
			const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
			new MutationObserver((_, o) => { o.disconnect(); painted() }).observe(document.querySelector("#results"), { childList: true });
			document.querySelector("[data-cell='14,8']").click();
		})`), 64)
		times = append(times, ms)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "ms-median")
	b.ReportMetric(times[len(times)*95/100], "ms-p95")
	b.ReportMetric(times[len(times)-1], "ms-worst")
}
