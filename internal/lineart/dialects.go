package lineart

import (
	"bytes"
	"strings"

	"github.com/maze/maze/internal/codec"
)

// showsPosts is true of a line that cannot be a line of cells.
func showsPosts(l codec.Line) bool {
	return bytes.ContainsAny(l.Text, "+╶╴"+acrossWalls+boxCorners) || bytes.HasPrefix(l.Text, []byte("o"))
}

// checkOneDrawing refuses a heading among the lines, and a top wall right under a bottom wall.
func checkOneDrawing(lines []codec.Line) error {
	for y := 3; y+2 < len(lines); y++ {
		above, l := lines[y-1], lines[y]
		isWall := func(l codec.Line) bool { return wallLinePattern.Match(l.Text) && showsPosts(l) }
		opens := func(l codec.Line, corners string) bool {
			return strings.ContainsRune(corners, []rune(string(l.Text[:min(len(l.Text), 4)]))[0])
		}
		stacked := opens(above, "└╚╰┗╵╶") && opens(l, "┌╔╭┏╷╶") && !bytes.ContainsAny(above.Text, unfinishedPosts) ||
			opens(l, "+o:") && opens(above, "+o:") && isWall(above) && isWall(l)
		if stacked || len(l.Text) < 200 && isLineArtTitle(l) && showsPosts(above) && !bytes.ContainsAny(l.Text, UprightWalls) && showsPosts(lines[y+1]) && l.Length() > 4 {
			return codec.ErrSecondMaze(l.At(0))
		}
	}
	return nil
}

// oneLineACell redraws art whose cells are several lines tall, or none.
func oneLineACell(lines []codec.Line) (redrawn []codec.Line, changed bool) {
	period := 0
	for y, l := range lines {
		if showsPosts(l) {
			if period = codec.GCD(period, y); period == 2 && y > codec.SampleLines {
				break
			}
		}
	}
	switch last := len(lines) - 1; {
	case period == 1 && isCompact(lines):
		return spreadOut(lines), true
	// Box drawing hides its posts, so an even period may be chance.
	case period <= 2 || last%period != 0 || period%2 == 0 && (period == last || !bytes.Contains(lines[0].Text, []byte("+"))):
		return lines, false
	}
	for y := 0; y+1 < len(lines); y += period {
		cells, ok := mergeTallCell(lines[y+1 : y+period])
		if !ok {
			return lines, false
		}
		redrawn = append(redrawn, lines[y], cells)
	}
	return append(redrawn, lines[len(lines)-1]), true
}

// mergeTallCell makes one line of those of a tall cell, if they have the same walls.
func mergeTallCell(lines []codec.Line) (merged codec.Line, ok bool) {
	var all []rune
	for _, l := range lines {
		for x, char := range bytes.Runes(l.Text) {
			if x == len(all) {
				all = append(all, ' ')
			}
			if char != ' ' {
				all[x] = char
			}
		}
	}
	for _, l := range lines {
		row := bytes.Runes(l.Text)
		for x, char := range all {
			if strings.ContainsRune(UprightWalls, char) && (x >= len(row) || row[x] != char) {
				return merged, false
			}
		}
	}
	return codec.Line{Text: []byte(string(all)), Number: lines[0].Number, Indent: lines[0].Indent}, true
}

// The posts with a wall below them, and above them.
const (
	postsDown = unfinishedPosts + "╭╮╔╗╦╠╣╬║┏┓┳┣┫╋┃"
	postsUp   = "└┘┴├┤┼╵│╰╯╚╝╩╠╣╬║┗┛┻┣┫╋┃"
)

// arms returns a line with a wall under each of some posts.
func arms(l codec.Line, posts string) []byte {
	return bytes.TrimRight(bytes.Map(func(char rune) rune {
		if strings.ContainsRune(posts, char) {
			return '│'
		}
		return ' '
	}, l.Text), " ")
}

// isCompact reports whether lines are box drawing with no lines of cells: each
// post reaches down to the next.
func isCompact(lines []codec.Line) bool {
	for y := range lines[1:] {
		if !bytes.Equal(arms(lines[y], postsDown), arms(lines[y+1], postsUp)) {
			return false
		}
	}
	// Ordinary box drawing joins up too, but has no post on its odd lines.
	odd := 0
	for y := 1; y < len(lines); y += 2 {
		if bytes.ContainsAny(lines[y].Text, boxCorners) {
			odd++
		}
	}
	return 4*odd >= len(lines)/2 && odd > 0
}

func spreadOut(lines []codec.Line) (spread []codec.Line) {
	for _, l := range lines {
		spread = append(spread, l, codec.Line{Text: arms(l, postsDown), Number: l.Number, Indent: l.Indent})
	}
	return spread[:len(spread)-1]
}
