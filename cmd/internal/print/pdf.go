package print

import (
	"cmp"
	"context"
	"image/color"
	"io"

	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/pdf"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/progress"
)

// PDF writes pages of one size, counted from 1, and reports its progress to ctx. The
// fallback font, which may be nil, is for the characters that the Go fonts lack.
func PDF(ctx context.Context, w io.Writer, width, height float64, fallback *fonts.Font, pages int, draw func(c Canvas, page int)) error {
	document := pdf.New(w, width, height)
	c := &pdfCanvas{document: document, images: map[*Image]pdf.Image{}, regular: document.AddFont(fonts.Regular()), bold: document.AddFont(fonts.Bold())}
	if c.fallback = c.regular; fallback != nil {
		c.fallback = document.AddFont(fallback)
	}
	for number := 1; number <= pages; number++ {
		if err := progress.Report(ctx, number-1, pages); err != nil {
			return err
		}
		if err := document.AddPage(func(page *pdf.Page) { c.page = page; draw(c, number) }); err != nil || c.err != nil {
			return cmp.Or(err, c.err)
		}
	}
	return document.Close()
}

// PDFPage is PDF for one page.
func PDFPage(w io.Writer, width, height float64, fallback *fonts.Font, draw func(Canvas)) error {
	return PDF(context.Background(), w, width, height, fallback, 1, func(c Canvas, _ int) { draw(c) })
}

// A pdfCanvas draws on the page that is being added.
type pdfCanvas struct {
	document                *pdf.Document
	page                    *pdf.Page
	regular, bold, fallback *pdf.Font
	images                  map[*Image]pdf.Image
	err                     error
}

var pdfCaps = map[figure.Cap]pdf.Cap{figure.ButtCap: pdf.ButtCap, figure.RoundCap: pdf.RoundCap, figure.SquareCap: pdf.SquareCap}

func (c *pdfCanvas) Stroke(outline Path, ink color.RGBA, width float64, lineCap figure.Cap) {
	// A picture of open tiles has no walls at all.
	if len(outline) > 0 {
		c.page.SetStroke(ink, width, pdfCaps[lineCap])
		c.trace(outline)
		c.page.Stroke()
	}
}

func (c *pdfCanvas) Fill(outline Path, ink color.RGBA) {
	c.page.SetFill(ink)
	c.trace(outline)
	c.page.Fill()
}

func (c *pdfCanvas) trace(outline Path) {
	for _, s := range outline {
		switch s.Verb {
		case MoveTo:
			c.page.MoveTo(s.To.X, s.To.Y)
		case LineTo:
			c.page.LineTo(s.To.X, s.To.Y)
		case CurveTo:
			c.page.CurveTo(s.Controls[0].X, s.Controls[0].Y, s.Controls[1].X, s.Controls[1].Y, s.To.X, s.To.Y)
		}
	}
}

func (c *pdfCanvas) Image(picture *Image, within Box) {
	if _, embedded := c.images[picture]; !embedded {
		c.images[picture] = c.document.AddImage(picture.pixels)
	}
	c.page.Image(c.images[picture], within.Left, within.Top, within.Width(), within.Height())
}

func (c *pdfCanvas) TextDown(text Label) {
	c.page.Turned(text.At.X, text.At.Y, func() { c.Text(text) })
}

// A run is a stretch of a label in one font.
type run struct {
	font   *pdf.Font
	glyphs []pdf.Glyph
	offset float64 // from the start of the label, at a size of 1
}

func (c *pdfCanvas) Text(text Label) {
	own := c.regular
	if text.Bold {
		own = c.bold
	}
	var runs []run
	width := 0.0
	for _, r := range text.Text {
		font := own
		glyph, ok := font.Glyph(r)
		if !ok {
			font = c.fallback
			glyph, ok = font.Glyph(r)
			if !ok {
				c.err = CheckFont(nil, string(r))
				return
			}
		}
		if len(runs) == 0 || runs[len(runs)-1].font != font {
			runs = append(runs, run{font: font, offset: width})
		}
		last := &runs[len(runs)-1]
		last.glyphs, width = append(last.glyphs, glyph), width+glyph.Width()
	}
	// A font wider than the layout allowed for is set smaller.
	size := max(min(text.Size, text.Measure(text.Text)/width), SmallestText)
	c.page.SetFill(text.Ink)
	for _, run := range runs {
		thicken := text.Bold && run.font != own
		if thicken {
			c.page.SetStroke(text.Ink, size/28, pdf.RoundCap)
		}
		c.page.Text(run.font, run.glyphs, text.At.X+(run.offset-width*float64(text.Anchor))*size, text.At.Y, size, thicken)
	}
}
