package solve

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

// depthFirst takes the first untried move, and backs up when there is none.
func depthFirst(s *search) []int {
	tried, stack := table[bool]{cells: s.board.Len()}, []State{s.graph.Start}
	s.report(grid.StepVisit, s.graph.Start, s.graph.Start)
	for len(stack) > 0 && !s.stopped {
		state := stack[len(stack)-1]
		tried.set(state, true)
		if s.see(state.Cell()); s.isGoal(state.Cell()) {
			route := make([]int, len(stack))
			for i, state := range stack {
				route[i] = state.Cell()
			}
			return route
		}
		moves := s.moves(state)
		if i := slices.IndexFunc(moves, func(move Move) bool { return !tried.get(move.To) }); i >= 0 {
			stack = append(stack, moves[i].To)
			s.report(grid.StepWalk, state, moves[i].To)
		} else if stack = stack[:len(stack)-1]; len(stack) > 0 {
			s.report(grid.StepBacktrack, state, stack[len(stack)-1])
		}
	}
	return nil
}
