package grid

import "cmp"

// rows is what the shapes made of equal rows share: cell = y*width + x.
type rows struct{ width, height int }

// alike: each inner row has the exits of the one two above.
func (r rows) alike(y int) (from, gap int) {
	if y < 3 || y == r.height-1 {
		return r.width, 0
	}
	return 0, 2 * r.width
}

func (r rows) Size() (width, height int) { return r.width, r.height }
func (r rows) Len() int                  { return r.width * r.height }

func (r rows) XY(cell int) (x, y int) {
	y = int(uint32(cell) / uint32(r.width))
	return cell - y*r.width, y
}

func (r rows) Cell(x, y int) int {
	if uint(x) >= uint(r.width) || uint(y) >= uint(r.height) {
		return None
	}
	return y*r.width + x
}

func (r rows) Pixel(cell, width, height int) (x, y int) {
	x, y = r.XY(cell)
	return (2*x + 1) * width / (2 * r.width), (2*y + 1) * height / (2 * r.height)
}

func (rows) CellWidth(int) float64 { return 1 }

func (rows) Ascends(edge Edge) bool {
	return cmp.Or(edge.To.Y-edge.From.Y, edge.To.X-edge.From.X) >= 0
}
