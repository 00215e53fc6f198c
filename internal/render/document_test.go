package render

import (
	"testing"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

func TestDocumentAsText(t *testing.T) {
	say := func(s string) i18n.Message { return i18n.M("{0}", s) }
	d := Document{Head: Head{Verdict: judge.WA, Title: judge.WA.Name(), Name: "a\x1b.py"}}
	d.add(Section{ID: "empty"}, Section{ID: "untitled", Blocks: prose(say("Goes on."))}, Section{ID: "all", Title: say("Title"), Blocks: []Block{
		Verbatim("1 2\n"), Quote("out\r\n\nput"), Rows{{say("A"), say("x")}, {say("Long"), say("y")}}, List{say("item")},
		Diff{{9, " ", "if x:"}, {10, "-", "  a"}, {10, "+", "  b\x1b"}},
	}})
	text := Text{Lang: i18n.English}
	text.Document(d)
	const want = `WA  Wrong answer  a\x1b.py
Goes on.

Title
1 2

  out\x0d

  put
A     x
Long  y
- item
   9   if x:
  10 -   a
  10 +   b\x1b
`
	if text.String() != want || len(d.Sections) != 2 {
		t.Errorf("got %d sections:\n%s", len(d.Sections), &text)
	}
}
