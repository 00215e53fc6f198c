package toolchain

import (
	"context"
	_ "embed"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/syntax"
	"castledefense/internal/weave"
)

//go:embed workers/worker.c
var cWorker string

func c() *language {
	// What GCC 14 and clang call errors, the GCC 11 that took most old solutions lets pass.
	lenient := strings.Fields(`-std=gnu11 -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
		-Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Wno-return-mismatch -Wno-return-type`)
	return &language{
		name: "C", file: "main.c", limits: judge.Limits{Time: time.Second, MemoryMB: 512}, pace: NativePace,
		tool: tool{
			names: []string{"gcc", "clang", "cc"}, folders: minGWFolders, judges: release{"GCC", "14", "-dumpversion"},
			advice: i18n.M("install GCC: on Windows MinGW-w64 (for example through MSYS2), on macOS with xcode-select --install, on Linux the package g++"),
		},
		trivial: "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n",
		open:    openGCC, adapt: adaptC, recipes: always(recipe{arguments: lenient}), compile: compileGCC, warm: ownWorkers,
		weaving: &weave.Language{Selector: "castle_variant", Selectable: selectableC, Alone: 12, HasChoice: true, ToNumber: "(long)"},
	}
}

func cpp() *language {
	l := c()
	l.name, l.file, l.tool.names = "C++", "main.cpp", []string{"g++", "clang++", "c++"}
	l.weaving.Alone = 4
	l.trivial = "#include <iostream>\nint main() { std::cout << 1; }\n"
	// The judge offers C++17, 20, 23 and 14, spelled here as old compilers know them.
	standard := func(name string) recipe {
		return recipe{arguments: []string{"-std=gnu++" + name, "-Wno-c++11-narrowing"}}
	}
	l.recipes = always(standard("1z"), standard("2a"), standard("2b"), standard("1y"))
	return l
}

// HasSanitizer reports whether p may be worth rebuilding as Sanitized.
func (p *Program) HasSanitizer() bool {
	return hasSanitizers && !p.clashes && (p.text.Language == syntax.C || p.text.Language == syntax.CPP)
}

// isClang reports whether the workshop's compiler is, as on macOS even g++ is.
func (w *workshop) isClang() bool {
	return strings.Contains(filepath.Base(w.tool), "clang") || runtime.GOOS == "darwin" && (w.id == syntax.C || w.id == syntax.CPP)
}

