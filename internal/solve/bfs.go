package solve

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

// breadthFirst visits cells in order of distance until it visits a goal. It
// leaves out the cells that were seen before it began.
func breadthFirst(s *search) []int {
	if s.Keys != nil {
		return s.withKeys(s.Start, 0)
	}
	// Neighbours' distances differ by at most one, so a distance modulo 3 tells which is nearer. 0 is unreached.
	phases := make([]byte, s.Len())
	phases[s.Start] = 1
	for queue := []int32{int32(s.Start)}; len(queue) > 0 && !s.stopped; queue = queue[1:] {
		cell := int(queue[0])
		s.see(cell)
		s.report(grid.StepVisit, cell, cell)
		if s.goals.Has(cell) {
			return retrace(s.Board, phases, s.Start, cell)
		}
		for _, next := range s.Links(cell) {
			if phases[next] == 0 && !s.seen.Has(next) {
				phases[next] = phases[cell]%3 + 1
				queue = append(queue, int32(next))
				s.report(grid.StepFrontier, next, cell)
			}
		}
	}
	return nil
}

func retrace(board *grid.Board, phases []byte, start, goal int) []int {
	route := []int{goal}
	for cell := goal; cell != start; route = append(route, cell) {
		for _, next := range board.Links(cell) {
			if phases[next] != 0 && phases[next]%3+1 == phases[cell] {
				cell = next
				break
			}
		}
	}
	slices.Reverse(route)
	return route
}
