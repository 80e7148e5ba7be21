// Package format reads and writes mazes as files: line art, wall tiles, JSON,
// CSV, Tiled maps, Moving AI maps, micromouse files and pictures.
//
// [Write] streams a maze out. [Read] tells the format from the content, takes
// files as people save them, and reports all that it had to assume.
//
// A maze that is read from wall tiles or an image is counted in its own tiles:
// each open tile is a cell. [ReadOptions].Fold turns it back into cells with
// thin walls.
package format

import (
	"github.com/maze/maze/internal/codec"

	// These register their formats.
	_ "github.com/maze/maze/internal/edgelist"
	_ "github.com/maze/maze/internal/lineart"
	_ "github.com/maze/maze/internal/micromouse"
	_ "github.com/maze/maze/internal/picture"
	_ "github.com/maze/maze/internal/tiled"
	_ "github.com/maze/maze/internal/tiletext"
)

// A Format is a kind of file.
type Format string

// The formats. The one marked "in" cannot be written.
// JSON, JSONL, Prompts and Edges hold every shape; the others need square cells.
const (
	Text       Format = "text"       // line art, with S and G
	Tiles      Format = "tiles"      // # for a wall tile, with S and G
	JSON       Format = "json"       // all of a maze
	JSONL      Format = "jsonl"      // JSON on one line
	Edges      Format = "edges"      // CSV with a passage a row, as cell numbers, and the cell of its door's key
	Tokens     Format = "tokens"     // the text of Python's maze-dataset, with a shortest route
	Prompts    Format = "prompts"    // a line of JSON with a question for a language model, and its answer
	CSV        Format = "csv"        // tiles, 1 for wall and 0 for floor; pyamaze's cells are read too
	TilePNG    Format = "tile-png"   // one pixel a tile; it is read as Image
	TMJ        Format = "tmj"        // Tiled map in JSON
	TMX        Format = "tmx"        // Tiled map in XML
	MovingAI   Format = "movingai"   // Moving AI benchmark map
	Micromouse Format = "micromouse" // posts and walls; numeric and hexadecimal forms are read too
	Maz        Format = "maz"        // binary micromouse file, of 16×16 or 32×32 cells
	Image      Format = "image"      // a picture of a maze: PNG, JPEG, GIF, BMP or WebP; in
)

// A Notice is one thing that [Read] assumed or left out, as a sentence.
type Notice struct{ English, Korean string }

// String returns the English.
func (n Notice) String() string { return n.English }

// A ParseError is a fault at one place in a file.
type ParseError struct {
	// Line and Column count from 1, in characters; in an image, in pixels, and
	// in a Tiled map, in tiles.
	Line, Column int
	// Err says what is wrong there.
	Err error
}

func (e *ParseError) Error() string { return e.Unwrap().Error() }

// Unwrap returns Err with the place put before it.
func (e *ParseError) Unwrap() error { return (*codec.ParseError)(e).Unwrap() }
