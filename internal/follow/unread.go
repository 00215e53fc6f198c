package follow

import (
	"math"
	"slices"

	"castledefense/internal/i18n"
)

// This file has what is known even of a program whose games cannot be read.

// WhyUnread says how far following got with such a program.
func (r Result) WhyUnread() i18n.Message {
	switch f := r.follower; {
	case f == nil || len(samplesOf(f.runs)) == 0:
		return i18n.M("This program's game could not be followed: a copy that logs its steps does not run as it does.")
	case len(f.living) == 0:
		return i18n.M("This program's game could not be followed: no variable was seen to hold the board of the input.")
	case !f.triesPlacements:
		return i18n.M("This program's game could not be followed: it was not seen to try one placement of three archers after another.")
	}
	return i18n.M("This program's game could not be followed: the enemies that it removes are too unlike those of any game by the rules.")
}

// LostBoard returns a variable that, on every sample, holds the board and is soon emptied by one
// line, after which none holds it. It also returns the line that completes the board, and the
// one that empties it. The name is "" if there is none.
func (r Result) LostBoard() (name string, read, lost int) {
	if r.follower == nil || len(r.follower.living) == 0 {
		return "", 0, 0
	}
	for _, run := range samplesOf(r.follower.runs) {
		for _, k := range r.follower.living {
			t := k.track(run, math.MaxInt)
			whole := slices.IndexFunc(t, func(s state) bool { return s.held.above(run.Board.Rows()) == run.input })
			if whole < 0 {
				continue
			}
			last := t[len(t)-1]
			isOtherwise := func(s state) bool { return run.line(s.step) != run.line(last.step) }
			isSoon := last.step <= 4*t[whole].step || 10*last.step <= len(run.Log.Steps)
			if !last.held.isEmpty() || !isSoon || slices.ContainsFunc(t[whole+1:], isOtherwise) {
				return "", 0, 0
			}
			name, read, lost = k.Name, run.line(t[whole].step), run.line(last.step)
		}
	}
	return name, read, lost
}
