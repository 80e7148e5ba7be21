package render

import (
	"image"
	"image/draw"
	"image/png"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/record"
)

// PNG writes a maze as an anti-aliased picture. One of more than 2^27 pixels,
// which is about 11,500 a side, is refused before anything is drawn.
func PNG(w io.Writer, m *maze.Maze, style Style) error {
	p, err := newPicture(m, style, (*figure.Figure).CheckPNG)
	if err != nil {
		return err
	}
	return png.Encode(record.IntoPNG(w, p.record(false)), p.Rasterise())
}

// Image returns the picture that [PNG] writes, within the same limit. It is what
// [png.Decode] would give: an [*image.RGBA], or an [*image.NRGBA] if the
// background is not opaque. So it takes four bytes a pixel.
func Image(m *maze.Maze, style Style) (image.Image, error) {
	p, err := newPicture(m, style, (*figure.Figure).CheckPNG)
	if err != nil {
		return nil, err
	}
	rows := p.Rasterise()
	var whole draw.Image
	if rows.Opaque() {
		whole = image.NewRGBA(rows.Bounds())
	} else {
		whole = image.NewNRGBA(rows.Bounds())
	}
	for y := range p.Height {
		for x := range p.Width {
			whole.Set(x, y, rows.At(x, y))
		}
	}
	return whole, nil
}
