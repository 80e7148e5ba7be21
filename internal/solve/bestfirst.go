package solve

import (
	"container/heap"
	"math"
)

// aStar is bestFirst with the fewest moves that could remain as its estimate. It needs costs of at least 1.
func aStar(s *search) []int {
	return bestFirst(s, func(cell int) float64 {
		// With a great many goals, estimating would cost more than it saves.
		if len(s.board.Goals) > 64 {
			return 0
		}
		fewest := math.MaxInt32
		for _, goal := range s.board.Goals {
			fewest = min(fewest, s.board.FewestMoves(cell, goal))
		}
		return float64(fewest)
	})
}

// bestFirst always visits the open state with the least cost so far plus estimate of the rest. The route
// is the cheapest if the estimate is consistent: no move lowers it by more than the move costs.
// With an estimate of 0 this is Dijkstra's algorithm.
func bestFirst(s *search, estimate func(cell int) float64) []int {
	// Costs are positive, so 0 stands for unreached everywhere but at the start.
	costs, closed := table[float64]{cells: s.board.Len()}, table[bool]{cells: s.board.Len()}
	reached := func(state State) bool { return state == s.graph.Start || costs.get(state) != 0 }
	open := &frontier{{state: s.graph.Start}}
	for open.Len() > 0 && !s.stopped {
		state := (*open)[0].state
		heap.Pop(open)
		if closed.get(state) {
			continue
		}
		if closed.set(state, true); s.visit(state) {
			return s.trace(state, func(from State, move Move) bool {
				return reached(move.To) && costs.get(move.To)+move.Cost == costs.get(from)
			})
		}
		for _, move := range s.moves(state) {
			if cost := costs.get(state) + move.Cost; !reached(move.To) || cost < costs.get(move.To) {
				costs.set(move.To, cost)
				rest := estimate(move.To.Cell())
				// This is heap.Push without boxing each state.
				*open = append(*open, openState{move.To, cost + rest, rest})
				heap.Fix(open, open.Len()-1)
				s.discover(move.To, state)
			}
		}
	}
	return nil
}

type openState struct {
	state           State
	total, estimate float64
}

// A frontier is a heap. Of equal totals, the state that seems nearer to a goal comes first.
type frontier []openState

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(s any)   { *f = append(*f, s.(openState)) }

func (f frontier) Less(i, j int) bool {
	if f[i].total != f[j].total {
		return f[i].total < f[j].total
	}
	return f[i].estimate < f[j].estimate
}

// Pop drops the last state, which the caller has read beforehand.
func (f *frontier) Pop() any {
	*f = (*f)[:len(*f)-1]
	return nil
}
