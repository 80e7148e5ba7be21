package solve

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

// Stats has the fields of the public maze.Stats, which documents them.
type Stats struct {
	Cells, Passages, Components, Loops, DeadEnds, Junctions int
	Perfect                                                 bool
	SolutionLength, Forks, DeepestBranch                    int
	MeanBranchDepth, Effort                                 float64
}

// Measure works out all the statistics.
func Measure(board *grid.Board) Stats {
	stats := Stats{Cells: board.Count(), DeadEnds: DeadEnds(board), Components: components(board)}
	for cell := range board.Open {
		degree := board.Degree(cell)
		stats.Passages += degree
		if degree > 2 {
			stats.Junctions++
		}
	}
	stats.Passages /= 2
	stats.Loops = stats.Passages - stats.Cells + stats.Components
	stats.Perfect = stats.Components == 1 && stats.Loops == 0

	route, distances := shortest(board)
	stats.SolutionLength = len(route)
	if route == nil {
		return stats
	}
	for i, cell := range route[:len(route)-1] {
		if onward := board.Degree(cell) - min(i, 1); onward > 1 {
			stats.Forks++
		}
	}
	stats.DeepestBranch, stats.MeanBranchDepth = branchDepths(board, route, distances)
	stats.Effort = totalEffort(board, route, stats.Loops == 0)
	return stats
}

// DeadEnds counts the cells with exactly one passage.
func DeadEnds(board *grid.Board) (count int) {
	for cell := range board.Open {
		if board.Degree(cell) == 1 {
			count++
		}
	}
	return count
}

func components(board *grid.Board) (count int) {
	seen := grid.NewBits(board.Len())
	var pending []int32
	for first := range board.Open {
		if seen.Has(first) || !board.On(first) {
			continue
		}
		count++
		seen.Add(first)
		for pending = append(pending, int32(first)); len(pending) > 0; {
			cell := int(pending[len(pending)-1])
			pending = pending[:len(pending)-1]
			for _, next := range board.Links(cell) {
				if !seen.Has(next) {
					seen.Add(next)
					pending = append(pending, int32(next))
				}
			}
		}
	}
	return count
}

// branchDepths measures how far the cells off the route lie from it, leaving
// out what lies behind the goal. It uses depths, if not nil, as scratch space.
func branchDepths(board *grid.Board, route []int, depths []int32) (deepest int, meanOfDeadEnds float64) {
	depths = slices.Grow(depths[:0], board.Len())[:board.Len()]
	for cell := range depths {
		depths[cell] = Unreached
	}
	depths[route[len(route)-1]] = 0
	flood(board, depths, route[:len(route)-1])
	var sum, deadEnds int64
	for cell, depth := range depths {
		deepest = max(deepest, int(depth))
		if depth > 0 && board.Degree(cell) == 1 {
			sum += int64(depth)
			deadEnds++
		}
	}
	return deepest, hundredths(sum, max(deadEnds, 1))
}

// hundredths divides in integers, so that every processor agrees.
func hundredths(sum, count int64) float64 { return float64((200*sum+count)/(2*count)) / 100 }
