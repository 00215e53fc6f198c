package fix

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/fix/mutate"
	"castledefense/internal/runner"
	"castledefense/internal/source"
)

// The budget of a search, and what each piece of work is reckoned to take of it. No clock is read.
const (
	budget       = 16 * time.Second
	forSmall     = 12 * time.Second // of that, before a rewrite that has passed is checked
	perCandidate = 3 * time.Millisecond
	perFollowing = 500 * time.Millisecond
	perCheck     = time.Second
)

// Candidates are built together, since a build has a fixed cost. The first batch of a
// version is small, since most fixes come early.
const firstBatch, laterBatch = 120, 240

// How much more than one that has passed a candidate may cost, and still be tried.
const rivalMargin, anyRank = 0.5, math.MaxFloat64

// What makes up the cost of a version, besides that of its edits.
const (
	anotherFault = 4.5 // to suppose one
	mendsAll     = 6   // is taken off if its edit mends every failure of the sample, or a share of it
	spoils       = 0.5 // for each board of the sample that its edit makes worse
	leavesKnown  = 2   // is taken off if what is left is exactly a known mistake
	partsAsEarly = 2.5 // if its games leave the rules no later than before
)

// A search is one in progress.
type search struct {
	Options
	Result
	lab    Lab
	text   source.Text
	random *rand.Rand
	left   time.Duration // of the budget

	shown    *game.Board // the counterexample
	original *version
	versions []*version

	further  []*game.Board // for the candidates that pass the sample
	slow     *version      // the first whose only fault is its speed
	rewrites []*version    // that have passed their sample
}

// start makes a version of the original, if that can be built.
func (s *search) start(ctx context.Context, f Failure) error {
	s.random, s.shown = cases.NewRand(s.Seed, cases.ForFixing), f.Plays[0].Board
	v := &version{code: s.text.Code, known: f.Theory, followed: f.Followed}
	v.fault = mutate.Fault{Board: s.shown, Place: f.Place, Roles: f.Followed.Roles, Slow: f.Plays[0].isSlow(), Crashes: f.Crashes}
	// Where undefined behaviour has ended a run, any edit that shifts the memory may hide it.
	v.strict = f.Crashes && !f.Plays[0].Answered && !f.Plays[0].Stopped
	s.propose(ctx, v)
	boards := firstSample(s.random, f)
	err := s.play(ctx, v, boards)
	if err == nil && f.Crashes && !v.strict && len(failures(v.sample)) == 0 { // a draft hides it too
		v.strict = true
		err = s.play(ctx, v, boards)
	}
	if err != nil || v.player == nil {
		return err
	}
	if len(failures(v.sample)) == 0 {
		v.sample = append(v.sample, f.Plays[0])
	}
	s.original, s.versions = v, []*version{v}
	err = s.fillSample(ctx, v)
	s.further = furtherBoards(s.random, failures(v.sample))
	return err
}

// play builds the original as one more candidate of its first batch, and takes its plays of some boards for its sample.
func (s *search) play(ctx context.Context, v *version, boards []*game.Board) (err error) {
	all := slices.Insert(v.waiting, 0, pending{})
	for _, size := range []int{min(len(all), 1+firstBatch), 1} { // others may spoil its build
		if err = s.build(ctx, v, all[:size]); err != nil || all[0].player != nil {
			break
		}
	}
	v.player, v.waiting = all[0].player, all[1:]
	if err == nil && v.player != nil {
		v.sample, err = playAll(ctx, v.player, boards)
	}
	return err
}

func (s *search) build(ctx context.Context, v *version, batch []pending) error {
	variants := make([][]source.Edit, len(batch))
	for i, c := range batch {
		variants[i] = c.Edits
	}
	players, err := s.lab.Build(ctx, v.code, variants, v.strict)
	for i, player := range players {
		batch[i].player, batch[i].isBuilt = player, true
	}
	return err
}

func (s *search) goesOn() bool {
	if len(s.Fixes) > 0 || s.rewrites == nil && (s.left <= 0 || len(s.live()) == 0) {
		return false
	}
	s.Stopped = s.IsLate()
	return !s.Stopped
}

// live returns the versions that may have more to give.
func (s *search) live() []*version {
	return slices.DeleteFunc(slices.Clone(s.versions), func(v *version) bool {
		return v.isOpen && len(v.waiting) == 0 || v.rewrite && s.rewrites != nil
	})
}

// step tries the next candidates of the version for which those would cost least in all.
// A rewrite has to wait for the small edits.
func (s *search) step(ctx context.Context) error {
	if waited := s.rewrites; waited != nil && (s.left <= budget-forSmall || len(s.live()) == 0) {
		s.rewrites = nil
		return s.choose(ctx, waited)
	}
	v := slices.MinFunc(s.live(), func(a, b *version) int { return cmp.Compare(a.next(), b.next()) })
	if !v.isOpen {
		if err := s.open(ctx, v); err != nil {
			return err
		}
	}
	passing, err := s.tryBatch(ctx, v, rivalMargin)
	if err != nil {
		return err
	}
	return s.choose(ctx, passing)
}

