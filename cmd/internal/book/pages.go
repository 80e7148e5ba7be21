package book

import (
	"fmt"
	"strconv"

	"github.com/maze/maze"
)

const (
	puzzleGap          = 26.0
	answerGap          = 18.0
	answersHeight      = 38.0 // of the heading on a page of answers
	answerNumberHeight = 15.0
)

// draw draws a page, counted from 1.
func (b *Book) draw(c canvas, page int) {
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
	number := label{strconv.Itoa(page), pt(frame.left, frame.bottom), flushLeft, style{size: 9, ink: grey}}
	if page%2 == 1 {
		number.at.X, number.anchor = frame.right, flushRight
	}
	c.write(number)
}

// body is the part of a page above its number.
func (b *Book) body(page int) box { return b.paper.frame(page, b.gutter).inset(0, 0, footerHeight) }

func (b *Book) say(en, ko string, args ...any) string {
	return fmt.Sprintf(b.options.Lang.Pick(en, ko), args...)
}

func (b *Book) card(puzzle Puzzle) card {
	perPage := b.options.PerPage
	slot := b.body(puzzle.Page).slot((puzzle.Number-1)%perPage, perPage, puzzleGap)
	k := card{Puzzle: puzzle, slot: slot, lang: b.options.Lang, size: min(5.5+min(slot.width(), slot.height())/65, 13)}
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

func (b *Book) lookOf(puzzle Puzzle) look {
	if puzzle.Maze == nil {
		return b.audience.look(0, maze.Square)
	}
	return b.audience.look(puzzle.Number-1, puzzle.Maze.Shape())
}

func (b *Book) answerLook() look { return look{ink: faded, mayTurn: b.options.For != ""} }

func (b *Book) answerSlot(page, i, perPage int) box {
	return b.body(page).inset(0, answersHeight, 0).slot(i, perPage, answerGap)
}

func answerRoom(slot box) box { return slot.inset(0, answerNumberHeight, 0) }

func (b *Book) drawAnswersHeading(c canvas, page int) {
	frame, text, heading := b.body(page), style{18, true, navy}, b.say("Answers", "정답")
	y := frame.top + text.size/2
	c.write(label{heading, pt(frame.left, text.level(y)), flushLeft, text})
	rule(c, frame.left+text.measure(heading)+10, frame.right, y, pale)
}

func (b *Book) drawAnswer(c canvas, puzzle Puzzle, slot int) {
	picture := place(puzzle.Maze, answerRoom(b.answerSlot(puzzle.AnswerPage, slot, b.answersPerPage)), b.answerLook())
	picture.draw(c, picture.Line(puzzle.Maze.Solve()))
	picture.drawMarks(c)
	y := picture.box.top - 6
	c.write(label{strconv.Itoa(puzzle.Number), pt(picture.box.left, y), flushLeft, style{11, true, navy}})
	c.write(label{b.say("page %d", "%d쪽", puzzle.Page), pt(picture.box.right, y), flushRight, style{size: 8, ink: grey}})
}
