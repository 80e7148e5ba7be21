package format

import (
	"bufio"
	"bytes"
	"cmp"
	"iter"
	"regexp"
	"unicode/utf8"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

func writeCSV(w *bufio.Writer, c *canvas) error {
	c.writeList(w, plainLegend('0', '1'), "\n")
	return w.WriteByte('\n')
}

// Brackets count as padding, so that an array pasted from a program is a list too.
const (
	listSeparators = ";\t|," // the comma last, since it may be a decimal one
	listPadding    = " \"'[]{}()"
)

// fields yields the values of a line, each with its offset. Values are parted
// by a separator, or by spaces in a line that has none.
func fields(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		text := bytes.TrimRight(text, listSeparators+listPadding)
		offset := len(text) - len(bytes.TrimLeft(text, listPadding+"\t"))
		separator := byte(' ')
		for _, candidate := range []byte(listSeparators) {
			if bytes.IndexByte(text[offset:], candidate) >= 0 {
				separator = candidate
				break
			}
		}
		for offset < len(text) {
			field := text[offset:]
			if len(field) > 1 && field[1] == separator && field[0]-'0' <= 9 { // by far the most common
				if !yield(offset, field[:1]) {
					return
				}
				offset += 2
				continue
			}
			field, _, _ = bytes.Cut(field, []byte{separator})
			value := bytes.TrimLeft(field, listPadding+"\t")
			if (len(value) > 0 || separator != ' ') && !yield(offset+len(field)-len(value), bytes.TrimRight(value, listPadding+"\t")) {
				return
			}
			offset += len(field) + 1
		}
	}
}

// zeroFraction is what spreadsheets and NumPy put after a whole number.
var zeroFraction = regexp.MustCompile(`^([.,]0*)?([eE][+-]?0+)?$`)

// valueKind reads one value of a list, in which 1 is a wall.
func valueKind(value []byte) int {
	if len(value) > 1 && zeroFraction.Match(value[1:]) {
		value = value[:1]
	}
	if len(value) == 1 {
		switch value[0] {
		case '0':
			return floorTile
		case '1':
			return wallTile
		case 'S', 's', 'A', 'a':
			return startTile
		case 'G', 'g', 'E', 'e', 'B', 'b':
			return goalTile
		}
	}
	return strangeTile
}

// looksLikeList reports whether a line is several values, mostly 0 and 1.
func looksLikeList(text []byte) bool {
	values, bits := 0, 0
	for _, value := range fields(text) {
		values++
		if valueKind(value) == floorTile || valueKind(value) == wallTile {
			bits++
		}
	}
	return values > 1 && 2*bits >= values
}

// isListTitle is true of a title, a size, and a header of names or numbers.
func isListTitle(l line) bool {
	values, strange, bits, counting := 0, 0, 0, true
	for _, value := range fields(l.text) {
		switch valueKind(value) {
		case strangeTile:
			strange++
		case floorTile, wallTile:
			bits++
		}
		counting = counting && (values > 9 || len(value) == 1 && int(value[0]-'0') == values)
		values++
	}
	return strange > 0 && (2*strange >= values || bits == 0 || counting)
}

// listRows splits a text into rows, of which an array can have several on a line.
func listRows(text []byte) ([]line, error) {
	lines, err := pictureLines(text)
	var rows []line
	for _, l := range lines {
		for row := range bytes.SplitAfterSeq(l.text, []byte("],")) {
			// An array's first row may follow its name.
			cut := bytes.LastIndexByte(row, '[') + 1
			if len(bytes.Trim(row[cut:], listSeparators+listPadding)) > 0 && len(rows) <= maxPictureSide {
				rows = append(rows, line{row[cut:], l.number, l.indent + utf8.RuneCount(row[:cut])})
			}
			l.indent += utf8.RuneCount(row)
		}
	}
	return rows, err
}

func (r *reader) csv(text []byte) (*maze.Maze, error) {
	wall := valueKind([]byte(cmp.Or(r.Wall, "1")))
	if wall != wallTile && wall != floorTile {
		return nil, i18n.Errorf("in CSV the wall is 1 or 0, not %s", "CSV의 벽은 1 또는 0입니다 (입력한 값: %s)", i18n.Quote(r.Wall))
	}
	lines, err := listRows(text)
	if err != nil {
		return nil, err
	}
	rows, size := r.body(lines, isListTitle)
	if len(rows) == 0 {
		return nil, i18n.Errorf("no maze was found: no line is a row of 0 and 1", "미로를 찾지 못했습니다. 0과 1로 된 줄이 없습니다")
	}
	width := 0
	for range fields(rows[0].text) {
		width++
	}
	p, err := newPicture(width, len(rows), func(tile maze.Point) place { return fieldPlace(rows[tile.Y], tile.X) })
	if err != nil {
		return nil, err
	}
	for y, l := range rows {
		if err := p.putList(y, l, wall); err != nil {
			return nil, err
		}
	}
	if err := size.check(p.width, p.height); err != nil {
		return nil, err
	}
	if last := rows[len(rows)-1].text; bytes.ContainsAny(last[len(last)-1:], listSeparators) && !bytes.ContainsAny(text, "[{(") {
		r.notef("The empty column on the right was left out.", "오른쪽의 빈 열은 뺐습니다.")
	}
	if r.Wall == "" && !p.wall(0, 0) && !p.wall(p.width-1, 0) {
		r.notef("1 was taken for wall and 0 for floor.", "1을 벽으로, 0을 바닥으로 보았습니다.")
	}
	return r.fromPicture(p)
}

// fieldPlace finds value number x of a line, or else the line's end.
func fieldPlace(l line, x int) place {
	for offset := range fields(l.text) {
		x--
		if x < 0 {
			return l.at(utf8.RuneCount(l.text[:offset]))
		}
	}
	return l.at(l.length())
}

func (p *picture) putList(y int, l line, wall int) error {
	x := 0
	for offset, value := range fields(l.text) {
		kind := valueKind(value)
		if kind == strangeTile {
			return fieldPlace(l, x).errorf("%s is not 1 (wall), 0 (floor), S or G", "%s: 1(벽), 0(바닥), S, G 중 하나여야 합니다", i18n.Quote(string(value)))
		}
		if wall == floorTile && kind <= wallTile {
			kind ^= wallTile
		}
		if x < p.width && kind != floorTile {
			if err := p.put(x, y, kind, l.at(offset)); err != nil {
				return err
			}
		}
		x++
	}
	if x != p.width {
		return fieldPlace(l, p.width).errorf("this row has %d values, and the first has %d: a value is missing or extra, or the file is cut off",
			"이 행에는 값이 %d개인데 첫 행에는 %d개입니다. 값이 빠졌거나 더 들어갔거나 파일이 잘렸습니다", x, p.width)
	}
	return nil
}
