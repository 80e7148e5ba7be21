// Package npz writes mazes as NumPy arrays. An array's header needs their number,
// so each maze is first a compact record, and the records are then packed.
package npz

import (
	"compress/flate"
	"encoding/binary"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

// A record begins with its width and height, and has each array's part in turn.
const sizeBytes = 8

// An array has a part for each maze. One of flags takes a bit a number in a record.
type array struct {
	name, dtype string
	shape       []int
	// length counts the bytes of a maze's part, in the array.
	length int
	flags  bool
	// compression skips the search for repeats where walls leave none worth finding.
	compression int
}

func arrays(width, height int) []array {
	tiles := []int{2*height + 1, 2*width + 1}
	return []array{
		{"start", "<i4", []int{2}, 8, false, flate.BestSpeed},
		{"goal", "<i4", []int{2}, 8, false, flate.BestSpeed},
		{"seed", "<u8", nil, 8, false, flate.BestSpeed},
		{"cells", "|u1", []int{height, width}, width * height, false, flate.HuffmanOnly},
		{"tiles", "|u1", tiles, tiles[0] * tiles[1], true, flate.HuffmanOnly},
		{"solution", "|u1", tiles, tiles[0] * tiles[1], true, flate.BestSpeed},
	}
}

// recorded counts the bytes of a maze's part in its record.
func (a array) recorded() int {
	if a.flags {
		return (a.length + 7) / 8
	}
	return a.length
}

// Record writes a maze of square cells on one floor, for Pack.
func Record(w io.Writer, m *maze.Maze) error {
	board := (*grid.Sealed)(m).Board()
	tiles, err := board.TileMap()
	if err != nil {
		return err
	}
	width, height := m.Size()
	route, goal := m.Solve(), board.Goals[0]
	if route != nil {
		goal = route[len(route)-1]
	}
	flagBytes := (tiles.Width*tiles.Height + 7) / 8
	record := make([]byte, 0, 32+m.Len()+2*flagBytes+tiles.Width)
	for _, number := range []int{width, height, board.Start % width, board.Start / width, goal % width, goal / width} {
		record = binary.LittleEndian.AppendUint32(record, uint32(number))
	}
	spec, _ := m.Spec()
	record = append(binary.LittleEndian.AppendUint64(record, spec.Seed), board.Open...)
	rest := record[len(record):cap(record)]
	walls, solution, row := rest[:flagBytes], rest[flagBytes:2*flagBytes], rest[2*flagBytes:]
	for y := range tiles.Height {
		tiles.Row(y, row)
		for x, tile := range row {
			at := uint(y*tiles.Width + x)
			walls[at/8] |= tile << (at % 8)
		}
	}
	var previous uint
	for i, cell := range route {
		x, y := tiles.Tile(cell)
		at := uint(y*tiles.Width + x)
		solution[at/8] |= 1 << (at % 8)
		if between := (at + previous) / 2; i > 0 {
			solution[between/8] |= 1 << (between % 8)
		}
		previous = at
	}
	_, err = w.Write(record[:len(record)+2*flagBytes])
	return err
}
