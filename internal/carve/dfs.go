package carve

import "github.com/maze/maze/internal/step"

func init() { register(Algorithm{Name: "dfs", rank: 0, plain: depthFirst, tuned: depthFirstTuned}) }

// depthFirst digs from the first cell into unvisited cells for as long as it
// can, and backs up when it is stuck.
func depthFirst(r *run) {
	fresh := r.newUnvisited()
	first := r.First()
	stack := []int32{int32(first)}
	fresh.visit(first)
	r.report(step.Visit, first, first)
	for len(stack) > 0 && !r.stopped {
		cell := int(stack[len(stack)-1])
		if sides := fresh.sides[cell]; sides != 0 {
			next := r.carve(cell, r.pick(sides))
			fresh.visit(next)
			stack = append(stack, int32(next))
			continue
		}
		if stack = stack[:len(stack)-1]; len(stack) > 0 {
			r.report(step.Backtrack, cell, int(stack[len(stack)-1]))
		} else {
			r.report(step.Retire, cell, cell)
		}
	}
}
