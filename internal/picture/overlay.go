package picture

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/picture/imaging"
	"github.com/maze/maze/internal/tilemap"
)

var routeColour = color.RGBA{0xff, 0x20, 0x40, 0xff}

// A source is the image that a maze was read from.
type source struct {
	image image.Image
	maze  *grid.Sealed
	// centreline is set if the maze's tiles are the image's pixels.
	centreline *grid.Sealed
	// centre returns the pixel at the middle of a tile.
	centre   func(x, y int) image.Point
	corridor int // in pixels
	// cells is set if the tiles are cells and the walls between them, in turn.
	cells bool
}

// fold follows a picture whose bands become single tiles.
func (s *source) fold(l tilemap.Lattice) {
	centre := s.centre
	s.corridor *= l.Down.Corridor
	s.centre = func(x, y int) image.Point {
		return centre(l.Across.Begin(x), l.Down.Begin(y)).Add(centre(l.Across.Begin(x+1)-1, l.Down.Begin(y+1)-1)).Div(2)
	}
}

func (s *source) Centreline() *grid.Sealed { return s.centreline }

func (s *source) Pixels(route []int) (pixels []image.Point, err error) {
	board := s.maze.Board()
	if err := codec.CheckRoute(board, route); err != nil {
		return nil, err
	}
	for i, cell := range route {
		x, y := board.XY(cell)
		if !board.Tiles {
			x, y = 2*x+1, 2*y+1
		}
		if at := s.centre(x, y); i == 0 {
			pixels = append(pixels, at)
		} else {
			imaging.Line(pixels[len(pixels)-1], at, func(next image.Point) { pixels = append(pixels, next) })
		}
	}
	return pixels, nil
}

func (s *source) DrawRoute(w io.Writer, route []int) error {
	pixels, err := s.Pixels(route)
	if err != nil {
		return err
	}
	return drawOver(w, s.image, pixels, s.corridor)
}

// drawOver writes a copy of an image with a line through some pixels.
func drawOver(w io.Writer, original image.Image, pixels []image.Point, corridor int) error {
	result, paint := paintable(original)
	// The line is a third to a half as wide as a corridor, and at least a pixel.
	brush := image.Rectangle{Max: image.Pt(1, 1).Mul(max(corridor-corridor/3*2, 1))}
	brush = brush.Sub(brush.Max.Sub(image.Pt(1, 1)).Div(2)).Add(result.Bounds().Min)
	var last image.Rectangle
	for _, at := range pixels {
		box := brush.Add(at)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if image.Pt(x, y).In(last) {
					x = last.Max.X - 1
				} else {
					paint(x, y)
				}
			}
		}
		last = box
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

// indexed sees an image of a byte a pixel as paletted. For others palette is nil.
func indexed(decoded image.Image) (pix []byte, stride int, palette color.Palette) {
	switch decoded := decoded.(type) {
	case *image.Paletted:
		return decoded.Pix, decoded.Stride, decoded.Palette
	case *image.Gray:
		for level := range 256 {
			palette = append(palette, color.Gray{byte(level)})
		}
		return decoded.Pix, decoded.Stride, palette
	}
	return nil, 0, nil
}