// open makes an edited version ready to be edited further.
func (s *search) open(ctx context.Context, v *version) (err error) {
	if !v.fault.Crashes { // or else it has undefined behaviour, in a known line
		err = s.follow(ctx, v)
	}
	if err == nil {
		err = s.fillSample(ctx, v)
	}
	if err == nil {
		v.fault.Board = smallest(failures(v.sample))
		s.propose(ctx, v)
	}
	return err
}

// follow finds the place of an edited version's fault, and whether it gets past its parent's.
func (s *search) follow(ctx context.Context, v *version) error {
	s.left -= perFollowing
	boards, before := []*game.Board{smallest(failures(v.sample))}, v.parent.followed.Difference
	if before != nil {
		boards = slices.Insert(boards, 0, before.Board)
	}
	followed, place, err := s.lab.Examine(ctx, v.code, v.fault.Slow, boards...)
	if err != nil {
		return err
	}
	v.followed, v.fault.Place = followed, place
	if followed.Readable {
		v.fault.Roles = followed.Roles
	}
	// With one known mistake less, its games may part as early as before, for another of them.
	mendsKnown := v.parent.known != nil && isSimpler(v.known, v.parent.known)
	v.partsLater = before != nil && followed.PartsLaterThan(before)
	if before != nil && !v.partsLater && !mendsKnown {
		v.cost += partsAsEarly
	}
	return nil
}

func (s *search) propose(ctx context.Context, v *version) {
	text := s.text
	text.Code, v.isOpen = v.code, true
	if d := v.followed.Difference; d != nil && d.Miss != nil {
		v.fault.Kills = d.Miss.Removing
	}
	for _, c := range mutate.Propose(ctx, text, v.fault) {
		v.waiting = append(v.waiting, pending{Candidate: c})
	}
}

// tryBatch tries those of a version's candidates that are built, or else builds the next. It returns the
// ones that pass its sample. After the first of those, it goes on only for a margin.
func (s *search) tryBatch(ctx context.Context, v *version, margin float64) (passing []*version, err error) {
	batch := v.nextBatch()
	switch unbuilt := slices.IndexFunc(batch, func(c pending) bool { return !c.isBuilt }); {
	case unbuilt > 0:
		batch = batch[:unbuilt]
	case unbuilt == 0:
		if err := s.build(ctx, v, batch); err != nil {
			return nil, err
		}
	}
	hold := func(ctx context.Context, c pending) (held, error) {
		return holdAgainst(ctx, v.sample, halfways(v.known), c.player)
	}
	var helping []*version
	enough := math.Inf(1)
	for h, err := range runner.Each(ctx, runner.AtOnce(), batch, hold) {
		c := v.waiting[0]
		if err != nil {
			return nil, err
		}
		if c.Cost > enough || s.left <= 0 || s.IsLate() {
			break
		}
		v.waiting, v.tried = v.waiting[1:], v.tried+1
		s.left -= perCandidate + h.work
		s.Tried++
		s.Progress(s.Tried)
		if h.plays == nil || c.isPair && len(failures(h.plays)) > 0 {
			continue
		}
		edited := v.with(c, h.plays)
		if len(failures(h.plays)) > 0 {
			s.keep(ctx, edited)
			helping = append(helping, edited)
			continue
		}
		edited.rank = s.rankOf(edited)
		switch {
		case edited.rewrite:
			s.rewrites = append(s.rewrites, edited)
		case v.fault.Slow: // each that does not help has to be waited for
			passing, enough = append(passing, edited), min(enough, c.Cost+rivalMargin)
		default:
			passing, enough = append(passing, edited), min(enough, edited.rank+margin)
		}
	}
	if passing == nil {
		v.learn(helping)
	}
	return passing, nil
}

// keep notes a version that does better than its parent, to be edited further.
func (s *search) keep(ctx context.Context, v *version) {
	// Edits that play alike are one edit in other words.
	if slices.ContainsFunc(s.versions, func(other *version) bool { return slices.Equal(failures(other.sample), failures(v.sample)) }) {
		return
	}
	mended, spoiled := compare(v.parent.sample, v.sample)
	v.known = explain(ctx, v.sample)
	if isSimpler(v.known, v.parent.known) {
		v.cost, mended = v.cost-leavesKnown, max(mended, 0.5)
		if v.parent.known != nil { // and the two have cancelled out on those boards
			spoiled = 0
		}
	}
	v.cost = v.parent.cost + max(0, v.cost+v.edit.Cost+anotherFault-mendsAll*mended+spoils*float64(spoiled))
	s.versions = append(s.versions, v)
}
