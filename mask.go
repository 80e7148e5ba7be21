package maze

import (
	"context"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// MaxMaskSide is the most pixels that a mask can have on a side. It keeps maze
// codes, which carry the mask, under 256 KiB. Boards can be larger.
const MaxMaskSide = 1024

// A Mask is a picture of on and off pixels. It is stretched over a board, and a
// cell exists where the pixel under it is on. On a board of the mask's size,
// pixel x,y is cell x,y, except on a Circle, which takes the picture as it
// looks. A Mask never changes, and is safe to share.
type Mask struct {
	width, height int
	on            grid.Bits
}

var errEmptyMask = i18n.Errorf("the mask is empty: it needs at least one cell on (if it was drawn the other way round, invert it)",
	"마스크가 비어 있습니다. 켜진 칸이 하나는 있어야 합니다 (반대로 그렸다면 반전하세요)")

// NewMask makes a mask by asking about each pixel, row by row. Package mask
// makes them from text, images and outlines.
func NewMask(width, height int, on func(x, y int) bool) (*Mask, error) {
	if width < 1 || height < 1 || width > MaxMaskSide || height > MaxMaskSide {
		return nil, i18n.Errorf("a mask of %dx%d is not allowed: each side is 1 to %d",
			"마스크 크기 %dx%d: 한 변은 1부터 %d까지입니다", width, height, MaxMaskSide)
	}
	mask, empty := &Mask{width, height, grid.NewBits(width * height)}, true
	for pixel := range width * height {
		if on(pixel%width, pixel/width) {
			mask.on.Add(pixel)
			empty = false
		}
	}
	if empty {
		return nil, errEmptyMask
	}
	return mask, nil
}

// Size returns the mask's size in pixels.
func (m *Mask) Size() (width, height int) { return m.width, m.height }

// On reports whether a pixel is on. Outside the mask none is.
func (m *Mask) On(x, y int) bool {
	return x >= 0 && y >= 0 && x < m.width && y < m.height && m.on.Has(y*m.width+x)
}

// layOn masks the board's cells and makes them one piece.
func (m *Mask) layOn(ctx context.Context, board *grid.Board, islands Islands) error {
	board.Off = grid.NewBits(board.Len())
	for cell := range board.Len() {
		if grid.Cancelled(ctx, cell) {
			return ctx.Err()
		}
		if !m.On(board.Pixel(cell, m.width, m.height)) {
			board.Off.Add(cell)
		}
	}
	if board.Count() == 0 {
		width, height := board.Size()
		return i18n.Errorf("the mask leaves no cell on a board of %dx%d: choose a larger size",
			"%dx%d 판에서는 마스크에 남는 칸이 없습니다. 크기를 키우세요", width, height)
	}
	if islands == LargestIsland {
		board.KeepLargestIsland(ctx)
	} else {
		board.JoinIslands(ctx)
	}
	return ctx.Err()
}
