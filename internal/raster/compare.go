package raster

import (
	"image"
	"image/color"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// A Leeway is how far a wall's edge may be off, in pixels.
type Leeway float64

// The leeways. With any but the first, the edges of fills, routes and signs may be off by a pixel,
// and labels may be in any font.
const (
	SamePainter  Leeway = 0
	OtherPainter Leeway = 0.35
	Resampled    Leeway = 0.5
)

const (
	// tipShare is how far painters differ on the coverage of a star's tip.
	tipShare = 0.6
	// mostOverlaps is how many strokes can share a pixel. Some painters add up their coverage.
	mostOverlaps = 4
	// flatShare is how far any colour may be off, of the contrast between wall and background.
	// It allows for seams between fills, and for the ringing of a resized copy.
	flatShare = 0.15
	// In a cell of fewer pixels a wall may add less than that to its neighbours.
	crampedCell = 4
	// rounding is what 8 bits and premultiplied alpha can lose, of 255.
	rounding = 4
	// shadeReach is in pixels. An SVG strokes its shaded cells, and that shows most at sharp corners.
	shadeReach = 2
	// labelReach bounds a letter of any font, in its size from its middle.
	labelReach = 0.6
	// labelBox is the part of the boxes that stand in for labels.
	labelBox figure.Part = "label"
)

// Differs returns the first pixel at which a picture is not this one. It
// passes over the pixels that at has no colour for.
func (p *Picture) Differs(wall color.RGBA, leeway Leeway, at func(x, y int) (color.RGBA, bool)) (where image.Point, found bool) {
	expected := *p
	if leeway != SamePainter {
		expected.Items = p.withLabelBoxes
	}
	drawn := expected.Rasterise()
	// Both pictures are laid on a backdrop that shows the walls, since editors flatten transparency.
	backdrop := color.RGBA{0xff, 0xff, 0xff, 0xff}
	if dark := (color.RGBA{A: 0xff}); contrast(over(dark, wall, 0xff), dark) > contrast(over(backdrop, wall, 0xff), backdrop) {
		backdrop = dark
	}
	drawn.background = over(backdrop, drawn.background, 0xff)
	flat := rounding
	if p.Cell >= crampedCell {
		flat = max(flat, int(flatShare*float64(contrast(drawn.background, over(drawn.background, wall, 0xff)))))
	}
	for y := range p.Height {
		drawn.composite(y)
		for x, want := range drawn.row {
			got, known := at(x, y)
			if got == want || !known {
				continue
			}
			if got = over(backdrop, got, 0xff); contrast(got, want) > flat && (leeway == SamePainter || drawn.spanAt(x, y, leeway).distance(got) > flat) {
				return image.Pt(x, y), true
			}
		}
	}
	return where, false
}

// withLabelBoxes yields the items, and last a box in place of each label.
func (p *Picture) withLabelBoxes(yield func(figure.Item) bool) {
	var boxes []figure.Item
	for item := range p.Items {
		if label, isLabel := item.Form.(figure.Label); isLabel {
			// A label may be moved by half a pixel, onto whole ones.
			x, y, down := label.At.X, label.At.Y, labelReach*label.Size+0.5/p.Cell
			across := down * float64(len(label.Text))
			corners := []grid.Point{{X: x - across, Y: y - down}, {X: x + across, Y: y - down}, {X: x + across, Y: y + down}, {X: x - across, Y: y + down}}
			boxes = append(boxes, figure.Item{Part: labelBox, Colour: item.Colour, Form: figure.Mark{Corners: corners}})
		} else if !yield(item) {
			return
		}
	}
	for _, box := range boxes {
		if !yield(box) {
			return
		}
	}
}

// spanAt returns the colours that a painter may give a pixel, by interval arithmetic over the layers.
func (r *RowImage) spanAt(x, y int, leeway Leeway) span {
	colours := span{r.background, r.background}
	for _, layer := range r.layers {
		below := colours
		colours = span{low: color.RGBA{0xff, 0xff, 0xff, 0xff}}
		add := func(value byte) {
			colours = colours.with(layer.paint(below.low, value)).with(layer.paint(below.high, value))
		}
		switch here := layer.at(x, y); {
		case layer.part == labelBox:
			add(0)
			add(min(here, 1) * 0xff)
		case layer.palette != nil:
			layer.around(x, y, shadeReach, add)
		default:
			least, most := layer.coverages(x, y, leeway)
			add(least)
			add(most)
			// An SVG's long paths are broken up, and where the parts overlap each is painted.
			for i := 1; i < mostOverlaps && layer.colour.A != 0xff; i++ {
				below = colours
				add(most)
			}
		}
	}
	return colours
}

// coverages returns how little and how much of a pixel a painter may cover.
func (l *layer) coverages(x, y int, leeway Leeway) (least, most byte) {
	here := l.at(x, y)
	least = here
	l.around(x, y, 1, func(value byte) { least, most = min(least, value), max(most, value) })
	slack := float64(0xff)
	switch {
	case least == 0xff || most == 0:
		slack = 0
	case l.part == figure.Walls:
		// A thin wall may never cover a whole pixel.
		slack = float64(leeway) * float64(most)
	case l.part == figure.Start || l.part == figure.Goal:
		slack *= tipShare
	}
	return byte(max(float64(here)-slack, 0)), byte(min(mostOverlaps*float64(here)+slack, 0xff))
}

// around visits the values within reach of a pixel.
func (p Plane) around(x, y, reach int, visit func(byte)) {
	for down := -reach; down <= reach; down++ {
		for across := -reach; across <= reach; across++ {
			visit(p.at(x+across, y+down))
		}
	}
}

// A span is the least and the most of each channel of some opaque colours.
type span struct{ low, high color.RGBA }

func (s span) with(c color.RGBA) span {
	return span{color.RGBA{min(s.low.R, c.R), min(s.low.G, c.G), min(s.low.B, c.B), 0xff}, color.RGBA{max(s.high.R, c.R), max(s.high.G, c.G), max(s.high.B, c.B), 0xff}}
}

func (s span) distance(c color.RGBA) int {
	wider := s.with(c)
	return max(contrast(s.low, wider.low), contrast(s.high, wider.high))
}

// contrast is the largest difference in a channel.
func contrast(a, b color.RGBA) int {
	return int(max(max(a.R, b.R)-min(a.R, b.R), max(a.G, b.G)-min(a.G, b.G), max(a.B, b.B)-min(a.B, b.B)))
}
