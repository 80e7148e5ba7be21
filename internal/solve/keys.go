package solve

import (
	"math"
	"slices"

	"github.com/maze/maze/internal/grid"
)

// Onward returns a shortest route from a cell to a goal that fetches the keys it
// needs, or nil. A cell can be on it more than once.
func Onward(board *grid.Board, from int, held grid.Held) []int {
	return (&search{Board: board, goals: goalSet(board), seen: grid.NewBits(board.Len())}).withKeys(from, held)
}

// withKeys is breadth-first search over a cell and the keys held there.
func (s *search) withKeys(from int, held grid.Held) []int {
	type state struct {
		cell, before int32 // before is an index into the queue
		held         grid.Held
	}
	// Few sets of keys can be had, so each gets its memory when it is first met.
	var reached [1 << grid.MaxKeys]grid.Bits
	var queue []state
	reach := func(cell, before int, held grid.Held) bool {
		held = s.Take(held, cell)
		if reached[held] == nil {
			reached[held] = grid.NewBits(len(s.Open))
		}
		isNew := !reached[held].Has(cell)
		if reached[held].Add(cell); isNew {
			queue = append(queue, state{int32(cell), int32(before), held})
		}
		return isNew
	}
	reach(from, grid.None, held)
	for head := 0; head < len(queue) && !s.stopped; head++ {
		cell := int(queue[head].cell)
		s.see(cell)
		s.report(grid.StepVisit, cell, cell)
		if s.goals.Has(cell) {
			var route []int
			for at := head; at != grid.None; at = int(queue[at].before) {
				route = append(route, int(queue[at].cell))
			}
			slices.Reverse(route)
			return route
		}
		for _, next := range s.Links(cell) {
			if s.LockedDoor(queue[head].held, cell, next) == grid.None && reach(next, head, queue[head].held) {
				s.report(grid.StepFrontier, next, cell)
			}
		}
	}
	return nil
}

// Legs cuts a route at each key that it takes. A leg begins where the last one ended.
func Legs(board *grid.Board, route []int) (legs [][]int) {
	held, first := grid.Held(0), 0
	for i, cell := range route {
		if more := board.Take(held, cell); i > 0 && (more != held || i == len(route)-1) {
			legs, first = append(legs, route[first:i+1]), i
		}
		held = board.Take(held, cell)
	}
	return legs
}

// effortWithKeys adds up the legs. On each, the model solver heads for the next key, and the doors still locked are walls.
func effortWithKeys(board *grid.Board, route []int, tree bool) float64 {
	held, sum := grid.Held(0), int64(0)
	for _, leg := range Legs(board, route) {
		held = board.Take(held, leg[0])
		locked := board.Locked(held).Board()
		locked.Start, locked.Goals = leg[0], leg[len(leg)-1:]
		sum += int64(math.Round(100 * effort(locked, leg, tree)))
	}
	return float64(sum) / 100
}
