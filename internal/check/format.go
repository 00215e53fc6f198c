package check

import (
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// probes returns boards that most programs get right, whatever their
// mistake, once they can read them. Their answers differ.
func probes() []*game.Board {
	return []*game.Board{
		cases.MustParse("3 3 2 000/000/111"),
		cases.MustParse("4 3 2 000/000/111/111"),
		cases.MustParse("5 3 2 000/000/111/111/111"),
	}
}

// A fit is how a program does on the probes in one format.
type fit struct {
	right      int
	rightFirst int   // if the answer is taken from the first line
	answers    []int // those that came alone, right or wrong
}

// probe stops at a run that had to be ended, since the others would take as long.
func (c *checker) probe(ctx context.Context) (f fit) {
	c.inOrder(ctx, c.Run, probes(), func(t *trial) bool {
		if t.Verdict == judge.AC {
			f.right++
		}
		if first := parseReply(t.Stdout, true); t.Verdict == judge.WA && first.answered && first.answer == t.right.Kills {
			f.rightFirst++
		}
		if t.answered && !t.extra {
			f.answers = append(f.answers, t.answer)
		}
		return t.Verdict == judge.AC || t.Verdict == judge.WA || t.Verdict == judge.RE
	})
	return f
}

// learnFormat finds out by trial where the program reads its input, where it
// puts its answer, and whether it wants a count of test cases first, as other
// judges give.
func (c *checker) learnFormat(ctx context.Context) {
	if plain := c.probe(ctx); plain.right < 2 {
		c.counted = true
		counted := c.probe(ctx)
		// A program with a grave mistake gets no probe right, but still answers only in its own format.
		onlyCounted := len(plain.answers) == 0 && len(counted.answers) == len(probes()) && len(slices.Compact(counted.answers)) > 1
		c.counted = counted.right >= 2 || onlyCounted
		c.answerFirst = !c.counted && plain.rightFirst >= 2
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
	var numbered, extra, inFile bool
	for _, t := range c.trials {
		numbered, extra, inFile = numbered || t.numbered, extra || t.extra, inFile || t.InFile
	}
	switch {
	case c.counted && numbered:
		c.note("test-count", i18n.M("Do not read a count of test cases, and do not print #1. The judge gives one board and wants one number."))
	case c.counted:
		c.note("test-count", i18n.M("Do not read a count of test cases. The judge gives one board, starting with N M D."))
	case numbered:
		c.note("test-count", i18n.M("Do not print #1 before the answer. The judge wants the number alone."))
	}
	if inFile {
		c.note("writes-file", i18n.M("Remove the code that sends the output to a file. The judge reads standard output only."))
	}
	if extra {
		c.note("extra-output", i18n.M("Remove the other output. It was passed over here, but the judge wants the answer alone."))
	}
}
