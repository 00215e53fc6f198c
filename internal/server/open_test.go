package server

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
	"castledefense/internal/web"
)

// quick checks try the fixed suite alone.
var quick = check.Options{Seed: 1, Boards: 0, StageTime: patience}

func serve(t *testing.T, c *Checker) (url string) {
	server := httptest.NewServer(c)
	t.Cleanup(server.Close)
	return server.URL
}

func openPage(t *testing.T, c *Checker) tab {
	b := openTab(t, serve(t, c)+"/?token="+c.Secret)
	b.shows("#languages", "Python")
	return b
}

func (b tab) pasteCode(code string) {
	b.t.Helper()
	b.eval("document.querySelector('.cm-content').focus()")
	b.press("a", kb.ModifierCtrl)
	b.eval(`(clipboardData => { clipboardData.setData("text/plain", ` + strconv.Quote(code) + `);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true })) })(new DataTransfer())`)
}

// checks presses a button, and waits for the whole report.
func (b tab) checks(button, verdict string) {
	b.t.Helper()
	b.click(button)
	b.holds("document.querySelector('#verdict')?.textContent === '" + verdict + "' && !document.querySelector('.running')")
}

func TestPasteFixAndPass(t *testing.T) {
	for _, c := range []struct{ tool, file, language, fault, mended string }{
		{"python3", "internal/server/testdata/range-short.py", "Python", "range(1, d)", "d + 1"},
		{"javac", "examples/slip/Main.java", "Java", "c > 0", "c >= 0"},
		{"g++", "testdata/fixes/scan-to-n.cpp", "C++", "c < n", "c < m"},
	} {
		t.Run(c.language, func(t *testing.T) {
			if needs(t, c.tool); c.language != "Python" {
				testkit.Thorough(t)
			}
			b := openPage(t, NewChecker(english, quick, nil))
			b.pasteCode(testkit.ReadFile(t, testkit.Path(c.file)))
			b.shows("#source-language", c.language+" (detected)")
			b.checks("#check", "WA")
			b.click("#at-once")
			b.shows("#counterexample", "Right answer")
			b.until("document.querySelector('#counterexample a').href", "/#board=3+")
			b.shows("#fix ins", c.mended)
			b.holds("document.querySelector('#fix ins mark')")
			b.shows(".faulty", c.fault)
			b.shows("#own-game .wrong figcaption", "Your program")
			if c.language == "Java" {
				b.looks("open")
			}

			b.do(chromedp.Reload()) // the report is kept
			b.click("#apply")
			b.shows(".mended", c.mended)
			b.click("#undo")
			b.shows(".faulty", c.fault)
			b.click("#apply")
			b.checks("#again", "AC")
			b.shows("#changes", "was WA")
		})
	}
}

func TestAnyGameOfACheckedProgram(t *testing.T) {
	testkit.Thorough(t)
	needs(t, "python3")
	b := openPage(t, NewChecker(english, quick, nil))
	b.pasteCode(testkit.ReadFile(t, testkit.Path("testdata/styles/shift.py")))
	b.checks("#check", "AC")
	b.click("#any-game summary")
	b.eval(`document.querySelector("#any-game textarea").value = "3 4 1 0000/0000/1001"`)
	b.eval(`document.querySelector("#any-game input").value = "1,2,9"`)
	b.click("#play-own")
	b.shows("#any-game .problem", "there is no column 9")
	b.eval(`document.querySelector("#any-game input").value = "1,2,4"`)
	b.click("#play-own")
	b.shows("#any-game .wrong figcaption", "killed 2")
	b.looks("any-game")
}

func TestCompileErrorAndEndlessLoop(t *testing.T) {
	testkit.Thorough(t)
	needs(t, "python3")
	options := quick
	options.NoFix, options.Limits.Time = true, 200*time.Millisecond
	b := openPage(t, NewChecker(english, options, nil))
	b.click("#check")
	b.shows("#problem", "Paste your code")

	b.choose("#source-language", "python")
	b.pasteCode("m = 1\nn = 1\nif n = 2:\n    n = n\n")
	b.checks("#check", "CE")
	b.shows("#error", "SyntaxError")
	b.shows(".faulty", "if n = 2:")

	b.pasteCode("m = 1\nn = 1\nwhile n:\n    n = n\n")
	b.shows("#status", "has changed")
	b.holds("!document.querySelector('.faulty')")
	b.checks("#check", "TLE")
	b.shows("#changes", "was CE")
}

func TestStoppingEndsTheCheck(t *testing.T) {
	needs(t, "python3")
	options := quick
	options.Limits.Time = time.Hour
	c := NewChecker(english, options, nil)
	b := openPage(t, c)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	hasStarted := func() bool { // the program can leave a sign only in the check's own folder
		signs, _ := filepath.Glob(filepath.Join(temporary, "*", "*", "started"))
		return signs != nil
	}
	b.choose("#source-language", "python")
	b.pasteCode("import os, time\nos.makedirs('started', exist_ok=True)\ntime.sleep(3600)\n")
	for _, stop := range []func(){
		func() { b.click("#check"); b.shows("#status", "Stopped") },
		func() { b.do(chromedp.Reload()) }, // to the server, the same as closing the tab
	} {
		b.click("#check")
		b.shows("#check", "Stop")
		for deadline := time.Now().Add(patience); !hasStarted(); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("the program does not start")
			}
		}
		stop()
		select {
		case c.running <- struct{}{}:
			<-c.running
		case <-time.After(patience):
			t.Fatal("the check goes on")
		}
	}
}

func TestMissingCompiler(t *testing.T) {
	browser(t)
	t.Setenv("PATH", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	b := openPage(t, NewChecker(web.Language{Lang: i18n.Korean}, quick, nil))
	b.looks("open-first")
	b.click("#language")
	b.pasteCode("fun main() {\n    println(readln())\n}\n")
	b.shows("#problem", "Kotlin")
	b.shows("#source-language [value=kotlin]", "not installed")
	b.click("#check")
	b.shows("#status", "cannot find kotlinc")
}

func TestTheSecretAndTheCodeAcrossReloads(t *testing.T) {
	c := NewChecker(english, quick, &source.Text{Language: syntax.Python, Code: "given = 1\n"})
	b := openPage(t, c)
	b.shows(".cm-content", "given = 1")
	b.holds("location.href === location.origin + '/check'")
	call(b, input.InsertText, input.InsertTextParams{Text: "edited"})
	b.do(chromedp.Reload())
	b.shows("#languages", "Python")
	b.shows(".cm-content", "edited")

	file := filepath.Join(t.TempDir(), "Main.java")
	if err := os.WriteFile(file, []byte("// \xb1\xc3\xbc\xf6\r\nclass Main {}\r\n"), 0o666); err != nil { // in CP949
		t.Fatal(err)
	}
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	b.shows(".cm-content", "// 궁수")
	b.shows(".tok-keyword", "class")

	b.eval("sessionStorage.clear()") // as in a new tab, opened by a copied link
	b.do(chromedp.Reload())
	b.shows(".cm-content", "// 궁수")
	b.click("#check")
	b.shows("#status", "not allowed to run code")
}
