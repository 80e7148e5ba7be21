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
		frame, sure := d.outermostFrame(best)
		if frame == 0 {
			break
		}
		around := d.parts[frame].box.Inset(2)
		d.parts[frame] = part{}
		p := d.enclosed()
		if !p.sound() || len(p.openings) > 2 || best.sound() && len(p.openings) < min(2, len(best.openings)) {
			continue
		}
		// The outer ring of a round maze may stand free too, but it is one corridor away, and has one opening.
		moat := float64(best.body.area-p.body.area) / float64(p.body.perimeter)
		whole := p.body.box.In(around) && p.reach > 0.9 && (!best.sound() || 2*p.cells() > best.cells())
		if sure || whole && len(p.openings) == 2 && (len(best.openings) != 1 || moat > 1.6*(p.corridor+p.stroke)) {
			best = p
		}
	}
	return best
}

// withoutBanners leaves out the solid bars along the picture's sides that are far
// thicker than any wall, such as a stock image's footer, with what is written in them.
func (d drawing) withoutBanners() drawing {
	for _, bar := range d.parts {
		box := bar.box
		thickness := min(box.Dx(), box.Dy())
		spans := 10*box.Dx() > 9*d.w || 10*box.Dy() > 9*d.h
		if bar.area == 0 || !spans || bar.extent() < 4*float64(thickness) || 10*bar.area < 7*box.Dx()*box.Dy() {
			continue
		}
		rest := drawing{d.raster, d.labels, slices.Clone(d.parts)}
		for i, piece := range rest.parts {
			if piece.box.In(box) {
				rest.parts[i] = part{}
			}
		}
		if rest.extent() > bar.extent()/5 && float64(thickness) > 2.5*rest.measure().stroke {
			d = rest
		}
	}
	return d
}

// outermostFrame returns the largest part that might be a frame, or 0. One that is thin and has a gap is not sure.
func (d drawing) outermostFrame(with *plan) (frame int, sure bool) {
	size := func(box image.Rectangle) int { return box.Dx() + box.Dy() }
	for i, piece := range d.parts {
		if piece.extent() < float64(max(d.w, d.h))/5 || size(piece.box) <= size(d.parts[frame].box) {
			continue
		}
		inner := slices.IndexFunc(d.parts, func(inner part) bool {
			return inner.box != piece.box && inner.box.In(piece.box) && 6*size(inner.box) > size(piece.box) && inner.perimeter > size(piece.box)
		})
		atEdge := !piece.box.In(d.inner().Inset(2))
		heavy := 2*float64(piece.area)/float64(piece.perimeter) > 2.5*with.stroke
		wanting := !with.sound() || len(with.openings) != 2
		if inner >= 0 && (atEdge && heavy || d.encloses(i, inner)) || atEdge && wanting && d.hugsEdge(i) {
			frame, sure = i, true
		} else if inner >= 0 && piece.perimeter < 5*size(piece.box) && d.parts[inner].box.In(piece.box.Inset(int(with.stroke)+2)) {
			frame, sure = i, false
		}
	}
	return frame, sure
}

// encloses reports whether one part is a closed ring round another.
func (d drawing) encloses(ring, inner int) bool {
	inside, closed := d.where(func(pixel int) bool { return d.labels[pixel] != int32(ring) }), true
	box := d.parts[ring].box.Inset(1)
	d.flood(slices.Index(d.labels, int32(inner)), inside, func(pixel, _ int) bool {
		closed = d.point(pixel).In(box)
		return closed
	})
	return closed
}

// hugsEdge reports whether a part lies wholly along the picture's edge.
func (d drawing) hugsEdge(label int) bool {
	middle := d.parts[label].box.Intersect(d.inner().Inset(min(d.w, d.h) / 30))
	for y := middle.Min.Y; y < middle.Max.Y; y++ {
		if slices.Contains(d.labels[y*d.w:][middle.Min.X:middle.Max.X], int32(label)) {
			return false
		}
	}
	return true
}

// withoutThinStrokes leaves out the strokes that are no wider than a width, such as the lines between a map's tiles.
func (f field) withoutThinStrokes(strokes []bool, width float64) []bool {
	reach, depths := chamfer(width/2+1.5), f.distances(invert(strokes))
	cores := f.distances(f.where(func(pixel int) bool { return depths[pixel] > reach }))
	return f.where(func(pixel int) bool { return strokes[pixel] && cores[pixel] <= reach/straight*diagonal+diagonal })
}
