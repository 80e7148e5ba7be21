package scan

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/picture/ends"
	"github.com/maze/maze/internal/picture/imaging"
)

// isLoose reports whether a part of the drawing stands free in a corridor.
func (p *Plan) isLoose(part int) bool {
	// The least extents, in strokes and in corridors, that are no speck or post.
	const strokes, corridors = 1.5, 0.25
	piece := p.parts[part]
	return 2*p.inside[part] > piece.Area && !p.isWall(part) && piece.Extent() > strokes*p.stroke && piece.Breadth() > corridors*p.corridor
}

// loose returns the pixels of those parts, and of the signs that were freed.
func (p *Plan) loose() []bool {
	set := p.only(p.isLoose)
	for _, pixel := range p.freed {
		set[pixel] = true
	}
	return set
}

// withSignsFreed takes the disc and the star out of the walls, if either touches one.
func (p *Plan) withSignsFreed() *Plan {
	// The radius, in strokes, of a disc that fits into no joint of walls, and in corridors, of a sign.
	const joint, sign = 0.75, 0.47
	// A star's radius is so many times that of the largest disc inside it.
	const starRadius = 2.1
	if !p.IsThin() || p.corridor < fineCorridor {
		return p
	}
	depth := p.Distances(p.Not(p.walls))
	labels, cores := p.Label(p.Where(func(pixel int) bool { return imaging.Across(depth[pixel]) > p.stroke+1 }), imaging.EightWay)
	deepest := make([]int, len(cores))
	for pixel, label := range labels {
		if label != 0 && (deepest[label] == 0 || depth[pixel] > depth[deepest[label]]) {
			deepest[label] = pixel
		}
	}
	var blobs []int
	for _, pixel := range deepest[1:] {
		if radius := imaging.Across(depth[pixel]) / 2; len(blobs) <= 2 && (radius >= joint*p.stroke+1 || ends.IsStar(p.Image, p.Point(pixel), starRadius*radius)) {
			blobs = append(blobs, pixel)
		}
	}
	if len(blobs) == 0 || len(blobs) > 2 {
		return p
	}
	within := p.Beyond(p.outside, p.stroke+1) // the outer wall stays
	freed := *p
	freed.walls, freed.BothFreed = slices.Clone(p.walls), len(blobs) == 2
	for _, blob := range blobs {
		p.Flood(blob, p.Where(func(pixel int) bool {
			return p.walls[pixel] && within[pixel] && imaging.Apart(p.Point(pixel), p.Point(blob)) < sign*p.corridor
		}), func(pixel, _ int) bool {
			freed.walls[pixel], freed.freed = false, append(freed.freed, pixel)
			return true
		})
	}
	// A star's tips may be left standing.
	labels, parts := p.Label(freed.walls, imaging.EightWay)
	for pixel, label := range labels {
		if label != 0 && parts[label].Extent() < sign*p.corridor {
			freed.walls[pixel], freed.freed = false, append(freed.freed, pixel)
		}
	}
	// A blot where walls meet is neither.
	freed.findFloor(p.Distances(freed.walls))
	found, err := freed.Clues().Choose([2]*image.Point{})
	if err != nil || found[0].Why != ends.AtDisc || slices.ContainsFunc(blobs, func(blob int) bool {
		return min(imaging.Apart(p.InPicture(blob), found[0].At), imaging.Apart(p.InPicture(blob), found[1].At)) > sign*p.Corridor()
	}) {
		return p
	}
	return &freed
}

// hasSpeckAwayFrom reports whether a corridor holds what blur may have left of a sign, even if its fringe joins a wall.
func (p *Plan) hasSpeckAwayFrom(pixel int) bool {
	// Its core has a share of the darkest nearby, and fills a share of a square, as a piece of a line does not.
	const core, solid = 0.75, 0.6
	darkest := p.Dilate(p.darkness, imaging.Blur)
	_, cores := p.Label(p.Where(func(pixel int) bool {
		return p.strokes[pixel] && !p.outside[pixel] && float64(p.darkness[pixel]) > core*float64(darkest[pixel])
	}), imaging.EightWay)
	return slices.ContainsFunc(cores[1:], func(speck imaging.Part) bool {
		return speck.Extent() < p.corridor && speck.Extent() > max(p.stroke, imaging.Blur) && float64(speck.Area) > solid*speck.Extent()*speck.Extent() &&
			!p.isLoose(int(p.labels[p.Pixel(speck.Centre())])) && imaging.Apart(speck.Centre(), p.Point(pixel)) > p.pitch()
	})
}
