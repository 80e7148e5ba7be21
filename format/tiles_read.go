package format

import (
	"bytes"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/maze/maze"
)

func (r *reader) tiles(text []byte) (*maze.Maze, error) {
	// This selects an emoji's look, and takes no room.
	if selector := []byte("\ufe0f"); bytes.Contains(text, selector) {
		text = bytes.ReplaceAll(text, selector, nil)
	}
	lines, err := pictureLines(text)
	if err != nil {
		return nil, err
	}
	return r.tileLines(unquoteRows(lines), text, ends{})
}

// tileLines looks in text for the rows of spaces, which are not among the lines.
func (r *reader) tileLines(lines []line, text []byte, given ends) (*maze.Maze, error) {
	chosen := string(bytes.ReplaceAll([]byte(r.Wall), []byte("\ufe0f"), nil))
	survey := newSurvey(lines, chosen)
	rows, size := r.body(lines, survey.isTitle)
	if len(rows) == 0 {
		return nil, lines[0].at(0).errorf("no maze was found: no line is a row of walls and floor. Walls are # X * %% █ or 1, or else name them with --wall-char",
			"미로를 찾지 못했습니다. 벽과 바닥으로 된 줄이 없습니다. 벽은 # X * %% █ 1 중 하나로 그리거나 --wall-char로 지정하세요")
	}
	rows = r.layOut(rows, text)
	if err := checkOneBody(rows, line.length, survey.isHeading); err != nil {
		return nil, err
	}
	step := r.narrow(rows)
	width := widest(rows)
	if err := r.checkDeclared(float64(width) * float64(len(rows))); err != nil {
		return nil, err
	}
	s, err := newSheet(width, len(rows), typedSheet, func(p maze.Point) place { return rows[p.Y].at(p.X * step) })
	if err != nil {
		return nil, err
	}
	s.size, s.breaks, s.ends = size, findBreaks(rows), given
	for _, char := range chosen {
		s.chosen = append(s.chosen, s.symbol(string(char)))
	}
	if err := s.fillTyped(rows); err != nil {
		return nil, err
	}
	if err := checkLastRow(rows, s.width); err != nil {
		return nil, err
	}
	return r.fromSheet(s)
}

func widest(rows []line) (width int) {
	for _, l := range rows {
		width = max(width, l.length())
	}
	return width
}

var quotedRow = regexp.MustCompile(`^([^"']*["'])([^"']+)["'][,;)\]}\s]*$`)

// unquoteRows returns the strings of an array that was pasted from a program,
// or else the lines as they are.
func unquoteRows(lines []line) []line {
	var rows []line
	for _, l := range lines {
		if !bytes.ContainsAny(l.text, `"'`) {
			continue
		}
		if match := quotedRow.FindSubmatch(l.text); match != nil {
			rows = append(rows, line{match[2], l.number, utf8.RuneCount(match[1])})
		}
	}
	if len(rows) < 3 || len(rows) < len(lines)-2 {
		return lines
	}
	return rows
}

// layOut unindents rows, puts back those that are all spaces, and owns up to
// white space that might have been floor.
func (r *reader) layOut(rows []line, text []byte) []line {
	rows = withRowsOfSpaces(rows, text)
	if unindent(rows) > 0 {
		r.notef("The indentation was not counted as floor.", "들여쓰기는 바닥으로 치지 않았습니다.")
	}
	for i := range rows[1:] {
		if blank := rows[i].number + 1; rows[i+1].number > blank {
			r.notef("Blank lines, from line %d on, were skipped. For a row that is all floor, type dots.",
				"%d번째 줄부터 나오는 빈 줄은 건너뛰었습니다. 바닥뿐인 행은 점으로 채우세요.", blank)
			break
		}
	}
	return rows
}

// withRowsOfSpaces adds the blank lines that are as wide as the maze, unless
// the floor is dots or they only space the rows out.
func withRowsOfSpaces(rows []line, text []byte) []line {
	first, last := rows[0].number, rows[len(rows)-1].number
	touching := len(rows) == 2
	for y := range rows[1:] {
		touching = touching || rows[y+1].number == rows[y].number+1
	}
	if last-first < len(rows) || !touching {
		return rows
	}
	var spaces, dots int
	for _, l := range rows {
		spaces += bytes.Count(bytes.TrimSpace(l.text), []byte(" "))
		dots += bytes.Count(l.text, []byte(".")) + bytes.Count(l.text, []byte("0"))
	}
	if dots > spaces {
		return rows
	}
	floor, number := bytes.Repeat([]byte(" "), widest(rows)), 0
	for blank := range bytes.Lines(text) {
		if number++; number > first && number < last && bytes.HasPrefix(blank, floor) && len(bytes.TrimSpace(blank)) == 0 {
			rows = append(rows, line{floor, number, 0})
		}
	}
	slices.SortFunc(rows, func(a, b line) int { return a.number - b.number })
	return rows
}

