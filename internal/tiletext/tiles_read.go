// Package tiletext reads and writes text that has a symbol for each tile: characters,
// CSV, arrays from programs and Moving AI maps.
//
// Its readers parse a file to a [SymbolGrid]. One set of rules then says which
// symbols are walls (walls.go, bits.go), and which are floor, ends and keys (roles.go, others.go).
package tiletext

import (
	"bytes"
	"image"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/tilemap"
)

func init() {
	codec.Register(codec.Format{
		Name: "tiles", Order: 20, Extensions: []string{".txt", ".tiles"},
		Traits: codec.KeepsEnds | codec.Streams | codec.ShowsRoute | codec.Widens | codec.Opens | codec.TakesWall,
		Read:   ReadTiles, Sniffers: []codec.Sniffer{{Rank: codec.ByMajority, Match: looksLikeTiles}},
		Write: tilemap.Writer(WriteTiles), Holds: grid.WithFloors | grid.WithKeys | grid.WithHalls | grid.InTiles,
		Check:     func(board *grid.Board) error { return codec.CheckLetters(board, false) },
		Separator: "\n", Legend: codec.LockLegend,
	})
}

// ReadTiles reads text with a character for each tile.
func ReadTiles(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	// This selects an emoji's look, and takes no room.
	if selector := []byte("\ufe0f"); bytes.Contains(text, selector) {
		text = bytes.ReplaceAll(text, selector, nil)
	}
	lines, err := codec.SplitRows(text)
	if err != nil {
		return nil, err
	}
	return readTileLines(r, unquoteRows(lines), text, codec.Ends{})
}

// readTileLines looks in text for the rows of spaces, which are not among the lines.
func readTileLines(r *codec.Reader, lines []codec.Line, text []byte, given codec.Ends) (*grid.Sealed, error) {
	chosen := string(bytes.ReplaceAll([]byte(r.Wall), []byte("\ufe0f"), nil))
	stats := newLineStats(lines, chosen)
	rows, size := r.TrimTitles(lines, stats.isTitle)
	if len(rows) == 0 {
		return nil, lines[0].At(0).Errorf("no maze was found: no line is a row of walls and floor. Walls are # X * %% █ or 1, or else name them with %v",
			"미로를 찾지 못했습니다. 벽과 바닥으로 된 줄이 없습니다. 벽은 # X * %% █ 1 중 하나로 그리거나 %v로 지정하세요", codec.WallOption)
	}
	titled := hasTitle(lines, rows, size)
	rows = layOut(r, rows, text)
	if err := checkOneBody(rows, codec.Line.Length, stats.isHeading); err != nil {
		return nil, err
	}
	step := narrowTiles(r, rows)
	width := codec.Widest(rows)
	if err := r.CheckDeclared(float64(width) * float64(len(rows))); err != nil {
		return nil, err
	}
	s, err := NewSymbolGrid(width, len(rows), fromCharacters, func(p image.Point) codec.Position { return rows[p.Y].At(p.X * step) })
	if err != nil {
		return nil, err
	}
	s.size, s.breaks, s.Ends, s.titled = size, findBreaks(rows), given, titled
	for _, char := range chosen {
		s.Walls = append(s.Walls, s.Intern(string(char)))
	}
	if err := s.fillTyped(rows); err != nil {
		return nil, err
	}
	if err := checkLastRow(rows, text, s.Width, step); err != nil {
		return nil, err
	}
	return ToMaze(r, s)
}

var quotedRow = regexp.MustCompile(`^([^"']*["'])([^"']+)["'][,;)\]}\s]*$`)

// unquoteRows returns the strings of an array that was pasted from a program,
// or else the lines as they are.
func unquoteRows(lines []codec.Line) []codec.Line {
	var rows []codec.Line
	for _, l := range lines {
		if !bytes.ContainsAny(l.Text, `"'`) {
			continue
		}
		if match := quotedRow.FindSubmatch(l.Text); match != nil {
			rows = append(rows, codec.Line{Text: match[2], Number: l.Number, Indent: utf8.RuneCount(match[1])})
		}
	}
	if len(rows) < 3 || len(rows) < len(lines)-2 {
		return lines
	}
	return rows
}

// layOut unindents rows, puts back those that are all spaces, and owns up to
// white space that might have been floor.
func layOut(r *codec.Reader, rows []codec.Line, text []byte) []codec.Line {
	rows = withRowsOfSpaces(rows, text)
	if codec.Unindent(rows) > 0 {
		r.Notef("The indentation was not counted as floor.", "들여쓰기는 바닥으로 치지 않았습니다.")
	}
	for i := range rows[1:] {
		if blank := rows[i].Number + 1; rows[i+1].Number > blank {
			r.Notef("Blank lines, from line %d on, were skipped. For a row that is all floor, type dots.",
				"%d번째 줄부터 나오는 빈 줄은 건너뛰었습니다. 바닥뿐인 행은 점으로 채우세요.", blank)
			break
		}
	}
	return rows
}

