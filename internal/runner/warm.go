package runner

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"

	"castledefense/internal/judge"
)

// A Pool runs programs warm. It starts workers as they are needed, each in a
// folder of its own beside the command's, and replaces those that hang or die.
//
// A worker reads requests from stdin and writes replies to stdout. Each is a
// line of fields parted by tabs, and then the bytes that the fields count:
//
//	request: time limit in µs, variant, bytes of input, arguments...
//	reply:   exit code or TLE or OLE, time in µs, bytes of stdout, bytes of stderr, fit
//
// A worker stops a run at its time limit and at 1 MB of output. Fit is false if
// the run has left something behind, so that the worker must not serve another.
type Pool struct {
	Command

	mutex sync.Mutex
	idle  []*worker
}

// ErrLost is the error for a run whose worker died, or could not start.
var ErrLost = errors.New("runner: the worker was lost")

const (
	// overhead is the time that a worker may use beyond a run's limit, to start
	// and to compile, before it is taken to hang.
	overhead = 2 * time.Second
	// grace is how long a run that nobody wants any more may go on. That is about
	// what it would cost to replace its worker.
	grace = 300 * time.Millisecond
)

type worker struct {
	cmd      *exec.Cmd
	tree     *tree
	requests io.Writer
	replies  *bufio.Reader
}

// Prepare starts as many workers as can run at once, ahead of their first runs.
func (p *Pool) Prepare() {
	for range AtOnce() {
		if w, err := p.start(); err == nil { // otherwise a run will say so
			p.put(w)
		}
	}
}

// Run has a worker make a run. What the arguments mean is up to the worker.
func (p *Pool) Run(ctx context.Context, r Request, arguments ...string) (judge.Outcome, error) {
	release, err := schedule(ctx)
	if err != nil {
		return judge.Outcome{}, err
	}
	defer release()
	w, err := p.take()
	if err != nil {
		return judge.Outcome{}, ErrLost
	}
	fit := false
	o, err := r.inFolder(w.cmd.Dir, func() (o judge.Outcome, err error) {
		o, fit, err = w.serve(ctx, r, arguments)
		return o, err
	})
	if fit {
		p.put(w)
	} else {
		w.end()
	}
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	return o, err
}

// Close ends the workers. No run may be going on.
func (p *Pool) Close() {
	for _, w := range p.idle {
		w.end()
	}
	p.idle = nil
}

// take prefers the worker that was used last, which is the warmest.
func (p *Pool) take() (*worker, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.idle) == 0 {
		return p.start()
	}
	w := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return w, nil
}

func (p *Pool) put(w *worker) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, w)
}

func (p *Pool) start() (w *worker, err error) {
	w = &worker{cmd: p.cmd()}
	if w.cmd.Dir, err = p.newFolder(); err != nil {
		return nil, err
	}
	if w.requests, err = w.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	replies, err := w.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	w.replies = bufio.NewReader(replies)
	w.tree, err = start(w.cmd, p.Confinement)
	return w, err
}

func (w *worker) end() {
	w.tree.kill()
	w.cmd.Wait()
	w.tree.close()
}

// serve makes one run, and reports whether the worker is fit for another.
func (w *worker) serve(ctx context.Context, r Request, arguments []string) (judge.Outcome, bool, error) {
	var (
		reply judge.Outcome
		fit   bool
		err   error
	)
	done := make(chan struct{})
	go func() {
		defer close(done)
		head := fmt.Sprintf("%d\t%d\t%d\t%s\n", r.Limits.Time.Microseconds(), r.Variant, len(r.Input), strings.Join(arguments, "\t"))
		io.WriteString(w.requests, head+r.Input)
		reply, fit, err = readReply(w.replies) // which fails too if the request has
	}()
	select {
	case <-done: // most runs are over before they are worth watching
		return reply, fit, err
	case <-time.After(slowestPoll):
	}

	late, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, giveUp) })()
	before, _ := w.tree.usage()
	o := w.tree.watch(late, judge.Limits{Time: r.Limits.Time + overhead, MemoryMB: r.Limits.MemoryMB}, before, done, nil)
	select {
	case <-done:
		return reply, fit, err
	default:
		return judge.Outcome{Verdict: o.Verdict, Waiting: o.Waiting, Warm: true, Time: o.Time}, false, nil
	}
}

func readReply(r *bufio.Reader) (o judge.Outcome, fit bool, err error) {
	var status string
	var stdoutSize, stderrSize int64
	if _, err := fmt.Fscanln(r, &status, &o.Time, &stdoutSize, &stderrSize, &fit); err != nil {
		return o, false, ErrLost
	}
	var stdout, stderr excerpt
	_, stdoutErr := io.CopyN(&stdout, r, stdoutSize)
	_, stderrErr := io.CopyN(&stderr, r, stderrSize)
	if stdoutErr != nil || stderrErr != nil {
		return o, false, ErrLost
	}
	o.Warm, o.Time, o.Stdout, o.Stderr = true, o.Time*time.Microsecond, stdout.String(), stderr.String()
	switch status {
	case "0":
	case "TLE", "OLE":
		o.Verdict = judge.Verdict(status)
	default:
		o.Verdict, o.Exit = judge.RE, "exit status "+status
	}
	return o, fit, nil
}
