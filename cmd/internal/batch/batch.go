// Package batch makes many mazes on all cores, hands them over in order, and
// names their files.
package batch

import (
	"bytes"
	"context"
	"errors"
	"iter"
	"runtime"
	"runtime/debug"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/progress"
)

// Limits of a batch.
const (
	MaxCount = 1_000_000_000
	// A unique batch remembers 16 bytes of each maze, which takes about 400 MB at most.
	MaxUniqueCount = 10_000_000
)

// ErrSkip is a Picky job's way to turn a maze down.
var ErrSkip = errors.New("skipped")

// A Picky job gives up once it has skipped so many mazes for each that it kept, after a fair start.
const mostSkipsEach = 1000

// A Job makes Count mazes, each with a T, such as its file.
type Job[T any] struct {
	Count int
	// Seeds is how many indexes there are to try.
	Seeds int
	// Unique skips the mazes that repeat an earlier one's passages.
	Unique bool
	// Cells is about how many a maze has, and Bulky marks a T that is large even
	// for a small maze. They decide how much is made ahead.
	Cells int
	Bulky bool
	// Picky says that Make may turn a maze down, by returning ErrSkip with it.
	Picky bool
	// SkipsFailures passes over the seeds that cannot hold the recipe.
	SkipsFailures bool
	// Make is called from several goroutines, with an index from 0. It may leave
	// bytes in scratch, which last until its T has been used.
	Make func(ctx context.Context, index int, scratch *bytes.Buffer) (*maze.Maze, T, error)
}

type result[T any] struct {
	value       T
	cells       int
	skipped     bool
	failure     error
	fingerprint [16]byte
}

func (j Job[T]) work(ctx context.Context, index int, scratch *bytes.Buffer) (result[T], error) {
	m, value, err := j.Make(ctx, index, scratch)
	if err == ErrSkip {
		return result[T]{cells: m.Len(), skipped: true}, nil
	} else if j.SkipsFailures && params.SeedFailed(err) {
		return result[T]{failure: err}, nil
	} else if err != nil || !j.Unique {
		return result[T]{value: value}, err
	}
	sum := hashPassages(m)
	return result[T]{value: value, cells: m.Len(), fingerprint: [16]byte(sum[:])}, nil
}

// results yields what each index gives. Unless mazes are filtered, it makes no more ahead than are wanted.
func (j Job[T]) results(ctx context.Context, plan pipeline, wanted func() int) iter.Seq2[result[T], error] {
	return func(yield func(result[T], error) bool) {
		for first := 0; first < j.Seeds && ctx.Err() == nil; first += plan.limit {
			if plan.limit = j.Seeds - first; !j.Unique && !j.Picky {
				plan.limit = min(plan.limit, wanted())
			}
			work := func(ctx context.Context, index int, scratch *bytes.Buffer) (result[T], error) {
				return j.work(ctx, first+index, scratch)
			}
			for item, err := range inOrder(ctx, plan, work) {
				if !yield(item, err) {
					return
				}
			}
		}
	}
}

// Each hands the results to use in the order of their indexes, and reports its
// progress to ctx. It stops short when its seeds or its mazes have run out.
func (j Job[T]) Each(ctx context.Context, use func(T) error) (failed params.Skips, _ error) {
	plan := pipeline{chunk: max(1, min(256, 1<<14/j.Cells)), workers: max(1, min(runtime.GOMAXPROCS(0), grid.MaxCells/4/j.Cells))}
	if j.Bulky {
		plan.chunk = 1
	}
	if !j.Unique && plan.chunk > 1 {
		// With so little kept, the collector would run all the time and hold up the cores.
		defer debug.SetGCPercent(debug.SetGCPercent(400))
	}
	seen := map[[16]byte]struct{}{}
	done, repeats, skips := 0, 0, int64(0)
	for item, err := range j.results(progress.With(ctx, nil), plan, func() int { return j.Count - done }) {
		if err != nil {
			return failed, err
		}
		if item.failure != nil {
			if failed.Skipped, failed.Cause = failed.Skipped+1, item.failure; failed.Left(j.Cells) <= 0 {
				return failed, nil
			}
			continue
		}
		if failed.Made++; item.skipped {
			if skips++; skips > mostSkipsEach*int64(done)+int64(min(max(1<<24/item.cells, 30), 300_000)) {
				return failed, nil
			}
			continue
		}
		if _, repeated := seen[item.fingerprint]; repeated {
			repeats++
			// If one more exists among equally likely mazes, this misses it once in e^30.
			if repeats > 30*(done+1)+min(100_000, 1<<22/item.cells) {
				return failed, nil
			}
			continue
		} else if j.Unique {
			seen[item.fingerprint], repeats = struct{}{}, 0
		}
		if err := use(item.value); err != nil {
			return failed, err
		}
		done++
		if err := progress.Report(ctx, done, j.Count); err != nil || done == j.Count {
			return failed, err
		}
	}
	return failed, ctx.Err()
}
