package book

import (
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
)

const (
	puzzleGap          = 26.0
	answerGap          = 18.0
	answersHeight      = 38.0 // of the heading on a page of answers
	answerNumberHeight = 15.0
)

// draw draws a page, counted from 1.
func (b *Book) draw(c print.Canvas, page int) {
	c = b.inked(c)
	drawn, answers := false, 0
	for _, puzzle := range b.Puzzles {
		switch page {
		case puzzle.Page:
			k := b.cardOf(puzzle)
			b.drawHeading(c, puzzle, k)
			k.draw(c, puzzle.Maze, nil)
			drawn = true
		case puzzle.AnswerPage:
			if answers == 0 {
				b.drawAnswersHeading(c, page)
			}
			b.drawAnswer(c, puzzle, answers)
			drawn, answers = true, answers+1
		}
	}
	switch b.drawLegend(c, b.legends[page], b.body(page)); {
	case page == 1:
		b.drawTitlePage(c)
	case page == 2 && b.options.Copyright != "":
		b.drawCopyright(c)
	case page == b.Pages() && b.audience.IsChildren():
		b.drawCertificate(c)
	}
	if !drawn {
		return
	}
	frame := b.paper.frame(page, b.gutter)
	x, anchor := frame.Left, print.FlushLeft
	if page%2 == 1 {
		x, anchor = frame.Right, print.FlushRight
	}
	b.Regular(9, grey).Write(c, strconv.Itoa(page), print.Pt(x, frame.Bottom), anchor)
}

// body is the part of a page above its number.
func (b *Book) body(page int) print.Box {
	return b.paper.frame(page, b.gutter).Inset(0, 0, footerHeight)
}

func (b *Book) cardOf(puzzle Puzzle) card {
	return b.cardAt(puzzle.Number-1, puzzle.Page, b.legends[puzzle.Page])
}

// cardAt returns the nth card, under its heading, on a page with a legend.
func (b *Book) cardAt(n, page int, l legend) card {
	perPage := b.options.PerPage
	slot := slotOf(b.above(l, b.body(page)), n%perPage, perPage, puzzleGap)
	size := min(5.5+min(slot.Width(), slot.Height())/65, 13)
	k := b.card(n, slot.Inset(0, 2.5*size, 0), size)
	if o := b.options; b.codes && (o.Masks != nil || o.Word != nil || o.Base.Reveal != nil || o.For != "") {
		k.spareLines = 4
	}
	return k
}

// drawHeading draws, above a card, the number on a badge, and how hard the puzzle is as a word and a row of dots.
func (b *Book) drawHeading(c print.Canvas, puzzle Puzzle, k card) {
	height, number, ink := 2*k.size, strconv.Itoa(puzzle.Number), b.ink(k.n)
	digits, y := b.Bold(1.25*k.size, white), k.box.Top-1.5*k.size
	badge := print.Rect(k.box.Left, y-height/2, k.box.Left+max(height, digits.Measure(number)+k.size), y+height/2)
	c.Fill(print.Rounded(badge, height/2), ink)
	digits.Write(c, number, print.Pt(badge.Centre().X, digits.Baseline(y)), print.Centred)

	count, filled, pitch := maze.MaxLevel, puzzle.Level, 0.7*k.size
	if b.audience.Name != "" {
		count, filled, pitch = len(grades), 1+b.audience.Grade(puzzle.Level), k.size
	}
	dots := k.box.Right - pitch*float64(count)
	for i := range count {
		dot := ink
		if i >= filled {
			dot = pale
		}
		c.Fill(print.Disc(print.Pt(dots+pitch*(float64(i)+0.63), y), 0.37*pitch), dot)
	}
	words, grade := b.Bold(k.size, ink), b.gradeName(puzzle.Level)
	words.Write(c, grade, print.Pt(dots-0.4*k.size, words.Baseline(y)), print.FlushRight)
	between := print.Rect(badge.Right+0.7*k.size, y, dots-1.1*k.size-words.Measure(grade), y)
	if puzzle.Letter > 0 {
		between.Left += b.drawSpelling(c, puzzle.Letter-1, between, b.Bold(1.25*k.size, ink))
	}
	if between.Width() > k.size {
		print.Rule(c, between.Left, between.Right, y, pale)
	}
}

// drawSpelling writes the book's word with one letter picked out, if it fits, and returns the width that it took.
func (b *Book) drawSpelling(c print.Canvas, current int, within print.Box, text print.Style) (width float64) {
	letters, gap := b.options.Word.Letters(), 0.25*text.Size
	if text.Measure(b.options.Word.String())+gap*float64(len(letters)) > within.Width() {
		return 0
	}
	for i, letter := range letters {
		style := text
		if i != current {
			style.Ink = faded
		} else {
			print.Rule(c, within.Left+width, within.Left+width+text.Measure(letter.String()), within.Top+0.7*text.Size, text.Ink)
		}
		style.Write(c, letter.String(), print.Pt(within.Left+width, text.Baseline(within.Top)), print.FlushLeft)
		width += text.Measure(letter.String()) + gap
	}
	return width + gap
}

var answerLook = look{ink: faded, mayTurn: true}

func (b *Book) answerSlot(page, i, perPage int) print.Box {
	return slotOf(b.body(page).Inset(0, answersHeight, 0), i, perPage, answerGap)
}

func answerRoom(slot print.Box) print.Box { return slot.Inset(0, answerNumberHeight, 0) }

func (b *Book) drawAnswersHeading(c print.Canvas, page int) {
	frame, text, heading := b.body(page), b.Bold(18, b.ink(0)), b.say("Answers", "정답")
	y := frame.Top + text.Size/2
	text.Write(c, heading, print.Pt(frame.Left, text.Baseline(y)), print.FlushLeft)
	print.Rule(c, frame.Left+text.Measure(heading)+10, frame.Right, y, pale)
}

func (b *Book) drawAnswer(c print.Canvas, puzzle Puzzle, slot int) {
	room := answerRoom(b.answerSlot(puzzle.AnswerPage, slot, b.answersPerPage))
	picture := place(figure.New(boardOf(puzzle.Maze)), room, answerLook)
	picture.draw(c, picture.Line(puzzle.Maze.Solve()), nil)
	// A narrow maze leaves its two labels the room that they need.
	labels := picture.Box.Union(print.BoxAround(picture.Box.Centre(), min(room.Width(), 70), 0))
	b.Bold(11, b.ink(0)).Write(c, strconv.Itoa(puzzle.Number), print.Pt(labels.Left, labels.Top-6), print.FlushLeft)
	b.Regular(8, grey).Write(c, b.say("page %d", "%d쪽", puzzle.Page), print.Pt(labels.Right, labels.Top-6), print.FlushRight)
}
