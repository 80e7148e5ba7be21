package carve

import (
	"context"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

// growingTreeTuned is growingTree on a padded board, where one byte a cell takes the place of three arrays.
func growingTreeTuned(ctx context.Context, width, height int, random rng.Stream, job Job) ([]byte, error) {
	board, count := newPadded(width, height, visited), width*height
	cells, offsets := board.cells, board.offsets()
	first := board.anyCell(&random)
	cells[first] = visited
	active, holes := append(make([]int32, 0, 2*(width+height)), int32(first)), 0
	for carved := 0; carved < count-1; {
		chosen := len(active) - 1
		if random.Below(2*Whole)-Whole < job.Bias {
			chosen = random.Below(len(active))
		}
		for active[chosen] == grid.None {
			chosen = random.Below(len(active))
		}
		at := int(active[chosen])
		closed := visitedSides(cells, at, offsets[1])
		if closed == visited {
			active, holes = retire(active, chosen, holes)
			continue
		}
		if carved%checkEvery == 0 {
			if err := progress.Report(ctx, carved, count); err != nil {
				return nil, err
			}
		}
		side := sideAvoiding[closed|uint(random.Below(12))&15] & 3
		next := at + offsets[side]
		cells[at] |= 1 << side
		cells[next] = visited | 1<<(side^2)
		active = append(active, int32(next))
		carved++
	}
	return board.unpad(), nil
}
