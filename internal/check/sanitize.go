package check

import (
	"context"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/toolchain"
)

// A Finding is undefined behaviour, as a sanitizer build saw it. It is no
// verdict: programs with right answers have it too.
type Finding struct {
	What  string
	Line  int
	Board *game.Board
}

// sanitize makes the sanitizer build, if there is one, and returns its first
// finding on some boards and then the suite, or nil.
func sanitize(ctx context.Context, t tester, s Subject, boards ...*game.Board) (*Finding, error) {
	if s.Sanitized == nil {
		return nil, nil
	}
	p, err := s.Sanitized(ctx)
	if p == nil { // this compiler has no sanitizer
		return nil, err
	}
	// That build is many times slower. The full boards reach the ends of arrays, so of the
	// heavy ones it gets only those.
	for _, c := range cases.Suite() {
		b := c.Board
		isFull := b.Enemies() == cases.Cells(b) && cases.Heavy.Includes(b)
		if cases.Quick.Includes(b) || !c.IsForMutants() && (cases.Light.Includes(b) || isFull) {
			boards = append(boards, b)
		}
	}
	t = t.aside()
	t.run, t.limits.MemoryMB = p.Run, p.Limits.MemoryMB
	last, err := first(t.each(ctx, boards), func(tried *trial) bool {
		return tried.Stopped() || toolchain.Finding(tried.Outcome) != ""
	})
	if last == nil || last.Stopped() {
		return nil, err
	}
	return &Finding{toolchain.Finding(last.Outcome), last.Line, last.board}, nil
}

// startSanitizing sanitizes beside other work.
func startSanitizing(ctx context.Context, t tester, s Subject, boards ...*game.Board) background[*Finding] {
	b := newBackground(ctx, func(ctx context.Context) (*Finding, error) { return sanitize(ctx, t, s, boards...) })
	b.start()
	return b
}

func (f *Finding) note() judge.Note {
	m := i18n.M("Undefined behaviour, found by a sanitizer build: {0}. It may give other answers on the judge's machine.", f.What)
	if f.Line > 0 {
		m = i18n.M("Line {0}: {1}", f.Line, m)
	}
	return judge.Note{ID: judge.UndefinedBehaviour, Message: m}
}
