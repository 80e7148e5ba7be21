package solve

import (
	"github.com/maze/maze/internal/grid"
)

// followWall keeps its right hand on the wall. Its route is its walk with the
// loops cut out. It fails when it is about to repeat its first move, since it
// would then circle for ever.
func followWall(s *search) []int {
	cell, route, onRoute := s.Start, []int{s.Start}, grid.NewBits(s.Len())
	s.see(cell)
	onRoute.Add(cell)
	s.report(grid.StepVisit, cell, cell)

	// It starts with its hand on the outer wall if it can, or else on any wall.
	back := 0
	walls := s.Exits(cell) &^ s.Open[cell]
	for side := range s.Sides() {
		if next, own := s.Across(cell, side); own != grid.None && (next == grid.None || !s.On(next)) {
			back = side
			break
		} else if walls>>side&1 != 0 {
			back = side
		}
	}
	firstSide := grid.None
	for !s.goals.Has(cell) {
		if s.Open[cell] == 0 || s.stopped {
			return nil
		}
		// Sides are numbered clockwise, and the right hand sweeps the other way.
		side := (back + grid.MaxSides - 1) % grid.MaxSides
		for s.Open[cell]>>side&1 == 0 {
			side = (side + grid.MaxSides - 1) % grid.MaxSides
		}
		if firstSide == grid.None {
			firstSide = side
		} else if cell == s.Start && side == firstSide {
			return nil
		}
		from := cell
		cell, back = s.Beyond(cell, side)
		s.see(cell)
		s.report(grid.StepWalk, from, cell)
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
