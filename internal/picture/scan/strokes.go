package scan

import (
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// A drawing is the strokes of one ink, in their connected parts. Lengths are in the raster's pixels.
type drawing struct {
	*imaging.Image
	light   bool
	strokes []bool
	// darkness is that of the shading.
	darkness []uint8
	labels   []int32
	parts    []imaging.Part
	// inked is the area of all strokes, and extent the size of the largest.
	inked  int
	extent float64
	// The usual widths of corridors and of strokes.
	corridor, stroke float64
	// If strokes were left out of a sound plan, margin is its outside, and shadow any that lay beside the maze.
	margin, shadow []bool
}

// The shares of a wall's darkness that count as a stroke. The faint one comes first, since a wall that is missed
// gives a wrong route, and one too many gives none. The last is for walls beside one that is far darker.
const faintShare, boldShare, faintestShare = 0.2, 0.5, 0.07

func (s *search) drawingOf(strokes []bool) drawing {
	// What is smaller than this share of the largest stroke is a speck, and what is narrower than that one is a rule or a title.
	const speck, narrow = 0.01, 0.25
	d := drawing{Image: s.Image, strokes: strokes}
	d.labels, d.parts = s.Label(strokes, imaging.EightWay)
	var densest imaging.Part
	for _, p := range d.parts {
		if d.inked, d.extent = d.inked+p.Area, max(d.extent, p.Extent()); p.Perimeter > densest.Perimeter && !isPlain(p) {
			densest = p
		}
	}
	// Margins and frames would count as corridors, so measure where the most lines are.
	box := densest.Box
	if densest.Breadth() < narrow*d.extent {
		box = d.Inner()
	}
	lines := d.only(func(i int) bool {
		p := d.parts[i]
		return p.Extent() > max(1, speck*d.extent) && !(isPlain(p) && box.Inset(-int(speck*d.extent)-1).In(p.Box))
	})
	d.corridor, d.stroke = d.UsualWidth(d.Distances(lines), box), max(1, d.UsualWidth(d.Distances(d.Not(lines)), box))
	return d
}

// plainRing is the most perimeter that a ring with no branches has, per width plus height. That is 4 if it is smooth.
const plainRing = 5

func isPlain(p imaging.Part) bool { return float64(p.Perimeter) < plainRing*(p.Extent()+p.Breadth()) }

// only returns the pixels of the parts that pass a test.
func (d drawing) only(keep func(part int) bool) []bool {
	kept, set := make([]bool, len(d.parts)), make([]bool, len(d.labels))
	for i := 1; i < len(kept); i++ {
		kept[i] = keep(i)
	}
	for pixel, label := range d.labels {
		set[pixel] = kept[label]
	}
	return set
}

// eachDrawing tries an ink's strokes: faint and bold, as they are, with their hairline gaps closed, and without thin lines.
func (s *search) eachDrawing(shades shading, try func(drawing) *Plan) {
	// Ruling has at most this share of a wall's width. Beside walls of fewer pixels no line is clearly thinner.
	const thinner, thinnestRuled = 0.5, 4
	var seen [][]bool
	var margin, shadow []bool
	attempt := func(strokes []bool) (d drawing, p *Plan) {
		if s.tries <= 0 || slices.ContainsFunc(seen, func(other []bool) bool { return slices.Equal(other, strokes) }) {
			return d, nil
		}
		seen, d = append(seen, strokes), s.drawingOf(strokes)
		if d.isOfBlocks() {
			// Blocks with seams between them are too short to be taken for an outer wall.
			d = s.drawingOf(d.withoutSeams())
		}
		if d.light, d.darkness, d.margin, d.shadow = shades.light, shades.darkness, margin, shadow; d.corridor > 0 && !d.isInverted() {
			p = try(d)
		}
		return d, p
	}
	faint, first := attempt(shades.strokes(faintShare))
	if s.tries > 0 && faint.corridor > 0 && !faint.isInverted() && faint.isBroken() {
		attempt(faint.withoutSeams())
	}
	strokes := shades.strokes(boldShare)
	if first != nil && s.tries > 0 {
		// What is left of a frame would pass for an outer wall with openings.
		margin = first.outside
		strokes = s.Where(func(pixel int) bool { return strokes[pixel] && !margin[pixel] })
		if shadow = first.shadowBeside(strokes); shadow != nil {
			attempt(s.Where(func(pixel int) bool { return faint.strokes[pixel] && !shadow[pixel] }))
		}
	}
	// Leaving strokes out is for clutter. Where there is little, a faint stroke may be a wall or a door.
	if first == nil || first.isCluttered() {
		bold, _ := attempt(strokes)
		if faint.corridor == 0 || faint.isInverted() && bold.isInverted() {
			return
		} else if bold.corridor == 0 {
			bold = faint
		}
		if s.tries > 0 && bold.stroke >= thinnestRuled {
			attempt(s.Open(bold.strokes, (thinner*bold.stroke+1)/2))
		}
	}
	if s.tries > 0 && faint.corridor > faint.stroke {
		attempt(shades.strokes(faintestShare))
	}
}

// withoutSeams returns the strokes with their hairline gaps closed.
func (d drawing) withoutSeams() []bool {
	const radius = 0.1 // corridors
	return d.Close(d.strokes, max(1, radius*d.corridor))
}

// A corridor that is fine times narrower than the walls is more likely a line.
const fine = 4

// A part that is narrower than this share of a stroke is a speck or a fringe.
const leastBreadth = 0.5

// isInverted reports whether the corridors are a drawing's lines. Roads on a wide ground are as fine, but have few loops.
func (d drawing) isInverted() bool {
	const fewLoops = 10
	large := slices.DeleteFunc(slices.Clone(d.parts), func(p imaging.Part) bool { return p.Breadth() < leastBreadth*d.stroke })
	return d.stroke > fine*d.corridor && len(large) > fewLoops
}

// isBroken reports whether there are enough short strokes that they may be pieces of walls.
func (d drawing) isBroken() bool {
	const manyPieces = 8
	return len(d.parts) > manyPieces
}

// isOfBlocks reports whether many of the walls are thick, and too short to join up.
func (d drawing) isOfBlocks() bool {
	const many = 0.25
	short := 0
	for _, p := range d.parts {
		if !d.isLong(p) && p.Breadth() > leastBreadth*d.stroke {
			short += p.Area
		}
	}
	return d.isBroken() && !d.IsThin() && d.corridor > fineCorridor && float64(short) > many*float64(d.inked)
}
