package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"golang.org/x/term"

	"castledefense/internal/i18n"
	"castledefense/internal/render"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// isLive reports whether f is a terminal that takes colour and redrawn lines.
func isLive(f *os.File) bool {
	return isTerminal(f) && os.Getenv("TERM") != "dumb" && enableEscapes(f)
}

// text returns an empty text for stdout.
func (a *app) text() *render.Text {
	return &render.Text{Lang: a.lang, Color: os.Getenv("NO_COLOR") == "" && isLive(os.Stdout)}
}

// print writes to stdout what a function adds to a text.
func (a *app) print(fill func(*render.Text)) error {
	t := a.text()
	fill(t)
	_, err := os.Stdout.WriteString(t.String())
	return err
}

// printJSON writes a value as one line.
func printJSON(v any) error { return json.NewEncoder(os.Stdout).Encode(v) }

// A progress is a line on stderr that is redrawn, if that is a terminal.
type progress struct {
	lang  i18n.Lang
	next  time.Time // nothing is drawn before
	drawn bool
}

func (a *app) progress(after time.Duration) *progress {
	return &progress{lang: a.lang, next: time.Now().Add(after)}
}

func (p *progress) show(m i18n.Message) {
	if now := time.Now(); !now.Before(p.next) {
		p.next = now.Add(100 * time.Millisecond)
		if p.drawn = isLive(os.Stderr); p.drawn {
			fmt.Fprint(os.Stderr, "\r", p.lang.Say(m), "\x1b[K")
		}
	}
}

func (p *progress) clear() {
	if p.drawn {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		p.drawn, p.next = false, time.Time{}
	}
}
