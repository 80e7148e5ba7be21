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

// A Page is a size, and what is drawn on it.
type Page struct {
	Width, Height float64
	Draw          func(Canvas)
}

// A Document is a PDF that takes pages one by one.
type Document struct{ canvas pdfCanvas }

// NewDocument begins a PDF. The fallback font, which may be nil, is for the characters that a label's own fonts lack.
func NewDocument(w io.Writer, fallback *fonts.Font) *Document {
	return &Document{pdfCanvas{document: pdf.New(w, 0, 0), fallback: fallback, fonts: map[*fonts.Font]*pdf.Font{}, images: map[*Image]pdf.Image{}}}
}

// Add writes a page.
func (d *Document) Add(page Page) error {
	c := &d.canvas
	c.document.Resize(page.Width, page.Height)
	err := c.document.AddPage(func(added *pdf.Page) { c.page = added; page.Draw(c) })
	return cmp.Or(err, c.err)
}

// Close ends the file.
func (d *Document) Close() error { return d.canvas.document.Close() }

// PDF writes a Document of so many pages, counted from 1, and reports its progress to ctx.
func PDF(ctx context.Context, w io.Writer, fallback *fonts.Font, pages int, page func(number int) Page) error {
	document := NewDocument(w, fallback)
	for number := 1; number <= pages; number++ {
		if err := progress.Report(ctx, number-1, pages); err != nil {
			return err
		}
		if err := document.Add(page(number)); err != nil {
			return err
		}
	}
	return document.Close()
}

// A pdfCanvas draws on the page that is being added.
type pdfCanvas struct {
	document *pdf.Document
	page     *pdf.Page
	fallback *fonts.Font
	fonts    map[*fonts.Font]*pdf.Font
	images   map[*Image]pdf.Image
	err      error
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
	font   *fonts.Font
	glyphs []pdf.Glyph
	offset float64 // from the start of the label, at a size of 1
}

func (c *pdfCanvas) Text(text Label) {
	var runs []run
	width := 0.0
	for _, r := range text.Text {
		font := cmp.Or(text.fontFor(r), c.fallback, fonts.Regular())
		if c.fonts[font] == nil {
			c.fonts[font] = c.document.AddFont(font)
		}
		glyph, ok := c.fonts[font].Glyph(r)
		if !ok {
			c.err = CheckFont(font, string(r))
			return
		}
		if len(runs) == 0 || runs[len(runs)-1].font != font {
			runs = append(runs, run{font: font, offset: width})
		}
		last := &runs[len(runs)-1]
		last.glyphs, width = append(last.glyphs, glyph), width+glyph.Width()
	}
	// A font wider than the layout allowed for is set smaller.
	text.Size = max(min(text.Size, text.Measure(text.Text)/width), SmallestText)
	c.page.SetFill(text.Ink)
	for _, run := range runs {
		thickening := text.thickening(run.font)
		if thickening > 0 {
			c.page.SetStroke(text.Ink, thickening, pdf.RoundCap)
		}
		c.page.Text(c.fonts[run.font], run.glyphs, text.At.X+(run.offset-width*float64(text.Anchor))*text.Size, text.At.Y, text.Size, thickening > 0)
	}
}
