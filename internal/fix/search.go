package fix

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/judge"
	"castledefense/internal/source"
)

const (
	// firstWave is how many candidates are built together at first. Each wave is
	// twice the last: a build has a fixed cost, but most fixes come early.
	firstWave = 150
	// smallCells is the size up to which a board costs little more than a start.
	smallCells = 42
	// The survey has this many random boards, and then is given as many more
	// tries to come by some that the program fails.
	surveyBoards, surveyFailures = 48, 12
)

// A search is one in progress.
type search struct {
	Lab
	Result
	text   source.Text
	random *rand.Rand

	survey    []Play        // the original's, on small boards of both outcomes
	known     []string      // the mistakes that give exactly those plays
	exam      []*game.Board // for the few candidates that pass the survey's
	undefined bool          // the original has undefined behaviour
	spent     int           // candidates that have had their turn, whether they compiled or not
	refused   int           // whole checks that failed

	mutex sync.Mutex
	panel []*game.Board // the one that last ruled out a candidate comes first
}

// A base is a version of the program whose edits are being tried.
type base struct {
	*program
	gate    []*game.Board // what a candidate must pass first, in order
	waiting []candidate
	tried   int
	// handicap is what the edit that made this base adds to its candidates' costs.
	handicap float64

	hopeful, rejected []candidate // those tried that passed the gate, and those that did not
}

func newSearch(ctx context.Context, text source.Text, f Failure, lab Lab) *search {
	s := &search{Lab: lab, text: text, random: cases.NewRand(lab.Seed, 11), undefined: f.Undefined}
	boards := s.smallBoards(surveyBoards)
	if isLarge(f.Boards[0]) { // a search that marks no cell is slowest where it finds nothing
		for side := judge.MinSide; side*(side+1) <= smallCells; side++ {
			empty, _ := game.NewBoard(side, side+1, judge.MaxRange) // which is legal
			boards = append(boards, empty)
		}
	}
	s.survey = s.playAll(ctx, s.Original, boards)
	failing := slices.DeleteFunc(slices.Concat(f.Boards, failed(s.survey)), isLarge)
	// A rare fault shows on boards like those that have shown it.
	for try := 0; try < 4 && len(failed(s.survey)) < surveyFailures && len(failing) > 0; try++ {
		plays := slices.DeleteFunc(s.playAll(ctx, s.Original, s.boardsLike(failing, surveyBoards/2)), Play.passed)
		s.survey = append(s.survey, plays[:min(len(plays), surveyFailures)]...)
	}
	s.panel = failed(s.survey)
	for _, p := range s.survey {
		if p.passed() {
			s.panel = append(s.panel, p.Board)
		}
	}
	s.exam = slices.Clone(f.Boards[:min(len(f.Boards), surveyFailures)])
	for models := slices.DeleteFunc(append(failed(s.survey), f.Boards[0]), isLarge); len(s.exam) < doubt*s.Exam; {
		s.exam = slices.Concat(s.exam, s.smallBoards(2*len(models)+1), s.boardsLike(models, len(models)))
	}
	return s
}

func isLarge(b *game.Board) bool { return cases.Cells(b) > smallCells }

func failed(plays []Play) (boards []*game.Board) {
	for _, p := range plays {
		if !p.passed() {
			boards = append(boards, p.Board)
		}
	}
	return boards
}

func (s *search) smallBoards(n int) (boards []*game.Board) {
	for len(boards) < n {
		if b := cases.Random(s.random); !isLarge(b) {
			boards = append(boards, b)
		}
	}
	return boards
}

func (s *search) boardsLike(models []*game.Board, n int) (boards []*game.Board) {
	for i := range n {
		boards = append(boards, cases.Shuffled(s.random, models[i%len(models)]))
	}
	return boards
}

// each calls a function with the numbers below n, on all workers, until it returns false.
func (s *search) each(ctx context.Context, n int, do func(i int) bool) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range s.Workers {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < n && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				if !do(i) {
					next.Store(int64(n))
				}
			}
		})
	}
	workers.Wait()
}

