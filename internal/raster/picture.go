// Package raster turns a display list into pixels: for package render to write,
// and for the reader to compare with a picture that claims to be ours.
package raster

import (
	"image/color"
	"iter"
	"math"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/solve"
)

// A Style is a still picture's look, with no default left open. Pictures store it as JSON.
type Style struct {
	// Cell, Wall and Margin are a figure.Scale.
	Cell   int `json:"cell"`
	Wall   int `json:"wall"`
	Margin int `json:"margin"`

	Background color.RGBA `json:"background"`
	WallColour color.RGBA `json:"wallColour"`
	MarkColour color.RGBA `json:"markColour"`
	LineColour color.RGBA `json:"lineColour"`

	Distances bool        `json:"distances,omitzero"`
	NoMarks   bool        `json:"noMarks,omitzero"`
	Mistake   *[2]float64 `json:"cross,omitzero"`
}

// A Picture is a display list, and its place on the pixels.
type Picture struct {
	View
	Background color.RGBA
	Items      iter.Seq[figure.Item]
}

// New lays out a figure with a route's line, and resizes all of it by zoom.
func New(f *figure.Figure, style Style, line []grid.Edge, zoom float64) *Picture {
	v := NewView(f, figure.Scale{Cell: style.Cell, Wall: style.Wall, Margin: style.Margin})
	wall := style.WallColour
	chosen := figure.Style{
		Scale: zoom * v.Cell, Wall: wall, WallWidth: zoom * v.Wall, Rock: over(style.Background, wall, 0x48), Caption: wall,
		Line: line, Route: style.LineColour, RouteWidth: zoom * v.LineWidth(0.24), LaneWidth: zoom * 0.14 * v.Cell,
		Start: style.MarkColour, Goal: style.MarkColour, Unmarked: func(int) bool { return style.NoMarks },
	}
	if at := style.Mistake; at != nil {
		// A record is a stranger's claim, and may put it anywhere.
		chosen.Mistake = &grid.Point{X: min(max(at[0], f.Min.X), f.Max.X), Y: min(max(at[1], f.Min.Y), f.Max.Y)}
		chosen.Paper = style.Background
	}
	if style.Distances {
		// No one colour stands out from all the distance colours.
		chosen.Casing = zoom * (v.LineWidth(0.38) - v.LineWidth(0.24))
		chosen.Distances = solve.Distances(f.Board, f.Board.Start)
	}
	v.Cell, v.Wall, v.Origin = zoom*v.Cell, zoom*v.Wall, grid.Point{X: zoom * v.Origin.X, Y: zoom * v.Origin.Y}
	v.Width, v.Height = int(math.Round(zoom*float64(v.Width))), int(math.Round(zoom*float64(v.Height)))
	return &Picture{v, style.Background, f.List(chosen)}
}
