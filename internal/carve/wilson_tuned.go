package carve

import (
	"context"

	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

const (
	wilsonInMaze = 0x40
	wilsonFence  = 0x80
)

// A wanderer keeps no walk. A cell outside the maze holds the side by which the
// walk last left it, and following those sides skips every loop.
type wanderer struct {
	offsets [4]int
	quiet   int // draws left before the next look at ctx
	carved  int
}

func wilsonTuned(ctx context.Context, width, height int, random rng.Stream, _ Job) ([]byte, error) {
	board := newPadded(width, height, wilsonFence)
	cells, w := board.cells, &wanderer{offsets: board.offsets(), quiet: checkEvery / 32}
	cells[board.index(width/2, height/2)] = wilsonInMaze
	for y := range height {
		at, end := board.index(0, y), board.index(width, y)
		for toCell := y*width - at; ; at++ {
			var throws uint64
			at, throws = w.joinNeighbours(cells, at, end, toCell, random)
			if at == end {
				break
			}
			more := rng.Stream(throws)
			for head := w.wander(cells, at, throws); head >= 0; head = w.wander(cells, head, more.Next()) {
				w.quiet--
				if w.quiet < 0 {
					if err := progress.Report(ctx, max(w.carved, y*width), width*height); err != nil {
						return nil, err
					}
					w.quiet = checkEvery / 32
				}
			}
			w.retrace(cells, at)
		}
	}
	return board.unpad(), nil
}

// joinNeighbours goes along a row until a cell needs a walk of more than one
// throw, and returns it with its first draw. Four cells in five are in the maze
// already or step straight into it, and cost no mispredicted branch.
func (w *wanderer) joinNeighbours(cells []byte, at, end, toCell int, random rng.Stream) (int, uint64) {
	for ; at < end; at++ {
		throws := random.At(uint64(at + toCell))
		side := throws & 3
		next := at + w.offsets[side]
		cell, beyond := cells[at], cells[next]
		if (cell|beyond)&wilsonInMaze == 0 {
			return at, throws
		}
		fresh := cell>>6 - 1
		cells[at] = cell&^fresh | (wilsonInMaze|1<<side)&fresh
		cells[next] = beyond | 1<<(side^2)&fresh
	}
	return end, 0
}

// wander takes the 32 throws of one draw. It returns where the walk stands, or
// -1 once it has met the maze.
//
//go:noinline
func (w *wanderer) wander(cells []byte, at int, throws uint64) int {
	here := &cells[at]
	throw := func(side uint64) (met bool) {
		*here = byte(side)
		at += w.offsets[side]
		here = &cells[at]
		if *here >= wilsonInMaze {
			if *here < wilsonFence {
				return true
			}
			at -= w.offsets[side]
			here = &cells[at]
		}
		return false
	}
	for range 8 {
		if throw(throws&3) || throw(throws>>2&3) || throw(throws>>4&3) || throw(throws>>6&3) {
			return -1
		}
		throws >>= 8
	}
	return at
}

func (w *wanderer) retrace(cells []byte, at int) {
	entered := byte(0)
	for cell := cells[at]; cell < wilsonInMaze; cell = cells[at] {
		cells[at] = wilsonInMaze | entered | 1<<(cell&3)
		entered = 1 << (cell&3 ^ 2)
		at += w.offsets[cell&3]
		w.carved++
	}
	cells[at] |= entered
}
