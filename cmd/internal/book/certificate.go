package book

import (
	"image/color"
	"math"

	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
)

// drawCertificate draws the last page of a children's book, with lines to fill in.
func (b *Book) drawCertificate(c print.Canvas) {
	frame := b.paper.frame(b.Pages(), b.gutter).Inset(3, 3, 3)
	unit := min(frame.Width(), frame.Height()*0.72) / 100
	c.Stroke(print.Rounded(frame, 5*unit), b.ink(0), 6, figure.RoundCap)
	c.Stroke(print.Rounded(frame.Inset(2.4*unit, 2.4*unit, 2.4*unit), 3*unit), b.ink(1), 1.5, figure.RoundCap)
	inner := column{c, frame.Inset(9*unit, 0, 0)}
	inner.Top = frame.Centre().Y - 60*unit
	inner.paragraph(b.say("Certificate", "상장"), b.Bold(12*unit, b.ink(0)), 4*unit, 1)
	inner.paragraph(b.say("Maze Champion", "미로 찾기 챔피언"), b.Bold(5.5*unit, b.ink(2)), 3*unit, 1)
	b.drawMedal(c, print.Pt(frame.Centre().X, inner.Top+16*unit), 11*unit)
	inner.Top += 51 * unit
	b.drawBlank(c, b.say("Name", "이름"), inner.Left+6*unit, inner.Right-6*unit, inner.Top, 3*unit)
	inner.Top += 7 * unit
	deed := column{c, inner.Box}
	deed.paragraph(b.say("found the way through every maze in this book. Well done!", "이 책의 미로를 모두 끝까지 풀었습니다. 참 잘했어요!"), b.Regular(4.2*unit, black), 3*unit, 2)
	b.drawCast(c, print.Rect(inner.Left, inner.Top+13*unit, inner.Right, inner.Top+29*unit))
	b.drawBlank(c, b.say("Date", "날짜"), inner.Left, frame.Centre().X-5*unit, inner.Top+39*unit, 3*unit)
	b.drawBlank(c, b.say("Signed", "확인"), frame.Centre().X+5*unit, inner.Right, inner.Top+39*unit, 3*unit)
}

// drawBlank draws a line to write on, with a word under it.
func (b *Book) drawBlank(c print.Canvas, word string, left, right, y, size float64) {
	print.Rule(c, left, right, y, grey)
	b.Regular(max(size, print.SmallestText), grey).Write(c, word, print.Pt((left+right)/2, y+1.2*max(size, print.SmallestText)), print.Centred)
}

// drawCast draws the first characters of the book in a row.
func (b *Book) drawCast(c print.Canvas, row print.Box) {
	count := min(max(len(b.theme.Stories), len(b.own[0])), 5)
	if b.own[0] != nil {
		count = min(len(b.own[0]), count)
	}
	for n := range count {
		picture, x := b.story(n).pictures[0], row.Centre().X+row.Width()/5*(float64(n)-float64(count-1)/2)
		picture.Draw(c, print.Contain(picture, print.BoxAround(print.Pt(x, row.Centre().Y), 0.18*row.Width(), row.Height())))
	}
}

func (b *Book) drawMedal(c print.Canvas, centre print.Point, radius float64) {
	medal := &print.Artwork{Width: 1, Height: 1}
	add := func(outline print.Path, ink color.RGBA) {
		medal.Shapes = append(medal.Shapes, print.Shape{Path: outline, Ink: ink}, print.Shape{Path: outline, Ink: slate, Width: 0.045})
	}
	star := func(points int, outer, inner float64) print.Path {
		var corners []print.Point
		for i := range 2*points + 1 {
			sin, cos := math.Sincos(float64(i) * math.Pi / float64(points))
			reach := [2]float64{outer, inner}[i%2]
			corners = append(corners, print.Pt(reach*sin, -reach*cos))
		}
		return print.Polyline(corners...)
	}
	for _, side := range []float64{-1, 1} {
		add(print.Polyline(print.Pt(0, 0.5), print.Pt(0.4*side, 1.85), print.Pt(0.62*side, 1.5), print.Pt(1.02*side, 1.62), print.Pt(0.6*side, 0.3), print.Pt(0, 0.5)), color.RGBA{232, 72, 63, 255})
	}
	add(star(16, 1.08, 0.92), color.RGBA{255, 176, 32, 255})
	add(print.Disc(print.Pt(0, 0), 0.76), color.RGBA{255, 222, 89, 255})
	add(star(5, 0.58, 0.27), white)
	medal.Draw(c, print.Rect(centre.X, centre.Y, centre.X+radius, centre.Y+radius))
}
