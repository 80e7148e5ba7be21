package format

import (
	"bytes"
	"strings"
)

// showsPosts is true of a line that cannot be a line of cells.
func showsPosts(l line) bool {
	return bytes.ContainsAny(l.text, "+╶╴"+acrossWalls+boxCorners) || bytes.HasPrefix(l.text, []byte("o"))
}

// checkOneDrawing refuses a heading among the lines, and a top wall right under a bottom wall.
func checkOneDrawing(lines []line) error {
	for y := 3; y+2 < len(lines); y++ {
		above, l := lines[y-1], lines[y]
		isWall := func(l line) bool { return wallLinePattern.Match(l.text) && showsPosts(l) }
		opens := func(l line, corners string) bool {
			return strings.ContainsRune(corners, []rune(string(l.text[:min(len(l.text), 4)]))[0])
		}
		stacked := opens(above, "└╚╰┗╵╶") && opens(l, "┌╔╭┏╷╶") && !bytes.ContainsAny(above.text, unfinishedPosts) ||
			opens(l, "+o:") && opens(above, "+o:") && isWall(above) && isWall(l)
		if stacked || len(l.text) < 200 && isLineArtTitle(l) && showsPosts(above) && !bytes.ContainsAny(l.text, uprightWalls) && showsPosts(lines[y+1]) && l.length() > 4 {
			return errSecondMaze(l.at(0))
		}
	}
	return nil
}

// oneLineACell redraws art whose cells are several lines tall, or none.
func oneLineACell(lines []line) (redrawn []line, changed bool) {
	period := 0
	for y, l := range lines {
		if showsPosts(l) {
			if period = gcd(period, y); period == 2 && y > sampleLines {
				break
			}
		}
	}
	switch last := len(lines) - 1; {
	case period == 1 && isCompact(lines):
		return spreadOut(lines), true
	// Box drawing hides its posts, so an even period may be chance.
	case period <= 2 || last%period != 0 || period%2 == 0 && (period == last || !bytes.Contains(lines[0].text, []byte("+"))):
		return lines, false
	}
	for y := 0; y+1 < len(lines); y += period {
		cells, ok := overlay(lines[y+1 : y+period])
		if !ok {
			return lines, false
		}
		redrawn = append(redrawn, lines[y], cells)
	}
	return append(redrawn, lines[len(lines)-1]), true
}

// overlay makes one line of those of a tall cell, if they have the same walls.
func overlay(lines []line) (merged line, ok bool) {
	var all []rune
	for _, l := range lines {
		for x, char := range bytes.Runes(l.text) {
			if x == len(all) {
				all = append(all, ' ')
			}
			if char != ' ' {
				all[x] = char
			}
		}
	}
	for _, l := range lines {
		row := bytes.Runes(l.text)
		for x, char := range all {
			if strings.ContainsRune(uprightWalls, char) && (x >= len(row) || row[x] != char) {
				return merged, false
			}
		}
	}
	return line{[]byte(string(all)), lines[0].number, lines[0].indent}, true
}

// The posts with a wall below them, and above them.
const (
	postsDown = unfinishedPosts + "╭╮╔╗╦╠╣╬║┏┓┳┣┫╋┃"
	postsUp   = "└┘┴├┤┼╵│╰╯╚╝╩╠╣╬║┗┛┻┣┫╋┃"
)

// arms returns a line with a wall under each of some posts.
func arms(l line, posts string) []byte {
	return bytes.TrimRight(bytes.Map(func(char rune) rune {
		if strings.ContainsRune(posts, char) {
			return '│'
		}
		return ' '
	}, l.text), " ")
}

// isCompact reports whether lines are box drawing with no lines of cells: each
// post reaches down to the next.
func isCompact(lines []line) bool {
	for y := range lines[1:] {
		if !bytes.Equal(arms(lines[y], postsDown), arms(lines[y+1], postsUp)) {
			return false
		}
	}
	// Ordinary box drawing joins up too, but has no post on its odd lines.
	odd := 0
	for y := 1; y < len(lines); y += 2 {
		if bytes.ContainsAny(lines[y].text, boxCorners) {
			odd++
		}
	}
	return 4*odd >= len(lines)/2 && odd > 0
}

func spreadOut(lines []line) (spread []line) {
	for _, l := range lines {
		spread = append(spread, l, line{arms(l, postsDown), l.number, l.indent})
	}
	return spread[:len(spread)-1]
}
