package verify

import (
	"image"
	"math"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// A stretch is a piece of the route, long enough to pass from one cell into the next.
type stretch struct {
	route []int
	// near are the pixels that lie closest to it, inner those in its corridor, and core those in the middle of that.
	near, inner, core []int
	floor             imaging.RGB
	// steps lead to the floors before and after it, if those differ as a shadow does.
	steps [2]imaging.Vector
}

// inner is how far from the route, in corridors, a pixel is surely in its corridor.
const inner = 0.4

// measure finds the colours of the floor and of the walls along a route. It cannot see the walls if the route
// meets their colour all the way.
func measure(picture *imaging.Image, claim Claim) (c *check, sees bool) {
	const (
		// What lies in all but this share of the stretches is paint or ruling, and no wall. In a few, marks and doors do too.
		sporadic, fewestStretches = 0.2, 6
		// Ruling in the walls' colour has at most this share of their contrast. More is walls, which the route crosses.
		strongestRuling = 0.45
		// In places ruling and paint are stronger by these factors.
		unevenRuling, unevenPaint = 1.3, 2
		// What strays from the floor's colour by more than this share of the walls' contrast is no noise.
		mostNoise = 0.2
		// faintest is the least distance from the floor's colour that can be a wall.
		faintest = 20
	)
	c = &check{Image: picture, claim: claim, corridor: max(1, claim.Corridor/float64(picture.Down))}
	for _, at := range claim.Route {
		c.route = append(c.route, picture.FromPicture(at))
	}
	for end, exit := range claim.Exits {
		c.marks[end] = c.Colours[c.route[0]]
		slices.Reverse(c.route)
		c.fitEnd(exit)
	}
	c.route = slices.Compact(c.route)
	c.divide()
	c.findFloors()
	oddness := func(pixel int) float32 { return c.fromFloor(pixel).Length() }
	grain := func(pixel int) float32 { return brightness(c.fromFloor(pixel)) }
	var oddest, brightest []int
	for _, s := range c.stretches {
		oddest, brightest = append(oddest, greatest(s.core, oddness)), append(brightest, greatest(s.core, grain))
	}
	c.grain = grain(quantile(brightest, median, grain))
	if len(oddest) >= fewestStretches {
		c.paint = c.fromFloor(quantile(oddest, sporadic, oddness)).Times(unevenRuling)
	}
	c.wall, c.noise = imaging.Vector{R: faintest}, c.distance(quantile(oddest, median, c.distance))
	var flanks []int
	hidden := 0
	for _, s := range c.stretches {
		pixel := greatest(s.near, c.distance)
		if c.distance(pixel) < slight*oddness(greatest(s.near, oddness)) {
			hidden++
		} else if c.distance(pixel) > faintest {
			flanks = append(flanks, pixel)
		}
	}
	if flanks != nil {
		usual := quantile(flanks, median, c.distance)
		c.wall, c.wallColour = c.fromFloor(usual), c.Colours[usual]
	}
	c.noise = min(c.noise, mostNoise*c.wall.Length())
	if share := c.paint.Along(c.wall); max(share, -share) > strongestRuling && !c.keepsToRoute(c.paint.Times(1/unevenRuling)) {
		return c, false
	}
	// A painted route need not keep to the middle, but its hue tells it from the walls.
	tint := func(pixel int) float32 { return c.fromFloor(pixel).Aside(c.wall, math.MaxFloat32) }
	var tinted []int
	for _, s := range c.stretches {
		tinted = append(tinted, greatest(s.inner, tint))
	}
	if len(tinted) >= fewestStretches && tint(quantile(tinted, sporadic, tint)) > tintDistance {
		if paint := c.fromFloor(quantile(tinted, median, tint)); paint.WithoutGrey().Length() > tintDistance && c.wall.WithoutGrey().Length() < hueDistance &&
			(paint.Along(c.wall) < strongestRuling/unevenPaint || c.keepsToRoute(paint)) {
			c.paint = paint.Times(unevenPaint)
		}
	}
	c.findShadows()
	return c, hidden <= len(flanks)
}

// keepsToRoute reports whether a colour is far more common in the route's corridor than beside it. Paint is, and walls that are crossed are not.
func (c *check) keepsToRoute(paint imaging.Vector) bool {
	const denser = 4
	count := func(pixels []int) (painted int) {
		for _, pixel := range pixels {
			if v := c.fromFloor(pixel); v.Along(paint) > plainShare && v.Aside(paint, math.MaxFloat32) < slight*v.Length() {
				painted++
			}
		}
		return painted
	}
	var inside, near, paintedInside, paintedNear int
	for _, s := range c.stretches {
		inside, paintedInside = inside+len(s.inner), paintedInside+count(s.inner)
		near, paintedNear = near+len(s.near), paintedNear+count(s.near)
	}
	return paintedInside*(near-inside) > denser*(paintedNear-paintedInside)*inside
}

// fitEnd takes the route's last end out of its opening, or back off a mark, which may be large enough to pass for floor.
func (c *check) fitEnd(exit *image.Point) {
	last := len(c.route) - 1
	if exit != nil {
		imaging.Line(c.Point(c.route[last]), c.Point(c.FromPicture(*exit)), func(at image.Point) { c.route = append(c.route, c.Pixel(at)) })
		return
	}
	const offMark = 2.0 / 3 // of the way from its colour to the floor's
	mark := c.Colours[c.route[last]]
	fromMark := func(pixel int) float32 { return c.Colours[pixel].From(mark).WithoutGrey().Length() }
	if usual := fromMark(quantile(c.route, median, fromMark)); usual > hueDistance {
		for last > 1 && fromMark(c.route[last]) < offMark*usual {
			last--
		}
	}
	c.route = c.route[:last+1]
}

// divide cuts the route into stretches, and gives each the pixels nearest to it.
func (c *check) divide() {
	// In corridors.
	const length, core, reach = 1.5, 0.2, 1.25
	c.stretchOf = make([]int32, len(c.Colours))
	onRoute := make([]bool, len(c.Colours))
	for piece := range slices.Chunk(c.route, int(length*c.corridor)+1) {
		c.stretches = append(c.stretches, stretch{route: piece, core: slices.Clone(piece), inner: slices.Clone(piece), near: slices.Clone(piece)})
		for _, pixel := range piece {
			c.stretchOf[pixel], onRoute[pixel] = int32(len(c.stretches)), true
		}
	}
	c.offset = c.Distances(onRoute)
	inCore, inInner, inReach, sides := imaging.Chamfer(core*c.corridor), imaging.Chamfer(inner*c.corridor), imaging.Chamfer(reach*c.corridor), c.Sides()
	within := c.Where(func(pixel int) bool { return c.offset[pixel] <= inReach })
	for pending := slices.Clone(c.route); len(pending) > 0; pending = pending[1:] {
		number := c.stretchOf[pending[0]]
		for _, step := range sides {
			if next, s := pending[0]+step, &c.stretches[number-1]; within[next] && c.stretchOf[next] == 0 {
				c.stretchOf[next], pending, s.near = number, append(pending, next), append(s.near, next)
				if c.offset[next] <= inCore {
					s.core = append(s.core, next)
				}
				if c.offset[next] <= inInner {
					s.inner = append(s.inner, next)
				}
			}
		}
	}
}

// findFloors smooths the stretches' colours by Tukey's running median of three, which follows a shadow and passes over a wall.
func (c *check) findFloors() {
	last := len(c.stretches) - 1
	for channel := range 3 {
		own := make([]int, len(c.stretches))
		for i, s := range c.stretches {
			var counts [256]int
			for _, pixel := range s.inner {
				counts[c.Colours[pixel][channel]]++
			}
			own[i] = imaging.Quantile(counts[:], median)
		}
		at := func(i int) int { return own[min(max(i, 0), last)] }
		own = slices.Concat([]int{3*at(1) - 2*at(2)}, own, []int{3*at(last-1) - 2*at(last-2)})
		for i := range c.stretches {
			c.stretches[i].floor[channel] = uint8(slices.Sorted(slices.Values(own[i : i+3]))[1])
		}
	}
}

func (c *check) findShadows() {
	for i := 1; i < len(c.stretches); i++ {
		a, b := &c.stretches[i-1], &c.stretches[i]
		if step := b.floor.From(a.floor); step.Length() < plainShare*c.wall.Length() && step.WithoutGrey().Length() < slight*step.Length() {
			a.steps[1], b.steps[0] = step, step.Times(-1)
		}
	}
}

func greatest(pixels []int, key func(int) float32) (best int) {
	most := float32(-1)
	for _, pixel := range pixels {
		if value := key(pixel); value > most {
			best, most = pixel, value
		}
	}
	return best
}
