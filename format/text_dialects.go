package format

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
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

var (
	underscoreTop = regexp.MustCompile(`^[ ._]*_[ ._]*$`)
	underscoreRow = regexp.MustCompile(`^[ _|.]*\w?[ _|.]*\w?[ _|.]*$`)
)

// underscoreArt finds the top wall of art in which _ is a cell's floor and | its side.
func underscoreArt(lines []line) int {
	for y := 1; y < min(len(lines), sampleLines); y++ {
		if underscoreTop.Match(lines[y-1].text) && bytes.Contains(lines[y].text, []byte("|")) && underscoreRow.Match(lines[y].text) {
			return y - 1
		}
	}
	return -1
}

// underscores reads such art, which has no lines of posts.
func (r *reader) underscores(lines []line) (*maze.Maze, error) {
	top := lines[underscoreArt(lines)]
	lines, size := r.body(lines, func(l line) bool {
		return l.number < top.number || l.number > top.number && !bytes.Contains(l.text, []byte("|"))
	})
	unindent(lines)
	for _, l := range lines[1:] {
		if !bytes.Contains(l.text, []byte("|")) && l.number > top.number+2 {
			return nil, errSecondMaze(l.at(0))
		}
	}
	pitch, length := underscorePitch(lines[1:]), widest(lines[1:])
	width, height := (length-1)/pitch, len(lines)-1
	if width == 0 || (length-1)%pitch != 0 {
		return nil, top.at(0).errorf("the side walls do not line up: cells must be 2, 3 or 4 characters apart", "세로 벽의 줄이 맞지 않습니다. 칸의 간격은 2, 3, 4글자 중 하나여야 합니다")
	}
	if err := size.check(width, height); err != nil {
		return nil, err
	}
	shape, err := grid.NewShape(grid.Square, width, height)
	if err != nil {
		return nil, err
	}
	d := &drawing{pitch: pitch, width: width, height: height}
	var m *maze.Maze
	m, d.Board = newMaze(shape)
	for y, l := range lines {
		row := slices.Concat(bytes.Runes(l.text), slices.Repeat([]rune{' '}, length))
		if err := d.readUnderscores(y-1, l, row[:length]); err != nil {
			return nil, err
		}
	}
	sortMarks(d.gaps)
	return r.finishDrawing(m, d)
}

// underscorePitch is the first of 4, 3 and 2 that all side walls keep to, and
// that leaves no cell with half a floor.
func underscorePitch(rows []line) int {
	for pitch := 4; pitch > 2; pitch-- {
		fits := true
		for _, l := range rows[:min(len(rows), sampleLines)] {
			for x, char := range l.text {
				inside := x%pitch != 0
				half := inside && x%pitch > 1 && char+l.text[x-1] == '_'+' '
				fits = fits && !half && !(inside && char == '|')
			}
		}
		if fits {
			return pitch
		}
	}
	return 2
}

// readUnderscores reads the sides and the floors of row y, or for -1 the top wall.
func (d *drawing) readUnderscores(y int, l line, row []rune) error {
	for x := 0; x <= d.width; x++ {
		post := x * d.pitch
		if !strings.ContainsRune("|_ .", row[post]) {
			return misplaced(l.at(post), row[post], i18n.Text{En: "a wall (|) or a space", Ko: "벽(|)이나 공백"})
		} else if row[post] != '|' && y >= 0 {
			d.open(d.Cell(x-1, y), d.Cell(x, y), grid.Right, l.at(post))
		}
		if x == d.width {
			break
		}
		inside := string(row[post+1 : post+d.pitch])
		for i, char := range []rune(inside) {
			if char == '_' || char == ' ' || y < 0 {
				continue
			} else if char == '|' {
				return misplaced(l.at(post+1+i), char, i18n.Text{En: "a floor (_) or a space", Ko: "바닥(_)이나 공백"})
			} else if d.pitch == 2 && y < d.height-1 {
				return l.at(post+1).errorf("%s hides whether this cell has a wall below: type _ or a space, and give the ends with --start and --goal",
					"%s 글자 때문에 이 칸 아래에 벽이 있는지 알 수 없습니다. _나 공백으로 바꾸고 출발과 도착은 --start와 --goal로 지정하세요", quoteRune(char))
			} else if err := d.letter(char, mark{maze.Point{X: x, Y: y}, l.at(post + 1 + i)}); err != nil {
				return err
			}
		}
		if !strings.Contains(inside, "_") && strings.Contains(inside, " ") {
			d.open(d.Cell(x, y), d.Cell(x, y+1), grid.Down, l.at(post+1))
		}
	}
	return nil
}
