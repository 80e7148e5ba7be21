package grid

import "math"

// unit is how finely positions are placed. Shapes compute them in integers,
// so that cells agree exactly on shared corners, on every processor.
const unit = 4096

// A Point is a position, with y growing downwards. The centres of neighbouring
// cells lie about 1 apart in every shape.
type Point struct{ X, Y float64 }

func at(x, y int) Point { return Point{float64(x) / unit, float64(y) / unit} }

// SquaredGap measures exactly how far apart two points are, for comparing.
func SquaredGap(a, b Point) int64 {
	dx, dy := int64((a.X-b.X)*unit), int64((a.Y-b.Y)*unit)
	return dx*dx + dy*dy
}

// An Edge is a line, or an arc of at most 60 degrees.
type Edge struct {
	From, To Point
	// Radius is 0 for a line. An arc turns about Hub: clockwise on the screen
	// if Radius is positive, anticlockwise if it is negative.
	Radius float64
	Side   int
}

// Arc takes the short way round a hub.
func Arc(hub, from, to Point, radius float64) Edge {
	return Edge{From: from, To: to, Radius: math.Copysign(radius, (from.X-hub.X)*(to.Y-hub.Y)-(from.Y-hub.Y)*(to.X-hub.X))}
}

// Hub is the middle of a board.
func Hub(shape Shape) Point {
	extent := shape.Extent()
	return Point{extent.X / 2, extent.Y / 2}
}

// polygon appends the edges through corners; sides[i] begins at corners[i].
func polygon(edges []Edge, corners []Point, sides ...int) []Edge {
	for i, side := range sides {
		edges = append(edges, Edge{From: corners[i], To: corners[(i+1)%len(corners)], Side: side})
	}
	return edges
}

func straightStride(shape Shape, cell, side int) Edge {
	next, _ := shape.Across(cell, side)
	return Edge{From: shape.Centre(cell), To: shape.Centre(next), Side: side}
}

func abs(n int) int { return max(n, -n) }

// Under returns the cell under any point, masked or not, or None.
func Under(shape Shape, p Point) int {
	if extent := shape.Extent(); p.X >= 0 && p.Y >= 0 && p.X <= extent.X && p.Y <= extent.Y {
		return shape.CellAt(p)
	}
	return None
}
