package lineart

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/tiletext"
)

// The characters of line art.
const (
	acrossWalls  = "-─━═"
	UprightWalls = "|│┃║"
	boxCorners   = "┌┐└┘┬┴├┤┼╷╵╭╮╰╯╔╗╚╝╦╩╠╣╬┏┓┗┛┳┻┣┫╋"
	shades       = "░:"
	lineArtPosts = "+o.╶╴ " + boxCorners + acrossWalls + UprightWalls + shades
	lineArtFloor = " •*.·"
	// blockedCells may mean that a cell cannot be entered, so they are no items.
	blockedCells = "#X█▓■"
	// unfinishedPosts have a wall below them, so they cannot be on the last line.
	unfinishedPosts = "┌┐┬├┤┼╷│"
)

const widestPitch = 16

// A drawing is line art: lines of posts and walls alternate with lines of cells.
type drawing struct {
	*grid.Board
	lines []codec.Line
	// pitch is how many characters lie from one post to the next.
	pitch, width, height int
	ends                 codec.Ends
	// others are the first of each letter in a cell that has no usual meaning, and counts say how often it stands.
	others []codec.UniqueSymbol
	counts map[string]int
	// locked are the letters that are keys and doors.
	locked string
}

func readText(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	// Text is also what a maze that is counted in tiles is written as.
	if f, _ := codec.DetectText(text, codec.ReadOptions{}); f.Name == "tiles" && !bytes.ContainsAny(text, UprightWalls) {
		return tiletext.ReadTiles(r, text)
	}
	return Read(r, text, Plain)
}

// isLineArtTitle is true of a line with a word, or with nothing of a drawing.
func isLineArtTitle(l codec.Line) bool {
	return codec.HasWord(l, func(char rune) bool { return strings.ContainsRune("oSGsg", char) }) ||
		!bytes.ContainsAny(l.Text, "+"+boxCorners+UprightWalls) && !wallLinePattern.Match(l.Text) && !isShaded(l.Text) && !bytes.HasPrefix(l.Text, []byte("o"))
}

// Read reads line art of any dialect.
func Read(r *codec.Reader, text []byte, style Style) (*grid.Sealed, error) {
	lines, err := codec.SplitRows(text)
	if err != nil {
		return nil, err
	}
	if art := findPostless(lines); art != nil {
		if lines, err = art.withPosts(r, lines); err != nil {
			return nil, err
		}
	} else if underscoreArt(lines) >= 0 {
		return readUnderscoreArt(r, lines)
	}
	d := &drawing{counts: map[string]int{}}
	var size *codec.SizeLine
	d.lines, size = r.TrimTitles(lines, isLineArtTitle)
	if len(d.lines) == 0 {
		return nil, lines[0].At(0).Errorf("no maze was found: line art begins with a wall such as +---+ or o---o",
			"미로를 찾지 못했습니다. 선 그림은 +---+ 또는 o---o 같은 벽으로 시작합니다")
	}
	codec.Unindent(d.lines)
	if err := checkOneDrawing(d.lines); err != nil {
		return nil, err
	}
	var redrawn bool
	d.lines, redrawn = oneLineACell(d.lines)
	if err := d.measure(text); err != nil {
		return nil, err
	}
	if err := size.Check(d.width, d.height); err != nil {
		return nil, err
	}
	shape, err := grid.NewShape(grid.Square, d.width, d.height)
	if err != nil {
		return nil, err
	}
	var m *grid.Sealed
	m, d.Board = codec.NewMaze(shape)
	if err := d.trace(); err != nil {
		return nil, err
	}
	d.ends.Micromouse = style == Micromouse && d.Off == nil && !redrawn
	return finishDrawing(r, m, d)
}

func finishDrawing(r *codec.Reader, m *grid.Sealed, d *drawing) (*grid.Sealed, error) {
	if err := d.placeLetters(r); err != nil {
		return nil, err
	}
	if len(d.ends.Gaps) > 2 {
		return nil, d.ends.Gaps[2].Errorf("this is a third gap in the outer wall, which may have two: is the file cut off?",
			"바깥 벽에 세 번째 틈이 있습니다. 틈은 두 개까지입니다. 파일이 잘리지 않았는지 확인하세요")
	}
	if len(d.ends.Gaps) > 0 && len(d.ends.Starts) > 0 && len(d.ends.Goals) > 0 {
		r.Notef("The gap in the outer wall at line %d, column %d was closed.", "%d번째 줄 %d번째 칸에 있는 바깥 벽의 틈은 막았습니다.", d.ends.Gaps[0].Line, d.ends.Gaps[0].Column)
	}
	return r.PlaceEnds(m, d.ends)
}

