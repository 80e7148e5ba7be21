package grid

import (
	"iter"
	"math"

	"github.com/maze/maze/internal/i18n"
)

// MaxFloors keeps the stairs within the alphabet.
const MaxFloors = 8

// The sides that stairs lead through.
const (
	Upstairs   = 6
	Downstairs = 7
)

const (
	flatSides = 1<<Right | 1<<Down | 1<<Left | 1<<Up
	crossing  = 1 << 4
	// Floors lie this many cells apart, and each has that much above it for its name.
	floorGap = 2
)

// Layers is square cells with crossings, floors or both. Rows are numbered on
// from one floor to the next, and the floors lie side by side in the plane.
//
// A crossing's cell is its bridge, and lacks the two sides across that. The
// cells beyond those sides are neighbours of each other, under it.
type Layers struct {
	rows
	floorHeight, floors int
	// marks has, for each cell: the flat sides with no neighbour, crossing, and the sides with stairs.
	marks     []byte
	crossings int
}

// Stack returns floors of a square shape. It allocates nothing per cell, and so
// has only a size and a geometry until Furnished.
func Stack(floor Shape, floors int) (*Layers, error) {
	width, height := floor.Size()
	if int64(floor.Len())*int64(floors) > MaxCells {
		return nil, i18n.Errorf("%d floors of %dx%d are too many: a maze has at most %d cells",
			"%[2]dx%[3]d 크기로 %[1]d층은 너무 많습니다. 미로는 최대 %[4]d칸입니다", floors, width, height, MaxCells)
	}
	return &Layers{rows: rows{width, height * floors}, floorHeight: height, floors: floors}, nil
}

// Stacked is Stack where there are several floors and the shape can have them. Otherwise it is the one floor.
func Stacked(floor Shape, floors int) (Shape, error) {
	if floors < 2 || floors > MaxFloors || !floor.Traits().Square {
		return floor, nil
	}
	stack, err := Stack(floor, floors)
	if err != nil {
		return nil, err
	}
	return stack, nil
}

// Furnished returns a copy that has neighbours, and to which crossings and stairs can be added.
func (l *Layers) Furnished() *Layers {
	f := *l
	f.marks = make([]byte, l.Len())
	for y := range l.height {
		row := f.marks[y*l.width:][:l.width]
		for x := 0; x < l.width && (y%l.floorHeight == 0 || (y+1)%l.floorHeight == 0); x++ {
			if y%l.floorHeight == 0 {
				row[x] |= 1 << Up
			}
			if (y+1)%l.floorHeight == 0 {
				row[x] |= 1 << Down
			}
		}
		row[0] |= 1 << Left
		row[l.width-1] |= 1 << Right
	}
	return &f
}

// Floor returns the shape of one floor by itself: plain if there are no crossings.
func (l *Layers) Floor(floor int) Shape {
	one := rows{l.width, l.floorHeight}
	if l.crossings == 0 {
		return square{one}
	}
	return &Layers{one, l.floorHeight, 1, l.marks[floor*one.Len():][:one.Len()], l.crossings}
}

// CanCross reports whether a cell has eight others round it on its floor, none of them a crossing.
func (l *Layers) CanCross(cell int, on func(cell int) bool) bool {
	if l.marks[cell] != 0 {
		return false
	}
	for row := cell - l.width; row <= cell+l.width; row += l.width {
		if (l.marks[row-1]|l.marks[row]|l.marks[row+1])&crossing != 0 || on != nil && !(on(row-1) && on(row) && on(row+1)) {
			return false
		}
	}
	return true
}

// AddCrossing makes a bridge of a cell that CanCross, running Right or Down.
func (l *Layers) AddCrossing(cell, bridge int) {
	l.marks[cell] = crossing | flatSides&^(1<<bridge|1<<(bridge^2))
	l.crossings++
}

// AddStair joins a cell to the one above it, if both are free for that.
func (l *Layers) AddStair(cell int) bool {
	above := cell + l.width*l.floorHeight
	if above >= l.Len() || (l.marks[cell]|l.marks[above])&^flatSides != 0 {
		return false
	}
	l.marks[cell] |= 1 << Upstairs
	l.marks[above] |= 1 << Downstairs
	return true
}

func (*Layers) Name() string   { return Square }
func (*Layers) Traits() Traits { return Traits{Square: true, Layered: true} }

func (l *Layers) Sides() int {
	if l.floors == 1 {
		return Up + 1
	}
	return MaxSides
}

func (l *Layers) Across(cell, side int) (neighbour, back int) {
	marks := l.marks[cell]
	switch has := marks>>(side&7)&1 != 0; {
	case side <= Up && !has:
		step := [4]int{1, l.width, -1, -l.width}[side&3]
		return cell + step + step*int(l.marks[cell+step]>>(side&3^2)&1), side ^ 2
	case side <= Up && marks&crossing == 0:
		return None, side ^ 2
	case side >= Upstairs && has && l.floors > 1:
		return cell + (1-2*(side-Upstairs))*l.width*l.floorHeight, side ^ 1
	}
	return None, None
}

