package solve

import "github.com/maze/maze/internal/grid"

// A Guide finds the way on from anywhere on a board. It is for one goroutine at a time.
type Guide struct {
	board *grid.Board
	// toGoal is worked out once, when first needed. It serves only where no key changes the moves.
	toGoal []int32
}

// NewGuide does no work until it is asked.
func NewGuide(board *grid.Board) *Guide { return &Guide{board: board} }

// Onward returns a cell and up to so many more of a shortest route from it to a goal,
// for someone who holds some keys. There must be such a route.
func (g *Guide) Onward(from int, held grid.Held, moves int) []int {
	if graph := graphOf(g.board, from, held); !graph.Undirected {
		route := breadthFirst(newSearch(g.board, graph))
		return route[:min(len(route)-1, moves)+1]
	}
	if g.toGoal == nil {
		g.toGoal = Distances(g.board, g.board.Goals...)
	}
	route := []int{from}
	for cell := from; len(route) <= moves && g.toGoal[cell] > 0; route = append(route, cell) {
		cell = nearer(g.board, g.toGoal, cell)
	}
	return route
}
