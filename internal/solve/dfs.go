package solve

import (
	"github.com/maze/maze/internal/grid"
)

// depthFirst takes the first untried passage, and backs up when there is none.
func depthFirst(s *search) []int {
	route := []int{s.Start}
	s.report(grid.StepVisit, s.Start, s.Start)
	for len(route) > 0 && !s.stopped {
		cell, onward := route[len(route)-1], grid.None
		s.see(cell)
		if s.goals.Has(cell) {
			return route
		}
		for _, next := range s.Links(cell) {
			if !s.seen.Has(next) {
				onward = next
				break
			}
		}
		if onward != grid.None {
			route = append(route, onward)
			s.report(grid.StepWalk, cell, onward)
		} else if route = route[:len(route)-1]; len(route) > 0 {
			s.report(grid.StepBacktrack, cell, route[len(route)-1])
		}
	}
	return nil
}
