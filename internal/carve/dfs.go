package carve

import "github.com/maze/maze/internal/grid"

func init() { register(Algorithm{Name: "dfs", rank: 0, plain: depthFirst, tuned: depthFirstTuned}) }

// depthFirst digs from its first cell into unvisited cells for as long as it
// can, and backs up when it is stuck.
func depthFirst(r *run) {
	fresh := r.newUnvisited()
	first := r.First()
	if r.randomRoot {
		first = r.anyCell()
	}
	stack := []int32{int32(first)}
	fresh.visit(first)
	r.report(grid.StepVisit, first, first)
	for len(stack) > 0 && !r.stopped {
		cell := int(stack[len(stack)-1])
		if sides := fresh.sides[cell]; sides != 0 {
			next := r.carve(cell, r.pick(sides))
			fresh.visit(next)
			stack = append(stack, int32(next))
			continue
		}
		stack = stack[:len(stack)-1]
		if len(stack) > 0 {
			r.report(grid.StepBacktrack, cell, int(stack[len(stack)-1]))
		} else {
			r.report(grid.StepRetire, cell, cell)
		}
	}
}
