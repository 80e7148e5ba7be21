package carve

import (
	"github.com/maze/maze/internal/grid"
)

func init() { register(Algorithm{Name: "eller", rank: 5, PlainOnly: true, plain: eller}) }

// eller remembers one row only: which of its cells are already connected. It
// joins some neighbours from different sets, then lets each set go down at
// least once. The last row joins all that is left.
func eller(r *run) {
	width, height := r.Size()
	random := r.random
	// Each set is a ring of columns in rising order. Sets never cross, so
	// columns x and x+1 are in one set exactly when after[x] is x+1.
	after, before := make([]int, width), make([]int, width)
	for x := range width {
		after[x], before[x] = x, x
	}
	for y := 0; y < height && !r.stopped; y++ {
		row, lastRow := y*width, y == height-1
		for x := range width - 1 {
			if after[x] == x+1 || !lastRow && random.Below(5) >= 3 {
				r.report(grid.StepKeep, row+x, row+x+1)
				continue
			}
			after[before[x+1]], before[after[x]] = after[x], before[x+1]
			after[x], before[x+1] = x+1, x
			r.open(row+x, row+x+1, grid.Right)
			r.report(grid.StepCarve, row+x, row+x+1)
		}
		for x := 0; x < width && !lastRow; x++ {
			if after[x] == x || random.Below(5) >= 3 {
				r.open(row+x, row+x+width, grid.Down)
				r.report(grid.StepCarve, row+x, row+x+width)
				continue
			}
			after[before[x]], before[after[x]] = after[x], before[x]
			after[x], before[x] = x, x
			r.report(grid.StepKeep, row+x, row+x+width)
		}
	}
}
