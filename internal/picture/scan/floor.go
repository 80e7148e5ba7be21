package scan

import "github.com/maze/maze/internal/picture/imaging"

// A floor is where a walker of some width can stand.
type floor struct {
	walkable []bool
	// Its parts are regions, of which main has the longest perimeter.
	regionOf []int32
	regions  []imaging.Part
	main     int32
	// mouths are where regions meet the outside, and openings those of main that are wide enough.
	mouths, openings []mouth
	// reach is main's share of the floor, and cover the share of the body's outline that is wall.
	reach, cover float64
}

type mouth struct {
	pixel  int // the middle
	width  float64
	region int32
}

// Widths, in corridors. A hexagon's side, less the wall, comes close to the usual walker's.
const (
	narrowWalker, usualWalker, wideWalker = 0.15, 0.3, 0.5
	narrowestOpening, widestOpening       = 0.35, 2
)

// What a maze has at least, or at most.
const fewestCells, mostOpenings = 5, 6

// leastReach leaves room for a maze that is cut in two.
const leastReach = 0.4

// findFloor takes the widest walker that gets everywhere: a flaw in a wall lets only a narrower one by.
func (p *Plan) findFloor(clearance []uint16) {
	// The shares of the floor that the wide walker may lose, and that the narrow one must gain.
	const lost, gained = 0.002, 0.02
	p.clearance = clearance
	p.floor = p.floorFor(usualWalker)
	if p.Cells() < fewestCells {
		return
	}
	wide := p.floorFor(wideWalker)
	if wide.reach > p.reach-lost && len(wide.openings) == len(p.openings) && p.cellsOf(wide.regions[wide.main]) > nearlyAll*p.Cells() {
		p.floor = wide
	} else if p.reach < 1-gained {
		if narrow := p.floorFor(narrowWalker); narrow.reach > p.reach+gained && len(narrow.openings) >= len(p.openings) {
			p.floor = narrow
		}
	}
}

// nearlyAll leaves room for a few cells that are sealed, or lost to noise.
const nearlyAll = 0.9

func (p *Plan) floorFor(walker float64) (f floor) {
	least := imaging.Chamfer(walker * p.corridor / 2)
	f.walkable = make([]bool, len(p.walls))
	for pixel, clearance := range p.clearance {
		f.walkable[pixel] = clearance > least && !p.outside[pixel]
	}
	f.regionOf, f.regions = p.Label(f.walkable, imaging.FourWay)
	for i, region := range f.regions {
		if region.Perimeter > f.regions[f.main].Perimeter {
			f.main = int32(i)
		}
	}
	if !p.Borderless {
		f.mouths = p.mouthsOf(f)
	}
	all, open, pockets := 1, 0.0, p.pockets(f)
	for i, region := range f.regions {
		if !pockets[i] {
			all += region.Perimeter
		}
	}
	for _, m := range f.mouths {
		if !pockets[m.region] {
			open += m.width
		}
		if m.region == f.main && m.width >= narrowestOpening*p.corridor {
			f.openings = append(f.openings, m)
		}
	}
	f.reach, f.cover = float64(f.regions[f.main].Perimeter)/float64(all), 1-open/float64(max(1, p.body.Perimeter))
	return f
}

func (p *Plan) mouthsOf(f floor) []mouth {
	var rim []int
	set := make([]bool, len(f.walkable))
	for pixel, in := range f.walkable {
		if in && p.Touches(pixel, p.outside, true) {
			set[pixel], rim = true, append(rim, pixel)
		}
	}
	labels, parts := p.Label(set, imaging.EightWay)
	mouths := make([]mouth, len(parts))
	for _, pixel := range rim {
		if width := imaging.Across(p.clearance[pixel]); width > mouths[labels[pixel]].width {
			mouths[labels[pixel]] = mouth{pixel, width, f.regionOf[pixel]}
		}
	}
	return mouths[1:]
}

// pockets tells the regions that are too small to be part of a maze: holes in a stroke, and dents in the outline.
func (p *Plan) pockets(f floor) []bool {
	// In square corridors.
	const hole, dent = 0.1, 2.5
	under := func(region int32, cells float64) bool {
		return region != f.main && float64(f.regions[region].Area) < cells*p.corridor*p.corridor
	}
	pockets := make([]bool, len(f.regions))
	for i := range pockets {
		pockets[i] = i == 0 || under(int32(i), hole)
	}
	for _, m := range f.mouths {
		pockets[m.region] = under(m.region, dent)
	}
	return pockets
}
