package raster

import (
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is the built-in one. It is sound, so neither parsing it nor sizing it can fail.
var Font = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF)
	return parsed
})

// TextMask returns how much centred text of a size in pixels covers of each pixel of a box.
func TextMask(box image.Rectangle, text string, size float64) *image.Alpha {
	face, _ := opentype.NewFace(Font(), &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
	covered, middle := image.NewAlpha(box), box.Min.Add(box.Max).Div(2)
	start := fixed.P(middle.X-font.MeasureString(face, text).Round()/2, middle.Y+face.Metrics().CapHeight.Round()/2)
	(&font.Drawer{Dst: covered, Src: image.Opaque, Face: face, Dot: start}).DrawString(text)
	return covered
}
