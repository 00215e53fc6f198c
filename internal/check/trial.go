package check

import (
	"context"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"castledefense/game"
	"castledefense/internal/judge"
	"castledefense/internal/program"
	"castledefense/solve"
)

// A trial is one run on one board, judged.
type trial struct {
	program.Outcome // with its Verdict always set
	reply
	board   *game.Board
	right   solve.Result
	sampled bool // see mistake.Observation
}

// A reply is what a program's output says.
type reply struct {
	answer   int
	answered bool
	numbered bool // as in "#1 14"
	extra    bool // there is more than the answer
}

// parseReply takes the last word of the output as the answer or, for a program
// that goes on after its answer, the last word of the first line.
func parseReply(stdout string, answerFirst bool) (r reply) {
	var more bool
	if stdout = strings.TrimSpace(stdout); answerFirst {
		stdout, _, more = strings.Cut(stdout, "\n")
	}
	words := strings.Fields(strings.NewReplacer("=", "= ", ":", ": ").Replace(stdout))
	if len(words) == 0 {
		return r
	}
	last := words[len(words)-1]
	answer, err := strconv.Atoi(last)
	if err != nil || strconv.Itoa(answer) != last { // the judge compares text, so 014 is not 14
		return r
	}
	r = reply{answer: answer, answered: true, numbered: len(words) > 1 && words[len(words)-2] == "#1"}
	r.extra = more || len(words) > 2 || len(words) == 2 && !r.numbered
	return r
}

// try runs a program on a board.
func (c *checker) try(ctx context.Context, run Runner, b *game.Board) (*trial, error) {
	input := b.String()
	if c.counted {
		input = "1\n" + input
	}
	outcome, err := run(ctx, input)
	if err != nil {
		return nil, err
	}
	t := &trial{Outcome: outcome, board: b}
	solver := solvers.Get().(*solve.Solver)
	defer solvers.Put(solver)
	if t.right, err = solver.Solve(ctx, b); err != nil || t.Verdict != "" {
		return t, err
	}
	t.Verdict = judge.WA
	if t.reply = parseReply(t.Stdout, c.answerFirst); t.answered && t.answer == t.right.Kills {
		t.Verdict, t.Stdout, t.Stderr = judge.AC, strconv.Itoa(t.answer), "" // thousands of trials are kept
	}
	return t, nil
}

var solvers = sync.Pool{New: func() any { return new(solve.Solver) }}

// inOrder runs a program on boards in parallel, and visits the trials in the
// order of the boards until visit returns false or ctx ends. Runs that were
// started ahead are thrown away, so timing changes nothing. It returns the
// boards that were not visited.
func (c *checker) inOrder(ctx context.Context, run Runner, boards []*game.Board, visit func(*trial) bool) (left []*game.Board) {
	type result struct {
		*trial
		err error
	}
	results := make([]chan result, len(boards))
	for i := range results {
		results[i] = make(chan result, 1)
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var taken atomic.Int64
	for range min(c.workers, len(boards)) {
		workers.Go(func() {
			for i := taken.Add(1) - 1; i < int64(len(boards)) && ctx.Err() == nil; i = taken.Add(1) - 1 {
				t, err := c.try(ctx, run, boards[i])
				results[i] <- result{t, err}
			}
		})
	}
	for i := range boards {
		var r result
		select {
		case r = <-results[i]:
		case <-ctx.Done():
		}
		switch {
		case ctx.Err() != nil:
			return boards[i:]
		case r.err != nil:
			c.err = r.err
			return boards[i:]
		case !visit(r.trial):
			return boards[i+1:]
		}
	}
	return nil
}

// each is inOrder for the program itself, with the trials put on record.
func (c *checker) each(ctx context.Context, boards []*game.Board, visit func(*trial) bool) (left []*game.Board) {
	return c.inOrder(ctx, c.Run, boards, func(t *trial) bool {
		c.record(t)
		return visit(t)
	})
}

func (c *checker) record(t *trial) {
	c.trials = append(c.trials, t)
	if c.Progress != nil {
		c.Progress(c.stage, len(c.trials))
	}
}

// eachConfirmed is like each, but believes a time-out only if it happens again
// with no other run going on. When inTime ends, only that second run may finish.
func (c *checker) eachConfirmed(ctx, inTime context.Context, boards []*game.Board, visit func(*trial) bool) (left []*game.Board) {
	for more := true; more && len(boards) > 0; {
		more = false
		timedOut := false
		left := c.inOrder(inTime, c.Run, boards, func(t *trial) bool {
			if timedOut = t.Verdict == judge.TLE; timedOut {
				return false
			}
			c.record(t)
			return visit(t)
		})
		if timedOut {
			again := boards[len(boards)-len(left)-1:]
			if len(c.each(ctx, again[:1], func(t *trial) bool { more = visit(t); return true })) > 0 {
				return again
			}
		}
		boards = left
	}
	return boards
}

// once runs the program on one board, alone. It returns nil if that failed.
func (c *checker) once(ctx context.Context, b *game.Board) (result *trial) {
	c.each(ctx, []*game.Board{b}, func(t *trial) bool { result = t; return true })
	return result
}
