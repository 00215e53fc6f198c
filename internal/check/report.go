package check

import (
	"strings"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/locate"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
	"castledefense/solve"
)

// A Report is the result of a check, for text, JSON and HTML to present.
type Report struct {
	Name, Language string
	Limits         judge.Limits
	Code           string // the source, if it is at hand
	Hint           Hint
	Confined       bool

	Verdict     judge.Verdict
	SolvesOther bool // problem, by all signs
	Seed        uint64
	From        replay.Origin // how rows and columns are to be numbered

	Boards   int  // tried in the search, up to the first failure
	CutShort bool // the time ran out before all random boards were tried
	Runs     int  // those and the runs to shrink, confirm and diagnose

	// Of cold runs alone. Memory is in bytes, and 0 if no run was long enough to measure.
	Slowest time.Duration
	Memory  int64

	Counterexample *Counterexample // nil for AC and CE
	Error          string          // the words of the compiler, the crash, or an exception that was caught
	Line           int             // the line that they name, or 0
	OldTool        i18n.Message    // for CE, if the judge has a newer compiler

	Diagnosis *mistake.Diagnosis // if the program gives numbers, and stands by them
	Replay    *replay.Replay     // the right game on the counterexample, beside the wrong one if that is known
	Following *Following         // nil for AC and CE
	Finding   *Finding
	Place     locate.Place
	Repair    *Repair      // nil if no fix was searched for
	Notes     []judge.Note // made by At

	packaging []judge.Note       // those on how it is handed in
	harmless  *follow.Difference // seen in a program that no board was found to fail
}

// A Counterexample is a board on which the program fails, and how it did.
type Counterexample struct {
	judge.Outcome
	Board  *game.Board
	Right  solve.Result
	Answer *int // the number in its output, if there is one
	Chatty bool // its output is more than that number
	Late   bool // for TLE: it did end, soon after the limit

	Minimal   bool // no single step makes it smaller and still fails
	OutOfTime bool // the clock ended the shrinking
	// ShrunkFrom is set if one of the learner's own boards failed, and this is a smaller one.
	ShrunkFrom *game.Board

	// Otherwise is set if another run on this board went differently.
	Otherwise *judge.Outcome

	trial *trial
}

func newCounterexample(t *trial) *Counterexample {
	x := new(Counterexample)
	x.take(t)
	return x
}

func (x *Counterexample) take(t *trial) {
	x.trial, x.Outcome, x.Board, x.Right, x.Answer, x.Chatty, x.Late = t, t.Outcome, t.board, t.right, nil, t.extra, t.late
	if t.answered {
		x.Answer = &t.answer
	}
}

// AnsweredRightly reports whether only the way in which the run ended is at fault.
func (x *Counterexample) AnsweredRightly() bool { return x.trial.isRight() && !x.Late }

// Stuck reports whether a time-out is not a matter of speed: the program waits, or
// has answered, or cannot finish a board so small that any method would.
func (x *Counterexample) Stuck() bool {
	return x.Waiting || x.AnsweredRightly() || !x.Late && cases.Quick.Includes(x.Board)
}

// IsSlow reports whether the program needs too long, rather than being stuck.
func (r *Report) IsSlow() bool { return r.Verdict == judge.TLE && !r.Counterexample.Stuck() }

// summarize fills in what stands once the counterexample is confirmed.
func (r *Report) summarize(trials []*trial) {
	for _, t := range trials {
		if !t.Warm {
			r.Slowest, r.Memory = max(r.Slowest, t.Time), max(r.Memory, t.Memory)
		}
	}
	x := r.Counterexample
	if x == nil {
		return
	}
	r.Verdict = x.Verdict
	if x.Verdict == judge.RE || x.Line > 0 || exception().MatchString(x.Stderr) {
		r.Error, r.Line = strings.TrimSpace(strings.TrimSpace(x.Stderr)+"\n"+x.Exit), x.Line
	}
}

// setPlace also has the program's own game show the source, with the likeliest line marked.
func (r *Report) setPlace(p locate.Place) {
	r.Place = p
	if d := r.Following.Difference; d != nil && d.Replay != nil {
		d.Replay.Own.Source, d.Replay.Own.Lines = r.Code, p.Lines[:min(len(p.Lines), 1)]
	}
}

// wantsSanitizer is false if that build would only run into the same limit, or
// if every answer is explained, so that the learner need not wait for it.
func (r *Report) wantsSanitizer() bool {
	x := r.Counterexample
	return x != nil && !x.Stopped() && (x.Verdict == judge.RE || r.Diagnosis == nil || r.Diagnosis.Match != mistake.Exact)
}

// take notes what a sanitizer has found, if anything.
func (r *Report) take(f *Finding) {
	if r.Finding = f; f != nil && r.Verdict == judge.RE && r.Line == 0 && f.Board == r.Counterexample.Board {
		r.Line = f.Line // a native crash does not name its own line
	}
}
