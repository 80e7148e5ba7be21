// Package survey measures algorithms over many seeds.
package survey

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/solve"
)

// Limits of one sample.
const (
	MaxRuns  = 1_000_000
	MaxCells = 2_000_000_000 // in all its mazes together
)

// A Sample holds the figures of the mazes for a spec's seed and those after it.
type Sample struct {
	DeadEnds        []int32 `json:"deadEnds"`
	SolutionLengths []int32 `json:"solutionLengths"`
}

// Check refuses a sample past the limits. Work is the most cells allowed in all.
func Check(spec maze.Spec, runs int, work int64) error {
	cells, err := params.CountCells(spec)
	if err != nil {
		return err
	}
	if most := min(MaxRuns, work/int64(cells)); runs < 1 || int64(runs) > most {
		return i18n.Errorf("%d runs are not allowed: at this size give 1 to %d",
			"%d번은 돌릴 수 없습니다. 이 크기에서는 1번부터 %d번까지 됩니다", runs, most)
	}
	return nil
}

// Take makes and measures the mazes, on all cores.
func Take(ctx context.Context, spec maze.Spec, runs int) (Sample, error) {
	if err := Check(spec, runs, MaxCells); err != nil {
		return Sample{}, err
	}
	sample := Sample{make([]int32, runs), make([]int32, runs)}
	quiet, fail := context.WithCancelCause(progress.With(ctx, nil))
	defer fail(nil)
	var taken atomic.Int32
	var workers sync.WaitGroup
	for range min(runs, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for run := int(taken.Add(1)) - 1; run < runs; run = int(taken.Add(1)) - 1 {
				next := spec
				next.Seed += uint64(run)
				m, err := maze.GenerateContext(quiet, next)
				if err == nil {
					err = progress.Report(ctx, run, runs)
				}
				if err != nil {
					fail(err)
					return
				}
				sample.DeadEnds[run], sample.SolutionLengths[run] = int32(solve.DeadEnds((*grid.Sealed)(m).Board())), int32(len(m.Solve()))
			}
		})
	}
	workers.Wait()
	return sample, context.Cause(quiet)
}
