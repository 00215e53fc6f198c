package toolchain

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// The test binary also stands in for tools, so these tests run on any system.
func TestMain(m *testing.M) {
	switch self, _ := os.Executable(); {
	case strings.Contains(self, "WindowsApps"): // as the Store's placeholder for a Python
		os.Exit(9009)
	case strings.HasPrefix(filepath.Base(self), "python"):
		fmt.Print(self)
	case strings.HasPrefix(filepath.Base(self), "rustc"):
		fmt.Fprintln(os.Stderr, "error: linker not found")
		os.Exit(1)
	default:
		os.Exit(m.Run())
	}
}

// impostor returns a new folder in which the test binary has a tool's name.
func impostor(t *testing.T, folder, tool string) string {
	self, _ := os.Executable()
	binary, _ := os.ReadFile(self)
	folder = filepath.Join(t.TempDir(), folder)
	if err := errors.Join(os.Mkdir(folder, 0o700), os.WriteFile(filepath.Join(folder, tool+exeSuffix), binary, 0o700)); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestABrokenToolchainIsNotTheLearnersFault(t *testing.T) {
	for path, want := range map[string]string{"": "install Rust", impostor(t, "bin", "rustc"): "linker not found"} {
		t.Setenv("PATH", path)
		_, err := Build(t.Context(), source.Text{Language: syntax.Rust, Code: "fn main() {}"}, Options{})
		if _, refused := errors.AsType[*CompileError](err); refused || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFindsPythonBehindAPlaceholder(t *testing.T) {
	folders := []string{impostor(t, "WindowsApps", "python"), impostor(t, "파이썬 3", "python")}
	onPath := python().tool
	onPath.folders = nil

	t.Setenv("PATH", strings.Join(folders, string(os.PathListSeparator)))
	if path, err := onPath.find(t.Context()); err != nil || filepath.Base(filepath.Dir(path)) != "파이썬 3" {
		t.Errorf("got %q, %v", path, err)
	}
	t.Setenv("PATH", folders[0])
	if _, err := onPath.find(t.Context()); err == nil || !strings.Contains(err.Error(), "install Python 3") {
		t.Errorf("with only the placeholder: %v", err)
	}
}

func TestFindsAToolOffThePath(t *testing.T) {
	home := t.TempDir()
	for _, version := range []string{"jdk-17", "jdk-21", "jdk1.8.0_402"} {
		os.Mkdir(filepath.Join(home, version), 0o700)
		os.WriteFile(filepath.Join(home, version, "javac"+exeSuffix), nil, 0o700)
	}
	t.Setenv("PATH", "")
	t.Setenv("CASTLE_HOME(x86)", home)
	got := candidates("javac", []string{filepath.Join("${CASTLE_UNSET}", "*"), filepath.Join("${CASTLE_HOME(x86)}", "jdk*")})
	if len(got) != 3 || !strings.Contains(got[0], "jdk-21") {
		t.Errorf("got %q", got)
	}
}
