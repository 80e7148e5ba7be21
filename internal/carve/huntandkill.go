package carve

import "github.com/maze/maze/internal/step"

func init() { register(Algorithm{Name: "hunt-and-kill", rank: 7, plain: huntAndKill}) }

// huntAndKill digs like depth-first, but when stuck it hunts for an unvisited
// cell beside the maze, joins it, and digs on from there.
//
// The hunt goes through the board once in all. A cell that it had to pass,
// because the maze was not beside it yet, is noted when the maze gets there.
func huntAndKill(r *run) {
	fresh := r.newUnvisited()
	cell := r.First()
	hunted := cell
	var passed []int32
	r.report(step.Visit, cell, cell)
	for !r.stopped {
		fresh.visit(cell)
		if sides := fresh.sides[cell]; sides != 0 {
			for _, next := range r.Around(cell, sides) {
				if next < hunted {
					passed = append(passed, int32(next))
				}
			}
			cell = r.carve(cell, r.pick(sides))
			continue
		}
		for r.Open[cell] != 0 || fresh.visited(cell) == 0 {
			if last := len(passed) - 1; last >= 0 {
				cell, passed = int(passed[last]), passed[:last]
			} else if hunted++; hunted < r.Len() {
				cell = hunted
			} else {
				return
			}
		}
		r.report(step.Hunt, cell, cell)
		r.carve(r.Beyond(cell, r.pick(fresh.visited(cell))))
	}
}
