package tiletext

import (
	"bufio"
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/tilemap"
)

var (
	movingAIPattern = regexp.MustCompile(`(?i)^\s*type\s+(octile|tile)`)
	scenarioPattern = regexp.MustCompile(`^version \d[.\d]*\s+\d+\s+\S+\.map\s`)
)

func init() {
	codec.Register(codec.Format{
		Name: "movingai", Order: 140, Extensions: []string{".map"}, Traits: codec.Widens | codec.Opens,
		Read: readMovingAI, Sniffers: []codec.Sniffer{{
			Rank: codec.BySignature, Match: func(s codec.Sample) bool { return scenarioPattern.Match(s.Head) },
			Refusal: i18n.Errorf("this is a Moving AI scenario: open the map that it names, and give its start and goal",
				"Moving AI 시나리오 파일입니다. 여기에 적힌 지도 파일을 열고 출발과 도착을 지정하세요"),
		}, {
			Rank: codec.ByFirstLines, Match: func(s codec.Sample) bool {
				return slices.ContainsFunc(s.Lines, func(l codec.Line) bool { return movingAIPattern.Match(l.Text) })
			},
		}},
		Write: tilemap.Writer(writeMovingAI), Holds: grid.WithHalls | grid.InTiles, Coordinates: tilemap.Coordinates,
	})
}

func writeMovingAI(w *bufio.Writer, r *tilemap.Raster) error {
	fmt.Fprintf(w, "type octile\nheight %d\nwidth %d\nmap\n", r.Height, r.Width)
	r.WriteCharacters(w, tilemap.PlainLegend('.', '@'))
	return nil
}

func readMovingAI(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	lines, err := codec.SplitRows(text)
	if err != nil {
		return nil, err
	}
	rows, width, height, err := movingAIHeader(lines)
	if err != nil {
		return nil, err
	}
	if last := lines[len(lines)-1]; len(rows) < height {
		return nil, last.At(last.Length()).Errorf("the map ends after %d of %d rows: the file seems cut off",
			"지도가 %[2]d행 중 %[1]d행에서 끝납니다. 파일이 잘린 것 같습니다", len(rows), height)
	}
	if len(rows) > height {
		return nil, rows[height].At(0).Errorf("there are more rows than the height of %d", "높이 %d보다 행이 많습니다", height)
	}
	codec.Unindent(rows)
	for _, l := range rows {
		if l.Length() != width {
			return nil, l.At(min(l.Length(), width)).Errorf("this row has %d tiles, but the width is %d",
				"이 행에는 타일이 %d개인데 너비는 %d입니다", l.Length(), width)
		}
	}
	p, err := tilemap.NewLineBitmap(width, rows)
	if err != nil {
		return nil, err
	}
	p.Gapless = true
	water := false
	for y, l := range rows {
		for x, char := range string(l.Text) {
			switch unicode.ToUpper(char) {
			case '.', 'G', 'S':
			case 'W':
				water = true
				fallthrough
			case '@', 'O', 'T':
				p.Walls.Add(y*width + x)
			default:
				return nil, l.At(x).Errorf("%s is no terrain of a Moving AI map: those are . G S @ O T and W",
					"%s: Moving AI 지도의 지형(. G S @ O T W)이 아닙니다", codec.QuoteRune(char))
			}
		}
	}
	if water {
		r.Notef("Water (W) cannot be entered from the ground, so it was taken for wall.", "물(W)은 땅에서 들어갈 수 없으므로 벽으로 보았습니다.")
	}
	return tilemap.ToMaze(r, p)
}

func movingAIHeader(lines []codec.Line) (rows []codec.Line, width, height int, err error) {
	end := slices.IndexFunc(lines, func(l codec.Line) bool { return bytes.EqualFold(bytes.TrimSpace(l.Text), []byte("map")) })
	sides := map[string]*int{"width": &width, "height": &height}
	for _, l := range lines[:max(end, 0)] {
		words := strings.Fields(strings.ToLower(string(l.Text[:min(len(l.Text), 200)])))
		if len(words) != 2 || sides[words[0]] == nil {
			continue
		}
		side, err := strconv.Atoi(words[1])
		if err != nil || side < 1 || side > codec.MaxRows {
			return nil, 0, 0, FieldPosition(l, 1).Errorf("%s %s is not allowed: give a whole number from 1 to %d",
				"%s %s: 1부터 %d까지의 정수여야 합니다", words[0], i18n.Quote(words[1]), codec.MaxRows)
		}
		*sides[words[0]] = side
	}
	if width == 0 || height == 0 {
		return nil, 0, 0, lines[0].At(0).Errorf(`a Moving AI map begins with the lines "type octile", "height H", "width W" and "map"`,
			`Moving AI 지도는 "type octile", "height H", "width W", "map" 네 줄로 시작해야 합니다`)
	}
	return lines[end+1:], width, height, nil
}
