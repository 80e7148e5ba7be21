package book

import (
	"context"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/internal/figure"
)

const (
	bleed = 0.125 * inch
	// A page adds this much to the spine.
	whitePage, creamPage = 0.002252 * inch, 0.0025 * inch
	// A thinner spine stays blank.
	leastLetteredPages = 100
	// Text keeps this far from every cut and fold, and so does the barcode.
	coverSafety                 = 0.25 * inch
	barcodeWidth, barcodeHeight = 2 * inch, 1.2 * inch
)

var sunshine = rgb(0xffd23f)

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
	if err := checkFont(font, letteringOf(b.drawCover)); err != nil {
		return err
	}
	return writePage(w, b.coverPaper(), font, b.drawCover)
}

// CoverSVG writes a preview of the cover.
func (b *Book) CoverSVG(w io.Writer) error { return writeSVG(w, b.coverPaper(), b.drawCover) }

func (b *Book) drawCover(c canvas) {
	whole := box{0, 0, b.coverPaper().width, b.coverPaper().height}
	back := box{bleed, bleed, bleed + b.paper.width, bleed + b.paper.height}
	c.fill(rectangle(whole), b.audience.cover[0])
	b.drawPattern(c, whole)
	b.drawBack(c, back)
	b.drawFront(c, back.moved(pt(b.paper.width+b.spine(), 0)))
	if b.Pages() >= leastLetteredPages {
		words := b.title()
		if b.options.Author != "" {
			words += " · " + b.options.Author
		}
		// A sixteenth of an inch on each side allows for the fold.
		text, lines := style{min(max(b.spine()-inch/8, smallestText), 20), true, white}.shrink(words, back.height()-4*coverSafety, smallestText, 1)
		c.writeDown(label{lines[0], pt(whole.centre().X-text.size*capHeight/2, whole.centre().Y), centred, text})
	}
}

// drawPattern runs a maze over the whole cover, in a shade close to the ground's.
func (b *Book) drawPattern(c canvas, whole box) {
	const pitch = 0.42 * inch
	spec := maze.Spec{Algorithm: maze.DFS, Width: int(whole.width()/pitch) + 2, Height: int(whole.height()/pitch) + 2, Seed: b.options.Base.Seed}
	m, _ := maze.GenerateContext(context.Background(), spec) // a small, plain recipe
	p := picture{Figure: figureOf(m)}.scaled(pitch, whole.centre())
	c.stroke(p.trace(p.Walls()), pen{b.audience.cover[1], pitch / 4, figure.RoundCap})
}

func (b *Book) drawFront(c canvas, front box) {
	unit := min(front.width(), 0.75*front.height()) / 100
	inner := column{c, front.inset(coverSafety+4*unit, coverSafety+5*unit, coverSafety+3*unit)}
	inner.paragraph(b.title(), style{15 * unit, true, white}, 5*unit, 2)
	inner.top += 1.5 * unit
	inner.paragraph(b.subtitle(), style{4.6 * unit, true, sunshine}, 3*unit, 2)
	if b.options.Author != "" {
		foot := column{c, inner.box}
		text, lines := style{5 * unit, true, white}.shrink(b.options.Author, inner.width(), 3*unit, 2)
		foot.top = foot.bottom - 1.25*text.size*float64(len(lines))
		inner.bottom = foot.top - unit
		foot.paragraph(b.options.Author, text, text.size, len(lines))
	}
	card := inner.inset(0, 4*unit, 3*unit)
	if b.audience.children && card.height() > 55*unit {
		// The other friends look over the top of the card.
		size := card.width() / 5.6
		card.top += 0.85 * size
		for i, friend := range []artwork{rabbit, dog, monkey, cat, bee} {
			friend.draw(c, boxAround(pt(card.left+card.width()*(float64(i)+0.7)/5.4, card.top-0.5*size), size, size))
		}
	}
	c.fill(rounded(card.inset(-unit, -unit, -unit), 5*unit), sunshine)
	c.fill(rounded(card, 4*unit), white)
	b.drawSample(c, card.inset(4*unit, 3*unit, 3*unit), 3*unit)
}

func (b *Book) drawBack(c canvas, back box) {
	unit := min(back.width(), 0.75*back.height()) / 100
	barcode := box{back.right - coverSafety - barcodeWidth, back.bottom - coverSafety - barcodeHeight, back.right - coverSafety, back.bottom - coverSafety}
	c.fill(rectangle(barcode), white)
	inner := column{c, back.inset(coverSafety+6*unit, coverSafety+7*unit, coverSafety+barcodeHeight+4*unit)}
	inner.paragraph(b.title(), style{7 * unit, true, sunshine}, 3*unit, 2)
	inner.top += 3 * unit
	inner.paragraph(b.audience.blurb.In(b.options.Lang), style{size: 3.7 * unit, ink: white}, 3*unit, 5)
	inner.top += 3 * unit
	inner.paragraph(b.say("%s, with answers", "%s, 정답 수록", b.Contents().In(b.options.Lang)), style{3.7 * unit, true, white}, 2.6*unit, 1)
	room, shown := inner.inset(0, 5*unit, 0), min(4, len(b.Puzzles))
	if shown < 4 {
		shown = 1
	}
	// Hard mazes would be a blur at this size.
	first := 0
	if b.audience.children {
		first = (len(b.Puzzles) - shown) / 2
	}
	for i := range shown {
		puzzle, card := b.Puzzles[first+i], room.slot(i, shown, 3*unit)
		c.fill(rounded(card, 2.5*unit), white)
		with := b.lookOf(puzzle)
		with.mayTurn = false
		place(puzzle.Maze, card.inset(2.5*unit, 2.5*unit, 2.5*unit), with).draw(c, nil)
	}
}
