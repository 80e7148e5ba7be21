// Package verify checks a finished route against the pixels of its picture.
//
// It knows nothing of how the walls were found. The floor is whatever colour lies along the route, and a
// wall is anything that stands out from that by a share of what flanks the route, whatever its hue.
package verify

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/picture/imaging"
)

// A Claim is a route through a picture. Its lengths and places are in the picture's pixels.
type Claim struct {
	// Route has each pixel beside the one before.
	Route []image.Point
	// Corridor is roughly the width of one. It only says how far to look.
	Corridor float64
	// Shortest is the least length that is credible.
	Shortest float64
	// Exits are for the ends that are bare openings: a place outside that each must lead to. Any other end may be a mark.
	Exits [2]*image.Point
	// Mouths are openings that the route must keep away from. One that it passes may be that of a dent, which looks like a corridor.
	Mouths []image.Point
	// Borderless is set if the picture's edge counts as a wall.
	Borderless bool
	// MayBeFramed is set if what was taken for the outer wall could be a frame round the maze.
	MayBeFramed bool
	// Lenient is set if the user has said what the walls are. Faint and coloured things are then floor.
	Lenient bool
}

// A Fault is why a route was rejected.
type Fault struct {
	Kind Kind
	At   image.Point
}

// A Kind of Fault.
type Kind int

// The kinds.
const (
	Blocked         Kind = iota // by a wall, or by a gap too narrow to be meant
	BlockedByColour             // by something faint, or that has not the walls' colour
	Outside
	FalseExit
	Short
)

func (f Fault) Error() string { return f.Unwrap().Error() }

func (f Fault) Unwrap() error {
	text := [...]i18n.Text{
		Blocked:         {En: "the route that was found crosses a line, or slips through a crack, at pixel %d,%d", Ko: "찾은 길이 픽셀 %d,%d에서 선을 넘거나 좁은 틈을 지납니다"},
		BlockedByColour: {En: "the route that was found crosses something faint or coloured at pixel %d,%d, which may be a wall or a door", Ko: "찾은 길이 픽셀 %d,%d에서 벽이나 문일 수 있는 색 또는 옅은 선을 지납니다"},
		Outside:         {En: "the route that was found runs outside the walls, as at pixel %d,%d", Ko: "찾은 길이 픽셀 %d,%d처럼 벽 바깥으로 지납니다"},
		FalseExit:       {En: "what seems an opening, at pixel %d,%d, leads to more walls", Ko: "픽셀 %d,%d의 틈은 출입구처럼 보이지만 그 너머에도 벽이 있습니다"},
		Short:           {En: "the route that was found, through pixel %d,%d, is too short to be the one that is meant", Ko: "픽셀 %d,%d 쪽으로 지나는 길을 찾았지만 정답이라기에는 너무 짧습니다"},
	}[f.Kind]
	return i18n.Textf(text.En, text.Ko, f.At.X, f.At.Y)
}

const (
	// wallShare of the flanking walls' contrast makes a wall. Noise and the ringing of JPEG stay below it.
	wallShare = 0.15
	// shadowShare does so before an opening, where the maze's shadow may lie.
	shadowShare = 0.25
	// plainShare is more than any noise or shadow has.
	plainShare = 0.5
	// passShare of the route's usual clearance must be kept throughout. True passages have more, and cracks less.
	passShare = 0.25
	// A wall differs from the floor by so many times the usual noise, or in brightness by so many times the grain.
	clearOfNoise, clearOfGrain = 1.8, 3
	// hueDistance is how far a colour may be from a mixture of two others, and still count as one.
	hueDistance = 60
	// tintDistance is the same for the mean colour of paint, which has less noise.
	tintDistance = 30
	// askew is the share of a colour's distance from the floor that may lie aside of the walls' colour, if it is a shade of that.
	askew = 1.0 / 3
	// leeway is how far from the route, in corridors, its own corridor and that one's walls may lie.
	leeway = 0.75
	// slight is a share of a contrast that does not count beside it.
	slight = 0.25
	median = 0.5
)

