// Package library answers the npm package. Its operations spend the caller's own
// processor, so they take mazes far larger than the page's, and no server offers them.
package library

import (
	"context"
	"encoding/binary"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/world"
)

// A Library is the page's core operations, and those of the npm package.
type Library struct {
	*api.Service
	levels map[int]*maze.Maze
	lastID int
	world  *world.World

	// These are Quick's, which keeps its memory from call to call.
	answer  []float64
	seen    []int
	refusal error
}

// New returns a Library for one goroutine at a time.
func New() *Library {
	l := &Library{Service: api.Core(), levels: map[int]*maze.Maze{}}
	l.Operations["generate"], l.Operations["solve"], l.Operations["find-level"] = generate, solve, findLevel
	l.Operations["load"], l.Operations["question"], l.Operations["refusal"] = l.load, l.question, l.lastRefusal
	l.Operations["window"], l.Operations["load-window"] = l.window, l.loadWindow
	l.Read = func(ctx context.Context, request api.Request) (*maze.Maze, []i18n.Text, error) {
		m, err := mazeOf(ctx, request, maxLevelCells)
		return m, nil, err
	}
	return l
}

func boardOf(m *maze.Maze) *grid.Board { return (*grid.Sealed)(m).Board() }

func describe(m *maze.Maze) map[string]any {
	width, height := m.Size()
	return map[string]any{"code": m.Code(), "shape": m.Shape(), "width": width, "height": height, "start": m.Start(), "goals": m.Goals()}
}

func generate(ctx context.Context, request api.Request) (*api.Reply, error) {
	m, err := mazeOf(ctx, request, maxCells)
	if err != nil {
		return nil, err
	}
	reply := &api.Reply{Value: describe(m)}
	reply.Attach("open", boardOf(m).Open)
	return reply, nil
}

func solve(ctx context.Context, request api.Request) (*api.Reply, error) {
	m, err := mazeOf(ctx, request, maxCells)
	if err != nil {
		return nil, err
	}
	var route []byte
	for _, cell := range m.Solve() {
		for _, number := range [...]int{cell, m.Point(cell).X, m.Point(cell).Y} {
			route = binary.LittleEndian.AppendUint32(route, uint32(number))
		}
	}
	if route == nil {
		return nil, maze.ErrNoRoute
	}
	reply := &api.Reply{}
	reply.Attach("route", route)
	return reply, nil
}

func findLevel(ctx context.Context, request api.Request) (*api.Reply, error) {
	read := request.OpenSpec
	if request.Params.Has("size") {
		read = request.Spec
	}
	spec, err := read()
	if err != nil {
		return nil, err
	}
	level, err := request.Number("level", 1, 1, maze.MaxLevel)
	if err == nil {
		spec, err = maze.FindLevel(ctx, spec, level, maze.LevelOptions{})
	}
	return &api.Reply{Value: spec.Code()}, err
}
