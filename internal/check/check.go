// Package check tests a learner's program: it looks for a board on which the
// program fails, shrinks that board, and has the mistake named.
package check

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/program"
)

// A Runner runs a program once. It is called from several goroutines.
type Runner func(ctx context.Context, input string) (program.Outcome, error)

// A Subject is a program under test.
type Subject struct {
	Run    Runner
	Native bool // it starts quickly, so it gets more boards

	// WithoutFile is set if the source opens a file on InputLine. It runs the
	// program with no such file, as the judge does.
	WithoutFile Runner
	InputLine   int
	// Sanitized is set if there is a build that stops at undefined behaviour.
	Sanitized Runner
}

// Options adjust a check.
type Options struct {
	Seed   uint64
	Boards int           // how many random boards; negative for as many as suit the program
	Cases  []*game.Board // the learner's own, tried first

	// Progress, if set, is told what is going on and how many runs it has taken.
	Progress func(stage i18n.Message, runs int)

	// stageTime, if set, replaces every stage's time, so that tests do not race a clock.
	stageTime time.Duration
}

// Each stage gives up after its time, and keeps what it has. Only programs that
// are near the time limit get that far.
const (
	searchTime   = 22 * time.Second
	shrinkTime   = 12 * time.Second
	diagnoseTime = 20 * time.Second
	sanitizeTime = 4 * time.Second
)

// within returns a context that ends when a stage's time is up.
func (o Options) within(ctx context.Context, d time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, cmp.Or(o.stageTime, d))
}

// A checker is a check in progress.
type checker struct {
	Subject
	Options
	report  *Report
	stage   i18n.Message
	workers int
	began   time.Time

	counted     bool     // the program wants a count of test cases before the board
	answerFirst bool     // it prints its answer first, and then more
	trials      []*trial // those that count, in an order that only the seed decides
	err         error    // the first run that could not take place
}

// Run checks a program. The same seed gives the same report, but for its
// measurements, as long as the program is consistent and no stage runs out of time.
func Run(ctx context.Context, s Subject, o Options) (*Report, error) {
	c := &checker{Subject: s, Options: o, workers: min(runtime.GOMAXPROCS(0), 8), began: time.Now()}
	c.report = &Report{Verdict: judge.AC, Seed: o.Seed}

	c.stage = i18n.M("Testing")
	c.learnFormat(ctx)
	random := cases.NewRand(o.Seed, 1)
	failure := c.search(ctx, random)
	if failure == nil && c.sanitize(ctx, nil) && o.Boards < 0 {
		failure = c.firstFailure(ctx, bySize(randomBoards(random, (searchLonger-1)*manyBoards)), nil)
	}
	if failure != nil {
		c.pursue(ctx, failure)
	}
	c.summarize()
	return c.report, cmp.Or(ctx.Err(), c.err)
}
