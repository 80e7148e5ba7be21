package grid

// Square is the name of the square shape.
const Square = "square"

// The sides of a square cell.
const (
	Right = iota
	Down
	Left
	Up
)

func init() {
	register(Family{
		Name: Square, Traits: square{}.Traits(), rank: 0,
		Fit:   func(across, down int) (int, int) { return across, down },
		build: func(width, height int) (Shape, error) { return square{rows{width, height}}, nil },
	})
}

type square struct{ rows }

var squareMoves = [4][2]int{Right: {1, 0}, Down: {0, 1}, Left: {-1, 0}, Up: {0, -1}}

func (square) Name() string   { return Square }
func (square) Traits() Traits { return Traits{Square: true} }
func (square) Sides() int     { return 4 }

func (s square) offsets() [4]int { return [4]int{1, s.width, -1, -s.width} }

func (s square) Across(cell, side int) (neighbour, back int) {
	if side > Up {
		return None, None
	}
	x, y := s.XY(cell)
	return s.Cell(x+squareMoves[side][0], y+squareMoves[side][1]), side ^ 2
}

func (s square) FewestMoves(from, to int) int {
	x0, y0 := s.XY(from)
	x1, y1 := s.XY(to)
	return abs(x1-x0) + abs(y1-y0)
}

func (s square) Extent() Point { return at(s.width*unit, s.height*unit) }

func (s square) Centre(cell int) Point {
	x, y := s.XY(cell)
	return at(x*unit+unit/2, y*unit+unit/2)
}

func (s square) CellAt(p Point) int { return s.Cell(int(p.X), int(p.Y)) }

func (s square) Outline(cell int, edges []Edge) []Edge {
	x, y := s.XY(cell)
	left, top, right, bottom := x*unit, y*unit, (x+1)*unit, (y+1)*unit
	corners := []Point{at(right, top), at(right, bottom), at(left, bottom), at(left, top)}
	return polygon(edges, corners, Right, Down, Left, Up)
}

func (s square) Stride(cell, side int) Edge { return straightStride(s, cell, side) }

func (s square) Track(cell, side int, edges []Edge) []Edge {
	return append(edges, s.Stride(cell, side))
}
