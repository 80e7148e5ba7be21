package carve

import (
	"context"
	"slices"

	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

// primTuned keeps all that it knows of a cell in its one byte. Until the cell is in the maze it has no
// open side, so its low bits hold the sides that lead into the maze. A cell not yet in the frontier is 0.
func primTuned(ctx context.Context, width, height int, random rng.Stream, _ Job) ([]byte, error) {
	board, count := newPadded(width, height, visited), width*height
	cells, offsets := board.cells, board.offsets()
	at := board.anyCell(&random)
	cells[at] = visited
	frontier := make([]int32, 0, 2*(width+height))
	for carved := range count - 1 {
		if carved%checkEvery == 0 {
			if err := progress.Report(ctx, carved, count); err != nil {
				return nil, err
			}
		}
		// Every neighbour is written to the list, and only a new one is counted, so no branch can be mispredicted.
		size := len(frontier)
		frontier = slices.Grow(frontier, 4)[:size+4]
		touch := func(next int, back byte) {
			cell := cells[next]
			frontier[size] = int32(next)
			size += int((uint32(cell) - 1) >> 31)
			cells[next] = cell | back&^(cell>>4)
		}
		touch(at+1, 4)
		touch(at+offsets[1], 8)
		touch(at-1, 1)
		touch(at-offsets[1], 2)

		drawn := random.Below(size)
		at = int(frontier[drawn])
		frontier[drawn] = frontier[size-1]
		frontier = frontier[:size-1]
		side := sideAvoiding[^cells[at]<<4|byte(random.Below(12))] & 3
		cells[at] = visited | 1<<side
		cells[at+offsets[side]] |= 1 << (side ^ 2)
	}
	return board.unpad(), nil
}
