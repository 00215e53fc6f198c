// Package locate goes from what a program was seen to do to the place in its source: the
// part that is at fault, the lines that do that part, and the few that decided it.
//
// No one method is enough, and several mislead alone, so it takes the strongest evidence
// that there is. That is a tested fix; then, for a wrong shot, a test whose other outcome
// mends the turn (miss.go); then plain facts of the log (facts.go, loops.go); and last the
// part alone (spans.go). It says what was compared or counted, and never that a line is wrong.
package locate

import (
	"context"
	"slices"

	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// Evidence is what runs have shown of a failing program. Any of it may be missing.
type Evidence struct {
	Followed follow.Result
	Runs     []follow.Run // with their tests; the first is on the board of the difference, if there is one
	Stopped  *follow.Run  // one that was too slow or did not end, on a small board
	Crash    int          // the line that a crash names
	Unsound  int          // and that a sanitizer does

	// Reversed repeats the first run, and gives the n-th test that is made the other outcome.
	Reversed func(ctx context.Context, n int) (follow.Run, error)
}

// MaxLines is how many are singled out, at most.
const MaxLines = 5

// A Place is where in a source to look.
type Place struct {
	Part  follow.Part // or "" if that is not known
	Spans []Span      // of the code that does that part and, up to half of the source, of what that depends on
	Lines []int       // that the evidence singles out, the strongest first

	Where i18n.Message // says what the spans do
	Seen  i18n.Message // and what was seen in the lines
	Stop  i18n.Message // how to get there in a debugger

	Tested i18n.Message // which of the lines are those of a fix

	program *program
	finding finding
}

// A Span is a first and a last line.
type Span [2]int

// Holds reports whether a line is in the span.
func (s Span) Holds(line int) bool { return s[0] <= line && line <= s[1] }

// Line returns the one to go to, or 0 if nothing is known.
func (p Place) Line() int {
	switch {
	case len(p.Lines) > 0:
		return p.Lines[0]
	case len(p.Spans) > 0:
		return slices.MaxFunc(p.Spans, func(a, b Span) int { return a[1] - a[0] - (b[1] - b[0]) })[0]
	}
	return 0
}

// A finding is what one kind of evidence shows.
type finding struct {
	part       follow.Part // if it is "", that of the line
	alsoIn     follow.Part // may be at fault instead
	around     int         // a line near the fault, whether it is singled out or not
	lines      []int
	seen, stop i18n.Message
}

func (f finding) isEmpty() bool { return f.part == "" && f.around == 0 }

// Find returns the place of a program's fault.
func Find(ctx context.Context, text source.Text, e Evidence) (Place, error) {
	if text.IsTooLong() {
		return Place{}, nil
	}
	p := newProgram(text, e)
	if d := e.Followed.Difference; d != nil && d.Miss != nil {
		f, err := p.inMiss(ctx, d)
		return p.place(f), err
	}
	for _, find := range []func() finding{p.crash, p.busyLoop, p.earlyEnd, p.difference, p.unsound, p.emptiedBoard, p.fixedAnswer, p.counted} {
		if f := find(); !f.isEmpty() {
			return p.place(f), nil
		}
	}
	return p.place(finding{}), nil
}

// difference takes the lines that did what was seen, and the headers that had them do it. It
// takes none where the fault is that something was not done.
func (p *program) difference() (f finding) {
	d := p.Followed.Difference
	if d == nil {
		return f
	}
	if f.part = d.Part; d.Kind != follow.Start && d.Kind != follow.Placement {
		f.lines = p.withHeaders(d.Lines)
	}
	if len(d.Lines) > 0 {
		f.around = d.Lines[0]
	}
	return f
}

// WithFix returns the place, given the lines of a tested change and, if it only adds a line, that
// line. Of the other evidence it keeps what is in the same part.
func (p Place) WithFix(lines []int, added string) Place {
	if p.program == nil || len(lines) == 0 {
		return p
	}
	f := p.finding
	if !slices.ContainsFunc(lines, func(line int) bool { return holds(p.Spans, line) }) {
		f = finding{around: lines[0]}
	}
	if len(lines) > MaxLines { // so many single out nothing
		return p.program.place(f)
	}
	f.lines = slices.Concat(lines, p.program.setsAlike(added), f.lines)
	p = p.program.place(f)
	p.Tested = i18n.M("A small change at {0} was tested, and helps.", follow.Where(lines))
	return p
}

// setsAlike returns the first line that assigns to the variable with which a statement begins. If
// that statement was missing, this one may be where it should not be.
func (p *program) setsAlike(statement string) []int {
	tokens := syntax.Tokens(statement, p.Language)
	for i, t := range p.Tokens {
		if len(tokens) > 0 && t.Text == tokens[0].Text && p.Is(i+1, "=") {
			return []int{t.Line}
		}
	}
	return nil
}

func (p *program) place(f finding) Place {
	place := Place{Part: f.part, Seen: f.seen, Stop: f.stop, program: p, finding: f}
	for _, line := range f.lines {
		if len(place.Lines) < MaxLines && !slices.Contains(place.Lines, line) && p.statementOn[line] != nil {
			place.Lines = append(place.Lines, line)
		}
	}
	if place.Part == "" {
		place.Part = p.partNear(f.around)
	}
	spans := p.spansOf(place.Part)
	if place.Where = does(place.Part, spans); len(spans) == 0 && f.around > 0 {
		spans = p.functionAround(f.around)
		place.Where = i18n.M("look in {0}.", wording(spans))
	}
	place.Spans = withLines(spans, place.Lines)
	links := p.links(spans)
	if f.alsoIn != "" {
		links = append(links, linesIn(p.spansOf(f.alsoIn))...)
	}
	for _, line := range links {
		if more := withLines(place.Spans, []int{line}); 2*len(linesIn(more)) <= p.line(len(p.Tokens)) {
			place.Spans = more
		}
	}
	return place
}

// does begins in lower case, since it follows a path and a line.
func does(part follow.Part, spans []Span) i18n.Message {
	if len(spans) == 0 {
		return i18n.Message{}
	}
	lines := wording(spans)
	return map[follow.Part]i18n.Message{
		follow.Reading:    i18n.M("your program reads its input in {0}.", lines),
		follow.Placements: i18n.M("your program chooses the archers' columns in {0}.", lines),
		follow.Reset:      i18n.M("your program gets ready for each game in {0}.", lines),
		follow.Aiming:     i18n.M("your archers choose their targets in {0}.", lines),
		follow.Killing:    i18n.M("your program removes and counts the targets in {0}.", lines),
		follow.Moving:     i18n.M("your program goes from one turn to the next in {0}.", lines),
		follow.Ending:     i18n.M("your program decides whether a game goes on in {0}.", lines),
		follow.Counting:   i18n.M("your program counts its kills in {0}.", lines),
		follow.Output:     i18n.M("your program keeps the best count and prints it in {0}.", lines),
	}[part]
}
