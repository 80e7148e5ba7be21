package figure

import (
	"math"

	"github.com/maze/maze/internal/grid"
)

// Slide moves a disc, and pushes it out of the walls as it goes. A step is
// shorter than the radius, so a disc that is clear of the walls cannot jump one.
func (f *Figure) Slide(at, move grid.Point, radius float64) grid.Point {
	distance := math.Hypot(move.X, move.Y)
	if !(distance > 0 && distance <= math.MaxFloat64) || math.IsNaN(radius) {
		return at
	}
	radius = min(max(radius, 0.01), 0.49)
	// A move longer than the board is cut short, which bounds the work.
	reach := min(distance, f.Max.X+f.Max.Y)
	steps := math.Ceil(2 * reach / radius)
	last, walls := grid.None, []grid.Edge(nil)
	for range int(steps) {
		cell := grid.Under(f.Board.Shape, at)
		// Round a corner, a wall within the radius can belong to a cell two moves away.
		if cell != last && cell != grid.None {
			last, walls = cell, f.tunnelWalls(cell, f.wallsNear(cell, 2, false, walls[:0]))
		}
		straight := onward(at, move, reach/distance/steps)
		pushed := straight
		for range 4 {
			if away, room := f.clearance(walls, pushed); room < radius && room > 0 {
				pushed = onward(pushed, away, radius/room-1)
			}
		}
		// A disc that is too wide for an opening stays out. One that overlaps a wall may leave, on its own side.
		_, before := f.clearance(walls, at)
		allowed := func(to grid.Point) bool {
			_, after := f.clearance(walls, to)
			return after >= min(before, radius-slack) && (length(minus(to, at)) < before || f.passable(cell, to))
		}
		next := at
		if allowed(pushed) {
			next = pushed
		} else if before < radius-slack && allowed(straight) {
			next = straight
		}
		if next == at {
			break
		}
		at = f.throughTunnel(cell, next)
	}
	return at
}

// tunnelWalls appends the sides of the passages that lead from a cell under a bridge.
func (f *Figure) tunnelWalls(cell int, walls []grid.Edge) []grid.Edge {
	if !grid.Woven(f.Board.Shape) {
		return walls
	}
	for _, step := range sideSteps {
		if bridge := grid.Under(f.Board.Shape, onward(f.Board.Centre(cell), step, 1)); f.isBesideBridge(cell, bridge) {
			known := len(walls)
			for _, edge := range f.Board.Outline(bridge, walls)[known:] {
				if edge.Side%2 == f.Board.Bridge(bridge) {
					walls = append(walls, edge)
				}
			}
		}
	}
	return walls
}

// isBesideBridge reports whether a cell is one of the two that are joined under a bridge.
func (f *Figure) isBesideBridge(cell, bridge int) bool {
	if cell == grid.None || bridge == grid.None || f.Board.Bridge(bridge) == grid.None {
		return false
	}
	width, _ := f.Board.Size()
	return max(cell-bridge, bridge-cell) == [...]int{grid.Right: width, grid.Down: 1}[f.Board.Bridge(bridge)]
}

// throughTunnel takes a point that has left a cell for the underside of a bridge to its far side.
func (f *Figure) throughTunnel(from int, p grid.Point) grid.Point {
	if bridge := grid.Under(f.Board.Shape, p); f.isBesideBridge(from, bridge) {
		return onward(p, minus(f.Board.Centre(bridge), f.Board.Centre(from)), 1)
	}
	return p
}

// passable reports whether a point lies in a cell or one move from it. Outside the maze, all points do.
func (f *Figure) passable(from int, p grid.Point) bool {
	to := grid.Under(f.Board.Shape, f.throughTunnel(from, p))
	if from == grid.None || to == from || !f.Board.On(from) {
		return true
	}
	for _, next := range f.Board.Links(from) {
		if next == to {
			return true
		}
	}
	return false
}

// clearance returns the way from the nearest wall to a point, and its length.
func (f *Figure) clearance(walls []grid.Edge, p grid.Point) (away grid.Point, room float64) {
	room = math.Inf(1)
	for _, wall := range walls {
		if off := minus(p, f.nearest(wall, p)); length(off) < room {
			away, room = off, length(off)
		}
	}
	return away, room
}
