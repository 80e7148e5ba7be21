package scan

import (
	"math"
	"math/cmplx"
	"slices"
)

// grid returns the square grid that explains all of a plan's walls, or nil.
func (p *plan) grid(anchors []int) *Grid {
	for _, v := range p.views() {
		across, down := p.profile(v, false), p.profile(v, true)
		var g *Grid
		if usual := p.corridor + p.stroke; !p.borderless {
			g = p.cellGrid(v, across, down, usual, usual, anchors)
			if g == nil {
				g = p.cellGrid(v, across, down, across.pitch(usual), down.pitch(usual), anchors)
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

// A profile counts, for each place along one axis of a view, the walls that cross the axis there.
type profile struct {
	// middles are those of walls of the usual width, and edges are where any wall begins or ends.
	middles, edges []float64
	// The floor lies between these.
	first, last float64
}

func (p *plan) profile(v view, down bool) profile {
	length, lines := v.width, v.height
	if down {
		length, lines = lines, length
	}
	result := profile{make([]float64, length+1), make([]float64, length+1), float64(length), 0}
	for line := range lines {
		began := -1
		for at := 0; at <= length; at++ {
			x, y := float64(at)+0.5, float64(line)+0.5
			if down {
				x, y = y, x
			}
			wall := at < length && v.has(p.field, p.walls, x, y)
			if wall == (began >= 0) {
				continue
			}
			if at > 0 && at < length {
				result.edges[at]++
				result.first, result.last = min(result.first, float64(at)), max(result.last, float64(at))
			}
			if !wall && float64(at-began) <= p.stroke+p.corridor/2+1 {
				result.middles[(began+at)/2]++
			}
			began = -1
			if wall {
				began = at
			}
		}
	}
	return result
}

// wallLines returns the places of the lines that walls stand on, with those that happen to have no wall. They
// need be only roughly even, as in a drawing by hand.
func (f profile) wallLines(pitch float64) (lines []float64) {
	left, reach := slices.Clone(f.middles), int(pitch/8)+1
	window := func(at, reach int) (from, to int) { return max(0, at-reach), min(len(left), at+reach+1) }
	weigh := func(at int) (mass, moment float64) {
		for from, to := window(at, reach); from < to; from++ {
			mass, moment = mass+left[from], moment+left[from]*float64(from)
		}
		return mass, moment
	}
	masses := make([]float64, len(left))
	for at := range masses {
		masses[at], _ = weigh(at)
	}
	var peaks []float64
	for top := slices.Max(masses); top >= 0.4*pitch; top = slices.Max(masses) {
		at := slices.Index(masses, top)
		mass, moment := weigh(at)
		peaks = append(peaks, moment/mass+0.25)
		from, to := window(at, int(0.6*pitch))
		clear(masses[from:to])
	}
	slices.Sort(peaks)
	for i, peak := range peaks {
		if i > 0 {
			cells := max(1, math.Round((peak-peaks[i-1])/pitch))
			for k := 1.0; k < cells; k++ {
				lines = append(lines, peaks[i-1]+(peak-peaks[i-1])*k/cells)
			}
		}
		lines = append(lines, peak)
	}
	// An outer wall may be too thick to have been counted.
	for len(lines) > 0 && lines[0]-f.first > pitch/2 {
		lines = slices.Insert(lines, 0, lines[0]-pitch)
	}
	for len(lines) > 0 && f.last-lines[len(lines)-1] > pitch/2 {
		lines = append(lines, lines[len(lines)-1]+pitch)
	}
	return lines
}

// hasWallsInCells reports whether many walls stand in the cells, and not on the lines between them.
func (f profile) hasWallsInCells(tiles []float64, pitch float64) bool {
	var all, inCells float64
	for _, count := range f.middles {
		all += count
	}
	for i := 1; i < len(tiles); i += 2 {
		for at := max(0, int(tiles[i]-pitch/5)); at <= min(len(f.middles)-1, int(tiles[i]+pitch/5)); at++ {
			inCells += f.middles[at]
		}
	}
	return inCells > all/5
}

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
func (p *plan) cellGrid(v view, across, down profile, width, height float64, anchors []int) *Grid {
	g := p.newGrid(v, withCells(across.wallLines(width)), withCells(down.wallLines(height)))
	g.Cells = true
	if min(g.Width, g.Height) < 3 || g.Width*g.Height < 15 || across.hasWallsInCells(g.columns, width) || down.hasWallsInCells(g.rows, height) {
		return nil
	}
	// On a square grid no opening is wider than a corridor, so closing by a smaller disc keeps the outline's notches.
	outside, kept := p.exterior(p.walls, 0.62*(max(width, height)-p.stroke)+1.5), p.keptRegions(anchors)
	floor := p.where(func(pixel int) bool { return kept[p.labels[pixel]] && !outside[pixel] })
	isCell := func(x, y int) bool { return x > 0 && y > 0 && x < g.Width && y < g.Height && !g.Wall(x, y) }
	cells := 0
	for y := 1; y < g.Height; y += 2 {
		for x := 1; x < g.Width; x += 2 {
			if v.has(p.field, floor, g.columns[x], g.rows[y]) {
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

func (p *plan) newGrid(v view, columns, rows []float64) *Grid {
	return &Grid{
		Width: len(columns), Height: len(rows), walls: slices.Repeat([]bool{true}, len(columns)*len(rows)),
		view: v, raster: p.raster, columns: columns, rows: rows,
	}
}

// side looks for a wall along several lines from the middle of one cell to the middle of the next.
func (p *plan) side(g *Grid, x, y int) (closed, plain bool) {
	across, along, i, k := g.columns, g.rows, x, y
	if x%2 == 1 {
		across, along, i, k = along, across, y, x
	}
	from, to := across[max(i-1, 0)], across[min(i+1, len(across)-1)]
	if i == 0 {
		from -= (to - from) * 0.6
	} else if i == len(across)-1 {
		to += (to - from) * 0.6
	}
	room, hits := along[k+1]-along[k-1]-p.stroke, 0
	for _, offset := range []float64{-0.2, 0, 0.2} {
		for at := from; at <= to; at += 0.5 {
			u, v := at, along[k]+offset*room
			if x%2 == 1 {
				u, v = v, u
			}
			if g.has(p.field, p.walls, u, v) {
				hits++
				break
			}
		}
	}
	return hits == 3, hits%3 == 0
}

// explains reports whether a grid's cells lie in the middle of the corridors, and hold all of the floor.
func (p *plan) explains(g *Grid, floor []bool, cells int) bool {
	wide, area := chamfer(0.22*p.corridor), 0
	roomy := p.where(func(pixel int) bool {
		if floor[pixel] {
			area++
		}
		return floor[pixel] && p.clearance[pixel] > wide
	})
	var cramped, bareCorners int
	for y := 1; y < g.Height; y += 2 {
		for x := 1; x < g.Width; x += 2 {
			if !g.Wall(x, y) && !g.has(p.field, roomy, g.columns[x], g.rows[y]) {
				cramped++
			}
			if g.has(p.field, roomy, g.columns[x+1], g.rows[y+1]) {
				bareCorners++
			}
		}
	}
	cell := (g.columns[g.Width-1] - g.columns[0]) * (g.rows[g.Height-1] - g.rows[0]) / float64((g.Width/2)*(g.Height/2))
	return cells > 0 && 20*cramped <= cells && 3*bareCorners <= cells && float64(area) < float64(cells)*cell
}

// findPeriod returns the longest period that nearly all of some counts keep to, or 0, and where it has its first tooth.
func findPeriod(counts []float64, shortest float64) (period, first float64) {
	length, all := float64(len(counts)-1), 0.0
	for _, count := range counts {
		all += count
	}
	var best complex128
	for teeth := 1.5; length/teeth >= shortest; teeth += 0.05 {
		var sum complex128
		turn, at := cmplx.Rect(1, 2*math.Pi*teeth/length), complex(1, 0)
		for _, count := range counts {
			sum, at = sum+at*complex(count, 0), at*turn
		}
		if cmplx.Abs(sum) > max(0.65*all, cmplx.Abs(best)) {
			best, period = sum, length/teeth
		} else if period > 0 {
			break
		}
	}
	return period, cmplx.Phase(best) / (2 * math.Pi) * period
}

// pitch returns the distance from one line of walls to the next. Cells may be longer one way than the other.
func (f profile) pitch(usual float64) float64 {
	if period, _ := findPeriod(f.middles, usual/2.5); period > 0 && period < 2.5*usual {
		return period
	}
	return usual
}

// tileLines returns the middles of the largest even tiles whose sides have all the edges, or nil.
func (f profile) tileLines(smallest float64) (middles []float64) {
	length := float64(len(f.edges) - 1)
	size, first := findPeriod(f.edges, smallest)
	for at := first - size/2; size > 0 && at < length+size/4; at += size {
		if at > -size/4 {
			middles = append(middles, min(max(at, 0.5), length-0.5))
		}
	}
	return middles
}

// tileGrid reads a plan as even tiles, each all wall or all floor.
func (p *plan) tileGrid(v view, across, down profile) *Grid {
	smallest := max(2.5, min(p.stroke, p.corridor)/4)
	g := p.newGrid(v, across.tileLines(smallest), down.tileLines(smallest))
	if min(g.Width, g.Height) < 3 {
		return nil
	}
	width, height := g.columns[2]-g.columns[1], g.rows[2]-g.rows[1]
	// Corridors of many tiles are a drawing in coarse pixels.
	if max(width, height) > 2*min(width, height) || !p.borderless && p.corridor > 3.5*width {
		return nil
	}
	for y, row := range g.rows {
		for x, column := range g.columns {
			walls := 0
			for i := range 9 {
				u, v := column+float64(i%3-1)*width/5, row+float64(i/3-1)*height/5
				if g.has(p.field, p.walls, min(max(u, 0.5), float64(g.width)-0.5), min(max(v, 0.5), float64(g.height)-0.5)) {
					walls++
				}
			}
			if walls > 1 && walls < 8 {
				return nil
			}
			g.walls[y*g.Width+x] = walls > 1 || g.has(p.field, p.outside, column, row)
		}
	}
	if !slices.Contains(g.walls, false) || p.hidesThinWalls(g) {
		return nil
	}
	return g
}

// hidesThinWalls reports whether a wall stands between two tiles of floor.
func (p *plan) hidesThinWalls(g *Grid) bool {
	for y := range g.Height {
		for x := range g.Width {
			for _, next := range [][2]int{{x + 1, y}, {x, y + 1}} {
				if g.Wall(x, y) || next[0] == g.Width || next[1] == g.Height || g.Wall(next[0], next[1]) {
					continue
				}
				dx, dy := g.columns[next[0]]-g.columns[x], g.rows[next[1]]-g.rows[y]
				for step := 0.0; step < dx+dy; step += 0.5 {
					if g.has(p.field, p.walls, g.columns[x]+step*dx/(dx+dy), g.rows[y]+step*dy/(dx+dy)) {
						return true
					}
				}
			}
		}
	}
	return false
}
