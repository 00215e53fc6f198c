package check

import (
	"context"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// probes returns boards that nearly any program gets right, whatever its
// mistake, once it can read them. Their answers differ.
func probes() (boards []*game.Board) {
	for _, text := range []string{"3 3 2 000/000/111", "4 3 2 000/000/111/111", "5 3 2 000/000/111/111/111"} {
		b, err := game.Parse(text)
		if err != nil {
			panic(err)
		}
		boards = append(boards, b)
	}
	return boards
}

// passes returns how many probes a program gets right. It stops at a run that
// had to be ended, since the others would take as long.
func (c *checker) passes(ctx context.Context, run Runner) (n int) {
	c.inOrder(ctx, run, probes(), func(t *trial) bool {
		if t.Verdict == judge.AC {
			n++
		}
		return t.Verdict == judge.AC || t.Verdict == judge.WA || t.Verdict == judge.RE
	})
	return n
}

// learnFormat finds out by trial where the program reads its input, and
// whether it wants a count of test cases first, as other judges give.
func (c *checker) learnFormat(ctx context.Context) {

	if c.passes(ctx, c.Run) < 2 {
		c.counted = true
		c.counted = c.passes(ctx, c.Run) >= 2
	}
	if c.WithoutFile == nil {
		return
	}
	// Many sources open their file only on the learner's own machine.
	var with, without *trial
	c.inOrder(ctx, c.Run, probes()[:1], func(t *trial) bool { with = t; return true })
	c.inOrder(ctx, c.WithoutFile, probes()[:1], func(t *trial) bool { without = t; return true })
	if with != nil && without != nil && (with.Verdict != without.Verdict || with.answer != without.answer) {
		c.note("reads-file", i18n.M("Line {0}: remove the code that reads from a file. The judge gives the input on standard input only.", c.InputLine))
	}
}

// noteFormat tells what the judge would not accept in the program's input and output.
func (c *checker) noteFormat() {
	var numbered, extra bool
	for _, t := range c.trials {
		numbered, extra = numbered || t.numbered, extra || t.extra
	}
	switch {
	case c.counted && numbered:
		c.note("test-count", i18n.M("Do not read a count of test cases, and do not print #1. The judge gives one board and wants one number."))
	case c.counted:
		c.note("test-count", i18n.M("Do not read a count of test cases. The judge gives one board, starting with N M D."))
	case numbered:
		c.note("test-count", i18n.M("Do not print #1 before the answer. The judge wants the number alone."))
	}
	if extra {
		c.note("extra-output", i18n.M("Remove the other output. The last number was taken as the answer here, but the judge wants that number alone."))
	}
}
