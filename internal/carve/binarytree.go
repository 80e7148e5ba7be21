package carve

import (
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/rng"
)

func init() {
	register(Algorithm{Name: "binary-tree", rank: 3, PlainOnly: true, plain: binaryTree, tuned: binaryTreeTuned})
}

// binaryTree tosses a coin in each cell, and opens it right or down.
func binaryTree(r *run) {
	width, height := r.Size()
	for y := 0; y < height && !r.stopped; y++ {
		for x := range width {
			heads := coins(r.random, x/64, y)>>(x%64)&1 == 1
			switch lastColumn, lastRow := x == width-1, y == height-1; {
			case lastColumn && lastRow:
			case lastRow || heads && !lastColumn:
				r.carve(y*width+x, grid.Right)
			default:
				r.carve(y*width+x, grid.Down)
			}
		}
	}
}

// coins holds the tosses for one stretch of 64 cells in row y.
func coins(random rng.Stream, stretch, y int) uint64 {
	return random.At(uint64(y)<<32 | uint64(stretch))
}
