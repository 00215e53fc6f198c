package runner

import (
	"context"
	"iter"
	"sync"
)

// ahead is how far the work may be ahead of the caller, who may pause to do other work.
const ahead = 32

// Each calls a function for some items on so many goroutines, and yields the results
// in the order of the items, or an error and no more. Work that was started ahead of
// a break is thrown away, so timing changes nothing.
func Each[T, R any](ctx context.Context, goroutines int, items []T, do func(context.Context, T) (R, error)) iter.Seq2[R, error] {
	type result struct {
		value R
		err   error
	}
	return func(yield func(R, error) bool) {
		results, due := make([]chan result, len(items)), make(chan int, len(items))
		allow := func(i int) {
			if i < len(items) {
				results[i] = make(chan result, 1)
				due <- i
			}
		}
		for i := range ahead {
			allow(i)
		}
		var running sync.WaitGroup
		defer running.Wait()
		defer close(due)
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		for range min(goroutines, len(items)) {
			running.Go(func() {
				for i := range due {
					r := result{err: ctx.Err()}
					if r.err == nil {
						r.value, r.err = do(ctx, items[i])
					}
					results[i] <- r
				}
			})
		}
		for i := range items {
			r := <-results[i]
			if allow(i + ahead); !yield(r.value, r.err) || r.err != nil {
				return
			}
		}
	}
}
