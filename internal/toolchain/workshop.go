package toolchain

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"castledefense/internal/judge"
	"castledefense/internal/runner"
)

// A workshop is what a program shares with its rebuilds: a temporary folder, the
// tool that was found, and workers.
type workshop struct {
	*language // nil for a command
	folder    runner.Folder
	limits    judge.Limits
	env       []string
	private   *strings.Replacer // for all that is printed in it

	// What the toolchain needs beyond the system's files, and what keeps it and the
	// learner's programs to that. Those two are nil if they are not confined.
	installed, caches []string
	tools, programs   *runner.Confinement

	tool         string
	java, javac  string // for a language on the JVM
	workerObject string // for C and C++, if their programs can be their own workers

	linksStatically bool        // it has the libraries for that
	needsAllHeaders atomic.Bool // the short stand-in for bits/stdc++.h is not enough

	willRebuild atomic.Bool    // and has yet to get ready for that
	ahead       sync.WaitGroup // which does so
	stopAhead   context.CancelFunc

	runners, draftRunners, compilers *runner.Pool // nil if the language has no such workers

	compiling sync.Mutex // for the compilers

	mutex sync.Mutex
	pools []*runner.Pool // all that it has made
}

var buildLimits = judge.Limits{Time: 3 * time.Minute, MemoryMB: 4096}

func newWorkshop(limits judge.Limits) (*workshop, error) {
	folder, err := runner.NewFolder()
	env := []string{folder.Marker(), "NO_COLOR=1", "FORCE_COLOR=0"}
	return &workshop{folder: folder, limits: limits, env: env, private: PrivatePaths(folder.Path, ".")}, err
}

// find finds a language's tool, and what belongs to it.
func (w *workshop) find(ctx context.Context, l *language) (err error) {
	w.language = l
	if w.tool, err = l.tool.find(ctx); err != nil || l.locate == nil {
		return err
	}
	return l.locate(ctx, w)
}

// equip finds a language's tool, and gets ready to use it.
func (w *workshop) equip(ctx context.Context, l *language, confinement Confinement) error {
	if err := w.find(ctx, l); err != nil {
		return err
	}
	if confinement == Unconfined {
		return w.prepare(ctx, false)
	}
	failure := w.tryConfinement(ctx)
	if failure != nil && confinement == OnlyConfined {
		return Unconfinable(failure)
	}
	return cmp.Or(ctx.Err(), w.prepare(ctx, failure == nil))
}

// prepare gets ready to use the tool that was found.
func (w *workshop) prepare(ctx context.Context, confined bool) error {
	// With its temporary files in our folder, a killed compiler leaves nothing.
	w.env = slices.Concat(inherited(confined), w.env, []string{"TMPDIR=" + w.path(), "TMP=" + w.path(), "TEMP=" + w.path()})
	// Otherwise MinGW would load the libraries of another MinGW.
	path := os.Getenv("PATH")
	for _, program := range w.executables() {
		path = filepath.Dir(program) + string(os.PathListSeparator) + path
	}
	w.env = append(w.env, "PATH="+path)
	if confined {
		if err := w.confine(); err != nil {
			return err
		}
	}
	if w.open == nil {
		return nil
	}
	return w.open(ctx, w)
}

// executables returns the programs of the toolchain that the workshop starts.
func (w *workshop) executables() []string {
	if w.java == "" {
		return []string{w.tool}
	}
	return []string{w.tool, w.java}
}

func (w *workshop) path(names ...string) string {
	return filepath.Join(append([]string{w.folder.Path}, names...)...)
}

// beside names a folder of the workshop, or a file in it, from any other.
func beside(dir string, names ...string) string {
	return filepath.Join(append([]string{"..", filepath.Base(dir)}, names...)...)
}

// toolIn returns a command that runs a compiler in a folder.
func (w *workshop) toolIn(dir string, argv ...string) runner.Command {
	return runner.Command{Argv: argv, Env: w.env, Dir: dir, Folder: w.folder, Confinement: w.tools}
}

// programIn returns one that runs the learner's code. If that is confined, its home is
// the folder in which it runs.
func (w *workshop) programIn(dir string, argv ...string) runner.Command {
	c := w.toolIn(dir, argv...)
	if c.Confinement = w.programs; w.programs != nil {
		c.Env = slices.Concat(c.Env, homeAt("."))
	}
	return c
}

// execute runs a tool in a folder.
func (w *workshop) execute(ctx context.Context, dir string, argv ...string) (judge.Outcome, error) {
	return w.toolIn(dir, argv...).Run(ctx, runner.Request{Limits: buildLimits})
}

// workers returns a pool of some that run the learner's code.
func (w *workshop) workers(argv ...string) *runner.Pool {
	return w.pool(w.programIn(w.path("worker"), argv...))
}

func (w *workshop) pool(c runner.Command) *runner.Pool {
	pool := &runner.Pool{Command: c}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.pools = append(w.pools, pool)
	return pool
}

func (w *workshop) close() {
	if w.stopAhead != nil {
		w.stopAhead()
	}
	w.ahead.Wait()
	for _, pool := range w.pools {
		pool.Close()
	}
	for _, c := range []*runner.Confinement{w.tools, w.programs} {
		if c != nil {
			c.Close()
		}
	}
	w.folder.Remove()
}