// measure finds the size from the posts on the top line, or in box drawing,
// which hides its posts, from the corners on all lines.
func (d *drawing) measure(text []byte) error {
	top, last := d.lines[0], d.lines[len(d.lines)-1]
	d.pitch = 4
	switch second := bytes.IndexAny(top.Text[1:], "+o."); {
	case bytes.ContainsAny(top.Text, shades): // our own, with a mask
	case second > 0:
		d.pitch = utf8.RuneCount(top.Text[:second+1])
	default:
		d.pitch = d.boxPitch()
	}
	if d.pitch > widestPitch {
		return top.At(widestPitch).Errorf("the top wall has no post here: a cell is at most %d characters wide",
			"맨 위의 벽에 기둥이 없습니다. 칸의 너비는 최대 %d글자입니다", widestPitch)
	}
	d.width, d.height = (top.Length()-1)/d.pitch, len(d.lines)/2
	if d.width == 0 || top.Length() != d.width*d.pitch+1 {
		return top.At(top.Length()-1).Errorf("the top wall does not end at a post: cells are %d characters apart. If they are uneven, add %v to read it as tiles",
			"맨 위의 벽이 기둥에서 끝나지 않습니다. 칸의 간격은 %d글자입니다. 간격이 고르지 않다면 %v를 더해 타일로 읽으세요", d.pitch, codec.WallOption.With("+-|"))
	}
	if len(d.lines)%2 == 0 || d.height == 0 || last.BreaksOff(text, top.Length()) || bytes.ContainsAny(last.Text, unfinishedPosts) {
		return last.At(last.Length()).Errorf("the drawing ends without its bottom wall: the file seems cut off",
			"맨 아래의 벽이 끝나기 전에 그림이 끝납니다. 파일이 잘린 것 같습니다")
	}
	// Checking this first keeps a small file from claiming a large board.
	for i, l := range d.lines {
		if l.Length() > top.Length() || i%2 == 0 && l.Length() < top.Length()-d.pitch {
			return l.At(min(l.Length(), top.Length())).Errorf("this line has %d characters, and the top wall has %d",
				"이 줄은 %d글자인데 맨 위의 벽은 %d글자입니다", l.Length(), top.Length())
		}
	}
	return nil
}

