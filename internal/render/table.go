package render

import (
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// A Table has a row for each of several sources, and is written as they are checked.
type Table struct {
	paths []string
	width int // of the first column
}

// The widths of the columns between the file and the finding.
const verdictWidth, timeWidth = 9, 12

// NewTable returns the table for some sources.
func NewTable(paths []string) Table {
	table := Table{width: len("File")}
	for _, path := range paths {
		path = oneLine(path)
		table.paths, table.width = append(table.paths, path), max(table.width, cellsOf(path))
	}
	return table
}

// Row writes what the check of a source found.
func (table Table) Row(t *Text, i int, r *check.Report) {
	tone, took := bad, milliseconds(r.Slowest)
	switch r.Verdict {
	case judge.AC:
		tone = good
	case judge.CE:
		took = i18n.M("-")
	}
	table.write(t, i, t.paint(tone, string(r.Verdict)), t.say(took), gist(t, r))
}

// Broken writes why a source could not be checked.
func (table Table) Broken(t *Text, i int, cause error) {
	table.write(t, i, "-", "-", oneLine(t.say(i18n.M("{0}", cause))))
}

// oneLine is [Safe] for a text that must keep to its row.
func oneLine(text string) string {
	return strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(Safe(text))
}

func (table Table) write(t *Text, i int, verdict, took, finding string) {
	row := func(path, verdict, took, finding string) string {
		return pad(path, table.width+2) + pad(verdict, verdictWidth) + pad(took, timeWidth) + finding
	}
	if i == 0 {
		t.line(t.paint(strong, row(t.say(i18n.M("File")), t.say(i18n.M("Verdict")), t.say(i18n.M("Slowest")), t.say(i18n.M("Mistake or line")))))
	}
	t.line(row(table.paths[i], verdict, took, finding))
	if i == len(table.paths)-1 {
		t.line("")
		t.paragraph(faint, "", i18n.M("castle check FILE gives the whole report on one of them."))
	}
}

// gist says in a few words where to look.
func gist(t *Text, r *check.Report) string {
	var parts []string
	switch {
	case isFixed(r) && r.Repair.Fixes[0].TooSlow:
		parts = append(parts, t.say(i18n.M("fix at line {0}, but still too slow", r.Repair.Line)))
	case isFixed(r):
		parts = append(parts, t.say(i18n.M("fix at line {0}", r.Repair.Line)))
	case isNamed(r):
		for _, m := range r.Diagnosis.Theory.Mistakes {
			parts = append(parts, t.say(m.Title))
		}
	case r.Line == 0 && differenceOf(r) != nil && differenceOf(r).Lines != nil:
		parts = append(parts, t.say(i18n.M("seen to leave the rules at line {0}", differenceOf(r).Lines[0])))
	case r.Line > 0:
		parts = append(parts, t.say(i18n.M("error at line {0}", r.Line)))
	}
	for _, n := range r.Notes {
		parts = append(parts, "["+n.ID+"]")
	}
	return strings.Join(parts, "; ")
}