// withRowsOfSpaces adds the blank lines that are as wide as the maze, unless
// the floor is dots or they only space the rows out.
func withRowsOfSpaces(rows []codec.Line, text []byte) []codec.Line {
	first, last := rows[0].Number, rows[len(rows)-1].Number
	touching := len(rows) == 2
	for y := range rows[1:] {
		touching = touching || rows[y+1].Number == rows[y].Number+1
	}
	if last-first < len(rows) || !touching {
		return rows
	}
	var spaces, dots int
	for _, l := range rows {
		spaces += bytes.Count(bytes.TrimSpace(l.Text), []byte(" "))
		dots += bytes.Count(l.Text, []byte(".")) + bytes.Count(l.Text, []byte("0"))
	}
	if dots > spaces {
		return rows
	}
	floor, number := bytes.Repeat([]byte(" "), codec.Widest(rows)), 0
	for blank := range bytes.Lines(text) {
		if number++; number > first && number < last && bytes.HasPrefix(blank, floor) && len(bytes.TrimSpace(blank)) == 0 {
			rows = append(rows, codec.Line{Text: floor, Number: number, Indent: 0})
		}
	}
	slices.SortFunc(rows, func(a, b codec.Line) int { return a.Number - b.Number })
	return rows
}

// narrowTiles makes each tile one character, and returns how many it took up.
func narrowTiles(r *codec.Reader, rows []codec.Line) (step int) {
	if hasWideTiles(rows) {
		for y := range rows {
			rows[y].Text = narrowPair.ReplaceAll(rows[y].Text, []byte("$1$2"))
		}
		r.Notef("Two narrow characters were taken for one tile.", "좁은 글자 두 개를 타일 하나로 보았습니다.")
		return 1
	}
	for _, l := range rows {
		x := 0
		for _, char := range string(l.Text) {
			if char != ' ' {
				step = codec.GCD(step, x)
			}
			if x++; step == 1 {
				return 1
			}
		}
	}
	// Posts in a field also keep to a step, but no row of them is full.
	const widestStep = 4
	width := codec.Widest(rows)
	isFull := func(l codec.Line) bool {
		// One wide corridor with a mark down its middle has three characters a row too.
		return l.Length()-bytes.Count(l.Text, []byte(" ")) == width/step+1 && (width > 2*step+1 || len(slices.Compact(strings.Fields(string(l.Text)))) == 1)
	}
	if step == 0 || step > widestStep || width < 2*step+1 || len(rows) < 2 || !slices.ContainsFunc(rows, isFull) ||
		len(rows) == 2 && !(isFull(rows[0]) && isFull(rows[1])) {
		return 1
	}
	for y, l := range rows {
		var tiles []byte
		for x, char := range bytes.Runes(l.Text) {
			if x%step == 0 {
				tiles = utf8.AppendRune(tiles, char)
			}
		}
		rows[y].Text = tiles
	}
	r.Notef("The spaces between the tiles were not counted as floor.", "타일 사이의 공백은 바닥으로 치지 않았습니다.")
	return step
}

// narrowPair is two ASCII characters of which the one that is no space is kept.
var narrowPair = regexp.MustCompile(`([ -~]) | ([!-~])`)

// hasWideTiles reports whether rows line up only if, as on a screen, an emoji
// is as wide as two spaces.
func hasWideTiles(rows []codec.Line) bool {
	onScreen := func(l codec.Line) (width int) {
		for _, char := range string(l.Text) {
			if width++; char >= utf8.RuneSelf {
				width++
			}
		}
		return width
	}
	width := onScreen(rows[0])
	if len(rows) < 3 || width == len(rows[0].Text) || width > 2*codec.MaxRows {
		return false
	}
	var wide, narrow int
	for _, l := range rows[:min(len(rows), codec.SampleLines)] {
		if onScreen(l) == width && 2*utf8.RuneCount(narrowPair.ReplaceAll(l.Text, []byte("$1$2"))) == width {
			wide++
		}
		if l.Length() == rows[0].Length() {
			narrow++
		}
	}
	return wide > max(narrow, 2) && wide >= min(len(rows), codec.SampleLines)-2
}

func (s *SymbolGrid) fillTyped(rows []codec.Line) error {
	var last rune // the character before is mostly the one to look up
	var lastSymbol Symbol
	for y, l := range rows {
		tile := y * s.Width
		for _, char := range string(l.Text) {
			switch {
			case char == '\t':
				return s.marker(tile).Errorf("a tab has no fixed width: type spaces", "탭은 너비가 정해져 있지 않습니다. 공백으로 바꾸세요")
			case char < utf8.RuneSelf:
				s.Tiles[tile] = Symbol(char)
			case char == utf8.RuneError && s.Walls == nil:
				return s.marker(tile).Errorf("this character is not UTF-8: save the file as UTF-8", "UTF-8이 아닌 글자입니다. 파일을 UTF-8로 저장하세요")
			case char != last:
				last, lastSymbol = char, s.Intern(string(char))
				fallthrough
			default:
				s.Tiles[tile] = lastSymbol
			}
			tile++
		}
	}
	return nil
}

// checkLastRow tells a cut-off file from trimmed spaces: all rows but the last reach the
// right wall, and the text ends within that one. One missing tile may be an exit in the corner.
func checkLastRow(rows []codec.Line, text []byte, width, step int) error {
	last := rows[len(rows)-1]
	if len(rows) < 3 || !last.BreaksOff(text, (width-2)*step+1) || slices.ContainsFunc(rows[:len(rows)-1], func(l codec.Line) bool { return l.Length() < width }) {
		return nil
	}
	return last.At(last.Length()).Errorf("the last row has %d of %d tiles, so the file seems cut off: if the rest is floor, type it as dots",
		"마지막 행에 타일이 %[2]d개 중 %[1]d개뿐이라 파일이 잘린 것 같습니다. 나머지가 바닥이라면 점으로 채우세요", last.Length(), width)
}
