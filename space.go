package maze

import (
	"math"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// Extent returns the board's width and height as lengths. All lengths are in
// cell widths, from 0,0 at the top left, with x to the right and y down. The
// centres of neighbours lie 1 apart, or about 1 on a Circle.
func (m *Maze) Extent() (width, height float64) {
	extent := m.contents().Extent()
	return extent.X, extent.Y
}

// Centre returns the middle of a cell, or NaN outside the board.
func (m *Maze) Centre(cell int) (x, y float64) {
	if uint(cell) >= uint(m.Len()) {
		return math.NaN(), math.NaN()
	}
	centre := m.contents().Centre(cell)
	return centre.X, centre.Y
}

// CellAt returns the cell under a point, or -1 and false where the maze has none.
func (m *Maze) CellAt(x, y float64) (cell int, ok bool) {
	if cell := grid.Under(m.contents().Shape, grid.Point{X: x, Y: y}); m.Contains(cell) {
		return cell, true
	}
	return grid.None, false
}

// A Wall is a line or an arc from X1,Y1 to X2,Y2, with no thickness. Name its
// fields when you write one, since more may be added.
type Wall struct {
	X1, Y1, X2, Y2 float64
	// Radius is 0 for a line. An arc runs clockwise on the screen about
	// CentreX,CentreY, for at most 60 degrees.
	Radius, CentreX, CentreY float64
	// Rail marks the side of a bridge, which the passage below runs under.
	Rail bool
}

// Points returns the corners, as x and y, of straight pieces that stray at most
// 0.01 from the wall. A line has two.
func (w Wall) Points() [][2]float64 {
	const stray = 0.01
	points := [][2]float64{{w.X1, w.Y1}}
	if w.Radius > 0 {
		from := math.Atan2(w.Y1-w.CentreY, w.X1-w.CentreX)
		sweep := math.Mod(math.Atan2(w.Y2-w.CentreY, w.X2-w.CentreX)-from+2*math.Pi, 2*math.Pi)
		pieces := math.Ceil(sweep / math.Sqrt(8*stray/w.Radius))
		for piece := 1.0; piece < pieces; piece++ {
			sin, cos := math.Sincos(from + sweep*piece/pieces)
			points = append(points, [2]float64{w.CentreX + w.Radius*cos, w.CentreY + w.Radius*sin})
		}
	}
	return append(points, [2]float64{w.X2, w.Y2})
}

// Walls returns the walls that pictures draw, merged into long pieces. A start or
// goal on the outline has a gap beside it. In a maze that was read as tiles, they are
// the outline of the floor.
func (m *Maze) Walls() []Wall {
	var walls []Wall
	f := figure.Uncropped(m.contents())
	for edge := range f.CellWalls {
		wall := Wall{X1: edge.From.X, Y1: edge.From.Y, X2: edge.To.X, Y2: edge.To.Y}
		if edge.Radius != 0 {
			wall.Radius, wall.CentreX, wall.CentreY = edge.Radius, f.Hub.X, f.Hub.Y
		}
		walls = append(walls, wall)
	}
	for rail := range f.Rails {
		walls = append(walls, Wall{X1: rail.From.X, Y1: rail.From.Y, X2: rail.To.X, Y2: rail.To.Y, Rail: true})
	}
	return walls
}

// Visible reports whether the line between two cells' centres touches no wall or
// post. A post stands at every corner of a cell, as in [Maze.Tiles], except in a
// room, a cave or a maze that was read as tiles. Sight does not leave the maze by the ends' gaps.
func (m *Maze) Visible(a, b int) bool {
	return m.Contains(a) && m.Contains(b) && figure.Uncropped(m.contents()).Visible(a, b)
}

// FieldOfView returns the cells that can be seen from a cell, whose centres are within
// a radius of its own. The cell itself comes first. If a sees b, then b sees a. Sight
// passes doors, so ask [Maze.Locked], and it takes no stairs.
//
// Among thin walls these are the cells that are [Maze.Visible]. Among tiles it is symmetric
// shadowcasting, which sees a little further round a corner, and also returns the wall tiles that are seen.
func (m *Maze) FieldOfView(cell int, radius float64) []int {
	if !m.Contains(cell) {
		return nil
	}
	return figure.FieldOfView(m.contents(), cell, radius, nil)
}

// Slide moves a disc at x,y by dx,dy, and returns where it comes to rest. It
// slides along walls, and passes through none at any speed, nor out by the ends'
// gaps. The radius is kept within 0.01 and 0.49; up to 0.28 fits every passage.
// A disc that goes under a bridge comes out on its other side at once.
func (m *Maze) Slide(x, y, dx, dy, radius float64) (newX, newY float64) {
	at := figure.Uncropped(m.contents()).Slide(grid.Point{X: x, Y: y}, grid.Point{X: dx, Y: dy}, radius)
	return at.X, at.Y
}
