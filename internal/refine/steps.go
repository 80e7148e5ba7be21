package refine

import (
	"context"
	"maps"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/recipe"
)

// Steps returns a function that tells a recipe's steps to a listener, until that returns false.
// A wall that is opened and later closed again is told as a StepDraft.
func Steps(spec recipe.Spec) (func(grid.Listener), error) {
	w, err := newWork(context.Background(), spec)
	if err == nil && w.passes.where(func(p *pass) bool { return p.shortfall != nil }) != 0 {
		err = w.generate()
	}
	if err != nil {
		return nil, err
	}
	// A rehearsal finds the errors, and counts how often each wall will close. Plain carving has neither.
	rehearsed := w.passes
	if w.passes.where(func(p *pass) bool { return p.closes || p.usesEnds }) == 0 {
		// One pass carves, so this leaves those before it.
		rehearsed &= w.passes.where(func(p *pass) bool { return p.carves }) - 1
	}
	closings := map[[2]int]int{}
	wall := func(cell, other int) [2]int { return [2]int{min(cell, other), max(cell, other)} }
	w.Job.Listen = func(kind grid.StepKind, cell, other int) bool {
		if kind == grid.StepClose {
			closings[wall(cell, other)]++
		}
		return true
	}
	if _, err := w.run(rehearsed); err != nil {
		return nil, err
	}
	w.Board, w.sealed = nil, nil // else the rehearsal's board would live as long as the result
	return func(listen grid.Listener) {
		left := maps.Clone(closings)
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		again := *w
		again.Context = ctx
		again.Job.Listen = func(kind grid.StepKind, cell, other int) bool {
			if kind == grid.StepClose {
				left[wall(cell, other)]--
			} else if kind == grid.StepCarve && len(left) > 0 && left[wall(cell, other)] > 0 {
				kind = grid.StepDraft
			}
			if ctx.Err() == nil && !listen(kind, cell, other) {
				stop()
			}
			return ctx.Err() == nil
		}
		_, _ = again.run(w.passes) // it can now fail only by being stopped
	}, nil
}
