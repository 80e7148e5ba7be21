package refine

import (
	"cmp"
	"context"
	"errors"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/rng"
)

// newWork checks a recipe, and finds its passes.
func newWork(ctx context.Context, spec recipe.Spec) (w *work, err error) {
	w = &work{spec: spec, Context: ctx, roomSeed: spec.Seed}
	if w.floor, _, err = w.spec.Prepare(); err != nil {
		return nil, err
	}
	if w.passes = plainPasses; !w.spec.IsPlain() {
		w.passes = passesOf(&w.spec)
	}
	w.Job = carve.Job{Seed: spec.Seed, Bias: billionths(spec.Bias), RandomRoot: spec.Root == recipe.RandomRoot}
	w.Job.Algorithm, err = carve.Named(string(w.spec.Algorithm))
	return w, err
}

// Generate makes a recipe's maze.
func Generate(ctx context.Context, spec recipe.Spec) (*grid.Sealed, error) {
	w, err := newWork(ctx, spec)
	if err == nil {
		err = w.generate()
	}
	if err != nil {
		return nil, err
	}
	w.Recipe = w.spec
	return w.sealed, nil
}

// generate tries the seeds that follow from the recipe's own while a pass finds too
// little room, and leaves the seed that worked in the job.
func (w *work) generate() error {
	const attempts, sameRooms = 30, 8
	var most tooFew
	for ; ; w.attempt++ {
		failed, err := w.run(w.passes)
		few, short := errors.AsType[tooFew](err)
		if !short {
			return err
		}
		if most = max(most, few); w.attempt == w.strictAttempts()+attempts-1 {
			return recipe.Blame(failed.field.Name, failed.shortfall(&w.spec, int(most)))
		}
		w.Job.Seed = rng.New(w.spec.Seed, "attempt").At(uint64(w.attempt))
		if (w.attempt+1)%sameRooms == 0 {
			w.roomSeed = w.Job.Seed
		}
	}
}

// run makes one attempt, on a new board.
func (w *work) run(passes passSet) (failed *pass, err error) {
	w.setBoard(grid.NewBoard(w.floor))
	w.assumeLoops, w.sites = false, nil
	for pass := range passes.all() {
		err := recipe.Blame(pass.field.Name, pass.run(w))
		if err = cmp.Or(w.Context.Err(), err); err != nil {
			return pass, err
		}
	}
	return nil, nil
}

// WithEnds returns the same passages with other ends. It keeps the recipe, with those
// ends written in, if there is one goal and no pass uses the ends.
func WithEnds(m *grid.Sealed, start int, goals []int) *grid.Sealed {
	moved := new(*m)
	board := moved.Board()
	spec, made := recipe.Of(board)
	board.Start, board.Goals, board.Recipe = start, goals, nil
	if made && len(goals) == 1 && passesOf(&spec).where(func(p *pass) bool { return p.usesEnds }) == 0 {
		place := func(cell int) *recipe.Point {
			x, y := board.XY(cell)
			return &recipe.Point{X: x, Y: y}
		}
		spec.Ends, spec.Start, spec.Goal = recipe.Corners, place(start), place(goals[0])
		board.Recipe = spec
	}
	return moved
}
