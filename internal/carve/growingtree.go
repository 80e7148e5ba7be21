package carve

import "github.com/maze/maze/internal/grid"

func init() {
	register(Algorithm{Name: "growing-tree", rank: 10, plain: growingTree, tuned: growingTreeTuned})
}

// growingTree keeps a list of active cells and digs on from the newest, which
// makes corridors, or from a random one, which makes branches. The bias sets
// the odds between the two.
func growingTree(r *run) {
	fresh := r.newUnvisited()
	first := r.anyCell()
	fresh.visit(first)
	r.report(grid.StepVisit, first, first)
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
		active, holes = retire(active, chosen, holes)
	}
}

// retire takes a cell off the list. It leaves a hole, so that the others keep their
// order. The list never ends in a hole, and is compacted once it is half holes.
func retire(active []int32, chosen, holes int) ([]int32, int) {
	active[chosen] = grid.None
	for holes++; len(active) > 0 && active[len(active)-1] == grid.None; holes-- {
		active = active[:len(active)-1]
	}
	if 2*holes <= len(active) {
		return active, holes
	}
	kept := 0
	for _, cell := range active {
		active[kept] = cell
		kept += int(uint32(^cell) >> 31) // 0 for a hole, with no branch to mispredict
	}
	return active[:kept], 0
}
