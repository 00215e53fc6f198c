package check

import (
	"strings"
	"time"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/program"
	"castledefense/internal/replay"
	"castledefense/solve"
)

// A Report is the result of a check, for text, JSON and HTML to present.
type Report struct {
	Name, Language string // of the program; set by Source and Command
	Limits         program.Limits

	Verdict judge.Verdict
	Seed    uint64

	Boards        int  // tried in the search, up to the first failure
	CutShort      bool // the time ran out before all random boards were tried
	Runs          int  // those and the runs to shrink, confirm and diagnose
	DiagnosisRuns int

	Slowest time.Duration
	Memory  int64 // the peak in bytes; 0 if no run was long enough to measure

	Counterexample *Counterexample // nil for AC and CE
	Error          string          // the compiler's or the crash's own words
	Line           int             // the line that they blame, or 0

	Diagnosis *mistake.Diagnosis // for a wrong number that the program stands by
	Replay    *replay.Replay     // if the diagnosis explains the counterexample
	Notes     []program.Note
}

// A Counterexample is a board on which the program fails.
type Counterexample struct {
	Board   *game.Board
	Right   solve.Result
	Output  string
	Answer  *int // the number in Output, if there is one
	Minimal bool // no single step makes it smaller and still fails

	// Otherwise is set if another run on this board went differently.
	Otherwise *Attempt
}

// An Attempt is how one run ended.
type Attempt struct {
	Verdict judge.Verdict
	Output  string
}

// show makes a failure the report's counterexample.
func (c *checker) show(t *trial, minimal bool) {
	r := c.report
	r.Verdict = t.Verdict
	r.Counterexample = &Counterexample{Board: t.board, Right: t.right, Output: t.Stdout, Minimal: minimal}
	if t.answered {
		r.Counterexample.Answer = &t.answer
	}
	if t.Verdict == judge.RE {
		r.Error, r.Line = strings.TrimSpace(strings.TrimSpace(t.Stderr)+"\n"+t.Exit), t.Line
	}
}

func (c *checker) note(id string, message i18n.Message) {
	c.report.Notes = append(c.report.Notes, program.Note{ID: id, Message: message})
}

func (c *checker) summarize() {
	c.noteFormat()
	r := c.report
	r.Runs = len(c.trials)
	for _, t := range c.trials {
		r.Slowest, r.Memory = max(r.Slowest, t.Time), max(r.Memory, t.Memory)
	}
}
