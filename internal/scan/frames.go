package scan

import (
	"image"
	"slices"
)

// unframed is enclosed, without the lines round the maze that are no part of it:
// a window's frame, the table round a page, a scanner's shadow. One is left out
// only if a sound maze with few openings is found inside it.
func (d drawing) unframed() *plan {
	const deepest = 4
	best := d.enclosed()
	d.parts = slices.Clone(d.parts)
	for range deepest {
		frame := d.outermostFrame(best)
		if frame == 0 {
			break
		}
		d.parts[frame] = part{}
		if p := d.enclosed(); p.sound() && len(p.openings) <= 2 && (!best.sound() || len(p.openings) >= min(2, len(best.openings))) {
			best = p
		}
	}
	return best
}

// outermostFrame returns the largest part that might be a frame, or 0.
func (d drawing) outermostFrame(with *plan) (frame int) {
	size := func(box image.Rectangle) int { return box.Dx() + box.Dy() }
	for i, piece := range d.parts {
		if piece.extent() < float64(max(d.w, d.h))/5 || size(piece.box) <= size(d.parts[frame].box) {
			continue
		}
		surrounds := slices.ContainsFunc(d.parts, func(inner part) bool {
			return inner.box != piece.box && inner.box.In(piece.box) && 6*size(inner.box) > size(piece.box) && 4*inner.perimeter > piece.perimeter
		})
		atEdge := !piece.box.In(d.inner().Inset(2))
		plain := piece.perimeter < 3*size(piece.box)
		// A maze's own outer wall may surround the rest too, but then has the only opening.
		closed := !with.sound() || len(with.openings) == 0
		heavy := 2*float64(piece.area)/float64(piece.perimeter) > 2.5*with.stroke
		if surrounds && (closed || atEdge && heavy) || atEdge && plain && (closed || len(with.openings) != 2) {
			frame = i
		}
	}
	return frame
}

// solid leaves out the strokes that are no wider than a width, such as the lines between a map's tiles.
func (f field) solid(strokes []bool, width float64) []bool {
	reach, depths := chamfer(width/2+1.5), f.distances(invert(strokes))
	cores := f.distances(f.where(func(pixel int) bool { return depths[pixel] > reach }))
	return f.where(func(pixel int) bool { return strokes[pixel] && cores[pixel] <= reach/straight*diagonal+diagonal })
}
