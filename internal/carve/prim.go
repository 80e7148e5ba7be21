package carve

import (
	"math/bits"

	"github.com/maze/maze/internal/grid"
)

func init() { register(Algorithm{Name: "prim", rank: 4, plain: prim, tuned: primTuned}) }

// prim grows the maze from a random cell: it draws a cell from the frontier and
// joins it to one of its neighbours in the maze.
func prim(r *run) {
	fresh := r.newUnvisited()
	var frontier []int32
	cell := r.anyCell()
	r.report(grid.StepVisit, cell, cell)
	for !r.stopped {
		fresh.visit(cell)
		moves := r.moves.At(cell)
		for sides := uint(fresh.sides[cell]); sides != 0; sides &= sides - 1 {
			// A cell joins the frontier when it gets its first neighbour in the maze.
			next := cell + int(moves[bits.TrailingZeros(sides)&7].Offset)
			if inMaze := fresh.visited(next); inMaze&(inMaze-1) == 0 {
				frontier = append(frontier, int32(next))
				r.report(grid.StepFrontier, next, cell)
			}
		}
		last := len(frontier) - 1
		if last < 0 {
			return
		}
		drawn := r.random.Below(len(frontier))
		cell = int(frontier[drawn])
		frontier[drawn] = frontier[last]
		frontier = frontier[:last]
		r.carve(r.Beyond(cell, r.pick(fresh.visited(cell))))
	}
}
