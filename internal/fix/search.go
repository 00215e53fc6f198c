package fix

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/fix/mutate"
	"castledefense/internal/follow"
	"castledefense/internal/mistake"
	"castledefense/internal/runner"
	"castledefense/internal/source"
)

const (
	// budget is how many candidates a search builds. To follow a version counts as some too.
	budget, followingCounts = 2000, 80
	// Candidates are built together, since a build has a fixed cost. The first batch of a
	// version is small, since most fixes come early.
	firstBatch, laterBatch = 100, 200
)

// What makes up the cost of a version, besides that of its edits.
const (
	anotherFault = 3   // to suppose one
	mendsAll     = 6   // is taken off if its edit mends every failure of the sample, or a share of it
	spoils       = 0.5 // for each board of the sample that its edit makes worse
	leavesKnown  = 2   // is taken off if what is left is exactly a known mistake
	partsAsEarly = 2.5 // if its games leave the rules no later than before
)

// A search is one in progress.
type search struct {
	Lab
	Result
	text   source.Text
	random *rand.Rand

	original *version
	versions []*version
	spent    int // of the budget

	further []*game.Board // for the candidates that pass the sample
	slow    *version      // the first whose only fault is its speed
	refused int           // final checks that failed
}

// A version is the program with some edits made, or none.
type version struct {
	code         string
	parent       *version
	cost         float64
	player       Player
	strict       bool // its fault may show only as undefined behaviour
	playsRightly bool // it is only too slow, or has undefined behaviour
	overLimit    bool // in a Lab's check, which takes that limit to show

	sample []Play // in the order in which a candidate is run
	hints  mutate.Hints
	known  *mistake.Theory // that gives its answers, or nil

	isOpen     bool // the rest is set
	difference *follow.Difference
	partsLater bool // than its parent
	waiting    []mutate.Candidate
	tried      int
}

// with returns the version that some edits make of v, whose player has made some plays.
func (v *version) with(edits []source.Edit, player Player, plays []Play) *version {
	return &version{code: source.Apply(v.code, edits...), parent: v, player: player, strict: v.strict, sample: plays, hints: mutate.Hints{Roles: v.hints.Roles}}
}

// mendsKnown reports whether a version has one of its parent's known mistakes less. Its games
// may part as early as before, for another of them.
func (v *version) mendsKnown() bool {
	return v.parent.known != nil && isSimpler(v.known, v.parent.known)
}

// start makes a version of the original.
func (s *search) start(ctx context.Context, f Failure) (err error) {
	s.random = cases.NewRand(s.Seed, 11)
	v := &version{code: s.text.Code, known: f.Theory, hints: mutate.Hints{Signs: []string{string(f.Verdict)}, Blamed: f.Lines}}
	for _, v.strict = range []bool{false, true} { // undefined behaviour may pass in a draft
		players, err := s.Build(ctx, v.code, [][]source.Edit{nil}, v.strict)
		if err != nil || players[0] == nil {
			return err
		}
		v.player = players[0]
		if v.sample, err = playAll(ctx, v.player, append(firstSample(f.Plays), boardsOf(telling(f.Theory, f.Plays))...)); err != nil {
			return err
		}
		if len(failures(v.sample)) > 0 || len(f.Lines) == 0 {
			break
		}
	}
	if len(failures(v.sample)) == 0 {
		v.sample = append(v.sample, f.Plays[0])
	}
	s.original, s.versions = v, []*version{v}
	err = s.open(ctx, v, f.Followed)
	s.further = furtherBoards(s.random, failures(v.sample))
	return err
}

func (s *search) goesOn() bool {
	hasMore := func(v *version) bool { return !v.isOpen || len(v.waiting) > 0 }
	if len(s.Fixes) > 0 || !slices.ContainsFunc(s.versions, hasMore) || s.spent >= budget || s.refused >= maxRefused {
		return false
	}
	return s.isInTime()
}

func (s *search) isInTime() bool {
	mendsOne := func(v *version) bool { return v.partsLater && isSimpler(v.known, s.original.known) }
	s.Stopped = s.OutOfTime(s.slow != nil || slices.ContainsFunc(s.versions, mendsOne))
	return !s.Stopped
}

