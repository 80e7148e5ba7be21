package scan

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// The radii of the closing, in corridors. The small one keeps the notches of an outline, and the large one spans a wide opening.
const smallDisc, largeDisc = 1.3, 2.6

// bodies yields a plan for each likely choice of the strokes that make the outer wall, from the fewest to all.
// So a title, a rule or clip art beside the maze is taken in only if the maze is incomplete without it.
func (d drawing) bodies(within *image.Point) iter.Seq[*Plan] {
	const major = 0.25 // of the longest stroke's length
	// A side is so many times as long as it is broad. With more gaps than mostGaps, a wider disc will not make a maze.
	const slender, mostGaps = 2, 2 * mostOpenings
	frames := d.frames()
	var longest imaging.Part
	for i, p := range d.parts {
		if !frames[i] && p.Perimeter > longest.Perimeter {
			longest = p
		}
	}
	has := func(i int, share float64) bool {
		return !frames[i] && float64(d.parts[i].Perimeter) >= share*float64(longest.Perimeter) && d.isLong(d.parts[i])
	}
	isMajor := func(i int) bool { return has(i, major) && (d.parts[i].Box.Overlaps(longest.Box) || has(i, twinShare)) }
	var box image.Rectangle
	for i, p := range d.parts {
		if isMajor(i) {
			box = box.Union(p.Box.Inset(-int(d.stroke)))
		}
	}
	// A hairline gap may part a piece from the rest.
	adjoins, apart := make([]bool, len(d.parts)), d.Beyond(d.only(isMajor), imaging.Blur+1)
	for pixel, label := range d.labels {
		adjoins[label] = adjoins[label] || !apart[pixel]
	}
	isSide := func(p imaging.Part) bool {
		return p.Extent() >= d.shortestWall() && p.Thickness() <= d.stroke && isPlain(p)
	}
	var last *Plan
	choices := []func(int) bool{
		func(i int) bool {
			return isMajor(i) || has(i, 0) && (adjoins[i] || d.parts[i].Centre().In(box)) || adjoins[i] && isSide(d.parts[i]) && d.parts[i].Box.In(box)
		},
		func(i int) bool { return has(i, 0) },
		// The wall between two openings may be one cell long.
		func(i int) bool {
			p := d.parts[i]
			return has(i, 0) || last != nil && len(last.openings) == 1 && !frames[i] && p.Centre().In(box) && isSide(p) && slender*p.Breadth() < p.Extent()
		},
		func(i int) bool { return d.isLong(d.parts[i]) },
	}
	return func(yield func(*Plan) bool) {
		for n, choice := range choices {
			// Inside a frame a route could go round a maze that is there.
			if n == len(choices)-1 && last != nil && (last.isSound() || last.isEnclosed() && last.cover > nearlyAll) && !last.mayBeMap() {
				return
			}
			isNew := false
			outer := d.only(func(i int) bool {
				isNew = isNew || choice(i) && (last == nil || last.inside[i] < d.parts[i].Area)
				return choice(i)
			})
			if !isNew {
				continue
			}
			p := d.enclosed(outer, smallDisc, within)
			if count := len(p.openings); count != 2 && count != 0 && count <= mostGaps && p.Cells() >= fewestCells {
				if wider := d.enclosed(outer, largeDisc, within); len(wider.openings) == 2 && (count == 1 || wider.reach > p.reach) || len(wider.openings) == 1 && count > 2 {
					p = wider
				}
			}
			if p.liesInOuterWall(frames) {
				p = d.enclosed(d.only(choices[len(choices)-1]), smallDisc, within)
				p.ringed = true
			}
			if last = p; !yield(p) {
				return
			}
		}
	}
}

// isLong reports whether a stroke is too long for a letter or a mark.
func (d drawing) isLong(p imaging.Part) bool {
	const corridors, ofLargest = 3, 0.25
	return p.Extent() >= min(corridors*d.corridor, ofLargest*d.extent)
}

func (d drawing) isAtEdge(p imaging.Part) bool { return !p.Box.In(d.Inner().Inset(imaging.Blur)) }

