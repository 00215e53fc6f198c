package render

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
)

// This file presents the checks of several sources.

// A Member is one of them.
type Member struct {
	Name   string
	Report *check.Report
	Err    error  // why there is no report
	Page   string // on which its report is, if it has one
}

// A Grid is a table with a row for each member, after that of the headings.
type Grid []GridRow

// A GridRow has a name, a verdict, a time and a finding.
type GridRow struct {
	Cells [4]i18n.Message `json:"cells"`
	Tone  tone            `json:"tone,omitempty"` // of the verdict
	Link  string          `json:"link,omitempty"`
}

func headings() GridRow {
	return GridRow{Cells: [4]i18n.Message{i18n.M("File"), i18n.M("Verdict"), i18n.M("Slowest"), i18n.M("What went wrong")}}
}

func (m Member) row() GridRow {
	dash := i18n.M("-")
	row := GridRow{Cells: [4]i18n.Message{i18n.M("{0}", oneLine(m.Name)), dash, dash, i18n.M("{0}", m.Err)}, Link: m.Page}
	if r := m.Report; r != nil {
		row.Cells[1], row.Cells[3], row.Tone = i18n.M("{0}", r.Verdict), gist(r), toneOf(r.Verdict)
		if r.Verdict != judge.CE {
			row.Cells[2] = i18n.M("{0} {1}", r.Slowest.Milliseconds(), "ms")
		}
	}
	return row
}

// oneLine is [Safe] for a text that must keep to its row.
func oneLine(text string) string {
	return strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(Safe(text))
}

// gist says in a few words what went wrong, and where to look.
func gist(r *check.Report) i18n.Message {
	if r.SolvesOther {
		return i18n.M("seems to solve another problem")
	}
	parts := faults(r)
	switch {
	case r.Verdict.LogicPassed():
	case isFixed(r) && r.Repair.Fixes[0].TooSlow:
		parts = append(parts, i18n.M("fix at line {0}, but still too slow", r.Repair.Line))
	case isFixed(r):
		parts = append(parts, i18n.M("fix at line {0}", r.Repair.Line))
	case r.Line > 0:
		parts = append(parts, i18n.M("error at line {0}", r.Line))
	case r.Place.Line() > 0:
		parts = append(parts, i18n.M("look at line {0}", r.Place.Line()))
	}
	all := i18n.M("{0}", "")
	for i, part := range parts {
		if all = i18n.M("{0}; {1}", all, part); i == 0 {
			all = part
		}
	}
	return all
}

// faults returns the plainest account that a report has. Only where the logic has passed is that its notes.
func faults(r *check.Report) (all []i18n.Message) {
	switch x, d := r.Counterexample, differenceOf(r); {
	case r.Verdict.LogicPassed():
		for _, n := range r.Notes {
			all = append(all, i18n.M("{0}", "["+n.ID+"]"))
		}
	case x == nil: // a compiler's error, of which the verdict says enough
	case isNamed(r):
		for _, m := range r.Diagnosis.Theory.Mistakes {
			all = append(all, m.Title)
		}
	case r.Verdict == judge.WA && d != nil:
		all = append(all, misdeed(d.Kind))
	case r.Verdict == judge.WA && x.Answer != nil:
		all = append(all, i18n.M("prints {0} where the answer is {1}", *x.Answer, x.Right.Kills))
	case r.Verdict == judge.WA:
		all = append(all, i18n.M("prints no answer"))
	default:
		all = append(all, i18n.M("{0} on a board of {1} x {2}, D = {3}", r.Verdict.Name(), x.Board.Rows(), x.Board.Columns(), x.Board.Range()))
	}
	return all
}

func misdeed(kind follow.Kind) i18n.Message {
	return map[follow.Kind]i18n.Message{
		follow.Input:     i18n.M("misreads its input"),
		follow.Placement: i18n.M("tries the wrong placements"),
		follow.Start:     i18n.M("begins a game on the wrong board"),
		follow.Kills:     i18n.M("kills the wrong enemies"),
		follow.Movement:  i18n.M("moves the enemies wrongly"),
		follow.End:       i18n.M("ends a game at the wrong time"),
		follow.Count:     i18n.M("miscounts its kills"),
		follow.Answer:    i18n.M("plays rightly, but prints something else"),
	}[kind]
}

// NoSolutionIn names the members' folders in which none was found.
func NoSolutionIn(folders []string) i18n.Message {
	return i18n.M("No solution was found in: {0}", oneLine(strings.Join(folders, ", ")))
}

// Index returns the document that sums up a group, some of whose folders may have no solution.
func Index(members []Member, without []string) Document {
	if members == nil {
		return Document{Head: Head{Title: i18n.M("No solution to this problem was found")}}
	}
	grid, passed, counts := Grid{headings()}, 0, map[*mistake.Mistake]int{}
	for _, m := range members {
		switch grid = append(grid, m.row()); {
		case m.Report == nil || m.Report.SolvesOther:
		case m.Report.Verdict == judge.AC:
			passed++
		case isNamed(m.Report):
			for _, f := range m.Report.Diagnosis.Theory.Mistakes {
				counts[f.Mistake]++
			}
		}
	}
	d := Document{Head: Head{Title: i18n.M("{0} of {1|solution|solutions} passed", passed, len(members))}}
	table := Section{ID: "members", Blocks: []Block{grid}}
	if without != nil {
		table.add(prose(NoSolutionIn(without))...)
	}
	d.add(table)
	var commonest List
	byCount := func(a, b *mistake.Mistake) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a.ID, b.ID)) }
	for _, m := range slices.SortedFunc(maps.Keys(counts), byCount) {
		commonest = append(commonest, i18n.M("{0|solution|solutions}: {1} [{2}]", counts[m], m.Title, m.ID))
	}
	if commonest != nil {
		d.add(Section{ID: "commonest", Title: i18n.M("The commonest mistakes"), Blocks: []Block{commonest}})
	}
	return d
}

// A Table writes a grid to a terminal row by row, as the sources are checked.
type Table struct {
	rows  int
	width int // of the first column
}

// NewTable returns the table for some members' names.
func NewTable(names []string) Table {
	table := Table{len(names), len("File")}
	for _, name := range names {
		table.width = max(table.width, cellsOf(oneLine(name)))
	}
	return table
}

// Row writes that of the i-th member.
func (table Table) Row(t *Text, i int, m Member) {
	if i == 0 {
		t.line(t.paint(strong, table.line(t, headings())))
	}
	if t.line(table.line(t, m.row())); i == table.rows-1 {
		t.line("")
		t.paragraph(faint, "", i18n.M("castle check FILE gives the whole report on one of them."))
	}
}

func (table Table) line(t *Text, row GridRow) string {
	const verdictWidth, timeWidth = 9, 12
	cell := func(i int) string { return oneLine(t.say(row.Cells[i])) }
	return pad(cell(0), table.width+2) + pad(t.paint(row.Tone, cell(1)), verdictWidth) + pad(cell(2), timeWidth) + cell(3)
}

func (g Grid) write(t *Text) {
	var names []string
	for _, row := range g {
		names = append(names, t.say(row.Cells[0]))
	}
	for _, row := range g {
		t.line(NewTable(names).line(t, row))
	}
}