// step takes the version whose next candidate would cost least in all. It follows one
// that is new, and else tries its next candidates.
func (s *search) step(ctx context.Context) error {
	next := func(v *version) float64 {
		const likeliest = 1.5 // about what the first candidates cost
		if v.isOpen && len(v.waiting) == 0 {
			return math.Inf(1)
		}
		if v.tried == 0 {
			return v.cost + likeliest
		}
		return v.cost + v.waiting[0].Cost
	}
	v := slices.MinFunc(s.versions, func(a, b *version) int { return cmp.Compare(next(a), next(b)) })
	if v.isOpen {
		return s.tryBatch(ctx, v)
	}
	if v.playsRightly {
		return s.open(ctx, v, follow.Result{})
	}
	s.spent += followingCounts
	boards, before := []*game.Board{smallest(failures(v.sample))}, v.parent.difference
	if before != nil {
		boards = slices.Insert(boards, 0, before.Board)
	}
	followed, err := s.Follow(ctx, v.code, boards...)
	if err != nil {
		return err
	}
	if v.partsLater = before != nil && followed.PartsLaterThan(before); before != nil && !v.partsLater && !v.mendsKnown() {
		v.cost += partsAsEarly
	}
	return s.open(ctx, v, followed)
}

// open aims at where a version's games leave the rules, and has its candidates proposed.
func (s *search) open(ctx context.Context, v *version, followed follow.Result) error {
	if err := s.fillSample(ctx, v); err != nil {
		return err
	}
	v.isOpen, v.difference, v.hints.Board = true, followed.Difference, smallest(failures(v.sample))
	if v.hints.Signs = slices.Concat(v.hints.Signs, idsOf(v.known)); followed.Readable || v.parent == nil {
		v.hints.Roles = followed.Roles
	}
	if d := v.difference; d != nil {
		v.hints.Signs, v.hints.Stage = append(v.hints.Signs, string(d.Kind)), d.Stage
		if d.Kind != follow.Kills { // the line in which an enemy dies is seldom the one that chose it
			v.hints.Blamed = slices.Concat(v.hints.Blamed, d.Lines)
		}
	}
	text := s.text
	text.Code = v.code
	v.waiting = mutate.Propose(ctx, text, v.hints)
	return nil
}

// tryBatch builds a version's next candidates, and takes what comes of them in order.
func (s *search) tryBatch(ctx context.Context, v *version) error {
	batch := v.waiting[:min(len(v.waiting), firstBatch+v.tried, laterBatch)]
	v.waiting, v.tried, s.spent = v.waiting[len(batch):], v.tried+len(batch), s.spent+len(batch)
	variants := make([][]source.Edit, len(batch))
	for i, c := range batch {
		variants[i] = c.Edits
	}
	players, err := s.Build(ctx, v.code, variants, v.strict)
	if err != nil {
		return err
	}
	sample, first := v.sample, 0.0
	hold := func(ctx context.Context, player Player) ([]Play, error) {
		return holdAgainst(ctx, sample, halfways(v.known), player)
	}
	for plays, err := range runner.Each(ctx, runner.AtOnce(), players, hold) {
		c, player := batch[0], players[0]
		batch, players = batch[1:], players[1:]
		switch {
		case err != nil || len(s.Fixes) == maxFixes || s.refused == maxRefused:
			return err
		case len(s.Fixes) > 0 && c.Cost > first+otherMargin:
			return nil
		case player == nil:
			continue
		}
		s.Tried++
		edited := v.with(c.Edits, player, plays)
		if s.Progress(s.Tried); plays != nil {
			if len(s.Fixes) == 0 {
				first = c.Cost
			}
			if err := s.take(ctx, edited, c); err != nil {
				return err
			}
		}
		// A version that is all but right is worth more than the rest of the batch.
		if !s.isInTime() || len(s.Fixes) == 0 && edited.playsRightly {
			v.waiting, s.spent = slices.Concat(batch, v.waiting), s.spent-len(batch)
			break
		}
	}
	return nil
}

// take has a version that does better than its parent checked, or keeps it to be edited further.
func (s *search) take(ctx context.Context, v *version, c mutate.Candidate) error {
	if len(failures(v.sample)) == 0 {
		if err := s.finalCheck(ctx, v, c.Plainer); err != nil || len(failures(v.sample)) == 0 {
			return err
		}
	}
	// Edits that play alike are one edit in other words.
	if len(s.Fixes) > 0 || slices.ContainsFunc(s.versions, func(other *version) bool { return slices.Equal(failures(other.sample), failures(v.sample)) }) {
		return nil
	}
	mended, spoiled := compare(v.parent.sample, v.sample)
	if v.known = explain(ctx, v.sample); isSimpler(v.known, v.parent.known) {
		v.cost, mended, spoiled = v.cost-leavesKnown, max(mended, 0.5), 0
	}
	v.cost += v.parent.cost + c.Cost + anotherFault - mendsAll*mended + spoils*float64(spoiled)
	s.versions = append(s.versions, v)
	return nil
}
