package solve

import (
	"context"
	"sync"
	"sync/atomic"
)

// Boxes are played in rounds. During a round the table stands still, and
// afterwards the findings are entered in the order of the boxes. Nothing
// depends on which thread played what, so neither does the result.

// maxRound is the most boxes in a round. Rounds start at one box and double,
// since early findings raise the floors the most.
const maxRound = 512

// longFrom is the size of round from which a search counts as long.
const longFrom = 128

// A job is a box of groups for tail[k].
type job struct {
	k     int
	box   box
	floor int
	found []score // the groups with more kills than floor
}

// schedule is the part of a search that hands out work.
type schedule struct {
	round     []job
	roundSize int
	done      float64  // the share of the search that is behind us
	batches   []*batch // one for each thread that has needed one
}

func (s *schedule) reset() {
	s.round, s.roundSize, s.done = s.round[:0], 1, 0
	for _, b := range s.batches {
		b.sparse.targets.forget()
	}
}

// long reports whether the search has played enough boxes for the bounds that
// play games of their own to be worth starting. Most searches end before.
func (s *schedule) long() bool { return s.roundSize >= longFrom }

// batch returns a thread's own batch.
func (s *schedule) batch(thread int) *batch {
	for len(s.batches) <= thread {
		s.batches = append(s.batches, newBatch(kernels()[0]))
	}
	return s.batches[thread]
}

// enqueue adds a job to the round, and plays the round once it is full.
func (s *search) enqueue(ctx context.Context, j job) {
	if s.round = append(s.round, j); len(s.round) == s.roundSize {
		s.flush(ctx)
		s.roundSize = min(2*s.roundSize, maxRound)
	}
}

// flush plays the round and enters its findings.
func (s *search) flush(ctx context.Context) {
	if len(s.round) == 0 {
		return
	}
	s.batch(s.threads - 1) // so that no thread has to make its own
	s.parallel(ctx, len(s.round), func(thread, i int) {
		s.work(ctx, s.batches[thread], &s.round[i])
	})
	for _, j := range s.round {
		for _, group := range j.found {
			s.add(j.k, j.box.archers, group)
		}
	}
	s.round = s.round[:0]
	s.report()
}

func (s *search) report() {
	if s.progress != nil {
		s.progress(s.result(), s.done)
	}
}

// work plays one job.
func (s *search) work(ctx context.Context, b *batch, j *job) {
	waste := 0
	if s.long() {
		waste = s.endgame.waste(ctx, b, &s.field, &j.box, j.floor)
	}
	if b.play(ctx, &s.field, &j.box, j.floor, waste) {
		j.found = b.above(j.floor)
	}
}

// parallel does tasks 0 to n-1, or as many as it can before ctx ends.
func (s *search) parallel(ctx context.Context, n int, do func(thread, task int)) {
	var taken atomic.Int64
	var wg sync.WaitGroup
	for thread := range min(s.threads, n) {
		wg.Go(func() {
			for task := int(taken.Add(1)) - 1; task < n && ctx.Err() == nil; task = int(taken.Add(1)) - 1 {
				do(thread, task)
			}
		})
	}
	wg.Wait()
}
