package format

import (
	"image"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

// Below this many pixels across, a mark cannot be told from a piece of wall.
const smallestMark = 9

// A blob is dark pixels that touch each other and no others.
type blob struct {
	box           image.Rectangle
	first, pixels int
}

// eachInBlob visits the blob that a pixel is in, and adds it to seen.
func (p *picture) eachInBlob(first int, seen grid.Bits, visit func(x, y int)) {
	seen.Add(first)
	var next []int32
	for ring := []int32{int32(first)}; len(ring) > 0; ring, next = next, ring[:0] {
		for _, pixel := range ring {
			x, y := int(pixel)%p.width, int(pixel)/p.width
			visit(x, y)
			for nearY := max(y-1, 0); nearY <= min(y+1, p.height-1); nearY++ {
				for nearX := max(x-1, 0); nearX <= min(x+1, p.width-1); nearX++ {
					if near := nearY*p.width + nearX; p.walls.Has(near) && !seen.Has(near) {
						seen.Add(near)
						next = append(next, int32(near))
					}
				}
			}
		}
	}
}

// markKind tells a disc and a star by how they fill their box. A slanting
// wall may cross the box, so the blob's own pixels are added to own and tested there.
func (p *picture) markKind(b blob, own grid.Bits) int {
	width, height := b.box.Dx(), b.box.Dy()
	fill := 100 * float64(b.pixels) / float64(width*height)
	if min(width, height) < smallestMark || 4*max(width, height) > 5*min(width, height) || fill < 33 {
		return strangeTile
	}
	p.eachInBlob(b.first, own, func(_, _ int) {})
	dark := func(across, down int) bool { // in tenths of the box
		return own.Has((b.box.Min.Y+((height-1)*down+5)/10)*p.width + b.box.Min.X + ((width-1)*across+5)/10)
	}
	if !dark(5, 5) || !dark(4, 4) || !dark(6, 4) || dark(0, 0) || dark(10, 0) {
		return strangeTile
	}
	switch {
	case fill > 68 && fill < 94 && !dark(0, 10) && !dark(10, 10) && dark(5, 9) && dark(3, 2) && dark(7, 8):
		return startTile
	case fill < 65 && !dark(5, 10) && dark(4, 6) && dark(6, 6):
		return goalTile
	}
	return strangeTile
}

// liftMarks turns the disc and the stars of package render into ends, and takes
// them out of the walls. It does nothing, and says so, unless there is
// one disc and a star.
func (p *picture) liftMarks() bool {
	var found ends
	seen, own := grid.NewBits(p.width*p.height), grid.NewBits(p.width*p.height)
	for pixel := range p.width * p.height {
		if !p.walls.Has(pixel) || seen.Has(pixel) {
			continue
		}
		b := blob{first: pixel}
		p.eachInBlob(pixel, seen, func(x, y int) { b.box, b.pixels = b.box.Union(image.Rect(x, y, x+1, y+1)), b.pixels+1 })
		centre := maze.Point(b.box.Min.Add(b.box.Max).Sub(image.Pt(1, 1)).Div(2))
		kind := p.markKind(b, own)
		if found.add(kind, mark{centre, p.locate(centre)}) != nil {
			return false
		}
	}
	if len(found.starts) != 1 || len(found.goals) == 0 {
		return false
	}
	p.starts, p.goals = found.starts, found.goals
	clear(seen)
	for _, m := range slices.Concat(p.starts, p.goals) {
		p.eachInBlob(m.Y*p.width+m.X, seen, func(x, y int) { p.walls.Remove(y*p.width + x) })
	}
	return true
}

// drawnLattice finds the bands of a drawing with thin walls and wide corridors.
// Whatever stands free inside a cell, such as a letter or an arrow, blocks no
// way and is passed over. It returns unitLattice for any other picture.
func (p *picture) drawnLattice(wall int) lattice {
	const widestCell = 1024
	for period := min(widestCell, p.width, p.height); period > 2; period-- {
		b := bands{wall, period - wall}
		if wall == p.width%period && wall == p.height%period && b.corridor > 2 && p.width+p.height > 2*(period+wall) && p.keepsTo(b) {
			return lattice{b, b}
		}
	}
	return unitLattice
}

// keepsTo reports whether each tile is of one colour, but for the inside of cells.
func (p *picture) keepsTo(b bands) bool {
	for y := range p.height {
		row := b.index(y)
		top, bottom := b.begin(row), b.begin(row+1)-1
		for column := 0; b.begin(column) < p.width; column++ {
			left, right := b.begin(column), b.begin(column+1)-1
			wall, step := p.wall(left, top), 1
			if !wall && row%2 == 1 && column%2 == 1 {
				// In a narrow cell a mark reaches the walls, and only the corners stay clear.
				switch narrow, inner := b.corridor <= 16, y != top && y != bottom; {
				case narrow && inner:
					continue
				case narrow || inner:
					step = right - left
				}
			}
			for x := left; x <= right; x += step {
				if p.wall(x, y) != wall {
					return false
				}
			}
		}
	}
	return true
}

// addPosts puts back the corners that a drawing leaves out where no wall meets
// them. It does nothing unless the outer wall has all of its own.
func (p *picture) addPosts() {
	for _, inner := range []bool{false, true} {
		for y := 0; y < p.height; y += 2 {
			for x := 0; x < p.width; x += 2 {
				if inner {
					p.walls.Add(y*p.width + x)
				} else if (x%(p.width-1) == 0 || y%(p.height-1) == 0) && !p.wall(x, y) {
					return
				}
			}
		}
	}
}

// wallOffOutside turns the outside round a drawing into wall, and with it the holes
// of a mask. It relies on the only gaps being at the marked ends, and does
// nothing, and says so, if the outside gets in elsewhere.
func (p *picture) wallOffOutside() bool {
	size := p.width * p.height
	isEnd := grid.NewBits(size)
	for _, m := range slices.Concat(p.starts, p.goals) {
		isEnd.Add(m.Y*p.width + m.X)
	}
	var border []int
	for tile := range size {
		if x, y := tile%p.width, tile/p.width; (min(x, y) == 0 || x == p.width-1 || y == p.height-1) && !p.walls.Has(tile) && !isEnd.Has(tile) {
			border = append(border, tile)
		}
	}
	outside, gaps := p.flood(border, isEnd)
	if gaps > len(p.starts)+len(p.goals) {
		return false
	}
	inside, _ := p.flood([]int{p.starts[0].Y*p.width + p.starts[0].X}, outside)
	// Without a mask, a sealed area is a part of the maze.
	masked := len(border) > gaps
	for tile := range size {
		if outside.Has(tile) || masked && !inside.Has(tile) && !isEnd.Has(tile) {
			p.walls.Add(tile)
		}
	}
	return true
}

// flood finds the floor that can be reached without entering a barred tile, and
// counts how often it came up against one.
func (p *picture) flood(pending []int, barred grid.Bits) (reached grid.Bits, stops int) {
	reached = grid.NewBits(p.width * p.height)
	for _, tile := range pending {
		reached.Add(tile)
	}
	for ; len(pending) > 0; pending = pending[1:] {
		from := image.Pt(pending[0]%p.width, pending[0]/p.width)
		for _, move := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			to := from.Add(move)
			switch tile := to.Y*p.width + to.X; {
			case !to.In(image.Rect(0, 0, p.width, p.height)) || p.walls.Has(tile) || reached.Has(tile):
			case barred.Has(tile):
				stops++
			default:
				reached.Add(tile)
				pending = append(pending, tile)
			}
		}
	}
	return reached, stops
}
