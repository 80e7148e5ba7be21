package solve

import (
	"container/heap"
	"math"

	"github.com/maze/maze/internal/grid"
)

// movesLeft is a lower bound on the moves from a cell to a goal, whatever the walls.
func movesLeft(board *grid.Board, cell int) int {
	// With a great many goals, estimating would cost more than it saves.
	if len(board.Goals) > 64 {
		return 0
	}
	fewest := math.MaxInt32
	for _, goal := range board.Goals {
		fewest = min(fewest, board.FewestMoves(cell, goal))
	}
	return fewest
}

func (s *search) estimate(cell int) float64 { return float64(movesLeft(s.board, cell)) }

func dijkstra(s *search) []int { return bestFirst(s, func(int) float64 { return 0 }, false) }

// aStar needs costs of at least 1.
func aStar(s *search) []int { return bestFirst(s, s.estimate, false) }

// greedy needs a graph that is not marked as Undirected, since its route is no best one.
func greedy(s *search) []int { return bestFirst(s, s.estimate, true) }

// A status says how far a best-first search has got with a state.
type status byte

const (
	unseen status = iota
	open
	closed
)

// bestFirst always visits the open state with the least cost so far plus estimate of the rest. The route
// is the cheapest if the estimate is consistent: no move lowers it by more than the move costs.
func bestFirst(s *search, estimate func(cell int) float64, ignoreCosts bool) []int {
	costs, statuses := &s.costs, &s.statuses
	statuses.set(s.graph.Start, open)
	s.open = append(s.open[:0], openState{state: s.graph.Start})
	for len(s.open) > 0 && !s.stopped {
		state := s.open[0].state
		heap.Pop(&s.open)
		// A state is in the heap once for each time that its cost fell.
		if statuses.get(state) == closed {
			continue
		}
		if statuses.set(state, closed); s.visit(state) {
			return s.trace(state, func(from State, move Move) bool {
				return statuses.get(move.To) != unseen && costs.get(move.To)+move.Cost == costs.get(from)
			})
		}
		for _, move := range s.moves(state) {
			cost := costs.get(state) + move.Cost
			if ignoreCosts {
				cost = 0
			}
			if was := statuses.get(move.To); was == unseen || was == open && cost < costs.get(move.To) {
				costs.set(move.To, cost)
				statuses.set(move.To, open)
				rest := estimate(move.To.Cell())
				// This is heap.Push without boxing each state.
				s.open = append(s.open, openState{move.To, cost + rest, rest})
				heap.Fix(&s.open, len(s.open)-1)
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

// A frontier is a heap. Of equal totals the smaller estimate comes first, and then the lower state. So
// the order depends on no detail of the heap, and web/src/board/heap.ts has the same.
type frontier []openState

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(s any)   { *f = append(*f, s.(openState)) }

func (f frontier) Less(i, j int) bool {
	switch a, b := &f[i], &f[j]; {
	case a.total != b.total:
		return a.total < b.total
	case a.estimate != b.estimate:
		return a.estimate < b.estimate
	default:
		return a.state < b.state
	}
}

// Pop drops the last state, which the caller has read beforehand.
func (f *frontier) Pop() any {
	*f = (*f)[:len(*f)-1]
	return nil
}
