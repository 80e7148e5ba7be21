package raster

import (
	"image"
	"math"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// Shapes are Rasterised by signed distance: a pixel is covered by as much as its
// centre lies inside, to within half a pixel. Overlapping shapes take the larger
// coverage, so joins show neither seams nor darker spots.

// A Plane has a byte for each pixel. Rows that were never written are nil.
type Plane struct {
	Rows  [][]byte
	width int
}

// NewPlane returns one that is all zero.
func NewPlane(width, height int) Plane { return Plane{make([][]byte, height), width} }

func (p Plane) row(y int) []byte {
	if p.Rows[y] == nil {
		p.Rows[y] = make([]byte, p.width)
	}
	return p.Rows[y]
}

// at is 0 beyond the plane.
func (p Plane) at(x, y int) byte {
	if uint(y) >= uint(len(p.Rows)) || uint(x) >= uint(len(p.Rows[y])) {
		return 0
	}
	return p.Rows[y][x]
}

// add takes the larger coverage of each pixel.
func (p Plane) add(mask *image.Alpha) {
	box := mask.Rect.Intersect(image.Rect(0, 0, p.width, len(p.Rows)))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := p.row(y)
		for x := box.Min.X; x < box.Max.X; x++ {
			row[x] = max(row[x], mask.AlphaAt(x, y).A)
		}
	}
}

// Coverage is for a pixel whose centre is that many pixels outside a shape.
func Coverage(outside float64) float64 { return min(max(0.5-outside, 0), 1) }

// cover adds the shape from which outside measures, in pixels. It halves the box
// and drops the halves that the shape misses, so a long slanting line is cheap.
func (p Plane) cover(box image.Rectangle, outside func(x, y float64) float64) {
	const smallBox = 256
	if width, height := box.Dx(), box.Dy(); width*height > smallBox {
		x, y := float64(box.Min.X+box.Max.X)/2, float64(box.Min.Y+box.Max.Y)/2
		if outside(x, y) > math.Hypot(float64(width), float64(height))/2 {
			return
		}
		first, second := box, box
		if width > height {
			first.Max.X, second.Min.X = int(x), int(x)
		} else {
			first.Max.Y, second.Min.Y = int(y), int(y)
		}
		p.cover(first, outside)
		p.cover(second, outside)
		return
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := p.row(y)
		for x := box.Min.X; x < box.Max.X; x++ {
			row[x] = max(row[x], byte(Coverage(outside(float64(x)+0.5, float64(y)+0.5))*0xff+0.5))
		}
	}
}

// ScanConvert adds a form's coverage to a plane, or a Shading's shades.
func (v *View) ScanConvert(onto Plane, form figure.Form) {
	switch form := form.(type) {
	case figure.Fill:
		for outline := range form.Outlines {
			v.EachPixel(outline, func(x, y int) { onto.row(y)[x] = 0xff })
		}
	case figure.Shading:
		for shade, outline := range form.Outlines {
			v.EachPixel(outline, func(x, y int) { onto.row(y)[x] = shade })
		}
	case figure.Stroke:
		for edge := range form.Edges {
			onto.cover(v.box(form.Width/2+0.5, edge),
				func(x, y float64) float64 { return v.OutsideStroke(edge, form.Width, form.Cap, v.ToCells(x, y)) })
		}
	case figure.Mark:
		box := v.box(form.Radius*v.Cell+1, grid.Edge{From: form.Centre, To: form.Centre})
		if form.Radius == 0 {
			box = image.Rectangle{}
			for _, corner := range form.Corners {
				box = box.Union(v.box(1, grid.Edge{From: corner, To: corner}))
			}
		}
		onto.cover(box, func(x, y float64) float64 { return v.OutsideMark(form, v.ToCells(x, y)) })
	case figure.Label:
		x, y := v.ToPixels(form.At)
		middle, size := image.Pt(int(math.Round(x)), int(math.Round(y))), form.Size*v.Cell
		onto.add(TextMask(image.Rectangle{middle, middle}.Inset(-int(size)-1), form.Text, size))
	}
}

// box returns the pixels that lie within reach pixels of some edges.
func (v *View) box(reach float64, edges ...grid.Edge) (box image.Rectangle) {
	for _, edge := range edges {
		low, high := v.Bounds(edge)
		left, top := v.ToPixels(low)
		right, bottom := v.ToPixels(high)
		box = box.Union(image.Rect(int(left-reach), int(top-reach), int(right+reach)+1, int(bottom+reach)+1))
	}
	return box.Intersect(image.Rect(0, 0, v.Width, v.Height))
}

// OutsideStroke returns how many pixels a point is outside a stroked edge. Caps
// that are not round are only for lines that run straight across or down.
func (v *View) OutsideStroke(edge grid.Edge, width float64, lineCap figure.Cap, p grid.Point) float64 {
	if lineCap == figure.RoundCap {
		return v.Distance(edge, p)*v.Cell - width/2
	}
	beyond := func(at, from, to float64) float64 {
		if lineCap == figure.ButtCap && from != to {
			return max(min(from, to)-at, at-max(from, to)) * v.Cell
		}
		return max(min(from, to)-at, at-max(from, to))*v.Cell - width/2
	}
	return max(beyond(p.X, edge.From.X, edge.To.X), beyond(p.Y, edge.From.Y, edge.To.Y))
}

// OutsideMark returns how many pixels a point is outside a mark, or minus how
// many it is inside.
func (v *View) OutsideMark(mark figure.Mark, p grid.Point) float64 {
	if mark.Corners == nil {
		return (math.Hypot(p.X-mark.Centre.X, p.Y-mark.Centre.Y) - mark.Radius) * v.Cell
	}
	nearest, sign := math.Inf(1), 1.0
	for i, a := range mark.Corners {
		b := mark.Corners[(i+1)%len(mark.Corners)]
		nearest = min(nearest, v.Distance(grid.Edge{From: a, To: b}, p))
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			sign = -sign
		}
	}
	return sign * nearest * v.Cell
}

// EachPixel visits the pixels whose centres lie in a cell's outline. Those on
// the very edge belong to both cells, so that none falls between.
func (v *View) EachPixel(outline []grid.Edge, visit func(x, y int)) {
	box := v.box(0, outline...)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if v.within(outline, v.ToCells(float64(x)+0.5, float64(y)+0.5)) {
				visit(x, y)
			}
		}
	}
}

// within relies on every cell being all that lies to the right of each of its edges.
func (v *View) within(outline []grid.Edge, p grid.Point) bool {
	const tolerance = 1e-9
	for _, edge := range outline {
		depth := (edge.To.X-edge.From.X)*(p.Y-edge.From.Y) - (edge.To.Y-edge.From.Y)*(p.X-edge.From.X)
		if edge.Radius != 0 {
			x, y := p.X-v.Hub.X, p.Y-v.Hub.Y
			depth = edge.Radius * (edge.Radius*edge.Radius - x*x - y*y)
		}
		if depth < -tolerance {
			return false
		}
	}
	return true
}
