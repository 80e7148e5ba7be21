package solve

import (
	"math"
	"sync"

	"github.com/maze/maze/internal/grid"
)

// spareSearches keep their tables, so that a search pays only for the pages that it touches.
var spareSearches = sync.Pool{New: func() any { return new(search) }}

// CheapestPath returns a route of least cost between two cells, or nil. A cost of +Inf forbids
// a move. One that is negative or NaN ends the search with nil, as no route could be trusted.
func CheapestPath(board *grid.Board, from, to int, cost func(a, b int) float64) []int {
	s := spareSearches.Get().(*search)
	graph := Graph{Start: State(from), Moves: func(from State, moves []Move) []Move {
		for _, next := range board.Links(from.Cell()) {
			if s.statuses.get(State(next)) == closed {
				continue
			}
			if price := cost(from.Cell(), next); !(price >= 0) {
				s.stopped = true
			} else if !math.IsInf(price, 1) {
				moves = append(moves, Move{State(next), price})
			}
		}
		return moves
	}}
	return s.runOnce(board, graph, func(cell int) bool { return cell == to }, func(int) float64 { return 0 })
}

// AStar returns the cells of a cheapest route through any graph on a board's cells, or nil.
func AStar(board *grid.Board, graph Graph, isGoal func(cell int) bool, estimate func(cell int) float64) []int {
	return spareSearches.Get().(*search).runOnce(board, graph, isGoal, estimate)
}

// runOnce runs a search from spareSearches, and puts it back.
func (s *search) runOnce(board *grid.Board, graph Graph, isGoal func(cell int) bool, estimate func(cell int) float64) []int {
	s.graph, s.isGoal = graph, isGoal
	s.parents.cells, s.costs.cells, s.statuses.cells = len(board.Open), len(board.Open), len(board.Open)
	route := bestFirst(s, estimate, false)
	s.parents.clear()
	s.costs.clear()
	s.statuses.clear()
	s.graph, s.isGoal, s.stopped = Graph{}, nil, false
	spareSearches.Put(s)
	return route
}
