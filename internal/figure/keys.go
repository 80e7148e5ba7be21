package figure

import (
	"math"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
	"github.com/maze/maze/internal/solve"
)

// keySymbols tell the pairs apart in grey: a triangle, a square, a cross, a heart, a diamond and a bow tie.
var keySymbols = [grid.MaxKeys][]float64{
	{0, -1.05, 1.05, 0.8, -1.05, 0.8},
	{-0.8, -0.8, 0.8, -0.8, 0.8, 0.8, -0.8, 0.8},
	{-0.36, -1, 0.36, -1, 0.36, -0.36, 1, -0.36, 1, 0.36, 0.36, 0.36, 0.36, 1, -0.36, 1, -0.36, 0.36, -1, 0.36, -1, -0.36, -0.36, -0.36},
	{0, -0.45, 0.25, -0.85, 0.6, -0.92, 0.92, -0.7, 1.02, -0.3, 0.85, 0.15, 0, 1, -0.85, 0.15, -1.02, -0.3, -0.92, -0.7, -0.6, -0.92, -0.25, -0.85},
	{0, -1.1, 0.8, 0, 0, 1.1, -0.8, 0},
	{-1, -0.85, 0, -0.16, 1, -0.85, 1, 0.85, 0, 0.16, -1, 0.85},
}

// KeyMarks are those symbols as two characters, for a terminal.
var KeyMarks = [grid.MaxKeys]string{"/\\", "[]", "++", "<3", "<>", "><"}

// keySigns appends each key and its door, in the pair's colour and with its symbol.
func (f *Figure) keySigns(items []Item) []Item {
	board := f.Board
	for i, key := range board.Keys {
		add := func(corners []grid.Point) {
			items = append(items, Item{Part: Signs, Colour: palette.Keys[i], Key: i + 1, Form: Mark{Corners: corners}})
		}
		badge := func(at grid.Point, radius float64) {
			add(regularPolygon(at, radius))
			add(transformed(at, grid.Point{X: 0.62 * radius}, keySymbols[i]...))
			items[len(items)-1].Colour = palette.White
		}
		// The key lies from the top left to the bottom right, where a cell has most room.
		centre, size := board.Centre(key.Cell), min(1.1*f.ClearanceIn(key.Cell, 0.14), 1)
		add(transformed(centre, grid.Point{X: 0.707 * size, Y: 0.707 * size},
			0, -0.06, 0.5, -0.06, 0.5, 0.2, 0.4, 0.2, 0.4, 0.06, 0.33, 0.06, 0.33, 0.2, 0.23, 0.2, 0.23, 0.06, 0, 0.06))
		badge(advance(centre, grid.Point{X: 1, Y: 1}, -0.12*size), 0.3*size)
		side := board.SideTo(key.Door[0], key.Door[1])
		for _, passage := range board.DoorPassages(key) {
			for _, edge := range board.Outline(passage[0], nil) {
				if along := minus(edge.To, edge.From); edge.Side == side {
					at, half := midpoint(edge.From, edge.To), length(along)/2
					add(transformed(at, advance(grid.Point{}, along, 1/length(along)), -half, -0.13, half, -0.13, half, 0.13, -half, 0.13))
					badge(at, 0.29)
				}
			}
		}
	}
	return items
}

// regularPolygon has enough corners to pass for a disc.
func regularPolygon(centre grid.Point, radius float64) (corners []grid.Point) {
	for i := range 20 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 10)
		corners = append(corners, advance(centre, grid.Point{X: cos, Y: sin}, radius))
	}
	return corners
}

// routeWidth is narrower where two lanes share a corridor.
func (f *Figure) routeWidth(style Style) float64 {
	if f.Board.Keys == nil {
		return style.RouteWidth
	}
	return style.LaneWidth
}

// Line is Route through any neighbours, walls or no walls. With keys it has a leg to each, in lanes.
func (f *Figure) Line(cells []int) (line []grid.Edge) {
	if f.Board.Keys == nil {
		return f.Centreline(cells)
	}
	for _, leg := range solve.Legs(f.Board, cells) {
		line = append(line, f.Centreline(leg)...)
	}
	return f.keepRight(line)
}

// keepRight moves a line to one side of its corridors, so that the way to a key and the way back both show.
func (f *Figure) keepRight(line []grid.Edge) (moved []grid.Edge) {
	lane := 0.16 * f.Clearance(0)
	heading := func(edge grid.Edge, at grid.Point) grid.Point {
		along := minus(edge.To, edge.From)
		if edge.Radius != 0 {
			along = grid.Point{X: (f.Hub.Y - at.Y) * edge.Radius, Y: (at.X - f.Hub.X) * edge.Radius}
		}
		return advance(grid.Point{}, along, 1/max(length(along), tolerance))
	}
	aside := func(at, way grid.Point, by float64) grid.Point {
		return advance(at, normal(way), by)
	}
	for i, edge := range line {
		out := heading(edge, edge.From)
		next := grid.Edge{From: aside(edge.From, out, lane), To: aside(edge.To, heading(edge, edge.To), lane)}
		if edge.Radius != 0 {
			next.Radius = edge.Radius - lane
		}
		if i > 0 && line[i-1].To == edge.From {
			last, in := &moved[len(moved)-1], heading(line[i-1], edge.From)
			if turn := 1 + dot(in, out); turn > 0.4 {
				// The two lanes meet in a corner.
				last.To = aside(edge.From, advance(in, out, 1), lane/turn)
				next.From = last.To
			} else {
				moved = append(moved, grid.Edge{From: last.To, To: next.From})
			}
		}
		moved = append(moved, next)
	}
	return moved
}
