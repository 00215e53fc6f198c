package toolchain

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/runner"
)

// A tool is a compiler or an interpreter to look for.
type tool struct {
	names   []string
	folders []string // patterns of where installers put it without adding it to the PATH
	advice  i18n.Message
	judges  release // the newest that the judge has

	// resolve, if set, returns the program behind a path, or "" if it is no use.
	resolve func(ctx context.Context, path string) string
}

// A release is a version of a tool, with the option that makes a tool print its own.
type release struct{ name, version, askWith string }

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
	return "", cmp.Or[error](ctx.Err(), i18n.M("cannot find {0}: {1}", t.names[0], t.advice))
}

// candidates returns the programs of a name: those on the PATH, and then those
// that the patterns match, the latest version first.
func candidates(name string, patterns []string) (paths []string) {
	folders := filepath.SplitList(os.Getenv("PATH"))
	for _, pattern := range patterns {
		unset := false
		pattern = os.Expand(pattern, func(v string) string {
			unset = unset || os.Getenv(v) == ""
			return os.Getenv(v)
		})
		if matches, _ := filepath.Glob(pattern); !unset {
			slices.SortStableFunc(matches, func(a, b string) int { return slices.Compare(numbers(b), numbers(a)) })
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

// numbers returns those in a path, so that jdk-21 comes after jdk1.8.
func numbers(path string) (all []int) {
	for digits := range strings.FieldsFuncSeq(path, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(digits)
		all = append(all, n)
	}
	return all
}

// ask asks the workshop's tool about itself, where no project's settings apply.
func (w *workshop) ask(ctx context.Context, arguments ...string) string {
	return ask(ctx, w.path(), append([]string{w.tool}, arguments...)...)
}

// use takes the program that a version manager's launcher stands for, if there is one at that path.
func (w *workshop) use(path ...string) {
	if tool, err := exec.LookPath(filepath.Join(path...)); err == nil && filepath.IsAbs(tool) {
		w.tool = tool
	}
}

// ask runs a tool in a folder, and returns what it prints, or "" if it fails.
func ask(ctx context.Context, dir string, argv ...string) string {
	o, err := runner.Command{Argv: argv, Dir: dir}.Run(ctx, runner.Request{Limits: buildLimits})
	if err != nil || o.Verdict != "" {
		return ""
	}
	return strings.TrimSpace(o.Stdout)
}
