package format

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/inside"
)

var routeColour = color.RGBA{0xff, 0x20, 0x40, 0xff}

// A source is the image that a maze was read from.
type source struct {
	image image.Image
	maze  *maze.Maze
	// Tile x,y begins at corner + (columns[x], rows[y]), and ends where the next begins.
	corner        image.Point
	columns, rows []int
}

// fold keeps the edges that remain when a lattice's bands become tiles.
func (s *source) fold(l lattice) {
	keep := func(edges []int, b bands) (kept []int) {
		for _, tile := range b.edges(len(edges) - 1) {
			kept = append(kept, edges[tile])
		}
		return kept
	}
	s.columns, s.rows = keep(s.columns, l.across), keep(s.rows, l.down)
}

// DrawRoute writes, as a PNG of the same size, the image that was read with a
// route of its maze drawn over it in red. It fails if no image was read.
func (r Report) DrawRoute(w io.Writer, route []int) error {
	s := r.source
	if s == nil || s.maze == nil {
		return i18n.Errorf("there is no image to draw on", "길을 그려 넣을 그림이 없습니다")
	}
	board := inside.Board(s.maze)
	if err := checkRoute(board, route); err != nil {
		return err
	}
	tiles, err := board.TileMap()
	if err != nil {
		return err
	}
	// The line is about half as wide as a corridor, and at least a pixel.
	dot := func(cell int) image.Rectangle {
		x, y := tiles.Tile(cell)
		tile := image.Rect(s.columns[x], s.rows[y], s.columns[x+1], s.rows[y+1]).Add(s.corner)
		return tile.Inset(min(tile.Dx(), tile.Dy()) / 4)
	}
	result, paint := paintable(s.image)
	for i, cell := range route {
		stretch := dot(cell).Union(dot(route[max(i-1, 0)]))
		for y := stretch.Min.Y; y < stretch.Max.Y; y++ {
			for x := stretch.Min.X; x < stretch.Max.X; x++ {
				paint(x, y)
			}
		}
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, result)
}

// paintable copies an image, at a byte a pixel if it has a colour to spare.
func paintable(original image.Image) (result image.Image, paint func(x, y int)) {
	bounds := original.Bounds()
	pix, stride, palette := indexed(original)
	var used [256]bool
	for _, index := range pix {
		used[index] = true
	}
	if spare := slices.Index(used[:], false); palette != nil && spare >= 0 && spare <= len(palette) {
		palette = slices.Replace(slices.Clone(palette), spare, min(spare+1, len(palette)), color.Color(routeColour))
		copied := &image.Paletted{Pix: slices.Clone(pix), Stride: stride, Rect: bounds, Palette: palette}
		return copied, func(x, y int) { copied.SetColorIndex(x, y, byte(spare)) }
	}
	copied := image.NewRGBA(bounds)
	draw.Draw(copied, bounds, original, bounds.Min, draw.Src)
	return copied, func(x, y int) { copied.SetRGBA(x, y, routeColour) }
}
