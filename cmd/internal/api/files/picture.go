package files

import (
	"cmp"
	"context"
	"encoding/binary"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/internal/infile"
)

type tracing struct {
	// Problem says why there is no route. The picture is shown all the same, so that its ends can be set.
	Problem *api.Message  `json:"problem"`
	Notices []api.Message `json:"notices"`
	// Playable is set if the picture has a square grid that the page can show.
	Playable bool `json:"playable"`
	DeadEnds int  `json:"deadEnds"`
	Loops    int  `json:"loops"`
}

// solvePicture answers with the route through an image as "pixels", x and y in turn. For any other file its value is null.
func solvePicture(ctx context.Context, request api.Request) (*api.Reply, error) {
	if !infile.IsImage(request.Body) {
		return &api.Reply{}, nil
	}
	t := &tracing{Notices: []api.Message{}}
	reply := &api.Reply{Value: t}
	in, err := openBody(ctx, request)
	if in.Doubt != nil {
		err = in.Doubt
	}
	if err != nil {
		t.Problem = new(api.Explain(err))
		return reply, nil
	}
	for _, notice := range in.Notices {
		t.Notices = append(t.Notices, api.Explain(notice))
	}
	width, height := in.Maze.Size()
	t.Playable = in.Centreline() == nil && api.CheckSize(width, height, in.Maze.Len()) == nil
	m := cmp.Or(in.Centreline(), in.Maze)
	stats, route := m.Stats(), m.Solve()
	t.DeadEnds, t.Loops = stats.DeadEnds, stats.Loops
	if route == nil {
		t.Problem = new(api.Explain(maze.ErrNoRoute))
	}
	pixels, err := in.Image.Pixels(route)
	var block []byte
	for _, at := range pixels {
		block = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(block, uint32(at.X)), uint32(at.Y))
	}
	reply.Attach("pixels", block)
	return reply, err
}
