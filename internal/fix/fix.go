// Package fix searches for a change that makes a failing program pass.
//
// The right answer to every board is known, so the edits that package mutate proposes
// can simply be tried. One that helps, but is not enough, makes a new version of the
// program, which is followed and edited in its turn (search.go). One that passes a sample
// of boards (sample.go) gets the final check (final.go). The search builds and runs only
// through the functions of a Lab.
package fix

import (
	"context"

	"castledefense/game"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/source"
)

// A Failure is what a check has shown of a program's fault.
type Failure struct {
	Plays    []Play // all that it was seen to make, the counterexample first
	Lines    []int  // that a crash or a sanitizer names
	Verdict  judge.Verdict
	Theory   *mistake.Theory // of the mistakes that it seems to make, or nil
	Followed follow.Result
}

// A Play is how a program did on a board.
type Play struct {
	Board      *game.Board
	Right, Got int
	Answered   bool // otherwise it crashed, printed no number or was stopped
	Stopped    bool // by a limit
}

func (p Play) passed() bool { return p.Answered && p.Got == p.Right }

// A Player runs one program, for a few times as long as the board should need, since
// many edits make endless loops. It is called from several goroutines.
type Player func(context.Context, *game.Board) (Play, error)

// A Lab builds and runs for a search.
type Lab struct {
	// Build returns a player for each list of edits to some code, or nil where that does
	// not compile. A strict one fails where the code has undefined behaviour.
	Build func(ctx context.Context, code string, variants [][]source.Edit, strict bool) ([]Player, error)
	// Follow returns where the games of some code first leave the rules, on some boards in turn.
	Follow func(ctx context.Context, code string, boards ...*game.Board) (follow.Result, error)
	// Check builds some code as the judge would, and runs it on boards of all sizes.
	Check func(ctx context.Context, code string) (Verdict, error)

	Confined bool // whether the programs that it runs are
	Seed     uint64
	// OutOfTime is told whether there is something to show already, which is worth more time.
	OutOfTime func(hasSomething bool) bool
	Progress  func(tried int)
}

// A Verdict is the result of a Lab's check.
type Verdict struct {
	Boards int   // how many the program passed, if it passed them all
	Failed *Play // otherwise the one that it failed, if it ran
	Line   int   // set if it failed only by undefined behaviour, in this line
}

// A Fix is a change to a program.
type Fix struct {
	Edits  []LineEdit
	Code   string // the whole program, changed
	Boards int    // how many it passed
	// TooSlow is set if it mends the answers, but the program still goes over a limit.
	TooSlow bool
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
	Stopped bool     // the time or the context ended first

	// Refusal, if set, says why there was no search.
	Refusal i18n.Message
}

// Search looks for a fix. Its budget counts candidates, so one seed gives one result,
// unless the time runs out. With an error it also returns what it has.
func Search(ctx context.Context, text source.Text, f Failure, lab Lab) (Result, error) {
	if why := refusal(text, lab.Confined); !why.IsZero() {
		return Result{Refusal: why}, nil
	}
	s := &search{Lab: lab, text: text}
	err := s.start(ctx, f)
	for err == nil && s.goesOn() {
		err = s.step(ctx)
	}
	if err == nil && len(s.Fixes) == 0 && s.original != nil {
		err = s.settleForLess(ctx)
	}
	switch {
	case len(s.Fixes) > 0:
		s.Stopped = false
	case ctx.Err() != nil:
		s.Stopped = true
	case err != nil:
		s.Refusal = i18n.M("The search could not be carried out: {0}", err)
	case s.Tried == 0 && !s.Stopped:
		s.Refusal = i18n.M("No changed copy of this source could be built.")
	}
	return s.Result, err
}
