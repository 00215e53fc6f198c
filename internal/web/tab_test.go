package web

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

// browser returns the path of Chromium, or ends the test.
func browser(t testing.TB) string {
	if testing.Short() {
		t.Skip("starts a browser")
	}
	return testkit.Need(t, "chromium")
}

func openTab(t testing.TB, url string) tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(browser(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	var watchers sync.WaitGroup
	t.Cleanup(func() { closeTab(); closeBrowser(); stop(); watchers.Wait() })

	console, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watchers.Go(func() {
		for m, err := range console {
			if err != nil {
				return
			}
			t.Errorf("console: %.500v", m)
		}
	})
	home, _, _ := strings.Cut(url, "#")
	watchers.Go(func() {
		for r, err := range requests {
			if err != nil {
				return
			}
			if to := r.Request.URL; !strings.HasPrefix(to, home) && !strings.HasPrefix(to, "data:") {
				t.Errorf("outside request: %s", to)
			}
		}
	})
	b := tab{t, ctx}
	call(b, network.Enable, network.EnableParams{})
	b.do(chromedp.EmulateViewport(1280, 900), chromedp.Navigate(url))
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
	for deadline := time.Now().Add(20 * time.Second); !strings.Contains(b.eval(expression), want); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("%s is %q, want %q", expression, b.eval(expression), want)
		}
	}
}

// shows waits for an element's text, or a field's value, to contain a text.
func (b tab) shows(selector, want string) {
	b.t.Helper()
	b.until(fmt.Sprintf("(e => e?.value || e?.textContent)(document.querySelector(%q))", selector), want)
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

// looks checks that the page fits a wide and a narrow screen, in light and dark.
// If CASTLE_SHOTS names a folder, it leaves screenshots there.
func (b tab) looks(name string) {
	b.t.Helper()
	for _, scheme := range []string{"light", "dark"} {
		for _, width := range []int64{360, 1280} {
			call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})
			b.do(chromedp.EmulateViewport(width, 900))
			// Until the scroll is painted, a screenshot loses the sticky controls.
			b.eval("new Promise((painted) => { scrollTo(0, 0); requestAnimationFrame(() => requestAnimationFrame(painted)) })")
			b.until("document.documentElement.scrollWidth <= innerWidth", "true")
			if dir := os.Getenv("CASTLE_SHOTS"); dir != "" {
				picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
				if err == nil {
					err = os.WriteFile(filepath.Join(dir, fmt.Sprintf("%s-%s-%d.png", name, scheme, width)), picture, 0o666)
				}
				if err != nil {
					b.t.Fatal(err)
				}
			}
		}
	}
}
