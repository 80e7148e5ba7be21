package scan

import (
	"image"
	"math"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// notch is the width, in corridors, from which a way in is still outside the maze. A cell of a round maze comes close.
const notch = 1.78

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
		if gate := p.wayIn(m)[0]; !slices.ContainsFunc(gates, func(other int) bool { return p.isNear(gate, other) }) {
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
func (p *Plan) wayIn(m mouth) []int {
	// In corridors: the deepest dent, the widest gap in its side, and how far behind that a narrower neck may lie.
	const depth, gap, reach = 6, 1.05, 0.75
	// A neck has at most this share of the mouth, and of a corridor.
	const neck = 0.85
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
	if p.isInDent(m) {
		// A wide room has no such gap.
		middles = middles[max(0, slices.IndexFunc(middles, func(pixel int) bool { return width(pixel) <= gap*p.corridor })):]
	}
	if i := slices.IndexFunc(middles, func(pixel int) bool { return width(pixel) < neck*min(p.corridor, m.width) }); i > 0 && float64(i) < reach*p.corridor {
		return middles[i:]
	}
	return middles
}

// isInDent reports whether the maze stands round a mouth by well over half.
func (p *Plan) isInDent(m mouth) bool {
	// On a circle of so many corridors, or widths of the mouth, fewer than some of the samples lie outside.
	const corridors, widths, samples, fewOutside = 2, 1.4, 36, 17
	outside, radius := 0, max(corridors*p.corridor, widths*m.width)
	for i := range samples {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / samples)
		if at := p.Point(m.pixel).Add(image.Pt(int(radius*cos), int(radius*sin))); !at.In(p.Inner()) || p.outside[p.Pixel(at)] {
			outside++
		}
	}
	return outside < fewOutside
}

// StepIn returns a place in the first cell behind an opening. A dent in the outline can look just like that cell, so this is near to both.
func (p *Plan) StepIn(opening image.Point) image.Point {
	steps := map[bool]float64{false: 0.3, true: 0.75} // corridors
	for _, m := range p.openings {
		if way := p.wayIn(m); way[0] == p.FromPicture(opening) {
			return p.InPicture(way[min(len(way)-1, int(steps[p.isInDent(m)]*p.corridor))])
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
