// Package chore proposes the changes that make a source fit to submit, and that leave its
// logic alone: a local file, a test count, debug output, a missing header. It runs nothing,
// so each proposal has to be tested.
package chore

import (
	"slices"

	"castledefense/internal/judge"
	"castledefense/internal/layout"
	"castledefense/internal/names"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A program is a source to do chores on.
type program struct {
	*layout.Editor
	names *names.Table
}

func newProgram(text source.Text) program {
	t := syntax.Parse(text.Code, text.Language)
	return program{layout.Of(t), names.Of(t)}
}

// For returns the versions of a text that may do away with a note, the likeliest first.
func For(text source.Text, note judge.Note) []string {
	if text.IsTooLong() {
		return nil
	}
	p := newProgram(text)
	var versions []string
	switch note.ID {
	case judge.ReadsFile:
		versions = p.withoutFiles(note.Spans, "/dev/stdin")
	case judge.WritesFile:
		versions = p.withoutFiles(note.Spans, "/dev/stdout")
	case judge.TestCount:
		versions = slices.Concat(p.withoutNumbering(), p.withoutCount())
	case judge.ExtraOutput:
		versions = p.withoutDebugOutput()
	case judge.Refused, judge.LocalFile:
		versions = p.withoutRefused(note.Spans)
	}
	return slices.DeleteFunc(versions, func(code string) bool { return code == text.Code })
}

// withoutFiles drops what opens some files, or else has it open a device in their place.
func (p program) withoutFiles(names []judge.Span, device string) []string {
	var opening []*syntax.Statement
	var toDevice, toStream []source.Edit
	for _, name := range names {
		i := p.TokenAt(name.From)
		opening = append(opening, p.StatementAt(i))
		toDevice = append(toDevice, source.Edit{From: name.From, To: name.To, With: `"` + device + `"`})
		if stream := streams[p.Text(i-2)]; stream != "" && device == "/dev/stdin" {
			toStream = append(toStream, p.Replace(p.call(i-2), stream))
		}
	}
	dropped := p.drop(opening...)
	var uncaught []source.Edit // Java refuses to catch what is never thrown
	for i := range p.Tokens {
		if p.Is(i, "FileNotFoundException IOException") && p.Is(i-2, "catch") {
			uncaught = append(uncaught, p.Replace(syntax.Span{From: i, To: i + 1}, "Exception"))
		}
	}
	return slices.Compact([]string{p.with(dropped...), p.with(append(dropped, uncaught...)...), p.with(toStream...), p.with(toDevice...)})
}

// streams stand for the calls that open a file to read.
var streams = map[string]string{
	"open": "sys.stdin", "fopen": "stdin",
	"File": "System.in", "FileInputStream": "System.in", "FileReader": "new java.io.InputStreamReader(System.in)",
}

// call returns the one that begins with a name, with its new.
func (p program) call(name int) syntax.Span {
	s := syntax.Span{From: name, To: p.Skip(name + 1)}
	if p.Is(name-1, "new") {
		s.From--
	}
	return s
}

// withoutRefused renames the global that the judge refuses, or drops the import.
func (p program) withoutRefused(at []judge.Span) []string {
	if len(at) == 0 {
		return nil
	}
	i := p.TokenAt(at[0].From)
	if p.Declared(i) != nil {
		return []string{p.renamed(p.Text(i))}
	}
	if !p.isImport(p.StatementAt(i).From) {
		return nil
	}
	doomed := []*syntax.Statement{p.StatementAt(i)}
	for s := range p.Top.All() {
		if p.Is(s.From, "getch _getch Sleep") { // from the headers that only Windows has
			doomed = append(doomed, s)
		}
	}
	return []string{p.with(p.drop(doomed...)...)}
}
