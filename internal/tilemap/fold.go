package tilemap

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// Transitions lists the columns that differ from the one before, then the width; and
// the same for rows.
func (p *Bitmap) Transitions() (across, down []int) {
	columns := make([]bool, p.Width)
	for y := range p.Height {
		differs, left := false, p.Wall(0, y)
		for x := range p.Width {
			here := p.Wall(x, y)
			columns[x] = columns[x] || here != left
			differs, left = differs || y > 0 && here != p.Wall(x, y-1), here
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
	return append(across, p.Width), append(down, p.Height)
}

// Shrink makes one tile of each rectangle between neighbouring edges.
func (p *Bitmap) Shrink(columns, rows []int) *Bitmap {
	locate := func(tile image.Point) codec.Position {
		return p.Locate(image.Point{X: columns[tile.X], Y: rows[tile.Y]})
	}
	small, _ := NewBitmap(len(columns)-1, len(rows)-1, locate) // smaller than p, so within the limits
	for y := range small.Height {
		for x := range small.Width {
			if p.Wall(columns[x], rows[y]) {
				small.Walls.Add(y*small.Width + x)
			}
		}
	}
	moveTile := func(tile image.Point) image.Point {
		x, _ := slices.BinarySearch(columns, tile.X+1)
		y, _ := slices.BinarySearch(rows, tile.Y+1)
		return image.Pt(x-1, y-1)
	}
	move := func(marks []codec.Marker) (moved []codec.Marker) {
		for _, m := range marks {
			moved = append(moved, codec.Marker{Point: moveTile(m.Point), Position: m.Position})
		}
		return moved
	}
	small.Starts, small.Goals, small.Locks, small.Gapless = move(p.Starts), move(p.Goals), p.Locks.Moved(moveTile), p.Gapless
	return small
}

// Fold turns a regular picture into cells with thin walls. A cell whose tile is
// a wall is masked.
func Fold(r *codec.Reader, p *Bitmap) (*grid.Sealed, error) {
	m, err := fold(r, p)
	return m, codec.FoldOption.Blame(err)
}

func fold(r *codec.Reader, p *Bitmap) (*grid.Sealed, error) {
	l := FindLattice(p.Transitions())
	if p.OnFold != nil {
		p.OnFold(l)
	}
	if l != UnitLattice {
		r.Notef("Corridors were taken to be %d wide and walls %d, in tiles.", "복도 너비는 타일 %d개, 벽 너비는 타일 %d개로 보았습니다.", l.Down.Corridor, l.Down.Wall)
		p = p.Shrink(l.Across.Edges(p.Width), l.Down.Edges(p.Height))
	}
	if err := p.CheckRegular(); err != nil {
		return nil, err
	}
	shape, err := grid.NewShape(grid.Square, p.Width/2, p.Height/2)
	if err != nil {
		return nil, err
	}
	m, board := codec.NewMaze(shape)
	for cell := range board.Open {
		x, y := board.XY(cell)
		x, y = 2*x+1, 2*y+1
		if p.Wall(x, y) {
			board.Mask(cell)
		}
		if x+2 < p.Width && !p.Wall(x+1, y) {
			board.Link(cell, grid.Right)
		}
		if y+2 < p.Height && !p.Wall(x, y+1) {
			board.Link(cell, grid.Down)
		}
	}
	e, err := foldEnds(r, p)
	if err != nil {
		return nil, err
	}
	return r.PlaceEnds(m, e)
}

func (p *Bitmap) cannotFold(x, y int, why i18n.Text) error {
	return p.Locate(image.Point{X: x, Y: y}).Errorf("cannot fold into cells: tile %d,%d %v", "칸 단위로 접을 수 없습니다. 타일 %d,%d: %v", x, y, why)
}

// CheckRegular names the first tile that is not of cells and thin walls in turn.
func (p *Bitmap) CheckRegular() error {
	if p.Width%2 == 0 || p.Height%2 == 0 || min(p.Width, p.Height) < 3 {
		return p.cannotFold(p.Width-1, p.Height-1, i18n.Textf("ends a picture of %dx%d, and both sides must be odd and at least 3",
			"그림이 %dx%d에서 끝납니다. 가로와 세로가 모두 3 이상의 홀수여야 합니다", p.Width, p.Height))
	}
	for y := range p.Height {
		for x := range p.Width {
			// A passage joins the cells before and after it, or one cell to the outside.
			dx, dy := 1-x%2, 1-y%2
			switch {
			case p.Wall(x, y) || dx+dy == 0:
			case dx+dy == 2:
				return p.cannotFold(x, y, i18n.Text{En: "is floor, where the corners of cells need a wall", Ko: "칸의 모서리 자리라서 벽이어야 하는데 비어 있습니다"})
			case x >= dx && y >= dy && p.Wall(x-dx, y-dy), x+dx < p.Width && y+dy < p.Height && p.Wall(x+dx, y+dy):
				return p.cannotFold(x, y, i18n.Text{En: "is a passage that leads into a wall", Ko: "벽으로 막힌 통로입니다"})
			}
		}
	}
	return nil
}

// foldEnds moves ends from tiles to cells. One in the border steps inside.
func foldEnds(r *codec.Reader, p *Bitmap) (codec.Ends, error) {
	if !p.Gapless {
		p.FindGaps()
	}
	e := p.Ends
	e.Locate = func(cell image.Point) codec.Position { return p.Locate(image.Point{X: 2*cell.X + 1, Y: 2*cell.Y + 1}) }
	if r.Start != nil {
		e.Starts = nil
	}
	if r.Goal != nil {
		e.Goals = nil
	}
	for _, marks := range [][]codec.Marker{e.Starts, e.Goals, e.Gaps} {
		for i, m := range marks {
			x, y := min(max(m.X, 1), p.Width-2), min(max(m.Y, 1), p.Height-2)
			if x%2 == 0 || y%2 == 0 {
				return e, p.cannotFold(m.X, m.Y, i18n.Text{En: "is an end that lies between two cells", Ko: "출발이나 도착이 두 칸 사이에 있습니다"})
			}
			marks[i].Point = image.Point{X: x / 2, Y: y / 2}
		}
	}
	return e, nil
}
