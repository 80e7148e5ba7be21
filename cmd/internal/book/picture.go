package book

import (
	"cmp"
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
	// turned marks a picture that lies on its side, with its left at the top.
	turned bool
	look   look
}

func figureOf(m *maze.Maze) *figure.Figure { return figure.New((*grid.Sealed)(m).Board()) }

func fitScale(f *figure.Figure, room box) float64 {
	width, height := f.Size()
	return min(room.width()/width, room.height()/height, widestCorridor)
}

// sideways returns a box of the other orientation, for measuring.
func (b box) sideways() box { return box{b.top, b.left, b.bottom, b.right} }

// gainsByTurning reports whether a maze has a wide outline, such as a word, that is larger on its side.
func gainsByTurning(f *figure.Figure, room box) bool {
	width, height := f.Size()
	return (f.Board.Off != nil && !f.Board.Tiles || hidesPicture(f.Board)) && width > 1.6*height && fitScale(f, room.sideways()) > 1.02*fitScale(f, room)
}

func hidesPicture(board *grid.Board) bool {
	spec, _ := board.Recipe.(maze.Spec)
	return spec.Reveal != nil
}

// pitchFor is the least distance between cells: more than a pencil's width
// where corridors are inset, or where a sign must be read.
func pitchFor(layered, keyed bool) float64 {
	if layered || keyed {
		return pencilWidth / (1 - 2*figure.Inset)
	}
	return pencilWidth
}

func pitchOf(f *figure.Figure) float64 {
	return pitchFor(f.Board.Traits().Layered, f.Board.Keys != nil)
}

// place centres a maze in a box, as large as it goes.
func place(m *maze.Maze, room box, with look) picture {
	p := picture{Figure: figureOf(m), look: with}
	within := room
	if p.turned = with.mayTurn && gainsByTurning(p.Figure, room); p.turned {
		within = room.sideways()
	}
	// Thick walls stick out of the box, and take from the room.
	p = p.scaled(fitScale(p.Figure, within), room.centre())
	over := p.overhang()
	return p.scaled(fitScale(p.Figure, within.inset(over, over, over)), room.centre())
}

func (p picture) scaled(scale float64, centre point) picture {
	width, height := p.Size()
	if p.turned {
		width, height = height, width
	}
	p.scale, p.box = scale, boxAround(centre, width*scale, height*scale)
	return p
}

// inked is the box with the walls' thickness.
func (p picture) inked() box {
	return p.box.inset(-p.overhang(), -p.overhang(), -p.overhang())
}

func (p picture) overhang() float64 {
	if grid.Woven(p.Board.Shape) {
		return figure.Inset * p.scale
	} else if p.look.kind == drawnPaths {
		// A road that leaves at a slant has corners.
		return p.wallWidth()
	}
	return p.wallWidth() / 2
}

func (p picture) at(cell point) point {
	x, y := (cell.X-p.Min.X)*p.scale, (cell.Y-p.Min.Y)*p.scale
	if p.turned {
		return pt(p.box.right-y, p.box.top+x)
	}
	return pt(p.box.left+x, p.box.top+y)
}

// covers reports whether a place on the page lies in a cell of the maze.
func (p picture) covers(place point) bool {
	x, y := place.X-p.box.left, place.Y-p.box.top
	if p.turned {
		x, y = y, p.box.right-place.X
	}
	cell := grid.Under(p.Board.Shape, pt(p.Min.X+x/p.scale, p.Min.Y+y/p.scale))
	return cell != grid.None && (p.Board.On(cell) || p.Board.Tiles)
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
	width := 0.48 * math.Sqrt(p.scale)
	if grid.Woven(p.Board.Shape) {
		width *= 0.6
	} else if p.look.kind != thinWalls {
		width = min(0.2*p.scale, 1.45*math.Sqrt(p.scale))
	}
	return p.WallWidth(max(width, thinnestLine)/p.scale) * p.scale
}

// draw draws the walls or the paths, and the route if there is one.
func (p picture) draw(c canvas, route []grid.Edge) {
	var rock path
	for outline := range p.Rock {
		rock = append(rock, p.trace(slices.Values(outline))...)
	}
	if rock != nil {
		c.fill(rock, cmp.Or(p.look.tint, pale))
	}
	switch {
	case p.look.kind == drawnPaths && rock == nil && p.Board.Halls == nil:
		p.drawPaths(c)
	case p.look.kind != thinWalls:
		c.stroke(p.trace(p.Walls()), pen{p.look.ink, p.wallWidth(), figure.RoundCap})
	default:
		c.stroke(p.trace(p.Walls()), pen{p.look.ink, p.wallWidth(), p.Cap})
	}
	if len(route) > 0 {
		width := min(0.36*p.scale, 0.85*math.Sqrt(p.scale))
		if p.Board.Keys != nil {
			width = min(width, 0.15*p.scale)
		}
		c.stroke(p.trace(slices.Values(route)), pen{routeInk, max(width, thinnestLine), figure.RoundCap})
	}
	for _, sign := range p.Signs() {
		ink := cmp.Or(sign.Colour, p.look.ink)
		if text := (style{max(sign.Size*p.scale, smallestText), true, ink}); sign.Corners == nil {
			c.write(label{sign.Text, pt(p.at(sign.At).X, text.level(p.at(sign.At).Y)), centred, text})
		} else {
			c.fill(polyline(sign.Corners...).mapped(p.at), ink)
		}
	}
}

// drawPaths draws the passages as white roads with a dark edge, on a tinted ground.
func (p picture) drawPaths(c canvas) {
	var roads, ground path
	for cell := range p.Board.Len() {
		for _, next := range p.Board.Links(cell) {
			if next > cell {
				roads = append(roads, p.trace(slices.Values(p.Centreline([]int{cell, next})))...)
			}
		}
		if p.Board.On(cell) {
			ground = append(ground, p.trace(slices.Values(p.Board.Outline(cell, nil)))...)
		}
	}
	c.fill(ground, p.look.tint)
	c.stroke(ground, pen{p.look.tint, p.wallWidth(), figure.RoundCap})
	var mouths path
	beyond := p.wallWidth() / 2
	if !p.Board.Traits().Square {
		beyond = 0
	}
	for _, way := range p.openings() {
		if way.found {
			roads = roads.from(p.at(p.Board.Centre(way.cell))).line(way.out(-0.3*p.scale, 0))
			mouths = append(mouths, polyline(way.out(-0.3*p.scale, 0), way.out(beyond, 0))...)
		}
	}
	edge, width := max(0.36*math.Sqrt(p.scale), thinnestLine), 0.62*p.scale
	if !p.Board.Traits().Square {
		// Slanting roads run closer to each other.
		width = 0.48 * p.scale
	}
	for _, with := range []pen{{p.look.ink, width + 2*edge, figure.RoundCap}, {white, width, figure.RoundCap}} {
		c.stroke(roads, with)
		with.ends = figure.ButtCap
		c.stroke(mouths, with)
	}
}

func (p picture) drawMarks(c canvas) {
	for _, mark := range p.marks() {
		p.drawMark(c, mark)
	}
}

func (p picture) marks() []figure.Mark { return p.Marks(p.wallWidth() / p.scale) }

func (p picture) drawMark(c canvas, mark figure.Mark) {
	centre, radius := p.at(mark.Centre), min(mark.Radius*p.scale, 2.2*math.Sqrt(mark.Radius*p.scale)+2)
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
