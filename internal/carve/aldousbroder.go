package carve

import "github.com/maze/maze/internal/grid"

func init() { register(Algorithm{Name: "aldous-broder", rank: 8, plain: aldousBroder}) }

// aldousBroder wanders at random, and carves whenever it enters a cell for the
// first time. Every spanning tree is equally likely.
func aldousBroder(r *run) {
	cell := r.Middle()
	exits, die := r.allExits(), r.newDie(cell)
	if r.openedAsTree(exits) {
		return
	}
	r.report(grid.StepVisit, cell, cell)
	for missing := r.Count() - 1; missing > 0 && !r.stopped; {
		side := die.throw(exits[cell])
		next, _ := r.Beyond(cell, side)
		if r.Open[next] == 0 {
			r.carve(cell, side)
			missing--
		} else {
			r.report(grid.StepWalk, cell, next)
		}
		cell = next
	}
}
