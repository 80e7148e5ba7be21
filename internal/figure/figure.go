// Package figure is the one geometry of a maze's picture, for SVG, PNG and PDF:
// walls, a route and the marks of the ends. Lengths are in cells, as in package
// grid, and y grows downwards.
package figure

import (
	"math"

	"github.com/maze/maze/internal/grid"
)

// A Cap is how the end of a stroke is drawn. With the figure's own cap, walls
// that are stroked one by one meet in clean joins.
type Cap string

// The caps, by their names in SVG.
const (
	RoundCap  Cap = "round"  // a half disc
	SquareCap Cap = "square" // goes on for half the stroke's width
	ButtCap   Cap = "butt"   // stops at the end
)

// A Figure is a maze as lines.
type Figure struct {
	Board *grid.Board
	// Min and Max bound the cells that exist. Walls stick out by half their width.
	Min, Max grid.Point
	// Hub is what arcs turn about.
	Hub grid.Point
	// Cap is for the walls. Routes have round caps and joins.
	Cap Cap
}

// New measures a maze.
func New(board *grid.Board) *Figure {
	f := Uncropped(board)
	if board.Off != nil && !board.Tiles && board.Halls == nil && grid.Floors(board.Shape) == 1 {
		f.crop()
	}
	return f
}

// Uncropped is New with the masked margins left in, which costs nothing a cell.
func Uncropped(board *grid.Board) *Figure {
	f := &Figure{Board: board, Max: board.Extent(), Hub: grid.Hub(board.Shape), Cap: RoundCap}
	switch {
	case board.Tiles:
		f.Cap = ButtCap
	case board.Traits().Square:
		f.Cap = SquareCap
	}
	return f
}

// crop leaves out the masked margins, so that the maze is centred.
func (f *Figure) crop() {
	f.Min, f.Max = f.Max, f.Min
	var edges []grid.Edge
	for cell := range f.Board.Len() {
		if f.Board.On(cell) {
			edges = f.Board.Outline(cell, edges[:0])
			for _, edge := range edges {
				low, high := f.Bounds(edge)
				f.Min = grid.Point{X: min(f.Min.X, low.X), Y: min(f.Min.Y, low.Y)}
				f.Max = grid.Point{X: max(f.Max.X, high.X), Y: max(f.Max.Y, high.Y)}
			}
		}
	}
}

// Size returns the width and height from Min to Max.
func (f *Figure) Size() (width, height float64) { return f.Max.X - f.Min.X, f.Max.Y - f.Min.Y }

// WallWidth returns the width to stroke walls with: the one wanted, except that
// the walls of a tile maze are whole cells.
func (f *Figure) WallWidth(wanted float64) float64 {
	if f.Board.Tiles {
		return 1
	}
	return wanted
}

// Bounds returns the smallest box round an edge.
func (f *Figure) Bounds(edge grid.Edge) (low, high grid.Point) {
	low = grid.Point{X: min(edge.From.X, edge.To.X), Y: min(edge.From.Y, edge.To.Y)}
	high = grid.Point{X: max(edge.From.X, edge.To.X), Y: max(edge.From.Y, edge.To.Y)}
	bulge := func(low, high *float64, hub, radius float64) {
		if *low > hub {
			*high = hub + radius
		} else {
			*low = hub - radius
		}
	}
	switch radius := math.Abs(edge.Radius); {
	case radius == 0:
	case low.X < f.Hub.X && f.Hub.X < high.X:
		bulge(&low.Y, &high.Y, f.Hub.Y, radius)
	case low.Y < f.Hub.Y && f.Hub.Y < high.Y:
		bulge(&low.X, &high.X, f.Hub.X, radius)
	}
	return low, high
}

// Controls returns the two control points of the cubic Bézier curve that
// follows an arc, for formats that have no arcs.
func (f *Figure) Controls(arc grid.Edge) (first, second grid.Point) {
	from, to := minus(arc.From, f.Hub), minus(arc.To, f.Hub)
	reach := math.Tan(math.Atan2(cross(from, to), dot(from, to))/4) * 4 / 3
	return grid.Point{X: arc.From.X - reach*from.Y, Y: arc.From.Y + reach*from.X},
		grid.Point{X: arc.To.X + reach*to.Y, Y: arc.To.Y - reach*to.X}
}

func minus(a, b grid.Point) grid.Point { return grid.Point{X: a.X - b.X, Y: a.Y - b.Y} }
func onward(from, step grid.Point, times float64) grid.Point {
	return grid.Point{X: from.X + times*step.X, Y: from.Y + times*step.Y}
}

func dot(a, b grid.Point) float64   { return a.X*b.X + a.Y*b.Y }
func cross(a, b grid.Point) float64 { return a.X*b.Y - a.Y*b.X }
func length(a grid.Point) float64   { return math.Sqrt(dot(a, a)) }

// slack covers the rounding of grid's positions.
const slack = 0.002

// continues reports whether next, which starts where run ends, makes one edge with it.
func continues(run, next grid.Edge) bool {
	switch {
	case run.Radius != next.Radius:
		return false
	case run.Radius != 0:
		// A chord as long as the radius spans the 60 degrees that an edge may.
		return length(minus(next.To, run.From)) <= math.Abs(run.Radius)+slack
	}
	along, onward := minus(run.To, run.From), minus(next.To, next.From)
	return dot(along, onward) > 0 && math.Abs(cross(along, onward)) <= slack*length(along)
}

// Distance returns how far a point is from an edge.
func (f *Figure) Distance(edge grid.Edge, p grid.Point) float64 {
	return length(minus(p, f.nearest(edge, p)))
}

// nearest returns the point of an edge that is nearest to p.
func (f *Figure) nearest(edge grid.Edge, p grid.Point) grid.Point {
	if edge.Radius == 0 {
		along := minus(edge.To, edge.From)
		return onward(edge.From, along, min(max(dot(minus(p, edge.From), along)/max(dot(along, along), slack*slack), 0), 1))
	}
	spoke := minus(p, f.Hub)
	switch {
	case cross(minus(edge.From, f.Hub), spoke)*edge.Radius > 0 && cross(spoke, minus(edge.To, f.Hub))*edge.Radius > 0:
		return onward(f.Hub, spoke, math.Abs(edge.Radius)/length(spoke))
	case length(minus(p, edge.From)) < length(minus(p, edge.To)):
		return edge.From
	}
	return edge.To
}