// frames tells the strokes that stand round or beside the maze: a window's frame, the table under a page, a footer bar.
func (d drawing) frames() []bool {
	const (
		// heavy is how many times thicker than the walls a shadow or a bar is.
		heavy = 2.5
		// A ring of a round maze stands within so many pitches of the rest.
		moat = 1.6
		// What a frame holds has at least this share of its size.
		filled = 1.0 / 6
		// A frame has at least this share of the largest stroke's extent.
		large = 0.5
		// Perimeters, per width plus height: what a frame holds has more than a straight line, and a bar has two of a ring's sides at most.
		line, bar = 2, plainRing / 2.0
	)
	size := func(p imaging.Part) float64 { return p.Extent() + p.Breadth() }
	frames := make([]bool, len(d.parts))
	for i, p := range d.parts {
		if p.Extent() < large*d.extent {
			continue
		}
		atEdge, isBare := d.isAtEdge(p), isPlain(p)
		inner := slices.IndexFunc(d.parts, func(q imaging.Part) bool {
			return q.Box != p.Box && q.Box.In(p.Box) && size(q) > filled*size(p) && float64(q.Perimeter) > line*size(p)
		})
		switch {
		case atEdge && (p.Thickness() > heavy*d.stroke || float64(p.Perimeter) < bar*size(p)):
			frames[i] = true
		case inner < 0 || !isBare && p.Perimeter > d.parts[inner].Perimeter:
		case atEdge && isBare || d.parts[inner].Box.In(p.Box.Inset(int(moat*(d.corridor+d.stroke)))) && isBare:
			frames[i] = true
		default:
			// A gap in a bare ring round a maze's walls is a flaw, since an outer wall would join some of them.
			disc := usualWalker / 2
			if isBare && !isPlain(d.parts[inner]) {
				disc = smallDisc
			}
			ring := d.Body(d.only(func(other int) bool { return other == i }), disc*d.corridor)
			frames[i] = ring[slices.Index(d.labels, int32(inner))]
		}
	}
	return frames
}

// liesInOuterWall reports whether what was left out as a frame bounds a corridor that runs all round, as in a maze with loops.
// It is then in step with the walls, and the openings are not the ends.
func (p *Plan) liesInOuterWall(frames []bool) bool {
	inStep := p.body.Box.Inset(-int(math.Round(p.pitch())))
	for i, ring := range p.parts {
		if frames[i] && len(p.openings) > 0 && ring.Box.In(inStep.Inset(-imaging.Blur)) && inStep.In(ring.Box.Inset(-imaging.Blur)) {
			return p.Clues().AreMarkedInside()
		}
	}
	return false
}

// shadowBeside returns the plan's long, plain, faint walls that lie outside the body of the bold ones, or nil.
func (p *Plan) shadowBeside(bold []bool) []bool {
	const fringe = 2 // pixels
	from, patches, isFar := p.Distances(p.Body(bold, largeDisc*p.corridor)), p.drawing, false
	patches.labels, patches.parts = p.Label(p.Where(func(pixel int) bool {
		isFar = isFar || p.walls[pixel] && from[pixel] > imaging.Chamfer(p.corridor)
		return p.walls[pixel] && from[pixel] > imaging.Chamfer(fringe)
	}), imaging.EightWay)
	isShadow := func(part imaging.Part) bool { return p.isLong(part) && isPlain(part) }
	// Faint walls that reach farther are the maze's own, in poor light.
	if isFar || !slices.ContainsFunc(patches.parts, isShadow) {
		return nil
	}
	clear := p.Beyond(patches.only(func(i int) bool { return isShadow(patches.parts[i]) }), 2*fringe)
	return p.Where(func(pixel int) bool { return !clear[pixel] && !bold[pixel] })
}

// twinShare is how much of the maze's lines another body must have to be a second maze.
const twinShare = 0.6

