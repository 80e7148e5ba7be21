package carve

import "github.com/maze/maze/internal/grid"

// braid opens one more wall at a share of the dead ends, in random order. It
// prefers a wall between two dead ends, which adds fewest loops, unless that
// would overshoot. A dead end with one neighbour, such as the tip of a mask,
// has to stay.
func braid(r *run, share int) {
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
}
