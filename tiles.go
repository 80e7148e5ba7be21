package maze

import "github.com/maze/maze/internal/grid"

// Tiles returns a Square maze as wall tiles, for a tile map: tiles[y][x] is true
// for a wall. Cell x,y is tile 2x+1,2y+1, so there are 2*width+1 by 2*height+1.
// A maze that was read as tiles keeps its own. Floors follow each other
// downwards. Other shapes, and crossings, return an error.
func (m *Maze) Tiles() ([][]bool, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	tiles, err := m.contents().TileMap()
	if err != nil {
		return nil, err
	}
	rows, all, row := make([][]bool, tiles.Height), make([]bool, tiles.Width*tiles.Height), make([]byte, tiles.Width)
	for y := range rows {
		rows[y] = all[y*tiles.Width:][:tiles.Width:tiles.Width]
		tiles.Row(y, row)
		for x, tile := range row {
			rows[y][x] = tile == grid.WallTile
		}
	}
	return rows, nil
}

// AsTiles returns a Square maze counted in the tiles that a game draws, as one
// that is read from a tile file is. Each floor tile is a cell, a wall tile is one
// that [Maze.Contains] denies, and a door is a tile. Ends, rooms, keys and stairs
// come along, and an [Editor] digs through rock. Each floor has 2*width+1 by
// 2*height+1 tiles. The result has no code: store it as JSON. Other shapes, and
// crossings, return an error.
func (m *Maze) AsTiles() (*Maze, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	tiles, err := (*grid.Sealed)(m).AsTiles()
	if err != nil {
		return nil, err
	}
	return (*Maze)(tiles), nil
}

// TileOf returns the number that a cell's tile has in [Maze.AsTiles]. It returns -1
// outside the board, and for cells that are not Square.
func (m *Maze) TileOf(cell int) int {
	if uint(cell) >= uint(m.Len()) || !m.contents().Traits().Square {
		return grid.None
	}
	return m.contents().TileOf(cell)
}

// CellOf is the inverse of [Maze.TileOf]. A tile between cells goes with the cell above
// it and to its left, and one of the outer wall with the nearest, so the cell may be masked.
func (m *Maze) CellOf(tile int) int {
	if tile < 0 || !m.contents().Traits().Square {
		return grid.None
	}
	return m.contents().CellOf(tile)
}
