package mask

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
	"github.com/maze/maze/internal/masks"
)

// maxTextBytes has room for the largest mask in the widest characters.
const maxTextBytes = 8 * maze.MaxMaskSide * maze.MaxMaskSide

var errTextTooLarge = i18n.Errorf("the text is too large: a mask has at most %[1]d lines of %[1]d characters",
	"글이 너무 깁니다. 마스크는 최대 %[1]d줄, 한 줄에 %[1]d자입니다", maze.MaxMaskSide)

// FromText makes a mask with a pixel for each character: X or x is off, and the
// rest are on. Short lines are filled up with pixels that are on. A size such as
// "10x10" may stand above the rows. A title, a Markdown fence and the separators
// of a table are no pixels. The text is UTF-8, or UTF-16 with a byte-order mark, with any kind of line ending.
func FromText(text string, options Options) (*maze.Mask, error) {
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	lines = withoutTitles(insideFence(lines))
	var header []string
	if first := slices.IndexFunc(lines, inked); first >= 0 {
		header = sizeLine.FindStringSubmatch(lines[first])
		if header != nil {
			lines = lines[first+1:]
		}
	}
	rows, err := trimRows(withoutSeparators(lines))
	if err != nil {
		return nil, err
	}
	width, height := 0, len(rows)
	for _, row := range rows {
		width = max(width, len(row))
	}
	if header != nil {
		if width, height, err = declaredSize(header, width, height, len(lines)); err != nil {
			return nil, err
		}
	}
	if max(width, height) > maze.MaxMaskSide {
		return nil, errTextTooLarge
	}
	return public(masks.TwoTone(width, height, func(x, y int) bool { return y >= len(rows) || x >= len(rows[y]) || !isOff(rows[y][x]) }, masks.Options(options)))
}

var sizeLine = regexp.MustCompile(`^\s*(\d{1,9})(?:\s*[xX×,]\s*|\s+)(\d{1,9})\s*$`)

func isOff(r rune) bool      { return r == 'X' || r == 'x' }
func inked(line string) bool { return strings.TrimSpace(line) != "" }

func splitLines(text string) ([]string, error) {
	if len(text) > maxTextBytes {
		return nil, errTextTooLarge
	}
	text = strings.ReplaceAll(string(infile.Text([]byte(text))), "\ufeff", "")
	if strings.ContainsRune(text, utf8.RuneError) || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) {
		return nil, i18n.Errorf("this is neither an image nor text: give a PNG, JPEG, GIF, BMP or WebP, or text with X for the cells that are off. Text may be UTF-16 with no byte-order mark: save it as UTF-8",
			"그림도 글도 아닙니다. PNG, JPEG, GIF, BMP, WebP 그림이나, 뺄 칸을 X로 적은 글을 쓰세요. 글이라면 BOM 없는 UTF-16일 수 있으니 UTF-8로 저장하세요")
	}
	if strings.Count(text, "\n") > 2*maze.MaxMaskSide {
		return nil, errTextTooLarge
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n"), nil
}

// trimRows drops the empty lines above and below. Where something other than a
// space stands for "on", the spaces round the picture are dropped too.
func trimRows(lines []string) ([][]rune, error) {
	text := strings.Trim(strings.Join(lines, "\n"), "\n")
	sign := strings.IndexFunc(text, func(r rune) bool { return !isOff(r) && !unicode.IsSpace(r) })
	lines = strings.Split(text, "\n")
	if sign >= 0 {
		lines = trimSpaces(lines)
	}
	rows, kinds := make([][]rune, len(lines)), map[rune]bool{}
	for y, line := range lines {
		rows[y] = []rune(line)
		for _, r := range line {
			kinds[r] = true
		}
	}
	switch {
	case kinds['\t']:
		return nil, i18n.Errorf("the text has a tab, whose width is unknown: use one character for each cell",
			"글에 폭을 알 수 없는 탭이 있습니다. 한 칸에 한 글자씩 쓰세요")
	case len(kinds) > 1 && !kinds['X'] && !kinds['x']:
		return nil, i18n.Errorf("the text has no X, so it would mask nothing: write X for each cell that is off",
			"글에 X가 없어 가릴 칸이 없습니다. 뺄 칸을 X로 적으세요")
	}
	return rows, nil
}

func trimSpaces(lines []string) []string {
	lines = lines[slices.IndexFunc(lines, inked):]
	for !inked(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	indent := maxTextBytes
	for y, line := range lines {
		lines[y] = strings.TrimRightFunc(line, unicode.IsSpace)
		if lines[y] != "" {
			indent = min(indent, len(line)-len(strings.TrimLeft(line, " \t")))
		}
	}
	for y, line := range lines {
		lines[y] = line[min(indent, len(line)):]
	}
	return lines
}

// declaredSize checks a size line against the rows under it. Tools differ on
// which number comes first. Blank lines at the end can count as rows.
func declaredSize(header []string, width, rows, lines int) (int, int, error) {
	first, _ := strconv.Atoi(header[1])
	second, _ := strconv.Atoi(header[2])
	switch {
	case width <= first && rows <= second && second <= lines:
		return first, second, nil
	case width <= second && rows == first:
		return second, first, nil
	}
	return 0, 0, i18n.Errorf("the first line says %dx%d, but the picture under it is %dx%d: correct the line, or remove it",
		"첫 줄에는 %dx%d라고 적혀 있지만 아래 그림은 %dx%d입니다. 첫 줄을 고치거나 지우세요", first, second, width, rows)
}
