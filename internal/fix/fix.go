// Package fix searches for a small edit that makes a failing program pass.
//
// No catalogue can list slips, but the right answer to every board is known, so
// edits can simply be tried. Each kind of edit is a function that proposes
// candidates with a cost (propose.go). The search tries them in waves, the
// cheapest first (search.go), and if none passes goes on from those that help
// most (pair.go). It builds and judges only through the functions of a Lab.
package fix

import (
	"context"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/source"
)

// A Failure is what is known of a program's fault.
type Failure struct {
	Boards []*game.Board // on which it fails, the counterexample first
	Lines  []int         // that a crash or a sanitizer names
	Signs  []string      // its verdict, and the ids of the mistakes that it seems to make

	Undefined bool // it has undefined behaviour
}

// A Play is how a program did on a board.
type Play struct {
	Board      *game.Board
	Right, Got int
	Answered   bool // otherwise it crashed, ran too long or printed no number
}

func (p Play) passed() bool { return p.Answered && p.Got == p.Right }

// A Player runs one program. It is called from several goroutines.
type Player func(context.Context, *game.Board, Patience) Play

// Patience says how long a run may take.
type Patience bool

const (
	Hasty   Patience = false // a few times what the board should need: many edits make endless loops
	Patient Patience = true  // as long as the judge allows
)

// A Lab builds and judges for a search.
type Lab struct {
	Original Player
	// Build returns a player for each list of edits to some code, or nil where
	// that does not compile, and a function to call when they have served.
	Build func(ctx context.Context, code string, variants [][]source.Edit) ([]Player, func(), error)
	// Check makes a whole check of some code, on boards that the search has not seen.
	Check func(ctx context.Context, code string) (Verdict, error)
	// Explain returns the ids of the known mistakes that give exactly some plays, if any do.
	Explain func(context.Context, []Play) []string

	Seed     uint64
	Budget   int // how many edits to try on one version of the program; twice that in all
	Exam     int // how many random boards an edit must pass before its whole check
	Workers  int // how many runs can take place at once
	Progress func(tried int)
}

// A Verdict is the result of a whole check.
type Verdict struct {
	Boards    int         // how many the program passed, if it passed them all
	Failed    *game.Board // otherwise the one that it failed, unless it did not compile
	Undefined bool        // it has undefined behaviour
}

// A Fix is a change to a program.
type Fix struct {
	Edits  []LineEdit
	Code   string // the whole program, changed
	Boards int    // how many it passed in its check
}

// A Partial is a change that mends one fault of a program, and leaves another.
type Partial struct {
	Fix               // whose Boards are those on which it was compared with the original
	Before, After int // on how many of them the original fails, and the changed program
}

// A Result is what a search found.
type Result struct {
	Fixes   []Fix    // those that passed, the one that a teacher would make first
	Partial *Partial // only if there are none
	Tried   int      // how many candidates ran
	Stopped bool     // the context ended first

	// Refusal, if set, says why there was no search.
	Refusal i18n.Message
}

// singlesFirst is how many single edits, three waves, are tried before any pair.
const singlesFirst = 7 * firstWave

// Search looks for a fix. Its budgets count candidates and boards, so one seed
// gives one result, unless the context ends: then it returns what it has.
func Search(ctx context.Context, text source.Text, f Failure, lab Lab) (Result, error) {
	if why := refusal(text); !why.IsZero() {
		return Result{Refusal: why}, nil
	}
	s := newSearch(ctx, text, f, lab)
	first := s.open(text.Code, f)
	err := s.run(ctx, min(lab.Budget, singlesFirst), first)
	if err == nil && len(s.Fixes) == 0 {
		var others []*base
		if others, err = s.steps(ctx, first); err == nil {
			err = s.run(ctx, 2*lab.Budget, append(others, first)...)
		}
	}
	if len(s.Fixes) > 0 {
		s.Partial = nil
	}
	if ctx.Err() != nil {
		s.Stopped, err = len(s.Fixes) == 0, nil
	}
	return s.Result, err
}

// refusal returns why a text must not be searched, if it must not.
func refusal(text source.Text) (why i18n.Message) {
	if text.IsTooLong() {
		return i18n.M("The source is too long to search.")
	}
	if line, does := text.SideEffect(); line > 0 {
		why = i18n.M("Line {0} {1}, and the search would run thousands of changed copies of it.", line, does)
	}
	return why
}
