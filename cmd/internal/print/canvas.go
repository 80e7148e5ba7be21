// Package print draws on pages: one [Canvas], written as PDF or as an SVG preview,
// with text, images and a painter for a maze's display list. It uses no file system.
package print

import (
	"image/color"

	"github.com/maze/maze/internal/figure"
)

// Lengths, in points.
const (
	Inch       = 72.0
	Millimetre = Inch / 25.4

	// ThinnestLine and SmallestText are the least that print-on-demand services take.
	ThinnestLine = 1.0
	SmallestText = 7.0
)

// A Canvas is one page. Lengths are in points, and y grows downwards.
type Canvas interface {
	Stroke(outline Path, ink color.RGBA, width float64, lineCap figure.Cap)
	Fill(outline Path, ink color.RGBA)
	Text(label Label)
	// TextDown is Text running down the page, as on a spine.
	TextDown(label Label)
	Image(picture *Image, within Box)
}

// Rule draws a thin horizontal line.
func Rule(c Canvas, left, right, y float64, ink color.RGBA) {
	c.Stroke(Polyline(Pt(left, y), Pt(right, y)), ink, ThinnestLine, figure.ButtCap)
}
