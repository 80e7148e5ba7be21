package book

import (
	"context"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
)

const (
	bleed = 0.125 * print.Inch
	// A page adds this much to the spine.
	whitePage, creamPage = 0.002252 * print.Inch, 0.0025 * print.Inch
	// A thinner spine stays blank.
	leastLetteredPages = 100
	// Text keeps this far from every cut and fold, and so does the barcode.
	coverSafety                 = 0.25 * print.Inch
	barcodeWidth, barcodeHeight = 2 * print.Inch, 1.2 * print.Inch
)

func (b *Book) spine() float64 {
	// A sheet has two pages, so an odd book gets a blank one.
	pages := float64(b.Pages() + b.Pages()%2)
	if b.options.Cream {
		return pages * creamPage
	}
	return pages * whitePage
}

func (b *Book) coverPaper() paper {
	return paper{"cover", 2*(bleed+b.paper.width) + b.spine(), 2*bleed + b.paper.height}
}

// Cover writes the back, the spine and the front as one page of a PDF.
func (b *Book) Cover(w io.Writer, font *fonts.Font) error {
	if err := print.CheckFont(font, print.FallbackText(b.drawCover)); err != nil {
		return err
	}
	return print.PDFPage(w, b.coverPaper().width, b.coverPaper().height, font, b.drawCover)
}

// CoverSVG writes a preview of the cover.
func (b *Book) CoverSVG(w io.Writer) error {
	return print.SVG(w, b.coverPaper().width, b.coverPaper().height, b.drawCover)
}

func (b *Book) drawCover(c print.Canvas) {
	whole := print.Rect(0, 0, b.coverPaper().width, b.coverPaper().height)
	back := print.Rect(bleed, bleed, bleed+b.paper.width, bleed+b.paper.height)
	c.Fill(print.Rectangle(whole), b.theme.Cover)
	b.drawPattern(c, whole)
	b.drawBack(c, back)
	b.drawFront(c, back.Moved(print.Pt(b.paper.width+b.spine(), 0)))
	if b.Pages() >= leastLetteredPages {
		words := b.title()
		if b.options.Author != "" {
			words += " · " + b.options.Author
		}
		// A sixteenth of an inch on each side allows for the fold.
		text, lines := print.Bold(min(max(b.spine()-print.Inch/8, print.SmallestText), 20), white).Fit(words, back.Height()-4*coverSafety, print.SmallestText, 1)
		c.TextDown(print.Label{Text: lines[0], At: print.Pt(whole.Centre().X-text.Size*print.CapHeight/2, whole.Centre().Y), Anchor: print.Centred, Style: text})
	}
}

// drawPattern runs a maze over the whole cover, in a shade close to the ground's.
func (b *Book) drawPattern(c print.Canvas, whole print.Box) {
	const pitch = 0.42 * print.Inch
	spec := maze.Spec{Algorithm: maze.DFS, Width: int(whole.Width()/pitch) + 2, Height: int(whole.Height()/pitch) + 2, Seed: b.options.Base.Seed}
	m, _ := maze.GenerateContext(context.Background(), spec) // a small, plain recipe
	p := print.Placement{Figure: figureOf(m)}.Scaled(pitch, whole.Centre())
	p.Paint(c, figure.Style{Wall: b.theme.CoverPattern, WallWidth: pitch / 4, WallCap: figure.RoundCap, Unmarked: everyEnd})
}

func (b *Book) drawFront(c print.Canvas, front print.Box) {
	unit := min(front.Width(), 0.75*front.Height()) / 100
	inner := column{c, front.Inset(coverSafety+4*unit, coverSafety+5*unit, coverSafety+3*unit)}
	inner.paragraph(b.title(), print.Bold(15*unit, white), 5*unit, 2)
	inner.Top += 1.5 * unit
	inner.paragraph(b.subtitle(), print.Bold(4.6*unit, yellow), 3*unit, 2)
	if b.options.Author != "" {
		foot := column{c, inner.Box}
		text, lines := print.Bold(5*unit, white).Fit(b.options.Author, inner.Width(), 3*unit, 2)
		foot.Top = foot.Bottom - 1.25*text.Size*float64(len(lines))
		inner.Bottom = foot.Top - unit
		foot.paragraph(b.options.Author, text, text.Size, len(lines))
	}
	card := inner.Inset(0, 4*unit, 3*unit)
	if b.theme.CoverArt != nil && card.Height() > 55*unit {
		size := card.Width() / 5.6
		card.Top += 0.85 * size
		for i, drawing := range b.theme.CoverArt {
			drawing.Draw(c, print.BoxAround(print.Pt(card.Left+card.Width()*(float64(i)+0.7)/5.4, card.Top-0.5*size), size, size))
		}
	}
	c.Fill(print.Rounded(card.Inset(-unit, -unit, -unit), 5*unit), yellow)
	c.Fill(print.Rounded(card, 4*unit), white)
	b.drawSample(c, card.Inset(4*unit, 3*unit, 3*unit), 3*unit)
}

func (b *Book) drawBack(c print.Canvas, back print.Box) {
	unit := min(back.Width(), 0.75*back.Height()) / 100
	barcode := print.Rect(back.Right-coverSafety-barcodeWidth, back.Bottom-coverSafety-barcodeHeight, back.Right-coverSafety, back.Bottom-coverSafety)
	c.Fill(print.Rectangle(barcode), white)
	inner := column{c, back.Inset(coverSafety+6*unit, coverSafety+7*unit, coverSafety+barcodeHeight+4*unit)}
	inner.paragraph(b.title(), print.Bold(7*unit, yellow), 3*unit, 2)
	inner.Top += 3 * unit
	inner.paragraph(b.theme.Blurb.In(b.options.Lang), print.Regular(3.7*unit, white), 3*unit, 5)
	inner.Top += 3 * unit
	inner.paragraph(b.say("%s, with answers", "%s, 정답 수록", b.Contents().In(b.options.Lang)), print.Bold(3.7*unit, white), 2.6*unit, 1)
	room, shown := inner.Inset(0, 5*unit, 0), min(4, len(b.Puzzles))
	if shown < 4 {
		shown = 1
	}
	// Hard mazes would be a blur at this size.
	first := 0
	if b.theme.ForChildren() {
		first = (len(b.Puzzles) - shown) / 2
	}
	for i := range shown {
		puzzle, card := b.Puzzles[first+i], slotOf(room, i, shown, 3*unit)
		c.Fill(print.Rounded(card, 2.5*unit), white)
		with := b.lookOf(puzzle)
		with.mayTurn = false
		place(puzzle.Maze, card.Inset(2.5*unit, 2.5*unit, 2.5*unit), with).draw(c, nil, everyEnd)
	}
}
