package solve

import (
	"container/heap"
	"math"

	"github.com/maze/maze/internal/grid"
)

// aStar always visits the open cell with the fewest moves so far plus fewest
// moves that could remain. The guess never overshoots, so the route is shortest.
func aStar(s *search) []int {
	distances := unreached(s.Board)
	distances[s.Start] = 0
	open := &openCells{{cell: int32(s.Start)}}
	for open.Len() > 0 && !s.stopped {
		cell := int(heap.Pop(open).(openCell).cell)
		if s.seen.Has(cell) {
			continue
		}
		s.see(cell)
		s.report(grid.StepVisit, cell, cell)
		if s.goals.Has(cell) {
			return Route(s.Board, distances, []int{cell})
		}
		moves := distances[cell] + 1
		for _, next := range s.Links(cell) {
			if distances[next] == Unreached || moves < distances[next] {
				distances[next] = moves
				guess := s.guess(next)
				heap.Push(open, openCell{int32(next), moves + guess, guess})
				s.report(grid.StepFrontier, next, cell)
			}
		}
	}
	return nil
}

func (s *search) guess(cell int) int32 {
	// With a great many goals, guessing would cost more than it saves.
	if len(s.Goals) > 64 {
		return 0
	}
	fewest := math.MaxInt32
	for _, goal := range s.Goals {
		fewest = min(fewest, s.FewestMoves(cell, goal))
	}
	return int32(fewest)
}

type openCell struct{ cell, total, guess int32 }

type openCells []openCell

func (o openCells) Len() int      { return len(o) }
func (o openCells) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o *openCells) Push(c any)   { *o = append(*o, c.(openCell)) }

func (o openCells) Less(i, j int) bool {
	if o[i].total != o[j].total {
		return o[i].total < o[j].total
	}
	return o[i].guess < o[j].guess
}

func (o *openCells) Pop() any {
	last := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return last
}
