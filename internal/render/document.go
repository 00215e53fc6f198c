package render

import (
	"fmt"
	"strconv"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/replay"
)

// A Document is a report put into words. The terminal and the page both lay it
// out without knowing what it says, so a new finding is worded once.
type Document struct {
	Head     Head
	Sections []Section
}

// A Head is the first line of a document.
type Head struct {
	Verdict judge.Verdict `json:"verdict"`
	Title   i18n.Message  `json:"title"`
	Name    string        `json:"name"`
	Index   string        `json:"index,omitempty"` // the page of its group, if it has one
}

// A Section is one finding. With no title it continues what stands above it.
type Section struct {
	ID     string // unique in its document, and the same in every language
	Title  i18n.Message
	Blocks []Block
	Detail bool // a terminal shows it only when asked, and a page folds it
}

func (s *Section) add(blocks ...Block) { s.Blocks = append(s.Blocks, blocks...) }

// add appends the sections that say anything.
func (d *Document) add(sections ...Section) {
	for _, s := range sections {
		if !s.Title.IsZero() || len(s.Blocks) > 0 {
			d.Sections = append(d.Sections, s)
		}
	}
}

// A Block is one of the types below. A new one needs a case in web/layout.go
// and in web/assets/report.js too, and may have one in markdown.go.
type Block interface{ write(t *Text) }

// A Paragraph is prose, which is wrapped.
type Paragraph struct {
	Text i18n.Message `json:"text"`
	Tone tone         `json:"tone,omitempty"`
}

// A Located is a paragraph about a line of the source. A terminal begins it as a compiler
// does, with PATH:LINE:, so that an editor can jump there.
type Located struct {
	Line int
	Paragraph
}

// Plain returns it for a reader who has no path.
func (l Located) Plain() Paragraph { return Paragraph{i18n.M("Line {0}: {1}", l.Line, l.Text), l.Tone} }

// Verbatim is text to paste, such as a board or a command. It is never indented or wrapped.
type Verbatim string

// A Quote is what another program printed.
type Quote string

// Rows are pairs of a label and a text.
type Rows [][2]i18n.Message

// A List has a bullet before each item.
type List []i18n.Message

// A Diff shows lines of a learner's source.
type Diff []DiffLine

// A DiffLine is a line that is removed ("-"), added ("+") or only shown (" ").
type DiffLine struct {
	Number int    `json:"number"`
	Sign   string `json:"sign"`
	Text   string `json:"text"`
}

// A Game is a replay. A page gives it a player; a terminal shows the turn in
// which its two games part, or every turn if Whole is set.
type Game struct {
	Replay *replay.Replay
	Whole  bool
}

// Document writes a whole document.
func (t *Text) Document(d Document) {
	t.Head(d.Head)
	for _, s := range d.Sections {
		t.Section(s)
	}
}

// Head writes the first line of a document.
func (t *Text) Head(h Head) {
	t.line(t.paint(toneOf(h.Verdict), string(h.Verdict)+"  "+t.say(h.Title)) + "  " + Safe(h.Name))
}

func toneOf(v judge.Verdict) tone {
	switch v {
	case judge.AC:
		return good
	case judge.NR:
		return wary
	}
	return bad
}

// Section writes one section of a document.
func (t *Text) Section(s Section) {
	if s.Detail && !t.Verbose {
		return
	}
	if !s.Title.IsZero() {
		t.heading(s.Title)
	}
	for _, b := range s.Blocks {
		b.write(t)
	}
}

func (p Paragraph) write(t *Text) { t.paragraph(p.Tone, "", p.Text) }

func (l Located) write(t *Text) {
	if t.Source == "" || t.Source == "-" {
		l.Plain().write(t)
		return
	}
	// The path stays whole, whatever spaces it has.
	at := fmt.Sprintf("%s:%d:", oneLine(t.Source), l.Line)
	room := strings.Repeat("_", cellsOf(at))
	lines := wrap(room+" "+t.say(l.Text), Width-1)
	if lines[0] == room && len(lines) > 1 { // a problem matcher wants some message
		lines = append([]string{room + " " + lines[1]}, lines[2:]...)
	}
	lines[0] = at + lines[0][len(room):]
	for _, line := range lines {
		t.line(t.paint(l.Tone, line))
	}
}

func (v Verbatim) write(t *Text) { t.line(Safe(string(v))) }

func (q Quote) write(t *Text) {
	for line := range strings.Lines(Safe(string(q))) {
		t.line("  " + strings.TrimSuffix(line, "\n"))
	}
}

func (rows Rows) write(t *Text) {
	var table []Row
	for _, row := range rows {
		table = append(table, Row{t.say(row[0]), row[1]})
	}
	t.Table("", table...)
}

func (l List) write(t *Text) {
	for _, item := range l {
		t.paragraph(plain, "- ", item)
	}
}

func (d Diff) write(t *Text) {
	digits := 0
	for _, l := range d {
		digits = max(digits, len(strconv.Itoa(l.Number)))
	}
	tones := map[string]tone{"-": bad, "+": good}
	for _, l := range d {
		t.line("  " + t.paint(tones[l.Sign], fmt.Sprintf("%*d %1s %s", digits, l.Number, l.Sign, Safe(l.Text))))
	}
}

func (g Game) write(t *Text) {
	if g.Whole {
		t.Replay(g.Replay)
	} else {
		t.moment(g.Replay)
	}
}

// prose makes a plain paragraph of each message.
func prose(messages ...i18n.Message) (blocks []Block) {
	for _, m := range messages {
		blocks = append(blocks, Paragraph{Text: m})
	}
	return blocks
}
