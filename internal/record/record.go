// Package record is what our PNG and SVG files say of themselves: the maze, and how it was drawn.
//
// People keep these files, so the meaning of a version never changes. Fields may be
// added. A record is a stranger's claim until the reader has compared it with the pixels, or an SVG with its checksum.
package record

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/json"
	"errors"
	"io"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/mazejson"
	"github.com/maze/maze/internal/raster"
	"github.com/maze/maze/internal/recipe"
)

const (
	// Name is the keyword of a PNG's text chunk, and the id of an SVG's metadata element.
	Name = "maze-record"
	// Version rises only where an older reader would misread a record.
	Version = 1
)

// A Record is written as JSON. It has either a Style or Tiles.
type Record struct {
	Version int `json:"version"`
	// Width and Height are the picture's, in pixels.
	Width  int `json:"width"`
	Height int `json:"height"`
	// Detailed is set for keys, crossings or floors. It keeps its meaning in every version.
	Detailed bool   `json:"detailed,omitzero"`
	Code     string `json:"code,omitzero"`

	// Maze is mazejson.Pack in zlib, where Code will not do.
	Maze []byte `json:"maze,omitzero"`
	// Vector is set in SVG, whose pixels come from another painter.
	Vector bool `json:"vector,omitzero"`
	// Intact is never written. A reader sets it for an SVG whose text is unchanged.
	Intact bool `json:"intact,omitzero"`
	// Window is set for a part of a world, whose ends have no gaps.
	Window bool          `json:"window,omitzero"`
	Style  *raster.Style `json:"style,omitzero"`
	// Route is the drawn route, in zlib: from the cell RouteFrom, a byte for each side that it crosses.
	Route     []byte `json:"route,omitzero"`
	RouteFrom int    `json:"routeFrom,omitzero"`

	Tiles *Tiles `json:"tiles,omitzero"`
}

// Tiles describes a tile-png, whose pixels are its walls and need no second copy.
type Tiles struct {
	Wall     int  `json:"wall"`
	Corridor int  `json:"corridor"`
	Opened   bool `json:"opened,omitzero"`
	// Marked is set if the pixels show the ends.
	Marked bool `json:"marked,omitzero"`
	// Sum is the CRC-32 of a byte for each pixel: 1 for a wall, and else 0.
	Sum uint32 `json:"sum"`
	// Ends are the start and then the goals, as X and Y in tiles before they were widened.
	Ends [][2]int `json:"ends"`
}

// New returns the fields that every picture has.
func New(board *grid.Board, width, height int) *Record {
	r := &Record{Version: Version, Width: width, Height: height, Detailed: board.Features()&figure.Detailed != 0}
	if spec, made := recipe.Of(board); made {
		r.Code = spec.Code()
	}
	return r
}

// OfDrawing returns the record of a picture by package render. The route must be of linked cells.
func OfDrawing(board *grid.Board, width, height int, style raster.Style, route []int) *Record {
	// On a board that is thinner, a reader may give up the code's random walk.
	const mostAspect = 32
	r := New(board, width, height)
	r.Style, r.Window = &style, board.WaysOut != nil
	if across, down := grid.FloorSize(board.Shape); r.Code == "" || max(across, down) > mostAspect*min(across, down) {
		r.Maze = deflate(func(w *bufio.Writer) { mazejson.Pack(w, board) })
	}
	if len(route) > 1 {
		r.RouteFrom, r.Route = route[0], deflate(func(w *bufio.Writer) {
			for i, cell := range route[1:] {
				w.WriteByte(byte(board.SideTo(route[i], cell)))
			}
		})
	}
	return r
}

// Text is ASCII on one line, with no <, > or &.
func (r *Record) Text() []byte {
	text, _ := json.Marshal(r) // every field has a form in JSON
	return text
}

// deflate writes to memory, and so cannot fail.
func deflate(write func(*bufio.Writer)) []byte {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	w := bufio.NewWriter(packer)
	write(w)
	w.Flush()
	packer.Close()
	return packed.Bytes()
}

// Inflate fails for more than limit bytes.
func Inflate(packed []byte, limit int) ([]byte, error) {
	from, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(from, int64(limit)+1))
	if len(data) > limit {
		return nil, errors.New("too long")
	}
	return data, err
}