// A check is the state of one call of Route. Its lengths, but for the claim's, are in the raster's pixels.
type check struct {
	*imaging.Image
	claim    Claim
	route    []int
	corridor float64
	// stretches are the pieces of the route, and stretchOf numbers the nearest from 1, for pixels within reach.
	stretches []stretch
	stretchOf []int32
	// offset is the distance from the route.
	offset []uint16
	// joined has the result of joinedWalls for each exit.
	joined [2][]bool
	// These lead from the floor's colour to the walls', and to that of any paint or ruling that lies along all of the route.
	wall, paint imaging.Vector
	// The colours of a usual wall, and at the two ends.
	wallColour imaging.RGB
	marks      [2]imaging.RGB
	// noise is how far the floor's colour usually strays in a stretch, and grain how far its brightness does, which JPEG keeps better.
	noise, grain float32
}

// Route returns a Fault, or nil if the pixels bear the claim out.
func Route(picture *imaging.Image, claim Claim) error {
	middle := claim.Route[len(claim.Route)/2]
	if float64(len(claim.Route)) < claim.Shortest {
		return Fault{Short, middle}
	}
	c, sees := measure(picture, claim)
	// Ruling of the walls' own colour fades in a coarser copy, where a corridor has so many pixels.
	const coarseCorridor = 6
	if by := int(c.corridor / coarseCorridor); !sees && by > 1 {
		c, sees = measure(picture.Shrunk(by), claim)
		// Walls that are crossed fade too, but leave more behind.
		sees = sees && c.paint.Length()+c.noise < slight*c.wall.Length()
	}
	if !sees {
		return Fault{Blocked, middle}
	} else if fault := c.findWideWall(); fault != nil {
		return fault
	}
	for end, exit := range claim.Exits {
		if exit != nil {
			c.joined[end] = c.joinedWalls(c.floorAt(end))
		}
	}
	if fault := c.findBarrier(); fault != nil {
		return fault
	} else if claim.Borderless {
		return nil
	} else if fault := c.findOutside(); fault != nil {
		return fault
	}
	return c.findFalseExit()
}

func (c *check) fromFloor(pixel int) imaging.Vector {
	return c.Colours[pixel].From(c.stretches[c.stretchOf[pixel]-1].floor)
}

// distance is how far a pixel's colour is from any that the floor has there.
func (c *check) distance(pixel int) float32 {
	return c.fromFloor(pixel).Aside(c.paint, 1)
}

// brightness is how much lighter or darker a change of colour makes it.
func brightness(v imaging.Vector) float32 {
	luma := v.Luma()
	return max(luma, -luma)
}

// difference is a pixel's distance as a share of a wall's.
func (c *check) difference(pixel int) float32 {
	// A third hue is more surely something than a shade of the walls' is, unless it is JPEG's, which keeps the brightness.
	const hueGain, leastNoise, lumaNoise = 2.5, 12, 2.0 / 3
	v, distance, noise := c.fromFloor(pixel), c.distance(pixel), max(c.noise, leastNoise)
	// At the edge of a shadow, the floor is anything between this stretch's and the next one's.
	if s := &c.stretches[c.stretchOf[pixel]-1]; distance > noise {
		distance = min(distance, v.Aside(s.steps[0], 1), v.Aside(s.steps[1], 1))
	}
	if distance > noise && v.Aside(c.wall, math.MaxFloat32) > max(askew*distance, noise) && v.WithoutGrey().Length() > noise && brightness(v) > lumaNoise*noise {
		distance *= hueGain
	} else if distance < clearOfNoise*c.noise && brightness(v) < max(clearOfGrain*c.grain, leastNoise) {
		return 0
	}
	return distance / c.wall.Length()
}

// isFirm reports whether a pixel is plainly a wall's.
func (c *check) isFirm(pixel int) bool {
	const share = 0.35
	hasWallsHue := c.fromFloor(pixel).Aside(c.wall, math.MaxFloat32) < hueDistance
	return hasWallsHue && c.distance(pixel) > share*c.wall.Length() || c.Colours[pixel].From(c.wallColour).Length() < share*c.wall.Length()
}

