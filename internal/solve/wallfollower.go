package solve

import (
	"github.com/maze/maze/internal/grid"
)

// followWall keeps its right hand on the wall. Its route is its walk with the
// loops cut out. It fails when it is about to repeat its first move, since it
// would then circle for ever.
func followWall(s *search) []int {
	board := s.board
	cell, route, onRoute := board.Start, []int{board.Start}, grid.NewBits(board.Len())
	s.see(cell)
	onRoute.Add(cell)
	s.report(grid.StepVisit, State(cell), State(cell))

	// It starts with its hand on the outer wall if it can, or else on any wall.
	back := 0
	walls := board.Exits(cell) &^ board.Open[cell]
	for side := range board.Sides() {
		if next, own := board.Across(cell, side); own != grid.None && (next == grid.None || !board.On(next)) {
			back = side
			break
		} else if walls>>side&1 != 0 {
			back = side
		}
	}
	firstSide := grid.None
	for !s.isGoal(cell) {
		if board.Open[cell] == 0 || s.stopped {
			return nil
		}
		// Sides are numbered clockwise, and the right hand sweeps the other way.
		side := (back + grid.MaxSides - 1) % grid.MaxSides
		for board.Open[cell]>>side&1 == 0 {
			side = (side + grid.MaxSides - 1) % grid.MaxSides
		}
		if firstSide == grid.None {
			firstSide = side
		} else if cell == board.Start && side == firstSide {
			return nil
		}
		from := cell
		cell, back = board.Beyond(cell, side)
		s.see(cell)
		s.report(grid.StepWalk, State(from), State(cell))
		if !onRoute.Has(cell) {
			onRoute.Add(cell)
			route = append(route, cell)
		}
		for ; route[len(route)-1] != cell; route = route[:len(route)-1] {
			onRoute.Remove(route[len(route)-1])
		}
	}
	return route
}
