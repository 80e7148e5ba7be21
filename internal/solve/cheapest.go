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
	s.isGoal = func(cell int) bool { return cell == to }
	s.graph = Graph{Start: State(from), Moves: func(from State, moves []Move) []Move {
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
	route := dijkstra(s)
	s.parents.clear()
	s.costs.clear()
	s.statuses.clear()
	s.graph, s.stopped = Graph{}, false
	spareSearches.Put(s)
	return route
}
