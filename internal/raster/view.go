package raster

import (
	"math"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// A View places a figure on pixels. The outer edge of the outer wall falls on
// whole pixels, and so on square cells every wall does.
type View struct {
	*figure.Figure
	Cell, Wall    float64 // in pixels; Wall is 0 where walls are whole cells
	Origin        grid.Point
	Width, Height int
}

// NewView takes a scale that is complete.
func NewView(f *figure.Figure, scale figure.Scale) View {
	v := View{Figure: f, Cell: float64(scale.Cell), Wall: float64(scale.Wall)}
	inset := float64(scale.Margin) + v.Wall/2
	v.Origin = grid.Point{X: inset - f.Min.X*v.Cell, Y: inset - f.Min.Y*v.Cell}
	v.Width, v.Height = f.Pixels(scale)
	return v
}

// ToPixels places a point of the figure.
func (v *View) ToPixels(p grid.Point) (x, y float64) {
	return v.Origin.X + p.X*v.Cell, v.Origin.Y + p.Y*v.Cell
}

// ToCells is the inverse of ToPixels.
func (v *View) ToCells(x, y float64) grid.Point {
	return grid.Point{X: (x - v.Origin.X) / v.Cell, Y: (y - v.Origin.Y) / v.Cell}
}

// LineWidth returns about a share of a corridor's width, such that a line down
// the middle of a square cell covers whole pixels.
func (v *View) LineWidth(share float64) float64 {
	room := v.Cell - v.Wall
	return room - 2*min(math.Round(room*(1-share)/2), math.Floor((room-1)/2))
}
