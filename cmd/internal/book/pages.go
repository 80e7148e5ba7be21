package book

import (
	"fmt"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/print"
)

const (
	puzzleGap          = 26.0
	answerGap          = 18.0
	answersHeight      = 38.0 // of the heading on a page of answers
	answerNumberHeight = 15.0
)

// draw draws a page, counted from 1.
func (b *Book) draw(c print.Canvas, page int) {
	drawn, answers := false, 0
	for _, puzzle := range b.Puzzles {
		switch page {
		case puzzle.Page:
			b.card(puzzle).draw(c)
			drawn = true
		case puzzle.AnswerPage:
			if answers == 0 {
				b.drawAnswersHeading(c, page)
			}
			b.drawAnswer(c, puzzle, answers)
			drawn, answers = true, answers+1
		}
	}
	switch {
	case page == 1:
		b.drawTitlePage(c)
	case page == 2 && b.options.Copyright != "":
		b.drawCopyright(c)
	}
	if !drawn {
		return
	}
	frame := b.paper.frame(page, b.gutter)
	x, anchor := frame.Left, print.FlushLeft
	if page%2 == 1 {
		x, anchor = frame.Right, print.FlushRight
	}
	print.Regular(9, grey).Write(c, strconv.Itoa(page), print.Pt(x, frame.Bottom), anchor)
}

// body is the part of a page above its number.
func (b *Book) body(page int) print.Box {
	return b.paper.frame(page, b.gutter).Inset(0, 0, footerHeight)
}

func (b *Book) say(en, ko string, args ...any) string {
	return fmt.Sprintf(b.options.Lang.Pick(en, ko), args...)
}

func (b *Book) card(puzzle Puzzle) card {
	perPage := b.options.PerPage
	slot := slotOf(b.body(puzzle.Page), (puzzle.Number-1)%perPage, perPage, puzzleGap)
	k := card{Puzzle: puzzle, slot: slot, lang: b.options.Lang, size: min(5.5+min(slot.Width(), slot.Height())/65, 13)}
	k.look, k.story = b.lookOf(puzzle), b.story(puzzle.Number-1)
	switch {
	case b.options.NoCodes:
	case b.options.Masks != nil || b.options.Base.Reveal != nil || b.options.For != "":
		k.spareLines = 4
	default:
		k.spareLines = 2
	}
	return k
}

func (b *Book) story(n int) *theme.Story {
	return b.theme.Story(n, b.options.StartImage, b.options.GoalImage)
}

func (b *Book) lookOf(puzzle Puzzle) look {
	shape := maze.Square
	if puzzle.Maze != nil {
		shape = puzzle.Maze.Shape()
	}
	return look{b.theme.Look(puzzle.Number-1, shape), b.options.For != ""}
}

func (b *Book) answerLook() look { return look{theme.Look{Ink: faded}, b.options.For != ""} }

func (b *Book) answerSlot(page, i, perPage int) print.Box {
	return slotOf(b.body(page).Inset(0, answersHeight, 0), i, perPage, answerGap)
}

func answerRoom(slot print.Box) print.Box { return slot.Inset(0, answerNumberHeight, 0) }

func (b *Book) drawAnswersHeading(c print.Canvas, page int) {
	frame, text, heading := b.body(page), print.Bold(18, navy), b.say("Answers", "정답")
	y := frame.Top + text.Size/2
	text.Write(c, heading, print.Pt(frame.Left, text.Baseline(y)), print.FlushLeft)
	print.Rule(c, frame.Left+text.Measure(heading)+10, frame.Right, y, pale)
}

func (b *Book) drawAnswer(c print.Canvas, puzzle Puzzle, slot int) {
	picture := place(puzzle.Maze, answerRoom(b.answerSlot(puzzle.AnswerPage, slot, b.answersPerPage)), b.answerLook())
	picture.draw(c, picture.Line(puzzle.Maze.Solve()), nil)
	y := picture.Box.Top - 6
	print.Bold(11, navy).Write(c, strconv.Itoa(puzzle.Number), print.Pt(picture.Box.Left, y), print.FlushLeft)
	print.Regular(8, grey).Write(c, b.say("page %d", "%d쪽", puzzle.Page), print.Pt(picture.Box.Right, y), print.FlushRight)
}
