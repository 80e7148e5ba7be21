package print

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image/color"
	"image/png"
	"io"

	"github.com/maze/maze/internal/figure"
)

// SVG writes one page. Its text is left to the viewer's fonts, so it needs none.
func SVG(w io.Writer, width, height float64, draw func(Canvas)) error {
	var c svgCanvas
	fmt.Fprintf(&c, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]gpt" height="%[2]gpt" viewBox="0 0 %[1]g %[2]g" `+
		`font-family="Go, Helvetica, Arial, 'Liberation Sans', sans-serif">`+"\n"+`<rect width="%[1]g" height="%[2]g" fill="#fff"/>`+"\n",
		width, height)
	draw(&c)
	c.WriteString("</svg>\n")
	_, err := c.WriteTo(w)
	return err
}

type svgCanvas struct{ bytes.Buffer }

func hex(ink color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", ink.R, ink.G, ink.B) }

func (c *svgCanvas) Stroke(outline Path, ink color.RGBA, width float64, lineCap figure.Cap) {
	fmt.Fprintf(c, `<path fill="none" stroke="%s" stroke-width="%.2f" stroke-linecap="%s" stroke-linejoin="%s"`,
		hex(ink), width, lineCap, lineCap.Join())
	c.trace(outline)
}

func (c *svgCanvas) Fill(outline Path, ink color.RGBA) {
	fmt.Fprintf(c, `<path fill="%s"`, hex(ink))
	c.trace(outline)
}

func (c *svgCanvas) trace(outline Path) {
	c.WriteString(` d="`)
	for _, s := range outline {
		c.WriteByte(byte(s.Verb))
		if s.Verb == CurveTo {
			fmt.Fprintf(c, "%.2f %.2f %.2f %.2f ", s.Controls[0].X, s.Controls[0].Y, s.Controls[1].X, s.Controls[1].Y)
		}
		fmt.Fprintf(c, "%.2f %.2f", s.To.X, s.To.Y)
	}
	c.WriteString("\"/>\n")
}

var svgAnchors = map[Anchor]string{FlushLeft: "start", Centred: "middle", FlushRight: "end"}

func (c *svgCanvas) Text(text Label) {
	weight := "normal"
	if text.Bold {
		weight = "bold"
	}
	fmt.Fprintf(c, `<text x="%.2f" y="%.2f" font-size="%.2f" font-weight="%s" text-anchor="%s" fill="%s">%s</text>`+"\n",
		text.At.X, text.At.Y, text.Size, weight, svgAnchors[text.Anchor], hex(text.Ink), html.EscapeString(text.Text))
}

func (c *svgCanvas) TextDown(text Label) {
	fmt.Fprintf(c, `<g transform="rotate(90 %.2f %.2f)">`, text.At.X, text.At.Y)
	c.Text(text)
	c.WriteString("</g>\n")
}

func (c *svgCanvas) Image(picture *Image, within Box) {
	var file bytes.Buffer
	_ = png.Encode(&file, picture.pixels) // writing to a buffer cannot fail
	fmt.Fprintf(c, `<image x="%.2f" y="%.2f" width="%.2f" height="%.2f" href="data:image/png;base64,%s"/>`+"\n",
		within.Left, within.Top, within.Width(), within.Height(), base64.StdEncoding.EncodeToString(file.Bytes()))
}