func openGCC(ctx context.Context, w *workshop) error {
	if runtime.GOOS == "linux" { // if this fails, all runs are cold
		if dir, err := w.objectOf(ctx, "worker.c", cWorker); err == nil {
			w.workerObject = beside(dir, "worker.o")
		}
		library, _ := w.execute(ctx, w.path(), w.tool, "-print-file-name=libc.a")
		ofCPP, _ := w.execute(ctx, w.path(), w.tool, "-print-file-name=libstdc++.a")
		w.linksStatically = filepath.IsAbs(library.Stdout) && filepath.IsAbs(ofCPP.Stdout) // some systems have neither
	}
	// With handle_abort, a failed check in the C++ library prints a stack too.
	w.env = append(w.env, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1", "UBSAN_OPTIONS=print_stacktrace=1")
	// The first is for compilers that have no such header, such as the clang of
	// macOS. The second halves the time of the builds that are not the judge's.
	return runner.WriteFiles(w.path(), map[string]string{
		"fallback/" + allHeaders: includes(commonHeaders + rareHeaders),
		"quick/" + allHeaders:    includes(commonHeaders),
	})
}

// objectOf returns a folder in which a file of castle's own C has been compiled.
func (w *workshop) objectOf(ctx context.Context, name, text string) (string, error) {
	return w.prebuilt(ctx, map[string]string{name: text}, w.tool, "-x", "c", "-O1", "-fPIC", "-c")
}

// ownWorkers are the program itself, linked with worker.c. That allows no file as large
// as a log, and would not end the processes that a run starts.
func ownWorkers(p *Program) (*runner.Pool, string) {
	if newCopied(p.code, p.text.Language).find("fork vfork popen posix_spawn") >= 0 || p.mode == Logged || p.workshop.workerObject == "" {
		return nil, ""
	}
	pool := p.workshop.workers(p.cold.Argv...)
	pool.Env = append(slices.Clip(pool.Env), "CASTLE_WORKER=1")
	return pool, ""
}

// selectableC keeps the leading includes first, for the precompiled header. The library's
// function gets another name, which the learner's names and headers leave free. A sanitizer
// is told to name no lines, which would take far longer than the run.
func selectableC(t *syntax.Tree) string {
	c, first := newCopied(t.Code, t.Language), 0
	for first+1 < len(t.Tokens) && (t.IsKind(first, syntax.Directive) || c.conditional(first)) {
		first++
	}
	at := t.Tokens[first].Offset
	return t.Code[:at] + "static int castle_variant; " + t.Code[at:] + `
#define CASTLE_QUOTE(x) #x
#define CASTLE_SYMBOL(prefix) CASTLE_QUOTE(prefix)
char *castle_getenv(const char *) __asm__(CASTLE_SYMBOL(__USER_LABEL_PREFIX__) "getenv");
const char *castle_asan(void) __asm__(CASTLE_SYMBOL(__USER_LABEL_PREFIX__) "__asan_default_options");
const char *castle_ubsan(void) __asm__(CASTLE_SYMBOL(__USER_LABEL_PREFIX__) "__ubsan_default_options");
const char *castle_asan(void) { return "symbolize=0"; }
const char *castle_ubsan(void) { return "symbolize=0"; }
__attribute__((constructor)) static void castle_start(void) {
    const char *castle_digit = castle_getenv("CASTLE_VARIANT");
    while (*castle_digit) castle_variant = 10 * castle_variant + *castle_digit++ - '0';
}`
}

const (
	allHeaders    = "bits/stdc++.h"
	commonHeaders = `algorithm array cassert cctype climits cmath cstdint cstdio cstdlib cstring deque
		functional iostream limits map numeric queue set stack string tuple utility vector `
	rareHeaders = `any atomic bit bitset cfloat charconv chrono cinttypes compare complex concepts cstdarg cstddef ctime
		exception format forward_list fstream initializer_list iomanip iterator list locale memory mutex numbers optional
		print random ranges ratio regex span sstream stdexcept string_view thread type_traits typeinfo unordered_map
		unordered_set valarray variant`
)

// includes returns the lines that include some headers. One that the compiler or
// its standard lacks is left out.
func includes(headers string) (text string) {
	for header := range strings.FieldsSeq(headers) {
		text += fmt.Sprintf("#if __has_include(<%s>)\n#include <%[1]s>\n#endif\n", header)
	}
	return text
}

// gccOptions returns the compiler and its options for a mode.
func (p *Program) gccOptions(mode Mode) []string {
	allErrors := "-fmax-errors=0"
	if p.workshop.isClang() {
		allErrors = "-ferror-limit=0"
	}
	always := []string{p.workshop.tool, "-w", "-pipe", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", beside("fallback")}
	return slices.Concat(always, p.recipe.arguments, [][]string{
		Judged:    {"-O2"},
		Draft:     {"-O0", allErrors},
		Logged:    {"-O0", allErrors}, // the same, so as to share a precompiled header
		Sanitized: {"-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG"},
	}[mode])
}

func compileGCC(ctx context.Context, p *Program) (judge.Outcome, error) {
	w, options := p.workshop, p.gccOptions(p.mode)
	if w.willRebuild.Swap(false) {
		ahead, stop := context.WithCancel(ctx)
		w.stopAhead = stop
		w.ahead.Go(func() { p.precompiled(ahead, Draft, append(p.gccOptions(Draft), "-I", beside("quick"))) })
	}
	if p.mode == Sanitized {
		p.Limits = judge.Limits{Time: 5 * p.Limits.Time, MemoryMB: 4 * p.Limits.MemoryMB}
	}
	// A draft may well have errors. Any other code has been compiled before, so its
	// errors are for want of a header.
	if p.mode != Judged && !w.needsAllHeaders.Load() {
		o, err := p.runGCC(ctx, append(options, "-I", beside("quick")))
		if err != nil || o.Verdict == "" || p.mode == Draft || !strings.Contains(p.code, allHeaders) {
			return o, err
		}
		w.needsAllHeaders.Store(true)
	}
	return p.runGCC(ctx, options)
}

func (p *Program) runGCC(ctx context.Context, options []string) (judge.Outcome, error) {
	files := []string{"-I.", p.file(), "-o", executable}
	if p.mode == Logged {
		dir, err := p.workshop.objectOf(ctx, "log.c", instrument.CRuntime())
		if err != nil {
			return judge.Outcome{Verdict: judge.CE, Stderr: err.Error()}, ctx.Err()
		}
		files = append(files, "-include", instrument.CHeader, beside(dir, "log.o"))
	} else if p.workers != nil {
		files = append(files, p.workshop.workerObject)
	}
	if p.mode == Judged && p.workshop.linksStatically { // as the judge does
		files = append(files, "-static")
	}
	// Some of our options are for another compiler, and GCC remarks on those.
	remarks := regexp.MustCompile(`(?m)^(At (global scope|top level):\n)?\S*cc1\S*: .*-Wno-.*\n`)
	compile := func(more ...string) (judge.Outcome, error) {
		o, err := p.workshop.execute(ctx, p.dir, slices.Concat(options, more, files, linkFlags())...)
		o.Stderr = remarks.ReplaceAllString(o.Stderr, "")
		return o, err
	}
	// Whatever goes wrong with a precompiled header, the source is not at fault.
	if header := p.precompiled(ctx, p.mode, options); header != "" {
		if o, err := compile("-include", header); err != nil || o.Verdict == "" || strings.Contains(o.Stderr, p.file()+":") {
			return o, err
		}
	}
	return compile()
}

// precompiled returns a header that stands for the includes with which a source
// begins, or "" if that would not pay. Precompiling takes thrice as long as
// compiling, so it pays for the header that many sources share, and for drafts
// and logged copies, of which there are many.
func (p *Program) precompiled(ctx context.Context, mode Mode, options []string) string {
	w := p.workshop
	headers := leadingHeaders(p.code)
	if slices.Contains(headers, allHeaders) {
		headers = []string{allHeaders}
	} else if mode != Draft && mode != Logged {
		return ""
	}
	// Only GCC lets a precompiled header move.
	if len(headers) == 0 || w.isClang() || !strings.HasPrefix(filepath.Base(w.tool), "g++") {
		return ""
	}
	const name = "leading.h"
	files := map[string]string{name: includes(strings.Join(headers, " "))}
	dir, err := w.prebuilt(ctx, files, slices.Concat(options, []string{"-x", "c++-header"})...)
	if err != nil {
		return ""
	}
	return beside(dir, name)
}

// leadingHeaders returns the standard headers that code includes before all else.
func leadingHeaders(code string) (headers []string) {
	for _, t := range syntax.Tokens(code, syntax.CPP) {
		if name, isLocal := included(t); name != "" && !isLocal {
			headers = append(headers, name)
		} else if !strings.Contains(t.Text, "_CRT_SECURE") { // which only Visual Studio reads
			break
		}
	}
	slices.Sort(headers)
	return slices.Compact(headers)
}
