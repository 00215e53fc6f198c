package fix

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// A LineEdit changes, adds or removes a line. Its texts have their indentation.
type LineEdit struct {
	Line   int     // in the original; a new line comes after it
	Before *string // nil for a line that is added
	After  *string // nil for one that is removed
}

// lineEdits returns those that make one text of another.
func lineEdits(before, after string) (edits []LineEdit) {
	before, after = strings.TrimSuffix(before, "\n")+"\n", strings.TrimSuffix(after, "\n")+"\n"
	original := strings.Split("\n"+before, "\n") // by number
	var changes []udiff.Edit
	for _, e := range udiff.Lines(before, after) {
		if last := len(changes) - 1; last >= 0 && changes[last].End == e.Start {
			changes[last].End, changes[last].New = e.End, changes[last].New+e.New
		} else {
			changes = append(changes, e)
		}
	}
	for _, e := range changes {
		line, removed := strings.Count(before[:e.Start], "\n"), strings.Count(before[e.Start:e.End], "\n")
		added := slices.Collect(strings.Lines(e.New))
		for i := range max(removed, len(added)) {
			edit := LineEdit{Line: line + min(i+1, removed)}
			if i < removed {
				edit.Before = &original[edit.Line]
			}
			if i < len(added) {
				edit.After = new(strings.TrimSuffix(added[i], "\n"))
			}
			edits = append(edits, edit)
		}
	}
	return edits
}
