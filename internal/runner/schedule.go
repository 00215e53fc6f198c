package runner

import (
	"context"
	"runtime"
	"sync"
)

// maxAtOnce bounds the memory that workers take on a machine with many cores.
const maxAtOnce = 8

// AtOnce returns how many runs take place at a time.
func AtOnce() int { return cap(cores()) }

// cores holds a token for each run that is going on. The cores are the
// process's, so all checks share it, and are served in the order that they ask.
var cores = sync.OnceValue(func() chan struct{} {
	return make(chan struct{}, min(runtime.GOMAXPROCS(0), maxAtOnce))
})

// schedule waits for a core.
func schedule(ctx context.Context) (release func(), err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	select {
	case cores() <- struct{}{}:
		return func() { <-cores() }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
