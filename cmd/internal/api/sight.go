package api

import (
	"cmp"
	"context"
	"encoding/binary"

	"github.com/maze/maze/cmd/internal/game"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// sight answers with the field of view of each of the cells nearest to "viewer", for someone with the keys "held", so
// that a game need not ask at each move. In "views" each is its length and its cells. The value says whether that was all.
func sight(ctx context.Context, request Request) (*Reply, error) {
	const mostCells = 400
	m, _, err := request.Maze(ctx)
	if err != nil {
		return nil, err
	}
	viewer, viewerErr := request.Number("viewer", m.Start(), 0, m.Len()-1)
	held, heldErr := request.Number("held", 0, 0, 1<<grid.MaxKeys-1)
	if err := cmp.Or(viewerErr, heldErr); err != nil {
		return nil, err
	}
	board, radius := (*grid.Sealed)(m).Board().Locked(grid.Held(held)).Board(), game.SightRadius
	if board.Tiles {
		radius *= 2
	}
	var views []byte
	queue, queued := []int{viewer}, grid.NewBits(m.Len())
	queued.Add(viewer)
	for head := 0; head < min(len(queue), mostCells); head++ {
		seen := figure.FieldOfView(board, queue[head], radius, nil)
		for _, number := range append([]int{len(seen)}, seen...) {
			views = binary.LittleEndian.AppendUint32(views, uint32(number))
		}
		for _, next := range board.Links(queue[head]) {
			if !queued.Has(next) {
				queued.Add(next)
				queue = append(queue, next)
			}
		}
	}
	reply := &Reply{Value: len(queue) <= mostCells}
	reply.Attach("views", views)
	return reply, nil
}
