package format

import (
	"io"
	"slices"
	"sync"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/tiled"
)

// WriteOptions adjust [Write]. The zero value is fine, and a format ignores
// the options that it has no use for.
type WriteOptions struct {
	// Route is linked cells to mark, such as those of [maze.Maze.Solve]. Text,
	// Tiles, JSON, JSONL, TilePNG, TMJ and TMX show it.
	Route []int
	// CorridorWidth and WallWidth count tiles, from 1 to 64; 0 means 1. They
	// are for Tiles, CSV, TilePNG, TMJ, TMX and MovingAI.
	CorridorWidth, WallWidth int
	// ASCII draws Text with + - and | in place of box-drawing characters.
	ASCII bool
	// OpenBorder leaves a gap in the outer wall at the start and at a goal, where
	// they lie by it. It is for Text and the formats that CorridorWidth is for.
	OpenBorder bool
	// ShowEnds paints a TilePNG's start green and its goals red, and makes its route blue.
	ShowEnds bool
	// Korean words Prompts in Korean, in place of English.
	Korean bool
	// TileSize is a tile's side in TMJ and TMX, from 1 to 1,024 pixels; 0 means 16. See [Tileset].
	TileSize int
}

// Write writes a maze a row at a time, with no second copy of it in memory. If
// the format cannot hold the maze, it fails before writing anything. CSV, Edges,
// MovingAI and Maz are walls alone, and leave out the ends. Without ShowEnds, TilePNG has
// them only in its metadata, for [Read].
func Write(w io.Writer, m *maze.Maze, format Format, options WriteOptions) error {
	if err := CheckWrite(m, format); err != nil {
		return err
	}
	return writable().Named(string(format)).Encode(w, (*grid.Sealed)(m), codec.WriteOptions(options))
}

// writable is listed on first use, when this package's own formats are registered too.
var writable = sync.OnceValue(codec.Writable)

// CheckWrite returns the error that [Write] gives for a maze that a format cannot
// hold, or whose keys, doors or ends would read back from it as another puzzle.
// A format that is walls alone, such as CSV, passes whatever the ends are: keep those yourself.
func CheckWrite(m *maze.Maze, format Format) error {
	f := writable().Named(string(format))
	if f == nil {
		return i18n.Errorf("cannot write the format %s: choose one of %s", "%s 형식으로는 쓸 수 없습니다. %s 중에서 고르세요",
			i18n.Quote(string(format)), i18n.List(slices.Sorted(slices.Values(writable().Names()))))
	}
	if err := (*grid.Sealed)(m).Check(); err != nil {
		return err
	}
	return writable().CheckBoard(f, (*grid.Sealed)(m).Board())
}

// TilesetName is "maze-tileset.png", the image that TMJ and TMX maps with tiles
// of 16 pixels expect beside them. [WriteTileset] makes it.
const TilesetName = tiled.TilesetName

// WriteTileset writes that PNG: a floor tile and a wall tile, side by side.
func WriteTileset(w io.Writer) error {
	_, write := Tileset(0)
	return write(w)
}

// Tileset is TilesetName and WriteTileset for any [WriteOptions].TileSize. For
// 32 pixels the name is "maze-tileset-32.png".
func Tileset(tileSize int) (name string, write func(io.Writer) error) {
	return tiled.Tileset(codec.WriteOptions{TileSize: tileSize})
}
