package solve

import (
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/rng"
)

// The model solver sees the goal. Among the passages that it has not tried, it
// takes one that leads nearer to the goal eight times as readily as one that
// does not. It never re-enters a cell except to back out, and every move,
// forwards or back, counts.
const (
	towardsWeight = 8
	awayWeight    = 1
	// weightScale is divisible by every sum of two weights.
	weightScale = 144
)

type compass struct {
	board *grid.Board
	goal  int
	// at is the goal's place on each floor.
	at []grid.Point
}

func (c compass) weight(cell, next int) int {
	goal := c.at[0]
	if len(c.at) > 1 {
		from, to, wanted := grid.FloorOf(c.board.Shape, cell), grid.FloorOf(c.board.Shape, next), grid.FloorOf(c.board.Shape, c.goal)
		if from != to && (to > from) == (wanted > from) && wanted != from {
			return towardsWeight
		} else if from != to {
			return awayWeight
		}
		goal = c.at[from]
	}
	if grid.SquaredGap(c.board.Centre(next), goal) < grid.SquaredGap(c.board.Centre(cell), goal) {
		return towardsWeight
	}
	return awayWeight
}

// effort is the mean number of moves that the model solver takes.
func effort(board *grid.Board, route []int, tree bool) float64 {
	c, each := compass{board: board, goal: route[len(route)-1]}, board.Len()/grid.Floors(board.Shape)
	for cell := c.goal % each; cell < board.Len(); cell += each {
		c.at = append(c.at, board.Centre(cell))
	}
	if tree && len(board.Goals) == 1 {
		return c.exactEffort(route)
	}
	return c.sampledEffort()
}

// towards returns the open sides of a cell that lead nearer to the goal.
func (c compass) towards(cell int) (sides byte) {
	for side, next := range c.board.Links(cell) {
		if c.weight(cell, next) == towardsWeight {
			sides |= 1 << side
		}
	}
	return sides
}

// exactEffort needs no sampling. In a tree a wrong branch is either skipped or
// walked whole, there and back, and it is tried before the right one with odds
// in proportion to their two weights.
func (c compass) exactEffort(route []int) float64 {
	type move struct{ from, to int32 }
	var pending []move
	total := int64(len(route)-1) * weightScale
	for i, cell := range route[:len(route)-1] {
		for _, branch := range c.board.Links(cell) {
			if branch == route[i+1] || i > 0 && branch == route[i-1] {
				continue
			}
			size := int64(0)
			for pending = append(pending, move{int32(cell), int32(branch)}); len(pending) > 0; size++ {
				last := pending[len(pending)-1]
				pending = pending[:len(pending)-1]
				for _, next := range c.board.Links(int(last.to)) {
					if next != int(last.from) {
						pending = append(pending, move{last.to, int32(next)})
					}
				}
			}
			wrong, right := c.weight(cell, branch), c.weight(cell, route[i+1])
			total += 2 * size * int64(wrong*weightScale/(wrong+right))
		}
	}
	return hundredths(total, weightScale)
}

// sampledEffort averages 64 seeded walks, or as few as 4 on huge boards.
func (c compass) sampledEffort() float64 {
	board, random := c.board, rng.New(0, "effort")
	walks := min(max(1<<24/board.Len(), 4), 64)
	goals, seen := GoalSet(board), grid.NewBits(board.Len())
	// Geometry is dear, above all on a circle, so each cell's is worked out once.
	towards, known := make([]byte, board.Len()), grid.NewBits(board.Len())
	var trail []int32
	var moves int64
	for range walks {
		clear(seen)
		trail = trail[:0]
		for cell := board.Start; !goals.Has(cell); moves++ {
			seen.Add(cell)
			if !known.Has(cell) {
				known.Add(cell)
				towards[cell] = c.towards(cell)
			}
			chosen, total := grid.None, 0
			for side, next := range board.Links(cell) {
				if !seen.Has(next) {
					weight := awayWeight + (towardsWeight-awayWeight)*int(towards[cell]>>side&1)
					total += weight
					if random.Below(total) < weight {
						chosen = next
					}
				}
			}
			if chosen == grid.None {
				cell, trail = int(trail[len(trail)-1]), trail[:len(trail)-1]
			} else {
				cell, trail = chosen, append(trail, int32(cell))
			}
		}
	}
	return hundredths(moves, int64(walks))
}