// enclosed finds the body that some strokes enclose, and takes in the other strokes that lie inside it.
func (d drawing) enclosed(outer []bool, disc float64, within *image.Point) *Plan {
	p := &Plan{drawing: d, LightWalls: d.light}
	labels, bodies := d.Label(d.Body(outer, disc*d.corridor), imaging.EightWay)
	// Of a maze and a picture beside it, the maze has more lines.
	lines := make([]int, len(bodies))
	for pixel, in := range outer {
		if in && d.Touches(pixel, outer, false) {
			lines[labels[pixel]]++
		}
	}
	most := slices.Max(lines)
	isMaze := func(count int) bool { return float64(count) >= twinShare*float64(most) }
	body := int32(slices.Index(lines, most))
	const pointedAt = 2 // times its lines, a body counts if an end was given in it
	if within != nil && labels[d.FromPicture(*within)] != 0 && isMaze(pointedAt*lines[labels[d.FromPicture(*within)]]) {
		body = labels[d.FromPicture(*within)]
	}
	p.body, p.outside = bodies[body], make([]bool, len(labels))
	p.inside = make([]int, len(d.parts))
	for pixel, label := range labels {
		if p.outside[pixel] = label != body || body == 0; !p.outside[pixel] {
			p.inside[d.labels[pixel]]++
		}
	}
	p.walls = d.only(p.isWall)
	for i, piece := range d.parts {
		if i > 0 && p.isWall(i) {
			p.outline += piece.Perimeter
		}
	}
	if p.findFloor(d.Distances(p.walls)); p.isEnclosed() {
		p = p.withSignsFreed()
	}
	p.Twin = len(slices.DeleteFunc(lines, func(count int) bool { return !isMaze(count) })) > 1 || p.hasNeighbour() || p.hasGutter()
	return p
}

// isWall reports whether a part of the drawing is a wall of the maze.
func (p *Plan) isWall(part int) bool {
	// The wall between two openings side by side sticks out of the body a little. An arrow does so more.
	const mostly = 0.7
	piece, inside := p.parts[part], float64(p.inside[part])
	// A straight line of the walls' width may be shorter, since loops make the corridors seem wider.
	const straightSide = 0.55
	isSide := piece.Extent() >= p.shortestWall() || math.Abs(piece.Breadth()-p.stroke) <= 1 && piece.Extent() >= straightSide*p.corridor
	return inside > 0 && !p.isBlob(piece) && (p.isLong(piece) || inside >= mostly*float64(piece.Area) && isSide)
}

// borderless reads a drawing as a map whose border is the picture's edge.
func (d drawing) borderless() *Plan {
	p := &Plan{drawing: d, LightWalls: d.light, Borderless: true, body: imaging.Part{Box: d.Inner()}, inside: make([]int, len(d.parts))}
	const cropped = 0.5 // of a wall is still one, as the edge may cut it
	p.walls = d.only(func(i int) bool { return d.parts[i].Extent() >= cropped*d.shortestWall() })
	for _, piece := range d.parts {
		p.outline += piece.Perimeter
	}
	p.outside = make([]bool, len(p.walls))
	bounded := slices.Clone(p.walls)
	imaging.Border(d.Inner().Inset(-1), func(at image.Point) bool {
		bounded[d.Pixel(at)], p.outside[d.Pixel(at)] = true, true
		return true
	})
	clearance := d.Distances(bounded)
	p.corridor = max(1, d.UsualWidth(clearance, d.Inner()))
	p.findFloor(clearance)
	return p
}

// IsThin reports whether the walls are lines, and not blocks.
func (d drawing) IsThin() bool {
	const lineShare = 0.65
	return d.stroke < lineShare*d.corridor
}

// isBlob reports whether a stroke is a solid mark of about one cell, among walls that are lines.
func (d drawing) isBlob(p imaging.Part) bool {
	const largest, broad = 1.7, 3
	return d.IsThin() && p.Extent() < largest*d.corridor && !p.IsOblong() && p.Breadth() > broad*d.stroke && p.Thickness() > d.stroke
}

// shortestWall is the least extent of a stroke that stands free and is still a wall: a cell's side, or a block.
func (d drawing) shortestWall() float64 {
	const side, block = 0.85, 0.4
	if d.IsThin() {
		return side * d.corridor
	}
	return block * min(d.corridor, d.stroke)
}
