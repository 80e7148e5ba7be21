package book

import (
	"context"
	"image/color"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/palette"
)

const (
	bleed = 0.125 * print.Inch
	// A page adds this much to the spine.
	whitePage, creamPage = 0.002252 * print.Inch, 0.0025 * print.Inch
	// A thinner spine stays blank.
	leastLetteredPages = 100
	// The ink of the spine's text keeps this far from each fold.
	spineSafety = 0.0625 * print.Inch
	// Other text keeps this far from every cut and fold, and so does the barcode.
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

func (b *Book) coverPage(fallback *fonts.Font) print.Page {
	size := paper{"cover", 2*(bleed+b.paper.width) + b.spine(), 2*bleed + b.paper.height}
	return size.page(func(c print.Canvas) { b.drawCover(c, print.Rect(0, 0, size.width, size.height), fallback) })
}

// Cover writes the back, the spine and the front as one page of a PDF. It is in colour whatever the ink inside.
func (b *Book) Cover(w io.Writer, fallback *fonts.Font) error {
	if err := b.CheckFont(fallback); err != nil {
		return err
	}
	return print.PDF(context.Background(), w, fallback, 1, func(int) print.Page { return b.coverPage(fallback) })
}

// CoverSVG writes a preview of the cover.
func (b *Book) CoverSVG(w io.Writer) error { return print.SVG(w, b.coverPage(nil)) }

func (b *Book) inColour() design {
	d := b.design
	d.blackInk = false
	return d
}

func (b *Book) drawCover(c print.Canvas, whole print.Box, fallback *fonts.Font) {
	cover := b.theme.Cover
	c.Fill(print.Rectangle(whole), cover.Colour)
	if cover.Background == nil {
		b.drawPattern(c, whole)
	} else {
		// It fills the cover, and its foot always shows.
		width, height := cover.Background.Size()
		scale := max(whole.Width()/width, whole.Height()/height)
		cover.Background.Draw(c, print.BoxAround(print.Pt(whole.Centre().X, whole.Bottom-scale*height/2), scale*width, scale*height))
	}
	b.drawBack(c, print.Rect(bleed, bleed, bleed+b.paper.width, bleed+b.paper.height))
	b.drawFront(c)
	if b.Pages() >= leastLetteredPages {
		b.drawSpine(c, print.BoxAround(whole.Centre(), b.spine(), b.paper.height), fallback)
	}
}

// drawSpine sets the title and the author as large as their ink allows. What would be too small to print is left out.
func (b *Book) drawSpine(c print.Canvas, spine print.Box, fallback *fonts.Font) {
	choices := []string{b.title() + " · " + b.options.Author, b.title()}
	if b.options.Author == "" {
		choices = choices[1:]
	}
	for _, words := range choices {
		text := b.Bold(1, b.theme.Cover.Text)
		above, below := text.Extent(words, fallback)
		// The 0.02 allows for the rounding in the file.
		text.Size = min((spine.Width()-2*spineSafety)/(above+below)-0.02, (spine.Height()-4*coverSafety)/text.Measure(words), 20)
		if text.Size >= print.SmallestText {
			if cover := b.theme.Cover; cover.Background != nil && (print.Luma(cover.Colour) < 150) != (print.Luma(cover.Text) < 150) {
				c.Fill(print.Rounded(print.BoxAround(spine.Centre(), spine.Width(), text.Measure(words)+2*spine.Width()), spine.Width()/2), b.theme.Cover.Colour)
			}
			c.TextDown(print.Label{Text: words, At: print.Pt(spine.Centre().X-text.Size*(above-below)/2, spine.Centre().Y), Anchor: print.Centred, Style: text})
			return
		}
	}
}

// drawPattern runs a maze over the whole cover, in a shade close to the ground's.
func (b *Book) drawPattern(c print.Canvas, whole print.Box) {
	const pitch = 0.42 * print.Inch
	spec := maze.Spec{Algorithm: maze.DFS, Width: int(whole.Width()/pitch) + 2, Height: int(whole.Height()/pitch) + 2, Seed: b.options.Base.Seed}
	m, _ := maze.GenerateContext(context.Background(), spec) // a small, plain recipe
	p := print.Placement{Figure: figure.New(boardOf(m))}.Scaled(pitch, whole.Centre())
	p.Paint(c, figure.Style{Wall: palette.Mix(b.theme.Cover.Colour, b.theme.Cover.Text, 0.055), WallWidth: pitch / 4, WallCap: figure.RoundCap, Unmarked: everyEnd})
}

func (b *Book) coverUnit() float64 { return min(b.paper.width, 0.75*b.paper.height) / 100 }

// A frontLayout is where the parts of the front lie.
type frontLayout struct{ words, card, sample, art print.Box }

func (b *Book) frontLayout() (l frontLayout) {
	unit := b.coverUnit()
	front := print.Rect(bleed, bleed, bleed+b.paper.width, bleed+b.paper.height).Moved(print.Pt(b.paper.width+b.spine(), 0))
	l.words = front.Inset(coverSafety+4*unit, coverSafety+4*unit, coverSafety+3*unit)
	l.card = l.words
	l.card.Top = b.drawFrontWords(&print.Needs{}, l.words) + 4.5*unit
	if art := b.theme.Cover.Art; art != nil {
		l.art = print.Contain(art, print.BoxAround(front.Centre(), front.Width()-2*coverSafety, 0.27*front.Height()))
		l.art = l.art.Moved(print.Pt(0, front.Bottom-coverSafety-l.art.Bottom))
		// The art stands a little before the card, unless it has a ground of its own.
		if l.card.Bottom = l.art.Top - 2*unit; isArtwork(art) {
			l.card.Bottom = l.art.Top + 2*unit
		}
	}
	l.sample = l.card.Inset(3*unit, 4*unit, 4*unit)
	return l
}

func isArtwork(picture print.Picture) bool {
	_, is := picture.(*print.Artwork)
	return is
}

// drawFrontWords returns where they end.
func (b *Book) drawFrontWords(c print.Canvas, box print.Box) float64 {
	unit, cover := b.coverUnit(), b.theme.Cover
	title := b.Bold(16*unit, cover.Text)
	// One line is better than two, if it is nearly as large.
	if single, lines := title.Fit(b.title(), box.Width(), 12*unit, 1); len(lines) == 1 {
		title = single
	}
	inner := column{c, box}
	inner.paragraph(b.title(), title, 4*unit, 2)
	inner.paragraph(b.subtitle(), b.Bold(4.6*unit, cover.Accent), 2.6*unit, 2)
	if b.options.Author != "" {
		inner.Top += unit
		inner.paragraph(b.options.Author, b.Bold(4.2*unit, cover.Text), 2.6*unit, 1)
	}
	return inner.Top
}

func (b *Book) drawFront(c print.Canvas) {
	l, unit, cover := b.frontLayout(), b.coverUnit(), b.theme.Cover
	b.drawFrontWords(c, l.words)
	c.Fill(print.Rounded(l.card.Inset(-unit, -unit, -unit), 5*unit), b.rimColour())
	c.Fill(print.Rounded(l.card, 4*unit), white)
	b.drawSample(c, l.sample, b.inColour())
	if cover.Art != nil {
		cover.Art.Draw(c, l.art)
	}
	if ages, text := b.ages(), b.Bold(3.8*unit, white); ages != "" {
		tag := print.BoxAround(print.Pt(l.card.Right-14*unit, l.card.Top), text.Measure(ages)+5*unit, 6*unit)
		c.Fill(print.Rounded(tag.Inset(-unit/2, -unit/2, -unit/2), 3.5*unit), white)
		c.Fill(print.Rounded(tag, 3*unit), b.inColour().ink(2))
		text.Write(c, ages, print.Pt(tag.Centre().X, text.Baseline(tag.Centre().Y)), print.Centred)
	}
}

// rimColour must show beside the white of the card.
func (b *Book) rimColour() color.RGBA {
	if cover := b.theme.Cover; cover.Accent == white {
		return palette.Mix(cover.Colour, white, 0.5)
	}
	return b.theme.Cover.Accent
}

func (b *Book) drawBack(c print.Canvas, back print.Box) {
	unit, cover := b.coverUnit(), b.theme.Cover
	barcode := print.Rect(back.Right-coverSafety-barcodeWidth, back.Bottom-coverSafety-barcodeHeight, back.Right-coverSafety, back.Bottom-coverSafety)
	c.Fill(print.Rectangle(barcode), white)
	inner := column{c, back.Inset(coverSafety+6*unit, coverSafety+6*unit, coverSafety+barcodeHeight+4*unit)}
	inner.paragraph(b.title(), b.Bold(7*unit, cover.Accent), 3*unit, 2)
	inner.Top += 2 * unit
	inner.paragraph(b.blurb(), b.Regular(3.7*unit, cover.Text), 2.6*unit, 5)
	inner.Top += 2 * unit
	inner.paragraph(b.say("%s, with answers", "%s, 정답 수록", b.readersContents()), b.Bold(3.7*unit, cover.Text), 2.6*unit, 1)
	room, shown := inner.Inset(0, 4*unit, 0), min(4, len(b.Puzzles))
	if shown < 4 {
		shown = 1
	}
	for i := range shown {
		// An adult's hard mazes would be a blur at this size.
		n := i
		if b.audience.IsChildren() {
			n = i * (len(b.Puzzles) - 1) / max(shown-1, 1)
		}
		board, card := boardOf(b.Puzzles[n].Maze), slotOf(room, i, shown, 3*unit)
		c.Fill(print.Rounded(card, 2.5*unit), white)
		with, within := b.inColour().look(n, board), card.Inset(2.5*unit, 2.5*unit, 2.5*unit)
		if told := b.story(n); told != nil && told.pictures[0] != nil && within.Width() > within.Height() {
			side := within.Width() / 4
			within.Left += side + unit
			told.pictures[0].Draw(c, print.Contain(told.pictures[0], print.BoxAround(print.Pt(within.Left-unit-side/2, card.Centre().Y), side, side)))
		}
		placeTurned(figure.New(board), within, with, false).draw(c, nil, everyEnd)
	}
}
