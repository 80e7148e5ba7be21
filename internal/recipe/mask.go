package recipe

import (
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
)

// A Mask is maze.Mask: a bitmap with only the methods that are public.
type Mask masks.Bitmap

func (m *Mask) bitmap() *masks.Bitmap { return (*masks.Bitmap)(m) }

// empty is true of the zero Mask alone.
func (m *Mask) empty() bool {
	width, _ := m.Size()
	return width == 0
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