func (s *search) playAll(ctx context.Context, player Player, boards []*game.Board) []Play {
	plays := make([]Play, len(boards))
	for i, b := range boards {
		plays[i].Board = b
	}
	s.each(ctx, len(boards), func(i int) bool { plays[i] = player(ctx, boards[i], Hasty); return true })
	return plays
}

// run tries waves, each from the base whose next candidate costs least, until
// there is a fix or so many candidates have had their turn.
func (s *search) run(ctx context.Context, budget int, bases ...*base) error {
	for len(s.Fixes) == 0 && s.spent < budget && s.refused < maxRefused {
		if bases = slices.DeleteFunc(bases, func(b *base) bool { return len(b.waiting) == 0 || b.tried >= s.Budget }); len(bases) == 0 {
			break
		}
		next := slices.MinFunc(bases, func(a, b *base) int { return cmp.Compare(a.handicap+a.waiting[0].cost, b.handicap+b.waiting[0].cost) })
		if err := s.wave(ctx, next); err != nil {
			return err
		}
	}
	return nil
}

// open makes a base of some code that fails.
func (s *search) open(code string, f Failure) *base {
	text := s.text
	text.Code = code
	b := &base{program: newProgram(text)}
	b.waiting = b.propose(f)
	switch small := failed(s.survey); {
	case !isLarge(f.Boards[0]):
		b.gate = f.Boards[:1]
	case len(small) > 0:
		b.gate = []*game.Board{slices.MinFunc(small, func(a, b *game.Board) int { return cases.Cells(a) - cases.Cells(b) })}
	default: // most edits break a program, and small boards show that for less
		b.gate = append(slices.Clone(s.panel[:6]), f.Boards[0])
	}
	return b
}

func (s *search) build(ctx context.Context, code string, candidates []candidate) ([]Player, func(), error) {
	variants := make([][]source.Edit, len(candidates))
	for i, c := range candidates {
		variants[i] = c.edits
	}
	return s.Build(ctx, code, variants)
}

// wave tries a base's next candidates.
func (s *search) wave(ctx context.Context, b *base) error {
	wave := b.waiting[:min(len(b.waiting), b.tried+firstWave, s.Budget-b.tried)]
	b.waiting, b.tried, s.spent = b.waiting[len(wave):], b.tried+len(wave), s.spent+len(wave)
	players, done, err := s.build(ctx, b.Code, wave)
	if err != nil {
		return err
	}
	defer done()

	hopeful, passes := make([]bool, len(wave)), make([]bool, len(wave))
	s.each(ctx, len(wave), func(i int) bool {
		if player := players[i]; player != nil {
			hopeful[i] = passesAll(ctx, player, b.gate)
			passes[i] = hopeful[i] && s.passesPanel(ctx, player)
			s.count()
		}
		return true
	})
	var finalists []finalist
	for i, c := range wave {
		switch {
		case c.reviewed || players[i] == nil:
		case hopeful[i]:
			b.hopeful = append(b.hopeful, c)
		default:
			b.rejected = append(b.rejected, c)
		}
		if passes[i] {
			finalists = append(finalists, finalist{c, players[i]})
		}
	}
	if finalists, err = s.review(ctx, b, finalists); err != nil {
		return err
	}
	return s.choose(ctx, b, finalists)
}

func passesAll(ctx context.Context, player Player, boards []*game.Board) bool {
	return !slices.ContainsFunc(boards, func(b *game.Board) bool { return !player(ctx, b, Hasty).passed() })
}

func (s *search) count() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.Tried++; s.Progress != nil {
		s.Progress(s.Tried)
	}
}

// passesPanel tries first the boards that have ruled out other candidates. Their
// order changes only how long that takes.
func (s *search) passesPanel(ctx context.Context, player Player) bool {
	s.mutex.Lock()
	panel := s.panel
	s.mutex.Unlock()
	i := slices.IndexFunc(panel, func(b *game.Board) bool { return !player(ctx, b, Hasty).passed() })
	if i >= 0 {
		s.promote(panel[i])
	}
	return i < 0
}

func (s *search) promote(board *game.Board) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.panel = slices.Insert(slices.DeleteFunc(slices.Clone(s.panel), func(b *game.Board) bool { return b == board }), 0, board)
}
