package carve

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/maze/maze/internal/progress"
)

// share does parts 0 to count-1, on all cores if there is more than one part.
func share(ctx context.Context, count int, do func(part int)) error {
	var taken atomic.Int32
	work := func() {
		for part := int(taken.Add(1)) - 1; part < count; part = int(taken.Add(1)) - 1 {
			if progress.Report(ctx, part, count) != nil {
				return
			}
			do(part)
		}
	}
	var helpers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	return ctx.Err()
}
