package source

import (
	"slices"
	"strings"
)

// A LineEdit changes, adds or removes a line. Its texts have their indentation.
type LineEdit struct {
	Line   int     // in the original; a new line comes after it
	Before *string // nil for a line that is added
	After  *string // nil for one that is removed
}

// LineAfter returns the number that a line has after some edits, or 0 if they remove it.
func LineAfter(edits []LineEdit, line int) int {
	number := line
	for _, e := range edits {
		switch {
		case e.Line == line && e.After == nil:
			return 0
		case e.Line < line && e.Before == nil:
			number++
		case e.Line < line && e.After == nil:
			number--
		}
	}
	return number
}

// withWholeBlocks moves added lines below the closing brace with which they begin,
// so that a new block is shown with its own end, and not with that of the one above.
func withWholeBlocks(text string, edits []Edit) []Edit {
	end := len(text)
	for i, e := range slices.Backward(edits) {
		for line := range strings.Lines(text[e.To:end]) {
			if e.From < e.To || strings.TrimSpace(line) != "}" || !strings.HasPrefix(e.With, line) {
				break
			}
			e = Edit{From: e.From + len(line), To: e.To + len(line), With: e.With[len(line):] + line}
		}
		edits[i], end = e, e.From
	}
	return edits
}

// LineEdits returns the changes that make one text of another, line by line.
func LineEdits(before, after string) (edits []LineEdit) {
	before, after = strings.TrimSuffix(before, "\n")+"\n", strings.TrimSuffix(after, "\n")+"\n"
	original := strings.Split("\n"+before, "\n") // by number
	for _, e := range withWholeBlocks(before, Changes(before, after)) {
		line, removed := strings.Count(before[:e.From], "\n"), strings.Count(before[e.From:e.To], "\n")
		added := slices.Collect(strings.Lines(e.With))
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
