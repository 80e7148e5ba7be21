package raster

import (
	"image"
	"image/color"

	"github.com/maze/maze/internal/figure"
)

// A layer is one colour, and how much of each pixel it covers. With a palette
// it has each pixel's opaque colour instead. Either way 0 leaves a pixel alone.
type layer struct {
	Plane
	colour  color.RGBA
	palette *[256]color.RGBA
	part    figure.Part
}

func (l *layer) paint(below color.RGBA, value byte) color.RGBA {
	switch {
	case value == 0:
		return below
	case l.palette != nil:
		return l.palette[value]
	}
	return over(below, l.colour, value)
}

// Rasterise gives each item a layer, but for a run of marks and labels of one part and colour, which share one.
func (p *Picture) Rasterise() *RowImage {
	var layers []layer
	shared := false
	for item := range p.Items {
		next, small := layer{colour: item.Colour, part: item.Part}, false
		switch form := item.Form.(type) {
		case figure.Shading:
			next.palette = form.Colours
		case figure.Mark, figure.Label:
			small = true
		}
		if !small || !shared || layers[len(layers)-1].colour != item.Colour || layers[len(layers)-1].part != item.Part {
			next.Plane = NewPlane(p.Width, p.Height)
			layers = append(layers, next)
		}
		shared = small
		p.ScanConvert(layers[len(layers)-1].Plane, item.Form)
	}
	return &RowImage{image.Rect(0, 0, p.Width, p.Height), p.Background, layers, -1, make([]color.RGBA, p.Width)}
}

// over lays a colour on another, both premultiplied.
func over(below, above color.RGBA, covered byte) color.RGBA {
	const whole = 0xff * 0xff
	left := whole - uint32(above.A)*uint32(covered)
	mix := func(below, above byte) byte {
		return byte((uint32(above)*uint32(covered)*0xff + uint32(below)*left + whole/2) / whole)
	}
	return color.RGBA{mix(below.R, above.R), mix(below.G, above.G), mix(below.B, above.B), mix(below.A, above.A)}
}

// A RowImage composites one row at a time, where an image.RGBA would take four
// bytes for every pixel at once.
type RowImage struct {
	bounds     image.Rectangle
	background color.RGBA
	layers     []layer
	y          int
	row        []color.RGBA
}

func (r *RowImage) ColorModel() color.Model { return color.RGBAModel }
func (r *RowImage) Bounds() image.Rectangle { return r.bounds }
func (r *RowImage) Opaque() bool            { return r.background.A == 0xff }

// At returns a pointer, which spares an allocation for each pixel.
func (r *RowImage) At(x, y int) color.Color {
	if y != r.y {
		r.composite(y)
	}
	return &r.row[x]
}

func (r *RowImage) composite(y int) {
	row := r.row
	for x := range row {
		row[x] = r.background
	}
	for _, layer := range r.layers {
		for x, value := range layer.Rows[y] {
			if value != 0 {
				row[x] = layer.paint(row[x], value)
			}
		}
	}
	r.y = y
}
