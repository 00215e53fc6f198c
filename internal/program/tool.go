package program

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"castledefense/internal/i18n"
)

// A tool is a compiler or an interpreter to look for.
type tool struct {
	names   []string
	folders []string // patterns of where installers put it without adding it to the PATH
	version string   // the argument that asks for its version, if not --version
	advice  i18n.Message

	// resolve, if set, returns the program behind a path, or "" if it is no use.
	resolve func(ctx context.Context, path string) string
}

func (t tool) find(ctx context.Context) (string, error) {
	for _, name := range t.names {
		for _, path := range candidates(name, t.folders) {
			if t.resolve != nil {
				path = t.resolve(ctx, path)
			}
			if path != "" {
				return path, nil
			}
		}
	}
	return "", cmp.Or(ctx.Err(), t.missing())
}

func (t tool) missing() error { return i18n.M("cannot find {0}: {1}", t.names[0], t.advice) }

// works tells a real tool from a stub that only offers to install one, as
// macOS has for gcc and javac.
func (t tool) works(ctx context.Context, path string) bool {
	_, ok := ask(ctx, path, cmp.Or(t.version, "--version"))
	return ok
}

// candidates returns the programs of a name: those on the PATH, and then those
// that the patterns match, the last in alphabetical order first.
func candidates(name string, patterns []string) (paths []string) {
	folders := filepath.SplitList(os.Getenv("PATH"))
	for _, pattern := range patterns {
		unset := false
		pattern = os.Expand(pattern, func(v string) string {
			unset = unset || os.Getenv(v) == ""
			return os.Getenv(v)
		})
		if matches, _ := filepath.Glob(pattern); !unset {
			slices.Reverse(matches)
			folders = append(folders, matches...)
		}
	}
	for _, folder := range folders {
		if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil && filepath.IsAbs(folder) {
			paths = append(paths, path)
		}
	}
	return paths
}

// realPython asks a Python 3 where it is. That passes over Python 2 and the
// Microsoft Store's placeholder, and saves every run the time of a launcher.
func realPython(ctx context.Context, path string) string {
	real, ok := ask(ctx, path, "-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())")
	if !ok {
		return ""
	}
	return real
}

// ask runs a tool briefly, and returns what it prints.
func ask(ctx context.Context, argv ...string) (string, bool) {
	o, err := command{argv: argv, limits: Limits{30 * time.Second, buildLimits.MemoryMB}}.run(ctx)
	return strings.TrimSpace(o.Stdout), err == nil && o.Verdict == ""
}
