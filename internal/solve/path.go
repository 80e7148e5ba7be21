package solve

import (
	"slices"
	"sync"

	"github.com/maze/maze/internal/grid"
)

// A scratch is the memory of one search for a path. Its phases, as in
// breadthFirst, are all 0 between searches.
type scratch struct {
	phases []byte
	queue  []int32
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Path returns the route between two cells that Route would choose, or nil. It
// is breadthFirst tuned for games: it allocates only the route, and
// touches only the cells that are no farther from the first than the second is.
func Path(board *grid.Board, from, to int) (route []int) {
	s := scratches.Get().(*scratch)
	if len(s.phases) < len(board.Open) {
		s.phases = make([]byte, len(board.Open))
	}
	phases, queue := s.phases, append(s.queue[:0], int32(from))
	phases[from] = 1
	for head := 0; head < len(queue) && phases[to] == 0; head++ {
		cell := int(queue[head])
		for _, next := range board.Links(cell) {
			if phases[next] == 0 {
				phases[next] = phases[cell]%3 + 1
				queue = append(queue, int32(next))
			}
		}
	}
	if phases[to] != 0 {
		route = retrace(board, phases, from, to)
	}
	for _, cell := range queue {
		phases[cell] = 0
	}
	s.queue = queue
	scratches.Put(s)
	return route
}

func retrace(board *grid.Board, phases []byte, start, goal int) []int {
	route := []int{goal}
	for cell := goal; cell != start; route = append(route, cell) {
		for _, next := range board.Links(cell) {
			if isNearer(phases[next], phases[cell]) {
				cell = next
				break
			}
		}
	}
	slices.Reverse(route)
	return route
}
