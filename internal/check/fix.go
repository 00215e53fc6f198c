package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/fix"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/toolchain"
	"castledefense/solve"
)

const (
	// fixBackstop ends a search for a fix that its budgets have not.
	fixBackstop = 38 * time.Second
	// fixBoards is how many random boards a fix in machine code gets in its check.
	// It has passed hundreds that are aimed at the fault before.
	fixBoards = 700
	// namedCandidates is three waves. The name of a mistake moves its fix to the front.
	namedCandidates = 1050
)

// A Repair is what came of the search for a fix.
type Repair struct {
	fix.Result
	Original string // the source that was searched
	Code     string // the corrected source, or "" if none was found
	Line     int    // the first that the fix changes

	Backstop time.Duration // set if the clock ended the search
}

// An effort is how much of a search suits a language.
type effort struct {
	candidates, exam int
	// spare is what a run may need beyond those seen, as when an edit is the first
	// to load a class.
	spare time.Duration
	start time.Duration // about what a run takes, for a program that never finishes one
}

func effortFor(l syntax.Language) effort {
	switch l {
	case syntax.Python, syntax.JavaScript:
		return effort{2000, 200, 12 * time.Millisecond, 8 * time.Millisecond}
	case syntax.Kotlin: // whose compiler takes seconds for each pass, so there is time for one small wave
		return effort{50, 250, 40 * time.Millisecond, 4 * time.Millisecond}
	case syntax.Java:
		return effort{2000, 250, 40 * time.Millisecond, 4 * time.Millisecond}
	}
	return effort{2000, 100, 12 * time.Millisecond, 2 * time.Millisecond} // machine code gets more boards in its whole check
}

// repair searches for a fix to the text of p, which t has run to make r.
func repair(ctx context.Context, t tester, p *toolchain.Program, text source.Text, r *Report, o Options) (*Repair, error) {
	stage, runs := i18n.M("Looking for a fix"), len(t.ledger.trials)
	o.tell(Progress{Stage: stage, Runs: runs})
	backstop := cmp.Or(o.Backstop, fixBackstop)
	inTime, cancel := context.WithTimeout(ctx, backstop)
	defer cancel()

	effort := effortFor(text.Language)
	if r.Diagnosis != nil && r.Diagnosis.Match == mistake.Exact { // the learner has a name already, and is waiting for it
		effort.candidates = min(effort.candidates, namedCandidates)
	}
	l := lab{t, p, o, toolchain.Draft, effort.spare + 3*cmp.Or(usualTime(t.ledger.trials), effort.start)}
	if r.Finding != nil && l.hidesFailure(inTime, text.Code, r.Counterexample.Board) {
		l.mode, l.least = toolchain.Sanitized, 3*l.least
	}
	result, err := fix.Search(inTime, text, failureOf(r, t.ledger.trials), fix.Lab{
		Original: l.player(p.Run), Build: l.build, Check: l.check, Explain: explain,
		Seed: o.Seed, Budget: effort.candidates, Exam: effort.exam, Workers: runner.AtOnce(),
		Progress: func(tried int) { o.tell(Progress{Stage: stage, Runs: runs + tried}) },
	})
	repair := &Repair{Result: result, Original: text.Code}
	if len(result.Fixes) > 0 {
		repair.Code, repair.Line = result.Fixes[0].Code, max(result.Fixes[0].Edits[0].Line, 1)
	}
	if err != nil && len(result.Fixes) == 0 {
		repair.Refusal = i18n.M("The search could not be carried out: {0}", err)
	} else if result.Tried == 0 && !result.Stopped && result.Refusal.IsZero() {
		repair.Refusal = i18n.M("No changed copy of this source could be built.")
	}
	if result.Stopped && ctx.Err() == nil {
		repair.Backstop = backstop
	}
	return repair, cmp.Or(err, ctx.Err())
}

func failureOf(r *Report, trials []*trial) fix.Failure {
	f := fix.Failure{Boards: []*game.Board{r.Counterexample.Board}, Signs: []string{string(r.Verdict)}}
	for _, t := range trials {
		if t.Verdict != judge.AC {
			f.Boards = append(f.Boards, t.board)
		}
	}
	if r.Line > 0 {
		f.Lines = append(f.Lines, r.Line)
	}
	if r.Finding != nil {
		f.Lines, f.Undefined = append(f.Lines, r.Finding.Line), true
	}
	if r.Diagnosis != nil {
		f.Signs = append(f.Signs, idsOf(r.Diagnosis.Theory)...)
	}
	return f
}

