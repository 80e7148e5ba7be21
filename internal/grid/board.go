package grid

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/maze/maze/internal/i18n"
)

// A Board is a shape with its mask, its passages and its ends.
type Board struct {
	Shape
	// Open holds each cell's open sides as bits. An open side always has a
	// cell beyond it, which has the same wall open.
	Open []byte
	// Off holds the cells that a mask removes, or the wall tiles if Tiles is set.
	Off Bits
	// Tiles marks a square board read from a picture, whose walls are whole
	// cells: all neighbours that are on are linked.
	Tiles bool
	Start int
	Goals []int
	// Islands is how many pieces the mask was in before it was made one.
	Islands int
	// Rooms lists each room's cells. Halls holds those, or all of a cave, and has no posts.
	Rooms [][]int
	Halls Bits
	Keys  []Key
	// Filled holds the cells of Off that were carved, and then filled in again.
	Filled Bits
	// WaysOut is set in a window on an endless world. It holds the sides by which
	// passages leave, which Open has closed.
	WaysOut map[int]byte
	// Recipe is what made the board, or nil. recipe.Of returns all of it.
	Recipe interface{ Code() string }

	// offsets spares a call and a division where a side is a fixed distance
	// away in memory. It is all zero for other shapes.
	offsets [4]int
}

// Sealed is a Board whose fields are out of reach. The public maze.Maze is
// defined as Sealed, so that packages of this module, and no others, can
// convert one to the other.
type Sealed struct{ board Board }

// Check refuses what a caller can pass in place of a maze: nil, or the zero value.
func (s *Sealed) Check() error {
	if s == nil || s.board.Shape == nil {
		return i18n.Errorf("there is no maze: get one from Generate or from format.Read",
			"미로가 없습니다. Generate나 format.Read로 미로를 만드세요")
	}
	return nil
}

// Board returns the contents. Mazes are shared: only the code that is still
// making one may write to it.
func (s *Sealed) Board() *Board { return &s.board }

// NewBoard returns a board of the shape. The caller provides Open.
func NewBoard(shape Shape) *Sealed {
	sealed := &Sealed{Board{Shape: shape}}
	if even, ok := shape.(interface{ offsets() [4]int }); ok {
		sealed.board.offsets = even.offsets()
	}
	return sealed
}

// NewClosed returns a board of closed cells for a reader to fill in. It needs
// at least one cell on, a start and a goal before anyone else sees it.
func NewClosed(shape Shape) *Sealed {
	sealed := NewBoard(shape)
	sealed.board.Open = make([]byte, shape.Len())
	return sealed
}

// Mask takes a cell out of the maze.
func (b *Board) Mask(cell int) {
	if b.Off == nil {
		b.Off = NewBits(b.Len())
	}
	b.Off.Add(cell)
}

// Offsets returns what each side adds to a cell's number, if that is fixed.
func (b *Board) Offsets() (offsets [4]int, fixed bool) { return b.offsets, b.offsets[0] != 0 }

// Plain reports whether the board is square and unmasked.
func (b *Board) Plain() bool { return b.Off == nil && b.Traits().Square && !b.Traits().Layered }

// On reports whether a cell is part of the maze.
func (b *Board) On(cell int) bool { return !b.Off.Has(cell) }

// Beyond is Across for a side known to have a neighbour.
func (b *Board) Beyond(cell, side int) (neighbour, back int) {
	if b.offsets[0] != 0 {
		return cell + b.offsets[side&3], side ^ 2
	}
	return b.Across(cell, side)
}

// Neighbour returns the cell of the maze beyond a side, or None.
func (b *Board) Neighbour(cell, side int) int {
	if next, _ := b.Across(cell, side); next != None && b.On(next) {
		return next
	}
	return None
}

// Link opens a wall, on both its cells, and returns the cell beyond.
func (b *Board) Link(cell, side int) int {
	next, back := cell+b.offsets[side&3], side^2
	if b.offsets[0] == 0 {
		next, back = b.Across(cell, side)
	}
	b.Open[cell] |= 1 << (side & 7)
	b.Open[next] |= 1 << (back & 7)
	return next
}

// Links yields each open side of a cell with the cell beyond it.
func (b *Board) Links(cell int) iter.Seq2[int, int] { return b.Around(cell, b.Open[cell]) }

// Passages yields the two cells of each passage once, the lower first.
func (b *Board) Passages(yield func(cell, next int) bool) {
	for cell := range b.Open {
		for _, next := range b.Links(cell) {
			if next > cell && !yield(cell, next) {
				return
			}
		}
	}
}

// Around yields the given sides of a cell, each with the cell beyond it.
func (b *Board) Around(cell int, sides byte) iter.Seq2[int, int] {
	return func(yield func(side, next int) bool) {
		for rest := sides; rest != 0; rest &= rest - 1 {
			side := bits.TrailingZeros8(rest)
			if next, _ := b.Beyond(cell, side); !yield(side, next) {
				return
			}
		}
	}
}

// SideTo returns the side of cell that other lies beyond, or None.
func (b *Board) SideTo(cell, other int) int {
	for side := range b.Sides() {
		if b.Neighbour(cell, side) == other {
			return side
		}
	}
	return None
}

// Linked reports whether a passage leads from a cell to another, which may be any number.
func (b *Board) Linked(cell, other int) bool {
	for _, next := range b.Links(cell) {
		if next == other {
			return true
		}
	}
	return false
}

