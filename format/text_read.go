package format

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// The characters of line art.
const (
	acrossWalls  = "-─━═"
	uprightWalls = "|│┃║"
	boxCorners   = "┌┐└┘┬┴├┤┼╷╵╭╮╰╯╔╗╚╝╦╩╠╣╬┏┓┗┛┳┻┣┫╋"
	shades       = "░:"
	lineArtPosts = "+o.╶╴ " + boxCorners + acrossWalls + uprightWalls + shades
	lineArtFloor = " •*.·"
	// unfinishedPosts have a wall below them, so they cannot be on the last line.
	unfinishedPosts = "┌┐┬├┤┼╷│"
)

const widestPitch = 16

// A drawing is line art: lines of posts and walls alternate with lines of cells.
type drawing struct {
	*grid.Board
	lines []line
	// pitch is how many characters lie from one post to the next.
	pitch, width, height int
	ends
	// lone are the letters in cells that have no usual meaning.
	lone []loner
	// locked are the letters that are keys and doors.
	locked string
}

func (r *reader) text(text []byte) (*maze.Maze, error) {
	// Text is also what a maze that is counted in tiles is written as.
	if format, _ := detect(text, ""); format == Tiles && !bytes.ContainsAny(text, uprightWalls) {
		return r.tiles(text)
	}
	return r.lineArt(text, false)
}

func (r *reader) micromouse(text []byte) (*maze.Maze, error) {
	if isHexCells(text) {
		return r.hexCells(text)
	}
	if !bytes.Contains(text, []byte("---")) && !bytes.ContainsAny(text, uprightWalls) {
		return r.numeric(text)
	}
	return r.lineArt(text, true)
}

// isLineArtTitle is true of a line with a word, or with nothing of a drawing.
func isLineArtTitle(l line) bool {
	return hasWord(l, func(char rune) bool { return strings.ContainsRune("oSGsg", char) }) ||
		!bytes.ContainsAny(l.text, "+"+boxCorners+uprightWalls) && !wallLinePattern.Match(l.text) && !isShaded(l.text) && !bytes.HasPrefix(l.text, []byte("o"))
}

func (r *reader) lineArt(text []byte, mouse bool) (*maze.Maze, error) {
	lines, err := pictureLines(text)
	if err != nil {
		return nil, err
	}
	if underscoreArt(lines) >= 0 {
		return r.underscores(lines)
	}
	d := &drawing{}
	var size *sizeLine
	d.lines, size = r.body(lines, isLineArtTitle)
	if len(d.lines) == 0 {
		return nil, lines[0].at(0).errorf("no maze was found: line art begins with a wall such as +---+ or o---o",
			"미로를 찾지 못했습니다. 선 그림은 +---+ 또는 o---o 같은 벽으로 시작합니다")
	}
	unindent(d.lines)
	if err := checkOneDrawing(d.lines); err != nil {
		return nil, err
	}
	var redrawn bool
	d.lines, redrawn = oneLineACell(d.lines)
	if err := d.measure(); err != nil {
		return nil, err
	}
	if err := size.check(d.width, d.height); err != nil {
		return nil, err
	}
	shape, err := grid.NewShape(grid.Square, d.width, d.height)
	if err != nil {
		return nil, err
	}
	var m *maze.Maze
	m, d.Board = newMaze(shape)
	if err := d.trace(); err != nil {
		return nil, err
	}
	d.mouse = mouse && d.Off == nil && !redrawn
	return r.finishDrawing(m, d)
}

func (r *reader) finishDrawing(m *maze.Maze, d *drawing) (*maze.Maze, error) {
	if first := slices.Clone(d.lone); !r.adopt(&d.ends, d.lone) {
		return nil, first[0].errorf("%s stands where a space, S or G belongs", "공백이나 S, G 자리에 %s 글자가 있습니다", i18n.Quote(first[0].name))
	}
	if len(d.gaps) > 2 {
		return nil, d.gaps[2].errorf("this is a third gap in the outer wall, which may have two: is the file cut off?",
			"바깥 벽에 세 번째 틈이 있습니다. 틈은 두 개까지입니다. 파일이 잘리지 않았는지 확인하세요")
	}
	if len(d.gaps) > 0 && len(d.starts) > 0 && len(d.goals) > 0 {
		r.notef("The gap in the outer wall at line %d, column %d was closed.", "%d번째 줄 %d번째 칸에 있는 바깥 벽의 틈은 막았습니다.", d.gaps[0].line, d.gaps[0].column)
	}
	return r.settle(m, d.ends)
}

