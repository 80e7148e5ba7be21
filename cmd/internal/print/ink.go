package print

import (
	"image/color"

	"github.com/maze/maze/internal/figure"
)

// InBlackInk returns a canvas that turns every colour grey, and an Artwork into line art.
func InBlackInk(c Canvas) Canvas { return blackInk{c} }

type blackInk struct{ Canvas }

// Luma is how light a colour prints in grey.
func Luma(ink color.RGBA) uint8 { return color.GrayModel.Convert(ink).(color.Gray).Y }

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }

func (c blackInk) Stroke(outline Path, ink color.RGBA, width float64, lineCap figure.Cap) {
	c.Canvas.Stroke(outline, grey(Luma(ink)), width, lineCap)
}

func (c blackInk) Fill(outline Path, ink color.RGBA) { c.Canvas.Fill(outline, grey(Luma(ink))) }
func (c blackInk) Image(picture *Image, within Box)  { c.Canvas.Image(picture.inGrey(), within) }

func (c blackInk) Text(label Label) {
	label.Ink = grey(Luma(label.Ink))
	c.Canvas.Text(label)
}

func (c blackInk) TextDown(label Label) {
	label.Ink = grey(Luma(label.Ink))
	c.Canvas.TextDown(label)
}
