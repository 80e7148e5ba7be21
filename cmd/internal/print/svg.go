package print

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image/color"
	"image/png"
	"io"

	"golang.org/x/image/font/sfnt"

	"github.com/maze/maze/internal/figure"
)

// SVG writes one page. Text in a Typeface's own font is drawn as outlines, and other text is left to the viewer's fonts.
func SVG(w io.Writer, page Page) error {
	var c svgCanvas
	fmt.Fprintf(&c, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]gpt" height="%[2]gpt" viewBox="0 0 %[1]g %[2]g" `+
		`font-family="Go, Helvetica, Arial, 'Liberation Sans', sans-serif">`+"\n"+`<rect width="%[1]g" height="%[2]g" fill="#fff"/>`+"\n",
		page.Width, page.Height)
	page.Draw(&c)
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
	if text.Font != nil && text.Font.Missing(text.Text) == "" {
		fmt.Fprintf(c, `<path aria-label="%s" fill="%s" stroke="%[2]s" stroke-width="%.2f"`, html.EscapeString(text.Text), hex(text.Ink), text.thickening(text.Font))
		c.trace(text.outline())
		return
	}
	weight := "normal"
	if text.Bold {
		weight = "bold"
	}
	fmt.Fprintf(c, `<text x="%.2f" y="%.2f" font-size="%.2f" font-weight="%s" text-anchor="%s" fill="%s">%s</text>`+"\n",
		text.At.X, text.At.Y, text.Size, weight, svgAnchors[text.Anchor], hex(text.Ink), html.EscapeString(text.Text))
}

// outline needs a Font that has every character.
func (l Label) outline() (path Path) {
	outliner, left := l.Font.Outliner(em), l.At.X-l.Measure(l.Text)*float64(l.Anchor)
	for _, r := range l.Text {
		segments, _, _ := outliner(r)
		for _, segment := range segments {
			var at [3]Point
			for i, point := range segment.Args {
				at[i] = Pt(left+float64(point.X)/64*l.Size/em, l.At.Y+float64(point.Y)/64*l.Size/em)
			}
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				path = path.Move(at[0])
			case sfnt.SegmentOpLineTo:
				path = path.Line(at[0])
			case sfnt.SegmentOpQuadTo:
				raised := func(end Point) Point { return Pt((end.X+2*at[0].X)/3, (end.Y+2*at[0].Y)/3) }
				path = path.Curve(raised(path[len(path)-1].To), raised(at[1]), at[1])
			case sfnt.SegmentOpCubeTo:
				path = path.Curve(at[0], at[1], at[2])
			}
		}
		left += l.advance(r)
	}
	return path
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