// measure finds the size from the posts on the top line, or in box drawing,
// which hides its posts, from the corners on all lines.
func (d *drawing) measure() error {
	top, last := d.lines[0], d.lines[len(d.lines)-1]
	d.pitch = 4
	switch second := bytes.IndexAny(top.text[1:], "+o."); {
	case bytes.ContainsAny(top.text, shades): // our own, with a mask
	case second > 0:
		d.pitch = second + 1
	default:
		d.pitch = d.boxPitch()
	}
	if d.pitch > widestPitch {
		return top.at(widestPitch).errorf("the top wall has no post here: a cell is at most %d characters wide",
			"맨 위의 벽에 기둥이 없습니다. 칸의 너비는 최대 %d글자입니다", widestPitch)
	}
	d.width, d.height = (top.length()-1)/d.pitch, len(d.lines)/2
	if d.width == 0 || top.length() != d.width*d.pitch+1 {
		return top.at(top.length()-1).errorf("the top wall does not end at a post: cells are %d characters apart. If they are uneven, add --wall-char '+-|' to read it as tiles",
			"맨 위의 벽이 기둥에서 끝나지 않습니다. 칸의 간격은 %d글자입니다. 간격이 고르지 않다면 --wall-char '+-|'를 더해 타일로 읽으세요", d.pitch)
	}
	if len(d.lines)%2 == 0 || d.height == 0 || last.length() < top.length() || bytes.ContainsAny(last.text, unfinishedPosts) {
		return last.at(last.length()).errorf("the drawing ends without its bottom wall: the file seems cut off",
			"맨 아래의 벽이 끝나기 전에 그림이 끝납니다. 파일이 잘린 것 같습니다")
	}
	// Checking this first keeps a small file from claiming a large board.
	for i, l := range d.lines {
		if l.length() > top.length() || i%2 == 0 && l.length() < top.length()-d.pitch {
			return l.at(min(l.length(), top.length())).errorf("this line has %d characters, and the top wall has %d",
				"이 줄은 %d글자인데 맨 위의 벽은 %d글자입니다", l.length(), top.length())
		}
	}
	return nil
}

// boxPitch is the first of 4, 3 and 2 that all corners keep to.
func (d *drawing) boxPitch() int {
	var broken [5]bool
	for _, l := range d.lines[:min(len(d.lines), 64)] {
		for x, char := range bytes.Runes(l.text[:min(len(l.text), 4096)]) {
			if strings.ContainsRune(boxCorners+uprightWalls, char) {
				broken[2], broken[3], broken[4] = broken[2] || x%2 != 0, broken[3] || x%3 != 0, broken[4] || x%4 != 0
			}
		}
	}
	for pitch := 4; pitch >= 2; pitch-- {
		if !broken[pitch] {
			return pitch
		}
	}
	return 4
}

// trace reads the cells first, so that the mask is known when the walls are read.
func (d *drawing) trace() error {
	d.locked = lockLettersIn(func(letter byte) (count int) {
		for _, l := range d.lines {
			count += bytes.Count(l.text, []byte{letter})
		}
		return count
	})
	row := make([]rune, d.width*d.pitch+1)
	for _, pass := range []struct {
		first int
		read  func(y int, l line, row []rune) error
	}{{1, d.readCells}, {1, d.readUprights}, {0, d.readAcross}} {
		for i := pass.first; i < len(d.lines); i += 2 {
			for x, rest := 0, d.lines[i].text; x < len(row); x++ {
				char, size := utf8.DecodeRune(rest)
				row[x], rest = char, rest[size:]
				if size == 0 {
					row[x] = ' '
				}
			}
			if err := pass.read(i/2, d.lines[i], row); err != nil {
				return err
			}
		}
	}
	sortMarks(d.gaps)
	return nil
}

func misplaced(at place, char rune, expected i18n.Text) error {
	return at.errorf("%s stands where %v belongs", "%[2]v 자리에 %[1]s 글자가 있습니다", quoteRune(char), expected)
}

