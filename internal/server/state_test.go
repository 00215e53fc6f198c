package server

import (
	"encoding/json"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
	"castledefense/internal/web"
)

// These tests hold that the pages lose no state, and keep none in two places.

func (b tab) doubleClick(selector string) {
	b.t.Helper()
	for detail := 1; detail <= 2; detail++ {
		b.eval("document.querySelector(" + strconv.Quote(selector) + ").dispatchEvent(new MouseEvent('click', { detail: " + strconv.Itoa(detail) + " }))")
	}
}

func TestHintsOpenOneAtATime(t *testing.T) {
	needs(t, "python3")
	code := testkit.ReadFile(t, testkit.Path("internal/server/testdata/range-short.py"))
	b := openPage(t, NewChecker(english, quick, &source.Text{Language: syntax.Python, Code: code}))
	b.shows(".cm-content", "range(1, d)")
	b.doubleClick("#check")
	b.holds("document.querySelector('#verdict') && !document.querySelector('.running')")
	b.holds("!document.querySelector('#own-game, #fix, .faulty, .stale')")
	b.click("#next-step")
	b.shows("#own-game .wrong figcaption", "Your program")
	b.holds("!document.querySelector('.listing, .kills li, #fix, .faulty')")
	b.looks("hint-2")
	b.click("#next-step")
	b.holds("document.querySelector('#place') && document.querySelector('.faulty') && !document.querySelector('#fix')")
	b.click("#next-step")
	b.holds("document.querySelector('details#evidence:not([open])') && !/--[a-z]/.test(document.querySelector('#results').textContent)")
	b.doubleClick("#apply")
	b.shows(".mended", "d + 1")

	b.do(chromedp.EmulateViewport(narrow, high))
	b.holds("document.querySelector('#fix ins').offsetHeight < 30") // one line stays one line
	b.click("#at-once")
	b.do(chromedp.Reload())
	b.pasteCode("n, m, d = input().split()\nprint('none')\n")
	b.checks("#check", "WA")
	b.holds("document.querySelector('#no-fix') && !document.querySelector('#next-step, #changes')")
}

func TestASlowCheckAndItsStop(t *testing.T) {
	needs(t, "python3")
	options := quick
	options.Limits.Time = time.Hour
	b := openPage(t, NewChecker(english, options, nil))
	b.do(chromedp.EmulateViewport(narrow, high))
	b.click("#check")
	b.shows("#problem", "Paste your code")
	b.choose("#source-language", "python")
	b.pasteCode("import time\ntime.sleep(3600)\n")
	b.holds("!document.querySelector('#problem').textContent")
	b.click("#check")
	b.shows(".running", "Testing")
	b.inView("#stop")

	// This one is wrong at once, and its changed copies take their time.
	b.pasteCode("import time\ntime.sleep(3600 * (1 - 1))\nprint(input() * 0)\n")
	b.click("#stop")
	b.click("#check")
	b.shows(".running", "Looking for a fix")
	b.click("#stop")
	b.shows(".stale", "unfinished")
	b.shows("#verdict", "WA")
	b.holds("!document.body.textContent.includes('context')")
}

func TestNoCodeIsLost(t *testing.T) {
	c := NewChecker(english, quick, nil)
	url := serve(t, c) + "/?token=" + c.Secret
	older := openTab(t, url)
	older.shows("#languages", "Python")
	older.pasteCode("older = 1")
	newer := openTab(t, url)
	newer.shows(".cm-content", "older = 1")
	newer.pasteCode("newer = 2")
	older.do(chromedp.Reload())
	older.shows(".cm-content", "older = 1")
	b := openTab(t, url)
	b.shows(".cm-content", "newer = 2")

	empty := filepath.Join(t.TempDir(), "Main.java")
	os.WriteFile(empty, nil, 0o666)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{empty}))
	b.shows("#problem", "empty")
	b.shows(".cm-content", "newer = 2")
	b.holds("document.querySelector('#source-language').value === ''")
}

func TestAChosenLanguageOutlastsAStartButNotTheFlag(t *testing.T) {
	c := NewChecker(english, quick, nil)
	url := serve(t, c) + "/?token=" + c.Secret
	openTab(t, url).click("#language")
	openTab(t, url).shows("#check", "검사")
	c.lang = web.Language{Lang: i18n.English, Since: time.Now()}
	b := openTab(t, url)
	b.shows("#check", "Check")
	b.click("#language")
	b.do(chromedp.Reload())
	b.shows("#check", "검사")
}

