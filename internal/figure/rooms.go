package figure

import "github.com/maze/maze/internal/grid"

// hallRock yields the masked cells round rooms and caves.
func (f *Figure) hallRock(yield func([]grid.Edge) bool) {
	if f.Board.Halls != nil {
		f.outlines(false)(yield)
	}
}

// hasPostAt reports whether a post stands at a cell's corner. In open floor that is only where a wall or a corridor begins.
func (f *Figure) hasPostAt(cell int, corner grid.Point) bool {
	if !f.Board.InOpenFloor(cell) {
		return true
	}
	for _, next := range f.Board.Links(cell) {
		for _, edge := range f.Board.Outline(next, nil) {
			if (edge.From == corner || edge.To == corner) && (f.Board.Open[next]>>edge.Side&1 == 0 || !f.Board.InOpenFloor(next)) {
				return true
			}
		}
	}
	return false
}
