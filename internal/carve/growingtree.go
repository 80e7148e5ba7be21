package carve

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

func init() { register(Algorithm{Name: "growing-tree", rank: 10, plain: growingTree}) }

// growingTree keeps a list of active cells and digs on from the newest, which
// makes corridors, or from a random one, which makes branches. The bias sets
// the odds between the two.
func growingTree(r *run) {
	fresh := r.newUnvisited()
	first := r.anyCell()
	fresh.visit(first)
	r.report(grid.StepVisit, first, first)
	// A retired cell leaves a hole, so that the others keep their order.
	active, holes := []int32{int32(first)}, 0
	for len(active) > 0 && !r.stopped {
		chosen := len(active) - 1
		if r.random.Below(2*Whole)-Whole < r.bias {
			for chosen = r.random.Below(len(active)); active[chosen] == grid.None; {
				chosen = r.random.Below(len(active))
			}
		}
		cell := int(active[chosen])
		if sides := fresh.sides[cell]; sides != 0 {
			next := r.carve(cell, r.pick(sides))
			fresh.visit(next)
			active = append(active, int32(next))
			continue
		}
		r.report(grid.StepRetire, cell, cell)
		active[chosen] = grid.None
		for holes++; len(active) > 0 && active[len(active)-1] == grid.None; holes-- {
			active = active[:len(active)-1]
		}
		if 2*holes > len(active) {
			active, holes = slices.DeleteFunc(active, func(cell int32) bool { return cell == grid.None }), 0
		}
	}
}
