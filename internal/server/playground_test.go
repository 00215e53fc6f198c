package server

import (
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"castledefense/internal/testkit"
)

func openPlayground(t testing.TB, link string) tab {
	server := httptest.NewServer(Playground(english))
	t.Cleanup(server.Close)
	return openTab(t, server.URL+"/"+link)
}

func TestPlayground(t *testing.T) {
	b := openPlayground(t, "")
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
	b.enter("#range", "1")
	b.until("location.hash", "3+4+1+")
	b.enter("#range", "3")
	b.until("location.hash", "3+4+3+")

	b.shows("#current + span", "columns 1, 3, 4")
	b.click("[data-cell='4,1']") // pick up an archer, and put it down
	b.click("[data-cell='4,2']")
	b.shows("#current + span", "columns 2, 3, 4")
	b.shows("#current", "4")

	b.choose("#mistake-1", "kill-at-once")
	b.shows(".moment.now", "(3,2)")
	b.shows(".counter", "Turn 2 of 2")
	b.shows(".right .aims", "Shared target.")

	b.do(chromedp.Focus(chromedp.CSS("#turn")), chromedp.KeyEvent(kb.End)) // scrub
	b.shows(".right .score", "Game over: 4 kills")
	b.shows(".wrong .score", "Game over: 5 kills")

	link := b.eval("location.hash")
	if link != keptLink+"&turn=3" {
		t.Errorf("the link is %s", link)
	}
	b.click("#language")
	b.shows(".wrong strong", "실수한 게임")
	b.looks("playground")
}

// Users keep links, so this one must open in every release.
const keptLink = "#board=3+4+3+0000/1100/0111&at=2,3,4&mistake=kill-at-once"

