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
	count := 0
	for part := 1; part < len(p.parts); part++ {
		if p.isLoose(part) {
			count++
		}
	}
	if !p.isThin() || count > 1 || count == 0 && len(p.openings) > 1 {
		return p
	}
	_, blobs := p.Label(p.Beyond(p.Not(p.walls), joint*p.stroke+1), imaging.EightWay)
	if count+len(blobs[1:]) != 2 {
		return p
	}
	within := p.Beyond(p.outside, p.stroke+1) // the outer wall stays
	freed := *p
	freed.walls = slices.Clone(p.walls)
	for _, blob := range blobs[1:] {
		p.Flood(p.Pixel(blob.Centre()), p.Where(func(pixel int) bool {
			return p.walls[pixel] && within[pixel] && imaging.Apart(p.Point(pixel), blob.Centre()) < sign*p.corridor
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
	if found, err := freed.Clues().Choose([2]*image.Point{}); err != nil || found[0].Why != ends.AtDisc {
		return p
	}
	return &freed
}
