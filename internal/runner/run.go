// Package runner runs programs under limits: cold, each in a process of its own,
// or warm, in a worker that serves many. It knows nothing of the game.
//
// Unless a command has a [Confinement], it can do whatever its user can.
package runner

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// A Command starts a compiler, a learner's program or a worker.
type Command struct {
	Argv, Env []string
	Dir       string
	Folder    Folder // for its input; the system's temporary folder if not set

	Confinement *Confinement // nil for none
}

// A Request asks for one run.
type Request struct {
	Input  string
	Limits judge.Limits

	// Warm, unless it is 0, lets a worker serve the run if the program has any,
	// and is then the time limit.
	Warm time.Duration
	// Variant, unless it is 0, reaches the program as CASTLE_VARIANT: in its
	// environment or, in a worker on the JVM, as a system property.
	Variant int
	// Files, unless it is nil, are put into a folder of the run's own, beside the
	// command's. If the program then prints nothing, OutputFile is its output.
	Files map[string]string
	// Keep, if set, names one of them that the program adds to. The outcome then has
	// its first MaxKept bytes.
	Keep string
}

// Run runs the command cold, and returns only when its whole process tree is
// dead. The error is for a run that could not take place.
func (c Command) Run(ctx context.Context, r Request) (judge.Outcome, error) {
	release, err := schedule(ctx)
	if err != nil {
		return judge.Outcome{}, err
	}
	defer release()
	if r.Variant != 0 {
		c.Env = append(slices.Clip(c.Env), "CASTLE_VARIANT="+strconv.Itoa(r.Variant))
	}
	if r.Files != nil {
		if c.Dir, err = c.newFolder(); err != nil {
			return judge.Outcome{}, err
		}
		defer os.RemoveAll(c.Dir)
	}
	return r.inFolder(c.Dir, func() (judge.Outcome, error) { return c.run(ctx, r) })
}

func (c Command) newFolder() (string, error) { return os.MkdirTemp(filepath.Dir(c.Dir), "run") }

func (c Command) run(ctx context.Context, r Request) (o judge.Outcome, err error) {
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

	cmd := c.cmd()
	if cmd.Stdout, cmd.Stderr = stdout.w, stderr.w; r.Input != "" {
		stdin, err := c.Folder.file(r.Input) // as on the judge, where a program can ask for its size
		if err != nil {
			return o, err
		}
		defer os.Remove(stdin.Name())
		defer stdin.Close()
		cmd.Stdin = stdin
	}
	tree, err := start(cmd, c.Confinement)
	if err != nil {
		return o, i18n.M("cannot run {0}: {1}", c.Argv[0], cmp.Or(errors.Unwrap(err), err))
	}
	defer tree.close()
	exited := make(chan struct{})
	go func() {
		cmd.Wait() // ProcessState tells how it ended
		close(exited)
	}()
	o = tree.watch(ctx, r.Limits, 0, exited, stdout.overflow)
	tree.kill()
	<-exited

	state := cmd.ProcessState
	used, peak := tree.total(state)
	o.Time, o.Memory = max(o.Time, used), max(o.Memory, peak)
	if o.Verdict = cmp.Or(exceeded(o, r.Limits), o.Verdict); o.Verdict == "" && !state.Success() {
		o.Verdict, o.Exit = judge.RE, exitText(state)
	}
	return o, ctx.Err()
}

// startIn starts a process in a confinement, if there is one.
func startIn(c *Confinement, cmd *exec.Cmd) error {
	if c == nil {
		return cmd.Start()
	}
	return c.start(cmd)
}

func (c Command) cmd() *exec.Cmd {
	cmd := exec.Command(c.Argv[0], c.Argv[1:]...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = c.Dir, c.Env, drainTime
	return cmd
}
