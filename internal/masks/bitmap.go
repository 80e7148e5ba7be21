// Package masks holds the pictures that give a maze its outline: it draws the
// built-in ones, scales a picture to a board, chooses a board's size for one,
// and writes one in a maze code. It needs no image decoder, which keeps those
// out of the WebAssembly that the page loads first.
package masks

import (
	"context"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// MaxSide is the most pixels on a side.
const MaxSide = 1024

// A Bitmap is on and off pixels. The public maze.Mask is defined as Bitmap, so
// that packages of this module can convert one to the other.
type Bitmap struct {
	width, height int
	on            grid.Bits
}

// ErrEmpty is for a mask with no pixel on.
var ErrEmpty = i18n.Errorf("the mask is empty: it needs at least one cell on (if it was drawn the other way round, invert it)",
	"마스크가 비어 있습니다. 켜진 칸이 하나는 있어야 합니다 (반대로 그렸다면 반전하세요)")

// ErrNoCells is for a mask that is too fine for a board.
func ErrNoCells(width, height int) error {
	return i18n.Errorf("the outline leaves no cell on a board of %dx%d: choose a larger size",
		"%dx%d 판에서는 윤곽 안에 남는 칸이 없습니다. 크기를 키우세요", width, height)
}

// New asks about each pixel, row by row.
func New(width, height int, on func(x, y int) bool) (*Bitmap, error) {
	if err := checkSize(width, height); err != nil {
		return nil, err
	}
	b, empty := &Bitmap{width, height, grid.NewBits(width * height)}, true
	for pixel := range width * height {
		if on(pixel%width, pixel/width) {
			b.on.Add(pixel)
			empty = false
		}
	}
	if empty {
		return nil, ErrEmpty
	}
	return b, nil
}

func checkSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return i18n.Errorf("a mask of %dx%d is not allowed: each side is 1 to %d",
			"마스크 크기 %dx%d: 한 변은 1부터 %d까지입니다", width, height, MaxSide)
	}
	return nil
}

// Size is in pixels.
func (b *Bitmap) Size() (width, height int) { return b.width, b.height }

// On reports whether a pixel is on. Outside the bitmap none is.
func (b *Bitmap) On(x, y int) bool {
	return x >= 0 && y >= 0 && x < b.width && y < b.height && b.on.Has(y*b.width+x)
}

// Covers reports whether a cell lies on a pixel that is on. One that joins two islands does not.
func (b *Bitmap) Covers(board *grid.Board, cell int) bool {
	return b.On(board.Pixel(cell, b.width, b.height))
}

// Apply masks the board's cells that lie on pixels that are off.
func (b *Bitmap) Apply(ctx context.Context, board *grid.Board) error {
	board.Off = grid.NewBits(board.Len())
	for cell := range board.Len() {
		if grid.Cancelled(ctx, cell) {
			return ctx.Err()
		}
		if !b.Covers(board, cell) {
			board.Off.Add(cell)
		}
	}
	return nil
}