func (d *drawing) readCells(y int, l line, row []rune) error {
	for i, char := range row {
		if char == ' ' || i%d.pitch == 0 {
			continue
		}
		if strings.ContainsRune(shades, char) {
			d.Mask(d.Cell(i/d.pitch, y))
		} else if strings.ContainsRune(d.locked, char) {
			d.locks.addLetter(byte(char), image.Pt(i/d.pitch*2+1, 2*y+1), l.at(i))
		} else if err := d.letter(char, mark{maze.Point{X: i / d.pitch, Y: y}, l.at(i)}); err != nil {
			return err
		}
	}
	return nil
}

// letter notes what stands in a cell.
func (d *drawing) letter(char rune, at mark) error {
	switch name := string(char); {
	case isOneOf(name, usualStarts):
		return d.add(startTile, at)
	case isOneOf(name, usualGoals):
		return d.add(goalTile, at)
	case isOneOf(name, lineArtFloor):
	case len(d.lone) == 2 || len(d.lone) == 1 && d.lone[0].name == name || isOneOf(name, "+_\t\ufffd"+acrossWalls+uprightWalls+boxCorners):
		return misplaced(at.place, char, i18n.Text{En: "a space, S or G", Ko: "공백이나 S, G"})
	default:
		d.lone = append(d.lone, loner{name, at})
	}
	return nil
}

func (d *drawing) readUprights(y int, l line, row []rune) error {
	for x := 0; x <= d.width; x++ {
		switch char, at := row[x*d.pitch], l.at(x*d.pitch); {
		case char == '|' || strings.ContainsRune(uprightWalls+shades, char):
		case strings.ContainsRune(lineArtFloor, char):
			d.open(d.Cell(x-1, y), d.Cell(x, y), grid.Right, at)
		case strings.ContainsRune(d.locked, char):
			d.locks.addLetter(byte(char), image.Pt(2*x, 2*y+1), at)
			d.open(d.Cell(x-1, y), d.Cell(x, y), grid.Right, at)
		case (x == 0 || x == d.width) && unicode.IsLetter(char): // an end in its gap
			if err := d.letter(char, mark{maze.Point{X: min(x, d.width-1), Y: y}, at}); err != nil {
				return err
			}
		default:
			return misplaced(at, char, i18n.Text{En: "a wall (|) or a space", Ko: "벽(|)이나 공백"})
		}
	}
	return nil
}

func (d *drawing) readAcross(y int, l line, row []rune) error {
	for x := 0; x <= d.width; x++ {
		post := x * d.pitch
		if !strings.ContainsRune(lineArtPosts, row[post]) {
			return misplaced(l.at(post), row[post], i18n.Text{En: "a post (+ or o)", Ko: "기둥(+ 또는 o)"})
		}
		if x == d.width {
			break
		}
		if i := slices.IndexFunc(row[post+1:post+d.pitch], func(char rune) bool { return strings.ContainsRune(d.locked, char) }); i >= 0 {
			d.locks.addLetter(byte(row[post+1+i]), image.Pt(2*x+1, 2*y), l.at(post+1+i))
			d.open(d.Cell(x, y-1), d.Cell(x, y), grid.Down, l.at(post+1))
			continue
		}
		closed := strings.ContainsRune(acrossWalls+shades, row[post+1])
		for i := post + 1; i < post+d.pitch; i++ {
			if (y == 0 || y == d.height) && !closed && isOneOf(string(row[i]), usualStarts+usualGoals+"Ff") { // an end in its gap
				if err := d.letter(row[i], mark{maze.Point{X: x, Y: min(y, d.height-1)}, l.at(i)}); err != nil {
					return err
				}
			} else if closed && row[i] != row[post+1] || !closed && !strings.ContainsRune(lineArtFloor, row[i]) {
				return misplaced(l.at(i), row[i], i18n.Text{En: "a whole wall (---) or none", Ko: "온전한 벽(---)이나 공백"})
			}
		}
		if !closed {
			d.open(d.Cell(x, y-1), d.Cell(x, y), grid.Down, l.at(post+1))
		}
	}
	return nil
}

// open links two cells, or notes a gap if only one of them exists.
func (d *drawing) open(before, after, side int, at place) {
	switch first, second := before != grid.None && d.On(before), after != grid.None && d.On(after); {
	case first && second:
		d.Link(before, side)
	case (first || second) && len(d.gaps) < 3:
		if second {
			before = after
		}
		x, y := d.XY(before)
		d.gaps = append(d.gaps, mark{maze.Point{X: x, Y: y}, at})
	}
}
