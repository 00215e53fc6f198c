package program

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// maxOutput is the most that a run may write to stdout. It leaves room for a
// program that prints every turn of every placement.
const maxOutput = 16 << 20

// A command is one run of a compiler or a learner's program.
type command struct {
	argv, env  []string
	dir, input string
	limits     Limits
}

// run runs the command, and returns only when its whole process tree is dead.
func (c command) run(ctx context.Context) (o Outcome, err error) {
	cmd := exec.Command(c.argv[0], c.argv[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdin = c.dir, c.env, strings.NewReader(c.input)
	cmd.WaitDelay = drainTime

	// The pipes are ours, so that Wait does not wait for children that hold them.
	stdout, err := newCapture(maxOutput)
	if err != nil {
		return o, err
	}
	defer func() { o.Stdout = stdout.finish() }()
	stderr, err := newCapture(0)
	if err != nil {
		return o, err
	}
	defer func() { o.Stderr = stderr.finish() }()
	cmd.Stdout, cmd.Stderr = stdout.w, stderr.w

	tree, err := start(cmd)
	if err != nil {
		return o, i18n.M("cannot run {0}: {1}", c.argv[0], cmp.Or(errors.Unwrap(err), err))
	}
	defer tree.close()
	began := time.Now()
	exited := make(chan struct{})
	go func() {
		cmd.Wait() // ProcessState tells how it ended
		close(exited)
	}()

	c.watch(ctx, tree, exited, stdout.overflow, &o)
	o.Time = time.Since(began)
	tree.kill()
	<-exited

	o.Memory = max(o.Memory, tree.peak(cmd.ProcessState))
	switch {
	case o.Memory > int64(c.limits.MemoryMB)<<20:
		o.Verdict = judge.MLE
	case o.Verdict == "" && !cmd.ProcessState.Success():
		o.Verdict, o.Exit = judge.RE, exitText(cmd.ProcessState)
	}
	return o, ctx.Err()
}

// watch returns when the process has exited or has to be stopped.
func (c command) watch(ctx context.Context, tree *tree, exited, overflow <-chan struct{}, o *Outcome) {
	deadline, poll := time.After(c.limits.Time), time.Tick(pollEvery)
	for o.Memory <= int64(c.limits.MemoryMB)<<20 {
		select {
		case <-poll:
			o.Memory = max(o.Memory, tree.memory())
			continue
		case <-deadline:
			o.Verdict = judge.TLE
		case <-overflow:
			o.Verdict = judge.OLE
		case <-exited:
		case <-ctx.Done():
		}
		return
	}
}