// narrow makes each tile one character, and returns how many it took up.
func (r *reader) narrow(rows []line) (step int) {
	if hasWideTiles(rows) {
		for y := range rows {
			rows[y].text = narrowPair.ReplaceAll(rows[y].text, []byte("$1$2"))
		}
		r.notef("Two narrow characters were taken for one tile.", "좁은 글자 두 개를 타일 하나로 보았습니다.")
		return 1
	}
	for _, l := range rows {
		x := 0
		for _, char := range string(l.text) {
			if char != ' ' {
				step = gcd(step, x)
			}
			if x++; step == 1 {
				return 1
			}
		}
	}
	// Posts in a field also keep to a step, but no row of them is full.
	const widestStep = 4
	width := widest(rows)
	isFull := func(l line) bool { return l.length()-bytes.Count(l.text, []byte(" ")) == width/step+1 }
	if step == 0 || step > widestStep || width < 2*step+1 || len(rows) < 2 || !slices.ContainsFunc(rows, isFull) ||
		len(rows) == 2 && !(isFull(rows[0]) && isFull(rows[1])) {
		return 1
	}
	for y, l := range rows {
		var tiles []byte
		for x, char := range bytes.Runes(l.text) {
			if x%step == 0 {
				tiles = utf8.AppendRune(tiles, char)
			}
		}
		rows[y].text = tiles
	}
	r.notef("The spaces between the tiles were not counted as floor.", "타일 사이의 공백은 바닥으로 치지 않았습니다.")
	return step
}

// narrowPair is two ASCII characters of which the one that is no space is kept.
var narrowPair = regexp.MustCompile(`([ -~]) | ([!-~])`)

// hasWideTiles reports whether rows line up only if, as on a screen, an emoji
// is as wide as two spaces.
func hasWideTiles(rows []line) bool {
	onScreen := func(l line) (width int) {
		for _, char := range string(l.text) {
			if width++; char >= utf8.RuneSelf {
				width++
			}
		}
		return width
	}
	width := onScreen(rows[0])
	if len(rows) < 3 || width == len(rows[0].text) || width > 2*maxPictureSide {
		return false
	}
	var wide, narrow int
	for _, l := range rows[:min(len(rows), sampleLines)] {
		if onScreen(l) == width && 2*utf8.RuneCount(narrowPair.ReplaceAll(l.text, []byte("$1$2"))) == width {
			wide++
		}
		if l.length() == rows[0].length() {
			narrow++
		}
	}
	return wide > max(narrow, 2) && wide >= min(len(rows), sampleLines)-2
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (s *sheet) fillTyped(rows []line) error {
	var last rune // the character before is mostly the one to look up
	var lastSymbol symbol
	for y, l := range rows {
		tile := y * s.width
		for _, char := range string(l.text) {
			switch {
			case char == '\t':
				return s.mark(tile).errorf("a tab has no fixed width: type spaces", "탭은 너비가 정해져 있지 않습니다. 공백으로 바꾸세요")
			case char < utf8.RuneSelf:
				s.tiles[tile] = symbol(char)
			case char == utf8.RuneError && s.chosen == nil:
				return s.mark(tile).errorf("this character is not UTF-8: save the file as UTF-8", "UTF-8이 아닌 글자입니다. 파일을 UTF-8로 저장하세요")
			case char != last:
				last, lastSymbol = char, s.symbol(string(char))
				fallthrough
			default:
				s.tiles[tile] = lastSymbol
			}
			tile++
		}
	}
	return nil
}

// checkLastRow tells a cut-off file from trimmed spaces: all rows but the last
// reach the right wall. One missing tile may be an exit in the corner.
func checkLastRow(rows []line, width int) error {
	last := rows[len(rows)-1]
	if len(rows) < 3 || last.length() >= width-1 || slices.ContainsFunc(rows[:len(rows)-1], func(l line) bool { return l.length() < width }) {
		return nil
	}
	return last.at(last.length()).errorf("the last row has %d of %d tiles, so the file seems cut off: if the rest is floor, type it as dots",
		"마지막 행에 타일이 %[2]d개 중 %[1]d개뿐이라 파일이 잘린 것 같습니다. 나머지가 바닥이라면 점으로 채우세요", last.length(), width)
}
