// Package follow reads a program's own games from the logs of its runs, and finds
// where they first leave the rules.
//
// It knows nothing of a program's names or design. It tries every way to read the
// logs of a few sample boards (reading.go): which step begins a game and which
// variables then hold the archers (placement.go), which step begins a turn, which
// variable holds the enemies and in what layout (enemies.go), and at which steps
// they are killed. It keeps the reading whose games are most like the right ones, if
// that is beyond doubt (calibrate.go, trust.go). Then it holds each game against the
// rules (compare.go), and says what it saw (story.go). The same logs show whom each
// archer chose (shots.go), and which lines do which part of the work (parts.go).
package follow

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/replay"
)

// Samples returns the boards on which a program is learned. Most are square and
// have a short range, so that even a wrong program plays them nearly right. The
// first two differ only in D. They have quiet turns, which show what begins a turn,
// and empty top rows, which end even a game that never clears that row.
func Samples() []*game.Board {
	return []*game.Board{
		cases.MustParse("4 4 1 1011/0111/1101/1110"),
		cases.MustParse("4 4 3 1011/0111/1101/1110"),
		cases.MustParse("5 5 2 00000/11011/10110/01111/11101"),
		cases.MustParse("5 4 1 0000/1110/0000/1011/0111"),
	}
}

// A Run is what a program did on a board within the judge's limits.
type Run struct {
	Board   *game.Board
	Log     *instrument.Log
	Answer  *int // the number that it printed, if any
	Crashed bool
	Line    int // of the crash, or 0
}

// A Result is what following showed.
type Result struct {
	Difference *Difference // the first, or nil if none was seen
	Readable   bool        // its games could be read
	Roles      Roles
	// PlaysForbidden is set if it was seen to play a placement that the rules do not allow.
	PlaysForbidden bool
	// GoesBothWays says, for each line with a test, whether that was seen to be both true and false.
	GoesBothWays map[int]bool

	follower *follower
	more     []*run // than it has learned from
}

// A Kind says what a program does otherwise than the rules.
type Kind string

const (
	Input     Kind = "input"     // it holds another N, M, D or board than it was given
	Placement Kind = "placement" // it never plays a best placement, or plays one that the rules forbid
	Start     Kind = "start"     // it begins a game on another board than the input's
	Kills     Kind = "kills"     // it removes other enemies in a turn
	Movement  Kind = "movement"  // it has its enemies elsewhere after a turn
	End       Kind = "end"       // it stops a game early, or does not stop
	Count     Kind = "count"     // it plays a game rightly, and counts it wrongly
	Answer    Kind = "answer"    // it plays and counts rightly, and prints something else
)

// A Difference is where a program leaves the rules.
type Difference struct {
	Kind    Kind
	Board   *game.Board
	Archers []int  // of the game; a best placement if the difference is in none
	Turns   []Turn // that game, or nil
	Count   int    // what the program counted for it
	Turn    int    // counted from 1, or 0 if none applies
	Lines   []int  // where the program did what was seen

	Part  Part    // of the program that does so
	Ended Stretch // a game that stops early
	Miss  *Miss   // for Kills

	after int         // how many placements of this board it had played rightly
	first *Difference // of the run, if that is in an earlier game

	Setting i18n.Message   // which game this is, and how far it is right
	Story   i18n.Message   // what the program does, and what the rules say
	gist    i18n.Message   // the same with no line, where the kind alone says too little
	Replay  *replay.Replay // nil unless there is a game to show
}

// PartsLaterThan reports whether a program is seen to get past a difference of another
// version of it, whose board was its first.
func (r Result) PartsLaterThan(earlier *Difference) bool {
	d := r.Difference
	return r.Readable && (d == nil || d.Board != earlier.Board || slices.Compare(d.progress(), earlier.progress()) > 0)
}

// progress orders the first differences on one board.
func (d *Difference) progress() []int {
	d = cmp.Or(d.first, d)
	switch d.Kind {
	case Input, Placement, Start:
		return []int{d.after, slices.Index([]Kind{Input, Placement, Start}, d.Kind) - 3}
	case Count, Answer:
		return []int{d.after, math.MaxInt}
	}
	return []int{d.after, d.Turn, slices.Index([]Kind{End, Kills, Movement}, d.Kind)}
}

// A Turn is one of a program's own.
type Turn struct {
	Kills []Kill
	Shots []game.Shot // nil if they are not known
}

// A Kill is an enemy that the program removed, where it stood in that turn.
type Kill struct {
	game.Cell
	Line int
}

