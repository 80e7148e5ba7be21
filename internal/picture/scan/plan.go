package scan

import (
	"image"
	"slices"
)

// A plan is one reading of a picture as walls, floor and outside. Lengths are in the raster's pixels.
type plan struct {
	*raster
	walls   []bool
	outside []bool
	// loose is what stands free in a corridor, such as a letter or a mark. It blocks no way.
	loose []part
	// fragments are the pixels of all strokes in the body that were not taken for walls.
	fragments []bool
	// outline is the length of the walls' edges.
	outline int
	// clearance is each pixel's distance from the walls.
	clearance        []uint16
	corridor, stroke float64
	body             part

	walker float64
	// floor is where a walker of that width can stand. Its parts are regions, of which main has the most to it.
	floor   []bool
	labels  []int32
	regions []part
	main    int32
	// mouths are where regions meet the outside, and openings those of main that are wide enough.
	mouths, openings []mouth
	// reach is main's share of the floor, and cover the share of the outline that is wall.
	reach, cover float64
	// twin is set if another body has nearly as many lines.
	twin bool
	// borderless is set for a map with no outer wall.
	borderless bool
}

type mouth struct {
	pixel  int // the middle
	width  float64
	region int32
}

// These are shares of a corridor. What is narrower is a crack in a wall. A hexagon's side, less the wall, comes close.
const usualPassage, narrowestOpening = 0.3, 0.35

// A drawing is strokes, in their parts.
type drawing struct {
	*raster
	labels []int32
	parts  []part
}

func (r *raster) drawingOf(strokes []bool) drawing {
	labels, parts := r.label(strokes, r.ring())
	return drawing{r, labels, parts}.withoutBanners()
}

func (d drawing) only(keep func(part) bool) []bool {
	kept := make([]bool, len(d.parts))
	for i, p := range d.parts {
		kept[i] = p.area > 0 && keep(p)
	}
	return d.where(func(pixel int) bool { return kept[d.labels[pixel]] })
}

func (d drawing) extent() (largest float64) {
	for _, p := range d.parts {
		largest = max(largest, p.extent())
	}
	return largest
}

// measure begins a plan with the usual widths of corridors and walls.
func (d drawing) measure() *plan {
	speck := max(float64(d.up), d.extent()/100)
	p := &plan{raster: d.raster, walls: d.only(func(p part) bool { return p.extent() > speck })}
	p.corridor = d.usualWidth(d.distances(p.walls))
	p.stroke = max(1, d.usualWidth(d.distances(invert(p.walls))))
	return p
}

func invert(set []bool) []bool {
	others := make([]bool, len(set))
	for pixel, in := range set {
		others[pixel] = !in
	}
	return others
}

// enclosed reads a drawing as a maze inside an outer wall.
func (d drawing) enclosed() *plan {
	p := d.measure()
	if p.corridor == 0 {
		return p
	}
	long := min(3*p.corridor, d.extent()/4)
	fill := func(shortest, radius float64) *plan {
		filled := *p
		filled.fill(d, d.only(func(piece part) bool { return piece.extent() >= shortest }), long, radius*p.corridor)
		return &filled
	}
	// The longest strokes alone leave out a title that stands close by. Most mazes need no others for their outline.
	longest := 0.35 * d.extent()
	first := fill(longest, 1.3)
	if len(first.openings) == 2 && first.sound() && max(first.openings[0].width, first.openings[1].width) < 2*p.corridor {
		return first
	}
	best := first
	if slices.ContainsFunc(d.parts, func(piece part) bool { return piece.extent() >= long && piece.extent() < longest }) {
		best = fill(long, 1.3)
	}
	// Between two signs in openings side by side, the outer wall is one short stroke.
	if len(best.openings) == 1 && len(best.loose) == 0 {
		if all := fill(p.shortestWall(), 1.3); len(all.openings) == 2 && len(all.loose) == 2 {
			return all
		}
	}
	// Closing by a small disc leaves the notches of an outline out of the body, but does not bridge a wide opening.
	if count := len(best.openings); count == 1 || count > 2 && count <= 12 {
		if wider := fill(longest, 2.6); len(wider.openings) == 2 || len(wider.openings) == 1 && count > 2 {
			return wider
		}
	}
	return best
}

