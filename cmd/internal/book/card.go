package book

import (
	"fmt"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

const (
	codeLeading = smallestText * 1.2
	// mostCodeLines is about what anyone would copy, and keeps codes small print.
	mostCodeLines = 8
)

var codeStyle = style{size: smallestText, ink: grey}

// A card is a puzzle in its place: a heading, the maze between its signs, and its code.
type card struct {
	Puzzle
	slot box
	lang i18n.Lang
	size float64 // of its words
	// spareLines is how many lines of code the search leaves room for; 0 for no code.
	spareLines int
	look       look
	// story, if set, gives the ends drawings and the heading a line.
	story *story
}

func (k card) headingHeight() float64 { return 2 * k.size }

func (k card) drawingSize() float64 { return min(k.slot.width(), k.slot.height()) / 5.2 }

// isWide marks a card that has more room for drawings beside its maze than above and below.
func (k card) isWide() bool { return k.slot.width() > 1.15*k.slot.height() }

// area returns the box for the maze and its signs, above so many lines of code.
func (k card) area(codeLines int) box {
	top := k.headingHeight() + 0.5*k.size
	if k.story != nil {
		top += 2.6 * k.size
	}
	return k.slot.inset(0, top, float64(codeLines)*codeLeading)
}

// room is the area without the signs. The puzzles of a seeded book depend on its very bits.
func (k card) room(codeLines int) box {
	if k.story != nil && k.isWide() {
		return k.area(codeLines).inset(1.35*k.drawingSize(), 0, 0)
	} else if k.story != nil {
		return k.area(codeLines).inset(0, k.drawingSize(), k.drawingSize())
	}
	return k.slot.inset(0, k.headingHeight()+0.5*k.size+signRoom(k.size), signRoom(k.size)+float64(codeLines)*codeLeading)
}

func (k card) searchRoom() box { return k.room(k.spareLines) }

// codeLines returns the whole code, or nil if it would crowd out the maze.
func (k card) codeLines() []string {
	if k.spareLines == 0 {
		return nil
	}
	return wrapCode(k.Code, k.slot.width(), func(lines int) bool {
		room, f := k.room(lines), figureOf(k.Maze)
		return fitScale(f, room) >= pitchOf(f) || k.look.mayTurn && fitScale(f, room.sideways()) >= pitchOf(f)
	})
}

func wrapCode(code string, width float64, fits func(lines int) bool) []string {
	// No character is narrower than a point, which spares measuring a huge code.
	if float64(len(code)) > width*mostCodeLines {
		return nil
	}
	if lines := codeStyle.wrap(code, width); len(lines) <= mostCodeLines && fits(len(lines)) {
		return lines
	}
	return nil
}

func writeCode(c canvas, lines []string, slot box) {
	for i, line := range lines {
		c.write(label{line, pt(slot.centre().X, slot.bottom-float64(len(lines)-1-i)*codeLeading-1), centred, codeStyle})
	}
}

// pose places the maze and its signs above so many lines of code.
func (k card) pose(codeLines int) (picture posed, area box) {
	area, s := k.area(codeLines).inset(0, 0, float64(min(codeLines, 1))*2), signs{size: k.size, lang: k.lang}
	if k.story != nil {
		s.drawings, s.drawingSize = k.story.drawings, k.drawingSize()
	}
	return s.pose(place(k.Maze, area, k.look), area), area
}

func (k card) draw(c canvas) {
	k.drawHeading(c)
	lines := k.codeLines()
	picture, area := k.pose(len(lines))
	if k.story != nil {
		line := k.story.line.In(k.lang)
		text, _ := style{1.6 * k.size, true, k.look.ink}.shrink(line, area.width(), smallestText, 1)
		c.write(label{line, pt(area.centre().X, text.level(area.top-1.4*k.size)), centred, text})
	}
	picture.draw(c, nil)
	picture.drawSigns(c)
	writeCode(c, lines, k.slot)
}

// drawHeading draws the number on a badge, and the level as a word and a row of dots.
func (k card) drawHeading(c canvas) {
	height, number := k.headingHeight(), strconv.Itoa(k.Number)
	digits, y := style{1.25 * k.size, true, white}, k.slot.top+height/2
	badge := box{k.slot.left, k.slot.top, k.slot.left + max(height, digits.measure(number)+k.size), k.slot.top + height}
	c.fill(rounded(badge, height/2), navy)
	c.write(label{number, pt(badge.centre().X, digits.level(y)), centred, digits})

	pitch := 0.7 * k.size
	dots := k.slot.right - pitch*maze.MaxLevel
	for i := range maze.MaxLevel {
		ink := navy
		if i >= k.Level {
			ink = pale
		}
		c.fill(disc(pt(dots+pitch*(float64(i)+0.63), y), 0.37*pitch), ink)
	}
	words, level := style{k.size, true, navy}, fmt.Sprintf(k.lang.Pick("Level %d", "난이도 %d"), k.Level)
	c.write(label{level, pt(dots-0.4*k.size, words.level(y)), flushRight, words})
	if left, right := badge.right+0.7*k.size, dots-1.1*k.size-words.measure(level); right-left > k.size {
		rule(c, left, right, y, pale)
	}
}
