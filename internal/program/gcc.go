package program

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// gccEnv keeps the compiler's own temporary files under a name that MinGW can spell.
var gccEnv = []string{"TMPDIR=.", "TMP=.", "TEMP=."}

func gccArguments(file string, more ...string) []string {
	return slices.Concat([]string{file, "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-o", executable}, more, linkFlags)
}

func looksLikeCPP(text string) bool {
	return regexp.MustCompile(`#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd\s*::`).MatchString(slashes.mask(text))
}

// includeDir holds a bits/stdc++.h for compilers that have none, such as the
// clang of macOS. It is searched last, so a real one wins. The sanitizer build
// tries it first, without its slow headers, which halves the time to compile.
const includeDir = "include"

func writeAllHeader(dir string) error {
	var text strings.Builder
	include := func(names string) {
		for _, name := range strings.Fields(names) {
			text.WriteString("#include <" + name + ">\n")
		}
	}
	include(`algorithm array cassert cctype climits cmath cstdint cstdio cstdlib cstring deque
		functional iostream limits map numeric queue set stack string tuple utility vector`)
	text.WriteString("#ifndef CASTLE_QUICK\n")
	include(`bitset cfloat chrono complex cstddef ctime fstream iomanip iterator list memory
		optional random sstream string_view unordered_map unordered_set`)
	text.WriteString("#endif\n")
	dir = filepath.Join(dir, includeDir, "bits")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "stdc++.h"), []byte(text.String()), 0o600)
}

// sanitized builds p again so that it stops at undefined behaviour.
// It returns nil if the compiler cannot.
func (p Program) sanitized(ctx context.Context, compiler string) *Program {
	const name = "sanitized" + exeSuffix
	argv := slices.Concat([]string{compiler}, p.source.compile, []string{
		"-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG",
	})
	argv[slices.Index(argv, executable)] = name
	builds := func(more ...string) bool {
		o, err := p.buildCommand(slices.Concat(argv, more)).run(ctx)
		return err == nil && o.Verdict == ""
	}
	if !builds("-I", includeDir, "-DCASTLE_QUICK") && !builds() {
		return nil
	}
	p.argv = []string{filepath.Join(p.dir, name)}
	// With handle_abort, a failed check in the C++ library prints a stack too.
	p.env = append(slices.Clip(p.env), "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1", "UBSAN_OPTIONS=print_stacktrace=1")
	p.Limits = Limits{5 * p.Limits.Time, 4 * p.Limits.MemoryMB}
	return &p
}
