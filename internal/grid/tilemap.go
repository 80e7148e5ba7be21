package grid

import (
	"image"

	"github.com/maze/maze/internal/i18n"
)

// The values of TileMap.Row.
const (
	FloorTile = 0
	WallTile  = 1
)

// A TileMap sees a square board as wall and floor tiles, a row at a time, with
// no copy. The outer wall is closed until it is Opened, and masked cells are wall.
type TileMap struct {
	Width, Height int
	board         *Board
	openings      []image.Rectangle
}

// TileMap fails for shapes that are not square, and for crossings. Floors follow each other downwards.
func (b *Board) TileMap() (TileMap, error) {
	if !b.Traits().Square {
		return TileMap{}, i18n.Errorf("a %s maze has no square tiles: draw it as svg, png or pdf, or write it as json or edges",
			"%s 미로는 네모 타일로 나타낼 수 없습니다. svg, png, pdf로 그리거나 json, edges로 저장하세요", b.Name())
	}
	if Woven(b.Shape) {
		return TileMap{}, i18n.Errorf("tiles cannot show a crossing: draw the maze as svg, png or pdf, or write it as json or edges",
			"타일로는 교차로를 나타낼 수 없습니다. svg, png, pdf로 그리거나 json, edges로 저장하세요")
	}
	width, height := b.Size()
	if b.Tiles {
		return TileMap{width, height, b, nil}, nil
	}
	return TileMap{2*width + 1, 2*height + 1, b, nil}, nil
}

// Tile returns the place of a cell's own tile.
func (t TileMap) Tile(cell int) (x, y int) {
	x, y = t.board.XY(cell)
	if t.board.Tiles {
		return x, y
	}
	return 2*x + 1, 2*y + 1
}

// Row fills row, which is Width long, with the tiles of line y.
func (t TileMap) Row(y int, row []byte) {
	t.closedRow(y, row)
	for _, opening := range t.openings {
		if opening.Min.Y <= y && y < opening.Max.Y {
			clear(row[opening.Min.X:opening.Max.X])
		}
	}
}

func (t TileMap) closedRow(y int, row []byte) {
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
	for x := 0; b.Halls != nil && y > 0 && y%2 == 0 && x < width; x++ {
		if b.NoPost(first + x) {
			row[2*x+1] = FloorTile
		}
	}
}

// Limits of widened tiles.
const (
	MaxBandWidth    = 64
	maxWidenedTiles = 1 << 31
)

// BandBegin returns where row or column i begins once it is widened. Even ones are walls.
func BandBegin(i, wall, corridor int) int { return i/2*(wall+corridor) + i%2*wall }

// BandMiddle is BandBegin for the tile that bears a cell's mark.
func BandMiddle(i, wall, corridor int) int {
	return (BandBegin(i, wall, corridor) + BandBegin(i+1, wall, corridor) - 1) / 2
}

// Widened returns the map's size once its walls and corridors are so many tiles wide.
func (t TileMap) Widened(wall, corridor int) (width, height int, err error) {
	for _, band := range []int{wall, corridor} {
		if band < 1 || band > MaxBandWidth {
			return 0, 0, i18n.Errorf("a width of %d tiles is not allowed: corridors and walls are 1 to %d wide",
				"너비 %d: 복도와 벽의 너비는 타일 1개부터 %d개까지입니다", band, MaxBandWidth)
		}
	}
	if t.board.Tiles && wall != corridor {
		return 0, 0, i18n.Errorf("this maze is counted in tiles, so its corridors and walls can only grow alike: fold it into cells first",
			"타일 단위의 미로라서 복도와 벽의 너비를 따로 정할 수 없습니다. 먼저 칸 단위로 접으세요")
	}
	width, height = BandBegin(t.Width, wall, corridor), BandBegin(t.Height, wall, corridor)
	if int64(width)*int64(height) > maxWidenedTiles {
		return 0, 0, i18n.Errorf("%dx%d tiles are too many to write: the most is %d, so choose narrower corridors and walls",
			"타일 %dx%d개는 너무 많습니다. 최대 %d개이니 복도와 벽의 너비를 줄이세요", width, height, int64(maxWidenedTiles))
	}
	return width, height, nil
}
