package library

import (
	"context"

	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/world"
)

// cut keeps the last world, whose cache then serves the next window.
func (l *Library) cut(request api.Request, most int) (*world.Window, error) {
	if l.world == nil || l.world.Code() != request.Params.Get("world") {
		w, err := request.World()
		if err != nil {
			return nil, err
		}
		l.world = w
	}
	return request.Window(l.world, func(width, height, cells int) error { return checkSize(width, height, cells, most) })
}

func (l *Library) window(_ context.Context, request api.Request) (*api.Reply, error) {
	window, err := l.cut(request, maxCells)
	if err != nil {
		return nil, err
	}
	width, height := window.Size()
	open := make([]byte, width*height)
	for cell := range open {
		open[cell] = byte(window.Sides(cell%width, cell/width))
	}
	reply := &api.Reply{Value: window.Exits()}
	reply.Attach("open", open)
	return reply, nil
}

func (l *Library) loadWindow(_ context.Context, request api.Request) (*api.Reply, error) {
	window, err := l.cut(request, maxLevelCells)
	if err != nil {
		return nil, err
	}
	return l.keep(window.Maze()), nil
}
