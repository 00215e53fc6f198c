package toolchain

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"

	"castledefense/internal/i18n"
	"castledefense/internal/runner"
	"castledefense/internal/syntax"
	"castledefense/internal/weave"
)

func kotlin() *language {
	const jar = "main.jar"
	return &language{
		name: "Kotlin", file: "Main.kt", limits: java().limits, pace: JITPace,
		tool:    tool{names: []string{"kotlinc"}, advice: i18n.M("install the Kotlin compiler and a JDK, and put them on the PATH")},
		trivial: "fun main() {}\n",
		locate:  locateKotlin, open: openJVM, adapt: dropPackage,
		recipes: always(recipe{arguments: []string{"Main.kt", "-nowarn", "-include-runtime", "-no-reflect", "-d", jar}}),
		command: func(p *Program) []string { return p.workshop.jvmCommand(jvmStack(), "-jar", beside(p.dir, jar)) },
		warm:    func(p *Program) (*runner.Pool, string) { return jvmWorkers(p), beside(p.dir, jar) },
		weaving: &weave.Language{Selector: "CastleVariant.number", Selectable: func(t *syntax.Tree) string {
			return t.Code + `
object CastleVariant { @JvmField val number = (System.getProperty("CASTLE_VARIANT") ?: System.getenv("CASTLE_VARIANT")).toInt() }`
		}},
	}
}

// locateKotlin takes the JDK in JAVA_HOME before any other, as kotlinc does.
func locateKotlin(ctx context.Context, w *workshop) error {
	// These options halve the compiler's time. Its script for Windows would split them as arguments.
	w.env = append(w.env, "JAVA_OPTS=-Xmx1g -Xms128m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Djava.io.tmpdir=.")
	compiler, err := exec.LookPath(filepath.Join(os.Getenv("JAVA_HOME"), "bin", "javac"))
	if err != nil {
		compiler, _ = javac().find(ctx) // without one, a plain java will do
	}
	return w.locateJVM(ctx, compiler)
}
