package render

import (
	"image/color"
	"math"
	"slices"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
)

// A shape is a stroke or a mark, as the distance in pixels by which a point is outside it.
type shape struct {
	outside func(grid.Point) float64
	colour  color.RGBA
	// haloed shapes have a dark rim, which sets them off from any floor.
	haloed bool
}

func (b *panel) shapeOf(item figure.Item, haloed bool) shape {
	s := shape{colour: item.Colour, haloed: haloed}
	switch form := item.Form.(type) {
	case figure.Stroke:
		edges := slices.Collect(form.Edges)
		s.outside = func(p grid.Point) float64 { return b.outsideStrokes(edges, form.Width, form.Cap, p) }
	case figure.Mark:
		s.outside = func(p grid.Point) float64 { return b.outsideMark(form, p) }
	}
	return s
}

// shapes returns what lies on a cell's floor, from the bottom to the top.
func (b *panel) shapes(cell int, state cellState) (shapes []shape) {
	for _, item := range b.CellList(cell, state.open|b.gaps[cell], b.style) {
		shapes = append(shapes, b.shapeOf(item, false))
	}
	if state.line != noLine {
		var cells []int
		for _, near := range state.near {
			if near != grid.None {
				cells = append(cells, int(near))
			}
		}
		line := figure.Item{Colour: b.animation.route, Form: figure.Stroke{Edges: slices.Values(b.Centreline(cells)), Width: b.lineWidth(0.28), Cap: figure.RoundCap}}
		if state.line == walkLine {
			line.Colour = palette.WalkLine
		}
		shapes = append(shapes, b.shapeOf(line, state.line == routeLine))
	}
	for _, item := range b.ends[cell] {
		shapes = append(shapes, b.shapeOf(item, true))
	}
	if state.head {
		head := figure.Item{Colour: b.carving.HeadColour(), Form: figure.Mark{Centre: b.Board.Centre(cell), Radius: 0.3}}
		shapes = append(shapes, b.shapeOf(head, true))
	}
	return shapes
}

func (b *panel) drawCell(cell int, state cellState) {
	b.outline = b.Board.Outline(cell, b.outline[:0])
	for _, edge := range b.outline {
		if b.gaps[cell]>>edge.Side&1 != 0 {
			b.drawGap(edge, state.floor)
		}
	}
	shapes, halo := b.shapes(cell, state), min(b.cell/16, 2)
	b.eachPixel(b.outline, func(x, y int) {
		p, colour := b.toCells(float64(x)+0.5, float64(y)+0.5), state.floor
		for _, shape := range shapes {
			outside := shape.outside(p)
			if shape.haloed {
				colour = blend(colour, palette.Background, coverage(outside-halo))
			}
			colour = blend(colour, shape.colour, coverage(outside))
		}
		b.animation.set(x, y, colour)
	})
}

// drawGap carries the floor out through a gap, since the card is all wall.
func (b *panel) drawGap(gap grid.Edge, floor color.RGBA) {
	dx, dy := gap.To.X-gap.From.X, gap.To.Y-gap.From.Y
	depth := min((cardPadding+b.wall/2)/b.cell, 0.45) / math.Hypot(dx, dy)
	out := func(p grid.Point) grid.Point { return grid.Point{X: p.X + dy*depth, Y: p.Y - dx*depth} }
	sides := []grid.Edge{{From: gap.From, To: out(gap.From)}, {From: out(gap.To), To: gap.To}}
	inner, outer := grid.Edge{From: gap.To, To: gap.From}, grid.Edge{From: out(gap.From), To: out(gap.To)}
	b.eachPixel(append(sides, inner, outer), func(x, y int) {
		p := b.toCells(float64(x)+0.5, float64(y)+0.5)
		outside := min(b.outsideStrokes(sides, b.wall, figure.RoundCap, p), b.Distance(outer, p)*b.cell)
		b.animation.set(x, y, blend(floor, b.animation.wall, coverage(outside)))
	})
}

func (b *panel) outsideStrokes(edges []grid.Edge, width float64, lineCap figure.Cap, p grid.Point) float64 {
	nearest := math.Inf(1)
	for _, edge := range edges {
		nearest = min(nearest, b.outsideStroke(edge, width, lineCap, p))
	}
	return nearest
}
