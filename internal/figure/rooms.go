package figure

import "github.com/maze/maze/internal/grid"

// hallRock yields the masked cells round rooms and caves.
func (f *Figure) hallRock(yield func([]grid.Edge) bool) {
	if f.Board.Halls != nil {
		f.outlines(false)(yield)
	}
}

// hasPosts reports whether a post stands at every corner of a cell, walls or no walls.
func (f *Figure) hasPosts(cell int) bool { return !f.Board.Tiles && !f.Board.Halls.Has(cell) }

// hasPostAt is for one corner, which in a hall has a post only where a wall or a corridor begins.
func (f *Figure) hasPostAt(cell int, corner grid.Point) bool {
	if f.hasPosts(cell) {
		return true
	}
	for _, next := range f.Board.Links(cell) {
		for _, edge := range f.Board.Outline(next, nil) {
			if (edge.From == corner || edge.To == corner) && (f.Board.Open[next]>>edge.Side&1 == 0 || f.hasPosts(next)) {
				return true
			}
		}
	}
	return false
}
