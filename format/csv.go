package format

import (
	"bufio"
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

func writeCSV(w *bufio.Writer, c *canvas) error {
	c.writeList(w, plainLegend('0', '1'), "\n")
	return w.WriteByte('\n')
}

// A listSurvey is what the rows of a list have in common, which tells a row from a title.
type listSurvey struct {
	common map[string]bool
	// width is the most common number of values, and header the first line that has them.
	width, header int
}

func newListSurvey(lines []line) *listSurvey {
	s := &listSurvey{common: map[string]bool{"0": true, "1": true}}
	counts, widths, total := map[string]int{}, map[int]int{}, 0
	for _, l := range lines[:min(len(lines), sampleLines)] {
		row := values(l)
		if widths[len(row)]++; widths[len(row)] > widths[s.width] || widths[len(row)] == widths[s.width] && len(row) > s.width {
			s.width = len(row)
		}
		for _, value := range row[:min(len(row), sampleLines)] {
			counts[value]++
			total++
		}
	}
	for value, count := range counts {
		s.common[value] = s.common[value] || count > 3 && 8*count >= total && value != ""
	}
	if first := slices.IndexFunc(lines, func(l line) bool { return len(values(l)) == s.width }); first >= 0 {
		s.header = lines[first].number
	}
	return s
}

// isTitle is true of a title, a size, and a header of names or numbers.
func (s *listSurvey) isTitle(l line) bool {
	row := values(l)
	var strange, common, numbers int
	for _, value := range row {
		if s.common[value] {
			common++
		} else if !isOneOf(value, usualStarts+usualGoals) {
			strange++
		}
		if isInteger(value) {
			numbers++
		}
	}
	if len(row) > 2 && (isCounting(row) || row[0] == "" && isCounting(row[1:])) && (l.number <= s.header || len(row) != s.width) {
		return true
	}
	// A row of numbers is a row, however odd they are, unless it heads the others.
	distinct := len(slices.Compact(slices.Sorted(slices.Values(row)))) == len(row)
	if numbers == s.width && len(row) == s.width && (l.number != s.header || !distinct && s.width > 2) {
		return false
	}
	return strange > 0 && (2*strange >= len(row) || common == 0)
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

// isListTitle is for the lines of a file that has no rows to compare them with.
func isListTitle(l line) bool { return newListSurvey(nil).isTitle(l) }

func (r *reader) csv(text []byte) (*maze.Maze, error) { return r.list(text, ends{}) }

// list reads rows of values, whose ends may be given apart from them.
func (r *reader) list(text []byte, given ends) (*maze.Maze, error) {
	if header := cellHeader(text); header != nil {
		return r.cellList(text, *header)
	}
	lines, err := listRows(text)
	if err != nil {
		return nil, err
	}
	if err := checkNotPositions(lines); err != nil {
		return nil, err
	}
	survey := newListSurvey(lines)
	rows, size := r.body(lines, survey.isTitle)
	if len(rows) == 0 {
		return nil, i18n.Errorf("no maze was found: no line is a row of 0 and 1", "미로를 찾지 못했습니다. 0과 1로 된 줄이 없습니다")
	}
	isHeading := func(l line) bool { return len(l.text) < 200 && countFields(l) < survey.width-1 && survey.isTitle(l) }
	if err := checkOneBody(rows, countFields, isHeading); err != nil {
		return nil, err
	}
	index := 0
	if hasIndex(rows, rows[0].number != lines[0].number && size == nil) {
		index = 1
		r.notef("The first column numbers the rows, and was left out.", "첫 열은 행 번호라서 뺐습니다.")
	}
	if err := r.checkDeclared(float64(countFields(rows[0])) * float64(len(rows))); err != nil {
		return nil, err
	}
	s, err := newSheet(countFields(rows[0])-index, len(rows), listedSheet, func(tile maze.Point) place { return fieldPlace(rows[tile.Y], index+tile.X) })
	if err != nil {
		return nil, err
	}
	s.size, s.breaks, s.ends = size, findBreaks(rows), given
	s.chooseValues(r.Wall)
	for y, l := range rows {
		if err := s.fillListed(y, l, index); err != nil {
			return nil, err
		}
	}
	if last := rows[len(rows)-1].text; bytes.ContainsAny(last[len(last)-1:], listSeparators) && !bytes.ContainsAny(text, "[{(") {
		r.notef("The empty column on the right was left out.", "오른쪽의 빈 열은 뺐습니다.")
	}
	return r.fromSheet(s)
}

// chooseValues reads the user's walls as values parted by commas. Signs such as
// #X need no comma.
func (s *sheet) chooseValues(walls string) {
	for wall := range strings.FieldsFuncSeq(walls, func(char rune) bool { return char == ',' || char == ' ' }) {
		wall = plainValue([]byte(wall))
		s.chosen = append(s.chosen, s.symbol(wall))
		for _, char := range wall {
			if strings.ContainsRune(usualWalls, char) && char != '1' && utf8.RuneCountInString(wall) < 4 {
				s.chosen = append(s.chosen, s.symbol(string(char)))
			}
		}
	}
	s.chosen = slices.Compact(s.chosen)
	if walls != "" && s.chosen == nil {
		s.chosen = []symbol{' '}
	}
}

// hasIndex reports whether the first column counts the rows. Under no header,
// three rows could begin 0, 1, 2 by chance.
func hasIndex(rows []line, headed bool) bool {
	var column []string
	for _, l := range rows {
		for _, value := range fields(l.text) {
			column = append(column, plainValue(value))
			break
		}
	}
	return (len(column) > 3 || headed && len(column) == 3) && countFields(rows[0]) > 1 && isCounting(column)
}

// checkNotPositions refuses pairs of numbers, which would pass for a maze two tiles wide.
func checkNotPositions(lines []line) error {
	sample := lines[:min(len(lines), sampleLines)]
	var pairs, beyondBits int
	for _, l := range sample {
		if row := values(l); len(row) == 2 && isInteger(row[0]) && isInteger(row[1]) {
			if pairs++; !isOneOf(row[0], "01") || !isOneOf(row[1], "01") {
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

func (s *sheet) fillListed(y int, l line, index int) error {
	x, row := -index, s.tiles[y*s.width:][:s.width]
	for _, value := range fields(l.text) {
		switch {
		case x < 0 || x >= s.width:
		case len(value) == 1 && value[0] < utf8.RuneSelf:
			row[x] = value[0]
		default:
			row[x] = s.symbol(plainValue(value))
		}
		x++
	}
	if x != s.width {
		return fieldPlace(l, index+s.width).errorf("this row has %d values, and the first has %d: a value is missing or extra, or the file is cut off",
			"이 행에는 값이 %d개인데 첫 행에는 %d개입니다. 값이 빠졌거나 더 들어갔거나 파일이 잘렸습니다", index+x, index+s.width)
	}
	return nil
}
