package check

import (
	"context"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// sanitize runs the sanitizer build on a failure's board, if there is one, and
// on the suite. It notes the first finding, and reports whether there was one.
//
// A finding is no verdict: programs with right answers have them too.
func (c *checker) sanitize(ctx context.Context, failure *Counterexample) (found bool) {
	if v := c.report.Verdict; c.Sanitized == nil || v == judge.TLE || v == judge.MLE || v == judge.OLE {
		return false // that build would only run into the same limit
	}
	var boards []*game.Board
	if failure != nil {
		boards = append(boards, failure.Board)
	}
	for _, s := range cases.Suite() {
		// The build is slow, and a program whose mistake has a name needs no more than a look.
		if sizeClass(s.Board) == 0 || c.report.Replay == nil {
			boards = append(boards, s.Board)
		}
	}
	ctx, cancel := c.within(ctx, sanitizeTime)
	defer cancel()
	c.inOrder(ctx, c.Sanitized, boards, func(t *trial) bool {
		finding := t.Finding()
		if finding == "" {
			return true
		}
		found = true
		message := i18n.M("Undefined behaviour, found by a sanitizer build: {0}. It may give other answers on the judge's machine.", finding)
		if t.Line > 0 {
			message = i18n.M("Line {0}: {1}", t.Line, message)
		}
		c.note("undefined-behaviour", message)
		if failure != nil && t.board == failure.Board && c.report.Verdict == judge.RE && c.report.Line == 0 {
			c.report.Line = t.Line // a native crash does not name its own line
		}
		return false
	})
	return found
}
