package render

import (
	"math"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// A view places a figure on pixels. The outer edge of the outer wall falls on
// whole pixels, and so on square cells every wall does.
type view struct {
	*figure.Figure
	cell, wall    float64 // in pixels; wall is 0 where walls are whole cells
	origin        grid.Point
	width, height int
}

func newView(f *figure.Figure, scale figure.Scale) view {
	v := view{Figure: f, cell: float64(scale.Cell), wall: float64(scale.Wall)}
	inset := float64(scale.Margin) + v.wall/2
	v.origin = grid.Point{X: inset - f.Min.X*v.cell, Y: inset - f.Min.Y*v.cell}
	v.width, v.height = f.Pixels(scale)
	return v
}

func (v *view) toPixels(p grid.Point) (x, y float64) {
	return v.origin.X + p.X*v.cell, v.origin.Y + p.Y*v.cell
}

func (v *view) toCells(x, y float64) grid.Point {
	return grid.Point{X: (x - v.origin.X) / v.cell, Y: (y - v.origin.Y) / v.cell}
}

// lineWidth returns about a share of a corridor's width, such that a line down
// the middle of a square cell covers whole pixels.
func (v *view) lineWidth(share float64) float64 {
	room := v.cell - v.wall
	return room - 2*min(math.Round(room*(1-share)/2), math.Floor((room-1)/2))
}
