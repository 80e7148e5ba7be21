package tilemap

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Bitmap is the wall and floor tiles that a reader has found, with their ends.
type Bitmap struct {
	Width, Height int
	Walls         grid.Bits // tile x,y is y*width + x
	codec.Ends
	// Gapless is set where openings in the border are not meant as ends.
	Gapless bool
	// OnFold, if set, is told which bands become single tiles.
	OnFold func(Lattice)
}

// CheckSize refuses more tiles than a maze can have.
func CheckSize(width, height int) error {
	if width > codec.MaxRows || height > codec.MaxRows || int64(width)*int64(height) > grid.MaxCells {
		return i18n.Errorf("%dx%d tiles are too many: the most is %d a side and %d in all",
			"타일 %dx%d개는 너무 많습니다. 한 변은 최대 %d개, 전체는 최대 %d개입니다", width, height, codec.MaxRows, grid.MaxCells)
	}
	return nil
}

// NewBitmap returns one that is all floor. locate finds a tile in the file.
func NewBitmap(width, height int, locate func(image.Point) codec.Position) (*Bitmap, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	return &Bitmap{Width: width, Height: height, Walls: grid.NewBits(width * height), Ends: codec.Ends{Locate: locate}}, nil
}

// NewLineBitmap is NewBitmap for text with a character a tile.
func NewLineBitmap(width int, lines []codec.Line) (*Bitmap, error) {
	return NewBitmap(width, len(lines), func(p image.Point) codec.Position { return lines[p.Y].At(p.X) })
}

// Wall reports whether a tile is one.
func (p *Bitmap) Wall(x, y int) bool { return p.Walls.Has(y*p.Width + x) }

// ToMaze makes the maze, folded if that was asked for.
func ToMaze(r *codec.Reader, p *Bitmap) (*grid.Sealed, error) {
	if !p.Gapless && p.lacksBottom() {
		r.NoteOpenBottom(p.Locate(image.Point{Y: p.Height - 1}).Line)
	}
	if r.Fold {
		return Fold(r, p)
	}
	shape, err := grid.NewShape(grid.Square, p.Width, p.Height)
	if err != nil {
		return nil, i18n.Errorf("%v; folding it into cells would halve it", "%v. 칸 단위로 접으면 절반이 됩니다", err)
	}
	m, board := codec.NewMaze(shape)
	board.Off, board.Tiles = p.Walls, true
	board.LinkTiles()
	if !p.Gapless {
		p.FindGaps()
	}
	return r.PlaceEnds(m, p.Ends)
}

// lacksBottom reports whether the last row is more open than an exit explains.
func (p *Bitmap) lacksBottom() bool {
	var top, bottom int
	for x := range p.Width {
		if !p.Wall(x, 0) {
			top++
		}
		if !p.Wall(x, p.Height-1) {
			bottom++
		}
	}
	return top <= 1 && bottom > top+1
}

// FindGaps notes the middle of each run of floor round the border. A border
// that is mostly floor is no outer wall, and has no gaps.
func (p *Bitmap) FindGaps() {
	var border []image.Point
	at := image.Point{}
	for _, side := range []struct{ dx, dy, steps int }{{1, 0, p.Width - 1}, {0, 1, p.Height - 1}, {-1, 0, p.Width - 1}, {0, -1, p.Height - 1}} {
		for range side.steps {
			border = append(border, at)
			at.X, at.Y = at.X+side.dx, at.Y+side.dy
		}
	}
	isWall := func(tile image.Point) bool { return p.Wall(tile.X, tile.Y) }
	first, run, open := slices.IndexFunc(border, isWall), 0, 0
	for i := first + 1; first >= 0 && i <= first+len(border); i++ {
		if !isWall(border[i%len(border)]) {
			run, open = run+1, open+1
		} else if run > 0 {
			middle := border[(i-run+(run-1)/2)%len(border)]
			p.Gaps, run = append(p.Gaps, codec.Marker{Point: middle}), 0
		}
	}
	if 2*open > len(border) {
		p.Gaps = nil
	}
	codec.SortMarkers(p.Gaps)
}