// findWalls cuts each stroke at half of its own height, so that blur does not fatten the strong ones.
func (c *check) findWalls() []bool {
	const full = 100 // the level that a wall's difference is stored as
	levels := make([]uint8, len(c.Colours))
	for i := range c.stretches {
		for _, pixel := range c.stretches[i].near {
			if !c.claim.Lenient || c.isFirm(pixel) {
				levels[pixel] = uint8(min(255, full*c.difference(pixel)))
			}
		}
	}
	strongest, sides := c.Dilate(levels, imaging.Blur), c.Sides()
	isShadow := func(pixel int) bool {
		return levels[pixel] < shadowShare*full && c.exitNear(pixel, c.corridor) != nil
	}
	// The cut would part a faint line from the walls that it meets. A fringe fades out, where a crisp line has floor at both sides.
	isCrisp := func(pixel int) bool {
		isFloor := func(at int) bool {
			return at >= 0 && at < len(levels) && float64(levels[at]) < slight*float64(levels[pixel])
		}
		return slices.ContainsFunc(sides, func(step int) bool {
			return isFloor(pixel-step) && (isFloor(pixel+step) || levels[pixel+step] == levels[pixel] && isFloor(pixel+2*step))
		})
	}
	return c.Where(func(pixel int) bool {
		if levels[pixel] <= wallShare*full || isShadow(pixel) {
			return false
		}
		// A vivid colour beside a wall would cut that away.
		return levels[pixel] >= strongest[pixel]/2 || c.Colours[pixel].From(c.wallColour).Length() < slight*c.wall.Length() || isCrisp(pixel)
	})
}

// clearMarks takes the marks of the ends out of the walls: a patch of an end's own colour, and what stands free at it.
func (c *check) clearMarks(walls []bool) {
	// Radii in corridors: of a sign, and of the part of one in the walls' colour that is no wall even if it touches one.
	const sign, core = 0.75, 0.45
	labels, parts := c.Label(walls, imaging.EightWay)
	for i, end := range []int{c.route[0], c.route[len(c.route)-1]} {
		if c.claim.Exits[i] != nil {
			c.clearLetters(walls, labels, parts, i)
			continue
		}
		around := image.Rectangle{c.Point(end), c.Point(end)}.Inset(-int(sign*c.corridor) - 1)
		way := c.marks[i].From(c.stretches[c.stretchOf[end]-1].floor)
		coloured := way.Aside(c.wall, math.MaxFloat32) > hueDistance
		// A faint wall is near to every colour, so a pixel goes with the nearer one.
		isMark := func(pixel int) bool {
			v := c.fromFloor(pixel)
			return coloured && v.Aside(way, math.MaxFloat32) < min(hueDistance, v.Aside(c.wall, math.MaxFloat32))
		}
		c.Flood(end, c.Where(func(pixel int) bool {
			return c.stretchOf[pixel] != 0 && (walls[pixel] && isMark(pixel) || c.Point(pixel).In(around))
		}), func(pixel, _ int) bool {
			inCore := imaging.Apart(c.Point(pixel), c.Point(end)) < core*c.corridor && c.offset[pixel] <= imaging.Chamfer(passShare*c.corridor)
			if isMark(pixel) || parts[labels[pixel]].Box.In(around) || inCore && !coloured {
				walls[pixel] = false
			}
			return true
		})
	}
}

// findBarrier looks for a way from end to end, close to the route, that keeps clear of every wall.
func (c *check) findBarrier() error {
	const mostSkipped = 2 // stretches
	walls := c.findWalls()
	c.clearMarks(walls)
	clearance := c.Distances(walls)
	usual := quantile(c.route, median, func(pixel int) float32 { return float32(clearance[pixel]) })
	least := imaging.Chamfer(passShare * min(imaging.Across(clearance[usual]), c.corridor) / 2)
	start, goal, reach := c.route[0], c.route[len(c.route)-1], imaging.Chamfer(leeway*c.corridor)
	reached, sides := make([]bool, len(walls)), c.Sides()
	for pending := []int{start}; len(pending) > 0; pending = pending[1:] {
		for _, step := range sides {
			// Where the route doubles back, the way must too.
			next := pending[0] + step
			skipped := c.stretchOf[next] - c.stretchOf[pending[0]]
			if !reached[next] && c.stretchOf[next] != 0 && c.offset[next] <= reach && max(skipped, -skipped) <= mostSkipped && (clearance[next] > least || next == goal) {
				reached[next], pending = true, append(pending, next)
			}
		}
	}
	if reached[goal] || start == goal {
		return nil
	}
	last := len(c.route) - 1
	for last > 0 && !reached[c.route[last]] {
		last--
	}
	// The barrier is the strongest colour just beyond.
	beyond := c.route[last:min(len(c.route), last+int(c.corridor)+2)]
	at := quantile(beyond, 1, c.difference)
	if exit := c.exitNear(at, leeway*c.corridor); exit != nil {
		return Fault{FalseExit, *exit}
	}
	if !c.claim.Lenient && !c.isFirm(at) && c.difference(at) > wallShare {
		return Fault{BlockedByColour, c.InPicture(at)}
	}
	return Fault{Blocked, c.InPicture(at)}
}