// fill finds the body of the maze from its long strokes, and takes in the short ones that lie inside.
func (p *plan) fill(d drawing, frame []bool, long, radius float64) {
	labels, bodies := p.label(invert(p.exterior(frame, radius)), p.ring())
	// Of a maze and a picture beside it, the maze has more lines.
	lines := make([]int, len(bodies))
	for pixel, in := range frame {
		if in && (!frame[pixel+1] || !frame[pixel+p.w]) {
			lines[labels[pixel]]++
		}
	}
	most := slices.Max(lines)
	body := int32(slices.Index(lines, most))
	p.twin = len(slices.DeleteFunc(slices.Clone(lines), func(count int) bool { return 3*count < 2*most })) > 1
	if pointed := labels[p.hint]; pointed != 0 && 4*lines[pointed] > most {
		body = pointed
	}
	p.body, p.outside = bodies[body], invert(p.where(func(pixel int) bool { return labels[pixel] == body }))
	inside := make([]int, len(d.parts))
	for pixel, label := range d.labels {
		if !p.outside[pixel] {
			inside[label]++
		}
	}
	isWall := make([]bool, len(d.parts))
	for i, piece := range d.parts {
		// The wall between two openings side by side sticks out of the body a little. An arrow does so more.
		within := 10*inside[i] >= 7*piece.area
		switch {
		case piece.area == 0 || inside[i] == 0:
		case !p.isSign(piece) && (piece.extent() >= long || within && piece.extent() >= p.shortestWall()):
			isWall[i], p.outline = true, p.outline+piece.perimeter
		case 2*inside[i] > piece.area && piece.extent() > max(1.5*p.stroke, p.corridor/4):
			p.loose = append(p.loose, piece)
		}
	}
	p.walls = p.where(func(pixel int) bool { return isWall[d.labels[pixel]] })
	p.fragments = p.where(func(pixel int) bool { return d.labels[pixel] != 0 && !p.walls[pixel] && !p.outside[pixel] })
	p.clearance = p.distances(p.walls)
	p.findFloor(usualPassage * p.corridor)
	p.twin = p.twin || p.hasNeighbour()
}

// hasNeighbour reports whether the body is two mazes that stand close, each with a way in and a way out.
func (p *plan) hasNeighbour() bool {
	mouths := make([]int, len(p.regions))
	for _, m := range p.mouths {
		mouths[m.region]++
		if m.region != p.main && mouths[m.region] > 1 && len(p.openings) > 1 && 2*p.regions[m.region].perimeter > p.regions[p.main].perimeter {
			return true
		}
	}
	return false
}

// isSign reports whether a stroke is a blob that fills about a cell, among walls that are lines.
func (p *plan) isSign(piece part) bool {
	shorter := float64(min(piece.box.Dx(), piece.box.Dy()))
	return p.thin() && piece.extent() < 1.7*p.corridor && 1.3*shorter > piece.extent() && shorter > 3*p.stroke &&
		2*float64(piece.area)/float64(piece.perimeter) > 1.25*p.stroke
}

// shortestWall is the least extent of a stroke that stands free and is still a wall.
func (p *plan) shortestWall() float64 {
	if p.thin() {
		return 0.85 * p.corridor
	}
	return 0.4 * min(p.corridor, p.stroke)
}

func (p *plan) thin() bool { return p.stroke < 0.65*p.corridor }

// exterior returns what lies outside the morphological closing of some walls by a disc, once its holes are filled.
func (f field) exterior(walls []bool, radius float64) []bool {
	radius = max(radius, 0)
	margin := int(radius) + 3
	around := field{f.w + 2*margin, f.h + 2*margin}
	row := func(y int) int { return (y+margin)*around.w + margin }
	set := make([]bool, around.w*around.h)
	for y := range f.h {
		copy(set[row(y):], walls[y*f.w:][:f.w])
	}
	distances, reach := around.distances(set), chamfer(radius)
	free := around.where(func(pixel int) bool { return distances[pixel] > reach })
	clear(set)
	around.flood(around.w+1, free, func(pixel, _ int) bool {
		set[pixel] = true
		return true
	})
	distances = around.distances(set)
	return invert(f.where(func(pixel int) bool { return distances[row(pixel/f.w)+pixel%f.w] > reach }))
}

// borderless reads a drawing as a map whose border is the picture's edge.
func (d drawing) borderless() *plan {
	p := d.measure()
	p.borderless, p.outside = true, invert(p.where(func(int) bool { return true }))
	p.body = part{box: p.inner(), area: (p.w - 2) * (p.h - 2)}
	bounded := invert(p.where(func(pixel int) bool { return !p.walls[pixel] }))
	p.clearance = p.distances(bounded)
	p.corridor = max(1, p.usualWidth(p.clearance))
	p.findFloor(usualPassage * min(p.corridor, 1.5*p.stroke))
	return p
}

