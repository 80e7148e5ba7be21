package render

import (
	"image"
	"image/color"

	"github.com/maze/maze/internal/figure"
)

// A layer is one colour, and how much of each pixel it covers. With a palette
// it has each pixel's opaque colour instead. Either way 0 leaves a pixel alone.
type layer struct {
	plane
	colour  color.RGBA
	palette *[256]color.RGBA
}

// rasterise gives each item a layer, but for a run of marks and labels in one colour, which share one.
func (p *picture) rasterise() *rowImage {
	var layers []layer
	shared := false
	for item := range p.items {
		next, small := layer{colour: item.Colour}, false
		switch form := item.Form.(type) {
		case figure.Shading:
			next.palette = form.Colours
		case figure.Mark, figure.Label:
			small = true
		}
		if !small || !shared || layers[len(layers)-1].colour != item.Colour {
			next.plane = newPlane(p.width, p.height)
			layers = append(layers, next)
		}
		shared = small
		p.scanConvert(layers[len(layers)-1].plane, item.Form)
	}
	return &rowImage{image.Rect(0, 0, p.width, p.height), p.background, layers, -1, make([]color.RGBA, p.width)}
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

// A rowImage composites one row at a time, where an image.RGBA would take four
// bytes for every pixel at once.
type rowImage struct {
	bounds     image.Rectangle
	background color.RGBA
	layers     []layer
	y          int
	row        []color.RGBA
}

func (r *rowImage) ColorModel() color.Model { return color.RGBAModel }
func (r *rowImage) Bounds() image.Rectangle { return r.bounds }
func (r *rowImage) Opaque() bool            { return r.background.A == 0xff }

// At returns a pointer, which spares an allocation for each pixel.
func (r *rowImage) At(x, y int) color.Color {
	if y != r.y {
		r.composite(y)
	}
	return &r.row[x]
}

func (r *rowImage) composite(y int) {
	row := r.row
	for x := range row {
		row[x] = r.background
	}
	for _, layer := range r.layers {
		values, colour, palette := layer.rows[y], layer.colour, layer.palette
		for x, value := range values {
			switch {
			case value == 0:
			case palette != nil:
				row[x] = palette[value]
			default:
				row[x] = over(row[x], colour, value)
			}
		}
	}
	r.y = y
}
