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
	last, walls := grid.None, make([]grid.Edge, 0, 40)
	for range int(steps) {
		cell := grid.Under(f.Board.Shape, at)
		// Round a corner, a wall within the radius can belong to a cell two moves away.
		if cell != last && cell != grid.None {
			last, walls = cell, f.tunnelWalls(cell, f.wallsNear(cell, 2, false, walls[:0]))
		}
		straight := advance(at, move, reach/distance/steps)
		pushed := straight
		away, room := f.nearestWall(walls, pushed)
		for pushes := 0; pushes < 4 && room < radius && room > 0; pushes++ {
			pushed = advance(pushed, away, radius/room-1)
			away, room = f.nearestWall(walls, pushed)
		}
		// A disc that is too wide for an opening stays out. One that overlaps a wall may leave, on its own side.
		_, before := f.nearestWall(walls, at)
		allowed := func(to grid.Point, after float64) bool {
			return after >= min(before, radius-tolerance) && (length(minus(to, at)) < before || f.passable(cell, to))
		}
		next := at
		if allowed(pushed, room) {
			next = pushed
		} else if before < radius-tolerance {
			if _, room = f.nearestWall(walls, straight); allowed(straight, room) {
				next = straight
			}
		}
		if next == at {
			break
		}
		at = f.throughTunnel(cell, next)
	}
	return at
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

// nearestWall returns the way from the nearest wall to a point, and its length.
func (f *Figure) nearestWall(walls []grid.Edge, p grid.Point) (away grid.Point, room float64) {
	room = math.Inf(1)
	for i := range walls {
		// Most walls are lines that lie wholly further off along one axis.
		from, to := minus(walls[i].From, p), minus(walls[i].To, p)
		if walls[i].Radius == 0 && (from.X > room && to.X > room || from.X < -room && to.X < -room || from.Y > room && to.Y > room || from.Y < -room && to.Y < -room) {
			continue
		}
		if off := minus(p, f.nearest(walls[i], p)); length(off) < room {
			away, room = off, length(off)
		}
	}
	return away, room
}
