package book

import (
	"cmp"
	"image/color"
	"math"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/recipe"
)

// walls is a way to draw them.
type walls int

const (
	thin walls = iota
	thick
	roads // the passages are drawn instead
)

// A look is how a maze is drawn.
type look struct {
	walls walls
	// The tint is for rock and the ground beside roads, and the floor's colour for the cells of an outline. Either may be zero.
	ink, tint, floor color.RGBA
	// mayTurn lays a wide outline on its side.
	mayTurn bool
}

// A picture is a maze placed on the page.
type picture struct {
	print.Placement
	look look
}

func boardOf(m *maze.Maze) *grid.Board { return (*grid.Sealed)(m).Board() }

func recipeOf(board *grid.Board) recipe.Spec {
	spec, _ := recipe.Of(board)
	return spec
}

// turns reports whether a figure has a wide outline, such as a word, that may lie on its side.
func (l look) turns(f *figure.Figure) bool {
	return l.mayTurn && (f.Board.Off != nil && !f.Board.Tiles || recipeOf(f.Board).Reveal != nil) && print.MayTurn(f.Size())
}

// pitch returns the widest corridors that a figure can have in a box.
func (l look) pitch(f *figure.Figure, room print.Box) float64 {
	if l.turns(f) {
		return max(room.Fit(f.Size()), room.Sideways().Fit(f.Size()))
	}
	return room.Fit(f.Size())
}

// place centres a maze in a box, as large as it goes.
func place(f *figure.Figure, room print.Box, with look) picture {
	return placeTurned(f, room, with, with.pitch(f, room) > 1.02*room.Fit(f.Size()))
}

func placeTurned(f *figure.Figure, room print.Box, with look, turned bool) picture {
	p, within := picture{print.Placement{Figure: f, Turned: turned}, with}, room
	if turned {
		within = room.Sideways()
	}
	// Thick walls stick out of the box, and take from the room.
	over := p.scaled(within.Fit(f.Size()), room.Centre()).overhang()
	return p.scaled(within.Inset(over, over, over).Fit(f.Size()), room.Centre())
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
	} else if p.look.walls == roads && !p.Board.Traits().Square {
		// A road that leaves at a slant has corners.
		return 0.6*p.wallWidth() + 0.1*p.Scale
	} else if p.look.walls == roads {
		return 0.6 * p.wallWidth()
	}
	return p.wallWidth() / 2
}

// wallWidth grows more slowly than the corridors, which saves ink on easy mazes.
func (p picture) wallWidth() float64 {
	width := 0.48 * math.Sqrt(p.Scale)
	if p.Inset > 0 {
		// Each wall is then two lines.
		width *= 0.6
	} else if p.look.walls != thin {
		width = min(0.18*p.Scale, 1.3*math.Sqrt(p.Scale))
	}
	return p.WallWidth(max(width, print.ThinnestLine)/p.Scale) * p.Scale
}

func everyEnd(int) bool { return true }

// draw draws the maze, and the route if there is one. For unmarked, see figure.Style.
func (p picture) draw(c print.Canvas, route []grid.Edge, unmarked func(end int) bool) {
	if mask := (*masks.Bitmap)(recipeOf(p.Board).Mask); mask != nil && p.look.floor.A != 0 && p.Features&(grid.WithHalls|grid.WithCrossings) == 0 {
		p.FillCells(c, p.look.floor, func(cell int) bool { return p.Features&grid.WithFloors != 0 || mask.Covers(p.Board, cell) })
	}
	width := min(0.36*p.Scale, 0.85*math.Sqrt(p.Scale))
	chosen := figure.Style{
		Wall: p.look.ink, WallWidth: p.wallWidth(), Rock: cmp.Or(p.look.tint, pale), Caption: p.look.ink,
		Line: route, Route: routeInk, RouteWidth: max(width, print.ThinnestLine), LaneWidth: max(min(width, 0.15*p.Scale), print.ThinnestLine),
		Start: startInk, Goal: goalInk, Unmarked: unmarked,
	}
	if p.look.walls != thin {
		chosen.WallCap = figure.RoundCap
	}
	if p.look.walls == roads {
		chosen.Roads = &figure.Roads{Surface: white, Casing: max(0.36*math.Sqrt(p.Scale), print.ThinnestLine)}
	}
	p.Paint(c, chosen)
}
