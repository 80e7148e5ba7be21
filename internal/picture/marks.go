package picture

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/tilemap"
)

// Below this many pixels across, a mark cannot be told from a piece of wall.
const smallestMark = 9

// A component is dark pixels that touch each other and no others.
type component struct {
	box           image.Rectangle
	first, pixels int
}

// eachInComponent visits the component that a pixel is in, and adds it to seen.
func eachInComponent(p *tilemap.Bitmap, first int, seen grid.Bits, visit func(x, y int)) {
	seen.Add(first)
	var next []int32
	for ring := []int32{int32(first)}; len(ring) > 0; ring, next = next, ring[:0] {
		for _, pixel := range ring {
			x, y := int(pixel)%p.Width, int(pixel)/p.Width
			visit(x, y)
			for nearY := max(y-1, 0); nearY <= min(y+1, p.Height-1); nearY++ {
				for nearX := max(x-1, 0); nearX <= min(x+1, p.Width-1); nearX++ {
					if near := nearY*p.Width + nearX; p.Walls.Has(near) && !seen.Has(near) {
						seen.Add(near)
						next = append(next, int32(near))
					}
				}
			}
		}
	}
}

// noMark is the kind of a component that is neither a disc nor a star.
const noMark = -1

// markKind tells a disc and a star by how they fill their box. A slanting
// wall may cross the box, so the component's own pixels are added to own and tested there.
func markKind(p *tilemap.Bitmap, b component, own grid.Bits) int {
	width, height := b.box.Dx(), b.box.Dy()
	fill := 100 * float64(b.pixels) / float64(width*height)
	if min(width, height) < smallestMark || 4*max(width, height) > 5*min(width, height) || fill < 33 {
		return noMark
	}
	eachInComponent(p, b.first, own, func(_, _ int) {})
	dark := func(across, down int) bool { // in tenths of the box
		return own.Has((b.box.Min.Y+((height-1)*down+5)/10)*p.Width + b.box.Min.X + ((width-1)*across+5)/10)
	}
	if !dark(5, 5) || !dark(4, 4) || !dark(6, 4) || dark(0, 0) || dark(10, 0) {
		return noMark
	}
	switch {
	case fill > 68 && fill < 94 && !dark(0, 10) && !dark(10, 10) && dark(5, 9) && dark(3, 2) && dark(7, 8):
		return tilemap.StartTile
	case fill < 65 && !dark(5, 10) && dark(4, 6) && dark(6, 6):
		return tilemap.GoalTile
	}
	return noMark
}

// extractMarks turns the disc and the stars of package render into ends, and takes
// them out of the walls. It does nothing, and says so, unless there is
// one disc and a star.
func extractMarks(p *tilemap.Bitmap) bool {
	var found codec.Ends
	seen, own := grid.NewBits(p.Width*p.Height), grid.NewBits(p.Width*p.Height)
	for pixel := range p.Width * p.Height {
		if !p.Walls.Has(pixel) || seen.Has(pixel) {
			continue
		}
		b := component{first: pixel}
		eachInComponent(p, pixel, seen, func(x, y int) { b.box, b.pixels = b.box.Union(image.Rect(x, y, x+1, y+1)), b.pixels+1 })
		centre := b.box.Min.Add(b.box.Max).Sub(image.Pt(1, 1)).Div(2)
		kind := markKind(p, b, own)
		if kind != noMark && found.Add(kind == tilemap.StartTile, codec.Marker{Point: centre, Position: p.Locate(centre)}) != nil {
			return false
		}
	}
	if len(found.Starts) != 1 || len(found.Goals) == 0 {
		return false
	}
	p.Starts, p.Goals = found.Starts, found.Goals
	clear(seen)
	for _, m := range slices.Concat(p.Starts, p.Goals) {
		eachInComponent(p, m.Y*p.Width+m.X, seen, func(x, y int) { p.Walls.Remove(y*p.Width + x) })
	}
	return true
}

