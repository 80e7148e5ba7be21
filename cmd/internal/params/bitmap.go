package params

import (
	"encoding/base64"
	"fmt"
	"strings"
	"sync"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
)

// IsBitmap tells a painted mask from the name of an outline. It is written
// WxH.PIXELS, eight pixels a byte, lowest bit first, in URL-safe base 64.
func IsBitmap(text string) bool { return strings.Contains(text, ".") }

// LinkedMask reads the mask of a link.
func LinkedMask(text string) (*maze.Mask, error) {
	if IsBitmap(text) {
		return parseBitmap(text)
	}
	if drawn, found := outlines.Load(text); found {
		return drawn.(*maze.Mask), nil
	}
	outline, err := masks.Outline(text, masks.Options{})
	if err == nil {
		outlines.Store(text, (*maze.Mask)(outline))
	}
	return (*maze.Mask)(outline), err
}

// outlines holds those that were drawn, since that takes longer than carving a small maze.
var outlines sync.Map

func parseBitmap(text string) (*maze.Mask, error) {
	size, encoded, _ := strings.Cut(text, ".")
	width, height, err := ParseSize(size)
	pixels, decodeErr := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || decodeErr != nil || len(pixels) != (width*height+7)/8 {
		return nil, i18n.Errorf("the outline in this link is damaged: ask for the link again, or paint a new one",
			"링크에 담긴 윤곽이 손상되었습니다. 링크를 다시 받거나 새로 그리세요")
	}
	return maze.NewMask(width, height, func(x, y int) bool { return pixels[(y*width+x)/8]>>((y*width+x)%8)&1 != 0 })
}

func formatBitmap(m *maze.Mask) string {
	width, height := m.Size()
	pixels := make([]byte, (width*height+7)/8)
	for i := range width * height {
		if m.On(i%width, i/width) {
			pixels[i/8] |= 1 << (i % 8)
		}
	}
	return fmt.Sprintf("%dx%d.%s", width, height, base64.RawURLEncoding.EncodeToString(pixels))
}
