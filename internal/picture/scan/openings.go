package scan

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// notch is the width, in corridors, from which a way in is still outside the maze. A cell of a round maze comes close.
const notch = 1.78

// hexagonSide is the widest, in corridors, that a gap between two hexagons is.
const hexagonSide = 0.72

// gates returns the gaps in the outer wall, in reading order.
func (p *Plan) gates() (gates []int) {
	for _, m := range p.mouths {
		// A dent in the outline is small, or wide, or leaves a walker more room than this share of a corridor.
		const roomy = 0.8
		region := p.regions[m.region]
		isDent := float64(region.Perimeter) < 2*fewestCells*p.pitch() || m.width > notch*p.corridor || region.Thickness() > roomy*p.corridor
		if m.width < narrowestOpening*p.corridor || m.region != p.main && isDent {
			continue
		}
		// An arrow before an opening makes two mouths of it.
		if gate := p.wayIn(m, hexagonSide)[0]; !slices.ContainsFunc(gates, func(other int) bool { return p.isNear(gate, other) }) {
			gates = append(gates, gate)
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

// wayIn returns the middle of the passage behind a mouth, from the gap in the wall on. The mouth may lie across a dent in the outline.
func (p *Plan) wayIn(m mouth, widestNeck float64) []int {
	// In corridors: the deepest dent, how far into it a neck may lie, and the widest gap in a notch's side.
	const depth, reach, gap = 6, 1.7, 1.05
	// A neck has at most this share of the width before it.
	const neck = 0.8
	// The middles lie on the way to the farthest place, and not in the arms of the dent.
	stepsIn, deepest := map[int]int{}, m.pixel
	p.Flood(m.pixel, p.walkable, func(pixel, steps int) bool {
		stepsIn[pixel], deepest = steps, pixel
		return float64(steps) < depth*p.corridor
	})
	middles := slices.Repeat([]int{m.pixel}, stepsIn[deepest]+1)
	p.Flood(deepest, p.walkable, func(pixel, steps int) bool {
		in, near := stepsIn[pixel]
		if near && float64(in+steps-len(middles)) < p.corridor/2 && (middles[in] == m.pixel || p.clearance[pixel] > p.clearance[middles[in]]) {
			middles[in] = pixel
		}
		return float64(steps-len(middles)) < p.corridor
	})
	width := func(pixel int) float64 { return imaging.Across(p.clearance[pixel]) }
	// A wide room is no notch: it has no such gap.
	if i := slices.IndexFunc(middles, func(pixel int) bool { return width(pixel) <= gap*p.corridor }); i > 0 && width(middles[min(i, int(p.corridor/2))]) > notch*p.corridor {
		middles = middles[i:]
	}
	mouth, narrowest := width(middles[0]), 0
	for i, pixel := range middles[:min(len(middles), int(reach*p.corridor))] {
		if width(pixel) > mouth+1 {
			break
		} else if width(pixel) < width(middles[narrowest])-0.5 {
			narrowest = i
		}
	}
	if width(middles[narrowest]) < min(neck*mouth, widestNeck*p.corridor) {
		return middles[narrowest:]
	}
	return middles
}

// StepIn returns a place in the first cell behind an opening. A dent in the outline can look just like that cell, so this is near to both.
func (p *Plan) StepIn(opening image.Point) image.Point {
	// In corridors. A dent among triangles has a wider neck than one among hexagons, and so have some corridors.
	const step, neck = 0.3, 0.87
	for _, m := range p.openings {
		if p.wayIn(m, hexagonSide)[0] == p.FromPicture(opening) {
			way := p.wayIn(m, neck)
			return p.InPicture(way[min(len(way)-1, int(step*p.corridor))])
		}
	}
	return opening
}

// Exit returns a place that an opening leads to, as far outside as there is room for. It is nil if a shadow lies there.
func (p *Plan) Exit(opening image.Point) *image.Point {
	const far, longestWay = 0.6, 3 // corridors
	if p.shadow != nil && !p.Beyond(p.shadow, p.corridor)[p.FromPicture(opening)] {
		return nil
	}
	body := p.Where(func(pixel int) bool { return !p.outside[pixel] || p.margin != nil && !p.margin[pixel] })
	best, fromBody, fromStrokes := p.FromPicture(opening), p.Distances(body), p.Distances(p.strokes)
	depth := func(pixel int) uint16 { return min(fromBody[pixel], 2*fromStrokes[pixel]) }
	p.Flood(best, p.Not(p.strokes), func(pixel, steps int) bool {
		if depth(pixel) > depth(best) {
			best = pixel
		}
		return depth(best) < imaging.Chamfer(far*p.corridor) && float64(steps) < longestWay*p.corridor
	})
	return new(p.InPicture(best))
}
