package grid

import (
	"math"

	"github.com/maze/maze/internal/i18n"
)

func init() {
	register(Family{
		Name: "triangle", Traits: triangle{}.Traits(), rank: 2,
		// A row is √3 times as tall as a column is wide; 1.316 is the square root of that.
		Fit: func(across, down int) (int, int) {
			height := max(1, min((down*1000+658)/1316, across*down/2))
			return across * down / height, height
		},
		build: func(width, height int) (Shape, error) {
			if width == 1 && height > 1 {
				return nil, i18n.Errorf("size %dx%d does not hang together: triangles need at least 2 columns",
					"크기 %dx%d: 삼각형은 2열 이상이어야 서로 이어집니다", width, height)
			}
			return triangle{square{rows{width, height}}}, nil
		},
	})
}

// triangle is the square arrangement less one side a cell. Cell 0,0 points up
// and so lacks Up; its neighbours point down and lack Down.
type triangle struct{ square }

const (
	triangleHalfBase = 3547 // unit × √3/2
	triangleHeight   = unit * 3 / 2
)

func (triangle) Name() string   { return "triangle" }
func (triangle) Traits() Traits { return Traits{Ragged: true, Zigzag: true} }

func pointsUp(x, y int) bool { return (x+y)&1 == 0 }

func (t triangle) Across(cell, side int) (neighbour, back int) {
	if side == Up || side == Down {
		if pointsUp(t.XY(cell)) == (side == Up) {
			return None, None
		}
	}
	return t.square.Across(cell, side)
}

func (t triangle) Extent() Point { return at((t.width+1)*triangleHalfBase, t.height*triangleHeight) }

func (t triangle) Centre(cell int) Point {
	x, y := t.XY(cell)
	drop := triangleHeight / 3
	if pointsUp(x, y) {
		drop *= 2
	}
	return at((x+1)*triangleHalfBase, y*triangleHeight+drop)
}

func (t triangle) CellAt(p Point) int {
	column, across := math.Modf(p.X * unit / triangleHalfBase)
	row, down := math.Modf(p.Y * unit / triangleHeight)
	x, y := int(column), int(row)
	// The left side of cell x runs across column x, from corner to corner.
	if pointsUp(x, y) {
		down = 1 - down
	}
	if across < down {
		x--
	}
	return t.Cell(x, y)
}

func (t triangle) Outline(cell int, edges []Edge) []Edge {
	x, y := t.XY(cell)
	left, middle, right := x*triangleHalfBase, (x+1)*triangleHalfBase, (x+2)*triangleHalfBase
	top, bottom := y*triangleHeight, (y+1)*triangleHeight
	if pointsUp(x, y) {
		return polygon(edges, []Point{at(middle, top), at(right, bottom), at(left, bottom)}, Right, Down, Left)
	}
	return polygon(edges, []Point{at(right, top), at(middle, bottom), at(left, top)}, Right, Left, Up)
}

func (t triangle) Stride(cell, side int) Edge { return straightStride(t, cell, side) }

func (t triangle) Track(cell, side int, edges []Edge) []Edge {
	return append(edges, t.Stride(cell, side))
}
