// Package survey measures one maze, or algorithms over many seeds.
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

// A Sample holds the figures of the mazes for a spec's seed and those after it,
// less the seeds that cannot hold the recipe.
type Sample struct {
	DeadEnds        []int32 `json:"deadEnds"`
	SolutionLengths []int32 `json:"solutionLengths"`
	Skipped         int     `json:"skipped"`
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

// Take makes and measures so many mazes, on all cores. It goes on from an earlier sample's counts, or from the zero value.
func Take(ctx context.Context, spec maze.Spec, runs int, skips params.Skips) (sample Sample, _ error) {
	if err := Check(spec, runs, MaxCells); err != nil {
		return sample, err
	}
	cells, _ := params.CountCells(spec)
	first := spec.Seed
	for made := 0; made < runs; made = len(sample.DeadEnds) {
		spec.Seed = first + uint64(skips.Made+skips.Skipped)
		// A round cannot pass either limit, so no work is wasted.
		results, err := measure(ctx, spec, max(min(runs-made, skips.Left(cells)), 1), func(done int) error { return progress.Report(ctx, made+done, runs) })
		if err != nil {
			return sample, err
		}
		for _, result := range results {
			if result.failure != nil {
				skips.Skipped, skips.Cause = skips.Skipped+1, result.failure
				sample.Skipped++
				continue
			}
			skips.Made++
			sample.DeadEnds, sample.SolutionLengths = append(sample.DeadEnds, result.deadEnds), append(sample.SolutionLengths, result.length)
		}
		if skips.Cause != nil && skips.Left(cells) <= 0 {
			return sample, skips.Failure()
		}
	}
	return sample, nil
}

type result struct {
	deadEnds, length int32
	failure          error
}

// measure tries a spec's seed and those after it.
func measure(ctx context.Context, spec maze.Spec, seeds int, report func(done int) error) ([]result, error) {
	results := make([]result, seeds)
	quiet, fail := context.WithCancelCause(progress.With(ctx, nil))
	defer fail(nil)
	var taken, done atomic.Int32
	var workers sync.WaitGroup
	for range min(seeds, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for run := int(taken.Add(1)) - 1; run < seeds; run = int(taken.Add(1)) - 1 {
				next := spec
				next.Seed += uint64(run)
				m, err := params.Generate(quiet, next)
				if params.SeedFailed(err) {
					results[run].failure = err
					continue
				} else if err == nil {
					err = report(int(done.Add(1)))
				}
				if err != nil {
					fail(err)
					return
				}
				results[run] = result{deadEnds: int32(solve.DeadEnds((*grid.Sealed)(m).Board())), length: int32(len(m.Solve()))}
			}
		})
	}
	workers.Wait()
	return results, context.Cause(quiet)
}