// findWideWall rejects a route whose floor changes by more than light can: it has run along inside a wall.
func (c *check) findWideWall() error {
	const deepestShadow = 0.7 // of the walls' contrast
	for i, s := range c.stretches[1:] {
		step := s.floor.From(c.stretches[i].floor)
		if share := step.Along(c.wall); max(share, -share) > deepestShadow && step.WithoutGrey().Length() < askew*step.Length() {
			return Fault{Blocked, c.InPicture(s.route[0])}
		}
	}
	return nil
}

// findOutside rejects a route that runs beside the maze: past a mouth, halfway in sight of one, or where a ray to one side meets no wall, or only a frame.
func (c *check) findOutside() error {
	// The shares of the route that may do each. A true one often follows the outer wall, but not all the way.
	const mostOpen, mostFramed = 0.5, 0.85
	for _, mouth := range c.claim.Mouths {
		if at := c.FromPicture(mouth); c.offset[at] < imaging.Chamfer(leeway*c.corridor) || c.isInSight(&c.stretches[len(c.stretches)/2], at) {
			return Fault{Outside, mouth}
		}
	}
	var open, framed float64
	var at int
	for i := range c.stretches {
		s := &c.stretches[i]
		left, right := c.linesBeside(s, 1), c.linesBeside(s, -1)
		if min(left, right) == 0 {
			open, at = open+1, s.route[len(s.route)/2]
		}
		if min(left, right) <= 1 && max(left, right) == manyLines {
			framed, at = framed+1, s.route[len(s.route)/2]
		}
	}
	if all := float64(len(c.stretches)); open > mostOpen*all || c.claim.MayBeFramed && framed > mostFramed*all {
		return Fault{Outside, c.InPicture(at)}
	}
	return nil
}

// isPlainWall reports whether a colour differs from the floor's by more than noise or a shadow can.
func (c *check) isPlainWall(colour, floor imaging.RGB) bool {
	return colour.From(floor).Length() > plainShare*c.wall.Length()
}

// isInSight reports whether no wall stands between a stretch and a pixel.
func (c *check) isInSight(s *stretch, pixel int) bool {
	isClear := true
	imaging.Line(c.Point(s.route[0]), c.Point(pixel), func(at image.Point) { isClear = isClear && !c.isPlainWall(c.Colours[c.Pixel(at)], s.floor) })
	return isClear
}

const manyLines = 3

// linesBeside counts, up to manyLines, the walls that a ray meets on its way out of the picture, to one side of a stretch.
func (c *check) linesBeside(s *stretch, side float64) (lines int) {
	along := c.Point(s.route[len(s.route)-1]).Sub(c.Point(s.route[0]))
	from, length := c.Point(s.route[len(s.route)/2]), imaging.Apart(along, image.Point{})
	if length == 0 {
		return manyLines
	}
	for far, floor, inWall := 0.0, s.floor, false; lines < manyLines; far += side / 2 {
		at := from.Add(image.Pt(int(math.Round(-float64(along.Y)*far/length)), int(math.Round(float64(along.X)*far/length))))
		if !at.In(c.Inner()) {
			break
		}
		colour, wasWall := c.Colours[c.Pixel(at)], inWall
		if inWall = c.isPlainWall(colour, floor); inWall && !wasWall {
			lines++
		} else if colour.From(floor).Length() < slight*c.wall.Length() && math.Mod(far, math.Ceil(c.corridor)) == 0 {
			floor = colour // it follows a shadow
		}
	}
	return lines
}

// quantile returns the item that a share of the others come before.
func quantile[T any](items []T, share float64, key func(T) float32) T {
	sorted := slices.SortedFunc(slices.Values(items), func(a, b T) int { return cmp.Compare(key(a), key(b)) })
	return sorted[int(share*float64(len(sorted)-1))]
}
