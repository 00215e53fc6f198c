package check

import (
	"cmp"
	"context"
	"slices"
	"time"

	"castledefense/internal/fix"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/locate"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

// fixTime ends a search for a fix on a machine, or with a compiler, so slow that its budget has not.
const fixTime = time.Minute

// A Repair is what came of the search for a fix.
type Repair struct {
	fix.Result
	Original string // the source that was searched
	Code     string // the corrected source, or "" if none was found
	Line     int    // the first that the fix changes

	Chores []source.LineEdit // which Code has besides the fix
	Ready  bool              // no chore is left in Code
	// Then is the report on the changed source, if the fix only lets it start.
	Then *Report

	GivenUp time.Duration // after how long, if the time limit ended the search
}

// lines returns those of the best change that was found, whether it is enough or not, and
// the one that it adds if that is all.
func (r *Repair) lines() (lines []int, added string) {
	var best fix.Fix
	if len(r.Fixes) > 0 {
		best = r.Fixes[0]
	} else if r.Partial != nil {
		best = r.Partial.Fix
	}
	if best.Rewrite { // which singles out nothing
		return nil, ""
	}
	edits := best.Edits
	for _, e := range edits {
		if e.Before != nil {
			lines = append(lines, e.Line)
		}
	}
	if lines == nil && edits != nil { // what is only added stands between two
		lines = []int{max(edits[0].Line, 1), edits[0].Line + 1}
	}
	for _, e := range edits {
		if e.Before == nil && len(lines) < locate.MaxLines && !slices.Contains(lines, e.Line) && !slices.Contains(lines, e.Line+1) {
			lines = append(lines, e.Line+1)
		}
	}
	if len(edits) == 1 && edits[0].Before == nil {
		added = *edits[0].After
	}
	return lines, added
}

// repair searches for a fix to a subject, built as p, which t has run to make r.
func repair(ctx context.Context, t tester, p *toolchain.Program, s Subject, r *Report, o Options) (*Repair, error) {
	stage, runs, began := i18n.M("Looking for a fix"), len(t.ledger.trials), time.Now()
	o.tell(Progress{Stage: stage, Runs: runs})
	l := &lab{tester: t.aside(), program: p, original: s, report: r, options: o, haste: newHaste(t, p.Pace)}
	if r.IsSlow() { // or else one that is only twice too slow would stall on no small board
		l.haste.whole = t.limits.Time
	}
	failure := fix.Failure{Followed: r.Following.Result, Place: r.Place, Crashes: r.Verdict == judge.RE || r.Finding != nil}
	for _, tried := range append([]*trial{r.Counterexample.trial}, t.ledger.trials...) {
		failure.Plays = append(failure.Plays, l.haste.play(tried))
	}
	if r.Diagnosis != nil {
		failure.Theory = r.Diagnosis.Theory
	}
	result, err := fix.Search(ctx, s.Text, failure, l, fix.Options{
		Seed: o.Seed, Confined: p.Confined, Others: o.OtherFixes && !l.hidesWell(), IsLate: o.clock(fixTime),
		Progress: func(tried int) { o.tell(Progress{Stage: stage, Runs: runs + tried}) },
	})
	repair := &Repair{Result: result, Original: s.Text.Code}
	if len(result.Fixes) > 0 {
		repair.Code, repair.Line = result.Fixes[0].Code, max(result.Fixes[0].Edits[0].Line, 1)
	}
	if result.Stopped && ctx.Err() == nil {
		repair.GivenUp = time.Since(began)
	}
	return repair, cmp.Or(ctx.Err(), err)
}