// Degree counts a cell's passages.
func (b *Board) Degree(cell int) int { return bits.OnesCount8(b.Open[cell]) }

// Exits returns the sides of a cell that have a cell of the maze beyond them.
func (b *Board) Exits(cell int) (sides byte) {
	if b.On(cell) {
		for side := range b.Sides() {
			if b.Neighbour(cell, side) != None {
				sides |= 1 << side
			}
		}
	}
	return sides
}

// RowExits fills in Exits for row y of the board, given those of the rows above.
// It copies them where an unmasked shape says that from some x on, the cells
// are like those a gap before.
func (b *Board) RowExits(exits []byte, y int) {
	first, end := RowSpan(b.Shape, y)
	if l, ok := b.Shape.(*Layers); ok && b.Off == nil && l.floors == 1 {
		for cell := first; cell < end; cell++ {
			exits[cell] = ^l.marks[cell] & flatSides
		}
		return
	}
	from, gap := end-first, 0
	if regular, ok := b.Shape.(interface{ alike(y int) (from, gap int) }); ok && b.Off == nil {
		from, gap = regular.alike(y)
	}
	for cell := first; cell < first+from; cell++ {
		exits[cell] = b.Exits(cell)
	}
	for cell := first + from; cell < end; cell++ {
		exits[cell] = exits[cell-gap]
	}
}

// Count is the number of cells that are on.
func (b *Board) Count() int {
	count := b.Len()
	for _, word := range b.Off {
		count -= bits.OnesCount64(word)
	}
	return count
}

// First returns the lowest cell that is on, of which there must be one.
func (b *Board) First() (cell int) {
	for !b.On(cell) {
		cell++
	}
	return cell
}

// Last returns the highest cell that is on, of which there must be one.
func (b *Board) Last() int {
	cell := b.Len() - 1
	for !b.On(cell) {
		cell--
	}
	return cell
}

// Middle returns the cell that is on and nearest to the middle of the board.
// Of equally near cells it takes the last.
func (b *Board) Middle() int {
	if b.Plain() {
		width, height := b.Size()
		return b.Cell(width/2, height/2)
	}
	hub, middle, least := Hub(b.Shape), None, int64(0)
	if last := b.Last(); b.Centre(last) == hub {
		return last
	}
	for cell := range b.Len() {
		if b.On(cell) {
			if gap := SquaredGap(b.Centre(cell), hub); middle == None || gap <= least {
				middle, least = cell, gap
			}
		}
	}
	return middle
}

// End finds the cell for a start or a goal, which role names in the error.
func (b *Board) End(role i18n.Text, x, y int) (int, error) {
	cell, err := Locate(b.Shape, role, x, y)
	switch {
	case err != nil || b.On(cell):
		return cell, err
	case b.Tiles:
		return None, i18n.Errorf("%s %d,%d is in a wall: choose an open tile",
			"%s %d,%d: 벽 속입니다. 빈 칸을 고르세요", role, x, y)
	}
	firstX, firstY := b.XY(b.First())
	return None, i18n.Errorf("%s %d,%d is on a masked cell: choose a cell of the maze, such as %d,%d",
		"%s %d,%d: 마스크로 가려진 칸입니다. 미로 안의 칸을 고르세요 (예: %d,%d)", role, x, y, firstX, firstY)
}

// CheckEndsApart refuses an end that was given alone, and has fallen on the other one.
func (b *Board) CheckEndsApart(startGiven, goalGiven bool) error {
	if startGiven == goalGiven || !slices.Contains(b.Goals, b.Start) || b.Count() == 1 {
		return nil
	}
	given, other := StartRole, GoalRole
	if goalGiven {
		given, other = other, given
	}
	x, y := b.XY(b.Start)
	return i18n.Errorf("%[1]s %[3]d,%[4]d is where the %[2]s is, which leaves no move to make: choose another cell, or give the %[2]s too",
		"%[1]s %[3]d,%[4]d: %[2]s 지점과 같은 칸이라 갈 길이 없습니다. 다른 칸을 고르거나 %[2]s 지점도 함께 정하세요", given, other, x, y)
}

// MaxGoals keeps a file that is all goals from costing far more than its size.
const MaxGoals = 1 << 20

// ErrTooManyGoals is for a file past MaxGoals.
var ErrTooManyGoals = i18n.Errorf("there are too many goals: the most is %d", "도착이 너무 많습니다. 최대 %d개입니다", MaxGoals)

// The roles of ends, for messages.
var (
	StartRole = i18n.Text{En: "start", Ko: "출발"}
	GoalRole  = i18n.Text{En: "goal", Ko: "도착"}
)

// Locate is Shape.Cell with an error that says which places exist.
func Locate(shape Shape, role i18n.Text, x, y int) (int, error) {
	if cell := shape.Cell(x, y); cell != None {
		return cell, nil
	}
	_, height := shape.Size()
	first, end := RowSpan(shape, min(max(y, 0), height-1))
	return None, i18n.Errorf("%s %d,%d is outside the board: x is 0 to %d and y is 0 to %d",
		"%s %d,%d: 판 밖입니다. x는 0부터 %d, y는 0부터 %d까지입니다",
		role, x, y, end-first-1, height-1)
}
