package tiletext

import (
	"bufio"
	"bytes"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/tilemap"
)

func init() {
	codec.Register(codec.Format{
		Name: "csv", Order: 50, Extensions: []string{".csv"}, Traits: codec.Widens | codec.Opens | codec.TakesWall,
		Read: readCSV, Sniffers: []codec.Sniffer{
			{Rank: codec.ByHeader, Match: func(s codec.Sample) bool { return cellHeader(s.Head) != nil }},
			{Rank: codec.ByDefault, Match: func(codec.Sample) bool { return true }},
		},
		Write: tilemap.Writer(writeCSV), Holds: grid.WithHalls | grid.InTiles, Coordinates: tilemap.Coordinates,
	})
}

func writeCSV(w *bufio.Writer, r *tilemap.Raster) error {
	r.WriteList(w, tilemap.PlainLegend('0', '1'), "\n")
	return w.WriteByte('\n')
}

// A listStats is what the rows of a list have in common, which tells a row from a title.
type listStats struct {
	common map[string]bool
	// width is the most common number of values, and header the first line that has them.
	width, header int
}

func newListStats(lines []codec.Line) *listStats {
	s := &listStats{common: map[string]bool{"0": true, "1": true}}
	counts, widths, total := map[string]int{}, map[int]int{}, 0
	for _, l := range lines[:min(len(lines), codec.SampleLines)] {
		row := values(l)
		if widths[len(row)]++; widths[len(row)] > widths[s.width] || widths[len(row)] == widths[s.width] && len(row) > s.width {
			s.width = len(row)
		}
		for _, value := range row[:min(len(row), codec.SampleLines)] {
			counts[value]++
			total++
		}
	}
	for value, count := range counts {
		s.common[value] = s.common[value] || count > 3 && 8*count >= total && value != ""
	}
	if first := slices.IndexFunc(lines, func(l codec.Line) bool { return len(values(l)) == s.width }); first >= 0 {
		s.header = lines[first].Number
	}
	return s
}

// isTitle is true of a title, a size, and a header of names or numbers.
func (s *listStats) isTitle(l codec.Line) bool {
	row := values(l)
	var unknown, common, numbers int
	parted := bytes.ContainsAny(l.Text, listSeparators)
	for _, value := range row {
		if s.common[value] || parted && codec.IsOneOf(value, usualWalls) {
			common++
		} else if value == "" {
			continue
		} else if !codec.IsOneOf(value, codec.UsualStarts+codec.UsualGoals) {
			unknown++
		}
		if codec.IsInteger(value) {
			numbers++
		}
	}
	if len(row) > 2 && (isCounting(row) || row[0] == "" && isCounting(row[1:])) && (l.Number <= s.header || len(row) != s.width) {
		return true
	}
	// A row of numbers is a row, however odd they are, unless it heads the others.
	distinct := len(slices.Compact(slices.Sorted(slices.Values(row)))) == len(row)
	if numbers == s.width && len(row) == s.width && (l.Number != s.header || !distinct && s.width > 2) {
		return false
	}
	return unknown > 0 && (2*unknown >= len(row) || common == 0)
}

// isCounting reports whether values count up from 0 or 1, as spreadsheets and pandas number things.
func isCounting(values []string) bool {
	from := 0
	if values[0] == "1" {
		from = 1
	}
	for i, value := range values {
		if value != strconv.Itoa(from+i) {
			return false
		}
	}
	return true
}

// IsListTitle is for the lines of a file that has no rows to compare them with.
func IsListTitle(l codec.Line) bool { return newListStats(nil).isTitle(l) }

func readCSV(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	return readList(r, text, codec.Ends{})
}

