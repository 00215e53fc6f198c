package toolchain

import (
	"context"
	_ "embed"
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/source"
)

//go:embed workers/worker.py
var pythonWorker string

func python() *language {
	const checkSyntax = `import sys; sys.tracebacklimit = 0; compile(open("main.py", "rb").read(), "main.py", "exec")`
	return &language{
		name: "Python", file: "main.py", limits: judge.Limits{Time: 5 * time.Second, MemoryMB: 1056}, pace: ScriptPace,
		tool: tool{
			names: pythonNames, folders: pythonFolders, resolve: realPython, judges: release{"Python", "3.13", "--version"},
			advice: i18n.M("install Python 3 (on Windows from python.org; the python that only opens the Store is a placeholder)"),
		},
		trivial: "import collections\n",
		locate:  locatePython, open: openPython, adapt: func(c *copied) { c.supplyModules(c) },
		recipes: always(recipe{arguments: []string{"-S", "-W", "ignore", "-c", checkSyntax}}),
		command: script(),
		warm: func(p *Program) (*runner.Pool, string) {
			w, file := p.workshop, beside(p.dir, p.file())
			switch {
			case p.mode == Draft: // a fork costs more than a small board
				return w.draftRunners, file
			case p.mode != Logged:
				return w.runners, file
			case runtime.GOOS == "windows": // with no fork, a full log would end the worker
				return nil, ""
			}
			return w.runners, fmt.Sprint(file, "\t", runner.MaxKept)
		},
	}
}

func pypy() *language {
	l := python()
	l.name, l.limits.MemoryMB = "PyPy", 1152
	l.pace = JITPace
	l.tool = tool{names: []string{"pypy3", "pypy"}, resolve: realPython, advice: i18n.M("install PyPy 3, or leave out --pypy")}
	return l
}

// locatePython finds the packages that the user has installed, and the Python behind a virtual one.
func locatePython(ctx context.Context, w *workshop) error {
	const where = `import site, sys; sys.stdout.buffer.write("\n".join([site.getuserbase(), site.getusersitepackages(), sys.base_prefix]).encode())`
	if paths := strings.Split(w.ask(ctx, "-c", where), "\n"); len(paths) == 3 {
		w.env = append(w.env, "PYTHONUSERBASE="+paths[0])
		w.installed = append(installation(paths[2]), paths[1])
	}
	return nil
}

func openPython(_ context.Context, w *workshop) error {
	w.env = append(w.env, "PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1")
	if err := runner.WriteFiles(w.path("worker"), map[string]string{"worker.py": pythonWorker}); err != nil {
		return err
	}
	w.runners = w.workers(w.tool, beside("worker", "worker.py"))
	w.draftRunners = w.workers(w.tool, beside("worker", "worker.py"), "--no-fork")
	w.runners.Prepare()
	return nil
}

// realPython asks a Python 3 where it is. That passes over Python 2 and the
// Microsoft Store's placeholder, and saves every run the time of a launcher.
func realPython(ctx context.Context, path string) string {
	return ask(ctx, "", path, "-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())")
}

// dropCodingLine keeps Python from decoding the copy, which is UTF-8, as the
// encoding that the original declares. What follows keeps its offsets.
func dropCodingLine(c *copied) {
	if m := regexp.MustCompile(`\A(?:.*\n)??[ \t\f]*(#.*coding[:=].*)`).FindStringSubmatchIndex(c.code); m != nil {
		c.apply(source.Edit{From: m[2], To: m[3], With: strings.Repeat("#", m[3]-m[2])})
	}
}
