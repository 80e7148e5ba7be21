package solve

import (
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/rng"
)

// Scatter is Poisson disc sampling by moves, with a radius that shrinks. Each cell
// that it takes is at least about three quarters as far from the others as any that is left.
func Scatter(board *grid.Board, n int, seed uint64) (chosen []int) {
	// nearest is the moves to the start or to a chosen cell.
	nearest, marked := Distances(board, board.Start), GoalSet(board)
	for _, key := range board.Keys {
		marked.Add(key.Cell)
		for _, passage := range board.DoorPassages(key) {
			marked.Add(passage[1])
		}
	}
	var free, others, queue []int32
	for cell, moves := range nearest {
		if moves > 0 && (marked.Has(cell) || board.IsJoint(cell)) {
			others = append(others, int32(cell))
		} else if moves > 0 {
			free = append(free, int32(cell))
		}
	}
	random, farthest := rng.New(seed, "scatter"), int64(slices.Max(nearest))
	for _, cells := range [...][]int32{free, others} {
		rng.Shuffle(&random, cells)
		for radius := farthest; radius > 0 && len(chosen) < n; radius = 3 * radius / 4 {
			for _, cell := range cells {
				if len(chosen) == n || int64(nearest[cell]) < max(3*radius/4, 1) {
					continue
				}
				chosen, nearest[cell], queue = append(chosen, int(cell)), 0, append(queue[:0], cell)
				for head := 0; head < len(queue); head++ {
					for _, next := range board.Links(int(queue[head])) {
						if moves := nearest[queue[head]] + 1; moves < nearest[next] {
							nearest[next], queue = moves, append(queue, int32(next))
						}
					}
				}
			}
		}
	}
	return chosen
}
