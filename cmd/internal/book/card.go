package book

import (
	"fmt"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

const (
	codeLeading = print.SmallestText * 1.2
	// mostCodeLines is about what anyone would copy, and keeps codes small print.
	mostCodeLines = 8
)

var codeStyle = print.Regular(print.SmallestText, grey)

// A card is a puzzle in its place: a heading, the maze between its callouts, and its code.
type card struct {
	Puzzle
	slot print.Box
	lang i18n.Lang
	size float64 // of its words
	// spareLines is how many lines of code the search leaves room for; 0 for no code.
	spareLines int
	look       look
	// story, if set, gives the ends drawings and the heading a line.
	story *theme.Story
}

func (k card) headingHeight() float64 { return 2 * k.size }

func (k card) drawingSize() float64 { return min(k.slot.Width(), k.slot.Height()) / 5.2 }

// isWide marks a card that has more room for drawings beside its maze than above and below.
func (k card) isWide() bool { return k.slot.Width() > 1.15*k.slot.Height() }

// area returns the box for the maze and its callouts, above so many lines of code.
func (k card) area(codeLines int) print.Box {
	top := k.headingHeight() + 0.5*k.size
	if k.story != nil {
		top += 2.6 * k.size
	}
	return k.slot.Inset(0, top, float64(codeLines)*codeLeading)
}

// room is the area without the callouts. The puzzles of a seeded book depend on its very bits.
func (k card) room(codeLines int) print.Box {
	if k.story != nil && k.isWide() {
		return k.area(codeLines).Inset(1.35*k.drawingSize(), 0, 0)
	} else if k.story != nil {
		return k.area(codeLines).Inset(0, k.drawingSize(), k.drawingSize())
	}
	return k.slot.Inset(0, k.headingHeight()+0.5*k.size+calloutRoom(k.size), calloutRoom(k.size)+float64(codeLines)*codeLeading)
}

// codeLines returns the whole code, or nil if it would crowd out the maze.
func (k card) codeLines() []string {
	if k.spareLines == 0 {
		return nil
	}
	return wrapCode(k.Code, k.slot.Width(), func(lines int) bool {
		room, f := k.room(lines), figureOf(k.Maze)
		return fitScale(f, room) >= print.LeastPitch(f.Features) || k.look.mayTurn && fitScale(f, room.Sideways()) >= print.LeastPitch(f.Features)
	})
}

func wrapCode(code string, width float64, fits func(lines int) bool) []string {
	// No character is narrower than a point, which spares measuring a huge code.
	if float64(len(code)) > width*mostCodeLines {
		return nil
	}
	if lines := codeStyle.Wrap(code, width); len(lines) <= mostCodeLines && fits(len(lines)) {
		return lines
	}
	return nil
}

func writeCode(c print.Canvas, lines []string, slot print.Box) {
	for i, line := range lines {
		codeStyle.Write(c, line, print.Pt(slot.Centre().X, slot.Bottom-float64(len(lines)-1-i)*codeLeading-1), print.Centred)
	}
}

// annotate places the maze and its callouts above so many lines of code.
func (k card) annotate(codeLines int) (picture annotated, area print.Box) {
	area, s := k.area(codeLines).Inset(0, 0, float64(min(codeLines, 1))*2), calloutStyle{size: k.size, lang: k.lang}
	if k.story != nil {
		s.drawings, s.drawingSize = k.story.Drawings, k.drawingSize()
	}
	return s.annotate(place(k.Maze, area, k.look), area), area
}

func (k card) draw(c print.Canvas) {
	k.drawHeading(c)
	lines := k.codeLines()
	picture, area := k.annotate(len(lines))
	if k.story != nil {
		line := k.story.Caption.In(k.lang)
		text, _ := print.Bold(1.6*k.size, k.look.Ink).Fit(line, area.Width(), print.SmallestText, 1)
		text.Write(c, line, print.Pt(area.Centre().X, text.Baseline(area.Top-1.4*k.size)), print.Centred)
	}
	picture.draw(c, nil)
	writeCode(c, lines, k.slot)
}

// drawHeading draws the number on a badge, and the level as a word and a row of dots.
func (k card) drawHeading(c print.Canvas) {
	height, number := k.headingHeight(), strconv.Itoa(k.Number)
	digits, y := print.Bold(1.25*k.size, white), k.slot.Top+height/2
	badge := print.Rect(k.slot.Left, k.slot.Top, k.slot.Left+max(height, digits.Measure(number)+k.size), k.slot.Top+height)
	c.Fill(print.Rounded(badge, height/2), navy)
	digits.Write(c, number, print.Pt(badge.Centre().X, digits.Baseline(y)), print.Centred)

	pitch := 0.7 * k.size
	dots := k.slot.Right - pitch*maze.MaxLevel
	for i := range maze.MaxLevel {
		ink := navy
		if i >= k.Level {
			ink = pale
		}
		c.Fill(print.Disc(print.Pt(dots+pitch*(float64(i)+0.63), y), 0.37*pitch), ink)
	}
	words, level := print.Bold(k.size, navy), fmt.Sprintf(k.lang.Pick("Level %d", "난이도 %d"), k.Level)
	words.Write(c, level, print.Pt(dots-0.4*k.size, words.Baseline(y)), print.FlushRight)
	if left, right := badge.Right+0.7*k.size, dots-1.1*k.size-words.Measure(level); right-left > k.size {
		print.Rule(c, left, right, y, pale)
	}
}
