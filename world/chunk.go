package world

import (
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/rng"
)

// The plane is cut into chunks: squares whose corners and borders are pushed
// aside. Each is a perfect maze of its own, and doors join them into one tree.
// Every world rests on these numbers, so they never change.
const (
	chunkShift = 5
	chunkSide  = 1 << chunkShift
	// A chunk lies within a frame, with a ring of unused cells inside that.
	margin    = borderReach + 1
	frameSide = chunkSide + 2*margin
)

// An address is a cell, a chunk or a group of chunks, counted in its own kind.
type address struct{ x, y int64 }

// diceAt returns the stream that belongs to one place.
func diceAt(chance rng.Stream, at address) rng.Stream {
	return rng.Stream(rng.Stream(chance.At(uint64(at.x))).At(uint64(at.y)))
}

var (
	steps      = [4]struct{ x, y int }{grid.Right: {1, 0}, grid.Down: {0, 1}, grid.Left: {-1, 0}, grid.Up: {0, -1}}
	frameSteps = [4]int{grid.Right: 1, grid.Down: frameSide, grid.Left: -1, grid.Up: -frameSide}
)

// A chunk holds the open sides of its own cells, and 0 for the rest of its frame.
type chunk [frameSide * frameSide]byte

// inFrame takes a place from the top left of the chunk's square.
func inFrame(x, y int) int { return (y+margin)*frameSide + x + margin }

func (c *chunk) sides(at address, x, y int64) byte {
	x, y = x-at.x<<chunkShift, y-at.y<<chunkShift
	if min(x, y) < -margin || max(x, y) >= chunkSide+margin {
		return 0
	}
	return c[inFrame(int(x), int(y))]
}

func carveChunk(seed uint64, at address) *chunk {
	left, right := newBorder(seed, upright, at), newBorder(seed, upright, address{at.x + 1, at.y})
	top, bottom := newBorder(seed, level, at), newBorder(seed, level, address{at.x, at.y + 1})
	var inside chunk
	for y := -borderReach; y < chunkSide+borderReach; y++ {
		for x, end := left.aside(y), chunkSide+right.aside(y); x < end; x++ {
			if top.aside(x) <= y && y < chunkSide+bottom.aside(x) {
				inside[inFrame(x, y)] = 1
			}
		}
	}
	c := new(chunk)
	c.span(&inside, diceAt(rng.New(seed, "world chunk"), at))
	if left.hasDoor {
		c[inFrame(left.aside(left.door), left.door)] |= 1 << grid.Left
	}
	if right.hasDoor {
		c[inFrame(chunkSide+right.aside(right.door)-1, right.door)] |= 1 << grid.Right
	}
	if top.hasDoor {
		c[inFrame(top.door, top.aside(top.door))] |= 1 << grid.Up
	}
	if bottom.hasDoor {
		c[inFrame(bottom.door, chunkSide+bottom.aside(bottom.door)-1)] |= 1 << grid.Down
	}
	return c
}

// span is Wilson's algorithm, rooted in the middle, with walks begun in cell order.
func (c *chunk) span(inside *chunk, dice rng.Stream) {
	// The root counts as carved before it has a passage.
	const rootMark = 1 << 7
	root := inFrame(chunkSide/2, chunkSide/2)
	c[root] = rootMark
	var onward chunk
	var throws uint64
	left := 0
	for first, isInside := range inside {
		if isInside == 0 || c[first] != 0 {
			continue
		}
		for cell := first; c[cell] == 0; left-- {
			if left == 0 {
				throws, left = dice.Next(), 32
			}
			side := throws & 3
			throws >>= 2
			onward[cell] = byte(side)
			// A throw that leads outside stays, and the next one replaces it.
			cell += frameSteps[side] * int(inside[cell+frameSteps[side]])
		}
		for cell, joined := first, false; !joined; {
			side := onward[cell] & 3
			c[cell] |= 1 << side
			cell += frameSteps[side]
			joined = c[cell] != 0
			c[cell] |= 1 << (side ^ 2)
		}
	}
	c[root] &^= rootMark
}
