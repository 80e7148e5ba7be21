package solve

import (
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/step"
)

// depthFirst takes the first untried passage, and backs up when there is none.
func depthFirst(s *search) []int {
	route := []int{s.Start}
	s.report(step.Visit, s.Start, s.Start)
	for len(route) > 0 && !s.stopped {
		cell, onward := route[len(route)-1], grid.None
		if s.see(cell); s.goals.Has(cell) {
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
			s.report(step.Walk, cell, onward)
		} else if route = route[:len(route)-1]; len(route) > 0 {
			s.report(step.Backtrack, cell, route[len(route)-1])
		}
	}
	return nil
}