// shutOutMargin keeps a route from going round a drawing that stands clear of the picture's edge and holds both ends.
func (p *plan) shutOutMargin(ends [2]end) {
	outside, margin := p.exterior(p.walls, 4*p.corridor), p.inner().Inset(2)
	for pixel, wall := range p.walls {
		if wall && !p.point(pixel).In(margin) {
			return
		}
	}
	if !outside[ends[0].pixel] && !outside[ends[1].pixel] {
		p.outside = outside
		p.findFloor(p.walker)
	}
}

// findFloor finds the regions and their mouths, for a walker of some width.
func (p *plan) findFloor(width float64) {
	least := chamfer(width / 2)
	p.walker = width
	p.floor = p.where(func(pixel int) bool { return !p.outside[pixel] && p.clearance[pixel] > least })
	p.labels, p.regions = p.label(p.floor, p.sides())
	p.main, p.mouths, p.openings = 0, nil, nil
	for i, region := range p.regions {
		if region.perimeter > p.regions[p.main].perimeter {
			p.main = int32(i)
		}
	}
	if !p.borderless {
		p.findMouths()
	}
	all, open := 1, 0.0
	for i, region := range p.regions {
		if !p.isPocket(int32(i)) {
			all += region.perimeter
		}
	}
	for _, m := range p.mouths {
		if !p.isPocket(m.region) {
			open += m.width
		}
		if m.region == p.main && m.width >= narrowestOpening*p.corridor {
			p.openings = append(p.openings, m)
		}
	}
	p.reach, p.cover = float64(p.regions[p.main].perimeter)/float64(all), 1-open/float64(max(1, p.body.perimeter))
}

func (p *plan) findMouths() {
	shore := p.where(func(pixel int) bool {
		return p.floor[pixel] && (p.outside[pixel-1] || p.outside[pixel+1] || p.outside[pixel-p.w] || p.outside[pixel+p.w])
	})
	labels, shores := p.label(shore, p.ring())
	mouths := make([]mouth, len(shores))
	for pixel, label := range labels {
		if width := across(p.clearance[pixel]); label != 0 && width > mouths[label].width {
			mouths[label] = mouth{pixel, width, p.labels[pixel]}
		}
	}
	p.mouths = mouths[1:]
}

// isPocket reports whether a region is too small to be part of a maze: a dent in the outline, or a hole in a stroke.
func (p *plan) isPocket(region int32) bool {
	if region == p.main {
		return false
	}
	cells := float64(p.regions[region].area) / (p.corridor * p.corridor)
	return cells < 0.1 || cells < 2.5 && slices.ContainsFunc(p.mouths, func(m mouth) bool { return m.region == region })
}

// cells is about how many cells the main region has.
func (p *plan) cells() float64 {
	if p.main == 0 {
		return 0
	}
	return float64(p.regions[p.main].perimeter) / (2 * (p.corridor + p.stroke))
}

// sound reports whether the plan looks like a maze in an outer wall.
func (p *plan) sound() bool {
	const fewestCells, mostOpenings = 5, 6
	// Lines taken for corridors, between walls of bare paper, fall apart at the openings.
	if p.stroke > 2.5*p.corridor && p.reach < 0.95 {
		return false
	}
	return p.cells() >= fewestCells && p.reach >= 0.4 && p.cover >= 0.75 && len(p.openings) <= mostOpenings &&
		60*p.body.area > p.w*p.h && 4*p.regions[p.main].perimeter > p.outline
}

// clean reports whether the floor is free of the many fragments that noise leaves.
func (p *plan) clean() bool {
	return float64(len(p.regions)+len(p.loose)-len(p.mouths)) < 6+p.cells()/5
}

// wallsAreGround reports whether the picture's edge is mostly wall.
func (p *plan) wallsAreGround() bool {
	walls, box := 0, p.inner()
	corners := []image.Point{box.Min, {box.Max.X - 1, 1}, box.Max.Sub(image.Pt(1, 1)), {1, box.Max.Y - 1}}
	for i, corner := range corners {
		Line(corner, corners[(i+1)%4], func(at image.Point) {
			if p.walls[p.pixel(at)] {
				walls++
			}
		})
	}
	return walls > box.Dx()+box.Dy()
}
