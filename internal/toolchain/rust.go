package toolchain

import (
	"context"
	"slices"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

func rust() *language {
	return &language{
		name: "Rust", file: "main.rs", limits: c().limits, native: true,
		tool:    tool{names: []string{"rustc"}, advice: i18n.M("install Rust, with rustup")},
		trivial: "fn main() {}\n",
		recipes: always(rustLinking()...),
		compile: func(ctx context.Context, p *Program) (judge.Outcome, error) {
			argv := []string{p.workshop.tool, "--edition", "2021", "-A", "warnings", "-o", executable, p.file(), "-O"}
			if p.mode == Draft { // but with the judge's overflow
				argv[len(argv)-1] = "-Cdebug-assertions=off"
			}
			return p.workshop.execute(ctx, p.dir, slices.Concat(argv, p.recipe.arguments)...)
		},
	}
}
