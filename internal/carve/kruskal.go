package carve

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/rng"
)

func init() { register(Algorithm{Name: "kruskal", rank: 1, plain: kruskal, tuned: kruskalTuned}) }

// kruskal takes the walls from lightest to heaviest, and opens each one that
// parts two sets of cells.
func kruskal(r *run) {
	sets := grid.NewSets(r.Len())
	for key := range sortedWalls(r) {
		cell, side := wallOf(key)
		if next, _ := r.Beyond(cell, side); sets.Join(cell, next) {
			r.carve(cell, side)
		} else {
			r.report(grid.StepKeep, cell, next)
		}
		if r.stopped {
			return
		}
	}
}

// wallKey is a wall's random 32-bit weight followed by its number, which
// breaks ties. A wall is numbered 8*cell+side from the lower of its cells, and
// two walls share a draw. With all keys distinct there is one lightest
// spanning tree, whatever method finds it.
func wallKey(random rng.Stream, cell, side int) uint64 {
	wall := uint64(cell)*grid.MaxSides + uint64(side)
	return random.At(wall/2)>>(wall%2*32)<<32 | wall
}

func wallOf(key uint64) (cell, side int) {
	return int(uint32(key) / grid.MaxSides), int(key % grid.MaxSides)
}

// sortedWalls deals the keys into piles by their top bits and sorts each pile
// when it is reached, so that a huge board can be cancelled in between.
func sortedWalls(r *run) iter.Seq[uint64] {
	exits := r.allExits()
	eachWall := func(use func(key uint64)) {
		for cell := 0; cell < len(exits) && !r.stopped; cell++ {
			for side, next := range r.Around(cell, exits[cell]) {
				if next > cell {
					use(wallKey(r.random, cell, side))
				}
			}
			if cell%checkEvery == checkEvery-1 {
				r.check()
			}
		}
	}
	pileBits := min(bits.Len(uint(r.Len()/4)), 16)
	ends := make([]int, 1<<pileBits+1)
	eachWall(func(key uint64) { ends[key>>(64-pileBits)+1]++ })
	for pile := range 1 << pileBits {
		ends[pile+1] += ends[pile]
	}
	keys := make([]uint64, ends[1<<pileBits])
	eachWall(func(key uint64) {
		keys[ends[key>>(64-pileBits)]] = key
		ends[key>>(64-pileBits)]++
	})
	return func(yield func(uint64) bool) {
		for pile, start := 0, 0; pile < 1<<pileBits && !r.stopped; pile, start = pile+1, ends[pile] {
			slices.Sort(keys[start:ends[pile]])
			for _, key := range keys[start:ends[pile]] {
				if !yield(key) {
					return
				}
			}
		}
	}
}
