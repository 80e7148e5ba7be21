package render

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The built-in font is sound, so neither parsing it nor sizing it can fail.
var captionFont = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF)
	return parsed
})

// textMask returns how much centred text of a size in pixels covers of each pixel of a box.
func textMask(box image.Rectangle, text string, size float64) *image.Alpha {
	face, _ := opentype.NewFace(captionFont(), &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
	covered, middle := image.NewAlpha(box), box.Min.Add(box.Max).Div(2)
	start := fixed.P(middle.X-font.MeasureString(face, text).Round()/2, middle.Y+face.Metrics().CapHeight.Round()/2)
	(&font.Drawer{Dst: covered, Src: image.Opaque, Face: face, Dot: start}).DrawString(text)
	return covered
}

// write fills a box with centred text.
func (f *gifEncoder) write(box image.Rectangle, text string, size float64, ink, paper color.RGBA) {
	covered := textMask(box, text, size)
	f.paint(box, func(x, y float64) color.RGBA {
		return blend(paper, ink, float64(covered.AlphaAt(int(x), int(y)).A)/0xff)
	})
}
