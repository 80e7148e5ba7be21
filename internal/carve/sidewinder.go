package carve

import (
	"github.com/maze/maze/internal/grid"
)

func init() { register(Algorithm{Name: "sidewinder", rank: 6, PlainOnly: true, plain: sidewinder}) }

// sidewinder digs runs to the right. A coin ends each run, and one of the
// run's cells opens upwards. The top row is a single run.
func sidewinder(r *run) {
	width, height := r.Size()
	random := r.random
	for y := 0; y < height && !r.stopped; y++ {
		for cell, rowEnd := y*width, (y+1)*width; cell < rowEnd; cell++ {
			runStart := cell
			r.report(grid.StepVisit, cell, cell)
			for cell+1 < rowEnd && (y == 0 || random.Next()&1 == 1) {
				r.open(cell, cell+1, grid.Right)
				r.report(grid.StepCarve, cell, cell+1)
				cell++
			}
			if y > 0 {
				door := runStart + random.Below(cell-runStart+1)
				r.open(door, door-width, grid.Up)
				r.report(grid.StepCarve, door, door-width)
			}
		}
	}
}
