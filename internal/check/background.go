package check

import (
	"context"
	"sync"
)

// A background is work that may go on beside the stages. It is done once, when it is first
// started or waited for. The caller must stop it.
type background[T any] struct {
	wait   func() (T, error)
	cancel context.CancelFunc
}

func newBackground[T any](ctx context.Context, work func(context.Context) (T, error)) background[T] {
	ctx, cancel := context.WithCancel(ctx)
	return background[T]{sync.OnceValues(func() (T, error) { return work(ctx) }), cancel}
}

func (b background[T]) start() { go b.wait() }

func (b background[T]) stop() {
	b.cancel()
	b.wait()
}
