// Package solve finds distances and routes on a board, and measures it. Every
// function copes with loops, rooms and sealed areas, and none recurses.
package solve

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

// Unreached is the distance of a cell that no route leads to.
const Unreached = -1

// Distances returns the fewest moves from any of the sources to each cell.
func Distances(board *grid.Board, sources ...int) []int32 {
	distances := unreached(board)
	flood(board, distances, sources)
	return distances
}

func unreached(board *grid.Board) []int32 {
	distances := make([]int32, board.Len())
	distances[0] = Unreached
	for filled := 1; filled < len(distances); {
		filled += copy(distances[filled:], distances[:min(filled, 4096)])
	}
	return distances
}

// flood is breadthFirst tuned for passages alone, with no steps. It keeps two rings of cells and no long queue.
func flood(board *grid.Board, distances []int32, sources []int) {
	ring, next := make([]int32, 0, max(len(sources), 64)), make([]int32, 0, 64)
	for _, cell := range sources {
		distances[cell] = 0
		ring = append(ring, int32(cell))
	}
	offsets, fixed := board.Offsets()
	for distance := int32(1); len(ring) > 0; distance++ {
		next = next[:0]
		if fixed {
			next = widen(board.Open, offsets[grid.Down], distances, ring, slices.Grow(next, 4*len(ring)), distance)
		} else {
			for _, cell := range ring {
				for _, beyond := range board.Links(int(cell)) {
					if distances[beyond] == Unreached {
						distances[beyond] = distance
						next = append(next, int32(beyond))
					}
				}
			}
		}
		ring, next = next, ring
	}
}

// widen finds the next ring where sides are fixed offsets. In a maze, whether a
// side is open is a coin toss, so it does not branch on that: a closed side
// leads back to the cell itself, which is already reached.
func widen(open []byte, width int, distances, ring, next []int32, distance int32) []int32 {
	next, count := next[:4*len(ring)], 0
	for _, cell := range ring {
		sides := int(open[cell])
		reach := func(beyond int) {
			known := distances[beyond]
			distances[beyond] = int32(min(uint32(known), uint32(distance)))
			next[count] = int32(beyond)
			count += int(uint32(known) >> 31)
		}
		reach(int(cell) + sides&1)
		reach(int(cell) + sides>>1&1*width)
		reach(int(cell) - sides>>2&1)
		reach(int(cell) - sides>>3&1*width)
	}
	return next[:count]
}

// Route returns a shortest route from the source of the distances to the
// nearest of the goals, with both ends, or nil if there is none.
func Route(board *grid.Board, distances []int32, goals []int) []int {
	cell := grid.None
	for _, goal := range goals {
		if distances[goal] != Unreached && (cell == grid.None || distances[goal] < distances[cell]) {
			cell = goal
		}
	}
	if cell == grid.None {
		return nil
	}
	route := make([]int, distances[cell]+1)
	for i := len(route) - 1; i >= 0; i-- {
		route[i] = cell
		cell = nearer(board, distances, cell)
	}
	return route
}

// nearer returns the first neighbour that is one move nearer to the source of the distances, or at the source the cell itself.
func nearer(board *grid.Board, distances []int32, cell int) int {
	for _, next := range board.Links(cell) {
		if distances[next] == distances[cell]-1 {
			return next
		}
	}
	return cell
}

// Shortest returns a shortest route from the start to a goal, or nil. A cell can be on it more than once.
func Shortest(board *grid.Board) []int {
	route, _ := shortest(board)
	return route
}

// shortest also returns the distances from the start, if it had to work them out.
func shortest(board *grid.Board) (route []int, distances []int32) {
	if graph := graphOf(board, board.Start, 0); !graph.Undirected {
		return breadthFirst(newSearch(board, graph)), nil
	}
	distances = Distances(board, board.Start)
	return Route(board, distances, board.Goals), distances
}
