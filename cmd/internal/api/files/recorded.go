package files

import (
	"context"

	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/internal/picture"
)

// readRecorded answers, for one of our own pictures, with the maze's code and a block of its
// "json", so that a link need not hold the picture. For any other file its value is null.
func readRecorded(ctx context.Context, request api.Request) (*api.Reply, error) {
	in, err := openBody(ctx, request)
	if err == nil {
		width, height := in.Maze.Size()
		err = api.CheckSize(width, height, in.Maze.Len())
	}
	// The page goes on with null to shrink the picture, which would lose its record.
	if err != nil && picture.NeedsRecord(request.Body) {
		return nil, err
	} else if err != nil || !picture.IsOwn(in.Image) {
		return &api.Reply{}, nil
	}
	text, err := in.Maze.MarshalJSON()
	reply := &api.Reply{Value: in.Maze.Code()}
	reply.Attach("json", text)
	return reply, err
}