// A follower is what has been learned of a program.
type follower struct {
	runs   []*run
	living []enemyStore
	from   replay.Origin
	roles  Roles

	*reading                 // nil if its games cannot be read
	counter         *counter // nil if none was found
	triesPlacements bool     // even if no reading came of it
	// chooser returns nil if none is found.
	chooser func() *chooser
	// inTurn holds the sites that come between the starts of two turns of one game.
	inTurn map[instrument.Site]bool
	// knowsBoard is set if the store has the right board throughout the right games.
	knowsBoard bool
	// sampled holds the placements of the samples' games.
	sampled        map[string]bool
	playsForbidden bool // see [Result]
	// countsUnseen is set if it seems to count enemies that it does not remove.
	countsUnseen bool
}

// Follow learns a program from its runs on some of the [Samples], and returns its
// first difference on some counterexamples or, if none shows there, on a sample.
func Follow(ctx context.Context, samples []Run, from replay.Origin, counterexamples ...Run) (Result, error) {
	f := &follower{from: from}
	for _, r := range samples {
		f.runs = append(f.runs, newRun(r, true))
	}
	f.living = storesOfLiving(f.runs)
	for _, r := range counterexamples {
		f.runs = append(f.runs, newRun(r, false))
	}

	placed := gameFinders(f.runs)
	f.triesPlacements = len(placed) > 0
	if fit := calibrate(ctx, f.runs, placed, f.living); fit != nil {
		f.learn(fit)
	}
	f.roles, f.chooser = f.findRoles(), sync.OnceValue(f.findChooser)
	result := Result{Readable: f.reading != nil, Roles: f.roles, PlaysForbidden: f.playsForbidden, GoesBothWays: bothWays(f.runs), follower: f}
	var err error
	result.Difference, err = f.firstDifference(ctx, slices.Concat(f.runs[len(samples):], samplesOf(f.runs)))
	return result, err
}

// On returns the result with more runs, and with their first difference or none.
func (r Result) On(ctx context.Context, others ...Run) (_ Result, err error) {
	r.more = nil
	for _, other := range others {
		r.more = append(r.more, newRun(other, false))
	}
	r.Difference, err = r.follower.firstDifference(ctx, r.more)
	return r, err
}

func (f *follower) firstDifference(ctx context.Context, runs []*run) (*Difference, error) {
	for _, r := range runs {
		c := comparison{follower: f, run: r}
		if d, err := c.firstDifference(ctx); d != nil || err != nil {
			return d, err
		}
	}
	return nil, nil
}

// Game returns the game of a run with some archers, right or wrong, or nil if none was seen
// to its end. Its difference has no kind if it is by the rules.
func (r Result) Game(ctx context.Context, in Run, archers []int) (*Difference, error) {
	if !r.Readable {
		return nil, nil
	}
	c := comparison{follower: r.follower, run: newRun(in, false)}
	for _, g := range c.read() {
		if !slices.Equal(g.archers, archers) {
			continue
		}
		d, shown := c.inGame(g)
		if d == nil && g.unfinished {
			break
		}
		if d == nil {
			d, shown = c.tellAny(g)
		}
		return d, c.complete(ctx, d, g, shown)
	}
	return nil, nil
}

func samplesOf(runs []*run) []*run {
	return slices.DeleteFunc(slices.Clone(runs), func(r *run) bool { return !r.isSample })
}

// learn takes a reading, and finds out what else its games show.
func (f *follower) learn(fit *fit) {
	f.reading, f.inTurn, f.sampled = &fit.reading, map[instrument.Site]bool{}, map[string]bool{}
	var all [][]played
	turns, withBoard := 0, 0
	for _, r := range f.runs {
		t := f.enemyStore.track(r, math.MaxInt)
		games := f.games(r, t, math.MaxInt)
		all = append(all, games)
		for _, g := range games {
			if n := len(g.turns); n > 2 && f.firstSite == 0 {
				f.firstSite = f.findFirstSite(r, g)
			}
			if n := len(g.turns); n > 1 {
				for _, site := range r.Log.Steps[g.step:g.turns[n-1].from] {
					f.inTurn[site] = true
				}
			}
			if !isLegal(r.Board, g.archers) {
				f.playsForbidden = f.playsForbidden || len(g.turns) > 0
				continue
			}
			if r.isSample {
				f.sampled[fmt.Sprint(g.archers)] = true
			}
			// A wrong board soon shows in the kills, so those of the turn must be right too.
			for n, now := range g.turns {
				right := r.byRules(r.input, g.archers, n)
				if now.killed != right.killed || g.total() != r.rightTotal(g.archers) && n > 0 {
					break
				}
				if turns++; f.hasBoard(r, t, n, now, right.board) {
					withBoard++
				}
			}
		}
	}
	f.firstSite = cmp.Or(f.firstSite, f.turnSite)
	f.knowsBoard = !f.enemyStore.ofDead || 10*withBoard >= 9*turns && f.walks
	f.counter, f.countsUnseen = findCounter(f.runs, all), fit.missesKills()
}
