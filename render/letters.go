package render

import (
	"image"
	"image/color"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// The built-in font is sound, so neither parsing it nor sizing it can fail.
var captionFont = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF)
	return parsed
})

// lettered returns how much centred text of a size in pixels covers of each pixel of a box.
func lettered(box image.Rectangle, text string, size float64) *image.Alpha {
	face, _ := opentype.NewFace(captionFont(), &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
	covered, middle := image.NewAlpha(box), box.Min.Add(box.Max).Div(2)
	start := fixed.P(middle.X-font.MeasureString(face, text).Round()/2, middle.Y+face.Metrics().CapHeight.Round()/2)
	(&font.Drawer{Dst: covered, Src: image.Opaque, Face: face, Dot: start}).DrawString(text)
	return covered
}

// write fills a box with centred text.
func (f *gifEncoder) write(box image.Rectangle, text string, size float64, ink, paper color.RGBA) {
	covered := lettered(box, text, size)
	f.paint(box, func(x, y float64) color.RGBA {
		return blend(paper, ink, float64(covered.AlphaAt(int(x), int(y)).A)/0xff)
	})
}

// eachSignPixel visits the pixels that a sign covers, in part or whole.
func (v *view) eachSignPixel(sign figure.Sign, visit func(x, y int, covered float64)) {
	var box image.Rectangle
	for _, corner := range sign.Corners {
		box = box.Union(v.box(1, grid.Edge{From: corner, To: corner}))
	}
	covered := func(x, y int) float64 {
		return coverage(v.outsideMark(figure.Mark{Corners: sign.Corners}, v.toCells(float64(x)+0.5, float64(y)+0.5)))
	}
	if sign.Corners == nil {
		x, y := v.toPixels(sign.At)
		middle := image.Pt(int(math.Round(x)), int(math.Round(y)))
		letters := lettered(image.Rectangle{middle, middle}.Inset(-int(sign.Size*v.cell)-1), sign.Text, sign.Size*v.cell)
		box = letters.Rect.Intersect(image.Rect(0, 0, v.width, v.height))
		covered = func(x, y int) float64 { return float64(letters.AlphaAt(x, y).A) / 0xff }
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if share := covered(x, y); share > 0 {
				visit(x, y, share)
			}
		}
	}
}
