package book

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image/color"
	"image/png"
	"io"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

// SVG writes a preview of one page, counted from 1. Its text is left to the
// viewer's fonts, so it needs none.
func (b *Book) SVG(w io.Writer, page int) error {
	if page < 1 || page > b.Pages() {
		return i18n.Errorf("there is no page %d: the book has pages 1 to %d", "%d쪽은 없습니다. 이 책은 1쪽부터 %d쪽까지입니다", page, b.Pages())
	}
	return writeSVG(w, b.paper, func(c canvas) { b.draw(c, page) })
}

func writeSVG(w io.Writer, size paper, draw func(canvas)) error {
	var c svgCanvas
	fmt.Fprintf(&c, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]gpt" height="%[2]gpt" viewBox="0 0 %[1]g %[2]g" `+
		`font-family="Go, Helvetica, Arial, 'Liberation Sans', sans-serif">`+"\n"+`<rect width="%[1]g" height="%[2]g" fill="#fff"/>`+"\n",
		size.width, size.height)
	draw(&c)
	c.WriteString("</svg>\n")
	_, err := c.WriteTo(w)
	return err
}

type svgCanvas struct{ bytes.Buffer }

func hex(ink color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", ink.R, ink.G, ink.B) }

func (c *svgCanvas) stroke(outline path, with pen) {
	join := "miter"
	if with.ends == figure.RoundCap {
		join = "round"
	}
	fmt.Fprintf(c, `<path fill="none" stroke="%s" stroke-width="%.2f" stroke-linecap="%s" stroke-linejoin="%s"`,
		hex(with.ink), with.width, with.ends, join)
	c.trace(outline)
}

func (c *svgCanvas) fill(outline path, ink color.RGBA) {
	fmt.Fprintf(c, `<path fill="%s"`, hex(ink))
	c.trace(outline)
}

func (c *svgCanvas) trace(outline path) {
	c.WriteString(` d="`)
	for _, s := range outline {
		c.WriteByte(byte(s.verb))
		if s.verb == curveTo {
			fmt.Fprintf(c, "%.2f %.2f %.2f %.2f ", s.controls[0].X, s.controls[0].Y, s.controls[1].X, s.controls[1].Y)
		}
		fmt.Fprintf(c, "%.2f %.2f", s.to.X, s.to.Y)
	}
	c.WriteString("\"/>\n")
}

var svgAnchors = map[anchor]string{flushLeft: "start", centred: "middle", flushRight: "end"}

func (c *svgCanvas) write(text label) {
	weight := "normal"
	if text.bold {
		weight = "bold"
	}
	fmt.Fprintf(c, `<text x="%.2f" y="%.2f" font-size="%.2f" font-weight="%s" text-anchor="%s" fill="%s">%s</text>`+"\n",
		text.at.X, text.at.Y, text.size, weight, svgAnchors[text.anchor], hex(text.ink), html.EscapeString(text.text))
}

func (c *svgCanvas) writeDown(text label) {
	fmt.Fprintf(c, `<g transform="rotate(90 %.2f %.2f)">`, text.at.X, text.at.Y)
	c.write(text)
	c.WriteString("</g>\n")
}

func (c *svgCanvas) paste(picture *Image, within box) {
	var file bytes.Buffer
	_ = png.Encode(&file, picture.pixels) // writing to a buffer cannot fail
	fmt.Fprintf(c, `<image x="%.2f" y="%.2f" width="%.2f" height="%.2f" href="data:image/png;base64,%s"/>`+"\n",
		within.left, within.top, within.width(), within.height(), base64.StdEncoding.EncodeToString(file.Bytes()))
}
