package tui

import (
	"image"
	"math/bits"

	"github.com/maze/maze/internal/grid"
)

// A plan says what each tile of a square board is. It works tile by tile, so
// that a frame costs the same on a board of any size.
type plan struct {
	board *grid.Board
	tiles grid.TileMap
}

// newPlan needs a board that has passed Check.
func newPlan(board *grid.Board) plan {
	tiles, _ := board.TileMap()
	return plan{board, tiles}
}

func (p plan) size() image.Point { return image.Pt(p.tiles.Width, p.tiles.Height) }

func (p plan) tile(cell int) image.Point { return image.Pt(p.tiles.Tile(cell)) }

// cellsIn returns how many cells fit in some tiles, but enough for a maze.
func cellsIn(tiles image.Point) (across, down int) {
	return max((tiles.X-1)/2, 2), max((tiles.Y-1)/2, 2)
}

// A tileKind is what a tile can be.
type tileKind int

const (
	outside tileKind = iota // beyond the board or its mask
	solid                   // always wall
	room                    // a cell
	passage                 // between two cells: wall or floor
	hall                    // the floor where a post would be
)

// at returns what a tile is: for a room its cell twice, and for a passage the
// cell to its left or above, and then the other.
func (p plan) at(tile image.Point) (_ tileKind, a, b int) {
	if !tile.In(image.Rectangle{Max: p.size()}) {
		return outside, grid.None, grid.None
	}
	if p.board.Tiles {
		if cell := p.cell(tile.X, tile.Y); cell != grid.None {
			return room, cell, cell
		}
		return solid, grid.None, grid.None
	}
	left, top, right, bottom := (tile.X-1)>>1, (tile.Y-1)>>1, tile.X>>1, tile.Y>>1
	a, b = p.cell(left, top), p.cell(right, bottom)
	switch post := left != right && top != bottom; {
	case max(a, b, p.cell(left, bottom), p.cell(right, top)) == grid.None:
		return outside, grid.None, grid.None
	case post && a != grid.None && p.board.NoPost(a):
		return hall, a, b
	case post || min(a, b) == grid.None:
		return solid, grid.None, grid.None
	case a == b:
		return room, a, b
	}
	return passage, a, b
}

// cell returns grid.None where the maze has none.
func (p plan) cell(x, y int) int {
	if cell := p.board.Cell(x, y); cell != grid.None && p.board.On(cell) {
		return cell
	}
	return grid.None
}

// keyAt returns the key that lies on a tile or that opens it, or grid.None.
func (p plan) keyAt(kind tileKind, a, b int, held grid.Held) (key int, isDoor bool) {
	if kind == passage {
		return p.board.LockedDoor(held, a, b), true
	}
	if kind == room && p.board.Take(held, a) != held {
		return bits.TrailingZeros8(byte(p.board.Take(held, a) &^ held)), false
	}
	// Among tiles a door is a cell, and any move that touches it is locked.
	key = p.board.LockedDoor(held, a, a)
	return key, key != grid.None
}

// isWall takes what at says of a tile.
func (p plan) isWall(tile image.Point, kind tileKind, a int) bool {
	return kind == solid || kind == passage && p.board.Open[a]>>sideAt(tile)&1 == 0
}

// sideAt returns the side of a passage's first cell that it lies on.
func sideAt(passage image.Point) int {
	if passage.X%2 == 0 {
		return grid.Right
	}
	return grid.Down
}

// along returns the tiles of a path of cells, passages included.
func (p plan) along(cells []int) (tiles []image.Point) {
	for i, cell := range cells {
		if i > 0 && !p.board.Tiles {
			tiles = append(tiles, p.tile(cells[i-1]).Add(p.tile(cell)).Div(2))
		}
		tiles = append(tiles, p.tile(cell))
	}
	return tiles
}

// places maps each tile of a path to how far along it lies.
func places(path []image.Point) map[image.Point]int {
	found := make(map[image.Point]int, len(path))
	for i, tile := range path {
		found[tile] = i
	}
	return found
}
