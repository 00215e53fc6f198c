package toolchain

import (
	"context"
	"runtime"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

func golang() *language {
	return &language{
		name: "Go", file: "main.go", limits: judge.Limits{Time: 3 * time.Second, MemoryMB: 1024}, pace: NativePace,
		tool:    tool{names: []string{"go"}, advice: i18n.M("install Go")},
		trivial: "package main\n\nfunc main() {}\n",
		// The user's settings apply, but for this system, and in no module or workspace further up.
		open: func(_ context.Context, w *workshop) error {
			w.env = append(w.env, "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "GOWORK=off")
			return writeFiles(w.path(), map[string]string{"go.mod": "module learner\n"})
		},
		weaving: &weaving{selector: "castle_variant", alone: 4, selectable: func(t *syntax.Tree) string {
			return source.Apply(t.Code, source.Edit{From: end(t, 2), To: end(t, 2), With: `; import (castle_os "os"; castle_strconv "strconv")`}) + `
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
