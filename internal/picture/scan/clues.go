package scan

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/picture/ends"
	"github.com/maze/maze/internal/picture/imaging"
)

// Clues returns what the plan shows of its ends.
func (p *Plan) Clues() ends.Clues {
	c := ends.Clues{Pitch: p.pitch() * float64(p.Down), Middle: p.middle(), Whole: p.IsWhole()}
	for _, gate := range p.gates() {
		c.Openings = append(c.Openings, p.InPicture(gate))
	}
	c.Marks = ends.Drawing{Image: p.Image, Walls: p.walls, Floor: p.walkable, Loose: p.loose(), Corridor: p.corridor}.Marks()
	for i, m := range c.Marks {
		c.Marks[i].Outside = p.outside[p.FromPicture(m.At)] && !p.mayBeMap()
	}
	return c
}

// middle returns the room in the middle of a maze whose floor is all of a piece, or nil.
func (p *Plan) middle() *image.Point {
	// A room is so many corridors wide. At a crossroads there is room for 1.41.
	const room = 1.6
	// A step off the centre counts as so much less width.
	const offCentre = 0.5
	if p.Borderless || len(p.openings) == 0 || !p.IsWhole() {
		return nil
	}
	centre, best := p.body.Centre(), 0
	score := func(pixel int) float64 {
		return imaging.Across(p.clearance[pixel]) - offCentre*imaging.Apart(p.Point(pixel), centre)
	}
	box := image.Rectangle{centre, centre}.Inset(-int(room * p.pitch())).Intersect(p.Inner())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for pixel := y*p.W + box.Min.X; pixel < y*p.W+box.Max.X; pixel++ {
			if p.walkable[pixel] && (best == 0 || score(pixel) > score(best)) {
				best = pixel
			}
		}
	}
	if p.regionOf[best] != p.main || imaging.Across(p.clearance[best]) < room*p.corridor || p.hasSpeckAwayFrom(best) {
		return nil
	}
	// A second opening that is merely narrow, or blocked after one cell, must not send the route to the middle.
	const leastCell = 0.25 // square corridors
	narrow := p.floorFor(narrowWalker)
	if len(slices.DeleteFunc(narrow.mouths, func(m mouth) bool {
		return float64(narrow.regions[m.region].Area) < leastCell*p.corridor*p.corridor
	})) > len(p.openings) {
		return nil
	}
	return new(p.InPicture(best))
}

// Snap returns the floor that an end stands for. It crosses no wall, though it may leave one.
func (p *Plan) Snap(e ends.End) (image.Point, bool) {
	// A person points at an opening from some way off, but a mark lies in its corridor. In pitches.
	const inCell = 0.6
	at, farthest := e.At, inCell
	if e.Why == ends.Given {
		farthest = ends.PointsAt
	}
	from, found, pockets := p.FromPicture(at), 0, p.pockets(p.floor)
	limit, through := farthest*p.pitch(), p.Not(p.walls)
	if p.walls[from] {
		// The way out of a sign that touches a wall is the shortest, and is still in its cell.
		depth := imaging.Across(p.Distances(through)[from])/2 + imaging.Blur
		if depth > p.pitch() {
			return at, false
		}
		through = p.Where(func(pixel int) bool { return through[pixel] || imaging.Apart(p.Point(pixel), p.Point(from)) < depth })
	}
	p.Flood(from, through, func(pixel, steps int) bool {
		if !pockets[p.regionOf[pixel]] {
			found = pixel
		}
		return found == 0 && float64(steps) < limit
	})
	for _, m := range p.openings {
		if found != 0 && e.Why == ends.Given && p.outside[from] && imaging.Apart(p.Point(m.pixel), p.Point(found)) < p.pitch() {
			return p.InPicture(m.pixel), true
		}
	}
	return p.InPicture(found), found != 0
}

// FarApart returns the first and the last place in the main region that is well clear of the walls.
func (p *Plan) FarApart() (places [2]image.Point) {
	least, found := imaging.Chamfer(narrowestOpening*p.corridor), false
	for pixel, region := range p.regionOf {
		if region != p.main || found && p.clearance[pixel] < least {
			continue
		}
		at := p.InPicture(pixel)
		if !found || at.X+at.Y < places[0].X+places[0].Y {
			places[0] = at
		}
		if !found || at.X+at.Y > places[1].X+places[1].Y {
			places[1] = at
		}
		found = found || p.clearance[pixel] >= least
	}
	return places
}
