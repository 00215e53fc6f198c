// Package fix searches for a change that makes a failing program pass.
//
// The right answer to every board is known, so the edits that package mutate proposes
// can simply be tried. One that helps, but is not enough, makes a new version of the
// program, which is followed and edited in its turn (search.go). Of those that pass a sample
// of boards (sample.go), the plainest gets the final check (final.go). The search builds and
// runs only through a Lab.
package fix

import (
	"context"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/locate"
	"castledefense/internal/mistake"
	"castledefense/internal/source"
)

// A Failure is what a check has shown of a program's fault.
type Failure struct {
	Plays    []Play          // all that it was seen to make, the counterexample first
	Theory   *mistake.Theory // of the mistakes that it seems to make, or nil
	Followed follow.Result
	Place    locate.Place
	Crashes  bool // or has undefined behaviour
}

// A Play is how a program did on a board.
type Play struct {
	Board      *game.Board
	Right, Got int
	Answered   bool          // otherwise it crashed, printed no number or was stopped
	Stopped    bool          // by a limit
	Work       time.Duration // that such a run is reckoned to take, whatever the clock said
}

func (p Play) passed() bool { return p.Answered && p.Got == p.Right }

// isSlow tells a slow program from one that never ends.
func (p Play) isSlow() bool { return p.Stopped && !cases.Quick.Includes(p.Board) }

// A Player runs one program, for a few times as long as the board should need, since
// many edits make endless loops. It is called from several goroutines.
type Player func(context.Context, *game.Board) (Play, error)

// surely plays a board again if a limit has stopped the run. A busy machine holds up about one run in
// thousands for longer than a small board is given.
func (player Player) surely(ctx context.Context, b *game.Board) (Play, error) {
	if p, err := player(ctx, b); err != nil || !p.Stopped {
		return p, err
	}
	return player(ctx, b)
}

// A Lab builds and runs for a search.
type Lab interface {
	// Build returns a player for each list of edits to some code, or nil where that does
	// not compile. A strict one fails where the code has undefined behaviour.
	Build(ctx context.Context, code string, variants [][]source.Edit, strict bool) ([]Player, error)
	// Examine follows some code on some boards in turn, and finds the place of its first difference.
	Examine(ctx context.Context, code string, isSlow bool, boards ...*game.Board) (follow.Result, locate.Place, error)
	// Check builds some code as the judge would, runs it on boards of all sizes, and follows it.
	Check(ctx context.Context, code string) (Verdict, error)
}

// A Verdict is the result of a Lab's check.
type Verdict struct {
	Boards   int   // how many the program passed, if it passed them all and played by the rules
	Failed   *Play // otherwise the one that it failed, if there is one
	Line     int   // set if it failed only by undefined behaviour, in this line
	Followed follow.Result
}

// Options adjust a search.
type Options struct {
	Seed     uint64
	Confined bool        // whether the programs that the lab runs are
	Others   bool        // a second fix would be shown
	IsLate   func() bool // for emergencies
	Progress func(tried int)
}

// A Fix is a change to a program.
type Fix struct {
	Edits   []source.LineEdit
	Code    string // the whole program, changed
	Boards  int    // how many it passed
	Rewrite bool   // it replaces the learner's own search
	TooSlow bool   // it mends the answers, but the program still goes over a limit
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

// Search looks for a fix. Its budget counts work, so one seed gives one result. With an
// error it also returns what it has.
func Search(ctx context.Context, text source.Text, f Failure, lab Lab, o Options) (Result, error) {
	if why := refusal(text, o.Confined); !why.IsZero() {
		return Result{Refusal: why}, nil
	}
	s := &search{lab: lab, Options: o, text: text, left: budget}
	err := s.start(ctx, f)
	for err == nil && s.goesOn() {
		err = s.step(ctx)
	}
	if err == nil && len(s.Fixes) == 0 {
		err = s.settleForLess(ctx)
	}
	switch {
	case len(s.Fixes) > 0:
		s.Stopped = false
	case ctx.Err() != nil:
		s.Stopped = true
	case err != nil:
		s.Refusal = i18n.M("The search could not be carried out: {0}", err)
	case s.original == nil:
		s.Refusal = i18n.M("No changed copy of this source could be built.")
	}
	return s.Result, err
}
