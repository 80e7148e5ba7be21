// Package batch makes many mazes on all cores, hands them over in order, and
// names their files.
package batch

import (
	"bytes"
	"context"
	"errors"
	"runtime"
	"runtime/debug"

	"github.com/maze/maze"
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
	// Unique skips the mazes that repeat an earlier one's passages.
	Unique bool
	// Cells is about how many a maze has, and Bulky marks a T that is large even
	// for a small maze. They decide how much is made ahead.
	Cells int
	Bulky bool
	// Picky says that Make may turn a maze down, by returning ErrSkip with it.
	Picky bool
	// Make is called from several goroutines, with an index from 0. It may leave
	// bytes in scratch, which last until its T has been used.
	Make func(ctx context.Context, index int, scratch *bytes.Buffer) (*maze.Maze, T, error)
}

type result[T any] struct {
	value       T
	cells       int
	skipped     bool
	fingerprint [16]byte
}

func (j Job[T]) work(ctx context.Context, index int, scratch *bytes.Buffer) (result[T], error) {
	m, value, err := j.Make(ctx, index, scratch)
	if err == ErrSkip {
		return result[T]{cells: m.Len(), skipped: true}, nil
	} else if err != nil || !j.Unique {
		return result[T]{value: value}, err
	}
	sum := hashPassages(m)
	return result[T]{value, m.Len(), false, [16]byte(sum[:])}, nil
}

// Each hands the results to use in the order of their indexes, and reports its
// progress to ctx. A unique or picky job stops short when its mazes have run out.
func (j Job[T]) Each(ctx context.Context, use func(T) error) error {
	plan := pipeline{
		limit: j.Count, chunk: max(1, min(256, 1<<14/j.Cells)),
		workers: max(1, min(runtime.GOMAXPROCS(0), grid.MaxCells/4/j.Cells)),
	}
	if j.Bulky {
		plan.chunk = 1
	}
	if j.Unique || j.Picky {
		plan.limit = MaxCount
	}
	if !j.Unique && plan.chunk > 1 {
		// With so little kept, the collector would run all the time and hold up the cores.
		defer debug.SetGCPercent(debug.SetGCPercent(400))
	}
	seen := map[[16]byte]struct{}{}
	done, repeats, skips := 0, 0, int64(0)
	for item, err := range inOrder(progress.With(ctx, nil), plan, j.work) {
		if err != nil {
			return err
		}
		if item.skipped {
			if skips++; skips > mostSkipsEach*int64(done)+int64(min(max(1<<24/item.cells, 30), 300_000)) {
				return nil
			}
			continue
		}
		if _, repeated := seen[item.fingerprint]; repeated {
			repeats++
			// If one more exists among equally likely mazes, this misses it once in e^30.
			if repeats > 30*(done+1)+min(100_000, 1<<22/item.cells) {
				return nil
			}
			continue
		} else if j.Unique {
			seen[item.fingerprint], repeats = struct{}{}, 0
		}
		if err := use(item.value); err != nil {
			return err
		}
		done++
		if err := progress.Report(ctx, done, j.Count); err != nil || done == j.Count {
			return err
		}
	}
	return ctx.Err()
}
