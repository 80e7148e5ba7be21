package book

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
)

const (
	puzzleGap          = 26.0
	answerGap          = 18.0
	answersHeight      = 38.0 // of the heading on a page of answers
	answerNumberHeight = 15.0
)

// draw draws a page, counted from 1.
func (b *Book) draw(c canvas, page int) {
	if page < firstPuzzlePage {
		b.drawTitlePage(c)
		return
	}
	if page >= b.firstAnswerPage() {
		b.drawAnswersHeading(c, page)
	}
	for _, puzzle := range b.Puzzles {
		switch page {
		case puzzle.Page:
			b.card(puzzle).draw(c)
		case puzzle.AnswerPage:
			b.drawAnswer(c, puzzle)
		}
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
	switch {
	case b.options.NoCodes:
	case b.options.Base.Mask != nil:
		k.spareLines = 4
	default:
		k.spareLines = 2
	}
	return k
}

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

func (b *Book) drawAnswer(c canvas, puzzle Puzzle) {
	room := answerRoom(b.answerSlot(puzzle.AnswerPage, (puzzle.Number-1)%b.answersPerPage, b.answersPerPage))
	picture := drawSolved(c, puzzle.Maze, room, faded)
	y := picture.box.top - 6
	c.write(label{strconv.Itoa(puzzle.Number), pt(picture.box.left, y), flushLeft, style{11, true, navy}})
	c.write(label{b.say("page %d", "%d쪽", puzzle.Page), pt(picture.box.right, y), flushRight, style{size: 8, ink: grey}})
}

func drawSolved(c canvas, m *maze.Maze, room box, walls color.RGBA) picture {
	picture := place(m, room)
	picture.draw(c, walls, picture.Line(m.Solve()))
	return picture
}

// drawTitlePage sets the title at the top and the owner's line at the bottom,
// and gives what is left to a solved maze, which shows how to play.
func (b *Book) drawTitlePage(c canvas) {
	frame := b.paper.frame(1, b.gutter).inset(1, 1, 1)
	c.stroke(rounded(frame, 18), pen{navy, 2, figure.RoundCap})
	unit := min(frame.width(), frame.height()*0.75) / 100
	inner := frame.inset(8*unit, 10*unit, 8*unit)
	x, y := inner.centre().X, inner.top
	paragraph := func(text string, s style, least float64, most int) {
		s, lines := s.shrink(text, inner.width(), least, most)
		for _, line := range lines {
			c.write(label{line, pt(x, y+0.9*s.size), centred, s})
			y += 1.25 * s.size
		}
	}
	paragraph(cmp.Or(b.options.Title, b.say("My Maze Book", "나의 미로 책")), style{11 * unit, true, navy}, 4*unit, 3)
	y += 2 * unit
	paragraph(cmp.Or(b.options.Subtitle, b.Contents().In(b.options.Lang)), style{size: 4 * unit, ink: grey}, 3*unit, 2)

	small := style{size: max(2.3*unit, 8), ink: grey}
	signs := 2.8 * unit
	room := box{inner.left, y, inner.right, inner.bottom}.inset(4*unit, 4*unit+signRoom(signs), 22*unit+signRoom(signs))
	drawSolved(c, b.cover, room, navy).drawSigns(c, signs, startWord.In(b.options.Lang), finishWord.In(b.options.Lang))

	owner, words := b.say("This book belongs to", "이름"), style{3.2 * unit, true, navy}
	left, right := inner.left+4*unit, inner.right-4*unit
	c.write(label{owner, pt(left, inner.bottom-9*unit), flushLeft, words})
	rule(c, left+words.measure(owner)+2*unit, right, inner.bottom-8.6*unit, grey)
	help := b.say("Find the way from Start to Finish. Answers begin on page %d.",
		"출발에서 도착까지 길을 찾아보세요. 정답은 %d쪽부터 있어요.", b.firstAnswerPage())
	c.write(label{help, pt(x, inner.bottom), centred, small})
}
