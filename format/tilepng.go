package format

import (
	"bufio"
	"image"
	"image/color"
	"image/png"
	"iter"
)

func writeTilePNG(w *bufio.Writer, c *canvas) error {
	picture := &tileImage{canvas: c, key: plainLegend(0, 1), palette: color.Palette{color.White, color.Black}, y: -1}
	if len(c.route) > 0 {
		picture.key, picture.palette = &legend{0, 1, 2, 0, 0, 2, 2}, append(picture.palette, routeColour)
	}
	next, stop := iter.Pull2(c.rows(w))
	defer stop()
	picture.next = next
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, picture)
}

// A tileImage holds one row at a time, and so must be read from the top down, as
// image/png does.
type tileImage struct {
	*canvas
	key     *legend
	palette color.Palette
	next    func() (y int, row []byte, ok bool)
	y       int
	row     []byte
}

func (t *tileImage) ColorModel() color.Model { return t.palette }
func (t *tileImage) Bounds() image.Rectangle { return image.Rect(0, 0, t.width, t.height) }
func (t *tileImage) At(x, y int) color.Color { return t.palette[t.ColorIndexAt(x, y)] }

func (t *tileImage) ColorIndexAt(x, y int) uint8 {
	if y != t.y {
		// The rows end early once writing has failed, and then any will do.
		if _, row, ok := t.next(); ok {
			t.row = row
		} else if t.row == nil {
			t.row = make([]byte, t.width)
		}
		t.y = y
	}
	return t.key[t.row[x]%tileKinds]
}
