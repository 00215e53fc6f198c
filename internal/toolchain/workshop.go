package toolchain

import (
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

	tool         string
	java         string // for a language on the JVM
	workerObject string // for C and C++, if their programs can be their own workers

	needsAllHeaders atomic.Bool // the short stand-in for bits/stdc++.h is not enough

	runners, draftRunners, compilers *runner.Pool // nil if the language has no such workers

	mutex sync.Mutex
	pools []*runner.Pool // all that it has made
}

var buildLimits = judge.Limits{Time: 3 * time.Minute, MemoryMB: 4096}

// leaks are the variables with which this machine's settings would change how a
// program behaves, or what it prints.
const leaks = `FORCE_COLOR CLICOLOR_FORCE NODE_OPTIONS CLASSPATH
	JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS
	PYTHONUNBUFFERED PYTHONINSPECT PYTHONOPTIMIZE PYTHONWARNINGS PYTHONDEVMODE PYTHONVERBOSE PYTHON_COLORS`

func newWorkshop(limits judge.Limits) (*workshop, error) {
	folder, err := runner.NewFolder()
	return &workshop{folder: folder, limits: limits, env: append(os.Environ(), folder.Marker(), "NO_COLOR=1", "FORCE_COLOR=0")}, err
}

// equip finds a language's tool, and gets ready to use it.
func (w *workshop) equip(ctx context.Context, l *language) (err error) {
	w.language = l
	if w.tool, err = l.tool.find(ctx); err != nil {
		return err
	}
	w.env = slices.DeleteFunc(w.env, func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(strings.Fields(leaks), strings.ToUpper(name))
	})
	// With its temporary files in our folder, a killed compiler leaves nothing.
	w.env = append(w.env, "TMPDIR="+w.path(), "TMP="+w.path(), "TEMP="+w.path())
	w.leadPath(w.tool)
	if l.open != nil {
		return l.open(ctx, w)
	}
	return nil
}

// leadPath puts the folders of some programs first on the PATH. Otherwise MinGW
// would load the libraries of another MinGW.
func (w *workshop) leadPath(programs ...string) {
	path := os.Getenv("PATH")
	for _, program := range programs {
		path = filepath.Dir(program) + string(os.PathListSeparator) + path
	}
	w.env = append(w.env, "PATH="+path)
}

func (w *workshop) path(names ...string) string {
	return filepath.Join(append([]string{w.folder.Path}, names...)...)
}

// beside names a folder of the workshop, or a file in it, from any other.
func beside(dir string, names ...string) string {
	return filepath.Join(append([]string{"..", filepath.Base(dir)}, names...)...)
}

func (w *workshop) commandIn(dir string, argv ...string) runner.Command {
	return runner.Command{Argv: argv, Env: w.env, Dir: dir, Folder: w.folder}
}

// execute runs a tool in a folder.
func (w *workshop) execute(ctx context.Context, dir string, argv ...string) (judge.Outcome, error) {
	return w.commandIn(dir, argv...).Run(ctx, runner.Request{Limits: buildLimits})
}

func (w *workshop) pool(argv ...string) *runner.Pool {
	pool := &runner.Pool{Command: w.commandIn(w.path("worker"), argv...)}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.pools = append(w.pools, pool)
	return pool
}

func (w *workshop) close() {
	for _, pool := range w.pools {
		pool.Close()
	}
	w.folder.Remove()
}

func writeFiles(dir string, files map[string]string) error {
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}