// readList reads rows of values, whose ends may be given apart from them.
func readList(r *codec.Reader, text []byte, given codec.Ends) (*grid.Sealed, error) {
	if header := cellHeader(text); header != nil {
		return readCellList(r, text, *header)
	}
	lines, err := listRows(text)
	if err != nil {
		return nil, err
	}
	if err := checkNotPositions(lines); err != nil {
		return nil, err
	}
	stats := newListStats(lines)
	rows, size := r.TrimTitles(lines, stats.isTitle)
	if len(rows) == 0 {
		return nil, i18n.Errorf("no maze was found: no line is a row of 0 and 1", "미로를 찾지 못했습니다. 0과 1로 된 줄이 없습니다")
	}
	if sheet := sparseSheet(text, rows); sheet != nil && !hasIndex(rows, true) {
		s, err := sheet.symbolGrid(r)
		if err != nil {
			return nil, err
		}
		s.size, s.titled = size, hasTitle(lines, rows, size)
		s.chooseValues(r.Wall)
		return ToMaze(r, s)
	}
	isHeading := func(l codec.Line) bool {
		return len(l.Text) < 200 && countFields(l) < stats.width-1 && stats.isTitle(l)
	}
	if err := checkOneBody(rows, countFields, isHeading); err != nil {
		return nil, err
	}
	index := 0
	if hasIndex(rows, rows[0].Number != lines[0].Number && size == nil) {
		index = 1
		r.Notef("The first column numbers the rows, and was left out.", "첫 열은 행 번호라서 뺐습니다.")
	}
	if err := r.CheckDeclared(float64(countFields(rows[0])) * float64(len(rows))); err != nil {
		return nil, err
	}
	s, err := NewSymbolGrid(countFields(rows[0])-index, len(rows), fromValues, func(tile image.Point) codec.Position { return FieldPosition(rows[tile.Y], index+tile.X) })
	if err != nil {
		return nil, err
	}
	s.size, s.breaks, s.Ends = size, findBreaks(rows), given
	s.titled, s.asWritten = hasTitle(lines, rows, size), len(bytes.Trim(text, "01,\n")) == 0
	s.chooseValues(r.Wall)
	for y, l := range rows {
		if err := s.fillListed(y, l, index); err != nil {
			return nil, err
		}
	}
	if last := rows[len(rows)-1].Text; bytes.ContainsAny(last[len(last)-1:], listSeparators) && !bytes.ContainsAny(text, "[{(") {
		r.Notef("The empty column on the right was left out.", "오른쪽의 빈 열은 뺐습니다.")
	}
	return ToMaze(r, s)
}

// chooseValues reads the user's walls as values parted by commas. Signs such as
// #X need no comma.
func (s *SymbolGrid) chooseValues(walls string) {
	for wall := range strings.FieldsFuncSeq(walls, func(char rune) bool { return char == ',' || char == ' ' }) {
		wall = plainValue([]byte(wall))
		s.Walls = append(s.Walls, s.Intern(wall))
		for _, char := range wall {
			if strings.ContainsRune(usualWalls, char) && char != '1' && utf8.RuneCountInString(wall) < 4 {
				s.Walls = append(s.Walls, s.Intern(string(char)))
			}
		}
	}
	s.Walls = slices.Compact(s.Walls)
	if walls != "" && s.Walls == nil {
		s.Walls = []Symbol{' '}
	}
}

// hasIndex reports whether the first column counts the rows. Under no header,
// three rows could begin 0, 1, 2 by chance.
func hasIndex(rows []codec.Line, headed bool) bool {
	var column []string
	for _, l := range rows {
		for _, value := range Fields(l.Text) {
			column = append(column, plainValue(value))
			break
		}
	}
	return (len(column) > 3 || headed && len(column) == 3) && countFields(rows[0]) > 1 && isCounting(column)
}

// checkNotPositions refuses pairs of numbers, which would pass for a maze two tiles wide.
func checkNotPositions(lines []codec.Line) error {
	sample := lines[:min(len(lines), codec.SampleLines)]
	var pairs, beyondBits int
	for _, l := range sample {
		if row := values(l); len(row) == 2 && codec.IsInteger(row[0]) && codec.IsInteger(row[1]) {
			if pairs++; !codec.IsOneOf(row[0], "01") || !codec.IsOneOf(row[1], "01") {
				beyondBits++
			}
		}
	}
	if beyondBits < 2 || 4*pairs < 3*len(sample) {
		return nil
	}
	return i18n.Errorf("this is a list of positions, two numbers a row, and not a maze: open the file that has the walls",
		"미로가 아니라 한 줄에 숫자가 두 개인 좌표 목록입니다. 벽이 적힌 파일을 여세요")
}

func (s *SymbolGrid) fillListed(y int, l codec.Line, index int) error {
	x, row := -index, s.Tiles[y*s.Width:][:s.Width]
	for _, value := range Fields(l.Text) {
		switch {
		case x < 0 || x >= s.Width:
		case len(value) == 1 && value[0] < utf8.RuneSelf:
			row[x] = value[0]
		default:
			row[x] = s.Intern(plainValue(value))
		}
		x++
	}
	if x != s.Width {
		return FieldPosition(l, index+s.Width).Errorf("this row has %d values, and the first has %d: a value is missing or extra, or the file is cut off",
			"이 행에는 값이 %d개인데 첫 행에는 %d개입니다. 값이 빠졌거나 더 들어갔거나 파일이 잘렸습니다", index+x, index+s.Width)
	}
	return nil
}
