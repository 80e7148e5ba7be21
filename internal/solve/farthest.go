package solve

import (
	"context"
	"math"

	"github.com/maze/maze/internal/grid"
)

// Farthest returns the candidate farthest from a cell, the lowest of equals.
// Nil candidates means every cell.
func Farthest(board *grid.Board, from int, candidates []int) int {
	return farthest(Distances(board, from), candidates)
}

func farthest(distances []int32, candidates []int) (best int) {
	most := int32(Unreached)
	eachCandidate(len(distances), candidates, func(cell int) {
		if distances[cell] > most {
			best, most = cell, distances[cell]
		}
	})
	return best
}

func eachCandidate(cells int, candidates []int, use func(cell int)) {
	for _, cell := range candidates {
		use(cell)
	}
	for cell := 0; candidates == nil && cell < cells; cell++ {
		use(cell)
	}
}

// FarthestPair returns the two candidates that lie farthest apart on a
// connected board, lower cell first. Nil candidates means every cell.
//
// In a tree two floods settle it. With loops, each flood bounds how far every
// other candidate can be from anything, and floods go on until no candidate
// can beat the best pair. They stop after max(8, 2^26/cells) floods, so above
// 8,192 cells the pair can fall short of the very farthest.
func FarthestPair(ctx context.Context, board *grid.Board, candidates []int, tree bool) (a, b int, err error) {
	a = Farthest(board, board.First(), candidates)
	if tree {
		b = Farthest(board, a, candidates)
		return min(a, b), max(a, b), ctx.Err()
	}
	atMost, atLeast := make([]int32, board.Len()), make([]int32, board.Len())
	for cell := range atMost {
		atMost[cell] = math.MaxInt32
	}
	best := int32(-1)
	for floods, from := 0, a; from != grid.None && floods < max(8, 1<<26/board.Len()); floods++ {
		if err := ctx.Err(); err != nil {
			return 0, 0, err
		}
		distances := Distances(board, from)
		far := farthest(distances, candidates)
		reach := distances[far]
		if reach > best {
			a, b, best = from, far, reach
		}
		// Take turns: a likely end raises the best, a central cell lowers the bounds.
		from = grid.None
		eachCandidate(board.Len(), candidates, func(cell int) {
			distance := distances[cell]
			atMost[cell] = min(atMost[cell], reach+distance)
			atLeast[cell] = max(atLeast[cell], distance, reach-distance)
			if distance == Unreached || atMost[cell] <= best {
				return
			}
			if from == grid.None || floods%2 == 0 && atMost[cell] > atMost[from] ||
				floods%2 == 1 && atLeast[cell] < atLeast[from] {
				from = cell
			}
		})
	}
	return min(a, b), max(a, b), nil
}
