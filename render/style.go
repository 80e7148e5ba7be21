// Package render draws mazes of every shape: as [SVG], as [PNG], as an [Image], and
// as a [GIF] of their carving. The start is marked with a disc and each goal with
// a star, and an end on the outline has a gap in the wall.
//
// An SVG or a PNG records its maze in its metadata, so that it reads back exactly.
package render

import (
	"image/color"

	"github.com/maze/maze/internal/figure"
)

// A Style says how a picture looks. The zero Style is black on white, at a size
// that suits the maze. Name its fields when you write one, since more will be added.
type Style struct {
	// CellSize is the pixels from one cell's centre to the next.
	CellSize int
	// WallWidth is in pixels, and at most half of CellSize. In a maze that was
	// read as tiles, walls are whole cells.
	WallWidth int
	// Millimetres, if set, is how wide an SVG is printed or cut, from the outside
	// of one outer wall to the other. The margin comes on top.
	Millimetres float64

	// The colours; nil is the default. In SVG and PNG the Background may
	// be transparent. Marks take the walls' colour unless MarkColor is set.
	Background, WallColor, RouteColor, MarkColor color.Color

	// Route is drawn as a line through its cells, each linked to the next. Set
	// it to the maze's Solve() to show the answer.
	Route []int
	// Mistake, if set, is a place to mark with a cross, such as the wall that a wrong
	// route runs into. It is x and y as [maze.Maze.Centre] gives them.
	Mistake *[2]float64
	// Distances colours each cell by its distance from the start.
	Distances bool
	// NoMarks leaves out the disc and the stars. The gaps stay.
	NoMarks bool
}

func (s Style) scale() figure.Scale { return figure.Scale{Cell: s.CellSize, Wall: s.WallWidth} }

func (s Style) unmarked(int) bool { return s.NoMarks }

// orColour returns the chosen colour, premultiplied, or the usual one for nil.
func orColour(chosen color.Color, usual color.RGBA) color.RGBA {
	if chosen == nil {
		return usual
	}
	return color.RGBAModel.Convert(chosen).(color.RGBA)
}
