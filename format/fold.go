package format

import (
	"image"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A lattice is the bands of a regular picture, across and down.
type lattice struct{ across, down bands }

var unitLattice = lattice{bands{1, 1}, bands{1, 1}}

// index returns the band that a tile lies in.
func (b bands) index(tile int) int {
	period := b.wall + b.corridor
	return tile/period*2 + min(tile%period/b.wall, 1)
}

// fit reports whether the bands, from a wall to a wall, change at all the cuts.
// The last cut is the picture's length.
func (b bands) fit(cuts []int) bool {
	length := cuts[len(cuts)-1]
	return length > b.wall && length%(b.wall+b.corridor) == b.wall &&
		!slices.ContainsFunc(cuts, func(cut int) bool { return b.begin(b.index(cut)) != cut })
}

// cuts lists the columns that differ from the one before, then the width; and
// the same for rows.
func (p *picture) cuts() (across, down []int) {
	columns := make([]bool, p.width)
	for y := range p.height {
		differs, left := false, p.wall(0, y)
		for x := range p.width {
			here := p.wall(x, y)
			columns[x] = columns[x] || here != left
			differs, left = differs || y > 0 && here != p.wall(x, y-1), here
		}
		if differs {
			down = append(down, y)
		}
	}
	for x, differs := range columns {
		if differs {
			across = append(across, x)
		}
	}
	return append(across, p.width), append(down, p.height)
}

// findLattice returns the coarsest bands that fit both ways, with more than one
// cell, or else unitLattice. Text may have each tile typed twice, to look square.
func findLattice(across, down []int) lattice {
	width, height := across[len(across)-1], down[len(down)-1]
	for period := min(2*grid.MaxBandWidth, width, height); period >= 2; period-- {
		for wall := 1; wall < period; wall++ {
			b := bands{wall, period - wall}
			for _, l := range []lattice{{b, b}, {bands{2 * b.wall, 2 * b.corridor}, b}} {
				if l.down.fit(down) && l.across.fit(across) && (l.across.index(width) > 3 || l.down.index(height) > 3) {
					return l
				}
			}
		}
	}
	return unitLattice
}

// shrink makes one tile of each rectangle between neighbouring edges.
func (p *picture) shrink(columns, rows []int) *picture {
	locate := func(tile maze.Point) place { return p.locate(maze.Point{X: columns[tile.X], Y: rows[tile.Y]}) }
	small, _ := newPicture(len(columns)-1, len(rows)-1, locate) // smaller than p, so within the limits
	for y := range small.height {
		for x := range small.width {
			if p.wall(columns[x], rows[y]) {
				small.walls.Add(y*small.width + x)
			}
		}
	}
	moveTile := func(tile image.Point) image.Point {
		x, _ := slices.BinarySearch(columns, tile.X+1)
		y, _ := slices.BinarySearch(rows, tile.Y+1)
		return image.Pt(x-1, y-1)
	}
	move := func(marks []mark) (moved []mark) {
		for _, m := range marks {
			moved = append(moved, mark{maze.Point(moveTile(image.Point(m.Point))), m.place})
		}
		return moved
	}
	small.starts, small.goals, small.locks, small.gapless = move(p.starts), move(p.goals), p.locks.moved(moveTile), p.gapless
	return small
}

// edges lists where each band begins, and where the last ends.
func (b bands) edges(length int) (edges []int) {
	for i := 0; b.begin(i) <= length; i++ {
		edges = append(edges, b.begin(i))
	}
	return edges
}

// fold turns a regular picture into cells with thin walls. A cell whose tile is
// a wall is masked.
func (r *reader) fold(p *picture) (*maze.Maze, error) {
	l := findLattice(p.cuts())
	if l != unitLattice {
		r.notef("Corridors were taken to be %d wide and walls %d, in tiles.", "복도 너비는 타일 %d개, 벽 너비는 타일 %d개로 보았습니다.", l.down.corridor, l.down.wall)
		p = p.shrink(l.across.edges(p.width), l.down.edges(p.height))
	}
	if source := r.Report.source; source != nil {
		source.fold(l)
	}
	if err := p.checkRegular(); err != nil {
		return nil, err
	}
	shape, err := grid.NewShape(grid.Square, p.width/2, p.height/2)
	if err != nil {
		return nil, err
	}
	m, board := newMaze(shape)
	for cell := range board.Open {
		x, y := board.XY(cell)
		x, y = 2*x+1, 2*y+1
		if p.wall(x, y) {
			board.Mask(cell)
		}
		if x+2 < p.width && !p.wall(x+1, y) {
			board.Link(cell, grid.Right)
		}
		if y+2 < p.height && !p.wall(x, y+1) {
			board.Link(cell, grid.Down)
		}
	}
	e, err := r.foldEnds(p)
	if err != nil {
		return nil, err
	}
	return r.settle(m, e)
}

func (p *picture) cannotFold(x, y int, why i18n.Text) error {
	return p.locate(maze.Point{X: x, Y: y}).errorf("cannot fold into cells: tile %d,%d %v", "칸 단위로 접을 수 없습니다. 타일 %d,%d: %v", x, y, why)
}

func (p *picture) checkRegular() error {
	if p.width%2 == 0 || p.height%2 == 0 || min(p.width, p.height) < 3 {
		return p.cannotFold(p.width-1, p.height-1, i18n.Textf("ends a picture of %dx%d, and both sides must be odd and at least 3",
			"그림이 %dx%d에서 끝납니다. 가로와 세로가 모두 3 이상의 홀수여야 합니다", p.width, p.height))
	}
	for y := range p.height {
		for x := range p.width {
			// A passage joins the cells before and after it, or one cell to the outside.
			dx, dy := 1-x%2, 1-y%2
			switch {
			case p.wall(x, y) || dx+dy == 0:
			case dx+dy == 2:
				return p.cannotFold(x, y, i18n.Text{En: "is floor, where the corners of cells need a wall", Ko: "칸의 모서리 자리라서 벽이어야 하는데 비어 있습니다"})
			case x >= dx && y >= dy && p.wall(x-dx, y-dy), x+dx < p.width && y+dy < p.height && p.wall(x+dx, y+dy):
				return p.cannotFold(x, y, i18n.Text{En: "is a passage that leads into a wall", Ko: "벽으로 막힌 통로입니다"})
			}
		}
	}
	return nil
}

// foldEnds moves ends from tiles to cells. One in the border steps inside.
func (r *reader) foldEnds(p *picture) (ends, error) {
	if !p.gapless {
		p.findGaps()
	}
	e := p.ends
	e.locate = func(cell maze.Point) place { return p.locate(maze.Point{X: 2*cell.X + 1, Y: 2*cell.Y + 1}) }
	if r.Start != nil {
		e.starts = nil
	}
	if r.Goal != nil {
		e.goals = nil
	}
	for _, marks := range [][]mark{e.starts, e.goals, e.gaps} {
		for i, m := range marks {
			x, y := min(max(m.X, 1), p.width-2), min(max(m.Y, 1), p.height-2)
			if x%2 == 0 || y%2 == 0 {
				return e, p.cannotFold(m.X, m.Y, i18n.Text{En: "is an end that lies between two cells", Ko: "출발이나 도착이 두 칸 사이에 있습니다"})
			}
			marks[i].Point = maze.Point{X: x / 2, Y: y / 2}
		}
	}
	return e, nil
}
