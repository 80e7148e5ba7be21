package book

import (
	"cmp"
	"math"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// widestCorridor keeps the smallest mazes from looking like window frames.
const widestCorridor = 40 * print.Millimetre

// A look is how a maze is drawn.
type look struct {
	theme.Look
	// mayTurn lays a wide outline on its side.
	mayTurn bool
}

// A picture is a maze placed on the page.
type picture struct {
	print.Placement
	look look
}

func figureOf(m *maze.Maze) *figure.Figure { return figure.New((*grid.Sealed)(m).Board()) }

func fitScale(f *figure.Figure, room print.Box) float64 {
	width, height := f.Size()
	return min(room.Width()/width, room.Height()/height, widestCorridor)
}

// gainsByTurning reports whether a maze has a wide outline, such as a word, that is larger on its side.
func gainsByTurning(f *figure.Figure, room print.Box) bool {
	width, height := f.Size()
	return (f.Board.Off != nil && !f.Board.Tiles || hidesPicture(f.Board)) && width > 1.6*height && fitScale(f, room.Sideways()) > 1.02*fitScale(f, room)
}

func hidesPicture(board *grid.Board) bool {
	spec, _ := board.Recipe.(maze.Spec)
	return spec.Reveal != nil
}

// place centres a maze in a box, as large as it goes.
func place(m *maze.Maze, room print.Box, with look) picture {
	p := picture{print.Placement{Figure: figureOf(m)}, with}
	within := room
	if p.Turned = with.mayTurn && gainsByTurning(p.Figure, room); p.Turned {
		within = room.Sideways()
	}
	// Thick walls stick out of the box, and take from the room.
	p = p.scaled(fitScale(p.Figure, within), room.Centre())
	over := p.overhang()
	return p.scaled(fitScale(p.Figure, within.Inset(over, over, over)), room.Centre())
}

func (p picture) scaled(scale float64, centre print.Point) picture {
	return picture{p.Scaled(scale, centre), p.look}
}

// inked is the box with the walls' thickness.
func (p picture) inked() print.Box {
	return p.Box.Inset(-p.overhang(), -p.overhang(), -p.overhang())
}

func (p picture) overhang() float64 {
	if p.Inset > 0 {
		return p.Inset * p.Scale
	} else if p.look.Walls == theme.Roads {
		// A road that leaves at a slant has corners.
		return p.wallWidth()
	}
	return p.wallWidth() / 2
}

// wallWidth grows more slowly than the corridors, which saves ink on easy mazes.
func (p picture) wallWidth() float64 {
	width := 0.48 * math.Sqrt(p.Scale)
	if p.Inset > 0 {
		// Each wall is then two lines.
		width *= 0.6
	} else if p.look.Walls != theme.Thin {
		width = min(0.2*p.Scale, 1.45*math.Sqrt(p.Scale))
	}
	return p.WallWidth(max(width, print.ThinnestLine)/p.Scale) * p.Scale
}

func everyEnd(int) bool { return true }

// draw draws the maze, and the route if there is one. For unmarked, see figure.Style.
func (p picture) draw(c print.Canvas, route []grid.Edge, unmarked func(end int) bool) {
	width := min(0.36*p.Scale, 0.85*math.Sqrt(p.Scale))
	chosen := figure.Style{
		Wall: p.look.Ink, WallWidth: p.wallWidth(), Rock: cmp.Or(p.look.Tint, pale), Caption: p.look.Ink,
		Line: route, Route: routeInk, RouteWidth: max(width, print.ThinnestLine), LaneWidth: max(min(width, 0.15*p.Scale), print.ThinnestLine),
		Start: startInk, Goal: goalInk, Unmarked: unmarked,
	}
	if p.look.Walls != theme.Thin {
		chosen.WallCap = figure.RoundCap
	}
	if p.look.Walls == theme.Roads {
		chosen.Roads = &figure.Roads{Surface: white, Casing: max(0.36*math.Sqrt(p.Scale), print.ThinnestLine)}
	}
	p.Paint(c, chosen)
}
