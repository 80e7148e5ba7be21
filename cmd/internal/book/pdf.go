package book

import (
	"context"
	"image/color"
	"io"
	"strings"

	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/pdf"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/progress"
)

// Lettering returns the characters of the book that the Go fonts lack, such as
// Hangul. Unless it is empty, PDF needs a font that has them.
func (b *Book) Lettering() string { return b.lettering() }

func (b *Book) findLettering() string {
	return letteringOf(func(c canvas) {
		// The pages of answers all have the same words.
		for page := 1; page <= b.firstAnswerPage(); page++ {
			b.draw(c, page)
		}
	})
}

func letteringOf(draw func(canvas)) string {
	var words transcript
	draw(&words)
	return fonts.Regular().Missing(words.String())
}

// A transcript is a canvas that keeps only the words.
type transcript struct{ strings.Builder }

func (*transcript) stroke(path, pen)      {}
func (*transcript) fill(path, color.RGBA) {}
func (t *transcript) write(text label)    { t.WriteString(text.text) }

func (t *transcript) writeDown(text label) { t.write(text) }
func (*transcript) paste(*Image, box)      {}

// PDF writes the book, and reports its progress to ctx. The font supplies the
// Lettering, and may be nil if there is none. If a character is missing,
// nothing is written.
func (b *Book) PDF(ctx context.Context, w io.Writer, font *fonts.Font) error {
	if err := b.CheckFont(font); err != nil {
		return err
	}
	out := newPDF(w, b.paper, font)
	for page := 1; page <= b.Pages(); page++ {
		if err := progress.Report(ctx, page-1, b.Pages()); err != nil {
			return err
		}
		if err := out.addPage(func(c canvas) { b.draw(c, page) }); err != nil {
			return err
		}
	}
	return out.document.Close()
}

// CheckFont names the characters of the Lettering that a font cannot print.
func (b *Book) CheckFont(font *fonts.Font) error { return checkFont(font, b.Lettering()) }

func checkFont(font *fonts.Font, lettering string) error {
	if lettering == "" {
		return nil
	}
	if font == nil {
		return i18n.Errorf("the built-in fonts do not have %s: give a font file that does, or use English labels and a title without them",
			"기본 글꼴에는 %s 글자가 없습니다. 그 글자가 있는 글꼴 파일을 지정하거나, 언어와 제목을 영어로 바꾸세요", i18n.Quote(lettering))
	}
	trial := pdf.New(io.Discard, 0, 0).AddFont(font)
	lacking := strings.Map(func(r rune) rune {
		if _, ok := trial.Glyph(r); ok {
			return -1
		}
		return r
	}, lettering)
	if lacking != "" {
		return i18n.Errorf("the font %s cannot print %s: give a font that can, or leave that out",
			"%s 글꼴로는 %s 글자를 인쇄할 수 없습니다. 다른 글꼴을 지정하거나 그 글자를 빼세요", i18n.Quote(font.Name), i18n.Quote(lacking))
	}
	return nil
}

// A pdfCanvas draws on the page that is being added.
type pdfCanvas struct {
	document             *pdf.Document
	page                 *pdf.Page
	regular, bold, extra *pdf.Font
	images               map[*Image]pdf.Image
	err                  error
}

func newPDF(w io.Writer, size paper, font *fonts.Font) *pdfCanvas {
	document := pdf.New(w, size.width, size.height)
	c := &pdfCanvas{document: document, images: map[*Image]pdf.Image{}, regular: document.AddFont(fonts.Regular()), bold: document.AddFont(fonts.Bold())}
	c.extra = c.regular
	if font != nil {
		c.extra = document.AddFont(font)
	}
	return c
}

func (c *pdfCanvas) addPage(draw func(canvas)) error {
	if err := c.document.AddPage(func(page *pdf.Page) { c.page = page; draw(c) }); err != nil {
		return err
	}
	return c.err
}

var pdfCaps = map[figure.Cap]pdf.Cap{figure.ButtCap: pdf.ButtCap, figure.RoundCap: pdf.RoundCap, figure.SquareCap: pdf.SquareCap}

func (c *pdfCanvas) stroke(outline path, with pen) {
	// A picture of open tiles has no walls at all.
	if len(outline) > 0 {
		c.page.SetStroke(with.ink, with.width, pdfCaps[with.ends])
		c.trace(outline)
		c.page.Stroke()
	}
}

func (c *pdfCanvas) fill(outline path, ink color.RGBA) {
	c.page.SetFill(ink)
	c.trace(outline)
	c.page.Fill()
}

func (c *pdfCanvas) trace(outline path) {
	for _, s := range outline {
		switch s.verb {
		case moveTo:
			c.page.MoveTo(s.to.X, s.to.Y)
		case lineTo:
			c.page.LineTo(s.to.X, s.to.Y)
		case curveTo:
			c.page.CurveTo(s.controls[0].X, s.controls[0].Y, s.controls[1].X, s.controls[1].Y, s.to.X, s.to.Y)
		}
	}
}

func (c *pdfCanvas) paste(picture *Image, within box) {
	if _, embedded := c.images[picture]; !embedded {
		c.images[picture] = c.document.AddImage(picture.pixels)
	}
	c.page.Image(c.images[picture], within.left, within.top, within.width(), within.height())
}

func (c *pdfCanvas) writeDown(text label) {
	c.page.Turned(text.at.X, text.at.Y, func() { c.write(text) })
}

// A run is a stretch of a label in one font.
type run struct {
	font   *pdf.Font
	glyphs []pdf.Glyph
	offset float64 // from the start of the label, at a size of 1
}

func (c *pdfCanvas) write(text label) {
	own := c.regular
	if text.bold {
		own = c.bold
	}
	var runs []run
	width := 0.0
	for _, r := range text.text {
		font := own
		glyph, ok := font.Glyph(r)
		if !ok {
			font = c.extra
			glyph, ok = font.Glyph(r)
			if !ok {
				c.err = checkFont(nil, string(r))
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
	size := max(min(text.size, text.measure(text.text)/width), smallestText)
	c.page.SetFill(text.ink)
	for _, run := range runs {
		thicken := text.bold && run.font != own
		if thicken {
			c.page.SetStroke(text.ink, size/28, pdf.RoundCap)
		}
		c.page.Text(run.font, run.glyphs, text.at.X+(run.offset-width*float64(text.anchor))*size, text.at.Y, size, thicken)
	}
}

// writePage writes a PDF of one page.
func writePage(w io.Writer, size paper, font *fonts.Font, draw func(canvas)) error {
	out := newPDF(w, size, font)
	if err := out.addPage(draw); err != nil {
		return err
	}
	return out.document.Close()
}
