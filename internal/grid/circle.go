package grid

import (
	"math"

	"github.com/maze/maze/internal/i18n"
)

// The sides of a cell in a ring. Only a cell whose outer ring is split has
// outwardSecond. The middle cell has six sides of its own, clockwise from the top.
const (
	clockwise = iota
	inward
	anticlockwise
	outward
	outwardSecond
)

// maxRings keeps the count of cells inside 32 bits; MaxCells bites sooner.
const maxRings = 12000

func init() {
	register(Family{
		Name: "circle", Traits: new(circle).Traits(), rank: 3,
		Fit: func(across, down int) (int, int) {
			rings := 1
			for cells, count := 7, 6; cells <= across*down; cells += count {
				rings++
				count = ringCount(rings, count)
			}
			return rings, rings
		},
		build: newCircle,
	})
}

// circle is rings of cells round one middle cell. y counts rings from the rim
// inwards and x counts clockwise from the top, so the first cell is on the rim
// and the last is the middle.
type circle struct {
	first []int32 // first[y] is the first cell of ring y; one more entry ends the last ring
	hint  []int32 // hint[cell>>shift] is a ring at or before the cell's
	shift uint
}

// ringCount splits cells in two once they would be 1.5 wide (π is 22/7).
func ringCount(radius, inner int) int {
	switch {
	case radius == 1:
		return 6
	case 88*radius >= 21*inner:
		return 2 * inner
	}
	return inner
}

func newCircle(rings, height int) (Shape, error) {
	if rings != height {
		return nil, i18n.Errorf("size %[1]dx%[2]d is not round: a circle's size is its number of rings, such as %[1]d",
			"크기 %[1]dx%[2]d: 원의 크기는 고리 수 하나로 정합니다 (예: %[1]d)", rings, height)
	}
	if rings > maxRings {
		return nil, i18n.Errorf("%d rings are too many: a maze has at most %d cells",
			"고리 %d개는 너무 많습니다. 미로는 최대 %d칸입니다", rings, MaxCells)
	}
	c := &circle{first: make([]int32, rings+1)}
	for radius, count := 0, 1; radius < rings; radius++ {
		c.first[rings-radius] = int32(count)
		count = ringCount(radius+1, count)
	}
	for y := range rings {
		c.first[y+1] += c.first[y]
	}
	for 2<<c.shift <= rings {
		c.shift++
	}
	c.hint = make([]int32, (c.Len()-1)>>c.shift+1)
	for i, y := 0, int32(0); i < len(c.hint); i++ {
		for int(c.first[y+1]) <= i<<c.shift {
			y++
		}
		c.hint[i] = y
	}
	return c, nil
}

func (c *circle) rings() int      { return len(c.first) - 1 }
func (c *circle) count(y int) int { return int(c.first[y+1] - c.first[y]) }
func (c *circle) split(y int) bool {
	return y > 0 && c.count(y-1) > c.count(y)
}

func (*circle) Name() string                { return "circle" }
func (*circle) Traits() Traits              { return Traits{Round: true, Ragged: true} }
func (*circle) Sides() int                  { return 6 }
func (c *circle) Size() (width, height int) { return c.rings(), c.rings() }
func (c *circle) Len() int                  { return int(c.first[c.rings()]) }

// alike: in a ring, every cell has the exits of the one before.
func (c *circle) alike(int) (from, gap int) { return 1, 1 }

func (c *circle) XY(cell int) (x, y int) {
	y = int(c.hint[cell>>(c.shift&31)])
	for int(c.first[y+1]) <= cell {
		y++
	}
	return cell - int(c.first[y]), y
}

func (c *circle) Cell(x, y int) int {
	if y < 0 || y >= c.rings() || x < 0 || x >= c.count(y) {
		return None
	}
	return int(c.first[y]) + x
}

func (c *circle) Across(cell, side int) (neighbour, back int) {
	x, y := c.XY(cell)
	first, end := cell-x, int(c.first[y+1])
	count := end - first
	if count == 1 {
		if side >= 6 {
			return None, None
		}
		return c.Cell(side, y-1), inward
	}
	switch side {
	case clockwise:
		if cell+1 == end {
			return first, anticlockwise
		}
		return cell + 1, anticlockwise
	case anticlockwise:
		if cell == first {
			return end - 1, clockwise
		}
		return cell - 1, clockwise
	case inward:
		switch int(c.first[y+2]) - end {
		case 1:
			return end, x
		case count:
			return end + x, outward
		}
		return end + x>>1, outward + x&1
	case outward, outwardSecond:
		switch {
		case c.split(y):
			return first - 2*count + 2*x + side - outward, inward
		case side == outward && y == 0:
			return None, inward
		case side == outward:
			return cell - count, inward
		}
	}
	return None, None
}

func (c *circle) FewestMoves(from, to int) int {
	const longestStride = 1.7 * unit
	_, y0 := c.XY(from)
	_, y1 := c.XY(to)
	gap := math.Sqrt(float64(SquaredGap(c.Centre(from), c.Centre(to))))
	return max(abs(y1-y0), int(gap/longestStride))
}

