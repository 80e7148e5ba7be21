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

// wilsonTuned keeps no walk. A cell outside the maze holds the side by which
// the walk last left it, and following those sides skips every loop.
func wilsonTuned(ctx context.Context, width, height int, random rng.Stream) ([]byte, error) {
	board := newPadded(width, height, wilsonFence)
	cells, offsets := board.cells, board.offsets()
	cells[board.index(width/2, height/2)] = wilsonInMaze
	carved, quiet := 0, checkEvery/32
	for first, end := board.index(0, 0), board.index(0, height); first < end; first++ {
		if cells[first] >= wilsonInMaze {
			continue
		}
		for at := first; at >= 0; at = wander(cells, &offsets, at, random.Next()) {
			if quiet--; quiet < 0 {
				if err := progress.Report(ctx, carved, width*height); err != nil {
					return nil, err
				}
				quiet = checkEvery / 32
			}
		}
		at, entered := first, byte(0)
		for cell := cells[at]; cell < wilsonInMaze; cell = cells[at] {
			cells[at] = wilsonInMaze | entered | 1<<(cell&3)
			entered = 1 << (cell&3 ^ 2)
			at += offsets[cell&3]
			carved++
		}
		cells[at] |= entered
	}
	return board.unpad(), nil
}

// wander takes the 32 throws of one draw. It returns where the walk stands, or
// -1 once it has met the maze.
func wander(cells []byte, offsets *[4]int, at int, throws uint64) int {
	for range 32 {
		cells[at] = byte(throws & 3)
		next := at + offsets[throws&3]
		throws >>= 2
		if cell := cells[next]; cell >= wilsonInMaze {
			if cell < wilsonFence {
				return -1
			}
			continue
		}
		at = next
	}
	return at
}
