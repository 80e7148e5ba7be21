package book

import (
	"cmp"
	"strings"

	"github.com/maze/maze/internal/figure"
)

func (b *Book) title() string    { return cmp.Or(b.options.Title, b.audience.title.In(b.options.Lang)) }
func (b *Book) subtitle() string { return cmp.Or(b.options.Subtitle, b.Contents().In(b.options.Lang)) }

// A column sets centred paragraphs down a box, whose top moves as it does.
type column struct {
	canvas
	box
}

// paragraph shrinks text, down to a least size, to fit a few lines.
func (c *column) paragraph(text string, s style, least float64, most int) {
	s, lines := s.shrink(text, c.width(), max(least, smallestText), most)
	for _, line := range lines {
		c.write(label{line, pt(c.centre().X, c.top+0.9*s.size), centred, s})
		c.top += 1.25 * s.size
	}
}

// drawSample draws the solved maze that shows how to play.
func (b *Book) drawSample(c canvas, area box, size float64) {
	s, with := signs{size: size, lang: b.options.Lang}, b.audience.look(0, b.sample.Shape())
	if !b.audience.children {
		with.ink = navy
	}
	if story := b.story(0); story != nil {
		s.drawings, s.drawingSize = story.drawings, min(area.width()/5, area.height()/3)
	}
	with.mayTurn = false
	picture := s.pose(place(b.sample, area, with), area)
	picture.draw(c, picture.Line(b.sample.Solve()))
	picture.drawSigns(c)
}

// drawTitlePage sets the title at the top and the owner's line at the bottom, and gives what is left to the sample.
func (b *Book) drawTitlePage(c canvas) {
	frame := b.paper.frame(1, b.gutter).inset(1, 1, 1)
	c.stroke(rounded(frame, 18), pen{navy, 2, figure.RoundCap})
	unit := min(frame.width(), frame.height()*0.75) / 100
	inner := column{c, frame.inset(8*unit, 10*unit, 8*unit)}
	inner.paragraph(b.title(), style{11 * unit, true, navy}, 4*unit, 3)
	inner.top += 2 * unit
	inner.paragraph(b.subtitle(), style{size: 4 * unit, ink: grey}, 3*unit, 2)
	if b.options.Author != "" {
		inner.top += 2 * unit
		inner.paragraph(b.options.Author, style{4.4 * unit, true, navy}, 3*unit, 2)
	}
	below := 9 * unit
	if b.audience.name != "adults" {
		owner, words := b.say("This book belongs to", "이름"), style{3.2 * unit, true, navy}
		left, right := inner.left+4*unit, inner.right-4*unit
		c.write(label{owner, pt(left, inner.bottom-9*unit), flushLeft, words})
		rule(c, left+words.measure(owner)+2*unit, right, inner.bottom-8.6*unit, grey)
		below = 19 * unit
	}
	b.drawSample(c, inner.inset(4*unit, 4*unit, below), 2.8*unit)
	help := b.say("Find the way from Start to Finish. Answers begin on page %d.",
		"출발에서 도착까지 길을 찾아보세요. 정답은 %d쪽부터 있어요.", b.firstAnswerPage())
	if b.audience.children {
		help = b.say("Follow the arrows in and out. Answers begin on page %d.", "화살표를 따라 들어가고 나오세요. 정답은 %d쪽부터 있어요.", b.firstAnswerPage())
	}
	c.write(label{help, pt(inner.centre().X, inner.bottom), centred, style{size: max(2.3*unit, 8), ink: grey}})
}

func (b *Book) drawCopyright(c canvas) {
	frame, text := b.body(2), style{size: 9, ink: grey}
	notice := b.options.Copyright
	if !strings.Contains(notice, "©") {
		notice = "© " + notice
	}
	var lines []string
	for _, paragraph := range []string{b.title(), b.options.Author, notice, b.say(
		"All rights reserved. No part of this book may be copied without the permission of the copyright holder.",
		"이 책은 저작권법의 보호를 받습니다. 저작권자의 허락 없이 복제할 수 없습니다.")} {
		lines = append(lines, text.wrap(paragraph, min(frame.width(), 4*inch))...)
	}
	for i, line := range lines {
		c.write(label{line, pt(frame.left, frame.bottom-1.5*text.size*float64(len(lines)-1-i)), flushLeft, text})
	}
}
