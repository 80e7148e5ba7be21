package api

import (
	"cmp"
	"context"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/world"
)

// World opens the world of the code in "world", or else that of "seed" and "braid".
func (r Request) World() (*world.World, error) {
	if r.Params.Has("world") {
		spec, err := world.ParseCode(r.Params.Get("world"))
		if err != nil {
			return nil, Blame("world", err)
		}
		return world.New(spec)
	}
	spec, err := r.OpenSpec()
	if err := cmp.Or(err, Blame("seed", params.CheckWorldSeed(r.Params.Get("seed")))); err != nil {
		return nil, err
	}
	return world.New(world.Spec{Seed: spec.Seed, Braid: spec.Braid})
}

// Window cuts the window that "at" and "size" give, if allowed takes its size.
func (r Request) Window(w *world.World, allowed func(width, height, cells int) error) (*world.Window, error) {
	x, y, placeErr := params.ParsePlace(r.Params.Get("at"))
	width, height, sizeErr := params.ParseSize(r.Params.Get("size"))
	if err := cmp.Or(Blame("at", placeErr), Blame("size", sizeErr), allowed(width, height, width*height)); err != nil {
		return nil, err
	}
	return w.Window(x, y, width, height)
}

func (r Request) windowMaze() (*maze.Maze, error) {
	w, err := r.World()
	if err != nil {
		return nil, err
	}
	window, err := r.Window(w, CheckSize)
	if err != nil {
		return nil, err
	}
	return window.Maze(), nil
}

// describeWorld answers with a world's code and recipe.
func describeWorld(_ context.Context, request Request) (*Reply, error) {
	w, err := request.World()
	if err != nil {
		return nil, err
	}
	return &Reply{Value: map[string]any{"code": w.Code(), "seed": strconv.FormatUint(w.Spec().Seed, 10), "braid": w.Spec().Braid}}, nil
}
