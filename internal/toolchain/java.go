package toolchain

import (
	"context"
	"iter"
	"path/filepath"
	"strings"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/syntax"
	"castledefense/internal/weave"
)

func java() *language {
	return &language{
		name: "Java", file: "Main.java", limits: judge.Limits{Time: 3 * time.Second, MemoryMB: 1040}, pace: JITPace,
		tool:    javac(),
		trivial: "public class Main { public static void main(String[] a) {} }\n",
		locate:  func(ctx context.Context, w *workshop) error { return w.locateJVM(ctx, w.tool) },
		open:    openJVM,
		adapt:   func(c *copied) { dropPackage(c); wrapCompact(c); renameMainClass(c); bridgeMain(c) },
		recipes: javaRecipes, compile: compileJava,
		command: func(p *Program) []string {
			return p.workshop.jvmCommand(jvmStack(), "-cp", beside(p.dir)+string(filepath.ListSeparator)+".", "Main")
		},
		warm:    func(p *Program) (*runner.Pool, string) { return jvmWorkers(p), beside(p.dir) },
		weaving: &weave.Language{Selector: "CastleVariant.number", Selectable: weave.SelectableJava, Alone: 12, HasChoice: true},
	}
}

// javaRecipes are the judge's two versions, this machine's, and that one with
// the classes that the source borrows from its neighbours.
func javaRecipes(c *copied) iter.Seq[recipe] {
	needs15 := func(line int) judge.Note {
		return noteAt(judge.Refused, line, i18n.M("this does not compile as Java 11. Submit it as Java 15, or write it another way."))
	}
	tooNew := func(line int) judge.Note {
		for i, t := range c.tokens { // an older Java takes a record for a method, and blames its uses
			if t.Text == "record" && c.is(i+2, "( <") && c.tokens[i+1].Kind == syntax.Name {
				line = t.Line
				break
			}
		}
		return noteAt(judge.Refused, line, i18n.M("this needs a newer Java than the judge's 11 and 15. Write it another way."))
	}
	return func(yield func(recipe) bool) {
		if !yield(recipe{arguments: []string{"--release", "11"}}) ||
			!yield(recipe{arguments: []string{"--release", "15"}, note: needs15}) ||
			!yield(recipe{note: tooNew}) {
			return
		}
		if names, files := borrowedClasses(c); len(names) > 0 {
			yield(recipe{beside: files, note: func(line int) judge.Note {
				return noteAt(judge.LocalFile, line, i18n.M("put what you need of {0} into the source. The judge takes one file.", strings.Join(names, ", ")))
			}})
		}
	}
}

// inlineConcat spares each run the making of method handles.
const inlineConcat = "-XDstringConcat=inline"

func compileJava(ctx context.Context, p *Program) (judge.Outcome, error) {
	w := p.workshop
	if p.mode == Logged {
		log := map[string]string{"CastleLog.java": instrument.JavaRuntime()}
		dir, err := w.prebuilt(ctx, log, coldJavac(w.tool, inlineConcat, "-nowarn")...)
		if err != nil {
			return judge.Outcome{Verdict: judge.CE, Stderr: err.Error()}, ctx.Err()
		}
		if err := link(dir, p.dir); err != nil {
			return judge.Outcome{}, err
		}
	}
	arguments := []string{"-encoding", "UTF-8", "-nowarn", "-proc:none", inlineConcat, "-sourcepath", "none", "-cp", beside(p.dir)}
	if p.mode == Judged { // to look up an older release's classes takes a third of a warm build
		arguments = append(arguments, p.recipe.arguments...)
	}
	arguments = append(arguments, beside(p.dir, p.file()))
	if p.mode == Draft {
		arguments = append(arguments, "-Xmaxerrs", "10000")
	}
	for name := range p.recipe.beside {
		arguments = append(arguments, beside(p.dir, name))
	}
	if w.compilers != nil {
		w.compiling.Lock() // one warm compiler is quicker than several cold ones
		defer w.compiling.Unlock()
		if o, err := w.compilers.Run(ctx, runner.Request{Limits: buildLimits}, arguments...); err != runner.ErrLost && !o.Stopped() {
			return o, err
		}
	}
	return w.execute(ctx, p.dir, coldJavac(w.tool, arguments...)...)
}
