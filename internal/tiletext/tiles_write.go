package tiletext

import (
	"bufio"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/tilemap"
)

// WriteTiles writes a character for each tile.
func WriteTiles(w *bufio.Writer, r *tilemap.Raster) error {
	key := &tilemap.Legend{' ', '#', '.', '^', 'v', 'G', 'S'}
	copy(key[tilemap.KeyTile:], codec.LockLetters)
	if r.Board.Tiles && spacesWouldVanish(r) {
		key[tilemap.FloorTile], key[tilemap.RouteTile] = '.', 'o'
	}
	r.WriteFloors(w, func(floor *tilemap.Raster) { floor.WriteCharacters(w, key) })
	return nil
}

// spacesWouldVanish reports whether a reader could take a maze's floor for a
// blank line, for indentation, for trailing space or for the space between tiles,
// or its last row for cut off.
func spacesWouldVanish(r *tilemap.Raster) bool {
	row := make([]byte, r.Tiles.Width)
	var left, second, right byte
	for y := range r.Tiles.Height {
		r.Tiles.Row(y, row)
		if !slices.Contains(row, tilemap.WallTile) {
			return true
		}
		left, right = left|row[0], right|row[len(row)-1]
		second |= row[min(1, len(row)-1)]
	}
	return left&second&right == tilemap.FloorTile || len(row) > 1 && row[len(row)-2]|row[len(row)-1] == tilemap.FloorTile
}
