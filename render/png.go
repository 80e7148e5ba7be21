package render

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"iter"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// PNG writes a maze as an anti-aliased picture. One of more than 2^27 pixels,
// which is about 11,500 a side, is refused before anything is drawn.
func PNG(w io.Writer, m *maze.Maze, style Style) error {
	p, err := newPicture(m, style, (*figure.Figure).CheckPNG)
	if err != nil {
		return err
	}
	floor, layers := p.floor(), p.layers()
	floorColours := [shades + 1]color.RGBA{p.background}
	for shade := 1; shade <= shades; shade++ {
		floorColours[shade] = shadeColour(byte(shade))
	}
	return encodePNG(w, p.width, p.height, p.background.A == 0xff, func(y int, row []color.RGBA) {
		for x := range row {
			row[x] = p.background
		}
		for x, shade := range floor.rows[y] {
			row[x] = floorColours[shade]
		}
		for _, layer := range layers {
			for x, covered := range layer.rows[y] {
				if covered != 0 {
					row[x] = over(row[x], layer.colour, covered)
				}
			}
		}
	})
}

// A layer is one colour, and how much of each pixel it covers.
type layer struct {
	plane
	colour color.RGBA
}

// floor returns each pixel's shade.
func (p *picture) floor() plane {
	floor := newPlane(p.width, p.height)
	if p.distances {
		var outline []grid.Edge
		for cell, shade := range p.cellShades() {
			if shade != 0 {
				outline = p.Board.Outline(cell, outline[:0])
				p.eachPixel(outline, func(x, y int) { floor.row(y)[x] = shade })
			}
		}
	}
	return floor
}

func (p *picture) layers() []layer {
	rock := layer{newPlane(p.width, p.height), p.rockColour()}
	for outline := range p.Rock {
		p.eachPixel(outline, func(x, y int) { rock.row(y)[x] = 0xff })
	}
	layers := []layer{rock, p.strokeAll(p.Walls(), stroke{p.wallColour, p.WallWidth(p.wall/p.cell) * p.cell}, p.Cap)}
	for _, line := range p.strokes {
		layers = append(layers, p.strokeAll(slices.Values(p.route), line, figure.RoundCap))
	}
	layers = append(layers, p.signLayers()...)
	marks := layer{newPlane(p.width, p.height), p.markColour}
	for _, mark := range p.marks {
		marks.cover(p.box(mark.Radius*p.cell+1, grid.Edge{From: mark.Centre, To: mark.Centre}),
			func(x, y float64) float64 { return p.outsideMark(mark, p.toCells(x, y)) })
	}
	return append(layers, marks)
}

// signLayers has a layer for each run of one colour.
func (p *picture) signLayers() (layers []layer) {
	for _, sign := range p.signs {
		if len(layers) == 0 || layers[len(layers)-1].colour != sign.Colour {
			layers = append(layers, layer{newPlane(p.width, p.height), sign.Colour})
		}
		onto := layers[len(layers)-1]
		p.eachSignPixel(sign, func(x, y int, covered float64) { onto.row(y)[x] = max(onto.row(y)[x], byte(covered*0xff+0.5)) })
	}
	return layers
}

func (v *view) strokeAll(edges iter.Seq[grid.Edge], line stroke, lineCap figure.Cap) layer {
	all := layer{newPlane(v.width, v.height), line.colour}
	for edge := range edges {
		all.cover(v.box(line.width/2+0.5, edge),
			func(x, y float64) float64 { return v.outsideStroke(edge, line.width, lineCap, v.toCells(x, y)) })
	}
	return all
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

// A rowImage holds one row at a time, where an image.RGBA would take four bytes
// for every pixel at once.
type rowImage struct {
	bounds image.Rectangle
	opaque bool
	fill   func(y int, row []color.RGBA)
	y      int
	row    []color.RGBA
}

func (r *rowImage) ColorModel() color.Model { return color.RGBAModel }
func (r *rowImage) Bounds() image.Rectangle { return r.bounds }
func (r *rowImage) Opaque() bool            { return r.opaque }

// At returns a pointer, which spares an allocation for each pixel.
func (r *rowImage) At(x, y int) color.Color {
	if y != r.y {
		r.y = y
		r.fill(y, r.row)
	}
	return &r.row[x]
}

func encodePNG(w io.Writer, width, height int, opaque bool, fill func(y int, row []color.RGBA)) error {
	return png.Encode(w, &rowImage{image.Rect(0, 0, width, height), opaque, fill, -1, make([]color.RGBA, width)})
}
