package scan

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// A Plan is one reading of a picture as walls, floor and outside. Its methods count in the picture's pixels, and its fields in the raster's.
type Plan struct {
	LightWalls bool
	// Borderless is set for a map with no outer wall.
	Borderless bool
	// Inverse is set if its corridors are the lines of an earlier plan.
	Inverse bool
	// Twin is set if the picture holds another maze as well.
	Twin bool
	// BothFreed is set if neither the disc nor the star stands clear of the walls.
	BothFreed bool
	// Bridge is a place where passages seem to cross.
	Bridge *image.Point
	// double is set if the walls are double lines. A bridge among them may have been missed.
	double bool

	drawing
	body           imaging.Part
	walls, outside []bool
	// inside is how much of each part of the drawing lies in the body, and outline the perimeter of all walls.
	inside  []int
	outline int
	// ringed is set if a corridor runs all round, inside an outer wall that looks like a frame.
	ringed bool
	// freed are the pixels of signs that touch a wall.
	freed []int
	// clearance is each pixel's distance from the walls.
	clearance []uint16
	floor
}

// Cells is about how many cells the main region has.
func (p *Plan) Cells() float64 { return p.cellsOf(p.regions[p.main]) }

func (p *Plan) cellsOf(region imaging.Part) float64 {
	return float64(region.Perimeter) / (2 * p.pitch())
}

// isRoomy reports whether a region is wider than any corridor, as the dents and holes of an outline are.
func (p *Plan) isRoomy(region imaging.Part) bool {
	const widest = 1.3 // times the main region
	return region.Thickness() >= widest*p.regions[p.main].Thickness()
}

func (p *Plan) pitch() float64 { return p.corridor + min(p.stroke, p.corridor) }

// isEnclosed reports whether the plan has an outer wall, and enough walls inside it.
func (p *Plan) isEnclosed() bool {
	// The least shares of the body's outline that is wall, and of the picture that is body.
	const leastCover, leastBody = 0.75, 1.0 / 60
	return p.cover >= leastCover && float64(p.body.Area) > leastBody*float64(len(p.walls)) && float64(p.outline) > 2*fewestCells*p.pitch()
}

// isSound reports whether the plan looks like a maze in an outer wall.
func (p *Plan) isSound() bool {
	const leastFlank = 0.25 // of the walls border the main region
	// Light at most of the edge is the floor of a map, unless it is there all round.
	if p.LightWalls && p.wallsAreGround() && p.edgeShare() < nearlyAll {
		return false
	}
	// Lines taken for corridors, between walls of bare paper, fall apart at the openings.
	if p.stroke > fine*p.corridor && (!p.wallsAreGround() || !p.IsWhole()) {
		return false
	}
	// A few strokes anywhere can pass for a few cells, so a maze of so few must be a good share of the picture.
	const few, goodShare = 3 * fewestCells, 0.1
	if p.Cells() < few && float64(p.body.Area) < goodShare*float64(len(p.walls)) {
		return false
	}
	return p.isEnclosed() && p.Cells() >= fewestCells && p.reach >= leastReach && len(p.openings) <= mostOpenings &&
		float64(p.regions[p.main].Perimeter) > leastFlank*float64(p.outline)
}

// IsWhole reports whether the floor is all of a piece.
func (p *Plan) IsWhole() bool { return p.reach > nearlyAll }

// isComplete reports whether no piece of the outer wall can be missing.
func (p *Plan) isComplete() bool {
	return p.isSound() && p.IsWhole() && (len(p.openings) == 0 || len(p.openings) == 2) &&
		!slices.ContainsFunc(p.openings, func(m mouth) bool { return m.width > widestOpening*p.corridor })
}

// hasNeighbour reports whether the body is two mazes that stand close, each with a way in and a way out.
func (p *Plan) hasNeighbour() bool {
	mouths := make([]int, len(p.regions))
	return len(p.openings) > 1 && slices.ContainsFunc(p.mouths, func(m mouth) bool {
		mouths[m.region]++
		return m.region != p.main && mouths[m.region] > 1 && float64(p.regions[m.region].Perimeter) > twinShare*float64(p.regions[p.main].Perimeter)
	})
}

// hasGutter reports whether a straight band with no walls, wider than a corridor, runs through the middle of the body.
func (p *Plan) hasGutter() bool {
	const gutter = 1.4 // corridors
	const parts = 5    // of the body, the first and the last of which are not its middle
	columns, rows := make([]bool, p.W), make([]bool, p.H)
	for pixel, in := range p.walls {
		if in {
			columns[pixel%p.W], rows[pixel/p.W] = true, true
		}
	}
	box := p.body.Box
	return slices.ContainsFunc([][]bool{columns[box.Min.X:box.Max.X], rows[box.Min.Y:box.Max.Y]}, func(walled []bool) bool {
		clear := 0.0
		return slices.ContainsFunc(walled[len(walled)/parts:len(walled)*(parts-1)/parts], func(in bool) bool {
			if clear++; in {
				clear = 0
			}
			return clear > gutter*p.corridor
		})
	})
}