func TestKeptLinksOpen(t *testing.T) {
	b := openPlayground(t, keptLink)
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

// enter types into a field, key by key, and presses Enter.
func (b tab) enter(selector, keys string) {
	b.t.Helper()
	b.eval("(e => { e.focus(); e.select() })(document.querySelector(" + strconv.Quote(selector) + "))")
	b.press(keys + kb.Enter)
}

func TestSizesLoseNothing(t *testing.T) {
	b := openPlayground(t, "#board=3+3+1+100/010/001")
	b.enter("#rows", "12")
	b.until("location.hash", "12+3+1+"+strings.Repeat("000/", 9)+"100/010/001")
	b.enter("#columns", "31")
	b.shows("#size-problem", "Columns M must be a whole number from 3 to 30")
	b.holds("document.querySelector('#columns').value === '3'")
	b.enter("#rows", "1")
	b.until("location.hash", "1+3+1+001")
	b.press("z", kb.ModifierCtrl)
	b.shows("#rows", "12")
	b.click("#undo")
	b.until("location.hash", "3+3+1+100/010/001")
	b.holds("document.querySelector('#undo').disabled")
	b.click("#redo")
	b.until("location.hash", "12+3+1+")
}

func TestTypedTextAndLanguageAreKept(t *testing.T) {
	const broken = "3 4 3\n0 0 0 0\n1 1 0 & #반례"
	b := openPlayground(t, "")
	b.shows("#best", "14")
	b.click("#language")
	b.paste("#input", broken)
	kept := func() {
		b.t.Helper()
		b.shows("#problem", "3번째 줄")
		b.shows("#input", broken)
	}
	kept()
	b.eval(`document.querySelector("[data-cell='1,1']").click()`)
	b.shows("#hint", "되돌리면")
	kept()
	b.do(chromedp.Reload())
	kept()
	b.eval("location.hash = " + strconv.Quote(keptLink))
	b.shows("#best", "4")
	b.eval("history.back()")
	kept()
	b.click("#undo") // the history has come through it all
	b.click("#undo")
	b.click("#undo")
	b.shows("#best", "14")
}

func TestArchersFollowTheBoard(t *testing.T) {
	b := openPlayground(t, keptLink)
	b.shows("#current + span", "columns 2, 3, 4")
	b.paste("#input", "3 5 1\n0 0 0 0 0\n0 0 0 0 0\n1 0 1 0 1\n")
	b.shows("#current + span", "columns 1, 3, 5")

	// Left to itself, this comparison shows the mistake's best placement, which is not the rules'.
	b.paste("#input", "3 5 3 11100/10111/11000")
	b.holds("document.querySelector('#rank').textContent !== '1'")
	b.click("#to-best")
	b.holds("document.querySelector('#rank').textContent === '1'")
}

func TestDamagedLinks(t *testing.T) {
	b := openPlayground(t, "#board=3+4+3+0000/1100/0111&at=2,x&mistake=kill-at-on")
	b.shows("#best", "4")
	b.shows("#problem", "damaged")
	b.shows("#mistake-problem", "kill-at-on")
	b.choose("#mistake-1", "tie-rightmost")
	b.shows(".wrong strong", "With the mistake")
	b.holds("[...document.querySelectorAll('.problem')].every((p) => !p.textContent)")

	b.choose("#mistake-2", "row-then-nearest")
	b.shows("#mistake-problem", "change the same rule")
	b.inView("#mistake-problem")

	b.eval("location.hash = '#board=3+4+3+0000/11'")
	b.shows("#problem", "line 3")
	b.eval("location.hash = '#boa'")
	b.until("location.hash", "#board=")
	b.click("#undo")
	b.shows("#mistake-2", "row-then-nearest")
}

func TestVariations(t *testing.T) {
	b := openPlayground(t, keptLink+":any-order")
	b.shows("#mistake-1", "kill-at-once")
	b.shows(".advice select", "every order")
	b.choose(".advice select", "")
	b.holds("location.hash === " + strconv.Quote(keptLink))
	b.choose(".advice select", "any-order")
	b.until("location.hash", keptLink+":any-order")
	b.shows(".wrong strong", "With the mistake")
}

func TestSharingIsUpToDate(t *testing.T) {
	b := openPlayground(t, keptLink)
	b.shows("#best", "4")
	b.click("#language")
	b.eval("(URL.createObjectURL = (file) => { window.saved = file.text(); return '#' }, HTMLAnchorElement.prototype.click = () => {})")
	b.click("#save-page")
	b.until("window.saved?.then((page) => page.slice(0, 40))", `<html lang="ko">`)

	b.eval("window.fetch = () => new Promise(() => {})") // the answer to the next edit never comes
	b.click("[data-cell='1,1']")
	if link := b.copied(".copy"); !strings.HasSuffix(link, "/#board=3+4+3+1000/1100/0111&at=2,3,4&mistake=kill-at-once") {
		t.Errorf("copied %s", link)
	}
}

func TestTheActionIsInView(t *testing.T) {
	b := openPlayground(t, "")
	b.paste("#input", testkit.Uniform(15, 15, 5, 300, 1).String())
	b.shows("#rank + span", "of 455 placements")
	b.inView(".board")
	b.inView("#aim-0-2")
	b.choose("#mistake-1", "tie-rightmost")
	b.shows(".moment.now", "distance")
	b.eval("scrollTo(0, 0)")
	b.inView(".wrong .board")
	b.do(chromedp.EmulateViewport(narrow, high))
	b.inView("#best")

	b.click("#clear")
	b.shows(".viewer", "There is no enemy")
	b.holds("!document.querySelector('#play')")
}

// BenchmarkEdit times a click on a 15 x 15 board, with a mistake beside it,
// until the new result has been painted.
func BenchmarkEdit(b *testing.B) {
	page := openPlayground(b, "#board="+strings.Join(strings.Fields(testkit.Uniform(15, 15, 10, 300, 1).String()), "+")+"&mistake=kill-at-once")
	page.shows("#rank + span", "of 455 placements")
	var times []float64
	for b.Loop() {
		ms, _ := strconv.ParseFloat(page.eval(`new Promise((done) => {
			const start = performance.now();
			const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
			new MutationObserver((_, o) => { o.disconnect(); painted() }).observe(document.querySelector("#results"), { subtree: true, childList: true, attributes: true });
			document.querySelector("[data-cell='14,8']").click();
		})`), 64)
		times = append(times, ms)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "ms-median")
	b.ReportMetric(times[len(times)*95/100], "ms-p95")
	b.ReportMetric(times[len(times)-1], "ms-worst")
}
