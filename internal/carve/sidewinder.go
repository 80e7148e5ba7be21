package carve

import (
	"github.com/maze/maze/internal/grid"
)

func init() { register(Algorithm{Name: "sidewinder", rank: 6, PlainOnly: true, plain: sidewinder}) }

// sidewinder digs runs to the right. A coin ends each run, and one of the
// run's cells opens upwards. The top row is a single run.
func sidewinder(r *run) {
	width, height := r.Size()
	for y := 0; y < height && !r.stopped; y++ {
		for cell, rowEnd := y*width, (y+1)*width; cell < rowEnd; cell++ {
			runStart := cell
			r.report(grid.StepVisit, cell, cell)
			for cell+1 < rowEnd && (y == 0 || r.random.Next()&1 == 1) {
				cell = r.carve(cell, grid.Right)
			}
			if y > 0 {
				r.carve(runStart+r.random.Below(cell-runStart+1), grid.Up)
			}
		}
	}
}
