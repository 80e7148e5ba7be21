package scan

import (
	"image"
	"slices"
	"sync"

	"github.com/maze/maze/internal/picture/imaging"
)

// Grid returns the square grid that explains all of a plan's walls, or nil.
func (p *Plan) Grid(ends ...image.Point) *Grid {
	floor := sync.OnceValue(func() []bool {
		// On a square grid no opening is much wider than a corridor, so closing by a smaller disc keeps the outline's notches.
		const disc, slack = 0.7, 1.5
		body, kept := p.Body(p.walls, disc*p.corridor+slack), p.keptRegions(ends)
		return p.Where(func(pixel int) bool { return kept[p.regionOf[pixel]] && body[pixel] })
	})
	for _, v := range p.views() {
		across, down := p.profile(v, false), p.profile(v, true)
		var g *Grid
		if usual := p.corridor + p.stroke; !p.Borderless {
			if g = p.cellGrid(v, across, down, usual, usual, floor); g == nil {
				g = p.cellGrid(v, across, down, across.pitch(usual), down.pitch(usual), floor)
			}
		}
		if g == nil {
			g = p.tileGrid(v, across, down)
		}
		if g != nil {
			return g
		}
	}
	return nil
}

const (
	// probe is how far to either side of its middle a cell or a tile is sampled, as a share of its size.
	probe = 0.2
	// A grid has at least so many tiles a side, and in all if they are cells and walls.
	fewestTiles, fewestInAll = 3, 15
)

// withCells puts the middle of a cell between each two lines.
func withCells(lines []float64) (tiles []float64) {
	for i, line := range lines {
		if i > 0 {
			tiles = append(tiles, (lines[i-1]+line)/2)
		}
		tiles = append(tiles, line)
	}
	return tiles
}

// cellGrid reads a plan as cells with walls between them. Every side must be plainly a wall or plainly open.
func (p *Plan) cellGrid(v view, across, down profile, width, height float64, findFloor func() []bool) *Grid {
	g := p.newGrid(v, withCells(across.wallLines(width)), withCells(down.wallLines(height)))
	g.Cells = true
	if min(g.Width, g.Height) < fewestTiles || g.Width*g.Height < fewestInAll {
		return nil
	}
	floor := findFloor()
	isCell := func(x, y int) bool { return x > 0 && y > 0 && x < g.Width && y < g.Height && !g.Wall(x, y) }
	cells := 0
	for y := 1; y < g.Height; y += 2 {
		for x := 1; x < g.Width; x += 2 {
			if v.has(p.Field, floor, g.columns[x], g.rows[y]) {
				g.walls[y*g.Width+x], cells = false, cells+1
			}
		}
	}
	for y := range g.Height {
		for x := 1 - y%2; x < g.Width; x += 2 {
			dx, dy := 1-x%2, 1-y%2
			before, after := isCell(x-dx, y-dy), isCell(x+dx, y+dy)
			if !before && !after {
				continue
			}
			closed, plain := p.side(g, x, y)
			if !plain {
				return nil
			}
			onBorder := x == 0 || y == 0 || x == g.Width-1 || y == g.Height-1
			g.walls[y*g.Width+x] = closed || before != after && !onBorder
		}
	}
	if !p.explains(g, floor, cells) {
		return nil
	}
	return g
}

func (p *Plan) newGrid(v view, columns, rows []float64) *Grid {
	return &Grid{
		Width: len(columns), Height: len(rows), walls: slices.Repeat([]bool{true}, len(columns)*len(rows)),
		view: v, picture: p.Image, columns: columns, rows: rows,
	}
}

// side looks for a wall along several lines from the middle of one cell to the middle of the next.
func (p *Plan) side(g *Grid, x, y int) (closed, plain bool) {
	across, along, i, k := g.columns, g.rows, x, y
	if x%2 == 1 {
		across, along, i, k = along, across, y, x
	}
	from, to := across[max(i-1, 0)], across[min(i+1, len(across)-1)]
	// An outer wall may lie beyond its line by this share of half a cell.
	const beyond = 0.6
	if i == 0 {
		from -= (to - from) * beyond
	} else if i == len(across)-1 {
		to += (to - from) * beyond
	}
	room, hits := along[k+1]-along[k-1]-p.stroke, 0
	offsets := []float64{-probe, 0, probe}
	for _, offset := range offsets {
		for at := from; at <= to; at += 0.5 {
			u, v := at, along[k]+offset*room
			if x%2 == 1 {
				u, v = v, u
			}
			if g.has(p.Field, p.walls, u, v) {
				hits++
				break
			}
		}
	}
	return hits == len(offsets), hits%len(offsets) == 0
}

