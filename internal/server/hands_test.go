package server

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"castledefense/internal/check"
	"castledefense/internal/fix"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/render"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
	"castledefense/internal/web"
)

// These tests hold that nothing in a page is covered, cut off or lost on the way.

// uncovered waits until the middle of an element is what a click there would meet.
func (b tab) uncovered(selector string) {
	b.t.Helper()
	b.holds("(e => (r => e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)))(e.getBoundingClientRect()))" +
		"(document.querySelector('" + selector + "'))")
}

func TestHintsByKeyboardAndThePlayerUnderTheStatus(t *testing.T) {
	testkit.Thorough(t)
	needs(t, "python3")
	code := testkit.ReadFile(t, testkit.Path("internal/server/testdata/range-short.py"))
	b := openPage(t, NewChecker(english, quick, &source.Text{Language: syntax.Python, Code: code}))
	b.shows(".cm-content", "range(1, d)")
	b.checks("#check", "WA")
	b.eval("document.querySelector('#next-step').focus()")
	b.press(kb.Enter)
	b.until("document.activeElement.id", "own-game")
	b.inView("#own-game h2")
	b.press(kb.Enter)
	b.holds("!document.querySelector('#place')")
	b.click("#at-once")

	b.do(chromedp.EmulateViewport(narrow, high))
	b.holds("(e => e.getBoundingClientRect().right <= e.parentElement.getBoundingClientRect().right)(document.querySelector('.listing [aria-current]'))")
	b.holds("document.querySelector('#source-language').offsetWidth > 11 * 15 - 40")
	b.pasteCode(code + "# edited\n")
	b.shows("#status", "has changed")
	b.eval("scrollBy(0, document.querySelector('#own-game .games').getBoundingClientRect().top)")
	b.uncovered("#play")
}

func TestAReloadInMidCheckKeepsTheReport(t *testing.T) {
	needs(t, "python3")
	options := quick
	options.Limits.Time = time.Hour
	b := openPage(t, NewChecker(english, options, nil))
	b.choose("#source-language", "python")
	b.pasteCode("import time\ntime.sleep(3600 * (1 - 1))\nprint(input() * 0)\n")
	b.click("#check")
	b.shows(".running", "Looking for a fix")
	b.do(chromedp.Reload())
	b.shows(".stale", "unfinished")
	b.shows("#verdict", "WA")
}

func TestWhatIsNoSourceIsNamed(t *testing.T) {
	b := openPage(t, NewChecker(english, quick, nil))
	for name, content := range map[string]string{"input.txt": "3 3 1\n0 0 0\n0 1 0\n1 0 1\n", "Main.class": "\xca\xfe\xba\xbe\x00\x00"} {
		path := filepath.Join(t.TempDir(), name)
		os.WriteFile(path, []byte(content), 0o666)
		b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
		b.shows("#problem", name+" holds no code")
	}
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{t.TempDir()}))
	b.shows("#problem", "If it is a folder")
}

func TestAPartialFixCanBeApplied(t *testing.T) {
	partial := &fix.Partial{Fix: fix.Fix{Code: "a = 2\n", Edits: source.LineEdits("a = 1\n", "a = 2\n")}}
	r := &check.Report{Code: "a = 1\n", Repair: &check.Repair{Result: fix.Result{Partial: partial}}}
	steps := web.Steps(r, func(*check.Report) render.Document { return render.Document{} })
	if got := steps[len(steps)-1].Fixed; got != partial.Code {
		t.Errorf("the page would apply %q", got)
	}
}

func TestTypingKeepsHiddenCellsAndAnotherBoardOpensAtItsStart(t *testing.T) {
	b := openPlayground(t, "#board=3+5+1+10001/01010/00101")
	b.enter("#columns", "3")
	b.until("location.hash", "3+3+1+100")
	b.eval("(e => { e.focus(); e.setSelectionRange(4, 5) })(document.querySelector('#input'))")
	b.press("2")
	b.until("location.hash", "3+3+2+100")
	b.enter("#columns", "5")
	b.until("location.hash", "3+5+2+10001/01010/00101")

	b.click("#forward")
	b.press(kb.End)
	b.shows(".counter", "End")
	b.paste("#input", "3 3 1\n1 0 0\n0 0 0\n0 0 1\n")
	b.shows(".counter", "Turn 1 of")
}

func TestAGroupsPagesOnAPhone(t *testing.T) {
	members := []render.Member{{Name: strings.Repeat("long-name/", 4), Err: i18n.M("{0}", strings.Repeat("a cause ", 9))}}
	b := saved(t, func(w io.Writer) error { return web.Document(w, i18n.English, render.Index(members, []string{"park"})) })
	b.shows("#head", "No solution was found in: park")
	b.do(chromedp.EmulateViewport(narrow, high))
	b.holds("(e => e.scrollWidth <= e.clientWidth)(document.querySelector('.grid'))")

	page := render.Document{Head: render.Head{Verdict: judge.WA, Title: judge.WA.Name(), Index: "index.html"}}
	b = saved(t, func(w io.Writer) error { return web.Document(w, i18n.English, page) })
	b.until("document.querySelector('#index').href", "/index.html")
}
