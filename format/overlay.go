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
	"github.com/maze/maze/internal/scan"
)

var routeColour = color.RGBA{0xff, 0x20, 0x40, 0xff}

// A source is the image that a maze was read from.
type source struct {
	image image.Image
	maze  *maze.Maze
	// centreline is set if the maze's tiles are the image's pixels.
	centreline *maze.Maze
	// centre returns the pixel at the middle of a tile.
	centre   func(x, y int) image.Point
	corridor int // in pixels
	// cells is set if the tiles are cells and the walls between them, in turn.
	cells bool
}

// fold follows a picture whose bands become single tiles.
func (s *source) fold(l lattice) {
	centre := s.centre
	s.corridor *= l.down.corridor
	s.centre = func(x, y int) image.Point {
		return centre(l.across.begin(x), l.down.begin(y)).Add(centre(l.across.begin(x+1)-1, l.down.begin(y+1)-1)).Div(2)
	}
}

// Centreline is for an image with no square grid, whose maze has a cell for
// each pixel of its floor. It returns that maze thinned to the lines down the
// middle of its corridors, with the same cell numbers. Routes in it keep clear
// of the walls, and its dead ends and loops are those that a person sees.
// For any other file it returns nil.
func (r Report) Centreline() *maze.Maze {
	if r.source == nil {
		return nil
	}
	return r.source.centreline
}

// Pixels returns a route of the maze as pixels of the image that was read, from
// 0 at the top left as a viewer shows it. Each is beside the one before. It
// fails if no image was read.
func (r Report) Pixels(route []int) (pixels []maze.Point, err error) {
	s := r.source
	if s == nil || s.maze == nil {
		return nil, i18n.Errorf("there is no image to draw on", "길을 그려 넣을 그림이 없습니다")
	}
	board := boardOf(s.maze)
	if err := checkRoute(board, route); err != nil {
		return nil, err
	}
	for i, cell := range route {
		x, y := board.XY(cell)
		if !board.Tiles {
			x, y = 2*x+1, 2*y+1
		}
		if at := s.centre(x, y); i == 0 {
			pixels = append(pixels, maze.Point(at))
		} else {
			scan.Line(image.Point(pixels[len(pixels)-1]), at, func(next image.Point) { pixels = append(pixels, maze.Point(next)) })
		}
	}
	return pixels, nil
}

// DrawRoute writes, as a PNG of the same size, the image that was read with a
// route of its maze drawn over it in red. It fails if no image was read.
func (r Report) DrawRoute(w io.Writer, route []int) error {
	pixels, err := r.Pixels(route)
	if err != nil {
		return err
	}
	result, paint := paintable(r.source.image)
	// The line is a third to a half as wide as a corridor, and at least a pixel.
	corridor := r.source.corridor
	brush := image.Rectangle{Max: image.Pt(1, 1).Mul(max(corridor-corridor/3*2, 1))}
	brush = brush.Sub(brush.Max.Sub(image.Pt(1, 1)).Div(2)).Add(result.Bounds().Min)
	var last image.Rectangle
	for _, at := range pixels {
		box := brush.Add(image.Point(at))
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
