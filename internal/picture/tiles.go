package picture

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/picture/imaging"
	"github.com/maze/maze/internal/tilemap"
)

// findTiles finds how many pixels make a tile: the same number throughout, or one number for walls and another for corridors.
func (e *exact) findTiles() {
	across, down := e.pixels.Transitions()
	l := tilemap.FindLattice(across, down)
	if l == tilemap.UnitLattice && e.pixels.CheckRegular() != nil {
		l = drawnLattice(e.pixels, min(down[0], across[0])) // the top or the left wall ends at the first cut
		e.signed = l != tilemap.UnitLattice
	}
	// Corridors of 2 between walls of 1 are as likely to be meant as tiles.
	b := l.Down
	if e.cells = l.Across == b && b.Wall != b.Corridor && b != (tilemap.Bands{Wall: 1, Corridor: 2}); !e.cells {
		size := 0
		for _, cut := range slices.Concat(across, down) {
			size = codec.GCD(size, cut)
		}
		b = tilemap.Bands{Wall: size, Corridor: size}
	}
	columns, rows := b.Edges(e.pixels.Width), b.Edges(e.pixels.Height)
	e.bands, e.corridor, e.tiles = b, b.Corridor, e.pixels
	if b != tilemap.UnitLattice.Down {
		e.tiles = e.pixels.Shrink(columns, rows)
	}
	// A drawing leaves out the corners that no wall meets.
	for y := 2; y < e.tiles.Height-1 && b.Wall < b.Corridor; y += 2 {
		for x := 2; x < e.tiles.Width-1; x += 2 {
			e.tiles.Walls.Add(y*e.tiles.Width + x)
		}
	}
	e.centre = func(x, y int) image.Point {
		return e.frame.Min.Add(image.Pt((columns[x]+columns[x+1]-1)/2, (rows[y]+rows[y+1]-1)/2))
	}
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
	// In a cell of up to so many pixels a mark reaches the walls, and only the corners stay clear.
	const narrowCell = 16
	for y := range p.Height {
		row := b.Index(y)
		top, bottom := b.Begin(row), b.Begin(row+1)-1
		for column := 0; b.Begin(column) < p.Width; column++ {
			left, right := b.Begin(column), b.Begin(column+1)-1
			wall, step := p.Wall(left, top), 1
			if !wall && row%2 == 1 && column%2 == 1 {
				switch narrow, inner := b.Corridor <= narrowCell, y != top && y != bottom; {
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

// isMaze reports whether tiles are a maze as they stand: with corridors of a few tiles, the right way round, and
// inside an outer wall unless the user has placed the ends.
func isMaze(p *tilemap.Bitmap, regular, placed bool) bool {
	const (
		// The least shares of all tiles that are floor, and of the border that is wall.
		leastFloor, leastBorder = 0.05, 0.7
		// A regular maze has at most so many gaps, and this share of its border besides. More are a mask's outside.
		mostGaps, gapShare = 6, 0.05
		// The tiles of a drawing, or of a coarse one, lie mostly amid their like: over these shares of floor and of walls.
		floorAmid, wallsAmid = 1.0 / 3, 2.0 / 3
		// Floor all round tells nothing in fewer tiles a side.
		smallest = 7
	)
	whole, isWall := image.Rect(0, 0, p.Width, p.Height), func(at image.Point) bool { return p.Wall(at.X, at.Y) }
	walls, all := imaging.Border(whole, isWall)
	area, walled := float64(p.Width*p.Height), float64(p.Walls.Count())
	if walled > (1-leastFloor)*area {
		return false
	} else if placed && regular {
		return true
	} else if !placed && (float64(walls) < leastBorder*float64(all) || regular && float64(all-walls) > mostGaps+gapShare*float64(all)) {
		return false
	}
	floor, amid := whole.Inset(1), map[bool]float64{}
	if !regular {
		floor = image.Rectangle{}
		for y := range p.Height {
			for x := range p.Width {
				if !p.Wall(x, y) {
					floor = floor.Union(image.Rect(x, y, x+1, y+1))
				}
				if isInterior(p, x, y) {
					amid[p.Wall(x, y)]++
				}
			}
		}
	}
	if !placed && (amid[false] > floorAmid*(area-walled) || amid[true] > wallsAmid*walled) {
		return false
	} else if min(floor.Dx(), floor.Dy()) < smallest || !floor.In(whole.Inset(1)) || walls < all {
		return true
	}
	// Light walls on a dark ground look like one corridor right round the maze, which its openings interrupt.
	stubs, wasWall := 0, isWall(floor.Min)
	imaging.Border(floor, func(at image.Point) bool {
		if isWall(at) && !wasWall {
			stubs++
		}
		wasWall = isWall(at)
		return wasWall
	})
	return stubs > 2 || floor == whole.Inset(1) && (stubs < 2 || isConnected(p))
}

// floorMayBeLines reports whether the tiles could be a drawing the wrong way round: with walls that are irregular and light,
// or wider than the floor, or that leave a margin all round.
func (e *exact) floorMayBeLines(regular, light bool) bool {
	floor, _ := imaging.Border(image.Rect(0, 0, e.tiles.Width, e.tiles.Height).Inset(1), func(at image.Point) bool { return !e.tiles.Wall(at.X, at.Y) })
	return !regular && light || e.bands.Wall > e.bands.Corridor || floor == 0
}

// marginMayBeWall reports whether a margin of one tile could be the outer wall, and the floor's pieces the walls that hang on it.
func (e *exact) marginMayBeWall() bool {
	return e.frame == image.Rectangle{Max: e.image.Bounds().Size()}.Inset(e.bands.Wall) && !isConnected(e.tiles)
}

// isConnected reports whether all the floor is. It takes a bit for each tile, where labels would take gigabytes.
func isConnected(p *tilemap.Bitmap) bool {
	whole, reached, first := image.Rect(0, 0, p.Width, p.Height), slices.Clone(p.Walls), 0
	for reached.Has(first) {
		first++
	}
	for pending := []image.Point{{first % p.Width, first / p.Width}}; len(pending) > 0; pending = pending[1:] {
		if at := pending[0]; at.In(whole) && !reached.Has(at.Y*p.Width+at.X) {
			reached.Add(at.Y*p.Width + at.X)
			pending = append(pending, image.Pt(at.X+1, at.Y), image.Pt(at.X-1, at.Y), image.Pt(at.X, at.Y+1), image.Pt(at.X, at.Y-1))
		}
	}
	return reached.Count() == p.Width*p.Height
}

// isInterior reports whether a tile is like those two away from it on all four sides, and like those between.
func isInterior(p *tilemap.Bitmap, x, y int) bool {
	if x < 2 || y < 2 || x >= p.Width-2 || y >= p.Height-2 {
		return false
	}
	for _, step := range [][2]int{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {2, 0}, {-2, 0}, {0, 2}, {0, -2}} {
		if p.Wall(x+step[0], y+step[1]) != p.Wall(x, y) {
			return false
		}
	}
	return true
}