// usualTime returns about what a program takes on a small board, or 0.
func usualTime(trials []*trial) time.Duration {
	var times []time.Duration
	for _, t := range trials {
		if !t.Stopped() && sizeClass(t.board) == 0 {
			times = append(times, t.Time)
		}
	}
	if slices.Sort(times); len(times) == 0 {
		return 0
	}
	return times[len(times)/2]
}

func explain(ctx context.Context, plays []fix.Play) (ids []string) {
	var seen []mistake.Observation
	for _, p := range plays {
		if !p.Answered {
			return nil
		}
		seen = append(seen, mistake.Observation{Board: p.Board, Right: p.Right, Got: p.Got})
	}
	return idsOf(mistake.Explain(ctx, seen))
}

func idsOf(t *mistake.Theory) []string {
	if t == nil {
		return nil
	}
	return t.IDs()
}

// A lab builds and judges the edits of a program.
type lab struct {
	tester  tester
	program *toolchain.Program
	options Options
	mode    toolchain.Mode
	least   time.Duration // the time limit on the smallest boards
}

// hidesFailure reports whether a draft passes where the judge's build fails, as
// it may with undefined behaviour.
func (l lab) hidesFailure(ctx context.Context, code string, b *game.Board) bool {
	players, done, err := l.build(ctx, code, [][]source.Edit{nil})
	if err != nil {
		return false
	}
	defer done()
	if players[0] == nil {
		return false
	}
	play := players[0](ctx, b, fix.Patient)
	return play.Answered && play.Got == play.Right
}

func (l lab) build(ctx context.Context, code string, variants [][]source.Edit) ([]fix.Player, func(), error) {
	batch, err := l.program.Variants(ctx, code, variants, l.mode)
	if err != nil {
		return nil, nil, err
	}
	players := make([]fix.Player, len(variants))
	for i, v := range batch {
		if v != nil {
			players[i] = l.player(v.Run)
		}
	}
	return players, func() {}, nil
}

func (l lab) player(run Runner) fix.Player {
	return func(ctx context.Context, b *game.Board, patience fix.Patience) fix.Play {
		request := runner.Request{Input: l.tester.format.input(b), Limits: l.tester.limits}
		if patience == fix.Hasty {
			request.Limits.Time = min(request.Limits.Time, l.least+time.Duration(haste*float64(request.Limits.Time)*shareOfWork(b)))
		}
		if l.tester.warm {
			request.Warm = request.Limits.Time
		}
		o, err := run(ctx, request)
		right, unsolved := new(solve.Solver).Solve(ctx, b)
		reply := l.tester.format.reply(o.Stdout)
		return fix.Play{Board: b, Right: right.Kills, Got: reply.answer, Answered: cmp.Or(err, unsolved) == nil && o.Verdict == "" && reply.answered}
	}
}

// haste is how many times its share of the time limit a board is given.
const haste = 3

// shareOfWork returns the work of a plain simulation on a board, as a part of
// that on the largest: placements times turns times cells.
func shareOfWork(b *game.Board) float64 {
	work := func(rows, columns int) float64 {
		return float64(columns * (columns - 1) * (columns - 2) * rows * rows * columns)
	}
	return work(b.Rows(), b.Columns()) / work(judge.MaxSide, judge.MaxSide)
}

// check builds some code as the judge would, and makes the search for a failure
// that a learner's own program gets, on other random boards.
func (l lab) check(ctx context.Context, code string) (v fix.Verdict, err error) {
	// The sanitizer's build takes longest, so it starts first.
	s := subjectOf(l.program, code)
	if build := s.Sanitized; build != nil {
		ctx, cancel := context.WithCancel(ctx)
		built := sync.OnceValues(func() (*toolchain.Program, error) { return build(ctx) })
		s.Sanitized = func(context.Context) (*toolchain.Program, error) { return built() }
		go built()
		defer built()
		defer cancel()
	}
	p, err := l.program.Rebuild(ctx, code, toolchain.Judged)
	if _, refused := errors.AsType[*toolchain.CompileError](err); refused {
		return v, nil
	}
	if err != nil {
		return v, err
	}
	o := l.options
	o.Seed, o.Progress = cases.NewRand(o.Seed, 12).Uint64(), nil
	if o.Boards < 0 && p.Pace.Native {
		o.Boards = fixBoards
	}
	t := l.tester.aside()
	t.run = p.Run
	found, err := search(ctx, t, s, o)
	if err != nil {
		return v, err
	}
	if found.failure != nil {
		return fix.Verdict{Failed: found.failure.board}, nil
	}
	if _, _, err := confirm(ctx, t, nil, found.trials); errors.Is(err, errDisagree) {
		return v, nil
	} else if err != nil {
		return v, err
	}
	return fix.Verdict{Boards: len(found.trials), Undefined: found.finding != nil}, nil
}