func TestASmallerBoardComesBack(t *testing.T) {
	const link = "#board=3+5+1+10001/01010/00101&at=1,3,5"
	b := openPlayground(t, link)
	b.enter("#columns", "3")
	b.shows("#problem", "no column 5")
	b.enter("#rows", "1")
	b.until("location.hash", "1+3+1+001")
	b.enter("#columns", "5")
	b.enter("#rows", "3")
	b.until("location.hash", link)
	b.shows("#current + span", "columns 1, 3, 5")

	b.eval("location.hash = '#board=3+3+1+100/010/001&at=1,2,9'")
	b.shows("#problem", "no column 9")
}

func TestEveryVariationHasABoardThatExposesIt(t *testing.T) {
	c, count := NewChecker(english, quick, nil), 0
	for _, m := range mistake.Catalogue() {
		for _, menu := range m.Variations {
			for _, v := range menu[1:] {
				count++
				var q question
				json.Unmarshal(send(t.Context(), c, "POST /api/example", `{"mistakes":["`+m.ID+":"+v.Word+`"]}`).Body.Bytes(), &q)
				q.Mistakes = []string{m.ID + ":" + v.Word}
				if r, err := q.play(t.Context()); err != nil || r.Answer == r.Best.Kills {
					t.Errorf("%v is not exposed by %q: %v", q.Mistakes, q.Text, err)
				}
			}
		}
	}
	if count < 88 {
		t.Errorf("only %d variations", count)
	}
}

func TestWaysToAGameThatParts(t *testing.T) {
	b := openPlayground(t, "#board=3+5+2+00000/00000/10011&at=1,4,5&mistake=count-per-arrow")
	b.shows(".moment", "changes nothing")
	b.click("#elsewhere")
	b.shows(".moment.now", "part")

	b.eval("location.hash = '#board=3+3+1+000/000/000&mistake=bfs-step-order:ulr'")
	b.shows("#best", "0")
	b.click("#example")
	b.shows(".moment.now", "part")
}

func TestTheViewIsInTheLinkAndTheKeysKeepWorking(t *testing.T) {
	b := openPlayground(t, "")
	b.click("#aim-0-1")
	b.press(kb.ArrowRight + kb.ArrowRight)
	b.shows(".counter", "Turn 3")
	link := b.copied(".copy")
	if !strings.HasSuffix(link, "&turn=3&archer=2") {
		t.Errorf("copied %s", link)
	}
	b = openTab(t, link)
	b.shows(".counter", "Turn 3")
	b.holds("document.querySelector('#aim-0-1').ariaPressed === 'true'")

	b.click("#aim-0-2")
	b.press(kb.End)
	b.shows(".counter", "End")
	b.press(kb.Home)
	b.shows(".counter", "Turn 1")
	b.click("#aim-0-0")
	b.press(" ")
	b.until("document.querySelector('#play').ariaLabel", "Pause")
	b.holds("document.querySelector('#aim-0-0').ariaPressed === 'true'")
}

func TestALargeBoardIsReadableOnAPhone(t *testing.T) {
	b := savedReplay(t, testkit.Uniform(15, 15, 5, 300, 1).String())
	b.click("#aim-0-0")
	b.looks("large")
	b.do(chromedp.EmulateViewport(narrow, high))
	b.holds("[...document.querySelectorAll('.axis text, .order text')].every((e) => parseFloat(getComputedStyle(e).fontSize) * e.getScreenCTM().a >= 11)")
	b.holds("[...document.querySelectorAll('.order text')].every((e) => e.getComputedTextLength() <= 28)") // of a cell's 40
}

func TestAFileIsLoadedOnceForEachStart(t *testing.T) {
	c := NewChecker(english, quick, &source.Text{Language: syntax.Python, Code: "saved = 1"})
	url := serve(t, c) + "/?token=" + c.Secret
	b := openTab(t, url)
	b.shows(".cm-content", "saved = 1")
	b.pasteCode("edited = 2")
	again := openTab(t, url)
	again.shows("#languages", "Python")
	again.shows(".cm-content", "edited = 2")
}

func TestAGameThatCannotBePlayedIsRefused(t *testing.T) {
	server := httptest.NewServer(Playground(english))
	defer server.Close()
	b := openTab(t, server.URL+"/#board=3+3+2+000/010/101&mistake=stale-queue:unmarked:continue:measured:global:walking-ahead")
	b.shows("#mistake-problem", "too often to be played")
	b.holds("!document.querySelector('.wrong')")

	b.eval("window.fetch = () => new Promise(() => {})") // a server that takes its time
	b.choose("#mistake-1", "kill-at-once")
	b.holds("document.querySelector('.outdated') && !document.querySelector('#mistake-problem').textContent")
}
