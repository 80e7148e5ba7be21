package scan

import (
	"cmp"
	"image"
	"slices"
)

// centreline thins the floor to lines down the middle of its corridors, with
// the same loops and dead ends. The anchors stay on it.
func (p *plan) centreline(anchors ...int) []bool {
	kept := p.keptRegions(anchors)
	line := p.where(func(pixel int) bool { return kept[p.labels[pixel]] })
	p.skeletonize(line, anchors)
	for p.prune(line, anchors) {
	}
	return line
}

// keptRegions leaves out pockets, and the holes of an outline, which are wider than any corridor.
func (p *plan) keptRegions(anchors []int) []bool {
	kept := make([]bool, len(p.regions))
	for i, region := range p.regions {
		isHole := float64(region.area) > 0.55*p.corridor*float64(region.perimeter)
		atEdge := slices.ContainsFunc(p.mouths, func(m mouth) bool { return m.region == int32(i) })
		kept[i] = i != 0 && (int32(i) == p.main || !p.isPocket(int32(i)) && !isHole && !atEdge)
	}
	for _, pixel := range anchors {
		kept[p.labels[pixel]] = p.labels[pixel] != 0
	}
	return kept
}

// skeletonize takes away, nearest the walls first, each pixel that nothing depends on and that ends no line.
func (p *plan) skeletonize(line []bool, anchors []int) {
	ring := p.ring()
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
func (p *plan) prune(line []bool, anchors []int) (pruned bool) {
	sides := p.sides()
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
			if next < 0 || float64(len(spur)) > 6*p.corridor+across(p.clearance[at]) {
				return nil, p.corridor
			}
			spur, from, at = append(spur, at), at, at+sides[next]
		}
		return spur, gap(p.point(tip), p.point(at)) + (across(p.clearance[tip])-across(p.clearance[at]))/2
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
		if spur, depth := trace(tip); depth < 0.5*p.corridor && len(spur) > 0 {
			for _, pixel := range spur {
				line[pixel] = false
			}
			pruned = true
		}
	}
	return pruned
}

// eachLink visits the pairs of neighbours on a line, in the picture's pixels.
func (p *plan) eachLink(line []bool, visit func(a, b image.Point)) {
	for pixel, in := range line {
		// Where four lines meet, a block of 2×2 can be left, which is no loop.
		if in && line[pixel+1] && !(line[pixel+p.w] && line[pixel+p.w+1]) {
			visit(p.inPicture(pixel), p.inPicture(pixel+1))
		}
		if in && line[pixel+p.w] {
			visit(p.inPicture(pixel), p.inPicture(pixel+p.w))
		}
	}
}
