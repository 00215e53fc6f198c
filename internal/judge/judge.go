// Package judge holds the words that all share: what the online judge allows,
// how it answers, and how one run went.
package judge

import "castledefense/internal/i18n"

// The judge's limits on a board.
const (
	MinSide  = 3
	MaxSide  = 15
	MaxRange = 10
)

// A Verdict is the judge's word on a program.
type Verdict string

const (
	AC  Verdict = "AC"
	NR  Verdict = "NR" // not ready: its logic passed, but the judge would reject the file. This one is ours
	WA  Verdict = "WA"
	TLE Verdict = "TLE"
	MLE Verdict = "MLE"
	OLE Verdict = "OLE"
	RE  Verdict = "RE"
	CE  Verdict = "CE"
)

// LogicPassed reports whether no board was found to fail.
func (v Verdict) LogicPassed() bool { return v == AC || v == NR }

// Name returns the verdict in the judge's words.
func (v Verdict) Name() i18n.Message {
	return map[Verdict]i18n.Message{
		AC:  i18n.M("Passed"),
		NR:  i18n.M("Not ready to submit"),
		WA:  i18n.M("Wrong answer"),
		TLE: i18n.M("Time limit exceeded"),
		MLE: i18n.M("Memory limit exceeded"),
		OLE: i18n.M("Output limit exceeded"),
		RE:  i18n.M("Runtime error"),
		CE:  i18n.M("Compile error"),
	}[v]
}
