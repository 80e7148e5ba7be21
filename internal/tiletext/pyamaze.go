package tiletext

import (
	"bytes"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
)

// cellHeader finds the line "cell,E,W,N,S" that pyamaze begins its CSV with.
func cellHeader(text []byte) *codec.Line {
	for l := range codec.EachLine(text[:min(len(text), codec.HeadBytes)]) {
		names := values(codec.Line{Text: bytes.ToUpper(l.Text)})
		if len(names) == 5 && slices.Equal(slices.Sorted(slices.Values(names[1:])), []string{"E", "N", "S", "W"}) {
			return &l
		}
	}
	return nil
}

// cellLine is a row and a column, from 1, then four sides, with any punctuation.
var cellLine = regexp.MustCompile(`^\W*(\d+)\W+(\d+)` + strings.Repeat(`\W+([01])(?:[.,]00*)??`, 4) + `\W*$`)

// readCellList reads pyamaze's CSV, in which 1 is an open side.
func readCellList(r *codec.Reader, text []byte, header codec.Line) (*grid.Sealed, error) {
	if r.Wall != "" {
		return nil, errCellsHaveNoWall
	}
	sides := values(codec.Line{Text: bytes.ToUpper(header.Text)})[1:]
	walls, last := map[image.Point]byte{}, header
	var t codec.WallTable
	for l := range codec.EachLine(text) {
		if l.Number <= header.Number || countFields(l) == 0 {
			continue
		}
		match := cellLine.FindSubmatch(l.Text)
		var at image.Point
		if match != nil {
			at.Y, _ = strconv.Atoi(string(match[1]))
			at.X, _ = strconv.Atoi(string(match[2]))
		}
		if min(at.X, at.Y) < 1 || max(at.X, at.Y) > grid.MaxSide {
			return nil, l.At(0).Errorf(`a line is "(row, column)", counted from 1, then four sides as 1 (open) or 0: is the file cut off?`,
				`한 줄은 1부터 세는 "(행, 열)" 뒤에 네 방향을 1(열림) 또는 0으로 씁니다. 파일이 잘리지 않았는지 확인하세요`)
		}
		if _, twice := walls[at]; twice {
			return nil, l.At(0).Errorf("cell (%d, %d) is listed twice", "칸 (%d, %d): 두 번 적혀 있습니다", at.Y, at.X)
		}
		var closed byte
		for i, side := range sides {
			closed |= ('1' - match[3+i][0]) << strings.Index("NESW", side)
		}
		walls[at], t.Width, t.Height, last = closed, max(t.Width, at.X), max(t.Height, at.Y), l
	}
	t.Walls = func(x, y int) byte { return walls[image.Point{X: x + 1, Y: y + 1}] }
	if len(walls) == 0 || len(walls) < t.Width*t.Height {
		return nil, last.At(last.Length()).Errorf("only %d cells of %dx%d are listed: a line is missing, or the file is cut off",
			"%[2]dx%[3]d칸 중 %[1]d칸만 적혀 있습니다. 빠진 줄이 있거나 파일이 잘렸습니다", len(walls), t.Width, t.Height)
	}
	if oneSided, gaps := t.Faults(); oneSided > len(walls)/cellsPerSlip || gaps > 2 {
		return nil, header.At(0).Errorf("the cells' sides do not fit together: 1 must be an open side, and the outer wall closed",
			"칸들의 벽이 서로 맞지 않습니다. 1은 열린 방향이고 바깥 벽은 막혀 있어야 합니다")
	}
	return r.FromWallTable(t, codec.Ends{})
}
