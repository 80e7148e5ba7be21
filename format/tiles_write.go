package format

import (
	"bufio"
	"slices"
)

func writeTiles(w *bufio.Writer, c *canvas) error {
	key := &legend{' ', '#', '.', '^', 'v', 'G', 'S'}
	copy(key[keyTile:], lockLetters)
	if c.board.Tiles && c.spacesWouldVanish() {
		key[floorTile], key[routeTile] = '.', 'o'
	}
	c.writeFloors(w, func(floor *canvas) { floor.writeCharacters(w, key) })
	return nil
}

// spacesWouldVanish reports whether a reader could take a maze's floor for a
// blank line, for indentation, for trailing space or for the space between tiles,
// or its last row for cut off.
func (c *canvas) spacesWouldVanish() bool {
	row := make([]byte, c.tiles.Width)
	var left, second, right byte
	for y := range c.tiles.Height {
		c.tiles.Row(y, row)
		if !slices.Contains(row, wallTile) {
			return true
		}
		left, right = left|row[0], right|row[len(row)-1]
		second |= row[min(1, len(row)-1)]
	}
	return left&second&right == floorTile || len(row) > 1 && row[len(row)-2]|row[len(row)-1] == floorTile
}