func (l *Layers) FewestMoves(from, to int) int {
	x0, y0 := l.XY(from)
	x1, y1 := l.XY(to)
	flat := abs(x1-x0) + abs(y1%l.floorHeight-y0%l.floorHeight)
	if l.crossings > 0 {
		flat = (flat + 1) / 2
	}
	return flat + abs(y1/l.floorHeight-y0/l.floorHeight)
}

// columns is how many floors stand in a row of the plane.
func (l *Layers) columns() int { return [MaxFloors + 1]int{0, 1, 2, 3, 2, 3, 3, 4, 4}[l.floors] }

// Corner returns the top left of a floor, in whole cells.
func (l *Layers) Corner(floor int) (x, y int) {
	if l.floors == 1 {
		return 0, 0
	}
	return floor % l.columns() * (l.width + floorGap), floor/l.columns()*(l.floorHeight+floorGap) + floorGap
}

func (l *Layers) Extent() Point {
	right, _ := l.Corner(l.columns() - 1)
	_, bottom := l.Corner(l.floors - 1)
	return Point{float64(right + l.width), float64(bottom + l.floorHeight)}
}

func (l *Layers) Centre(cell int) Point {
	x, y := l.XY(cell)
	left, top := l.Corner(y / l.floorHeight)
	return Point{float64(left+x) + 0.5, float64(top+y%l.floorHeight) + 0.5}
}

func (l *Layers) CellAt(p Point) int {
	for floor := range l.floors {
		left, top := l.Corner(floor)
		if y := int(math.Floor(p.Y)) - top; y >= 0 && y < l.floorHeight {
			if cell := l.Cell(int(math.Floor(p.X))-left, floor*l.floorHeight+y); cell != None {
				return cell
			}
		}
	}
	return None
}

func (l *Layers) Outline(cell int, edges []Edge) []Edge {
	c := l.Centre(cell)
	left, top, right, bottom := c.X-0.5, c.Y-0.5, c.X+0.5, c.Y+0.5
	return polygon(edges, []Point{{right, top}, {right, bottom}, {left, bottom}, {left, top}}, Right, Down, Left, Up)
}

func (l *Layers) Stride(cell, side int) Edge { return straightStride(l, cell, side) }

// Track has nothing for a stair, and breaks off under a bridge.
func (l *Layers) Track(cell, side int, edges []Edge) []Edge {
	if side >= Upstairs {
		return edges
	}
	stride := l.Stride(cell, side)
	if SquaredGap(stride.From, stride.To) == unit*unit {
		return append(edges, stride)
	}
	dx, dy := float64(squareMoves[side][0])/2, float64(squareMoves[side][1])/2
	return append(edges,
		Edge{From: stride.From, To: Point{stride.From.X + dx, stride.From.Y + dy}},
		Edge{From: Point{stride.To.X - dx, stride.To.Y - dy}, To: stride.To})
}

// Floors is 1 for most shapes.
func Floors(shape Shape) int {
	if l, ok := shape.(*Layers); ok {
		return l.floors
	}
	return 1
}

// FloorSize is the size of one floor.
func FloorSize(shape Shape) (width, height int) {
	width, height = shape.Size()
	return width, height / Floors(shape)
}

// FloorOf counts from 0.
func FloorOf(shape Shape, cell int) int { return cell / (shape.Len() / Floors(shape)) }

// Woven reports whether a shape has crossings.
func Woven(shape Shape) bool {
	l, ok := shape.(*Layers)
	return ok && l.crossings > 0
}

// Bridge returns the side that a crossing's bridge runs to, Right or Down, or None for another cell.
func (b *Board) Bridge(cell int) int {
	if l, ok := b.Shape.(*Layers); ok && l.marks[cell]&crossing != 0 {
		return int(l.marks[cell] >> Right & 1)
	}
	return None
}

// IsJoint reports whether a cell is a crossing or an end of a stair.
func (b *Board) IsJoint(cell int) bool {
	l, ok := b.Shape.(*Layers)
	return ok && l.marks[cell]&^flatSides != 0
}

// CanHoldMark reports whether an end or a key can be put on a cell.
func (b *Board) CanHoldMark(cell int) bool { return b.On(cell) && !b.IsJoint(cell) }

// Crossings yields each crossing's cell, with its Bridge.
func (b *Board) Crossings() iter.Seq2[int, int] {
	return func(yield func(cell, bridge int) bool) {
		if l, ok := b.Shape.(*Layers); ok && l.crossings > 0 {
			for cell, marks := range l.marks {
				if marks&crossing != 0 && !yield(cell, int(marks>>Right&1)) {
					return
				}
			}
		}
	}
}

// Stairs lists the lower and the upper cell of each.
func (b *Board) Stairs() (stairs [][2]int) {
	if l, ok := b.Shape.(*Layers); ok && l.floors > 1 {
		for cell, marks := range l.marks {
			if marks>>Upstairs&1 != 0 {
				stairs = append(stairs, [2]int{cell, cell + l.width*l.floorHeight})
			}
		}
	}
	return stairs
}

// IsFixed reports whether a passage belongs to a crossing or a stair.
func (b *Board) IsFixed(cell, side int) bool {
	l, ok := b.Shape.(*Layers)
	if !ok {
		return false
	}
	return side > Up || (l.marks[cell]|l.marks[cell+[4]int{1, l.width, -1, -l.width}[side]])&crossing != 0
}
