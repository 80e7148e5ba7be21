package batch

import (
	"bytes"
	"context"
	"iter"
	"sync"
)

// A pipeline shares the numbers below limit among workers, a chunk at a time.
type pipeline struct{ limit, chunk, workers int }

// inOrder yields work's results in the order of their numbers, up to the first
// error. Each worker is at most one chunk ahead, so memory stays constant. Work
// may leave bytes in scratch; they last until the next result is asked for.
func inOrder[T any](ctx context.Context, p pipeline, work func(ctx context.Context, index int, scratch *bytes.Buffer) (T, error)) iter.Seq2[T, error] {
	type chunk struct {
		results []T
		err     error
		scratch bytes.Buffer
	}
	return func(yield func(T, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel()
		outputs := make([]chan *chunk, p.workers)
		for worker := range outputs {
			outputs[worker] = make(chan *chunk)
			running.Go(func() {
				defer close(outputs[worker])
				// Once one chunk is taken, the one before it has been used up.
				c, spare := &chunk{}, &chunk{}
				for first := worker * p.chunk; first < p.limit; first += p.workers * p.chunk {
					clear(c.results)
					c.results = c.results[:0]
					c.scratch.Reset()
					for index := first; index < min(first+p.chunk, p.limit) && c.err == nil; index++ {
						var result T
						result, c.err = work(ctx, index, &c.scratch)
						if c.err == nil {
							c.results = append(c.results, result)
						}
					}
					select {
					case outputs[worker] <- c:
						c, spare = spare, c
					case <-ctx.Done():
						return
					}
				}
			})
		}
		for turn := 0; ; turn++ {
			c, ok := <-outputs[turn%p.workers]
			if !ok {
				return
			}
			for _, result := range c.results {
				if !yield(result, nil) {
					return
				}
			}
			if c.err != nil {
				yield(*new(T), c.err)
				return
			}
		}
	}
}
