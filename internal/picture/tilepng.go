package picture

import (
	"bufio"
	"image"
	"image/color"
	"image/png"
	"iter"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/tilemap"
)

func init() {
	codec.Register(codec.Format{
		Name: "tile-png", Order: 110, Extensions: []string{".png"}, Traits: readerTraits | codec.Variant | codec.ShowsRoute | codec.Widens | codec.Opens,
		Read: read, Write: tilemap.Writer(writeTilePNG), Holds: grid.WithHalls | grid.InTiles, Coordinates: tilemap.Coordinates,
	})
}

func writeTilePNG(w *bufio.Writer, r *tilemap.Raster) error {
	picture := &tileImage{Raster: r, key: tilemap.PlainLegend(0, 1), palette: color.Palette{color.White, color.Black}, y: -1}
	if len(r.Route) > 0 {
		picture.key, picture.palette = &tilemap.Legend{0, 1, 2, 0, 0, 2, 2}, append(picture.palette, routeColour)
	}
	next, stop := iter.Pull2(r.Rows(w))
	defer stop()
	picture.next = next
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, picture)
}

// A tileImage holds one row at a time, and so must be read from the top down, as
// image/png does.
type tileImage struct {
	*tilemap.Raster
	key     *tilemap.Legend
	palette color.Palette
	next    func() (y int, row []byte, ok bool)
	y       int
	row     []byte
}

func (t *tileImage) ColorModel() color.Model { return t.palette }

func (t *tileImage) Bounds() image.Rectangle { return image.Rect(0, 0, t.Width, t.Height) }

func (t *tileImage) At(x, y int) color.Color { return t.palette[t.ColorIndexAt(x, y)] }

func (t *tileImage) ColorIndexAt(x, y int) uint8 {
	if y != t.y {
		// The rows end early once writing has failed, and then any will do.
		if _, row, ok := t.next(); ok {
			t.row = row
		} else if t.row == nil {
			t.row = make([]byte, t.Width)
		}
		t.y = y
	}
	return t.key[t.row[x]%tilemap.TileKinds]
}
