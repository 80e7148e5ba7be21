package book

import (
	"cmp"
	"strings"

	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
)

func (b *Book) title() string    { return cmp.Or(b.options.Title, b.theme.Title.In(b.lang)) }
func (b *Book) subtitle() string { return cmp.Or(b.options.Subtitle, b.readersContents()) }

// A column sets centred paragraphs down a box, whose top moves as it does.
type column struct {
	print.Canvas
	print.Box
}

// paragraph shrinks text, down to a least size, to fit a few lines.
func (c *column) paragraph(text string, s print.Style, least float64, most int) {
	s, lines := s.Fit(text, c.Width(), max(least, print.SmallestText), most)
	for _, line := range lines {
		s.Write(c, line, print.Pt(c.Centre().X, c.Top+0.9*s.Size), print.Centred)
		c.Top += 1.25 * s.Size
	}
}

// drawTitlePage sets the title at the top and the owner's line at the bottom, and gives what is left to the sample.
func (b *Book) drawTitlePage(c print.Canvas) {
	frame := b.paper.frame(1, b.gutter).Inset(1, 1, 1)
	c.Stroke(print.Rounded(frame, 18), b.ink(0), 2, figure.RoundCap)
	unit := min(frame.Width(), frame.Height()*0.75) / 100
	inner := column{c, frame.Inset(8*unit, 10*unit, 8*unit)}
	inner.paragraph(b.title(), b.Bold(11*unit, b.ink(0)), 4*unit, 3)
	inner.Top += 2 * unit
	inner.paragraph(b.subtitle(), b.Regular(4*unit, grey), 3*unit, 2)
	if b.options.Author != "" {
		inner.Top += 2 * unit
		inner.paragraph(b.options.Author, b.Bold(4.4*unit, b.ink(0)), 3*unit, 2)
	}
	below := 9 * unit
	if b.audience.IsChildren() || b.audience.Name == "" {
		owner, words := b.say("This book belongs to", "이름"), b.Bold(3.2*unit, b.ink(0))
		left, right := inner.Left+4*unit, inner.Right-4*unit
		words.Write(c, owner, print.Pt(left, inner.Bottom-9*unit), print.FlushLeft)
		print.Rule(c, left+words.Measure(owner)+2*unit, right, inner.Bottom-8.6*unit, grey)
		below = 19 * unit
	}
	if b.audience.IsChildren() && inner.Height() > below+85*unit {
		b.drawCast(c, print.Rect(inner.Left, inner.Bottom-below-17*unit, inner.Right, inner.Bottom-below-2*unit))
		below += 20 * unit
	}
	b.drawSample(c, inner.Inset(0, 6*unit, below), b.design)
	help := b.say("Find the way from Start to Finish. Answers begin on page %d.",
		"출발에서 도착까지 길을 찾아보세요. 정답은 %d쪽부터 있어요.", b.firstAnswerPage())
	if b.story(0) != nil {
		help = b.say("Follow the arrows in and out. Answers begin on page %d.", "화살표를 따라 들어가고 나오세요. 정답은 %d쪽부터 있어요.", b.firstAnswerPage())
	}
	b.Regular(max(2.3*unit, 8), grey).Write(c, help, print.Pt(inner.Centre().X, inner.Bottom), print.Centred)
}

func (b *Book) drawCopyright(c print.Canvas) {
	frame, text := b.body(2), b.Regular(9, grey)
	notice := b.options.Copyright
	if !strings.Contains(notice, "©") {
		notice = "© " + notice
	}
	var lines []string
	for _, paragraph := range []string{b.title(), b.options.Author, notice, b.say(
		"All rights reserved. No part of this book may be copied without the permission of the copyright holder.",
		"이 책은 저작권법의 보호를 받습니다. 저작권자의 허락 없이 복제할 수 없습니다.")} {
		lines = append(lines, text.Wrap(paragraph, min(frame.Width(), 4*print.Inch))...)
	}
	for i, line := range lines {
		text.Write(c, line, print.Pt(frame.Left, frame.Bottom-1.5*text.Size*float64(len(lines)-1-i)), print.FlushLeft)
	}
}
