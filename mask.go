package maze

import (
	"context"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
)

// MaxMaskSide is the most pixels that a mask can have on a side. It keeps maze
// codes, which carry the mask, under 256 KiB. Boards can be larger.
const MaxMaskSide = masks.MaxSide

// A Mask is a picture of on and off pixels. It is stretched over a board, and a
// cell exists where the pixel under it is on. On a board of the mask's size,
// pixel x,y is cell x,y, except on a Circle, which takes the picture as it
// looks. A Mask never changes, and is safe to share.
type Mask masks.Bitmap

func (m *Mask) bitmap() *masks.Bitmap { return (*masks.Bitmap)(m) }

// empty is true of the zero Mask alone.
func (m *Mask) empty() bool {
	width, _ := m.Size()
	return width == 0
}

// NewMask makes a mask by asking about each pixel, row by row. Package mask
// makes them from text, images and outlines.
func NewMask(width, height int, on func(x, y int) bool) (*Mask, error) {
	if on == nil {
		return nil, i18n.Errorf("a mask needs a function that says which pixels are on", "마스크에는 어느 픽셀이 켜졌는지 알려 주는 함수가 필요합니다")
	}
	bitmap, err := masks.New(width, height, on)
	return (*Mask)(bitmap), err
}

// Size returns the mask's size in pixels.
func (m *Mask) Size() (width, height int) { return m.bitmap().Size() }

// On reports whether a pixel is on. Outside the mask none is.
func (m *Mask) On(x, y int) bool { return m.bitmap().On(x, y) }

// MarshalText writes the mask as a maze code has it, so that a [Spec] can be
// stored as JSON.
func (m Mask) MarshalText() ([]byte, error) {
	if m.empty() {
		return nil, masks.ErrEmpty
	}
	return []byte(m.bitmap().Encode()), nil
}

// UnmarshalText reads what MarshalText writes. Do not decode into a Mask that is shared.
func (m *Mask) UnmarshalText(text []byte) error {
	bitmap := masks.Decode(string(text))
	if bitmap == nil || bitmap.Encode() != string(text) {
		return i18n.Errorf("mask %s is damaged: give the text that MarshalText wrote",
			"마스크 %s: 손상되었습니다. MarshalText가 쓴 글을 그대로 주세요", i18n.Quote(string(text)))
	}
	*m = Mask(*bitmap)
	return nil
}

// layOn masks the board's cells and makes them one piece.
func (m *Mask) layOn(ctx context.Context, board *grid.Board, islands Islands) error {
	if err := m.bitmap().Apply(ctx, board); err != nil {
		return err
	}
	if board.Count() == 0 {
		return masks.ErrNoCells(board.Size())
	}
	if islands == LargestIsland {
		board.KeepLargestIsland(ctx)
	} else {
		board.JoinIslands(ctx)
	}
	return ctx.Err()
}
