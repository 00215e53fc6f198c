package program

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"castledefense/internal/i18n"
)

// A language says how to build and run one kind of source.
//
// Builds run in the temporary folder and programs in a folder below it. Their
// arguments are relative paths in ASCII, because compilers and the JVM on
// Windows garble the rest, and the temporary folder is under the user's name.
type language struct {
	name        string
	extensions  []string
	file        string // the name of the copy
	limits      Limits // the judge's
	native      bool
	syntax      syntax
	zeroIsStdin bool // the number 0 can stand for a file name
	tool        tool // the compiler or interpreter

	prepare  func(*source) []Note // what to do to the copy, beyond redirectFiles
	compile  []string             // the tool's arguments; they at least check the syntax
	env      []string             // for the tool and the program
	buildEnv []string             // for the tool alone
	// run returns the program's command line. It is nil for machine code.
	run func(tool string, l Limits) ([]string, error)
}

var languages = []*language{c, cpp, java, kotlin, python, javaScript, golang, rust}

var c = &language{
	name: "C", extensions: []string{".c"}, file: "main.c",
	limits: Limits{time.Second, 512}, native: true, syntax: slashes,
	tool:     tool{names: []string{"gcc", "clang", "cc"}, folders: minGWFolders, advice: i18n.M("install GCC: on Windows MinGW-w64 (for example through MSYS2), on macOS with xcode-select --install, on Linux the package g++")},
	compile:  gccArguments("main.c", "-std=gnu11"),
	buildEnv: gccEnv,
}

var cpp = &language{
	name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, file: "main.cpp",
	limits: c.limits, native: true, syntax: slashes,
	tool:     tool{names: []string{"g++", "clang++", "c++"}, folders: minGWFolders, advice: c.tool.advice},
	compile:  gccArguments("main.cpp", "-std=gnu++17", "-idirafter", includeDir),
	buildEnv: gccEnv,
}

var java = &language{
	name: "Java", extensions: []string{".java"}, file: "Main.java",
	limits: Limits{3 * time.Second, 1040}, syntax: slashes,
	tool:    tool{names: []string{"javac"}, folders: jdkFolders, version: "-version", advice: installJDK},
	prepare: func(s *source) []Note { return append(dropPackage(s), renameMainClass(s)...) },
	compile: []string{"-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-cp", ".", "Main.java"},
	env:     jvmEnv,
	run:     jvm("-cp", ".."+string(filepath.ListSeparator)+".", "Main"),
}

var kotlin = &language{
	name: "Kotlin", extensions: []string{".kt"}, file: "Main.kt",
	limits: java.limits, syntax: slashes,
	tool:    tool{names: []string{"kotlinc"}, version: "-version", advice: i18n.M("install the Kotlin compiler and a JDK, and put them on the PATH")},
	prepare: dropPackage,
	compile: []string{"Main.kt", "-nowarn", "-include-runtime", "-d", "main.jar"},
	env:     jvmEnv,
	run:     jvm("-jar", filepath.Join("..", "main.jar")),
}

var python = &language{
	name: "Python", extensions: []string{".py"}, file: "main.py",
	limits: Limits{5 * time.Second, 1056}, syntax: hashes, zeroIsStdin: true,
	tool:    tool{names: pythonNames, folders: pythonFolders, resolve: realPython, advice: i18n.M("install Python 3 (on Windows from python.org; the python that only opens the Store is a placeholder)")},
	prepare: dropCodingLine,
	compile: []string{"-m", "py_compile", "main.py"},
	env:     []string{"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8"},
	run:     script("main.py"),
}

var pypy = func() *language {
	l := *python
	l.name, l.limits.MemoryMB = "PyPy", 1152
	l.tool = tool{names: []string{"pypy3", "pypy"}, resolve: realPython, advice: i18n.M("install PyPy 3, or leave out --pypy")}
	return &l
}()

var javaScript = &language{
	name: "JavaScript", extensions: []string{".js", ".cjs"}, file: "main.js",
	limits: Limits{5 * time.Second, 1024}, syntax: slashes, zeroIsStdin: true,
	tool:    tool{names: []string{"node", "nodejs"}, advice: i18n.M("install Node.js")},
	compile: []string{"--check", "main.js"},
	run:     script("main.js"),
}

var golang = &language{
	name: "Go", extensions: []string{".go"}, file: "main.go",
	limits: Limits{3 * time.Second, 1024}, native: true, syntax: slashes,
	tool:     tool{names: []string{"go"}, version: "version", advice: i18n.M("install Go")},
	compile:  []string{"build", "-o", executable, "main.go"},
	buildEnv: []string{"GO111MODULE=off", "GOTOOLCHAIN=local", "GOFLAGS=", "GOOS=", "GOARCH="},
}

var rust = &language{
	name: "Rust", extensions: []string{".rs"}, file: "main.rs",
	limits: c.limits, native: true, syntax: slashes,
	tool:    tool{names: []string{"rustc"}, advice: i18n.M("install Rust, with rustup")},
	compile: []string{"--edition", "2021", "-O", "-A", "warnings", "-o", executable, "main.rs"},
}

// languageOf goes by the file's extension, but knows C++ in a .c file.
func languageOf(path, text string, usePyPy bool) (*language, error) {
	var all []string
	for _, l := range languages {
		all = append(all, l.extensions[0])
		switch {
		case !slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))):
		case usePyPy && l == python:
			return pypy, nil
		case usePyPy:
			return nil, i18n.M("--pypy is for Python files")
		case l == c && looksLikeCPP(text):
			return cpp, nil
		default:
			return l, nil
		}
	}
	return nil, i18n.M("cannot tell the language of {0}: name it with one of {1}, or give its command after --", path, strings.Join(all, " "))
}

func script(file string) func(string, Limits) ([]string, error) {
	return func(tool string, _ Limits) ([]string, error) { return []string{tool, file}, nil }
}
