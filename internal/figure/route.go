package figure

import (
	"math"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// Route returns the line through cells, from the first centre to the last, as
// merged edges. It breaks off only under a bridge and at stairs. Each cell must be
// linked to the next.
func (f *Figure) Route(cells []int) ([]grid.Edge, error) {
	board := f.Board
	for i, cell := range cells {
		if uint(cell) >= uint(board.Len()) || !board.On(cell) {
			return nil, i18n.Errorf("the route has cell %d, which is not in the maze", "경로의 %d번 칸은 미로에 없는 칸입니다", cell)
		}
		if i == 0 {
			continue
		}
		if side := board.SideTo(cell, cells[i-1]); side == grid.None || board.Open[cell]>>side&1 == 0 {
			return nil, i18n.Errorf("the route goes from cell %d to cell %d, and no passage does",
				"경로가 %d번 칸에서 %d번 칸으로 가지만, 그 사이에는 통로가 없습니다", cells[i-1], cell)
		}
	}
	return f.Line(cells), nil
}

// Line is Route through any neighbours, walls or no walls.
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
	lane := 0.16 * f.Room(0)
	heading := func(edge grid.Edge, at grid.Point) grid.Point {
		along := minus(edge.To, edge.From)
		if edge.Radius != 0 {
			along = grid.Point{X: (f.Hub.Y - at.Y) * edge.Radius, Y: (at.X - f.Hub.X) * edge.Radius}
		}
		return onward(grid.Point{}, along, 1/max(length(along), slack))
	}
	aside := func(at, way grid.Point, by float64) grid.Point {
		return onward(at, grid.Point{X: -way.Y, Y: way.X}, by)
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
				last.To = aside(edge.From, onward(in, out, 1), lane/turn)
				next.From = last.To
			} else {
				moved = append(moved, grid.Edge{From: last.To, To: next.From})
			}
		}
		moved = append(moved, next)
	}
	return moved
}

// Centreline is Line down the very middle, even where there are keys.
func (f *Figure) Centreline(cells []int) (line []grid.Edge) {
	for i := 1; i < len(cells); i++ {
		stride := f.Board.Stride(cells[i-1], f.Board.SideTo(cells[i-1], cells[i]))
		switch traits := f.Board.Traits(); {
		case stride.Side >= grid.Upstairs:
		case traits.Layered && f.Board.IsFixed(cells[i-1], stride.Side) && length(minus(stride.To, stride.From)) > 1.5:
			const shown = 0.5
			step := sideSteps[stride.Side]
			line = f.extend(line, grid.Edge{From: stride.From, To: onward(stride.From, step, shown)})
			line = append(line, grid.Edge{From: onward(stride.To, step, -shown), To: stride.To})
		case traits.Zigzag:
			// From passage to passage, since the centres of a straight corridor zigzag.
			if i > 1 {
				stride.From = line[len(line)-1].To
			}
			passage := midway(f.Board.Centre(cells[i-1]), stride.To)
			line = f.extend(line, grid.Edge{From: stride.From, To: passage})
			if i == len(cells)-1 {
				line = f.extend(line, grid.Edge{From: passage, To: stride.To})
			}
		case traits.Round && stride.Radius == 0:
			line = f.changeRing(line, stride)
		default:
			line = f.extend(line, stride)
		}
	}
	return line
}

func midway(a, b grid.Point) grid.Point { return grid.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2} }

// changeRing goes along a spoke. Where a ring splits, the two centres are on
// different spokes, and the inner ring makes up the difference.
func (f *Figure) changeRing(line []grid.Edge, stride grid.Edge) []grid.Edge {
	inner, outer := minus(stride.From, f.Hub), minus(stride.To, f.Hub)
	inwards := length(inner) > length(outer)
	if inwards {
		inner, outer = outer, inner
	}
	if math.Abs(cross(inner, outer)) <= slack*length(outer) {
		return f.extend(line, stride)
	}
	radius := math.Round(2*length(inner)) / 2
	shrink := radius / length(outer)
	bend := grid.Point{X: f.Hub.X + outer.X*shrink, Y: f.Hub.Y + outer.Y*shrink}
	if inwards {
		return f.extend(f.extend(line, grid.Edge{From: stride.From, To: bend}), f.arc(bend, stride.To, radius))
	}
	return f.extend(f.extend(line, f.arc(stride.From, bend, radius)), grid.Edge{From: bend, To: stride.To})
}

// arc takes the short way round.
func (f *Figure) arc(from, to grid.Point, radius float64) grid.Edge {
	return grid.Edge{From: from, To: to, Radius: math.Copysign(radius, cross(minus(from, f.Hub), minus(to, f.Hub)))}
}

// extend appends an edge, merging it with the last where it goes on the same
// way, and cutting the spur where an arc doubles back.
func (f *Figure) extend(line []grid.Edge, next grid.Edge) []grid.Edge {
	if len(line) == 0 {
		return append(line, next)
	}
	switch last := &line[len(line)-1]; {
	case last.To != next.From && f.Board.Traits().Layered:
		line = append(line, next)
	case continues(*last, next):
		last.To = next.To
	case next.Radius != 0 && last.Radius == -next.Radius:
		*last = f.arc(last.From, next.To, next.Radius)
	default:
		line = append(line, next)
	}
	return line
}
