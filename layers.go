package maze

import "github.com/maze/maze/internal/grid"

// A Crossing is a cell that is a bridge. The cells on its two other sides are
// linked to each other, under it, and that is one move.
type Crossing struct {
	Cell int `json:"cell"`
	// Over is the cells at the ends of the bridge, and Under those of the passage below it.
	Over  [2]int `json:"over"`
	Under [2]int `json:"under"`
}

// Crossings returns the crossings, in the order of their cells.
func (m *Maze) Crossings() []Crossing {
	var crossings []Crossing
	width, _ := m.Size()
	for cell, bridge := range m.contents().Crossings() {
		ends := [...][2]int{grid.Right: {cell - 1, cell + 1}, grid.Down: {cell - width, cell + width}}
		crossings = append(crossings, Crossing{cell, ends[bridge], ends[1-bridge]})
	}
	return crossings
}

// Floors returns the number of floors, which is 1 for most mazes. Cells are
// numbered on from one floor to the next.
func (m *Maze) Floors() int { return grid.Floors(m.contents().Shape) }

// Floor returns a cell's floor, from 0, or -1 outside the board.
func (m *Maze) Floor(cell int) int {
	if uint(cell) >= uint(m.Len()) {
		return -1
	}
	return grid.FloorOf(m.contents().Shape, cell)
}

// FloorOrigin returns the top left of a floor, as lengths. Floors lie side by
// side, as pictures show them: to stack them, take this from [Maze.Centre] and [Maze.Walls].
func (m *Maze) FloorOrigin(floor int) (x, y float64) {
	if l, ok := m.contents().Shape.(*grid.Layers); ok {
		left, top := l.Corner(min(max(floor, 0), m.Floors()-1))
		return float64(left), float64(top)
	}
	return 0, 0
}

// Stairs returns the lower and the upper cell of each stair. Taking one is one move.
func (m *Maze) Stairs() [][2]int { return m.contents().Stairs() }

// StairFrom returns the cell that an open stair leads to from a cell, or -1.
func (m *Maze) StairFrom(cell int) int {
	for next := range m.Links(cell) {
		if m.Floor(next) != m.Floor(cell) {
			return next
		}
	}
	return grid.None
}
