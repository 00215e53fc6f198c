// Package toolchain finds the compilers that are installed, and builds a
// learner's text as the judge would. It knows nothing of the game.
package toolchain

import (
	"context"
	"iter"
	"slices"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/syntax"
	"castledefense/internal/weave"
)

// A language says how to build and run one kind of source.
//
// A build has a folder of its own, and so may a run. All of them lie side by
// side, and arguments name them by relative paths in ASCII, because the JVM on
// Windows garbles others.
type language struct {
	id      syntax.Language
	name    string
	file    string       // the name of the copy
	limits  judge.Limits // the judge's
	pace    Pace
	tool    tool   // the compiler or interpreter
	trivial string // a program that any toolchain in working order builds and runs

	// locate, if set, adds to a workshop what else belongs to its tool. It runs nothing
	// of the learner's, and so is not confined.
	locate func(context.Context, *workshop) error
	// open, if set, gets a workshop ready for the language.
	open func(context.Context, *workshop) error
	// adapt, if set, changes in a copy what the judge would not take, and notes it.
	adapt func(*copied)
	// recipes yields the ways to build a copy, the judge's usual one first.
	recipes func(*copied) iter.Seq[recipe]
	// compile runs the tool, or at least has it check the syntax. If it is not
	// set, the recipe's arguments are all that the tool needs.
	compile func(context.Context, *Program) (judge.Outcome, error)
	// command returns what starts a program cold, if that is not its executable.
	command func(*Program) []string
	// warm, if set, returns the workers that can serve a program, or nil, and what
	// they need to know of it.
	warm func(*Program) (_ *runner.Pool, argument string)

	weaving *weave.Language // nil for a script, whose variants need no compiler
}

// A Pace is how quickly the programs of a language run.
type Pace struct {
	Runs int // how many small ones take a second or two
	// Speed is how many times as much work as Python they can be given in the same
	// time. The figures are low, since castle has to play their boards too.
	Speed int
	// Hiccup is what a warm run may need beyond the usual, as when it is the first to
	// load a class.
	Hiccup time.Duration
}

// The paces of machine code, of a JVM or the like, and of an interpreter.
var (
	NativePace  = Pace{Runs: 3000, Speed: 8, Hiccup: 10 * time.Millisecond}
	JITPace     = Pace{Runs: 1500, Speed: 3, Hiccup: 30 * time.Millisecond}
	ScriptPace  = Pace{Runs: 500, Speed: 1, Hiccup: 10 * time.Millisecond}
	commandPace = Pace{Runs: 200, Speed: 1} // which is never warm
)

// A recipe is one way to build a source.
type recipe struct {
	arguments []string
	file      string            // the name of the copy, if it is not the language's
	beside    map[string]string // other files that the build needs
	// note, if set, is what the learner must know if only this recipe works. It
	// is given the line at which an earlier one failed.
	note func(line int) judge.Note
}

// always returns recipes that do not depend on the source.
func always(recipes ...recipe) func(*copied) iter.Seq[recipe] {
	return func(*copied) iter.Seq[recipe] { return slices.Values(recipes) }
}

func languageOf(id syntax.Language, usePyPy bool) (*language, error) {
	describe := map[syntax.Language]func() *language{
		syntax.C: c, syntax.CPP: cpp, syntax.Java: java, syntax.Kotlin: kotlin,
		syntax.Python: python, syntax.JavaScript: javaScript, syntax.Go: golang, syntax.Rust: rust,
	}[id]
	if usePyPy {
		if id != syntax.Python {
			return nil, i18n.M("--pypy is for Python files")
		}
		describe = pypy
	}
	l := describe()
	l.id = id
	return l, nil
}

// A Status says whether this machine has the tool for a language.
type Status struct {
	Language syntax.Language
	Found    bool
	Advice   i18n.Message // how to get it
}

// Installed looks for the tool of each language.
func Installed(ctx context.Context) (all []Status) {
	for _, id := range syntax.Languages {
		l, _ := languageOf(id, false)
		_, err := l.tool.find(ctx)
		all = append(all, Status{id, err == nil, l.tool.advice})
	}
	return all
}
