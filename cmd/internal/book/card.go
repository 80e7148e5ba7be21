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
}

func (k card) headingHeight() float64 { return 2 * k.size }

// room returns the box for the maze above so many lines of code.
func (k card) room(codeLines int) box {
	return k.slot.inset(0, k.headingHeight()+0.5*k.size+signRoom(k.size), signRoom(k.size)+float64(codeLines)*codeLeading)
}

func (k card) searchRoom() box { return k.room(k.spareLines) }

// codeLines returns the whole code, or nil if it would crowd out the maze.
func (k card) codeLines() []string {
	if k.spareLines == 0 {
		return nil
	}
	return wrapCode(k.Code, k.slot.width(), func(lines int) bool {
		return fitScale(figureOf(k.Maze), k.room(lines)) >= pencilWidth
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

func (k card) draw(c canvas) {
	k.drawHeading(c)
	lines := k.codeLines()
	picture := place(k.Maze, k.room(len(lines)))
	picture.draw(c, black, nil)
	picture.drawSigns(c, k.size, startWord.In(k.lang), finishWord.In(k.lang))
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

var (
	startWord  = i18n.Text{En: "Start", Ko: "출발"}
	finishWord = i18n.Text{En: "Finish", Ko: "도착"}
)
