package render

import (
	"image/color"
	"math"
	"slices"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
	"github.com/maze/maze/internal/raster"
)

// A shape is an item as a cell paints it, pixel by pixel: a stroke, or with no cap a mark.
type shape struct {
	stroke figure.Stroke
	edges  []grid.Edge
	mark   figure.Mark
	colour color.RGBA
	// haloed shapes have a dark rim, which sets them off from any floor.
	haloed bool
}

func (b *panel) addShape(item figure.Item, haloed bool) {
	b.shapes = slices.Grow(b.shapes, 1)[:len(b.shapes)+1]
	s := &b.shapes[len(b.shapes)-1]
	// The edges' memory serves cell after cell.
	*s = shape{edges: s.edges[:0], colour: item.Colour, haloed: haloed}
	switch form := item.Form.(type) {
	case figure.Stroke:
		s.stroke, s.edges = form, slices.AppendSeq(s.edges, form.Edges)
	case figure.Mark:
		s.mark = form
	}
}

func (b *panel) outsideShape(s *shape, p grid.Point) float64 {
	if s.stroke.Cap == "" {
		return b.OutsideMark(s.mark, p)
	}
	return b.outsideStrokes(s.edges, s.stroke.Width, s.stroke.Cap, p)
}

// findShapes lists what lies on a cell's floor, from the bottom to the top.
func (b *panel) findShapes(cell int, state cellState) {
	b.shapes = b.shapes[:0]
	for _, item := range b.CellList(cell, b.outline, state.open|b.gaps[cell], &b.style) {
		b.addShape(item, false)
	}
	if state.line != noLine {
		var cells []int
		for _, near := range state.near {
			if near != grid.None {
				cells = append(cells, int(near))
			}
		}
		line := figure.Item{Colour: b.animation.route, Form: figure.Stroke{Edges: slices.Values(b.Centreline(cells)), Width: b.LineWidth(0.28), Cap: figure.RoundCap}}
		if state.line == walkLine {
			line.Colour = palette.WalkLine
		}
		b.addShape(line, state.line == routeLine)
	}
	for _, item := range b.ends[cell] {
		b.addShape(item, true)
	}
	if state.head {
		head := figure.Item{Colour: b.carving.HeadColour(), Form: figure.Mark{Centre: b.Board.Centre(cell), Radius: 0.3}}
		b.addShape(head, true)
	}
}

func (b *panel) drawCell(cell int, state cellState) {
	b.outline = b.Board.Outline(cell, b.outline[:0])
	for _, edge := range b.outline {
		if b.gaps[cell]>>edge.Side&1 != 0 {
			b.drawGap(edge, state.floor)
		}
	}
	b.findShapes(cell, state)
	halo := min(b.Cell/16, 2)
	b.EachPixel(b.outline, func(x, y int) {
		p, colour := b.ToCells(float64(x)+0.5, float64(y)+0.5), state.floor
		for i := range b.shapes {
			shape := &b.shapes[i]
			outside := b.outsideShape(shape, p)
			if shape.haloed {
				colour = blend(colour, palette.Background, raster.Coverage(outside-halo))
			}
			colour = blend(colour, shape.colour, raster.Coverage(outside))
		}
		b.animation.set(x, y, colour)
	})
}

// drawGap carries the floor out through a gap, since the card is all wall.
func (b *panel) drawGap(gap grid.Edge, floor color.RGBA) {
	dx, dy := gap.To.X-gap.From.X, gap.To.Y-gap.From.Y
	depth := min((cardPadding+b.Wall/2)/b.Cell, 0.45) / math.Hypot(dx, dy)
	out := func(p grid.Point) grid.Point { return grid.Point{X: p.X + dy*depth, Y: p.Y - dx*depth} }
	sides := []grid.Edge{{From: gap.From, To: out(gap.From)}, {From: out(gap.To), To: gap.To}}
	inner, outer := grid.Edge{From: gap.To, To: gap.From}, grid.Edge{From: out(gap.From), To: out(gap.To)}
	b.EachPixel(append(sides, inner, outer), func(x, y int) {
		p := b.ToCells(float64(x)+0.5, float64(y)+0.5)
		outside := min(b.outsideStrokes(sides, b.Wall, figure.RoundCap, p), b.Distance(outer, p)*b.Cell)
		b.animation.set(x, y, blend(floor, b.animation.wall, raster.Coverage(outside)))
	})
}

func (b *panel) outsideStrokes(edges []grid.Edge, width float64, lineCap figure.Cap, p grid.Point) float64 {
	nearest := math.Inf(1)
	for _, edge := range edges {
		nearest = min(nearest, b.OutsideStroke(edge, width, lineCap, p))
	}
	return nearest
}
