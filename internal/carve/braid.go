package carve

import (
	"context"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/rng"
)

// Braid opens one more wall at a share of the dead ends, in random order, but
// only between cells that allowed accepts, if that is not nil. It prefers a
// wall between two dead ends, which adds fewest loops, unless that
// would overshoot. A dead end with one neighbour, such as the tip of a mask,
// has to stay.
func (job Job) Braid(ctx context.Context, board *grid.Board, share int, allowed func(cell, other int) bool) error {
	if share == 0 {
		return nil
	}
	r := &run{Board: board, moves: grid.NewMoves(board.Shape), ctx: ctx, listen: job.Listen, random: rng.New(job.Seed, "braid")}
	var deadEnds []int32
	for cell := range r.Open {
		if r.Degree(cell) == 1 {
			deadEnds = append(deadEnds, int32(cell))
		}
	}
	wanted := (int64(len(deadEnds))*int64(share) + Whole/2) / Whole
	for ; wanted > 0 && len(deadEnds) > 0 && !r.stopped; deadEnds = deadEnds[1:] {
		drawn := r.random.Below(len(deadEnds))
		cell := int(deadEnds[drawn])
		deadEnds[drawn] = deadEnds[0]
		walls := r.Exits(cell) &^ r.Open[cell]
		for side, next := range r.Around(cell, walls) {
			if allowed != nil && !allowed(cell, next) {
				walls &^= 1 << side
			}
		}
		if r.Degree(cell) != 1 || walls == 0 {
			continue
		}
		var preferred byte
		for side, next := range r.Around(cell, walls) {
			if (r.Degree(next) == 1) == (wanted > 1) {
				preferred |= 1 << side
			}
		}
		if preferred != 0 {
			walls = preferred
		}
		r.report(grid.StepBraid, cell, cell)
		wanted--
		beyond := r.carve(cell, r.pick(walls))
		if r.Degree(beyond) == 2 {
			wanted--
		}
	}
	return r.err
}
