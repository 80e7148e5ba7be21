package scan

import (
	"image"
	"math"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// notch is the width, in corridors, from which a dent in the outline is plainly outside the maze.
const notch = 1.6

// gates returns the gaps in the outer wall, in reading order.
func (p *Plan) gates() (gates []int) {
	for _, m := range p.mouths {
		isDent := p.cellsOf(p.regions[m.region]) < fewestCells || m.width > widestOpening*p.corridor || p.isRoomy(p.regions[m.region])
		if m.width < narrowestOpening*p.corridor || m.region != p.main && isDent {
			continue
		}
		// An arrow before an opening makes two mouths of it.
		if !slices.ContainsFunc(gates, func(other int) bool { return p.isNear(m.pixel, other) }) {
			gates = append(gates, m.pixel)
		}
	}
	slices.Sort(gates)
	return gates
}

// isNear reports whether one pixel is a short walk from another.
func (p *Plan) isNear(a, b int) (near bool) {
	const pitches = 2.5
	p.Flood(a, p.walkable, func(pixel, steps int) bool {
		near = pixel == b
		return !near && float64(steps) < pitches*p.pitch()
	})
	return near
}

// Dent is above 0 if the maze stands round an opening by well over half, and 1 if it plainly does.
func (p *Plan) Dent(opening image.Point) float64 {
	// On a circle of so many corridors, fewer than some of the samples lie outside.
	const radius, samples, few, plainlyFew = 2, 72, 31, 28
	centre, outside := p.Point(p.FromPicture(opening)), 0
	for i := range samples {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / samples)
		if at := centre.Add(image.Pt(int(radius*p.corridor*cos), int(radius*p.corridor*sin))); !at.In(p.Inner()) || p.outside[p.Pixel(at)] {
			outside++
		}
	}
	return min(1, float64(few-outside)/(few-plainlyFew))
}

// Entrance returns where a route from an opening is in the maze's first cell. A dent in the outline can look just like a cell,
// so there the place lies near to either, or at the tip of a painted route. Elsewhere that is less sure, since shade can hide it.
func (p *Plan) Entrance(route []image.Point, tips []image.Point) image.Point {
	const dent = 1.05 // the least width of one, in corridors
	// The first cell lies so many corridors behind a gap, behind the end of a notch, and behind the mouth of a dent.
	const behindGap, behindNotch, behindDent = 0.3, 0.6, 1
	// A mouth that narrows to a neck within so many corridors lies before the gap.
	const neck, longestFunnel = 0.75, 1.3
	width := func(at image.Point) float64 { return imaging.Across(p.clearance[p.FromPicture(at)]) / p.corridor }
	first, depth := 0, behindGap
	share, painted := p.Dent(route[0]), -1
	if share > 0 || width(route[0]) > notch {
		painted = slices.IndexFunc(route[:len(route)/2], func(at image.Point) bool {
			return slices.ContainsFunc(tips, func(tip image.Point) bool { return imaging.Apart(at, tip) < p.Corridor()/2 })
		})
	}
	if painted >= 0 {
		first = painted
	} else if width(route[0]) > dent && share > 0 {
		if first, depth = max(0, slices.IndexFunc(route, func(at image.Point) bool { return width(at) <= notch })), behindNotch; first == 0 {
			depth += share * (behindDent - behindNotch)
		}
	} else if gap := slices.IndexFunc(route, func(at image.Point) bool { return width(at) < neck*min(1, width(route[0])) }); gap > 0 && float64(gap) < longestFunnel*p.Corridor() {
		first, depth = gap, 0
	}
	// A staircase of pixels is longer than the line that it follows, so it is measured in strides.
	const stride = 0.25
	from, walked := route[first], 0.0
	for i := first; i < len(route)/2; i++ {
		if far := imaging.Apart(from, route[i]) / p.Corridor(); walked+far >= depth {
			return route[i]
		} else if far > stride {
			from, walked = route[i], walked+far
		}
	}
	return route[0]
}

// WalkTo returns the middle of the tile of floor that is the shortest walk from a pixel.
func (p *Plan) WalkTo(g *Grid, at image.Point) image.Point {
	isMiddle := map[int]bool{}
	for tile, wall := range g.walls {
		isMiddle[p.FromPicture(g.Centre(tile%g.Width, tile/g.Width))] = !wall
	}
	p.Flood(p.FromPicture(at), p.walkable, func(pixel, _ int) bool {
		if isMiddle[pixel] {
			at = p.InPicture(pixel)
		}
		return !isMiddle[pixel]
	})
	return at
}

// Exit returns a place that an opening leads to, as far outside as there is room for. It is nil if a shadow lies there.
func (p *Plan) Exit(opening image.Point) *image.Point {
	const far, longestWay = 0.6, 3 // corridors
	const nearer = 2               // times, it may be to another stroke than to the maze
	if p.shadow != nil && !p.Beyond(p.shadow, p.corridor)[p.FromPicture(opening)] {
		return nil
	}
	body := p.Where(func(pixel int) bool { return !p.outside[pixel] || p.margin != nil && !p.margin[pixel] })
	best, fromBody, fromStrokes := p.FromPicture(opening), p.Distances(body), p.Distances(p.strokes)
	depth := func(pixel int) uint16 { return min(fromBody[pixel], nearer*fromStrokes[pixel]) }
	p.Flood(best, p.Not(p.strokes), func(pixel, steps int) bool {
		if depth(pixel) > depth(best) {
			best = pixel
		}
		return depth(best) < imaging.Chamfer(far*p.corridor) && float64(steps) < longestWay*p.corridor
	})
	return new(p.InPicture(best))
}
