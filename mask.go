package maze

import (
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/recipe"
)

// MaxMaskSide is the most pixels that a mask can have on a side. It keeps maze
// codes, which carry the mask, under 256 KiB. Boards can be larger.
const MaxMaskSide = masks.MaxSide

// A Mask is a picture of on and off pixels. It is stretched over a board, and a
// cell exists where the pixel under it is on. On a board of the mask's size,
// pixel x,y is cell x,y, except on a Circle, which takes the picture as it
// looks. A Mask never changes, and is safe to share.
//
// Its methods are:
//
//	Size() (width, height int)       // in pixels
//	On(x, y int) bool                // false outside the mask
//	MarshalText() ([]byte, error)    // as a maze code has it, so that a Spec can be stored as JSON
//	UnmarshalText(text []byte) error // do not decode into a Mask that is shared
type Mask = recipe.Mask

// NewMask makes a mask by asking about each pixel, row by row. Package mask
// makes them from text, images and outlines.
func NewMask(width, height int, on func(x, y int) bool) (*Mask, error) {
	if on == nil {
		return nil, i18n.Errorf("a mask needs a function that says which pixels are on", "마스크에는 어느 픽셀이 켜졌는지 알려 주는 함수가 필요합니다")
	}
	bitmap, err := masks.New(width, height, on)
	return (*Mask)(bitmap), err
}
