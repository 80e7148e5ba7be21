package scan

import (
	"cmp"
	"image"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// Centreline thins the floor to lines down the middle of its corridors, with the same loops and dead
// ends, and visits the pairs of neighbours on them. The ends stay on those lines.
func (p *Plan) Centreline(ends [2]image.Point, visit func(a, b image.Point)) {
	kept, anchors := p.keptRegions(ends[:]), []int{p.FromPicture(ends[0]), p.FromPicture(ends[1])}
	line := p.Where(func(pixel int) bool { return kept[p.regionOf[pixel]] })
	p.skeletonize(line, anchors)
	for p.prune(line, anchors) {
	}
	for pixel, in := range line {
		// Where four lines meet, a block of 2×2 can be left, which is no loop.
		if in && line[pixel+1] && !(line[pixel+p.W] && line[pixel+p.W+1]) {
			visit(p.InPicture(pixel), p.InPicture(pixel+1))
		}
		if in && line[pixel+p.W] {
			visit(p.InPicture(pixel), p.InPicture(pixel+p.W))
		}
	}
}

// keptRegions are the main one, those with an end, and sealed corridors.
func (p *Plan) keptRegions(ends []image.Point) []bool {
	kept := p.pockets(p.floor)
	for i, region := range p.regions {
		kept[i] = !kept[i] && !p.isRoomy(region)
	}
	for _, m := range p.mouths {
		kept[m.region] = false
	}
	for _, at := range ends {
		kept[p.regionOf[p.FromPicture(at)]] = true
	}
	kept[p.main], kept[0] = true, false
	return kept
}

// skeletonize takes away, nearest the walls first, each pixel that nothing depends on and that ends no line.
func (p *Plan) skeletonize(line []bool, anchors []int) {
	ring := p.Ring()
	var byClearance [][]int32
	add := func(pixel int, level uint16) {
		byClearance = append(byClearance, make([][]int32, max(0, int(level)+1-len(byClearance)))...)
		byClearance[level] = append(byClearance[level], int32(pixel))
	}
	for pixel, in := range line {
		if in {
			add(pixel, p.clearance[pixel])
		}
	}
	for level := 0; level < len(byClearance); level++ {
		for i := 0; i < len(byClearance[level]); i++ {
			pixel := int(byClearance[level][i])
			if !line[pixel] || !isSimple(line, pixel, ring) || slices.Contains(anchors, pixel) {
				continue
			}
			line[pixel] = false
			for _, step := range ring {
				if line[pixel+step] && int(p.clearance[pixel+step]) <= level {
					add(pixel+step, uint16(level))
				}
			}
		}
	}
}

// isSimple reports whether a pixel has several neighbours, and they hang together without it (Yokoi's number is 1).
func isSimple(set []bool, pixel int, ring []int) bool {
	sides, groups := 0, 0
	for i := 0; i < 8; i += 2 {
		if !set[pixel+ring[i]] {
			continue
		}
		sides++
		if !set[pixel+ring[i+1]] || !set[pixel+ring[(i+2)%8]] {
			groups++
		}
	}
	return groups == 1 && sides > 1
}

// prune takes off the spurs that only point into a corner, and reports whether there were any.
func (p *Plan) prune(line []bool, anchors []int) (pruned bool) {
	// In corridors: the least depth of a dead end, and the length beyond which none is traced.
	const shallowest, longest = 0.5, 6
	sides := p.Sides()
	neighbours := func(pixel int) (count int) {
		for _, step := range sides {
			if line[pixel+step] {
				count++
			}
		}
		return count
	}
	// A spur's depth is how far the floor at its tip reaches beyond the floor at its root.
	trace := func(tip int) (spur []int, depth float64) {
		at, from := tip, 0
		for neighbours(at) <= 2 && !slices.Contains(anchors, at) {
			next := slices.IndexFunc(sides, func(step int) bool { return line[at+step] && at+step != from })
			if next < 0 || float64(len(spur)) > longest*p.corridor+imaging.Across(p.clearance[at]) {
				return nil, p.corridor
			}
			spur, from, at = append(spur, at), at, at+sides[next]
		}
		return spur, imaging.Apart(p.Point(tip), p.Point(at)) + (imaging.Across(p.clearance[tip])-imaging.Across(p.clearance[at]))/2
	}
	depths := map[int]float64{}
	var tips []int
	for pixel, in := range line {
		if in && neighbours(pixel) == 1 {
			tips = append(tips, pixel)
			_, depths[pixel] = trace(pixel)
		}
	}
	slices.SortStableFunc(tips, func(a, b int) int { return cmp.Compare(depths[a], depths[b]) })
	for _, tip := range tips {
		if spur, depth := trace(tip); depth < shallowest*p.corridor && len(spur) > 0 {
			for _, pixel := range spur {
				line[pixel] = false
			}
			pruned = true
		}
	}
	return pruned
}
