package maze

import (
	"iter"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/refine"
)

// A Maze is cells, the passages between them, a start and one or more goals.
// Get one from [Generate], an [Editor] or package format. It never changes, and is safe
// to share between goroutines. A nil or zero Maze is no maze: whatever returns an
// error refuses it, and the other methods may panic.
//
// Cells are numbered from 0 to Len()-1, row by row. A method that is asked about
// a cell that does not exist answers as for a sealed one.
type Maze grid.Sealed

func (m *Maze) contents() *grid.Board { return (*grid.Sealed)(m).Board() }

func (m *Maze) check() error { return (*grid.Sealed)(m).Check() }

// Sides is a set of a cell's sides, a bit each, numbered clockwise.
//
// Square and Triangle cells use [Right], [Down], [Left] and [Up]. Hex cells have
// 1 right, 2 down-right, 4 down-left, 8 left, 16 up-left and 32 up-right. Circle
// cells have 1 clockwise, 2 inwards, 4 anticlockwise, 8 outwards, and 16 outwards
// to the second cell where the ring outside is split; the middle cell has 1 to
// 32, clockwise from the top.
type Sides uint32

// The sides of a Square or Triangle cell.
const (
	Right Sides = 1 << iota
	Down
	Left
	Up
)

// The sides that stairs lead through.
const (
	Upstairs   Sides = 1 << grid.Upstairs
	Downstairs Sides = 1 << grid.Downstairs
)

// Shape returns the form of the cells.
func (m *Maze) Shape() Shape { return Shape(m.contents().Name()) }

// Size returns the size of one floor in cells, as in [Spec].
func (m *Maze) Size() (width, height int) { return grid.FloorSize(m.contents().Shape) }

// Len returns the number of cell numbers, masked cells included.
func (m *Maze) Len() int { return len(m.contents().Open) }

// Contains reports whether a cell exists: it is on the board and not masked.
func (m *Maze) Contains(cell int) bool { return uint(cell) < uint(m.Len()) && m.contents().On(cell) }

// Cell returns the number of the cell at x,y, or -1 outside the board.
func (m *Maze) Cell(x, y int) int { return m.contents().Cell(x, y) }

// Point returns the place of a cell, or -1,-1 outside the board.
func (m *Maze) Point(cell int) Point {
	if uint(cell) >= uint(m.Len()) {
		return Point{X: -1, Y: -1}
	}
	x, y := m.contents().XY(cell)
	return Point{X: x, Y: y}
}

// Sides returns the open sides of a cell. The outer wall is always closed.
func (m *Maze) Sides(cell int) Sides {
	if open := m.contents().Open; uint(cell) < uint(len(open)) {
		return Sides(open[cell])
	}
	return 0
}

// IsOpen reports whether the cell at x,y has all the given sides open.
func (m *Maze) IsOpen(x, y int, sides Sides) bool { return m.Sides(m.Cell(x, y))&sides == sides }

// Links yields the cells that are one move from a cell.
func (m *Maze) Links(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, next := range m.contents().Around(cell, byte(m.Sides(cell))) {
			if !yield(next) {
				return
			}
		}
	}
}

// Linked reports whether a passage joins two cells.
func (m *Maze) Linked(a, b int) bool { return m.Contains(a) && m.contents().Linked(a, b) }

// Neighbours yields the cells that share a side with a cell, open or closed.
func (m *Maze) Neighbours(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !m.Contains(cell) {
			return
		}
		for _, next := range m.contents().Around(cell, m.contents().Exits(cell)) {
			if !yield(next) {
				return
			}
		}
	}
}

// DeadEnds returns the cells that have exactly one passage, in order.
func (m *Maze) DeadEnds() []int {
	var cells []int
	for cell := range m.Len() {
		if m.contents().Degree(cell) == 1 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Start returns the cell where routes begin.
func (m *Maze) Start() int { return m.contents().Start }

// Goals returns the cells where a route may end. A generated maze has one.
func (m *Maze) Goals() []int { return slices.Clone(m.contents().Goals) }

// Islands returns how many pieces the mask was in, before [Spec].Islands made
// one maze of them. It is 1 without a mask.
func (m *Maze) Islands() int { return max(m.contents().Islands, 1) }

// Spec returns the maze's recipe, with the defaults filled in. A maze read from
// someone else's file has none.
func (m *Maze) Spec() (Spec, bool) {
	spec, ok := recipe.Of(m.contents())
	return Spec(spec), ok
}

// Code returns the code of the maze's recipe, or "" if it has none.
func (m *Maze) Code() string {
	if spec, ok := m.Spec(); ok {
		return spec.Code()
	}
	return ""
}

// WithEnds returns the same passages with other ends, at no cost in memory. It
// keeps its recipe, with those ends written in, if it has one goal and nothing
// else in it depends on the ends, as a long route and keys do.
func (m *Maze) WithEnds(start Point, goals ...Point) (*Maze, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	if len(goals) == 0 {
		return nil, i18n.Errorf("a maze needs at least one goal", "도착 칸이 하나는 있어야 합니다")
	}
	board, ends := m.contents(), make([]int, 1+len(goals))
	for i, end := range append([]Point{start}, goals...) {
		var err error
		if ends[i], err = board.End([]i18n.Text{grid.StartRole, grid.GoalRole}[min(i, 1)], end.X, end.Y); err != nil {
			return nil, err
		}
	}
	return (*Maze)(refine.WithEnds((*grid.Sealed)(m), ends[0], ends[1:])), nil
}
