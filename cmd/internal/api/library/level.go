package library

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/render"
)

func appendFloats(block []byte, values ...float64) []byte {
	for _, value := range values {
		block = binary.LittleEndian.AppendUint64(block, math.Float64bits(value))
	}
	return block
}

// load keeps a maze under a new id, and sends what JavaScript needs to search it by itself.
func (l *Library) load(ctx context.Context, request api.Request) (*api.Reply, error) {
	m, err := mazeOf(ctx, request, maxLevelCells)
	if err != nil {
		return nil, err
	}
	return l.keep(m), nil
}

func (l *Library) keep(m *maze.Maze) *api.Reply {
	l.lastID++
	l.levels[l.lastID] = m
	board, value := boardOf(m), describe(m)
	width, height := m.Extent()
	value["id"], value["extent"] = l.lastID, []float64{width, height}
	var origins [][2]float64
	for floor := range m.Floors() {
		x, y := m.FloorOrigin(floor)
		origins = append(origins, [2]float64{x, y})
	}
	value["floorOrigins"], value["rooms"], value["keys"] = origins, append([][]int{}, board.Rooms...), append([]maze.Key{}, m.Keys()...)
	value["crossings"], value["stairs"] = append([]maze.Crossing{}, m.Crossings()...), append([][2]int{}, m.Stairs()...)
	across := make([]byte, 0, 4*board.Sides()*m.Len())
	for cell := range m.Len() {
		for side := range board.Sides() {
			next, _ := board.Across(cell, side)
			across = binary.LittleEndian.AppendUint32(across, uint32(next))
		}
	}
	reply := &api.Reply{Value: value}
	reply.Attach("open", board.Open)
	reply.Attach("on", api.OnBytes(board))
	reply.Attach("across", across)
	return reply
}

// question answers what costs a level's whole size.
func (l *Library) question(_ context.Context, request api.Request) (reply *api.Reply, err error) {
	id, _ := strconv.Atoi(request.Params.Get("id"))
	m, reply := l.levels[id], &api.Reply{}
	var block []byte
	switch request.Params.Get("about") {
	case "code":
		reply.Value = m.Code()
	case "locked":
		var held []int
		if err := json.Unmarshal([]byte(request.Params.Get("held")), &held); err != nil {
			return nil, err
		}
		return l.keep(m.Locked(held...)), nil
	case "asTiles":
		width, height := m.Size()
		if err := checkSize(2*width+1, 2*height+1, (2*width+1)*(2*height+1)*m.Floors(), maxLevelCells); err != nil && !boardOf(m).Tiles {
			return nil, err
		}
		if m, err = m.AsTiles(); err != nil {
			return nil, err
		}
		return l.keep(m), nil
	case "scatter":
		n, _ := strconv.Atoi(request.Params.Get("n")) // JavaScript has checked it
		reply.Value = append([]int{}, m.Scatter(n, maze.ParseSeed(request.Params.Get("seed")))...)
	case "setEnds":
		err = l.setEnds(id, request.Params.Get("cells"))
	case "check":
		reply.Value, err = api.CheckRoute(m, request)
	case "doorways":
		reply.Value = append([][2]int{}, m.Doorways()...)
	case "solution":
		reply.Value = m.Solve()
	case "json":
		reply.Value = m
	case "stats":
		stats := m.Stats()
		reply.Value = struct {
			maze.Stats
			Level int `json:"level"`
		}{stats, maze.LevelOf(stats.Effort)}
	case "tiles":
		reply.Value, err = m.Tiles()
	case "svg":
		reply.Value, err = svg(m, request)
	case "centres":
		for cell := range m.Len() {
			x, y := m.Centre(cell)
			block = appendFloats(block, x, y)
		}
	case "walls":
		for _, wall := range m.Walls() {
			points := wall.Points()
			block = appendFloats(block, wall.Radius, wall.CentreX, wall.CentreY, float64(len(points)), map[bool]float64{true: 1}[wall.Rail])
			for _, point := range points {
				block = appendFloats(block, point[:]...)
			}
		}
	}
	reply.Attach("numbers", block)
	return reply, err
}

func svg(m *maze.Maze, request api.Request) (string, error) {
	const mostPixels = 4096
	style := render.Style{Distances: request.Params.Get("distances") == "true", NoMarks: request.Params.Get("marks") == "false"}
	if request.Params.Get("solution") == "true" {
		style.Route = m.Solve()
	}
	var err error
	if style.CellSize, err = request.Number("cellSize", 0, 1, mostPixels); err != nil {
		return "", err
	}
	if style.WallWidth, err = request.Number("wallWidth", 0, 1, mostPixels); err != nil {
		return "", err
	}
	var text strings.Builder
	err = render.SVG(&text, m, style)
	return text.String(), err
}

func (l *Library) setEnds(id int, text string) error {
	m := l.levels[id]
	var ends []maze.Point
	for word := range strings.SplitSeq(text, ",") {
		number, _ := strconv.ParseFloat(word, 64) // JavaScript has checked that it is one
		if err := boardOf(m).CheckCell(whole(number)); err != nil {
			return err
		}
		ends = append(ends, m.Point(whole(number)))
	}
	moved, err := m.WithEnds(ends[0], ends[1:]...)
	if err == nil {
		l.levels[id] = moved
	}
	return err
}