// drawnLattice finds the bands of a drawing with thin walls and wide corridors.
// Whatever stands free inside a cell, such as a letter or an arrow, blocks no
// way and is passed over. It returns UnitLattice for any other picture.
func drawnLattice(p *tilemap.Bitmap, wall int) tilemap.Lattice {
	const widestCell = 1024
	for period := min(widestCell, p.Width, p.Height); period > 2; period-- {
		b := tilemap.Bands{Wall: wall, Corridor: period - wall}
		if wall == p.Width%period && wall == p.Height%period && b.Corridor > 2 && p.Width+p.Height > 2*(period+wall) && fitsBands(p, b) {
			return tilemap.Lattice{Across: b, Down: b}
		}
	}
	return tilemap.UnitLattice
}

// fitsBands reports whether each tile is of one colour, but for the inside of cells.
func fitsBands(p *tilemap.Bitmap, b tilemap.Bands) bool {
	for y := range p.Height {
		row := b.Index(y)
		top, bottom := b.Begin(row), b.Begin(row+1)-1
		for column := 0; b.Begin(column) < p.Width; column++ {
			left, right := b.Begin(column), b.Begin(column+1)-1
			wall, step := p.Wall(left, top), 1
			if !wall && row%2 == 1 && column%2 == 1 {
				// In a narrow cell a mark reaches the walls, and only the corners stay clear.
				switch narrow, inner := b.Corridor <= 16, y != top && y != bottom; {
				case narrow && inner:
					continue
				case narrow || inner:
					step = right - left
				}
			}
			for x := left; x <= right; x += step {
				if p.Wall(x, y) != wall {
					return false
				}
			}
		}
	}
	return true
}

// addPosts puts back the corners that a drawing leaves out where no wall meets
// them. It does nothing unless the outer wall has all of its own.
func addPosts(p *tilemap.Bitmap) {
	for _, inner := range []bool{false, true} {
		for y := 0; y < p.Height; y += 2 {
			for x := 0; x < p.Width; x += 2 {
				if inner {
					p.Walls.Add(y*p.Width + x)
				} else if (x%(p.Width-1) == 0 || y%(p.Height-1) == 0) && !p.Wall(x, y) {
					return
				}
			}
		}
	}
}

// wallOffOutside turns the outside round a drawing into wall, and with it the holes
// of a mask. It relies on the only gaps being at the marked ends, and does
// nothing, and says so, if the outside gets in elsewhere.
func wallOffOutside(p *tilemap.Bitmap) bool {
	size := p.Width * p.Height
	isEnd := grid.NewBits(size)
	for _, m := range slices.Concat(p.Starts, p.Goals) {
		isEnd.Add(m.Y*p.Width + m.X)
	}
	var border []int
	for tile := range size {
		if x, y := tile%p.Width, tile/p.Width; (min(x, y) == 0 || x == p.Width-1 || y == p.Height-1) && !p.Walls.Has(tile) && !isEnd.Has(tile) {
			border = append(border, tile)
		}
	}
	outside, gaps := floodFill(p, border, isEnd)
	if gaps > len(p.Starts)+len(p.Goals) {
		return false
	}
	inside, _ := floodFill(p, []int{p.Starts[0].Y*p.Width + p.Starts[0].X}, outside)
	// Without a mask, a sealed area is a part of the maze.
	masked := len(border) > gaps
	for tile := range size {
		if outside.Has(tile) || masked && !inside.Has(tile) && !isEnd.Has(tile) {
			p.Walls.Add(tile)
		}
	}
	return true
}

// floodFill finds the floor that can be reached without entering a barred tile, and
// counts how often it came up against one.
func floodFill(p *tilemap.Bitmap, pending []int, barred grid.Bits) (reached grid.Bits, stops int) {
	reached = grid.NewBits(p.Width * p.Height)
	for _, tile := range pending {
		reached.Add(tile)
	}
	for ; len(pending) > 0; pending = pending[1:] {
		from := image.Pt(pending[0]%p.Width, pending[0]/p.Width)
		for _, move := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			to := from.Add(move)
			switch tile := to.Y*p.Width + to.X; {
			case !to.In(image.Rect(0, 0, p.Width, p.Height)) || p.Walls.Has(tile) || reached.Has(tile):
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
