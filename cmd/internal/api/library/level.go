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
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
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
			return nil, i18n.Errorf("held keys are whole numbers: their indexes in keys", "가진 열쇠는 keys에서의 번호인 정수로 주세요")
		}
		return l.keep(m.Locked(held...)), nil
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

// Quick does what a game does in every frame. It takes and gives bare numbers,
// which cross from JavaScript far faster than a request does.
func (l *Library) Quick(operation string, id int, n []float64) ([]float64, error) {
	m := l.levels[id]
	switch operation {
	case "cell":
		return []float64{float64(m.Cell(whole(n[0]), whole(n[1])))}, nil
	case "point":
		point := m.Point(whole(n[0]))
		return []float64{float64(point.X), float64(point.Y)}, nil
	case "cellAt":
		cell, _ := m.CellAt(n[0], n[1])
		return []float64{float64(cell)}, nil
	case "visible":
		if m.Visible(whole(n[0]), whole(n[1])) {
			return []float64{1}, nil
		}
		return []float64{0}, nil
	case "slide":
		x, y := m.Slide(n[0], n[1], n[2], n[3], n[4])
		return []float64{x, y}, nil
	case "open", "close":
		return setWall(boardOf(m), whole(n[0]), whole(n[1]), operation == "close")
	case "setEnds":
		return nil, l.setEnds(id, n)
	case "free":
		delete(l.levels, id)
		return nil, nil
	}
	return nil, i18n.Errorf("unknown request %s", "알 수 없는 요청 %s", i18n.Quote(operation))
}

// whole gives no cell for a number that is not whole.
func whole(number float64) int {
	if number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return grid.None
	}
	return int(number)
}

// setWall edits in place, since nobody else has the maze. It returns each cell
// that may have changed, with its open sides and whether it is on.
func setWall(board *grid.Board, a, b int, closed bool) (changes []float64, err error) {
	if err := board.SetWall(a, b, closed); err != nil {
		return nil, err
	}
	cells := []int{a, b}
	for side := 0; board.Tiles && side < 2*board.Sides(); side++ {
		if next := board.Neighbour(cells[side%2], side/2); next != grid.None {
			cells = append(cells, next)
		}
	}
	for _, cell := range cells {
		on := 0.0
		if board.On(cell) {
			on = 1
		}
		changes = append(changes, float64(cell), float64(board.Open[cell]), on)
	}
	return changes, nil
}

func (l *Library) setEnds(id int, cells []float64) error {
	m := l.levels[id]
	var ends []maze.Point
	for _, cell := range cells {
		if err := boardOf(m).CheckCell(whole(cell)); err != nil {
			return err
		}
		ends = append(ends, m.Point(whole(cell)))
	}
	moved, err := m.WithEnds(ends[0], ends[1:]...)
	if err == nil {
		l.levels[id] = moved
	}
	return err
}
