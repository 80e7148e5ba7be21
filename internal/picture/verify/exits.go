package verify

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// findFalseExit rejects an opening that leads to more corridors, as it does if a reading has missed the walls beyond it.
// Outside the maze there is more room than in any of them, or else the picture's edge.
func (c *check) findFalseExit() error {
	// In corridors: the radius of a disc that fits into none, and the walk to its centre.
	const room, walk = 1.1, 2.5
	for end, exit := range c.claim.Exits {
		// No corridor fits between the picture's edge and an opening so near it, though a scanner's black margin may.
		if exit == nil || !c.Point(c.FromPicture(*exit)).In(c.Inner().Inset(int(inner*c.corridor))) {
			continue
		}
		from := c.FromPicture(*exit)
		floor, walls := c.floorAt(end), c.joined[end]
		// A shadow's outline may be crossed, but not a crack where two colours meet.
		passable := c.Beyond(c.Where(func(pixel int) bool {
			return walls[pixel] && (c.isPlainWall(c.Colours[pixel], floor) || c.Colours[pixel].From(floor).WithoutGrey().Length() > hueDistance)
		}), passShare*c.corridor/2)
		clearance, isOut := c.Distances(walls), false
		c.Flood(from, passable, func(pixel, steps int) bool {
			isOut = clearance[pixel] > imaging.Chamfer(room*c.corridor) || !c.Point(pixel).In(c.Inner().Inset(1))
			return !isOut && float64(steps) < walk*c.corridor
		})
		if !isOut {
			return Fault{FalseExit, *exit}
		}
	}
	return nil
}

func (c *check) floorAt(end int) imaging.RGB { return c.stretches[end*(len(c.stretches)-1)].floor }

// exitNear returns an exit within a radius of a pixel, or nil.
func (c *check) exitNear(pixel int, radius float64) *image.Point {
	for _, exit := range c.claim.Exits {
		if exit != nil && imaging.Apart(c.Point(pixel), c.Point(c.FromPicture(*exit))) < radius {
			return exit
		}
	}
	return nil
}

// joinedWalls returns the outlines of the strokes, of any colour, that join those beside the route. Shade has no sharp outline, and a title joins nothing.
func (c *check) joinedWalls(floor imaging.RGB) []bool {
	least, box, sides := max(wallShare*c.wall.Length(), clearOfNoise*c.noise), c.Inner().Inset(imaging.Blur), c.Sides()
	strokes := c.Where(func(pixel int) bool {
		return c.Point(pixel).In(box) && c.Colours[pixel].From(floor).Length() > least &&
			slices.ContainsFunc(sides, func(step int) bool { return c.Colours[pixel].From(c.Colours[pixel+imaging.Blur*step]).Length() > least })
	})
	labels, parts := c.Label(strokes, imaging.EightWay)
	joins := make([]bool, len(parts))
	for pixel, label := range labels {
		// Clip art may stand beside the first and the last stretch.
		if number := int(c.stretchOf[pixel]); number > 1 && number < len(c.stretches) && c.offset[pixel] < imaging.Chamfer(leeway*c.corridor) && parts[label].Extent() > c.corridor {
			joins[label] = true
		}
	}
	return c.Where(func(pixel int) bool { return joins[labels[pixel]] })
}

// clearLetters takes a word such as START, at an exit, out of the walls. Letters are small and firm, and stand free.
// The remains of a wall that a reading has missed are faint, and those of a door hang on the walls.
func (c *check) clearLetters(walls []bool, labels []int32, parts []imaging.Part, end int) {
	const largest = 0.75 // corridors
	exit, isLetter, hangs := c.route[end*(len(c.route)-1)], make([]bool, len(parts)), make([]bool, len(parts))
	for pixel, label := range labels {
		if walls[pixel] && parts[label].Extent() < largest*c.corridor && imaging.Apart(c.Point(pixel), c.Point(exit)) < c.corridor && c.isFirm(pixel) {
			isLetter[label], hangs[label] = true, hangs[label] || c.joined[end][pixel]
		}
	}
	for pixel, label := range labels {
		walls[pixel] = walls[pixel] && (!isLetter[label] || hangs[label])
	}
}
