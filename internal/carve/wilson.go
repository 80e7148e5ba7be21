package carve

import "github.com/maze/maze/internal/grid"

func init() { register(Algorithm{Name: "wilson", rank: 2, plain: wilson, tuned: wilsonTuned}) }

// wilson walks at random from each cell in turn until it meets the maze,
// erasing its loops, and carves what is left of the walk. Every spanning tree
// is equally likely. The root is in the middle, which walks find soonest.
func wilson(r *run) {
	const (
		untouched = iota
		onWalk
		inMaze
	)
	exits := r.allExits()
	if r.openedAsTree(exits) {
		return
	}
	state := make([]byte, r.Len())
	leftBy := make([]byte, r.Len())
	root := r.Middle()
	state[root] = inMaze
	r.report(grid.StepVisit, root, root)

	var walk []int32
	for first := 0; first < r.Len() && !r.stopped; first++ {
		if state[first] == inMaze || !r.On(first) {
			continue
		}
		r.report(grid.StepLaunch, first, first)
		die := r.newDie(first)
		walk = walk[:0]
		for cell := first; state[cell] != inMaze; {
			if r.stopped {
				return
			}
			if state[cell] == onWalk {
				r.report(grid.StepErase, cell, cell)
				for ; int(walk[len(walk)-1]) != cell; walk = walk[:len(walk)-1] {
					state[walk[len(walk)-1]] = untouched
				}
			} else {
				state[cell] = onWalk
				walk = append(walk, int32(cell))
			}
			side := die.throw(exits[cell])
			leftBy[cell] = byte(side)
			next, _ := r.Beyond(cell, side)
			r.report(grid.StepWalk, cell, next)
			cell = next
		}
		for _, cell := range walk {
			state[cell] = inMaze
			r.carve(int(cell), int(leftBy[cell]))
		}
	}
}