// boxPitch is the first of 4, 3 and 2 that all corners keep to.
func (d *drawing) boxPitch() int {
	var broken [5]bool
	for _, l := range d.lines[:min(len(d.lines), 64)] {
		for x, char := range bytes.Runes(l.Text[:min(len(l.Text), 4096)]) {
			if strings.ContainsRune(boxCorners+UprightWalls, char) {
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
	d.locked = codec.LockLettersIn(func(letter byte) (count int) {
		for _, l := range d.lines {
			count += bytes.Count(l.Text, []byte{letter})
		}
		return count
	})
	row := make([]rune, d.width*d.pitch+1)
	for _, pass := range []struct {
		first int
		read  func(y int, l codec.Line, row []rune) error
	}{{1, d.readCells}, {1, d.readUprights}, {0, d.readAcross}} {
		for i := pass.first; i < len(d.lines); i += 2 {
			for x, rest := 0, d.lines[i].Text; x < len(row); x++ {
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
	codec.SortMarkers(d.ends.Gaps)
	return nil
}

func misplaced(at codec.Position, char rune, expected i18n.Text) error {
	return at.Errorf("%s stands where %v belongs", "%[2]v 자리에 %[1]s 글자가 있습니다", codec.QuoteRune(char), expected)
}

func (d *drawing) readCells(y int, l codec.Line, row []rune) error {
	for i, char := range row {
		if char == ' ' || i%d.pitch == 0 {
			continue
		}
		if strings.ContainsRune(shades, char) {
			d.Mask(d.Cell(i/d.pitch, y))
		} else if strings.ContainsRune(d.locked, char) {
			d.ends.Locks.AddLetter(byte(char), image.Pt(i/d.pitch*2+1, 2*y+1), func() codec.Position { return l.At(i) })
		} else if err := d.letter(char, codec.Marker{Point: image.Point{X: i / d.pitch, Y: y}, Position: l.At(i)}); err != nil {
			return err
		}
	}
	return nil
}

// letter notes what stands in a cell.
func (d *drawing) letter(char rune, at codec.Marker) error {
	switch name := string(char); {
	case codec.IsOneOf(name, codec.UsualStarts+codec.UsualGoals):
		return d.ends.Add(codec.IsOneOf(name, codec.UsualStarts), at)
	case codec.IsOneOf(name, lineArtFloor):
	case codec.IsOneOf(name, "+_\t\ufffd"+acrossWalls+UprightWalls+boxCorners):
		return misplaced(at.Position, char, inCells)
	default:
		if d.counts[name]++; d.counts[name] == 1 {
			d.others = append(d.others, codec.UniqueSymbol{Name: name, Marker: at})
		}
	}
	return nil
}

var inCells = i18n.Text{En: "a space, S or G", Ko: "공백이나 S, G"}

// placeLetters makes ends of the letters that stand once. Once the ends are sure, the others lie on the floor.
func (d *drawing) placeLetters(r *codec.Reader) error {
	taken := r.EndsFromUnique(&d.ends, slices.DeleteFunc(slices.Clone(d.others), func(l codec.UniqueSymbol) bool { return d.counts[l.Name] > 1 }))
	sure := r.HasBothEnds(d.ends) && !slices.ContainsFunc(taken, codec.UniqueSymbol.IsArbitrary)
	var items []string
	for _, l := range d.others {
		switch {
		case slices.Contains(taken, l):
		case !sure || codec.IsOneOf(l.Name, blockedCells):
			return misplaced(l.Position, []rune(l.Name)[0], inCells)
		default:
			items = append(items, l.Name)
		}
	}
	if items != nil {
		r.Notef("The other symbols (%s) were taken for floor.", "그 밖의 기호(%s)는 바닥으로 보았습니다.", i18n.Quote(strings.Join(items, "")))
	}
	return nil
}

func (d *drawing) readUprights(y int, l codec.Line, row []rune) error {
	for x := 0; x <= d.width; x++ {
		switch char, at := row[x*d.pitch], l.At(x*d.pitch); {
		case char == '|' || strings.ContainsRune(UprightWalls+shades, char):
		case strings.ContainsRune(lineArtFloor, char):
			d.open(d.Cell(x-1, y), d.Cell(x, y), grid.Right, at)
		case strings.ContainsRune(d.locked, char):
			d.ends.Locks.AddLetter(byte(char), image.Pt(2*x, 2*y+1), func() codec.Position { return at })
			d.open(d.Cell(x-1, y), d.Cell(x, y), grid.Right, at)
		case (x == 0 || x == d.width) && unicode.IsLetter(char): // an end in its gap
			if err := d.letter(char, codec.Marker{Point: image.Point{X: min(x, d.width-1), Y: y}, Position: at}); err != nil {
				return err
			}
		default:
			return misplaced(at, char, i18n.Text{En: "a wall (|) or a space", Ko: "벽(|)이나 공백"})
		}
	}
	return nil
}

func (d *drawing) readAcross(y int, l codec.Line, row []rune) error {
	for x := 0; x <= d.width; x++ {
		post := x * d.pitch
		if !strings.ContainsRune(lineArtPosts, row[post]) {
			return misplaced(l.At(post), row[post], i18n.Text{En: "a post (+ or o)", Ko: "기둥(+ 또는 o)"})
		}
		if x == d.width {
			break
		}
		if i := slices.IndexFunc(row[post+1:post+d.pitch], func(char rune) bool { return strings.ContainsRune(d.locked, char) }); i >= 0 {
			d.ends.Locks.AddLetter(byte(row[post+1+i]), image.Pt(2*x+1, 2*y), func() codec.Position { return l.At(post + 1 + i) })
			d.open(d.Cell(x, y-1), d.Cell(x, y), grid.Down, l.At(post+1))
			continue
		}
		closed := strings.ContainsRune(acrossWalls+shades, row[post+1])
		for i := post + 1; i < post+d.pitch; i++ {
			if (y == 0 || y == d.height) && !closed && codec.IsOneOf(string(row[i]), codec.UsualStarts+codec.UsualGoals+"Ff") { // an end in its gap
				if err := d.letter(row[i], codec.Marker{Point: image.Point{X: x, Y: min(y, d.height-1)}, Position: l.At(i)}); err != nil {
					return err
				}
			} else if closed && row[i] != row[post+1] || !closed && !strings.ContainsRune(lineArtFloor, row[i]) {
				return misplaced(l.At(i), row[i], i18n.Text{En: "a whole wall (---) or none", Ko: "온전한 벽(---)이나 공백"})
			}
		}
		if !closed {
			d.open(d.Cell(x, y-1), d.Cell(x, y), grid.Down, l.At(post+1))
		}
	}
	return nil
}

// open links two cells, or notes a gap if only one of them exists.
func (d *drawing) open(before, after, side int, at codec.Position) {
	switch first, second := before != grid.None && d.On(before), after != grid.None && d.On(after); {
	case first && second:
		d.Link(before, side)
	case (first || second) && len(d.ends.Gaps) < 3:
		if second {
			before = after
		}
		x, y := d.XY(before)
		d.ends.Gaps = append(d.ends.Gaps, codec.Marker{Point: image.Point{X: x, Y: y}, Position: at})
	}
}
