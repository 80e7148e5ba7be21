package grid

import "github.com/maze/maze/internal/i18n"

// The values of TileMap.Row.
const (
	FloorTile = 0
	WallTile  = 1
)

// A TileMap sees a square board as wall and floor tiles, a row at a time, with
// no copy. The outer wall is closed, and masked cells are wall.
type TileMap struct {
	Width, Height int
	board         *Board
}

// TileMap fails for shapes that are not square.
func (b *Board) TileMap() (TileMap, error) {
	if b.Name() != Square {
		return TileMap{}, i18n.Errorf("a %s maze has no square tiles: draw it as svg, png or pdf, or write it as json or edges",
			"%s 미로는 네모 타일로 나타낼 수 없습니다. svg, png, pdf로 그리거나 json, edges로 저장하세요", b.Name())
	}
	width, height := b.Size()
	if b.Tiles {
		return TileMap{width, height, b}, nil
	}
	return TileMap{2*width + 1, 2*height + 1, b}, nil
}

// Tile returns the place of a cell's own tile.
func (t TileMap) Tile(cell int) (x, y int) {
	if x, y = t.board.XY(cell); t.board.Tiles {
		return x, y
	}
	return 2*x + 1, 2*y + 1
}

// Row fills row, which is Width long, with the tiles of line y.
func (t TileMap) Row(y int, row []byte) {
	b := t.board
	if b.Tiles {
		for x := range row {
			row[x] = FloorTile
			if !b.On(y*t.Width + x) {
				row[x] = WallTile
			}
		}
		return
	}
	width, first := t.Width/2, max(y-1, 0)/2*(t.Width/2)
	row[0], row = WallTile, row[1:]
	for x, open := range b.Open[first:][:width] {
		switch {
		case y == 0:
			row[2*x], row[2*x+1] = WallTile, WallTile
		case y%2 == 0:
			row[2*x], row[2*x+1] = ^open>>Down&1, WallTile
		case open != 0 || b.On(first+x):
			row[2*x], row[2*x+1] = FloorTile, ^open>>Right&1
		default:
			row[2*x], row[2*x+1] = WallTile, WallTile
		}
	}
}
