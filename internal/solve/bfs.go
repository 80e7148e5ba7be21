package solve

import "github.com/maze/maze/internal/grid"

// breadthFirst visits cells in order of distance until it visits a goal. It
// leaves out the cells that were seen before it began.
func breadthFirst(s *search) []int {
	distances := unreached(s.Board)
	distances[s.Start] = 0
	for queue := []int32{int32(s.Start)}; len(queue) > 0 && !s.stopped; queue = queue[1:] {
		cell := int(queue[0])
		s.see(cell)
		s.report(grid.StepVisit, cell, cell)
		if s.goals.Has(cell) {
			return Route(s.Board, distances, []int{cell})
		}
		for _, next := range s.Links(cell) {
			if distances[next] == Unreached && !s.seen.Has(next) {
				distances[next] = distances[cell] + 1
				queue = append(queue, int32(next))
				s.report(grid.StepFrontier, next, cell)
			}
		}
	}
	return nil
}
