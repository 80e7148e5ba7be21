package format

import (
	"bufio"
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

func writeMovingAI(w *bufio.Writer, c *canvas) error {
	fmt.Fprintf(w, "type octile\nheight %d\nwidth %d\nmap\n", c.height, c.width)
	c.writeCharacters(w, plainLegend('.', '@'))
	return nil
}

func (r *reader) movingAI(text []byte) (*maze.Maze, error) {
	lines, err := pictureLines(text)
	if err != nil {
		return nil, err
	}
	rows, width, height, err := movingAIHeader(lines)
	if err != nil {
		return nil, err
	}
	if last := lines[len(lines)-1]; len(rows) < height {
		return nil, last.at(last.length()).errorf("the map ends after %d of %d rows: the file seems cut off",
			"지도가 %[2]d행 중 %[1]d행에서 끝납니다. 파일이 잘린 것 같습니다", len(rows), height)
	}
	if len(rows) > height {
		return nil, rows[height].at(0).errorf("there are more rows than the height of %d", "높이 %d보다 행이 많습니다", height)
	}
	unindent(rows)
	for _, l := range rows {
		if l.length() != width {
			return nil, l.at(min(l.length(), width)).errorf("this row has %d tiles, but the width is %d",
				"이 행에는 타일이 %d개인데 너비는 %d입니다", l.length(), width)
		}
	}
	p, err := linePicture(width, rows)
	if err != nil {
		return nil, err
	}
	p.gapless = true
	water := false
	for y, l := range rows {
		for x, char := range string(l.text) {
			switch unicode.ToUpper(char) {
			case '.', 'G', 'S':
			case 'W':
				water = true
				fallthrough
			case '@', 'O', 'T':
				p.walls.Add(y*width + x)
			default:
				return nil, l.at(x).errorf("%s is no terrain of a Moving AI map: those are . G S @ O T and W",
					"%s: Moving AI 지도의 지형(. G S @ O T W)이 아닙니다", quoteRune(char))
			}
		}
	}
	if water {
		r.notef("Water (W) cannot be entered from the ground, so it was taken for wall.", "물(W)은 땅에서 들어갈 수 없으므로 벽으로 보았습니다.")
	}
	return r.fromPicture(p)
}

func movingAIHeader(lines []line) (rows []line, width, height int, err error) {
	end := slices.IndexFunc(lines, func(l line) bool { return bytes.EqualFold(bytes.TrimSpace(l.text), []byte("map")) })
	sides := map[string]*int{"width": &width, "height": &height}
	for _, l := range lines[:max(end, 0)] {
		words := strings.Fields(strings.ToLower(string(l.text[:min(len(l.text), 200)])))
		if len(words) != 2 || sides[words[0]] == nil {
			continue
		}
		side, err := strconv.Atoi(words[1])
		if err != nil || side < 1 || side > maxPictureSide {
			return nil, 0, 0, fieldPlace(l, 1).errorf("%s %s is not allowed: give a whole number from 1 to %d",
				"%s %s: 1부터 %d까지의 정수여야 합니다", words[0], i18n.Quote(words[1]), maxPictureSide)
		}
		*sides[words[0]] = side
	}
	if width == 0 || height == 0 {
		return nil, 0, 0, lines[0].at(0).errorf(`a Moving AI map begins with the lines "type octile", "height H", "width W" and "map"`,
			`Moving AI 지도는 "type octile", "height H", "width W", "map" 네 줄로 시작해야 합니다`)
	}
	return lines[end+1:], width, height, nil
}
