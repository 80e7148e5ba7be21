package api

import (
	"context"
	"encoding/binary"
	"iter"
	"math"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

type description struct {
	Code     string            `json:"code"`
	Params   map[string]string `json:"params"`
	Shape    maze.Shape        `json:"shape"`
	Width    int               `json:"width"`
	Height   int               `json:"height"`
	Extent   [2]float64        `json:"extent"`
	Tiles    bool              `json:"tiles"`
	Islands  int               `json:"islands"`
	Start    int               `json:"start"`
	Goals    []int             `json:"goals"`
	Gaps     map[int]byte      `json:"gaps"`
	Route    []int             `json:"route"`
	Stats    maze.Stats        `json:"stats"`
	Level    int               `json:"level"`
	Notices  []Message         `json:"notices"`
	Features features          `json:"features"`
	Signs    []sign            `json:"signs"`
	// Floors holds the top left of each.
	Floors [][2]float64 `json:"floors"`
}

// describe answers with a maze, its layout, and its "steps" if asked. The layout has wall tiles only "with-walls".
func describe(ctx context.Context, request Request) (*Reply, error) {
	m, notices, err := request.Maze(ctx)
	if err != nil {
		return nil, err
	}
	board := (*grid.Sealed)(m).Board()
	d := description{
		Code: m.Code(), Params: map[string]string{}, Shape: m.Shape(), Extent: [2]float64{board.Extent().X, board.Extent().Y},
		Tiles: board.Tiles, Islands: m.Islands(), Start: m.Start(), Goals: m.Goals(), Gaps: board.Gaps(),
		Route: append([]int{}, m.Solve()...), Stats: m.Stats(), Notices: []Message{},
	}
	d.Width, d.Height = m.Size()
	d.Level = maze.LevelOf(d.Stats.Effort)
	for _, notice := range notices {
		d.Notices = append(d.Notices, Explain(notice))
	}
	reply := &Reply{Value: &d}
	reply.Attach("open", board.Open)
	distances := make([]byte, 0, 4*m.Len())
	for _, distance := range solve.Distances(board, m.Start()) {
		distances = binary.LittleEndian.AppendUint32(distances, uint32(distance))
	}
	reply.Attach("distances", distances)
	d.addFeatures(m, board)
	attachGround(reply, board)
	if request.Params.Has("steps") {
		board = board.Unfilled()
	} else if request.Params.Has("with-walls") {
		board = new(*board)
		board.Off = nil
	}
	attachLayout(reply, board)
	spec, made := typedSpec(m)
	if made {
		d.Params = paramsOf(spec)
	}
	if made && request.Params.Has("steps") {
		steps, err := maze.Steps(spec)
		if err != nil {
			return nil, err
		}
		return reply, attachSteps(ctx, reply, "", steps)
	}
	return reply, nil
}

// attachLayout gives the page all that it knows of shapes. The edges of cell c
// are firstEdge[c] to firstEdge[c+1]-1, clockwise; a masked cell has none. For
// each edge there are its side, the cell beyond (-1 for none, -2 for a bridge's rail), and in "edges" four
// floats: where it begins, its radius, and the radius of the stride across it. A stair
// is a last edge of no length.
func attachLayout(reply *Reply, board *grid.Board) {
	cells, most := board.Len(), board.Len()*board.Sides()
	room := func(bytes int) []byte { return make([]byte, 0, bytes) }
	centres, firstEdge, edges, beyond, sides := room(8*cells), room(4*cells+4), room(16*most), room(4*most), room(most)
	floats := func(block []byte, values ...float64) []byte {
		for _, value := range values {
			block = binary.LittleEndian.AppendUint32(block, math.Float32bits(float32(value)))
		}
		return block
	}
	var outline []grid.Edge
	for cell := range board.Len() {
		centre := board.Centre(cell)
		centres = floats(centres, centre.X, centre.Y)
		firstEdge = binary.LittleEndian.AppendUint32(firstEdge, uint32(len(sides)))
		if !board.On(cell) {
			continue
		}
		outline = board.Outline(cell, outline[:0])
		for side := grid.Upstairs; side < board.Sides(); side++ {
			if board.Neighbour(cell, side) != grid.None {
				outline = append(outline, grid.Edge{From: outline[0].From, Side: side})
			}
		}
		for _, edge := range outline {
			next, bend := board.Neighbour(cell, edge.Side), 0.0
			if next != grid.None {
				bend = board.Stride(cell, edge.Side).Radius
			} else if _, back := board.Across(cell, edge.Side); back == grid.None {
				next = -2
			}
			edges = floats(edges, edge.From.X, edge.From.Y, edge.Radius, bend)
			beyond = binary.LittleEndian.AppendUint32(beyond, uint32(next))
			sides = append(sides, byte(edge.Side))
		}
	}
	reply.Attach("centres", centres)
	reply.Attach("firstEdge", binary.LittleEndian.AppendUint32(firstEdge, uint32(len(sides))))
	reply.Attach("edges", edges)
	reply.Attach("beyond", beyond)
	reply.Attach("sides", sides)
}

var errTooManySteps = tooLarge{i18n.Textf("this maze takes more than %d steps, too many to animate: choose a smaller size or another algorithm",
	"이 미로는 %d단계를 넘어서 움직임으로 보여 줄 수 없습니다. 크기를 줄이거나 다른 알고리즘을 고르세요", MaxSteps)}

// attachSteps packs each step as a byte in "kinds" and two 16-bit cells in
// "cells", which MaxCells leaves room for.
func attachSteps(ctx context.Context, reply *Reply, prefix string, steps iter.Seq[maze.Step]) error {
	var kinds, cells []byte
	for step := range steps {
		if len(kinds) == MaxSteps {
			return errTooManySteps
		}
		if len(kinds)%(1<<16) == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		kinds = append(kinds, byte(step.Kind))
		cells = binary.LittleEndian.AppendUint32(cells, uint32(step.Other)<<16|uint32(step.Cell))
	}
	reply.Attach(prefix+"kinds", kinds)
	reply.Attach(prefix+"cells", cells)
	return nil
}

type runner struct {
	Method  maze.Method `json:"method"`
	Path    []int       `json:"path"`
	Visited int         `json:"visited"`
	Circled bool        `json:"circled"`
}

// race answers with every solver's result and steps on one maze.
func race(ctx context.Context, request Request) (*Reply, error) {
	m, _, err := request.Maze(ctx)
	if err != nil {
		return nil, err
	}
	reply, runners := &Reply{}, []runner{}
	for _, method := range maze.Methods() {
		solution, failure := m.Search(method)
		if failure == maze.ErrKeys {
			continue
		}
		runners = append(runners, runner{method, append([]int{}, solution.Path...), solution.Visited, failure == maze.ErrCircled})
		steps, err := m.SearchSteps(method)
		if err == nil {
			err = attachSteps(ctx, reply, string(method)+".", steps)
		}
		if err != nil {
			return nil, err
		}
	}
	reply.Value = runners
	return reply, nil
}
