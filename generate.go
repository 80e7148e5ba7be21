package maze

import (
	"cmp"
	"context"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/refine"
)

// Generate makes the maze for a recipe. It is safe to call from many goroutines.
func Generate(spec Spec) (*Maze, error) { return GenerateContext(context.Background(), spec) }

// GenerateContext is [Generate] that stops soon after ctx is done, and returns
// ctx.Err(). Use it for sizes that others choose: Wilson and AldousBroder take
// time in the square of a thin board's length.
func GenerateContext(ctx context.Context, spec Spec) (*Maze, error) {
	p, err := spec.plan()
	if err != nil {
		return nil, err
	}
	return p.build(ctx, nil)
}

// build makes the maze, and tells its steps to the listener if there is one.
func (p plan) build(ctx context.Context, listen grid.Listener) (*Maze, error) {
	m, err := p.layOut(ctx)
	if err != nil {
		return nil, err
	}
	w := refine.Work{Board: m.contents(), Context: ctx, Job: p.job}
	w.Job.Listen = listen
	if p.Reveal != nil {
		err = w.Reveal(p.Reveal.bitmap())
	} else if err = cmp.Or(w.Job.Carve(ctx, w.Board), ctx.Err()); err == nil {
		err = p.refine(w)
	}
	if err != nil {
		return nil, err
	}
	w.Recipe = p.Spec
	return m, nil
}

// refined reports whether the recipe can fail after it is laid out, or close walls.
func (p plan) refined() bool { return p.Route != 0 || p.Reveal != nil }

// refine does all that follows the tree. What needs the route must come before the loops.
func (p plan) refine(w refine.Work) error {
	braid := func(allowed func(cell, other int) bool) error {
		return w.Job.Braid(w.Context, w.Board, billionths(p.Braid), allowed)
	}
	if p.Route == 0 {
		if err := braid(nil); err != nil {
			return err
		}
		return p.placeEnds(w.Context, w.Board, billionths(p.Braid) == 0)
	}
	if err := p.placeEnds(w.Context, w.Board, true); err != nil {
		return err
	}
	if err := w.Lengthen(billionths(p.Route)); err != nil || p.Braid == 0 {
		return err
	}
	return braid(w.NoShortcuts())
}

// layOut makes the board with its mask and its fixed ends, not yet carved.
func (p plan) layOut(ctx context.Context) (*Maze, error) {
	m := (*Maze)(grid.NewBoard(p.shape))
	board := m.contents()
	if p.Mask != nil {
		if err := p.Mask.layOn(ctx, board, p.Islands); err != nil {
			return nil, err
		}
	}
	start, goal, err := p.fixedEnds(board.End)
	board.Start, board.Goals = start, []int{goal}
	return m, err
}
