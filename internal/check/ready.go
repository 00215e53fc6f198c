package check

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/chore"
	"castledefense/internal/fix"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

// This file does a learner's chores: the changes that the judge wants, and that are no matter of logic.

const (
	// maxChoreBuilds bounds the versions that are tried for one source.
	maxChoreBuilds = 24
	// maxObstacles is how many changes in a row may be needed before a source so much as starts.
	maxObstacles = 4
)

// A workbench tries versions of a source whose logic passes.
type workbench struct {
	program *toolchain.Program // as it was first built
	text    source.Text
	boards  []*game.Board
	options Options
	builds  int
}

// A draft is such a version.
type draft struct {
	code   string
	notes  []judge.Note
	chores int // how many are left; one note may stand for two
	boards int // how many it passed
}

// choreBoards are quick for any program. They begin with those on which some trials
// printed or wrote too much, since that may be rare.
func choreBoards(trials []*trial) (boards []*game.Board) {
	if i := slices.IndexFunc(trials, func(t *trial) bool { return t.Verdict == judge.AC && (t.extra || t.Wrote != "") }); i >= 0 {
		boards = append(boards, trials[i].board)
	}
	return append(boards, cases.Quick.Among(cases.SuiteBoards())...)
}

// makeReady does as many chores on some code as it can. If those that every copy gets are
// all that its notes ask for, the result has been tested already, and counts no boards.
func (w *workbench) makeReady(ctx context.Context, code string, notes []judge.Note) (draft, error) {
	adapted, left := w.program.Adapted(code)
	needsRuns := func(n judge.Note) bool {
		return slices.Contains([]string{judge.ReadsFile, judge.WritesFile, judge.TestCount, judge.ExtraOutput}, n.ID)
	}
	if len(left) == 0 && !slices.ContainsFunc(notes, needsRuns) {
		return draft{code: adapted}, nil
	}
	best, err := w.try(ctx, adapted)
	if best == nil {
		return draft{code: code, notes: notes}, err
	}
	for better := best; better != nil && err == nil; {
		best = better
		better, err = w.improve(ctx, best)
	}
	return *best, err
}

// improve returns a version with a chore less, or nil.
func (w *workbench) improve(ctx context.Context, d *draft) (*draft, error) {
	text := w.text
	text.Code = d.code
	for _, note := range d.notes {
		for _, code := range chore.For(text, note) {
			if next, err := w.try(ctx, code); err != nil || next != nil && next.chores < d.chores {
				return next, err
			}
		}
	}
	return nil, nil
}

// try builds some code as the judge would. It returns nil unless that passes.
func (w *workbench) try(ctx context.Context, code string) (*draft, error) {
	if w.builds++; w.builds > maxChoreBuilds {
		return nil, nil
	}
	built, err := unlessRefused(w.program.Rebuild(ctx, code, toolchain.Judged))
	if built == nil {
		return nil, err
	}
	p, f, fileNotes, err := makeRunnable(ctx, built, w.options)
	if err != nil {
		return nil, err
	}
	t := newTester(subjectOf(p, source.Text{Code: code}), f, w.options).aside()
	failure, err := first(t.each(ctx, w.boards), func(tried *trial) bool { return tried.Verdict != judge.AC })
	if failure != nil || err != nil {
		return nil, err
	}
	d := &draft{code: code, notes: slices.Concat(built.Notes, fileNotes, f.notes(t.ledger.trials, p.Files)), boards: len(w.boards)}
	if d.chores = len(d.notes); f.counted && t.ledger.trials[0].numbered {
		d.chores++
	}
	return d, nil
}

// doChores gives a report on a program whose logic passes the fix that makes it ready. To
// one that has a fix already, it adds the chores.
func (w *workbench) doChores(ctx context.Context, r *Report) error {
	w.options.tell(Progress{Stage: i18n.M("Making it ready to submit"), Runs: r.Runs})
	code := w.text.Code
	if r.Verdict != judge.NR {
		code = r.Repair.Code
	}
	d, err := w.makeReady(ctx, code, r.packaging)
	if err != nil {
		return err
	}
	if w.text.Tidied > 0 { // the lines that stood around it are empty
		d.code = strings.Trim(d.code, "\n") + "\n"
	}
	switch {
	case d.code == w.text.Pasted():
	case r.Verdict != judge.NR:
		r.Repair.addChores(w.text, d.code, len(d.notes) == 0)
	case len(d.notes) == 0:
		r.Repair = newRepair(w.text.Pasted(), d.code, cmp.Or(d.boards, r.Boards))
		r.Repair.Ready = true
	}
	return nil
}

// newRepair returns one that took no search.
func newRepair(original, code string, boards int) *Repair {
	edits := source.LineEdits(original, code)
	result := fix.Result{Fixes: []fix.Fix{{Edits: edits, Code: code, Boards: boards}}}
	return &Repair{Result: result, Original: original, Code: code, Line: max(edits[0].Line, 1)}
}

// addChores makes a repair's corrected copy of a text some code that has chores done too.
func (r *Repair) addChores(text source.Text, code string, isReady bool) {
	r.Code, r.Ready = code, isReady
	r.Chores = slices.DeleteFunc(source.LineEdits(text.Pasted(), code), func(e source.LineEdit) bool {
		return slices.ContainsFunc(r.Fixes[0].Edits, func(own source.LineEdit) bool { return reflect.DeepEqual(own, e) })
	})
}

// clearObstacle checks some code in the place of a text that does not start: that it does
// not compile, or crashes for what the judge lacks. It returns nil if the code does no better.
func clearObstacle(ctx context.Context, text source.Text, code string, verdict judge.Verdict, o Options) (*Repair, error) {
	if code == "" || o.obstacles == maxObstacles {
		return nil, nil
	}
	mended, tell := text, o.tell
	mended.Code, mended.Tidied = code, 0
	o.obstacles, o.Hint, o.MayBeOther = o.obstacles+1, UpToBoard, false
	o.Progress = func(p Progress) { tell(Progress{Stage: i18n.M("Looking for a fix"), Runs: p.Runs}) }
	then, err := checkSource(ctx, mended, o)
	if err != nil {
		return nil, err
	}
	further := then.Repair
	if then.Verdict == verdict {
		if further == nil {
			return nil, nil
		}
		code, then = further.Fixes[0].Code, further.Then
	}
	repair := newRepair(text.Code, code, 0)
	if repair.Then = then; then.Verdict.LogicPassed() {
		repair.Fixes[0].Boards, repair.Ready = then.Boards, then.Verdict == judge.AC && !o.LogicOnly
	}
	if further != nil && further.Ready {
		repair.addChores(text, further.Code, true)
	}
	return repair, nil
}
