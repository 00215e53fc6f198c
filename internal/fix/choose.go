package fix

import (
	"context"
	"slices"
	"sync/atomic"

	"castledefense/internal/source"
)

const (
	// switchesOff is added to the cost of an edit that may do no more than that.
	switchesOff = 1.5
	// An edit that costs more than plausible, or is not the first to pass, may pass
	// by luck, and its exam is doubt times as long.
	plausible, doubt = 4.5, 4

	maxFixes = 3
	// otherMargin is how much more than the first fix another may cost, to be worth naming.
	otherMargin = 1
	// maxRefused bounds the whole checks that fail, since each takes seconds.
	maxRefused = 5
)

// A finalist is a candidate that has passed the panel.
type finalist struct {
	candidate
	player Player
}

// review returns the finalists to choose from, in order. A teacher mends faulty
// code, and does not disable it. So where the program passes just as well with
// the edited test or statement switched off, the edit's cost goes up; and if the
// next wave then has cheaper candidates, it waits for those.
func (s *search) review(ctx context.Context, b *base, finalists []finalist) ([]finalist, error) {
	var probes []candidate
	var of []*finalist
	for i, f := range finalists {
		if !f.reviewed {
			for _, e := range b.switchedOff(f.edits[0]) {
				probes, of = append(probes, candidate{edits: []source.Edit{e}}), append(of, &finalists[i])
			}
		}
	}
	players, done, err := s.build(ctx, b.Code, probes)
	if err != nil {
		return nil, err
	}
	defer done()
	passes := make([]bool, len(probes))
	s.each(ctx, len(probes), func(i int) bool {
		passes[i] = players[i] != nil && passesAll(ctx, players[i], b.gate) && s.passesPanel(ctx, players[i])
		return true
	})

	var later []candidate
	for i, f := range of {
		if passes[i] && !f.reviewed {
			f.reviewed, f.cost = true, f.cost+switchesOff
			if len(b.waiting) > 0 && b.tried < s.Budget && b.waiting[0].cost < f.cost {
				later, f.player = append(later, f.candidate), nil
			}
		}
	}
	b.waiting = append(later, b.waiting...)
	finalists = slices.DeleteFunc(finalists, func(f finalist) bool { return f.player == nil })
	slices.SortStableFunc(finalists, func(a, b finalist) int { return byCost(a.candidate, b.candidate) })
	return finalists, nil
}

// switchedOff returns the edits that disable what an edit changes: its test, or
// else the statement that it changes or moves.
func (p *program) switchedOff(e source.Edit) []source.Edit {
	changed := between(p.tokenAt(e.From), p.tokenAt(e.To-1)+1)
	for _, test := range slices.Backward(p.Tests) {
		if e.From < e.To && test.Holds(changed) {
			return []source.Edit{p.replace(test, p.yes), p.replace(test, p.no)}
		}
	}
	var edits []source.Edit
	for _, s := range p.statements {
		removed := p.remove(s)
		moved := e.From <= removed.From && removed.To <= e.To && (e.From == removed.From || e.To == removed.To) && e.With != ""
		if (moved || e.From < e.To && whole(s).Holds(changed)) && len(s.Blocks) == 0 && p.isAction(s) && p.isRemovable(s) && !p.Declares(s) {
			edits = append(edits, removed)
		}
	}
	return edits
}

// choose examines finalists in order, and keeps those that pass as the fixes.
func (s *search) choose(ctx context.Context, b *base, finalists []finalist) error {
	var unsound []Fix
	limit := 0.0
	for _, f := range finalists {
		leads := len(s.Fixes) == 0
		if !leads && f.cost > limit || len(s.Fixes) == maxFixes || s.refused == maxRefused {
			break
		}
		code := source.Apply(b.Code, f.edits...)
		if !s.isNew(code) || !s.passesExam(ctx, f.player, leads && f.cost <= plausible) {
			continue
		}
		v, err := s.Check(ctx, code)
		if err != nil {
			return err
		}
		fix := Fix{lineEdits(s.text.Code, code), code, v.Boards}
		switch {
		case v.Boards > 0 && !v.Undefined:
			if s.Fixes = append(s.Fixes, fix); leads {
				limit = f.cost + otherMargin
			}
			continue
		case v.Boards > 0 && s.undefined:
			unsound = append(unsound, fix)
		case v.Failed != nil:
			s.exam = slices.Insert(s.exam, 0, v.Failed)
		}
		s.refused++
	}
	if len(s.Fixes) == 0 && len(unsound) > 0 { // it was there before, and is not the fault
		s.Fixes = unsound[:1]
	}
	return ctx.Err()
}

// isNew reports whether some code changes a line that no fix so far does. Two
// spellings of one fix teach nothing more.
func (s *search) isNew(code string) bool {
	return slices.ContainsFunc(lineEdits(s.text.Code, code), func(e LineEdit) bool {
		return !slices.ContainsFunc(s.Fixes, func(f Fix) bool {
			return slices.ContainsFunc(f.Edits, func(known LineEdit) bool { return known.Line == e.Line })
		})
	})
}

// passesExam also puts a board that rules out one candidate first, for the next.
func (s *search) passesExam(ctx context.Context, player Player, isPlausible bool) bool {
	n := len(s.exam)
	if isPlausible {
		n = min(n, s.Exam)
	}
	var first atomic.Int64
	first.Store(-1)
	s.each(ctx, n, func(i int) bool {
		if !player(ctx, s.exam[i], Patient).passed() {
			first.Store(int64(i))
		}
		return first.Load() < 0
	})
	if i := int(first.Load()); i >= 0 {
		board := s.exam[i]
		s.exam = slices.Insert(slices.Delete(s.exam, i, i+1), 0, board)
		return false
	}
	return ctx.Err() == nil
}
