package micromouse

import (
	"bytes"
	"regexp"
	"strconv"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
)

var (
	hexRow  = regexp.MustCompile(`^\s*([0-9A-Fa-f]+)$`)
	hexEnd  = regexp.MustCompile(`^\W*(\d{1,5})\W+(\d{1,5})\W*$`)
	hexWest = regexp.MustCompile(`^\s*[9BDFbdf]`)
)

// hexTable sees rows of hexadecimal digits as a cell a digit, with the bits of a
// binary micromouse file. Walls that all agree are proof enough of the format.
func hexTable(lines []codec.Line) (t codec.WallTable, above, below []codec.Line, ok bool) {
	for first, l := range lines[:min(len(lines), 10)] {
		var rows [][]byte
		for _, l := range lines[first:] {
			if !hexWest.Match(lines[first].Text) || !hexRow.Match(l.Text) || rows != nil && len(bytes.TrimSpace(l.Text)) != len(rows[0]) {
				break
			}
			rows = append(rows, bytes.TrimSpace(l.Text))
		}
		if len(rows) < 2 {
			continue
		}
		t = codec.WallTable{Width: len(bytes.TrimSpace(l.Text)), Height: len(rows), Walls: func(x, y int) byte { return rows[y][x]&15 + rows[y][x]>>6*9 }}
		oneSided, gaps := t.Faults()
		return t, lines[:first], lines[first+len(rows):], oneSided == 0 && gaps <= 2 && t.Width > 1
	}
	return t, nil, nil, false
}

func isHexCells(text []byte) bool {
	if !hexRowAhead.Match(text[:min(len(text), codec.HeadBytes)]) {
		return false
	}
	lines, _ := codec.SplitRows(text)
	_, _, _, ok := hexTable(lines)
	return ok
}

var hexRowAhead = regexp.MustCompile(`(?m)^\s*[9BDFbdf][0-9A-Fa-f]+\s*$`)

// readHexCells takes the ends from two lines X,Y under the rows.
func readHexCells(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	lines, _ := codec.SplitRows(text)
	t, skipped, below, _ := hexTable(lines)
	var e codec.Ends
	for _, l := range below {
		match := hexEnd.FindSubmatch(l.Text)
		if match == nil || e.Goals != nil {
			skipped = append(skipped, l)
			continue
		}
		end := codec.Marker{Position: l.At(0)}
		end.X, _ = strconv.Atoi(string(match[1]))
		end.Y, _ = strconv.Atoi(string(match[2]))
		if e.Starts == nil {
			e.Starts = []codec.Marker{end}
		} else {
			e.Goals = []codec.Marker{end}
		}
	}
	r.NoteSkipped(skipped)
	r.Notef("Each digit was taken for a cell's walls (north 1, east 2, south 4, west 8), and numbers below for the ends as X,Y.",
		"숫자 하나를 한 칸의 벽(북 1, 동 2, 남 4, 서 8)으로, 그 아래의 수를 출발과 도착의 X,Y로 보았습니다.")
	return r.FromWallTable(t, e)
}
