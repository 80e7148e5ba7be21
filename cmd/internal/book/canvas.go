package book

import (
	"image/color"
	"math"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// A canvas is one page, of the PDF or of the preview. Lengths are in points,
// and y grows downwards.
type canvas interface {
	stroke(outline path, with pen)
	fill(outline path, ink color.RGBA)
	write(text label)
	// writeDown is write with the text running down the page, as on a spine.
	writeDown(text label)
	paste(picture *Image, within box)
}

// The inks stay apart when printed in grey.
var (
	black    = color.RGBA{A: 255}
	grey     = color.RGBA{96, 96, 96, 255}
	faded    = color.RGBA{140, 140, 140, 255} // the walls of an answer, behind its route
	pale     = color.RGBA{208, 208, 208, 255}
	white    = color.RGBA{255, 255, 255, 255}
	navy     = color.RGBA{31, 54, 102, 255}
	startInk = color.RGBA{18, 128, 84, 255}
	goalInk  = color.RGBA{214, 84, 10, 255}
	routeInk = color.RGBA{200, 24, 64, 255}
)

// thinnestLine is safe on print-on-demand presses.
const thinnestLine = 1.0

type pen struct {
	ink   color.RGBA
	width float64
	ends  figure.Cap
}

type point = grid.Point

func pt(x, y float64) point { return point{X: x, Y: y} }

// A box is a part of the page.
type box struct{ left, top, right, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) centre() point   { return pt((b.left+b.right)/2, (b.top+b.bottom)/2) }

func (b box) moved(by point) box {
	return box{b.left + by.X, b.top + by.Y, b.right + by.X, b.bottom + by.Y}
}

func (b box) union(other box) box {
	return box{min(b.left, other.left), min(b.top, other.top), max(b.right, other.right), max(b.bottom, other.bottom)}
}

func (b box) overlaps(other box) bool {
	return b.left < other.right && other.left < b.right && b.top < other.bottom && other.top < b.bottom
}

func boxAround(centre point, width, height float64) box {
	return box{centre.X - width/2, centre.Y - height/2, centre.X + width/2, centre.Y + height/2}
}

func (b box) inset(sides, top, bottom float64) box {
	return box{b.left + sides, b.top + top, b.right - sides, b.bottom - bottom}
}

// A verb is a step of a path, by its letter in SVG.
type verb byte

const (
	moveTo  verb = 'M'
	lineTo  verb = 'L'
	curveTo verb = 'C'
)

type segment struct {
	verb     verb
	to       point
	controls [2]point // of a curve
}

type path []segment

// from lifts the pen to a point, unless it is there.
func (p path) from(at point) path {
	if len(p) > 0 && p[len(p)-1].to == at {
		return p
	}
	return append(p, segment{verb: moveTo, to: at})
}

func (p path) line(to point) path { return append(p, segment{verb: lineTo, to: to}) }

func (p path) curve(first, second, to point) path {
	return append(p, segment{curveTo, to, [2]point{first, second}})
}

func polyline(corners ...point) path {
	p := path{}.from(corners[0])
	for _, corner := range corners[1:] {
		p = p.line(corner)
	}
	return p
}

// rounded outlines a box whose corners are quarter circles.
func rounded(b box, radius float64) path {
	// A quarter circle's controls lie this far from the corner.
	near := radius * (1 - 4*(math.Sqrt2-1)/3)
	return path{}.from(pt(b.left+radius, b.top)).
		line(pt(b.right-radius, b.top)).curve(pt(b.right-near, b.top), pt(b.right, b.top+near), pt(b.right, b.top+radius)).
		line(pt(b.right, b.bottom-radius)).curve(pt(b.right, b.bottom-near), pt(b.right-near, b.bottom), pt(b.right-radius, b.bottom)).
		line(pt(b.left+radius, b.bottom)).curve(pt(b.left+near, b.bottom), pt(b.left, b.bottom-near), pt(b.left, b.bottom-radius)).
		line(pt(b.left, b.top+radius)).curve(pt(b.left, b.top+near), pt(b.left+near, b.top), pt(b.left+radius, b.top))
}

func rectangle(b box) path {
	return polyline(pt(b.left, b.top), pt(b.right, b.top), pt(b.right, b.bottom), pt(b.left, b.bottom), pt(b.left, b.top))
}

// mapped returns the path with every point moved.
func (p path) mapped(move func(point) point) path {
	moved := make(path, len(p))
	for i, s := range p {
		moved[i] = segment{s.verb, move(s.to), [2]point{move(s.controls[0]), move(s.controls[1])}}
	}
	return moved
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func disc(centre point, radius float64) path {
	return rounded(box{centre.X - radius, centre.Y - radius, centre.X + radius, centre.Y + radius}, radius)
}

func rule(c canvas, left, right, y float64, ink color.RGBA) {
	c.stroke(polyline(pt(left, y), pt(right, y)), pen{ink, thinnestLine, figure.ButtCap})
}
