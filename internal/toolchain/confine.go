package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/runner"
	"castledefense/internal/syntax"
)

// A Confinement says whether a source, its copies and its compiler are kept from the
// user's files, variables and network.
type Confinement int

const (
	ConfinedIfPossible Confinement = iota
	OnlyConfined                   // or else not run
	Unconfined
)

// Unconfinable returns the refusal to run other people's code, for some cause.
func Unconfinable(cause error) error {
	return i18n.M("cannot confine programs here, and so runs no folder or group of them; if you trust them all, give --unconfined. The cause: {0}", cause)
}

// tryConfinement returns nil if confinement holds, and a trivial program builds and runs
// under it. Such a success is kept in the cache; a failure may pass, and is not.
func (w *workshop) tryConfinement(ctx context.Context) error {
	if err := runner.CanConfine(); err != nil {
		return err
	}
	_, err := w.cached(ctx, func(string) error {
		trial, err := newWorkshop(w.language.limits)
		if err != nil {
			return err
		}
		defer trial.close()
		if err := trial.find(ctx, w.language); err != nil {
			return err
		}
		if err := trial.prepare(ctx, true); err != nil {
			return err
		}
		return trial.verify(ctx)
	}, "confined", w.name, fmt.Sprint(w.readable()))
	return err
}

// confine has all that the workshop starts from now on write only in its folder. Only
// the compiler may write to its cache too.
func (w *workshop) confine() (err error) {
	w.env = append(w.env, homeAt(w.path())...)
	w.tools, err = runner.Confine(runner.Access{Read: w.readable(), Write: append([]string{w.path()}, w.caches...), SetsModes: true})
	if err == nil {
		w.programs, err = runner.Confine(runner.Access{Read: w.readable(), Write: []string{w.path()}})
	}
	return err
}

// readable returns the files and folders of the toolchain.
func (w *workshop) readable() []string {
	paths := slices.Clone(w.installed)
	for _, program := range w.executables() {
		real, _ := filepath.EvalSymlinks(program)
		for _, path := range []string{program, cmp.Or(real, program)} {
			paths = slices.Concat(paths, []string{path}, installation(filepath.Dir(filepath.Dir(path))))
		}
	}
	return paths
}

// installation returns what may be read of a folder into which a tool was installed:
// all of it, unless it may hold the user's own files too.
func installation(folder string) (paths []string) {
	if !filepath.IsAbs(folder) {
		return nil
	}
	home, _ := os.UserHomeDir()
	toHome, _ := filepath.Rel(folder, home)
	if _, err := os.Stat(filepath.Join(folder, "lib")); err == nil && !filepath.IsLocal(toHome) && folder != filepath.Join(home, ".local") {
		return []string{folder}
	}
	for name := range strings.FieldsSeq("bin lib lib64 libexec include") {
		paths = append(paths, filepath.Join(folder, name))
	}
	return paths
}

const (
	// needed are the variables that a confined process is given: those with which it
	// spells text, and with which a toolchain finds its parts on some system.
	needed = `LANG LC_ALL LC_CTYPE LD_LIBRARY_PATH JAVA_HOME DEVELOPER_DIR SDKROOT
		SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT PROGRAMFILES PROGRAMFILES(X86) PROGRAMDATA LIB INCLUDE`
	// disturbing are those that no process is given, since they would change how a
	// program behaves, or what it prints.
	disturbing = `CLICOLOR_FORCE NODE_OPTIONS CLASSPATH JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS
		PYTHONUNBUFFERED PYTHONINSPECT PYTHONOPTIMIZE PYTHONWARNINGS PYTHONDEVMODE PYTHONVERBOSE PYTHON_COLORS`
)

// inherited returns the part of our environment that a source and its compiler get.
func inherited(confined bool) []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
		return syntax.Among(name, disturbing) || confined && !syntax.Among(name, needed)
	})
}

func homeAt(folder string) []string { return []string{"HOME=" + folder, "USERPROFILE=" + folder} }
