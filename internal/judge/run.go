package judge

import (
	"cmp"
	"time"
)

// StackMB is the stack that every program gets. The judge lets the stack grow to
// the memory limit. At half of that, endless recursion is still a crash.
const StackMB = 256

// Limits apply to one run.
type Limits struct {
	Time     time.Duration // of the processor, not by the clock
	MemoryMB int
}

// Or fills in the limits that l leaves at zero.
func (l Limits) Or(defaults Limits) Limits {
	return Limits{cmp.Or(l.Time, defaults.Time), cmp.Or(l.MemoryMB, defaults.MemoryMB)}
}

// An Outcome is how one run went.
type Outcome struct {
	Verdict Verdict // TLE, MLE, OLE or RE; empty if the program ended well
	Exit    string  // for RE: the exit status or the signal
	Waiting bool    // for TLE: it was not computing, but asleep or blocked

	Stdout, Stderr string // shortened in the middle if they are long
	InFile         bool   // Stdout was written to a file instead
	Wrote          string // the name of a file that it left in a folder of its own, or ""
	Kept           string // what the file holds that the run was asked to keep
	Line           int    // the line of the source that Stderr names, or 0

	Warm   bool          // it shared a process with other runs, and so is only a guess
	Time   time.Duration // of the processor
	Memory int64         // the peak in bytes; 0 if it was not measured
}

// Stopped reports whether a limit ended the run.
func (o Outcome) Stopped() bool { return o.Verdict == TLE || o.Verdict == MLE || o.Verdict == OLE }