// edgeShare is how much of the picture's edge is wall.
func (p *Plan) edgeShare() float64 {
	walls, all := imaging.Border(p.Inner(), func(at image.Point) bool { return p.walls[p.Pixel(at)] })
	return float64(walls) / float64(max(1, all))
}

// wallsAreGround reports whether the picture's edge is mostly wall, which is more than a line.
func (p *Plan) wallsAreGround() bool {
	const mostly = 0.5
	return p.edgeShare() > mostly && !p.IsThin() && !p.ringed
}

// IsMap reports whether a plan with no outer wall is of blocks that reach the picture's edge, which is then its border.
func (p *Plan) IsMap() bool { return p.Borderless && !p.IsThin() && p.edgeShare() > 0 }

// hasFineWalls reports whether they are too fine to be taken for corridors or blocks.
func (p *Plan) hasFineWalls() bool {
	const share = 0.3
	return p.stroke < share*p.corridor
}

// mayBeMap reports whether the walls are blocks that reach the picture's edge. In a map those can form a ring by chance.
func (p *Plan) mayBeMap() bool { return !p.hasFineWalls() && p.isAtEdge(p.body) }

// Box holds the maze.
func (p *Plan) Box() image.Rectangle {
	box := p.body.Box
	return image.Rectangle{p.ToPicture(float64(box.Min.X), float64(box.Min.Y)), p.InPicture(p.Pixel(box.Max) - p.W - 1).Add(image.Pt(1, 1))}
}

// Corridor is the usual width of one.
func (p *Plan) Corridor() float64 { return p.corridor * float64(p.Down) }

// Floor reports whether a pixel is in a corridor.
func (p *Plan) Floor(at image.Point) bool {
	return !p.walls[p.FromPicture(at)] && !p.outside[p.FromPicture(at)]
}

// Joined reports whether a route leads from one pixel to another.
func (p *Plan) Joined(a, b image.Point) bool {
	return p.regionOf[p.FromPicture(a)] == p.regionOf[p.FromPicture(b)]
}

func (p *Plan) colours() (wall, ground imaging.RGB) {
	wall, _ = p.Commonest(func(pixel int) bool { return p.walls[pixel] })
	ground, _ = p.Commonest(func(pixel int) bool { return p.walkable[pixel] })
	return wall, ground
}

// IsWalledOff reports whether two places are parted by walls of full strength, in a floor that is otherwise of a piece.
func (p *Plan) IsWalledOff(places [2]image.Point) bool {
	// Shares of the way from the walls' colour to the floor's. In a dim picture a door's hue differs by little.
	const fullStrength, sameHue = 0.25, 0.1
	wall, ground := p.colours()
	firm := p.Where(func(pixel int) bool {
		v, way := p.Colours[pixel].From(wall), ground.From(wall)
		return p.walls[pixel] && v.Length() <= fullStrength*way.Length() && v.WithoutGrey().Aside(way.WithoutGrey(), 1) <= min(greyChroma, sameHue*way.Length())
	})
	// A seam is no way through.
	clear := p.Beyond(firm, narrowWalker*p.corridor/2)
	free, _ := p.Label(p.Where(func(pixel int) bool { return clear[pixel] && !p.outside[pixel] }), imaging.FourWay)
	a, b := p.FromPicture(places[0]), p.FromPicture(places[1])
	both := float64(p.regions[p.regionOf[a]].Perimeter+p.regions[p.regionOf[b]].Perimeter) / float64(p.regions[p.main].Perimeter)
	return free[a] != free[b] && !p.double && (both*p.reach > nearlyAll || p.IsMap())
}

// MayBeWoven reports whether double lines could hide a bridge. Its rails would cut off a piece of corridor, unless the maze has loops.
func (p *Plan) MayBeWoven() bool {
	const wide = 0.85 // corridors, which the space inside a hollow wall is not
	if !p.double {
		return false
	}
	// The first is no part, and the second holds the outside.
	if _, islands := p.Label(p.Where(func(pixel int) bool { return p.regionOf[pixel] != p.main }), imaging.EightWay); len(islands) > 2 {
		return true
	}
	pockets, least := p.pockets(p.floor), imaging.Chamfer(wide*p.corridor/2)
	return slices.Contains(p.Where(func(pixel int) bool {
		return p.clearance[pixel] >= least && p.regionOf[pixel] != p.main && !pockets[p.regionOf[pixel]]
	}), true)
}

// isCluttered reports whether there are many specks, or the floor is in many pieces.
func (p *Plan) isCluttered() bool {
	const specks = 0.15 // for each cell
	count := 0
	for i, inside := range p.inside {
		if i > 0 && inside > 0 && !p.isWall(i) {
			count++
		}
	}
	return float64(count) > specks*p.Cells()/p.reach || p.IsInManyPieces()
}

// IsInManyPieces reports whether the floor has more than doors would make.
func (p *Plan) IsInManyPieces() bool {
	const regions = 8 // three doors make four, and each door and key has holes
	return len(slices.DeleteFunc(p.pockets(p.floor), func(pocket bool) bool { return pocket })) > regions
}
