package check

import (
	"cmp"
	"context"
	"slices"
	"time"

	"castledefense/internal/fix"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

const (
	// fixTime ends a search for a fix that its budget has not, unless so many builds
	// of the program take longer.
	fixTime, fixBuilds = 12 * time.Second, 5
)

// A Repair is what came of the search for a fix.
type Repair struct {
	fix.Result
	Original string // the source that was searched
	Code     string // the corrected source, or "" if none was found
	Line     int    // the first that the fix changes

	Chores []fix.LineEdit // which Code has besides the fix
	Ready  bool           // no chore is left in Code
	// Then is the report on the changed source, if the fix only lets it start.
	Then *Report

	GivenUp time.Duration // after how long, if the time limit ended the search
}

// lines returns those of the best change that was found, whether it is enough or not.
func (r *Repair) lines() (lines []int) {
	var edits []fix.LineEdit
	if len(r.Fixes) > 0 {
		edits = r.Fixes[0].Edits
	} else if r.Partial != nil {
		edits = r.Partial.Edits
	}
	for _, e := range edits {
		if e.Before != nil {
			lines = append(lines, e.Line)
		}
	}
	if lines == nil && edits != nil { // what is only added stands between two
		lines = []int{max(edits[0].Line, 1), edits[0].Line + 1}
	}
	return lines
}

// repair searches for a fix to the text of p, which took so long to build, and which t
// has run to make r.
func repair(ctx context.Context, t tester, p *toolchain.Program, text source.Text, built time.Duration, r *Report, o Options) (*Repair, error) {
	stage, runs := i18n.M("Looking for a fix"), len(t.ledger.trials)
	o.tell(Progress{Stage: stage, Runs: runs})
	began, limit := time.Now(), max(fixTime, fixBuilds*built)
	isLate, isVeryLate := o.clock(limit), o.clock(2*limit)
	l := &lab{tester: t.aside(), program: p, text: text, report: r, options: o, least: p.Pace.Hiccup + 3*usualTime(t.ledger.trials)}
	result, err := fix.Search(ctx, text, failureOf(r, t.ledger.trials), fix.Lab{
		Build: l.build, Follow: l.follow, Check: l.check,
		Confined: p.Confined, Seed: o.Seed, OutOfTime: func(hasSomething bool) bool { return isLate() && (!hasSomething || isVeryLate()) },
		Progress: func(tried int) { o.tell(Progress{Stage: stage, Runs: runs + tried}) },
	})
	repair := &Repair{Result: result, Original: text.Code}
	if len(result.Fixes) > 0 {
		repair.Code, repair.Line = result.Fixes[0].Code, max(result.Fixes[0].Edits[0].Line, 1)
	}
	if result.Stopped && ctx.Err() == nil {
		repair.GivenUp = time.Since(began)
	}
	return repair, cmp.Or(ctx.Err(), err)
}

func failureOf(r *Report, trials []*trial) fix.Failure {
	f := fix.Failure{Plays: []fix.Play{r.Counterexample.trial.play()}, Verdict: r.Verdict, Followed: r.Following.Result}
	for _, t := range trials {
		f.Plays = append(f.Plays, t.play())
	}
	if r.Line > 0 {
		f.Lines = append(f.Lines, r.Line)
	}
	if r.Finding != nil {
		f.Lines = append(f.Lines, r.Finding.Line)
	}
	if r.Diagnosis != nil {
		f.Theory = r.Diagnosis.Theory
	}
	return f
}

func (t *trial) play() fix.Play {
	p := fix.Play{Board: t.board, Right: t.right.Kills, Stopped: t.Stopped()}
	if t.answered && (t.Verdict == judge.AC || t.Verdict == judge.WA) {
		p.Got, p.Answered = t.answer, true
	}
	return p
}

// usualTime returns about what a program takes on a small board, or 0.
func usualTime(trials []*trial) time.Duration {
	var times []time.Duration
	for _, t := range trials {
		if !t.Stopped() && sizeClass(t.board) == 0 {
			times = append(times, t.Time)
		}
	}
	if slices.Sort(times); len(times) == 0 {
		return 0
	}
	return times[len(times)/2]
}