func (c *circle) Pixel(cell, width, height int) (x, y int) {
	centre, across := c.Centre(cell), int64(2*c.rings()*unit)
	return int(int64(centre.X*unit) * int64(width) / across), int(int64(centre.Y*unit) * int64(height) / across)
}

func (c *circle) Extent() Point { return at(2*c.rings()*unit, 2*c.rings()*unit) }

// polar is the point part/whole of a turn clockwise from the top, at a radius in half cells.
func (c *circle) polar(halves, part, whole int) Point {
	sin, cos := sinCos(part, whole)
	radius, hub := int64(halves)*unit/2, c.rings()*unit
	scale := func(ratio int64) int { return int((radius*ratio + fixedOne/2) >> fixedBits) }
	return at(hub+scale(sin), hub-scale(cos))
}

func (c *circle) Centre(cell int) Point {
	x, y := c.XY(cell)
	if c.count(y) == 1 {
		return Hub(c)
	}
	return c.polar(2*(c.rings()-y)-1, 2*x+1, 2*c.count(y))
}

func (c *circle) CellAt(p Point) int {
	hub := Hub(c)
	y := c.rings() - 1 - int(math.Hypot(p.X-hub.X, p.Y-hub.Y))
	if y < 0 {
		return None
	}
	turns := 1 + math.Atan2(p.X-hub.X, hub.Y-p.Y)/(2*math.Pi)
	return c.Cell(int(turns*float64(c.count(y)))%c.count(y), y)
}

func (c *circle) Outline(cell int, edges []Edge) []Edge {
	x, y := c.XY(cell)
	count, outer := c.count(y), c.rings()-y
	rim := func(part, whole, side int) Edge {
		return Edge{c.polar(2*outer, part, whole), c.polar(2*outer, part+1, whole), float64(outer), side}
	}
	if count == 1 {
		for side := range 6 {
			edges = append(edges, rim(side, 6, side))
		}
		return edges
	}
	innerEnd, innerStart := c.polar(2*outer-2, x+1, count), c.polar(2*outer-2, x, count)
	edges = append(edges,
		Edge{c.polar(2*outer, x+1, count), innerEnd, 0, clockwise},
		Edge{innerEnd, innerStart, float64(1 - outer), inward},
		Edge{innerStart, c.polar(2*outer, x, count), 0, anticlockwise})
	if c.split(y) {
		return append(edges, rim(2*x, 2*count, outward), rim(2*x+1, 2*count, outwardSecond))
	}
	return append(edges, rim(x, count, outward))
}

func (c *circle) Stride(cell, side int) Edge {
	edge := straightStride(c, cell, side)
	if _, y := c.XY(cell); c.count(y) > 1 {
		switch radius := float64(c.rings()-y) - 0.5; side {
		case clockwise:
			edge.Radius = radius
		case anticlockwise:
			edge.Radius = -radius
		}
	}
	return edge
}

// Track changes rings along a spoke. Where a ring splits, the two centres are on
// different spokes, and an arc in the inner ring makes up the difference.
func (c *circle) Track(cell, side int, edges []Edge) []Edge {
	stride, hub := c.Stride(cell, side), Hub(c)
	next, _ := c.Across(cell, side)
	_, y0 := c.XY(cell)
	_, y1 := c.XY(next)
	if inner := max(y0, y1); y0 == y1 || c.count(inner) == 1 || !c.split(inner) {
		return append(edges, stride)
	}
	outer, radius := stride.To, float64(c.rings()-max(y0, y1))-0.5
	if y0 < y1 {
		outer = stride.From
	}
	x, y := outer.X-hub.X, outer.Y-hub.Y
	shrink := radius / math.Sqrt(x*x+y*y)
	bend := Point{hub.X + x*shrink, hub.Y + y*shrink}
	if y0 < y1 {
		return append(edges, Edge{From: stride.From, To: bend}, Arc(hub, bend, stride.To, radius))
	}
	return append(edges, Arc(hub, stride.From, bend, radius), Edge{From: bend, To: stride.To})
}

// CellWidth is 2 in the middle, and under 1 where a cell's spokes are closer than its rings.
func (c *circle) CellWidth(cell int) float64 {
	if cell == c.Len()-1 {
		return 2
	}
	width, centre := 1.0, c.Centre(cell)
	for _, edge := range c.Outline(cell, nil) {
		if dx, dy := edge.To.X-edge.From.X, edge.To.Y-edge.From.Y; edge.Radius == 0 {
			width = min(width, 2*(math.Abs(dx*(centre.Y-edge.From.Y)-dy*(centre.X-edge.From.X))/math.Hypot(dx, dy)))
		}
	}
	return width
}

// Ascends is clockwise along a ring, and inwards along a spoke.
func (c *circle) Ascends(edge Edge) bool {
	if edge.Radius != 0 {
		return edge.Radius > 0
	}
	hub := Hub(c)
	return (edge.To.X-edge.From.X)*(edge.From.X-hub.X)+(edge.To.Y-edge.From.Y)*(edge.From.Y-hub.Y) <= 0
}
