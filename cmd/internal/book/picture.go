package book

import (
	"image/color"
	"iter"
	"math"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// widestCorridor keeps the smallest mazes from looking like window frames.
const widestCorridor = 40 * millimetre

// A picture is a maze placed on the page.
type picture struct {
	*figure.Figure
	scale float64 // points to a cell
	box   box
}

func figureOf(m *maze.Maze) *figure.Figure { return figure.New((*grid.Sealed)(m).Board()) }

func fitScale(f *figure.Figure, room box) float64 {
	width, height := f.Size()
	return min(room.width()/width, room.height()/height, widestCorridor)
}

// place centres a maze in a box, as large as it goes.
func place(m *maze.Maze, room box) picture {
	f := figureOf(m)
	scale, centre := fitScale(f, room), room.centre()
	width, height := f.Size()
	across, down := width*scale/2, height*scale/2
	return picture{f, scale, box{centre.X - across, centre.Y - down, centre.X + across, centre.Y + down}}
}

func (p picture) at(cell point) point {
	return pt(p.box.left+(cell.X-p.Min.X)*p.scale, p.box.top+(cell.Y-p.Min.Y)*p.scale)
}

func (p picture) trace(edges iter.Seq[grid.Edge]) (outline path) {
	for edge := range edges {
		outline = outline.from(p.at(edge.From))
		if edge.Radius == 0 {
			outline = outline.line(p.at(edge.To))
		} else {
			first, second := p.Controls(edge)
			outline = outline.curve(p.at(first), p.at(second), p.at(edge.To))
		}
	}
	return outline
}

// middle returns the point halfway along an edge, in cells.
func (p picture) middle(edge grid.Edge) point {
	chord := pt((edge.From.X+edge.To.X)/2, (edge.From.Y+edge.To.Y)/2)
	if edge.Radius == 0 {
		return chord
	}
	first, second := p.Controls(edge)
	return pt(chord.X/4+(first.X+second.X)*3/8, chord.Y/4+(first.Y+second.Y)*3/8)
}

// wallWidth grows more slowly than the corridors, which saves ink on easy mazes.
func (p picture) wallWidth() float64 {
	return p.WallWidth(max(0.48*math.Sqrt(p.scale), thinnestLine)/p.scale) * p.scale
}

// draw draws the walls, the route if there is one, and the marks of the ends.
func (p picture) draw(c canvas, walls color.RGBA, route []grid.Edge) {
	c.stroke(p.trace(p.Walls()), pen{walls, p.wallWidth(), p.Cap})
	if len(route) > 0 {
		width := min(0.36*p.scale, 0.85*math.Sqrt(p.scale))
		c.stroke(p.trace(slices.Values(route)), pen{routeInk, max(width, thinnestLine), figure.RoundCap})
	}
	for _, mark := range p.marks() {
		drawMark(c, mark, p.at(mark.Centre), min(mark.Radius*p.scale, 2.2*math.Sqrt(mark.Radius*p.scale)+2))
	}
}

func (p picture) marks() []figure.Mark { return p.Marks(p.wallWidth() / p.scale) }

func drawMark(c canvas, mark figure.Mark, centre point, radius float64) {
	if mark.Corners == nil {
		c.fill(disc(centre, radius), startInk)
		return
	}
	corners, scale := make([]point, len(mark.Corners)), radius/mark.Radius
	for i, corner := range mark.Corners {
		corners[i] = pt(centre.X+(corner.X-mark.Centre.X)*scale, centre.Y+(corner.Y-mark.Centre.Y)*scale)
	}
	c.fill(polyline(corners...), goalInk)
}