// explains reports whether a grid's cells lie in the middle of the corridors, and hold all of the floor.
func (p *Plan) explains(g *Grid, floor []bool, cells int) bool {
	// A cell's middle has this clearance, in corridors. Some cells may have less, and some corners no post.
	const clearance, mostCramped, mostBare = 0.22, 0.05, 1.0 / 3
	wide, area := imaging.Chamfer(clearance*p.corridor), 0
	roomy := p.Where(func(pixel int) bool {
		if floor[pixel] {
			area++
		}
		return floor[pixel] && p.clearance[pixel] > wide
	})
	var cramped, bareCorners float64
	for y := 1; y < g.Height; y += 2 {
		for x := 1; x < g.Width; x += 2 {
			if !g.Wall(x, y) && !g.has(p.Field, roomy, g.columns[x], g.rows[y]) {
				cramped++
			}
			if g.has(p.Field, roomy, g.columns[x+1], g.rows[y+1]) {
				bareCorners++
			}
		}
	}
	cell := (g.columns[g.Width-1] - g.columns[0]) * (g.rows[g.Height-1] - g.rows[0]) / float64((g.Width/2)*(g.Height/2))
	return cells > 0 && cramped <= mostCramped*float64(cells) && bareCorners <= mostBare*float64(cells) && float64(area) < float64(cells)*cell
}

// tileGrid reads a plan as even tiles, each all wall or all floor.
func (p *Plan) tileGrid(v view, across, down profile) *Grid {
	// A tile has at least so many pixels. Corridors of more tiles are a drawing in coarse pixels.
	const leastPixels, mostTiles, oblong = 2.5, 3.5, 2
	if !p.Borderless && p.corridor > (mostTiles+1)*p.stroke {
		return nil
	}
	smallest := max(leastPixels, min(p.stroke, p.corridor)/(mostTiles+0.5))
	g := p.newGrid(v, across.tileLines(smallest), down.tileLines(smallest))
	if min(g.Width, g.Height) < fewestTiles {
		return nil
	}
	width, height := g.columns[2]-g.columns[1], g.rows[2]-g.rows[1]
	if max(width, height) > oblong*min(width, height) || !p.Borderless && p.corridor > mostTiles*width {
		return nil
	}
	// Samples reach as near to a tile's sides as blur allows, or slanting walls would pass.
	const widestProbe, blur = 0.32, 1.25
	reach := func(size float64) float64 { return max(probe*size, min(widestProbe*size, size/2-blur)) }
	for y, row := range g.rows {
		for x, column := range g.columns {
			// All but one of nine samples must agree.
			const samples = 9
			walls := 0
			for i := range samples {
				u, v := column+float64(i%3-1)*reach(width), row+float64(i/3-1)*reach(height)
				if g.has(p.Field, p.walls, min(max(u, 0.5), float64(g.width)-0.5), min(max(v, 0.5), float64(g.height)-0.5)) {
					walls++
				}
			}
			if walls > 1 && walls < samples-1 {
				return nil
			}
			g.walls[y*g.Width+x] = walls > 1 || g.has(p.Field, p.outside, column, row)
		}
	}
	if !slices.Contains(g.walls, false) {
		return nil
	}
	return g
}

// A Grid is the tiles of a picture whose walls keep to a square grid.
type Grid struct {
	Width, Height int
	// Cells is set if the tiles are 2n+1 each way: cells, with thin walls between them.
	Cells bool
	walls []bool

	view
	picture *imaging.Image
	// columns and rows are the middles of the tiles, in the view.
	columns, rows []float64
}

// Wall reports whether a tile is a wall, or outside the maze.
func (g *Grid) Wall(x, y int) bool { return g.walls[y*g.Width+x] }

// Centre returns the picture's pixel at the middle of a tile.
func (g *Grid) Centre(x, y int) image.Point {
	return g.picture.ToPicture(g.place(g.columns[x], g.rows[y]))
}
