package grid

import "math"

func init() {
	register(Family{
		Name: "hex", Traits: hex{}.Traits(), rank: 1,
		// Rows lie √3/2 apart; 0.93 is the square root of that.
		Fit: func(across, down int) (int, int) {
			width := max(1, (across*93+50)/100)
			return width, across * down / width
		},
		build: func(width, height int) (Shape, error) { return hex{rows{width, height}}, nil },
	})
}

// hex cells stand on a point, and odd rows sit half a cell to the right. The
// sides are right, down-right, down-left, left, up-left and up-right.
type hex struct{ rows }

// hexRise is half the length of a side: unit / (2√3).
const hexRise = 1182

// hexMoves is indexed by the row's parity, then by side.
var hexMoves = [2][6][2]int{
	{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}},
	{{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}},
}

var hexBacks = [6]int{3, 4, 5, 0, 1, 2}

func (hex) Name() string   { return "hex" }
func (hex) Traits() Traits { return Traits{} }
func (hex) Sides() int     { return 6 }

func (h hex) Across(cell, side int) (neighbour, back int) {
	if side >= 6 {
		return None, None
	}
	x, y := h.XY(cell)
	move := &hexMoves[y&1][side]
	return h.Cell(x+move[0], y+move[1]), hexBacks[side]
}

func (h hex) FewestMoves(from, to int) int {
	x0, y0 := h.XY(from)
	x1, y1 := h.XY(to)
	slant, down := (x1-y1/2)-(x0-y0/2), y1-y0
	return max(abs(slant), abs(down), abs(slant+down))
}

func (h hex) Extent() Point {
	return at(h.width*unit+min(h.height-1, 1)*unit/2, (3*h.height+1)*hexRise)
}

func (h hex) middle(cell int) (x, y int) {
	x, y = h.XY(cell)
	return x*unit + (1+y&1)*unit/2, (3*y + 2) * hexRise
}

func (h hex) Centre(cell int) Point { return at(h.middle(cell)) }

func (h hex) CellAt(p Point) int {
	rises := p.Y * unit / hexRise
	y := int(rises / 3)
	across := p.X - float64(y&1)/2
	// A row's first rise is a zigzag, whose notches belong to the row above.
	if rises-float64(3*y) < 2*math.Abs(across-math.Floor(across)-0.5) {
		y--
		across = p.X - float64(y&1)/2
	}
	return h.Cell(int(math.Floor(across)), y)
}

func (h hex) Outline(cell int, edges []Edge) []Edge {
	x, y := h.middle(cell)
	corners := []Point{
		at(x+unit/2, y-hexRise), at(x+unit/2, y+hexRise), at(x, y+2*hexRise),
		at(x-unit/2, y+hexRise), at(x-unit/2, y-hexRise), at(x, y-2*hexRise),
	}
	return polygon(edges, corners, 0, 1, 2, 3, 4, 5)
}

func (h hex) Stride(cell, side int) Edge { return straightStride(h, cell, side) }

func (h hex) Track(cell, side int, edges []Edge) []Edge { return append(edges, h.Stride(cell, side)) }
