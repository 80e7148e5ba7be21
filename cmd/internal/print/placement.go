package print

import (
	"image/color"
	"iter"
	"math"
	"slices"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// PencilWidth is the least distance from one wall to the next in a puzzle.
const PencilWidth = 3 * Millimetre

// LeastPitch is the least distance between cells: more than a pencil's width
// where corridors are inset, or where a sign must be read.
func LeastPitch(features grid.Features) float64 {
	if features&figure.Detailed != 0 {
		return PencilWidth / (1 - 2*figure.WeaveInset)
	}
	return PencilWidth
}

// MayTurn reports whether an outline is so wide, as a word is, that it may lie on its side.
func MayTurn(width, height float64) bool { return width > 1.6*height }

// A Placement is a figure on the page.
type Placement struct {
	*figure.Figure
	Scale float64 // points to a cell
	Box   Box
	// Turned lays the figure on its side, with its left at the top.
	Turned bool
}

// Scaled centres the figure on a point, at a scale.
func (p Placement) Scaled(scale float64, centre Point) Placement {
	width, height := p.Size()
	if p.Turned {
		width, height = height, width
	}
	p.Scale, p.Box = scale, BoxAround(centre, width*scale, height*scale)
	return p
}

// At returns where a point of the figure lies on the page.
func (p Placement) At(point grid.Point) Point {
	x, y := (point.X-p.Min.X)*p.Scale, (point.Y-p.Min.Y)*p.Scale
	if p.Turned {
		return Pt(p.Box.Right-y, p.Box.Top+x)
	}
	return Pt(p.Box.Left+x, p.Box.Top+y)
}

// Covers reports whether a place on the page lies in a cell of the maze.
func (p Placement) Covers(place Point) bool {
	x, y := place.X-p.Box.Left, place.Y-p.Box.Top
	if p.Turned {
		x, y = y, p.Box.Right-place.X
	}
	cell := grid.Under(p.Board.Shape, Pt(p.Min.X+x/p.Scale, p.Min.Y+y/p.Scale))
	return cell != grid.None && (p.Board.On(cell) || p.Board.Tiles)
}

// Paint draws the figure's display list. The style's widths are in points, and its Scale is set here.
func (p Placement) Paint(c Canvas, style figure.Style) {
	style.Scale = p.Scale
	for item := range p.List(style) {
		switch form := item.Form.(type) {
		case figure.Fill:
			p.fill(c, form, item.Colour)
		case figure.Shading:
			for colour, cells := range form.Fills {
				p.fill(c, cells, colour)
			}
		case figure.Stroke:
			c.Stroke(p.trace(form.Edges), item.Colour, form.Width, form.Cap)
		case figure.Mark:
			c.Fill(p.outline(form), item.Colour)
		case figure.Label:
			text, at := GoFonts.Bold(max(form.Size*p.Scale, SmallestText), item.Colour), p.At(form.At)
			text.Write(c, form.Text, Pt(at.X, text.Baseline(at.Y)), Centred)
		}
	}
}

// FillCells paints the cells that meet a test, with no seams between them.
func (p Placement) FillCells(c Canvas, ink color.RGBA, chosen func(cell int) bool) {
	p.fill(c, figure.Fill{Outlines: func(yield func([]grid.Edge) bool) {
		for cell := range p.Board.Len() {
			if p.Board.On(cell) && chosen(cell) && !yield(p.Board.Outline(cell, nil)) {
				return
			}
		}
	}}, ink)
}

func (p Placement) fill(c Canvas, fill figure.Fill, ink color.RGBA) {
	var all Path
	for outline := range fill.Outlines {
		all = append(all, p.trace(slices.Values(outline))...)
	}
	if all != nil {
		c.Fill(all, ink)
	}
}

func (p Placement) trace(edges iter.Seq[grid.Edge]) (path Path) {
	for edge := range edges {
		if edge.Side == figure.NewSubpath {
			path = path.Move(p.At(edge.From))
		} else {
			path = path.From(p.At(edge.From))
		}
		if edge.Radius == 0 {
			path = path.Line(p.At(edge.To))
		} else {
			first, second := p.Controls(edge)
			path = path.Curve(p.At(first), p.At(second), p.At(edge.To))
		}
	}
	return path
}

// outline keeps a point's symbol upright, and lets it grow more slowly than large cells do.
func (p Placement) outline(mark figure.Mark) Path {
	if mark.Radius == 0 && mark.Corners != nil {
		return Polyline(mark.Corners...).Mapped(p.At)
	}
	centre, radius := p.At(mark.Centre), min(mark.Radius*p.Scale, 2.2*math.Sqrt(mark.Radius*p.Scale)+2)
	if mark.Corners == nil {
		return Disc(centre, radius)
	}
	scale := radius / mark.Radius
	return Polyline(mark.Corners...).Mapped(func(corner Point) Point {
		return Pt(centre.X+(corner.X-mark.Centre.X)*scale, centre.Y+(corner.Y-mark.Centre.Y)*scale)
	})
}
