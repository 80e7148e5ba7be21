package lineart

import (
	"bytes"
	"cmp"
	"image"
	"regexp"
	"slices"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

var (
	underscoreTop = regexp.MustCompile(`^[ ._]*_[ ._]*$`)
	underscoreRow = regexp.MustCompile(`^[ _|.]*\w?[ _|.]*\w?[ _|.]*$`)
)

// underscoreArt finds the top wall of art in which _ is a cell's floor and | its side.
func underscoreArt(lines []codec.Line) int {
	for y := 1; y < min(len(lines), codec.SampleLines); y++ {
		if underscoreTop.Match(lines[y-1].Text) && bytes.Contains(lines[y].Text, []byte("|")) && underscoreRow.Match(lines[y].Text) {
			return y - 1
		}
	}
	return -1
}

// readUnderscoreArt reads such art, which has no lines of posts.
func readUnderscoreArt(r *codec.Reader, lines []codec.Line) (*grid.Sealed, error) {
	top := lines[underscoreArt(lines)]
	lines, size := r.TrimTitles(lines, func(l codec.Line) bool {
		return l.Number < top.Number || l.Number > top.Number && !bytes.Contains(l.Text, []byte("|"))
	})
	codec.Unindent(lines)
	for _, l := range lines[1:] {
		if !bytes.Contains(l.Text, []byte("|")) && l.Number > top.Number+2 {
			return nil, codec.ErrSecondMaze(l.At(0))
		}
	}
	pitch, length := underscorePitch(lines[1:]), codec.Widest(lines[1:])
	width, height := (length-1)/pitch, len(lines)-1
	if width == 0 || (length-1)%pitch != 0 {
		return nil, top.At(0).Errorf("the side walls do not line up: cells must be 2, 3 or 4 characters apart", "세로 벽의 줄이 맞지 않습니다. 칸의 간격은 2, 3, 4글자 중 하나여야 합니다")
	}
	if err := cmp.Or(size.Check(width, height), r.CheckDeclared(float64(width)*float64(height))); err != nil {
		return nil, err
	}
	shape, err := grid.NewShape(grid.Square, width, height)
	if err != nil {
		return nil, err
	}
	d := &drawing{pitch: pitch, width: width, height: height, counts: map[string]int{}}
	var m *grid.Sealed
	m, d.Board = codec.NewMaze(shape)
	for y, l := range lines {
		if len(d.ends.Gaps) > 2 {
			break // it is refused below
		}
		row := slices.Concat(bytes.Runes(l.Text), slices.Repeat([]rune{' '}, length))
		if err := d.readUnderscores(y-1, l, row[:length]); err != nil {
			return nil, err
		}
	}
	codec.SortMarkers(d.ends.Gaps)
	if last := lines[height].Number; len(d.ends.Gaps) == 2 && d.ends.Gaps[0].Line == last {
		r.NoteOpenBottom(last)
	}
	return finishDrawing(r, m, d)
}

// underscorePitch is the first of 4, 3 and 2 that all side walls keep to, and
// that leaves no cell with half a floor.
func underscorePitch(rows []codec.Line) int {
	for pitch := 4; pitch > 2; pitch-- {
		fits := true
		for _, l := range rows[:min(len(rows), codec.SampleLines)] {
			for x, char := range l.Text {
				inside := x%pitch != 0
				half := inside && x%pitch > 1 && char+l.Text[x-1] == '_'+' '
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
func (d *drawing) readUnderscores(y int, l codec.Line, row []rune) error {
	for x := 0; x <= d.width; x++ {
		post := x * d.pitch
		if !strings.ContainsRune("|_ .", row[post]) {
			return misplaced(l.At(post), row[post], i18n.Text{En: "a wall (|) or a space", Ko: "벽(|)이나 공백"})
		} else if row[post] != '|' && y >= 0 {
			d.open(d.Cell(x-1, y), d.Cell(x, y), grid.Right, l.At(post))
		}
		if x == d.width {
			break
		}
		inside := string(row[post+1 : post+d.pitch])
		for i, char := range []rune(inside) {
			if char == '_' || char == ' ' || y < 0 {
				continue
			} else if char == '|' {
				return misplaced(l.At(post+1+i), char, i18n.Text{En: "a floor (_) or a space", Ko: "바닥(_)이나 공백"})
			} else if d.pitch == 2 && y < d.height-1 {
				return l.At(post+1).Errorf("%s hides whether this cell has a wall below: type _ or a space, and give the ends with %v and %v",
					"%s 글자 때문에 이 칸 아래에 벽이 있는지 알 수 없습니다. _나 공백으로 바꾸고 출발과 도착은 %v와 %v로 지정하세요", codec.QuoteRune(char), codec.StartOption, codec.GoalOption)
			} else if err := d.letter(char, codec.Marker{Point: image.Point{X: x, Y: y}, Position: l.At(post + 1 + i)}); err != nil {
				return err
			}
		}
		if !strings.Contains(inside, "_") && strings.Contains(inside, " ") {
			d.open(d.Cell(x, y), d.Cell(x, y+1), grid.Down, l.At(post+1))
		}
	}
	return nil
}
