package figure

import (
	"math"

	"github.com/maze/maze/internal/grid"
)

// A Mark is a filled form on an end: a disc for the start and a star for a
// goal, so that they differ in black and white too.
type Mark struct {
	Cell   int
	Centre grid.Point
	Radius float64
	// Corners outlines a goal's star, clockwise. It is nil for the start's disc.
	Corners []grid.Point
}

// Room returns how wide a corridor is between walls of the given width.
func (f *Figure) Room(wallWidth float64) float64 {
	if f.Board.Tiles {
		return 1
	}
	if grid.Woven(f.Board.Shape) {
		return 1 - 2*Inset - wallWidth
	}
	return 1 - wallWidth
}

// RoomIn is Room for one cell, which on a circle can be narrower than its ring.
func (f *Figure) RoomIn(cell int, wallWidth float64) float64 {
	room := f.Room(wallWidth)
	if !f.Board.Traits().Round {
		return room
	}
	centre := f.Board.Centre(cell)
	for _, edge := range f.Board.Outline(cell, nil) {
		if dx, dy := edge.To.X-edge.From.X, edge.To.Y-edge.From.Y; edge.Radius == 0 {
			away := math.Abs(dx*(centre.Y-edge.From.Y)-dy*(centre.X-edge.From.X)) / math.Hypot(dx, dy)
			room = min(room, 2*away-wallWidth)
		}
	}
	return room
}

// Marks returns the start's mark and then the goals', sized to stay clear of
// walls of the given width.
func (f *Figure) Marks(wallWidth float64) []Mark {
	const discShare, starShare, starWaist = 0.31, 0.45, 0.48
	board := f.Board
	marks := []Mark{{Cell: board.Start, Centre: board.Centre(board.Start), Radius: discShare * f.RoomIn(board.Start, wallWidth)}}
	for _, goal := range board.Goals {
		star := Mark{Cell: goal, Centre: board.Centre(goal), Radius: starShare * f.RoomIn(goal, wallWidth), Corners: make([]grid.Point, 10)}
		if star.Centre == f.Hub && board.Traits().Round {
			// The middle of a circle is twice as wide as its corridors.
			star.Radius *= 1.6
		}
		for i := range star.Corners {
			sin, cos := math.Sincos(float64(i) * math.Pi / 5)
			reach := star.Radius
			if i%2 == 1 {
				reach *= starWaist
			}
			star.Corners[i] = grid.Point{X: star.Centre.X + reach*sin, Y: star.Centre.Y - reach*cos}
		}
		marks = append(marks, star)
	}
	return marks
}
