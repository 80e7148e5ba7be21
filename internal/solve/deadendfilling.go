package solve

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

// fillDeadEnds fills every dead end but the start and the goals, then the dead
// ends that this makes, and so on. What is left is the route, and any loops;
// a breadth-first search must still walk it, and is part of the work.
func fillDeadEnds(s *search) []int {
	degrees := make([]byte, s.board.Len())
	var queue []int32
	consider := func(cell int) {
		if degrees[cell] == 1 && cell != s.board.Start && !s.isGoal(cell) {
			queue = append(queue, int32(cell))
		}
	}
	for cell := range degrees {
		degrees[cell] = byte(s.board.Degree(cell))
		consider(cell)
	}
	for ; len(queue) > 0 && !s.stopped; queue = queue[1:] {
		cell := int(queue[0])
		s.see(cell)
		s.report(grid.StepFill, State(cell), State(cell))
		for _, next := range s.board.Links(cell) {
			if !s.seen.Has(next) {
				degrees[next]--
				consider(next)
			}
		}
	}
	filled, all := slices.Clone(s.seen), s.graph.Moves
	s.graph.Moves = func(from State, moves []Move) []Move {
		return slices.DeleteFunc(all(from, moves), func(move Move) bool { return filled.Has(move.To.Cell()) })
	}
	return breadthFirst(s)
}
