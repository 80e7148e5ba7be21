package refine

import (
	"image"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/solve"
)

// The costs of a straight corridor. Walking is a little cheaper than digging, so
// corridors branch off each other where they would else run side by side.
const (
	walkCost = 8
	digCost  = 10
	turnCost = 30
	// hugCost is for each floor cell beside the corridor.
	hugCost = 120
	// A doorway costs more in a room's corner, and for each cell from the middle of its wall.
	cornerCost    = 45
	offCentreCost = 2
)

// A digger cuts corridors through rock, which is the Filled cells. It takes no stairs.
type digger struct {
	*work
	// nearest has each cell's nearest room, or -1 for a masked cell.
	nearest []int32
}

func (w *work) newDigger() digger {
	d := digger{w, make([]int32, w.Len())}
	queue := make([]int32, 0, w.Len())
	for cell := range d.nearest {
		d.nearest[cell] = -1
	}
	for i, room := range w.Rooms {
		for _, cell := range room {
			d.nearest[cell], queue = int32(i), append(queue, int32(cell))
		}
	}
	for head := 0; head < len(queue); head++ {
		for side := range grid.Up + 1 {
			if next := d.beyond(int(queue[head]), side); next != grid.None && d.nearest[next] < 0 {
				d.nearest[next], queue = d.nearest[queue[head]], append(queue, int32(next))
			}
		}
	}
	return d
}

// beyond returns the floor or the rock beyond a side, or grid.None.
func (d digger) beyond(cell, side int) int {
	if next, _ := d.Across(cell, side); next != grid.None && (d.On(next) || d.Filled.Has(next)) {
		return next
	}
	return grid.None
}

// floorsBeside counts those to the left and the right of a corridor that runs through a cell of rock.
func (d digger) floorsBeside(cell, heading int) (count int) {
	for _, side := range [...]int{heading ^ 1, heading ^ 3} {
		if next := d.beyond(cell, side); next != grid.None && d.On(next) && !d.On(cell) {
			count++
		}
	}
	return count
}

// doorwayCost is that of opening a side of a cell, if it lies in a room.
func (d digger) doorwayCost(cell, side int) int {
	if !d.Halls.Has(cell) {
		return 0
	}
	room, at := d.boundsOf(d.Rooms[d.nearest[cell]]), image.Pt(d.XY(cell))
	before, after := at.X-room.Min.X, room.Max.X-1-at.X
	if side%2 == grid.Right {
		before, after = at.Y-room.Min.Y, room.Max.Y-1-at.Y
	}
	cost := offCentreCost * (max(before-after, after-before) / 2)
	if min(before, after) == 0 && before+after > 1 {
		cost += cornerCost
	}
	return cost
}

// plan returns the cheapest way from a cell to a goal through the allowed cells, or nil.
// With a target, that is the one goal. A state is a cell and the heading in which it was entered.
func (d digger) plan(from, target int, isGoal, allowed func(cell int) bool) []int {
	graph := solve.Graph{Start: solve.State(from), Moves: func(state solve.State, moves []solve.Move) []solve.Move {
		cell, heading := state.Cell(), int(state>>32)
		for side := range grid.Up + 1 {
			next, cost := d.beyond(cell, side), walkCost
			if next == grid.None || !allowed(next) {
				continue
			}
			if !d.isOpen(cell, side) {
				cost = digCost + hugCost*d.floorsBeside(next, side) + d.doorwayCost(cell, side) + d.doorwayCost(next, side)
			}
			if !d.On(cell) && cell != from && side != heading {
				cost += turnCost + hugCost*d.floorsBeside(cell, side)
			}
			onward := solve.State(next)
			if !d.On(next) {
				onward |= solve.State(side) << 32
			}
			moves = append(moves, solve.Move{To: onward, Cost: float64(cost)})
		}
		return moves
	}}
	return solve.AStar(d.Board, graph, isGoal, func(cell int) float64 {
		if target == grid.None {
			return 0
		}
		return float64(walkCost * d.FewestMoves(cell, target))
	})
}

// between plans the way from one room's middle to another's. It stays near them, where it always finds one unless allowed forbids it.
func (d digger) between(a, b int, allowed func(cell int) bool) []int {
	const margin = 3
	near, target := d.boundsOf(d.Rooms[a]).Union(d.boundsOf(d.Rooms[b])).Inset(-margin), d.middleOf(d.Rooms[b])
	return d.plan(d.middleOf(d.Rooms[a]), target, func(cell int) bool { return cell == target }, func(cell int) bool {
		room := int(d.nearest[cell])
		return (room == a || room == b || image.Pt(d.XY(cell)).In(near)) && allowed(cell)
	})
}

// dig makes floor of a way's cells, and opens the walls between them.
func (d digger) dig(way []int) {
	for i, cell := range way {
		d.Off.Remove(cell)
		if d.Filled.Remove(cell); i > 0 {
			d.open(way[i-1], d.SideTo(way[i-1], cell))
		}
	}
}

func anywhere(int) bool { return true }
