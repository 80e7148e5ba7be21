// Package figure is the geometry of a maze, for pictures, sight and collision.
// [Figure.List] gives a picture as a display list, which SVG, PNG, GIF, PDF and
// the page paint. Each feature adds its items from a file of its own.
// Positions are in cells, as in package grid, and y grows downwards.
package figure

import "github.com/maze/maze/internal/grid"

// A Cap is how the end of a stroke is drawn. With the figure's own cap, walls
// that are stroked one by one meet in clean joins.
type Cap string

// The caps, by their names in SVG.
const (
	RoundCap  Cap = "round"  // a half disc
	SquareCap Cap = "square" // goes on for half the stroke's width
	ButtCap   Cap = "butt"   // stops at the end
)

// Join returns how the corners of a stroke with this cap are drawn, by SVG's name.
func (c Cap) Join() string {
	if c == RoundCap {
		return "round"
	}
	return "miter"
}

// A Figure is a maze as lines.
type Figure struct {
	Board *grid.Board
	// Features are the board's. They decide the size of cells and walls.
	Features grid.Features
	// Min and Max bound the cells that exist. Walls stick out by half their width.
	Min, Max grid.Point
	// Hub is what arcs turn about.
	Hub grid.Point
	// Cap is for the walls. Routes have round caps and joins.
	Cap Cap
	// Inset is how far corridors keep from their cells' sides, or 0 where walls lie on those.
	Inset float64
}

// New measures a maze.
func New(board *grid.Board) *Figure {
	// With these, the masked margins are drawn, or lie between the floors.
	const keepsMargins = grid.InTiles | grid.WithHalls | grid.WithFloors
	f := Uncropped(board)
	if board.Off != nil && f.Features&keepsMargins == 0 {
		f.crop()
	}
	return f
}

// Uncropped is New with the masked margins left in, which costs nothing a cell.
func Uncropped(board *grid.Board) *Figure {
	features := board.Features()
	return &Figure{Board: board, Features: features, Max: board.Extent(), Hub: grid.Hub(board.Shape), Cap: capFor(features), Inset: insetFor(features)}
}

// crop leaves out the masked margins, so that the maze is centred.
func (f *Figure) crop() {
	f.Min, f.Max = f.Max, f.Min
	var edges []grid.Edge
	for cell := range f.Board.Len() {
		if f.Board.On(cell) {
			edges = f.Board.Outline(cell, edges[:0])
			for _, edge := range edges {
				low, high := f.Bounds(edge)
				f.Min = grid.Point{X: min(f.Min.X, low.X), Y: min(f.Min.Y, low.Y)}
				f.Max = grid.Point{X: max(f.Max.X, high.X), Y: max(f.Max.Y, high.Y)}
			}
		}
	}
}

// Size returns the width and height from Min to Max.
func (f *Figure) Size() (width, height float64) { return f.Max.X - f.Min.X, f.Max.Y - f.Min.Y }

// WallWidth returns the width to stroke walls with: the one wanted, except that
// the walls of a tile maze are whole cells.
func (f *Figure) WallWidth(wanted float64) float64 {
	if f.Board.Tiles {
		return 1
	}
	return wanted
}

// Clearance returns how wide a corridor is between walls of the given width.
func (f *Figure) Clearance(wallWidth float64) float64 { return f.clearanceOf(1, wallWidth) }

// ClearanceIn is Clearance for one cell, which can be narrower than the others.
func (f *Figure) ClearanceIn(cell int, wallWidth float64) float64 {
	return f.clearanceOf(f.Board.CellWidth(cell), wallWidth)
}

func (f *Figure) clearanceOf(cellWidth, wallWidth float64) float64 {
	if f.Board.Tiles {
		return 1
	}
	return min(cellWidth, 1-2*f.Inset) - wallWidth
}
