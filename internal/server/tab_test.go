package server

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"castledefense/internal/testkit"
)

// A tab is a page in Chromium. The test fails if the page writes to the console
// or asks for anything outside the place that it came from.
type tab struct {
	t   testing.TB
	ctx context.Context
}

// The window of a small laptop, and the width of a small phone.
const wide, high, narrow = 1280, 720, 360

// chromium is the one browser that all tests share, started by the first that needs it.
var chromium context.Context

func TestMain(m *testing.M) {
	m.Run()
	if chromium != nil {
		chromedp.Cancel(chromium)
	}
}

// browser returns the browser, or ends the test.
func browser(t testing.TB) context.Context {
	if testing.Short() {
		t.Skip("starts a browser")
	}
	if chromium == nil {
		options := append(chromedp.DefaultExecAllocatorOptions[:],
			chromedp.ExecPath(testkit.Need(t, "chromium")), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("force-prefers-reduced-motion", true),
			chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
		if os.Geteuid() == 0 {
			options = append(options, chromedp.NoSandbox)
		}
		ctx, _ := chromedp.NewContext(context.Background(), chromedp.WithAllocatorOptions(options...))
		if err := chromedp.Do(ctx); err != nil {
			t.Fatal(err)
		}
		chromium = ctx
	}
	return chromium
}

// patience is how long a page may take to show something, on a machine that is very busy.
const patience = 3 * time.Minute

func openTab(t testing.TB, url string) tab {
	ctx, stop := context.WithTimeout(browser(t), 3*patience)
	ctx, closeTab := chromedp.NewContext(ctx)
	var watchers sync.WaitGroup
	t.Cleanup(func() { closeTab(); stop(); watchers.Wait() })

	console, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watchers.Go(func() {
		for m, err := range console {
			if err != nil {
				return
			}
			if text := fmt.Sprint(m); !strings.Contains(text, "responded with a status of 4") { // the page says so itself
				t.Errorf("console: %.500s", text)
			}
		}
	})
	home := url[:strings.LastIndex(url[:strings.IndexAny(url+"#", "?#")], "/")]
	watchers.Go(func() {
		for r, err := range requests {
			if err != nil {
				return
			}
			if to := r.Request.URL; !strings.HasPrefix(strings.TrimPrefix(to, "blob:"), home) && !strings.HasPrefix(to, "data:") {
				t.Errorf("outside request: %s", to)
			}
		}
	})
	b := tab{t, ctx}
	call(b, network.Enable, network.EnableParams{})
	b.do(chromedp.EmulateViewport(wide, high), chromedp.Navigate(url))
	return b
}

func call[P, R any](b tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, command, params); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// eval returns the value of an expression, or of a promise, as text.
func (b tab) eval(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatal(err)
	}
	return text
}

// until waits for an expression's value to contain a text.
func (b tab) until(expression, want string) {
	b.t.Helper()
	for began := time.Now(); !strings.Contains(b.eval(expression), want); time.Sleep(10*time.Millisecond + time.Since(began)/20) {
		if time.Since(began) > patience {
			b.t.Fatalf("%s is %q, want %q", expression, b.eval(expression), want)
		}
	}
}

// shows waits for an element's text, or a field's value, to contain a text.
func (b tab) shows(selector, want string) {
	b.t.Helper()
	b.until(fmt.Sprintf("(e => [e?.value, e?.selectedOptions?.[0]?.text ?? e?.textContent])(document.querySelector(%q))", selector), want)
}

func (b tab) click(selector string) { b.t.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }

// paste replaces a field's text, as Ctrl-A and Ctrl-V do.
func (b tab) paste(selector, text string) {
	b.t.Helper()
	b.eval(fmt.Sprintf("(e => { e.focus(); e.select() })(document.querySelector(%q))", selector))
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

func (b tab) choose(selector, value string) {
	b.t.Helper()
	b.eval(fmt.Sprintf(`(e => { e.value = %q; e.dispatchEvent(new Event("change")) })(document.querySelector(%q))`, value, selector))
}

// holds waits for a condition.
func (b tab) holds(condition string) { b.t.Helper(); b.until("Boolean("+condition+")", "true") }

func (b tab) press(keys string, held ...chromedp.Modifier) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(held...)))
}

// inView waits until all of an element is on the screen.
func (b tab) inView(selector string) {
	b.t.Helper()
	b.holds(fmt.Sprintf("(r => r?.top >= 0 && r.bottom <= innerHeight)(document.querySelector(%q)?.getBoundingClientRect())", selector))
}

// copied presses a button that copies, and returns the text.
func (b tab) copied(selector string) string {
	b.t.Helper()
	return b.eval(fmt.Sprintf("new Promise((done) => { navigator.clipboard.writeText = done; document.querySelector(%q).click() })", selector))
}

// looks checks the page on a phone in the dark theme, and on a laptop in the light
// one: it must fit, and axe-core must find nothing serious.
// If CASTLE_SHOTS names a folder, it leaves screenshots there.
func (b tab) looks(name string) {
	b.t.Helper()
	axe, err := os.ReadFile(testkit.Path("internal/web/node_modules/axe-core/axe.min.js"))
	if err != nil {
		testkit.Missing(b.t, "npm ci in internal/web")
	}
	if b.eval("typeof axe") == "undefined" {
		b.do(chromedp.Evaluate[chromedp.Void](string(axe)))
	}
	for _, screen := range []struct {
		scheme string
		width  int64
	}{{"dark", narrow}, {"light", wide}} {
		call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: screen.scheme}}})
		b.do(chromedp.EmulateViewport(screen.width, high))
		// Until the scroll is painted, a screenshot loses the sticky controls.
		b.eval("new Promise((painted) => { scrollTo(0, 0); requestAnimationFrame(() => requestAnimationFrame(painted)) })")
		b.holds("document.documentElement.scrollWidth <= innerWidth")
		if found := b.eval(`axe.run({ resultTypes: ["violations"], preload: false }).then((r) => r.violations
			.filter((v) => ["serious", "critical"].includes(v.impact)).map((v) => v.id + ": " + v.nodes[0].html))`); found != "" {
			b.t.Errorf("%s, %s: %s", name, screen.scheme, found)
		}
		if dir := os.Getenv("CASTLE_SHOTS"); dir != "" {
			picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
			if err == nil {
				err = os.WriteFile(filepath.Join(dir, name+"-"+screen.scheme+".png"), picture, 0o666)
			}
			if err != nil {
				b.t.Fatal(err)
			}
		}
	}
}
