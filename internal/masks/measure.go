package masks

import (
	"context"
	"image"
	"math"

	"github.com/maze/maze/internal/grid"
)

// Measures are a mask's, in pixels.
type Measures struct {
	Width, Height, Area, Perimeter float64
	// Reach is how far the pixels that are on lie from the middle, at most.
	Reach float64
	// FillsDisc marks a square with holes, which on a circle is a disc with holes.
	FillsDisc bool
}

// Tallness is the height for a width of 1.
func (m Measures) Tallness() float64 { return m.Height / m.Width }

// Thickness is about how wide the picture's lines are.
func (m Measures) Thickness() float64 { return 2 * m.Area / m.Perimeter }

// Measure reads every pixel.
func Measure(mask *Bitmap) Measures {
	width, height := mask.Size()
	area, turns, farthest := 0, 0, 0
	for y := range height {
		for x := range width {
			if !mask.On(x, y) {
				continue
			}
			if !mask.On(x-1, y) {
				turns++
			}
			if !mask.On(x, y-1) {
				turns++
			}
			dx, dy := max(width-2*x, 2*x+2-width), max(height-2*y, 2*y+2-height)
			area, farthest = area+1, max(farthest, dx*dx+dy*dy)
		}
	}
	return Measures{
		float64(width), float64(height), float64(area), float64(2 * turns), math.Sqrt(float64(farthest)) / 2,
		width == height && Framed(mask),
	}
}

// Framed reports whether all four corners of a mask are on, so that what it
// pictures is a hole.
func Framed(mask *Bitmap) bool {
	width, height := mask.Size()
	return mask.On(0, 0) && mask.On(width-1, 0) && mask.On(0, height-1) && mask.On(width-1, height-1)
}

// Span returns the shares of the width and of the height that lie between the
// outermost pixels that are on. It may count only those within the rim of a
// round board, and only those of the largest piece.
func (b *Bitmap) Span(round, largestPiece bool) (across, down float64) {
	// A bitmap's size is within a board's limits.
	pixels, _ := grid.NewShape(grid.Square, b.width, b.height)
	board := masked(b, pixels)
	for pixel := range board.Len() {
		x, y := board.XY(pixel)
		if round && math.Hypot(float64(2*x+1)/float64(b.width)-1, float64(2*y+1)/float64(b.height)-1) > 1 {
			board.Mask(pixel)
		}
	}
	if board.Count() == 0 {
		return 0, 0
	}
	if largestPiece {
		board.KeepLargestIsland(context.Background())
	}
	box := b.boundingBox(func(x, y int) bool { return board.On(y*b.width + x) })
	return float64(box.Dx()) / float64(b.width), float64(box.Dy()) / float64(b.height)
}

// Cropped returns the mask without the margins that are off.
func (b *Bitmap) Cropped() *Bitmap {
	box := b.boundingBox(b.On)
	cropped, _ := New(box.Dx(), box.Dy(), func(x, y int) bool { return b.On(box.Min.X+x, box.Min.Y+y) }) // a mask is never empty
	return cropped
}

func (b *Bitmap) boundingBox(on func(x, y int) bool) (box image.Rectangle) {
	for pixel := range b.width * b.height {
		if x, y := pixel%b.width, pixel/b.width; on(x, y) {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}
