package toolchain

import (
	"context"
	"slices"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/syntax"
	"castledefense/internal/weave"
)

func rust() *language {
	return &language{
		name: "Rust", file: "main.rs", limits: c().limits, pace: NativePace,
		tool:    tool{names: []string{"rustc"}, advice: i18n.M("install Rust, with rustup")},
		trivial: "fn main() {}\n",
		locate: func(ctx context.Context, w *workshop) error {
			w.use(w.ask(ctx, "--print", "sysroot"), "bin", "rustc")
			return nil
		},
		weaving: &weave.Language{Selector: "crate::castle_variant()", Alone: 4, Selectable: func(t *syntax.Tree) string {
			return t.Code + `
fn castle_variant() -> i32 {
    static mut NUMBER: i32 = 0;
    unsafe {
        if NUMBER == 0 { NUMBER = std::env::var("CASTLE_VARIANT").unwrap().parse().unwrap(); }
        NUMBER
    }
}`
		}},
		recipes: always(rustRecipes()...),
		compile: func(ctx context.Context, p *Program) (judge.Outcome, error) {
			argv := []string{p.workshop.tool, "-A", "warnings", "-o", executable, p.file(), "-O"}
			if p.mode == Draft { // but with the judge's overflow
				argv[len(argv)-1] = "-Cdebug-assertions=off"
			}
			return p.workshop.execute(ctx, p.dir, slices.Concat(argv, p.recipe.arguments)...)
		},
	}
}

// rustRecipes are the judge's editions, each with every way to link.
func rustRecipes() (all []recipe) {
	for _, edition := range []string{"2021", "2024"} {
		for _, r := range rustLinking() {
			all = append(all, recipe{arguments: append(r.arguments, "--edition", edition)})
		}
	}
	return all
}
