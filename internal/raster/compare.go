package raster

import (
	"image"
	"image/color"

	"github.com/maze/maze/internal/figure"
)

const (
	// edgeShare is how much of an edge's contrast two painters may differ by, a shift of
	// just over half a pixel. A wall that is erased or painted in differs by all of it.
	edgeShare = 0.6
	// flatShare is the same for a flat area, of the contrast between wall and background.
	// It allows for seams between fills, and for the ringing of a resized copy.
	flatShare = 0.15
	// rounding is what 8 bits and premultiplied alpha can lose, of 255.
	rounding = 4
	// labelReach bounds a letter of any font, in its size from its middle.
	labelReach = 0.6
)

// Differs returns the first pixel at which another painter's picture is not this one. It
// allows for anti-aliasing, and passes over labels and the pixels that at has no colour for.
func (p *Picture) Differs(wall color.RGBA, at func(x, y int) (color.RGBA, bool)) (where image.Point, found bool) {
	labels, shapes := NewPlane(p.Width, p.Height), *p
	shapes.Items = func(yield func(figure.Item) bool) {
		for item := range p.Items {
			if label, isLabel := item.Form.(figure.Label); isLabel {
				p.coverLabel(labels, label)
			} else if !yield(item) {
				return
			}
		}
	}
	drawn := shapes.Rasterise()
	// Both pictures are laid on a backdrop that shows the walls, since editors flatten transparency.
	backdrop := color.RGBA{0xff, 0xff, 0xff, 0xff}
	if dark := (color.RGBA{A: 0xff}); contrast(over(dark, wall, 0xff), dark) > contrast(over(backdrop, wall, 0xff), backdrop) {
		backdrop = dark
	}
	drawn.background = over(backdrop, drawn.background, 0xff)
	flat := max(flatShare*contrast(drawn.background, over(drawn.background, wall, 0xff)), rounding)
	for y := range p.Height {
		drawn.composite(y)
		for x, want := range drawn.row {
			got, known := at(x, y)
			if got == want || !known || labels.Rows[y] != nil && labels.Rows[y][x] != 0 {
				continue
			}
			if got = over(backdrop, got, 0xff); contrast(got, want) > flat && !drawn.allows(image.Pt(x, y), got, flat) {
				return image.Pt(x, y), true
			}
		}
	}
	return where, false
}

func (p *Picture) coverLabel(onto Plane, label figure.Label) {
	middleX, middleY := p.ToPixels(label.At)
	reach := labelReach*label.Size*p.Cell + 1
	across := reach * float64(len(label.Text))
	box := image.Rect(int(middleX-across), int(middleY-reach), int(middleX+across)+1, int(middleY+reach)+1)
	onto.cover(box.Intersect(image.Rect(0, 0, p.Width, p.Height)), func(_, _ float64) float64 { return -1 })
}

// allows reports whether a pixel may have a colour. Fills are not anti-aliased, so one
// of a neighbour may lie under it, and then its edges may have moved by edgeShare.
func (r *RowImage) allows(at image.Point, got color.RGBA, flat float64) bool {
	var around, here span
	box := image.Rectangle{at, at.Add(image.Pt(1, 1))}.Inset(-1).Intersect(r.bounds)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			near := image.Pt(x, y)
			around.add(r.colourAt(near, near))
			here.add(r.colourAt(at, near))
		}
	}
	for i, value := range channels(got) {
		slack := max(edgeShare*(around.high[i]-around.low[i]), flat)
		if value < here.low[i]-slack || value > here.high[i]+slack {
			return false
		}
	}
	return true
}

// colourAt composites one pixel, over the fills of another.
func (r *RowImage) colourAt(at, fillsAt image.Point) color.RGBA {
	colour := r.background
	for _, layer := range r.layers {
		from := at
		if layer.fills {
			from = fillsAt
		}
		if row := layer.Rows[from.Y]; row != nil {
			colour = layer.paint(colour, row[from.X])
		}
	}
	return colour
}

// A span is the least and the most of each channel of some opaque colours.
type span struct {
	low, high [3]float64
	begun     bool
}

func (s *span) add(colour color.RGBA) {
	if !s.begun {
		*s = span{channels(colour), channels(colour), true}
	}
	for i, value := range channels(colour) {
		s.low[i], s.high[i] = min(s.low[i], value), max(s.high[i], value)
	}
}

func channels(c color.RGBA) [3]float64 { return [3]float64{float64(c.R), float64(c.G), float64(c.B)} }

// contrast is the largest difference in a channel.
func contrast(a, b color.RGBA) float64 {
	return float64(max(max(a.R, b.R)-min(a.R, b.R), max(a.G, b.G)-min(a.G, b.G), max(a.B, b.B)-min(a.B, b.B)))
}
