package render

import (
	"bytes"
	"image/color"
	"image/gif"
	"regexp"
	"strings"
	"testing"

	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/testkit"
)

func TestReplaysFitATerminal(t *testing.T) {
	b := testkit.Uniform(15, 15, 10, 700, 1)
	for _, m := range append(mistake.Catalogue(), nil) {
		var ids []string
		if m != nil {
			ids = []string{m.ID}
		}
		r, err := mistake.Replay(t.Context(), b, []int{12, 13, 14}, ids...)
		if err != nil {
			t.Fatal(err)
		}
		for _, lang := range []i18n.Lang{i18n.English, i18n.Korean} {
			plain, colored := Text{Lang: lang}, Text{Lang: lang, Color: true}
			plain.Replay(r)
			colored.Replay(r)
			stripped := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(colored.String(), "")
			if regexp.MustCompile(" +\n").ReplaceAllString(stripped, "\n") != plain.String() || stripped == colored.String() {
				t.Errorf("%v, %s: colour changes the text, or is missing", ids, lang)
			}
			for line := range strings.Lines(plain.String()) {
				// The second game's captions must start in its column, Hangul before them or not.
				second := strings.LastIndex(line, " -> ") - 1
				if cellsOf(line) > Width || m != nil && second > 0 && cellsOf(line[:second]) != half {
					t.Fatalf("%v, %s: too wide or out of line: %q", ids, lang, line)
				}
			}
		}
	}
}

func TestHangulIsTwoCellsWide(t *testing.T) {
	if got := cellsOf((&Text{Color: true}).paint(bad, "궁수") + " 1m"); got != 7 {
		t.Errorf("got %d", got)
	}
}

func TestSafe(t *testing.T) {
	if got, want := Safe("a\x1b[2J\r\u009b\u202e적\t\n"), "a\\x1b[2J\\x0d\\x9b\\u202e적\t\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGIF(t *testing.T) {
	r, err := mistake.Replay(t.Context(), testkit.Board(t, "3 4 3 0000/1100/0111"), nil, "kill-at-once")
	var file bytes.Buffer
	if err == nil {
		err = GIF(t.Context(), &file, r)
	}
	if err != nil {
		t.Fatal(err)
	}
	g, err := gif.DecodeAll(&file)
	if err != nil || len(g.Image) != len(delays)*r.Turns()+1 {
		t.Fatalf("got %d pictures, %v", len(g.Image), err)
	}
	// In turn 2, the enemy at (3,1) dies only in the wrong game.
	f, _ := newFilm(r)
	x, y := (int(f.panel)-4*int(f.cell))/2+int(0.28*f.cell), 2*headRow+margin+int(2.5*f.cell)
	picture := g.Image[len(delays)+int(hitting)]
	for i, want := range []color.RGBA{ink, red} {
		if got := picture.At(x+i*int(f.panel), y); got != want {
			t.Errorf("game %d: the enemy is %v, want %v", i, got, want)
		}
	}
}
