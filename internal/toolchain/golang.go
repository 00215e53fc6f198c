package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/syntax"
	"castledefense/internal/weave"
)

func golang() *language {
	return &language{
		name: "Go", file: "main.go", limits: judge.Limits{Time: 3 * time.Second, MemoryMB: 1024}, pace: NativePace,
		tool:    tool{names: []string{"go"}, advice: i18n.M("install Go")},
		trivial: "package main\n\nfunc main() {}\n",
		locate:  locateGo, adapt: renamePackage,
		weaving: &weave.Language{Selector: "castle_variant", Alone: 4, Selectable: func(t *syntax.Tree) string {
			at := t.Tokens[1].End() // after the package's name
			return t.Code[:at] + `; import (castle_os "os"; castle_strconv "strconv")` + t.Code[at:] + `
var castle_variant, _ = castle_strconv.Atoi(castle_os.Getenv("CASTLE_VARIANT"))`
		}},
		recipes: always(recipe{}),
		compile: func(ctx context.Context, p *Program) (judge.Outcome, error) {
			argv := []string{p.workshop.tool, "build", "-o", executable}
			if p.mode == Draft { // with every error, and no optimising or symbols
				argv = append(argv, "-gcflags=-e -N -l", "-ldflags=-s -w")
			}
			return p.workshop.execute(ctx, p.dir, append(argv, p.file())...)
		},
	}
}

// renamePackage makes a program of a package that has another name than main.
func renamePackage(c *copied) {
	if c.word(0) == "package" && len(c.tokens) > 1 && c.word(1) != "main" {
		c.note(judge.Refused, c.tokens[1], i18n.M("write \"package main\" for \"package {0}\". The judge cannot start any other.", c.word(1)))
		c.apply(c.replace(1, 1, "main"))
	}
}

// locateGo finds the compiler and its cache. It builds for this system, and in no module or
// workspace further up.
func locateGo(ctx context.Context, w *workshop) error {
	if err := runner.WriteFiles(w.path(), map[string]string{"go.mod": "module learner\n"}); err != nil {
		return err
	}
	root, cache, _ := strings.Cut(w.ask(ctx, "env", "GOROOT", "GOCACHE"), "\n")
	w.use(root, "bin", "go")
	if own, err := CacheFolder(); err == nil && runtime.GOOS == "windows" { // where confinement puts its label on that folder
		cache = filepath.Join(own, "go")
	}
	if !filepath.IsAbs(cache) || os.MkdirAll(cache, 0o777) != nil {
		cache = w.path()
	}
	w.installed, w.caches = installation(root), []string{cache}
	w.env = append(w.env, "GOCACHE="+cache, "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "GOWORK=off")
	return nil
}
